/* --report net: connections, failures, bytes and time by endpoint. */
#include "actors.h"
#include "base/tally.h"
#include "../writer/text.h"

enum {
	CONNECTS,
	ACCEPTS,
	FAILURES,
	PENDING,
	CALLS,
	SENT,
	RECEIVED,
	WAITED,
	BY,
	DIRECTION,
	PROTOCOL,
	ADDRESS,
	ENDPOINT,
	INFERRED,
	ERRORS,
	RANK
};

static const struct column columns[] = {
	[CONNECTS] = { "connects", "CONNECTS", CELL_COUNT, IN_ALL, COLUMN_BLANK_ZERO },
	[ACCEPTS] = { "accepts", "ACCEPTS", CELL_COUNT, IN_ALL, COLUMN_BLANK_ZERO },
	[FAILURES] = { "failures", "FAILED", CELL_COUNT, IN_ALL, COLUMN_BLANK_ZERO },
	[PENDING] = { "undecided", "UNDECIDED", CELL_COUNT, IN_REPORTS,
		      COLUMN_BLANK_ZERO | COLUMN_OPTIONAL },
	[CALLS] = { "calls", "CALLS", CELL_COUNT, IN_JSON | IN_TOP, COLUMN_RATE },
	[SENT] = { "sent_bytes", "SENT", CELL_BYTES, IN_ALL,
		   COLUMN_WITH_NEXT | COLUMN_RATE | COLUMN_VITAL },
	[RECEIVED] = { "received_bytes", "RECEIVED", CELL_BYTES, IN_ALL,
		       COLUMN_RATE | COLUMN_VITAL },
	[WAITED] = { "waited_ns", "WAITED", CELL_DURATION, IN_ALL },
	[BY] = { "by", "BY", CELL_ACTORS, IN_ALL },
	[DIRECTION] = { "direction", "DIR", CELL_TEXT, IN_ALL },
	[PROTOCOL] = { "protocol", "", CELL_TEXT, IN_JSON },
	[ADDRESS] = { "address", "", CELL_TEXT, IN_JSON },
	[ENDPOINT] = { NULL, "ENDPOINT", CELL_TEXT, IN_TEXT | IN_TOP, COLUMN_VITAL },
	[INFERRED] = { "inferred", "", CELL_YES, IN_JSON },
	[ERRORS] = { "errors", "failed with", CELL_LIST, IN_REPORTS, COLUMN_BELOW },
	[RANK] = { NULL, "", CELL_COUNT },
};

enum { ERRORS_KEPT = 6 };

struct traffic {
	const struct endpoint *endpoint;
	u64 connects, accepts, failures;
	u64 undecided; /* Connects that were still in progress when last seen. */
	u64 calls, sent, received, waited;
	int errors[ERRORS_KEPT];
	struct actors by;
	bool is_inferred; /* Some of it is here by a guess from its ports. */
	u64 latest_call; /* A call may name an endpoint twice, and counts once. */
};

struct net {
	struct collector collector;
	struct tally traffic; /* By the endpoint's key. */
	u64 unnamed_calls;
};

static void count_failure(struct traffic *traffic, int error)
{
	size_t i = 0;

	traffic->failures++;
	while (i < ERRORS_KEPT && traffic->errors[i] && traffic->errors[i] != error)
		i++;
	if (i < ERRORS_KEPT)
		traffic->errors[i] = error;
}

static void count_call(struct net *net, struct traffic *traffic, const struct fact *fact)
{
	traffic->latest_call = fact->call_serial;
	traffic->calls++;
	if (!fact->socket.awaits_client)
		traffic->waited += call_duration(fact->call);
	actors_add(&net->collector, &traffic->by, actor_of(&net->collector, fact->call->thread));
	collector_credit(&net->collector, tally_id(traffic), fact->call);
}

static void net_fact(void *state, const struct fact *fact)
{
	const struct socket_fact *socket = &fact->socket;
	struct net *net = state;
	struct traffic *traffic;

	if (fact->certainty == FACT_UNKNOWN) {
		net->unnamed_calls++;
		return;
	}
	traffic = tally_get(&net->traffic, socket->endpoint->key, sizeof(*traffic));
	traffic->endpoint = socket->endpoint;
	traffic->is_inferred |= fact->certainty == FACT_INFERRED;
	if (traffic->latest_call != fact->call_serial)
		count_call(net, traffic, fact);
	traffic->connects += socket->begins_connect;
	traffic->undecided += socket->begins_connect;
	traffic->undecided -= socket->ends_connect && traffic->undecided;
	traffic->accepts += socket->accepted;
	traffic->sent += socket->sent;
	traffic->received += socket->received;
	if (socket->error)
		count_failure(traffic, socket->error);
}

static void add_row(struct table *table, const struct traffic *traffic)
{
	static const char *const directions[] = { [DIRECTION_OUT] = "out", [DIRECTION_IN] = "in" };
	const struct endpoint *endpoint = traffic->endpoint;
	struct buffer text = { 0 };

	table_add_row(table, tally_id(traffic));
	table_set_number(table, CONNECTS, traffic->connects);
	table_set_number(table, ACCEPTS, traffic->accepts);
	table_set_number(table, FAILURES, traffic->failures);
	table_set_number(table, PENDING, traffic->undecided);
	table_set_number(table, CALLS, traffic->calls);
	table_set_number(table, SENT, traffic->sent);
	table_set_number(table, RECEIVED, traffic->received);
	table_set_number(table, WAITED, traffic->waited);
	/* glibc tries nscd's socket in every program that looks up a name. */
	table_set_number(table, RANK,
			 traffic->sent + traffic->received +
				 !span_contains(endpoint->address, "/nscd/"));
	table_set_actors(table, BY, &traffic->by);
	table_set_text(table, DIRECTION, directions[endpoint->direction]);
	table_set_data(table, PROTOCOL, endpoint->protocol.bytes, endpoint->protocol.len);
	table_set_data(table, ADDRESS, endpoint->address.bytes, endpoint->address.len);
	buffer_span(&text, endpoint->name);
	buffer_text(&text, endpoint->address.len ? "" : " (no address)");
	if (traffic->is_inferred && endpoint->direction) {
		table_set_number(table, INFERRED, true);
		buffer_text(&text, " (direction inferred)");
	}
	table_set_data(table, ENDPOINT, text.data, text.len);
	text.len = 0;
	for (size_t i = 0; i < ERRORS_KEPT && traffic->errors[i]; i++) {
		describe_errno(&text, traffic->errors[i]);
		buffer_char(&text, '\0');
	}
	table_set_data(table, ERRORS, text.data, text.len);
	buffer_release(&text);
}

static void net_describe(void *state, struct sheet *sheet)
{
	struct table *table = sheet_add_table(sheet, "endpoints", columns, ARRAY_SIZE(columns));
	struct net *net = state;
	struct traffic *traffic;

	table->if_empty = "No sockets were used.";
	tally_for_each(&net->traffic, traffic)
		add_row(table, traffic);
	table_sort(table, FAILURES, false);
	table_sort(table, RANK, false);
	if (net->unnamed_calls)
		sheet_note_gap(
			sheet,
			"Calls on fds that the engine could not name, and that may be sockets, are left out: %llu.",
			net->unnamed_calls);
}

static void release_traffic(void *value)
{
	struct traffic *traffic = value;

	actors_release(&traffic->by);
}

static size_t net_size(const void *state)
{
	const struct net *net = state;

	return net->traffic.bytes + net->traffic.count * sizeof(struct traffic);
}

static void net_restart(void *state)
{
	struct net *net = state;

	tally_release(&net->traffic, release_traffic);
	net->unnamed_calls = 0;
}

const struct collector_ops net_collector = {
	.name = "net",
	.without_memory = "addresses and the outcome of non-blocking connects may be missing",
	.without_rings = "What it sends and receives that way is not counted",
	.without_aio = "What it sends and receives that way is not counted",
	.facts = FACT_SOCKET,
	.state_size = sizeof(struct net),
	.fact = net_fact,
	.describe = net_describe,
	.restart = net_restart,
	.size = net_size,
};

static int net_open(void *state, const struct view_context *context, struct error *err)
{
	return report_open(state, &net_collector, context, err);
}

const struct view_ops net_view = {
	.name = "net",
	.summary = "connections, failures, bytes and time by endpoint",
	.facts = FACT_SOCKET | FACT_RING,
	.memory = MEMORY_WITHOUT_DATA,
	.open = net_open,
	REPORT_HOOKS,
};
