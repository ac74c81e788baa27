#include "model/model.h"
#include "unfinished.h"

enum { TOTAL, CALLS, NAME };

static const struct column columns[] = {
	[TOTAL] = { "total_ns", "seconds", CELL_SECONDS, IN_REPORTS },
	[CALLS] = { "calls", "calls", CELL_COUNT, IN_REPORTS },
	[NAME] = { "syscall", "syscall", CELL_TEXT, IN_REPORTS },
};

struct unfinished {
	u64 time;
	u64 calls;
};

/* An exit takes no time, nor does an operation keep a thread waiting. A call whose result was lost
 * is counted as a loss. */
void unfinished_add(struct tally *sums, const struct call *call, u64 until)
{
	struct unfinished *sum;
	char spare[24];

	if (call->state == CALL_UNAVAILABLE || call_is_operation(call) || until <= call->start)
		return;
	sum = tally_get(sums, span_of_text(call_name(call, spare)), sizeof(*sum));
	sum->time += until - call->start;
	sum->calls++;
}

void unfinished_describe(struct tally *sums, const struct model *model, struct sheet *sheet)
{
	struct table *table = sheet_add_table(sheet, "unfinished", columns, ARRAY_SIZE(columns));
	const struct thread *thread;
	struct unfinished *sum;

	for (size_t cursor = 0; (thread = model_next_thread(model, &cursor));)
		if (thread->call && thread->call->announced)
			unfinished_add(sums, thread->call, sheet->end);
	buffer_text(&table->title, "Calls that have not returned, which are not counted above:");
	tally_for_each(sums, sum) {
		table_add_row(table, tally_id(sum));
		table_set_number(table, TOTAL, sum->time);
		table_set_number(table, CALLS, sum->calls);
		table_set_text(table, NAME, tally_key(sum).bytes);
	}
	table_sort(table, NAME, false);
	table_sort(table, TOTAL, false);
}
