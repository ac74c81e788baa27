/* Gathering the differences, and printing them. */
#include "../table/table.h"
#include "comparison.h"
#include "view/diff.h"

/* A program that takes another turn touches many other files, and they would bury the rest. */
#define MINOR_ROWS_EACH 6

enum { KIND, PROGRAM, SUBJECT, STATE_GOOD, STATE_BAD, CHANGE, COUNT, ORDER };

static const struct column columns[] = {
	[KIND] = { "kind", "-", CELL_TEXT, IN_REPORTS },
	[PROGRAM] = { "program", "-", CELL_TEXT, IN_REPORTS },
	[SUBJECT] = { "subject", "-", CELL_TEXT, IN_REPORTS, COLUMN_OPTIONAL },
	[STATE_GOOD] = { "good", "", CELL_TEXT, IN_JSON },
	[STATE_BAD] = { "bad", "", CELL_TEXT, IN_JSON },
	[CHANGE] = { NULL, "-", CELL_TEXT, IN_TEXT },
	[COUNT] = { "count", "", CELL_COUNT, IN_JSON },
	[ORDER] = { NULL, "", CELL_COUNT },
};

struct difference *difference_add(struct comparison *comparison, const char *kind,
				  struct span program, u64 order)
{
	struct buffer key = { 0 };
	struct difference *difference;

	list_add(&key, span_of_text(kind));
	list_add(&key, program);
	list_add(&key, span_of(&comparison->subject));
	for_each_side(side)
		list_add(&key, span_of(&comparison->states[side]));
	difference = tally_get(&comparison->differences, span_of(&key), sizeof(*difference));
	difference->order = difference->count++ ? MIN(difference->order, order) : order;
	comparison->subject.len = comparison->states[GOOD].len = comparison->states[BAD].len = 0;
	buffer_release(&key);
	return difference;
}

static void add_row(struct table *table, const struct difference *difference, struct buffer *change)
{
	struct span list = tally_key(difference), part;

	table_add_row(table, (uintptr_t)difference);
	change->len = 0;
	for (size_t column = KIND; column <= STATE_BAD && list_next(&list, &part); column++) {
		table_set_data(table, column, part.bytes, part.len);
		if (column >= STATE_GOOD)
			buffer_printf(change, "%s%s", column == STATE_BAD ? " -> " : "",
				      part.bytes);
	}
	if (difference->count > 1)
		buffer_printf(change, "  (%llu times)", difference->count);
	table_set_data(table, CHANGE, change->data, change->len);
	table_set_number(table, COUNT, difference->count);
	table_set_number(table, ORDER, difference->order);
}

static struct table *make_table(const struct comparison *comparison)
{
	struct table *table = table_create("differences", columns, ARRAY_SIZE(columns));
	const struct difference *difference;
	struct buffer text = { 0 };

	tally_for_each(&comparison->differences, difference)
		add_row(table, difference, &text);
	table_sort(table, ORDER, true);
	table->is_headless = true;
	buffer_release(&text);
	return table;
}

/* Returns how many rows it took out. */
static size_t thin_out(struct table *table)
{
	struct tally shown = { 0 };
	size_t before = table->nr_rows;

	table->nr_rows = 0;
	for (size_t i = 0; i < before; i++) {
		const struct difference *difference =
			(const void *)(uintptr_t)table_row(table, i)->id;
		struct span list = tally_key(difference), program = { 0 };

		list_next(&list, &program);
		list_next(&list, &program);
		if (!difference->is_minor ||
		    ++*(size_t *)tally_get(&shown, program, sizeof(size_t)) <= MINOR_ROWS_EACH)
			*table_row(table, table->nr_rows++) = *table_row(table, i);
	}
	tally_release(&shown, NULL);
	return before - table->nr_rows;
}

static void print(struct table *table, const struct view_context *context, bool is_complete)
{
	const struct report_options *options = &context->options->report;
	struct buffer *out = output_buffer(context->out, 0);
	size_t left_out = options->json || options->rows ? 0 : thin_out(table);

	table->text_rows = options->rows;
	if (options->json) {
		buffer_printf(out,
			      "{\"type\":\"diff\",\"version\":%d,\"complete\":%s,\"differences\":",
			      REPORT_JSON_VERSION, is_complete ? "true" : "false");
		table_print_json(out, table);
		buffer_text(out, "}\n");
	} else {
		table_print_text(out, table);
	}
	if (left_out)
		buffer_printf(
			out,
			"\nNote: Files that only one run used are left out: %zu. Add --rows all.\n",
			left_out);
	output_appended(context->out);
}

size_t diff_print(void *good, void *bad, const struct view_context *context, bool is_complete)
{
	struct comparison comparison = { { good, bad } };
	struct table *table;
	size_t count;

	for_each_side(side)
		names_prepare(comparison.runs[side], comparison.runs[!side]);
	collect_answers(&comparison);
	compare_trees(&comparison);
	table = make_table(&comparison);
	count = table->nr_rows;
	print(table, context, is_complete);
	table_free(table);
	tally_release(&comparison.differences, NULL);
	tally_release(&comparison.answers, NULL);
	buffer_release(&comparison.subject);
	for_each_side(side)
		buffer_release(&comparison.states[side]);
	return count;
}
