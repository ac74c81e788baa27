/* A table as aligned text. */
#include "table.h"

enum { INDENT_MAX = 24 };

/* Without titles to stay under, a long cell moves only the rest of its own row. */
#define HEADLESS_WIDTH_MAX 48

struct layout {
	const struct table *table;
	size_t nr_rows;
	size_t widths[TABLE_COLUMNS_MAX]; /* 0 for a column that is not on the row's own line. */
	size_t last; /* The last column that is. */
	size_t gap;
	struct buffer cell;
};

static size_t indent_of(const struct table *table, size_t r)
{
	return 2 * MIN(table_row(table, r)->depth, (u32)INDENT_MAX);
}

static void load_cell(struct layout *layout, size_t r, size_t c)
{
	layout->cell.len = 0;
	if (layout->table->columns[c].flags & COLUMN_INDENTED)
		buffer_fill(&layout->cell, ' ', indent_of(layout->table, r));
	table_cell_text(&layout->cell, layout->table, r, c);
}

static void measure(struct layout *layout)
{
	const struct table *table = layout->table;

	for (size_t c = 0; c < table->nr_columns; c++) {
		const struct column *column = &table->columns[c];
		size_t width = 0;

		if (!(column->shown & IN_TEXT) || column->flags & COLUMN_BELOW)
			continue;
		for (size_t r = 0; r < layout->nr_rows; r++) {
			load_cell(layout, r, c);
			width = MAX(width, layout->cell.len);
		}
		if (table->is_headless)
			width = MIN(width, (size_t)HEADLESS_WIDTH_MAX);
		if (!width && column->flags & COLUMN_OPTIONAL)
			continue;
		layout->widths[c] = MAX(MAX(width, strlen(column->title)), column->min_width);
		layout->last = c;
	}
}

static void add_field(struct buffer *out, const struct layout *layout, size_t c, const char *text)
{
	bool right = column_is_number(&layout->table->columns[c]);
	size_t len = strlen(text);
	size_t padding = layout->widths[c] > len ? layout->widths[c] - len : 0;

	buffer_fill(out, ' ', right ? padding : 0);
	buffer_add(out, text, len);
	if (c != layout->last)
		buffer_fill(out, ' ', layout->gap + (right ? 0 : padding));
}

static void end_line(struct buffer *out)
{
	while (out->len && out->data[out->len - 1] == ' ')
		out->len--;
	buffer_char(out, '\n');
}

static void print_rule(struct buffer *out, const struct layout *layout)
{
	for (size_t c = 0; c <= layout->last; c++) {
		buffer_fill(out, '-', layout->widths[c]);
		buffer_fill(out, ' ', layout->widths[c] ? layout->gap : 0);
	}
	end_line(out);
}

/* The lines of a COLUMN_BELOW. The title stands before the first of them. */
static void print_below(struct buffer *out, struct layout *layout, size_t r, size_t c,
			size_t margin)
{
	const char *title = layout->table->columns[c].title;
	const char *line, *end;

	layout->cell.len = 0;
	table_cell_text(&layout->cell, layout->table, r, c);
	for (line = buffer_string(&layout->cell); (end = strchr(line, '\n')); line = end + 1) {
		buffer_printf(out, "%*s%-*s ", (int)margin, "", (int)strlen(title),
			      line == layout->cell.data ? title : "");
		buffer_add(out, line, end + 1 - line);
	}
}

static void print_row(struct buffer *out, struct layout *layout, size_t r)
{
	const struct table *table = layout->table;
	size_t line_start = out->len, margin = 0;

	for (size_t c = 0; c <= layout->last; c++) {
		if (!layout->widths[c])
			continue;
		load_cell(layout, r, c);
		margin = out->len - line_start + indent_of(table, r) + 2;
		add_field(out, layout, c, buffer_string(&layout->cell));
	}
	end_line(out);
	for (size_t c = 0; c < table->nr_columns; c++) {
		const struct column *column = &table->columns[c];

		/* A stack's lines are too long to start under the last column. */
		if (column->shown & IN_TEXT && column->flags & COLUMN_BELOW)
			print_below(out, layout, r, c, column->type == CELL_STACK ? 4 : margin);
	}
}

void table_print_text(struct buffer *out, const struct table *table)
{
	size_t limit = table->text_rows ?: SIZE_MAX, nr_listed = table->nr_rows - table->ruled;
	struct layout layout = {
		.table = table,
		.nr_rows = table->ruled ? table->nr_rows : MIN(table->nr_rows, limit),
		.gap = table->ruled ? 1 : 2,
	};

	if (!table->nr_rows) {
		if (table->if_empty)
			buffer_printf(out, "%s\n", table->if_empty);
		return;
	}
	if (table->title.len)
		buffer_printf(out, "%.*s\n", (int)table->title.len, table->title.data);
	measure(&layout);
	for (size_t c = 0; c <= layout.last; c++)
		if (layout.widths[c] && !table->is_headless)
			add_field(out, &layout, c, table->columns[c].title);
	if (!table->is_headless)
		end_line(out);
	for (size_t r = 0; r < layout.nr_rows; r++) {
		if (r >= limit && r != table->nr_rows - 1)
			continue;
		out = table_make_room(out, table);
		if (table->ruled && (!r || r == table->nr_rows - 1))
			print_rule(out, &layout);
		print_row(out, &layout, r);
	}
	if (limit < nr_listed)
		buffer_printf(out, "... and %zu more, which --format=json lists\n",
			      nr_listed - limit);
	buffer_release(&layout.cell);
}
