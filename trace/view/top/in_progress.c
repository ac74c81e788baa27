/* The collector behind the tab "blocked": the calls that are in progress right now. */
#include "model/model.h"
#include "model/wait.h"
#include "tab.h"
#include "../writer/text.h"

enum { DURATION, TID, THREAD, CALL, STACK, IDLE };

static const struct column columns[] = {
	[DURATION] = { NULL, "FOR", CELL_DURATION, IN_TOP, COLUMN_VITAL },
	[TID] = { NULL, "TID", CELL_COUNT, IN_TOP },
	[THREAD] = { NULL, "THREAD", CELL_TEXT, IN_TOP },
	[CALL] = { NULL, "CALL", CELL_PRINTED, IN_TOP, COLUMN_VITAL },
	[STACK] = { NULL, ">", CELL_STACK, IN_TOP, COLUMN_BELOW },
	[IDLE] = { NULL, "", CELL_COUNT },
};

#define BLOCKED_NS (50 * NS_PER_MS)

struct in_progress {
	struct collector collector;
	struct table *at_end; /* The calls that the stream ended in, or NULL. */
};

static void add_call(const struct collector *collector, struct table *table,
		     const struct call *call, u64 now)
{
	struct buffer text = { 0 };

	if (now < call->start || now - call->start < BLOCKED_NS)
		return;
	table_add_row(table, call->thread->serial);
	table_set_number(table, DURATION, now - call->start);
	/* Idle threads wait all day, and would crowd out the calls that matter. */
	table_set_number(table, IDLE, call_is_idle(collector->context->facts, call));
	table_set_number(table, TID, call->thread->tid);
	table_set_text(table, THREAD, call->thread->comm);
	describe_call(&text, call, collector->context);
	table_set_data(table, CALL, text.data, text.len);
	text.len = 0;
	stack_copy(&text, &call->entry->head, ITEM_FRAMES);
	table_set_data(table, STACK, text.data, text.len);
	buffer_release(&text);
}

static void in_progress_call(void *state, const struct call *call)
{
	struct in_progress *calls = state;

	collector_credit(&calls->collector, call->thread->serial, call);
	if (call->state != CALL_DETACHED)
		return;
	if (!calls->at_end)
		calls->at_end = table_create(NULL, columns, ARRAY_SIZE(columns));
	add_call(&calls->collector, calls->at_end, call, call->end);
}

static void in_progress_release(void *state)
{
	struct in_progress *calls = state;

	table_free(calls->at_end);
	calls->at_end = NULL;
}

static void in_progress_describe(void *state, struct sheet *sheet)
{
	struct table *table = sheet_add_table(sheet, NULL, columns, ARRAY_SIZE(columns));
	struct in_progress *calls = state;
	const struct thread *thread;
	size_t cursor = 0;

	table->if_empty = "No call is blocked.";
	while ((thread = model_next_thread(calls->collector.context->model, &cursor)))
		if (thread->call && thread->call->announced)
			add_call(&calls->collector, table, thread->call, sheet->end);
	for (size_t r = 0; calls->at_end && r < calls->at_end->nr_rows; r++) {
		table_add_row(table, table_row(calls->at_end, r)->id);
		for (size_t c = 0; c < ARRAY_SIZE(columns); c++)
			table_copy_cell(table, c, calls->at_end, r, c);
	}
	/* A pause of the trace detaches calls too, and then the stream goes on. */
	in_progress_release(calls);
	table_sort(table, TID, true);
	table_sort(table, DURATION, false);
	table_sort(table, IDLE, true);
}

const struct collector_ops in_progress_collector = {
	.name = "blocked",
	.state_size = sizeof(struct in_progress),
	.call = in_progress_call,
	.describe = in_progress_describe,
	.release = in_progress_release,
};
