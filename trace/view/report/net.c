/* --report net: connections, failures, bytes and time by endpoint. */
#include <sys/socket.h>

#include "actors.h"
#include "meaning.h"
#include "sockets.h"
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
	[SENT] = { "sent_bytes", "SENT", CELL_BYTES, IN_ALL, COLUMN_RATE | COLUMN_VITAL },
	[RECEIVED] = { "received_bytes", "RECEIVED", CELL_BYTES, IN_ALL,
		       COLUMN_RATE | COLUMN_VITAL },
	[WAITED] = { "waited_ns", "WAITED", CELL_DURATION, IN_ALL },
	[BY] = { "by", "BY", CELL_ACTORS, IN_ALL },
	[DIRECTION] = { "direction", "DIR", CELL_TEXT, IN_ALL },
	[PROTOCOL] = { "protocol", "", CELL_TEXT, IN_JSON },
	[ADDRESS] = { "address", "", CELL_TEXT, IN_JSON },
	[ENDPOINT] = { NULL, "ENDPOINT", CELL_TEXT, IN_TEXT | IN_TOP, COLUMN_VITAL },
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
	u64 latest_call; /* A poll may name an endpoint twice, and counts once. */
};

struct net {
	struct collector collector;
	struct sockets sockets;
	struct tally traffic; /* By the endpoint's key. */
	u64 nr_calls;
	u64 unnamed_calls;
	bool io_uring;
};

static struct traffic *count_call(struct net *net, const struct call *call,
				  const struct fd_view *fd)
{
	const struct endpoint *endpoint = sockets_endpoint(&net->sockets, call, fd);
	struct traffic *traffic;

	if (!endpoint)
		return NULL;
	traffic = tally_get(&net->traffic, tally_key(endpoint), sizeof(*traffic));
	if (traffic->latest_call == net->nr_calls)
		return traffic;
	traffic->endpoint = endpoint;
	traffic->latest_call = net->nr_calls;
	traffic->calls++;
	/* A listener that waits for a client is idle, and nobody is slow. */
	if (!sockets_find(&net->sockets, fd)->listens && call_action(call) != ACT_ACCEPT)
		traffic->waited += call_duration(call);
	actors_add(&traffic->by, actor_of(&net->collector, call->thread));
	collector_credit(&net->collector, tally_id(traffic), call);
	return traffic;
}

static void count_failure(struct traffic *traffic, int error)
{
	size_t i = 0;

	traffic->failures++;
	while (i < ERRORS_KEPT && traffic->errors[i] && traffic->errors[i] != error)
		i++;
	if (i < ERRORS_KEPT)
		traffic->errors[i] = error;
}

/* Takes the outcome of whatever was last tried on a socket, a non-blocking connect included. */
static void settle(struct traffic *traffic, struct socket_state *socket, int error)
{
	if (socket->connecting && traffic->undecided)
		traffic->undecided--;
	socket->connecting = false;
	if (error)
		count_failure(traffic, error);
}

static void count_connect(struct traffic *traffic, struct socket_state *socket,
			  const struct call *call)
{
	bool goes_on = call->state != CALL_RETURNED || call->error == EINPROGRESS ||
		       call->error == EALREADY ||
		       (call->error && call->error != EAGAIN && !call_failed(call));

	/* Calling connect again is one way to ask how the first call went. */
	if (!socket->connecting && call->error != EISCONN) {
		traffic->connects++;
		traffic->undecided++;
		socket->connecting = true;
	}
	if (!goes_on)
		settle(traffic, socket, call->error == EISCONN ? 0 : call->error);
}

static void count_option(struct net *net, const struct call *call, const struct fd_view *fd)
{
	const u8 *value = call_memory(call, AT_EXIT, call_value(call, "optval"), sizeof(int));
	struct socket_state *socket = sockets_find(&net->sockets, fd);
	int error;

	if (!call_succeeded(call) || !value || (int)call_value(call, "level") != SOL_SOCKET ||
	    (int)call_value(call, "optname") != SO_ERROR)
		return;
	error = (int)load_signed(value, sizeof(int));
	if (error || socket->connecting)
		settle(count_call(net, call, fd), socket, error);
}

static void count_data(struct net *net, const struct call *call, const struct fd_view *fd, u64 sent,
		       u64 received)
{
	struct traffic *traffic = count_call(net, call, fd);

	if (!traffic)
		return;
	traffic->sent += sent;
	traffic->received += received;
	if (call_succeeded(call) || call_failed(call))
		settle(traffic, sockets_find(&net->sockets, fd), call->error);
}

static void count_poll(struct net *net, const struct call *call)
{
	record_for_each_item(&call->entry->head, item) {
		struct fd_view fd;

		if (item->kind != ITEM_FD)
			continue;
		fd = fd_from_item(&call->entry->head, item);
		/* Programs wake their own polls through a pair of sockets with no address. */
		if (fd_is(&fd, FD_SOCKET) && sockets_endpoint(&net->sockets, call, &fd) &&
		    sockets_endpoint(&net->sockets, call, &fd)->address.len)
			count_call(net, call, &fd);
	}
}

static void count_setup(struct net *net, const struct call *call)
{
	enum action action = call_action(call);
	struct fd_view fd = call_first_fd(call);
	struct socket_state *socket = sockets_find(&net->sockets, &fd);
	struct traffic *traffic;

	if (!socket) {
		net->unnamed_calls += !fd.info && call->error != EBADF;
		return;
	}
	if (action == ACT_GET_OPTION) {
		count_option(net, call, &fd);
		return;
	}
	if (action == ACT_BIND && !call_failed(call))
		return;
	traffic = count_call(net, call, &fd);
	if (action == ACT_CONNECT)
		count_connect(traffic, socket, call);
	else if (call_failed(call))
		count_failure(traffic, call->error);
	else if (action == ACT_ACCEPT && call_succeeded(call))
		traffic->accepts++;
}

static void net_call(void *state, const struct call *call)
{
	struct net *net = state;
	enum action action = call_action(call);
	struct movement moved;

	net->nr_calls++;
	sockets_observe(&net->sockets, call);
	if (call_movement(call, &moved)) {
		count_data(net, call, &moved.from, 0, moved.bytes);
		count_data(net, call, &moved.to, moved.bytes, 0);
		net->unnamed_calls += call->row->classes & CLASS_NET && !moved.from.info &&
				      !moved.to.info;
	} else if (action == ACT_POLL) {
		count_poll(net, call);
	} else if (ACTION_BIT(action) & (SOCKET_ACTIONS | ACTION_BIT(ACT_GET_OPTION))) {
		count_setup(net, call);
	} else if (action == ACT_IO_URING) {
		net->io_uring |= call_succeeded(call);
	}
}

static void net_unshown(void *state, const struct call *call)
{
	struct net *net = state;

	sockets_observe(&net->sockets, call);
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
		sheet_note(sheet,
			   "Calls on sockets that the engine could not name are left out: %llu.",
			   net->unnamed_calls);
	if (net->io_uring)
		sheet_note(
			sheet,
			"The program uses io_uring. What it sends and receives that way is not counted.");
}

static void release_traffic(void *value)
{
	struct traffic *traffic = value;

	actors_release(&traffic->by);
}

static size_t net_size(const void *state)
{
	const struct net *net = state;

	return net->traffic.bytes;
}

static void net_restart(void *state)
{
	struct net *net = state;

	tally_release(&net->traffic, release_traffic);
	net->unnamed_calls = 0;
}

static void net_release(void *state)
{
	struct net *net = state;

	sockets_release(&net->sockets);
}

const struct collector_ops net_collector = {
	.name = "net",
	.without_memory = "addresses and the outcome of non-blocking connects may be missing",
	.state_size = sizeof(struct net),
	.call = net_call,
	.unshown = net_unshown,
	.describe = net_describe,
	.restart = net_restart,
	.size = net_size,
	.release = net_release,
};

static int net_open(void *state, const struct view_context *context, struct error *err)
{
	return report_open(state, &net_collector, context, err);
}

const struct view_ops net_view = {
	.name = "net",
	.summary = "connections, failures, bytes and time by endpoint",
	.classes = CLASS_NET,
	.actions = ACTION_BIT(ACT_READ) | ACTION_BIT(ACT_WRITE) | ACTION_BIT(ACT_TRANSFER) |
		   ACTION_BIT(ACT_POLL) | ACTION_BIT(ACT_IO_URING),
	.tracked_actions = SOCKET_ACTIONS,
	.open = net_open,
	REPORT_HOOKS,
};
