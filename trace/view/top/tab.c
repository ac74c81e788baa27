#include <stdlib.h>

#include "tab.h"

#define SUMS_BYTES_MAX (16 * MIB)

static void remember_call(void *observer, u64 row_id, const struct call *call)
{
	latest_calls_add(observer, row_id, call);
}

int tab_open(struct tab *tab, const char *title, const struct collector_ops *ops,
	     const struct view_context *context, struct error *err)
{
	int ret = collector_create(&tab->collector, ops, context, IN_TOP, err);

	tab->title = title;
	tab->sort = UNSORTED;
	latest_calls_init(&tab->latest);
	tab->collector->credited = remember_call;
	tab->collector->observer = &tab->latest;
	return ret;
}

void tab_release(struct tab *tab)
{
	collector_free(tab->collector);
	latest_calls_release(&tab->latest);
	table_free(tab->table);
	buffer_release(&tab->notes);
	buffer_release(&tab->filter);
	idmap_release(&tab->totals, free);
	free(tab->visible);
}

/* The columns for the screen, and the collector's column that each comes from. */
struct selection {
	struct column columns[TABLE_COLUMNS_MAX];
	size_t sources[TABLE_COLUMNS_MAX];
	size_t count;
	size_t nr_rates;
};

static void select_column(struct selection *selection, struct column column, size_t source)
{
	if (selection->count == TABLE_COLUMNS_MAX - 1)
		return;
	selection->sources[selection->count] = source;
	selection->columns[selection->count++] = column;
}

/* The rates come first. In the result, only they have COLUMN_RATE. */
static void select_columns(struct selection *selection, const struct table *source)
{
	for (size_t c = 0; c < source->nr_columns; c++) {
		struct column column = source->columns[c];

		column.flags |= COLUMN_BLANK_ZERO;
		if (column.shown & IN_TOP && column.flags & COLUMN_RATE)
			select_column(selection, column, c);
	}
	selection->nr_rates = selection->count;
	for (size_t c = 0; c < source->nr_columns; c++) {
		struct column column = source->columns[c];

		if (column.flags & COLUMN_RATE)
			column.flags &= ~(COLUMN_RATE | COLUMN_VITAL);
		if (column.shown & IN_TOP)
			select_column(selection, column, c);
	}
	/* The last column is not shown. It keeps the collector's order. */
	selection->columns[selection->count] = (struct column){ .title = "", .type = CELL_COUNT };
}

static void set_rates(struct tab *tab, const struct selection *selection,
		      const struct table *source, size_t r, struct idmap *totals, u64 elapsed)
{
	u64 id = table_row(source, r)->id;
	u64 *before = idmap_remove(&tab->totals, id) ?: xalloc(selection->nr_rates * sizeof(u64));

	for (size_t c = 0; c < selection->nr_rates; c++) {
		u64 total = table_cell(source, r, selection->sources[c])->number;
		double rate = (double)(total - MIN(before[c], total)) * NS_PER_SEC /
			      (double)MAX(elapsed, 1);

		/* Whatever happened at all shows as at least 1. */
		table_set_number(tab->table, c, rate > 0 ? (u64)MIN(MAX(rate + 0.5, 1), 1e18) : 0);
		before[c] = total;
	}
	free(idmap_put(totals, id, before));
}

static void take_table(struct tab *tab, const struct table *source, u64 elapsed)
{
	struct selection selection = { 0 };
	struct idmap totals = { 0 };

	select_columns(&selection, source);
	if (!tab->table && selection.nr_rates)
		tab->sort = 0;
	table_free(tab->table);
	tab->table = table_create(NULL, selection.columns, selection.count + 1);
	tab->table->if_empty = source->if_empty;
	for (size_t r = 0; r < source->nr_rows; r++) {
		table_add_row(tab->table, table_row(source, r)->id)->depth =
			table_row(source, r)->depth;
		set_rates(tab, &selection, source, r, &totals, elapsed);
		for (size_t c = selection.nr_rates; c < selection.count; c++)
			table_copy_cell(tab->table, c, source, r, selection.sources[c]);
		table_set_number(tab->table, selection.count, r);
	}
	idmap_release(&tab->totals, free);
	tab->totals = totals;
}

void tab_measure(struct tab *tab, u64 now, bool overall)
{
	u64 begin = tab->collector->context->info->start_time, origin = MAX(begin, tab->restarted);
	struct sheet sheet = { .start = origin, .end = MAX(now, origin) };

	if (overall || !tab->measured) {
		idmap_release(&tab->totals, free);
		tab->measured = origin;
	}
	if (tab->restarted)
		sheet_note(&sheet, "There were too many rows to keep: totals are since %llu s.",
			   (origin - begin) / NS_PER_SEC);
	collector_describe(tab->collector, &sheet);
	take_table(tab, sheet.main, sheet.end - MIN(tab->measured, sheet.end));
	tab->measured = sheet.end;
	buffer_release(&tab->notes);
	tab->notes = sheet.notes;
	sheet.notes = (struct buffer){ 0 };
	sheet_release(&sheet);
	tab_arrange(tab);
}

void tab_limit_size(struct tab *tab, u64 now)
{
	if (likely(collector_size(tab->collector) <= SUMS_BYTES_MAX))
		return;
	collector_restart(tab->collector);
	tab->restarted = now;
	tab->measured = 0;
}

bool tab_shows(const struct tab *tab, size_t column)
{
	const struct column *format = &tab->table->columns[column];

	return format->shown && !(format->flags & COLUMN_BELOW);
}

size_t tab_name_column(const struct tab *tab)
{
	size_t column = tab->table->nr_columns - 1;

	while (column && !tab_shows(tab, column))
		column--;
	return column;
}

static bool passes_filter(struct tab *tab, size_t row, struct buffer *text)
{
	const struct table *table = tab->table;

	if (!tab->filter.len)
		return true;
	text->len = 0;
	for (size_t c = 0; c < table->nr_columns; c++) {
		if (!tab_shows(tab, c) || table->columns[c].type < CELL_TEXT)
			continue;
		table_cell_text(text, table, row, c);
		buffer_char(text, ' ');
	}
	return strcasestr(buffer_string(text), buffer_string(&tab->filter));
}

void tab_arrange(struct tab *tab)
{
	struct table *table = tab->table;
	struct buffer text = { 0 };
	size_t selected = tab->follows ? tab->selected : 0;
	bool follows = tab->follows;

	table_sort(table, table->nr_columns - 1, tab->sort != UNSORTED || !tab->reversed);
	if (tab->sort != UNSORTED)
		table_sort(table, tab->sort, tab->reversed);
	tab->visible = xresize(tab->visible, table->nr_rows, sizeof(*tab->visible));
	tab->nr_visible = 0;
	for (size_t r = 0; r < table->nr_rows; r++) {
		if (!passes_filter(tab, r, &text))
			continue;
		if (follows && table_row(table, r)->id == tab->selected_id)
			selected = tab->nr_visible;
		tab->visible[tab->nr_visible++] = r;
	}
	buffer_release(&text);
	tab_select(tab, (ptrdiff_t)selected);
	tab->follows = follows;
}

void tab_next_sort(struct tab *tab, int step)
{
	int nr_choices = (int)tab->table->nr_columns + 1;

	do
		tab->sort = (tab->sort + 1 + step + nr_choices) % nr_choices - 1;
	while (tab->sort != UNSORTED &&
	       (!tab_shows(tab, tab->sort) || !table_has_any(tab->table, tab->sort)));
	tab->reversed = tab->follows = false;
	tab_arrange(tab);
}

void tab_select(struct tab *tab, ptrdiff_t index)
{
	tab->selected = MAX(MIN(index, (ptrdiff_t)tab->nr_visible - 1), 0);
	tab->follows = tab->selected;
	if (tab->nr_visible)
		tab->selected_id = table_row(tab->table, tab->visible[tab->selected])->id;
}

void tab_print_details(const struct tab *tab, u64 id, struct buffer *out)
{
	const struct table *table = tab->table;

	for (size_t r = 0; r < table->nr_rows; r++) {
		if (table_row(table, r)->id != id)
			continue;
		table_cell_text(out, table, r, tab_name_column(tab));
		buffer_char(out, '\n');
		for (size_t c = 0; c < table->nr_columns; c++)
			if (table->columns[c].flags & COLUMN_BELOW)
				table_cell_text(out, table, r, c);
		buffer_char(out, '\n');
		break;
	}
	latest_calls_print(&tab->latest, id, tab->collector->context, out);
}
