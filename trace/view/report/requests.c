/*
 * --report requests: how long answers took, the slowest requests, and what held each of those up.
 */
#include <stdlib.h>

#include "actors.h"
#include "base/histogram.h"
#include "exchanges.h"

enum {
	COUNT,
	P50,
	P99,
	LONGEST,
	UNANSWERED,
	OVERLAPPED,
	BY,
	DIRECTION,
	PROTOCOL,
	ADDRESS,
	ENDPOINT,
	RANK
};

static const struct column endpoint_columns[] = {
	[COUNT] = { "count", "COUNT", CELL_COUNT, IN_REPORTS },
	[P50] = { "p50_ns", "P50", CELL_DURATION, IN_REPORTS },
	[P99] = { "p99_ns", "P99", CELL_DURATION, IN_REPORTS },
	[LONGEST] = { "max_ns", "MAX", CELL_DURATION, IN_REPORTS },
	[UNANSWERED] = { "unanswered", "UNANSWERED", CELL_COUNT, IN_REPORTS,
			 COLUMN_BLANK_ZERO | COLUMN_OPTIONAL },
	[OVERLAPPED] = { "pipelined", "PIPELINED", CELL_COUNT, IN_REPORTS,
			 COLUMN_BLANK_ZERO | COLUMN_OPTIONAL },
	[BY] = { "by", "BY", CELL_ACTORS, IN_REPORTS },
	[DIRECTION] = { "direction", "DIR", CELL_TEXT, IN_REPORTS },
	[PROTOCOL] = { "protocol", "", CELL_TEXT, IN_JSON },
	[ADDRESS] = { "address", "", CELL_TEXT, IN_JSON },
	[ENDPOINT] = { NULL, "ENDPOINT", CELL_TEXT, IN_TEXT },
	[RANK] = { NULL, "", CELL_COUNT },
};

enum {
	SLOW_DEPTH,
	SLOW_DURATION,
	SLOW_TIME,
	SLOW_START,
	SLOW_PID,
	SLOW_COMM,
	SLOW_BY,
	SLOW_DIRECTION,
	SLOW_PROTOCOL,
	SLOW_ADDRESS,
	SLOW_ENDPOINT,
	SLOW_BYTES,
	SLOW_FIRST,
	SLOW_UNANSWERED,
	SLOW_OVERLAPPED,
	SLOW_REQUEST
};

static const struct column slow_columns[] = {
	[SLOW_DEPTH] = { "depth", "", CELL_COUNT, IN_JSON },
	[SLOW_DURATION] = { "duration_ns", "", CELL_DURATION, IN_JSON },
	[SLOW_TIME] = { NULL, "TIME", CELL_PRINTED, IN_TEXT, COLUMN_INDENTED },
	[SLOW_START] = { "start_ns", "START", CELL_MOMENT, IN_REPORTS },
	[SLOW_PID] = { "pid", "", CELL_COUNT, IN_JSON },
	[SLOW_COMM] = { "comm", "", CELL_TEXT, IN_JSON },
	[SLOW_BY] = { NULL, "BY", CELL_ACTORS, IN_TEXT },
	[SLOW_DIRECTION] = { "direction", "DIR", CELL_TEXT, IN_REPORTS },
	[SLOW_PROTOCOL] = { "protocol", "", CELL_TEXT, IN_JSON },
	[SLOW_ADDRESS] = { "address", "", CELL_TEXT, IN_JSON },
	[SLOW_ENDPOINT] = { NULL, "ENDPOINT", CELL_TEXT, IN_TEXT },
	[SLOW_BYTES] = { "request_bytes", "", CELL_COUNT, IN_JSON },
	[SLOW_FIRST] = { "first_bytes", "", CELL_TEXT, IN_JSON },
	[SLOW_UNANSWERED] = { "unanswered", "", CELL_YES, IN_JSON },
	[SLOW_OVERLAPPED] = { "pipelined", "", CELL_YES, IN_JSON },
	[SLOW_REQUEST] = { NULL, "REQUEST", CELL_PRINTED, IN_TEXT },
};

enum {
	SLOWEST_DEFAULT = 10,
	SLOWEST_MAX = 1000,
	MEANWHILE_MAX = 3,
	RECENT = 32,
	OPEN_SEARCHED = 1024,
	FIRST_LINE_MIN = 12, /* A shorter first line says too little by itself. */
};

/* The exchanges of a busy client push each other out quickly, so those that took long lie apart. */
#define LONG_NS NS_PER_MS

struct latencies {
	const struct endpoint *endpoint;
	enum direction direction;
	struct histogram times;
	u64 unanswered, overlapped, longest;
	struct actors by;
};

struct slow_request {
	struct exchange exchange;
	struct exchange meanwhile[MEANWHILE_MAX]; /* The longest first. */
	size_t nr_meanwhile;
};

/* What a process has lately asked of others. */
struct history {
	struct exchange rings[2][RECENT];
	size_t counts[2];
};

struct requests {
	struct collector collector;
	struct exchanges exchanges;
	struct tally latencies; /* By the endpoint's key. */
	struct idmap histories; /* By pid. */
	struct slow_request **slowest; /* The longest first. */
	size_t nr_slowest, slowest_max;
};

static u64 duration_of(const struct exchange *exchange)
{
	return exchange->end - exchange->start;
}

static void offer_meanwhile(struct slow_request *slow, const struct exchange *other)
{
	size_t at = MIN(slow->nr_meanwhile, MEANWHILE_MAX - 1);

	if (other->direction != DIRECTION_OUT || other->start < slow->exchange.start ||
	    other->start > slow->exchange.end ||
	    (slow->nr_meanwhile > at && duration_of(other) <= duration_of(&slow->meanwhile[at])))
		return;
	slow->nr_meanwhile = at + 1;
	for (; at && duration_of(&slow->meanwhile[at - 1]) < duration_of(other); at--)
		slow->meanwhile[at] = slow->meanwhile[at - 1];
	slow->meanwhile[at] = *other;
}

static void find_meanwhile(const struct requests *requests, struct slow_request *slow)
{
	u32 pid = slow->exchange.actor.pid;
	const struct history *history = idmap_get(&requests->histories, pid);
	const struct open_exchange *open = exchanges_of(&requests->exchanges, pid);

	for (size_t ring = 0; history && ring < ARRAY_SIZE(history->rings); ring++)
		for (size_t i = 0; i < MIN(history->counts[ring], RECENT); i++)
			offer_meanwhile(slow, &history->rings[ring][i]);
	for (size_t i = 0; open && i < OPEN_SEARCHED; i++, open = LIST_NEXT(open, of_process)) {
		struct exchange so_far = open->exchange;

		so_far.end = MAX(slow->exchange.end, so_far.start);
		offer_meanwhile(slow, &so_far);
	}
}

static void remember(struct requests *requests, const struct exchange *exchange)
{
	struct history *history = idmap_get(&requests->histories, exchange->actor.pid);
	bool is_long = duration_of(exchange) >= LONG_NS;

	if (!history) {
		history = xalloc(sizeof(*history));
		idmap_put(&requests->histories, exchange->actor.pid, history);
	}
	history->rings[is_long][history->counts[is_long]++ % RECENT] = *exchange;
}

static void offer_slow(const struct requests *requests, struct slow_request **list, size_t *count,
		       const struct exchange *exchange)
{
	size_t at = MIN(*count, requests->slowest_max - 1);
	struct slow_request *slow = *count > at ? list[at] : NULL;

	if (slow && duration_of(exchange) <= duration_of(&slow->exchange))
		return;
	slow = slow ?: xalloc(sizeof(*slow));
	slow->exchange = *exchange;
	slow->nr_meanwhile = 0;
	if (exchange->direction == DIRECTION_IN)
		find_meanwhile(requests, slow);
	*count = at + 1;
	for (; at && duration_of(&list[at - 1]->exchange) < duration_of(exchange); at--)
		list[at] = list[at - 1];
	list[at] = slow;
}

static struct latencies *latencies_of(struct requests *requests, const struct exchange *exchange)
{
	struct latencies *latencies = tally_get(&requests->latencies, exchange->endpoint->key,
						sizeof(*latencies));

	latencies->endpoint = exchange->endpoint;
	latencies->direction = exchange->direction;
	actors_add(&requests->collector, &latencies->by, exchange->actor);
	return latencies;
}

static void on_exchange(struct collector *collector, const struct exchange *exchange)
{
	struct requests *requests = container_of(collector, struct requests, collector);
	struct latencies *latencies = latencies_of(requests, exchange);

	if (exchange->is_answered)
		histogram_add(&latencies->times, duration_of(exchange));
	latencies->unanswered += !exchange->is_answered;
	latencies->overlapped += exchange->is_overlapped;
	latencies->longest = MAX(latencies->longest, duration_of(exchange));
	offer_slow(requests, requests->slowest, &requests->nr_slowest, exchange);
	if (exchange->direction == DIRECTION_OUT)
		remember(requests, exchange);
}

static void requests_fact(void *state, const struct fact *fact)
{
	exchanges_fact(&((struct requests *)state)->exchanges, fact);
}

static void requests_call(void *state, const struct call *call)
{
	if (call_action(call) == ACT_CLOSE)
		exchanges_close(&((struct requests *)state)->exchanges, call);
}

static void requests_thread(void *state, const struct thread_event *event)
{
	struct requests *requests = state;

	if (event->change != THREAD_DIED || event->thread->tid != event->thread->pid ||
	    event->rec->flags & DEATH_BY_EXEC)
		return;
	exchanges_end_process(&requests->exchanges, event->thread->pid, event->time);
	free(idmap_remove(&requests->histories, event->thread->pid));
}

/* The four columns lie side by side in both tables. */
static void set_endpoint(struct table *table, size_t first, const struct endpoint *endpoint,
			 enum direction direction)
{
	table_set_text(table, first, direction == DIRECTION_IN ? "in" : "out");
	table_set_data(table, first + 1, endpoint->protocol.bytes, endpoint->protocol.len);
	table_set_data(table, first + 2, endpoint->address.bytes, endpoint->address.len);
	table_set_data(table, first + 3, endpoint->name.bytes, endpoint->name.len);
}

static void add_endpoint_row(struct table *table, const struct latencies *latencies, u64 waiting)
{
	const struct histogram *times = &latencies->times;

	table_add_row(table, tally_id(latencies));
	table_set_number(table, COUNT, times->count);
	if (times->count) {
		table_set_number(table, P50, histogram_percentile(times, 50));
		table_set_number(table, P99, histogram_percentile(times, 99));
		table_set_number(table, LONGEST, times->max);
	}
	table_set_number(table, UNANSWERED, latencies->unanswered + waiting);
	table_set_number(table, OVERLAPPED, latencies->overlapped);
	table_set_number(table, RANK, latencies->longest);
	table_set_actors(table, BY, &latencies->by);
	set_endpoint(table, DIRECTION, latencies->endpoint, latencies->direction);
}

/* The first line of a request such as HTTP's says what it is, and else -s says how much to show. */
static struct span excerpt_of(const struct requests *requests, const struct exchange *exchange)
{
	const struct display_options *display = &requests->collector.context->options->display;
	struct span first = { exchange->first, exchange->len };
	size_t line = 0;

	while (line < first.len && first.bytes[line] >= ' ' && first.bytes[line] <= '~')
		line++;
	if (line >= FIRST_LINE_MIN && !display->string_limit_given &&
	    (line == first.len || first.bytes[line] == '\r' || first.bytes[line] == '\n'))
		first.len = line;
	else
		first.len = MIN(first.len, display->decode.string_limit);
	return first;
}

static void add_slow_row(const struct requests *requests, struct table *table,
			 const struct exchange *exchange, u32 depth)
{
	struct span first = excerpt_of(requests, exchange);
	struct buffer text = { 0 };

	table_add_row(table, exchange->serial)->depth = depth;
	table_set_number(table, SLOW_DEPTH, depth);
	table_set_number(table, SLOW_DURATION, duration_of(exchange));
	print_duration(&text, duration_of(exchange));
	table_set_data(table, SLOW_TIME, text.data, text.len);
	table_set_number(
		table, SLOW_START,
		time_between(requests->collector.context->info->start_time, exchange->start));
	table_set_number(table, SLOW_PID, exchange->actor.pid);
	table_set_text(table, SLOW_COMM, exchange->actor.comm);
	table_set_data(table, SLOW_BY, &exchange->actor, sizeof(exchange->actor));
	set_endpoint(table, SLOW_DIRECTION, exchange->endpoint, exchange->direction);
	table_set_number(table, SLOW_BYTES, exchange->bytes);
	table_set_data(table, SLOW_FIRST, first.bytes, first.len);
	if (!exchange->is_answered)
		table_set_number(table, SLOW_UNANSWERED, true);
	if (exchange->is_overlapped)
		table_set_number(table, SLOW_OVERLAPPED, true);
	text.len = 0;
	describe_string(&text, first);
	buffer_text(&text, first.len < exchange->bytes ? "..." : "");
	buffer_text(&text, exchange->is_answered ? "" : " (no answer)");
	buffer_text(&text, exchange->is_overlapped ? " (pipelined)" : "");
	table_set_data(table, SLOW_REQUEST, text.data, text.len);
	buffer_release(&text);
}

static void add_slowest(const struct requests *requests, struct table *table,
			struct slow_request *const *list, size_t count)
{
	struct idmap nested = { 0 };

	for (size_t i = 0; i < count; i++)
		for (size_t j = 0; j < list[i]->nr_meanwhile; j++)
			idmap_put(&nested, list[i]->meanwhile[j].serial, list[i]);
	for (size_t i = 0; i < count; i++) {
		if (idmap_get(&nested, list[i]->exchange.serial))
			continue;
		add_slow_row(requests, table, &list[i]->exchange, 0);
		for (size_t j = 0; j < list[i]->nr_meanwhile; j++)
			add_slow_row(requests, table, &list[i]->meanwhile[j], 1);
	}
	idmap_release(&nested, NULL);
}

/* Those that still wait may yet be answered, so they only join a copy of the list. */
static void describe_slowest(struct requests *requests, struct sheet *sheet, struct table *table,
			     struct idmap *waiting)
{
	struct slow_request **list = xresize(NULL, requests->slowest_max,
					     sizeof(struct slow_request *));
	size_t count = requests->nr_slowest;
	const struct open_exchange *open;

	for (size_t i = 0; i < count; i++)
		list[i] = xdup(requests->slowest[i], sizeof(*list[i]));
	tally_for_each(&requests->exchanges.open, open) {
		struct latencies *latencies = latencies_of(requests, &open->exchange);
		struct exchange so_far = open->exchange;

		so_far.end = MAX(sheet->end, so_far.start);
		latencies->longest = MAX(latencies->longest, duration_of(&so_far));
		idmap_put(waiting, (u64)latencies, (char *)idmap_get(waiting, (u64)latencies) + 1);
		offer_slow(requests, list, &count, &so_far);
	}
	add_slowest(requests, table, list, count);
	while (count)
		free(list[--count]);
	free(list);
}

static void requests_describe(void *state, struct sheet *sheet)
{
	struct table *endpoints = sheet_add_table(sheet, "endpoints", endpoint_columns,
						  ARRAY_SIZE(endpoint_columns));
	struct table *slowest = sheet_add_table(sheet, "slowest", slow_columns,
						ARRAY_SIZE(slow_columns));
	struct requests *requests = state;
	const struct latencies *latencies;
	struct idmap waiting = { 0 };
	u64 overlapped = 0;

	endpoints->if_empty = "No requests were seen.";
	buffer_text(&endpoints->title,
		    "Time from a request's first byte to its answer's first byte:");
	buffer_text(&slowest->title,
		    "The slowest, each with what its process asked of others meanwhile:");
	slowest->has_own_limit = true;
	describe_slowest(requests, sheet, slowest, &waiting);
	tally_for_each(&requests->latencies, latencies) {
		add_endpoint_row(endpoints, latencies, (u64)idmap_get(&waiting, (u64)latencies));
		overlapped += latencies->overlapped;
	}
	table_sort(endpoints, RANK, false);
	idmap_release(&waiting, NULL);
	if (overlapped)
		sheet_note_gap(
			sheet,
			"Requests that seem pipelined or repeated cannot be paired, so each run of them counts as one: %llu.",
			overlapped);
	else if (endpoints->nr_rows)
		sheet_note(
			sheet,
			"Pairing knows no protocol. It cannot tell pipelined or multiplexed requests apart.");
	if (requests->exchanges.undirected)
		sheet_note_gap(
			sheet,
			"Calls on connections of which we cannot tell who is the client are left out: %llu.",
			requests->exchanges.undirected);
}

static void release_latencies(void *value)
{
	struct latencies *latencies = value;

	histogram_release(&latencies->times);
	actors_release(&latencies->by);
}

static size_t requests_size(const void *state)
{
	return 2 * ((const struct requests *)state)->latencies.bytes;
}

static void requests_restart(void *state)
{
	struct requests *requests = state;

	tally_release(&requests->latencies, release_latencies);
	while (requests->nr_slowest)
		free(requests->slowest[--requests->nr_slowest]);
	requests->exchanges.undirected = 0;
}

static void requests_release(void *state)
{
	struct requests *requests = state;

	exchanges_release(&requests->exchanges);
	idmap_release(&requests->histories, free);
	free(requests->slowest);
}

static int requests_start(void *state, struct error *err)
{
	struct requests *requests = state;
	u64 rows = requests->collector.context->options->report.rows;

	requests->exchanges = (struct exchanges){ &requests->collector, on_exchange };
	requests->slowest_max = MIN(rows ?: SLOWEST_DEFAULT, SLOWEST_MAX);
	requests->slowest = xresize(NULL, requests->slowest_max, sizeof(struct slow_request *));
	return 0;
}

static const struct collector_ops requests_collector = {
	.name = "requests",
	.without_memory = "first bytes are unknown, and some addresses",
	.without_rings = "What it sends and receives that way is not paired",
	.without_aio = "What it sends and receives that way is not paired",
	.facts = FACT_SOCKET,
	.state_size = sizeof(struct requests),
	.open = requests_start,
	.fact = requests_fact,
	.call = requests_call,
	.thread = requests_thread,
	.describe = requests_describe,
	.restart = requests_restart,
	.size = requests_size,
	.release = requests_release,
};

static int requests_open(void *state, const struct view_context *context, struct error *err)
{
	return report_open(state, &requests_collector, context, err);
}

const struct view_ops requests_view = {
	.name = "requests",
	.summary = "how long answers took on each endpoint, and the slowest requests",
	.facts = FACT_SOCKET | FACT_RING,
	.actions = ACTION_BIT(ACT_CLOSE),
	.data_bytes = FIRST_BYTES_MAX,
	.open = requests_open,
	REPORT_HOOKS,
};
