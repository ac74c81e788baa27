#include <curses.h>

#include "grid.h"

enum { GAP = 2, NUMBER_WIDTH = 6, TEXT_WIDTH_MAX = 20, NAME_WIDTH_MAX = 44, INDENT_MAX = 8 };

struct grid {
	const struct tab *tab;
	size_t first, nr_rows; /* Among the visible rows. */
	size_t name; /* The column that takes the rest of the line. */
	size_t widths[TABLE_COLUMNS_MAX]; /* 0 for one that is left out. */
	struct buffer cell, line;
};

void draw_line(int y, enum style style, const char *text)
{
	int len = (int)strnlen(text, COLS);

	terminal_style(style);
	if (mvaddnstr(y, 0, text, len) == ERR)
		return;
	for (int x = len; x < COLS; x++)
		addch(' ');
}

static void load_title(struct grid *grid, size_t c)
{
	const struct tab *tab = grid->tab;
	const struct column *column = &tab->table->columns[c];

	grid->cell.len = 0;
	if ((int)c == tab->sort)
		buffer_char(&grid->cell, column_is_number(column) == tab->reversed ? '^' : 'v');
	buffer_text(&grid->cell, (int)c == tab->sort ? " " : "");
	for (const char *letter = column->title; *letter; letter++)
		buffer_char(&grid->cell,
			    *letter >= 'a' && *letter <= 'z' ? *letter - 'a' + 'A' : *letter);
	buffer_text(&grid->cell, column->flags & COLUMN_RATE ? "/s" : "");
}

static void load_cell(struct grid *grid, size_t index, size_t c)
{
	const struct tab *tab = grid->tab;
	size_t row = tab->visible[grid->first + index];

	grid->cell.len = 0;
	if (tab->table->columns[c].flags & COLUMN_INDENTED && tab->sort == UNSORTED)
		buffer_fill(&grid->cell, ' ',
			    2 * MIN(table_row(tab->table, row)->depth, (u32)INDENT_MAX));
	table_cell_text(&grid->cell, tab->table, row, c);
}

static size_t natural_width(struct grid *grid, size_t c)
{
	const struct column *column = &grid->tab->table->columns[c];
	size_t width = 0;

	for (size_t i = 0; i < grid->nr_rows; i++) {
		load_cell(grid, i, c);
		width = MAX(width, grid->cell.len);
	}
	if (!width && column->flags & COLUMN_OPTIONAL && c != grid->name &&
	    (int)c != grid->tab->sort)
		return 0;
	load_title(grid, c);
	if (column_is_number(column))
		return MAX(MAX(width, grid->cell.len), (size_t)NUMBER_WIDTH);
	return MAX(MIN(width, (size_t)(c == grid->name ? NAME_WIDTH_MAX : TEXT_WIDTH_MAX)),
		   grid->cell.len);
}

/* The column that stays or goes with @c, which may be @c itself. */
static size_t partner_of(const struct grid *grid, size_t c)
{
	const struct column *columns = grid->tab->table->columns;

	if (columns[c].flags & COLUMN_WITH_NEXT)
		return c + 1;
	return c && columns[c - 1].flags & COLUMN_WITH_NEXT ? c - 1 : c;
}

static size_t drop_column(struct grid *grid, size_t c)
{
	size_t freed = grid->widths[c] ? grid->widths[c] + GAP : 0;

	grid->widths[c] = 0;
	return freed;
}

/* The higher, the longer a column is kept. Of equals, the one on the right goes first. */
static int worth(const struct grid *grid, size_t c)
{
	const struct column *column = &grid->tab->table->columns[c];

	if ((int)c == grid->tab->sort || (int)partner_of(grid, c) == grid->tab->sort)
		return 3;
	return column->flags & COLUMN_VITAL ? 2 : column->type == CELL_ACTORS;
}

static void fit_columns(struct grid *grid)
{
	size_t width = COLS, used = 0, wanted;

	grid->name = tab_name_column(grid->tab);
	wanted = MIN(natural_width(grid, grid->name), width / 2);
	for (size_t c = 0; c < grid->name; c++) {
		grid->widths[c] = tab_shows(grid->tab, c) ? natural_width(grid, c) : 0;
		used += grid->widths[c] ? grid->widths[c] + GAP : 0;
	}
	while (used && used + wanted > width) {
		size_t least = SIZE_MAX;

		for (size_t c = 0; c < grid->name; c++)
			if (grid->widths[c] &&
			    (least == SIZE_MAX || worth(grid, c) <= worth(grid, least)))
				least = c;
		used -= drop_column(grid, least);
		used -= drop_column(grid, partner_of(grid, least));
	}
	grid->widths[grid->name] = width - used;
}

/* A path is known by its end, and all else by its start. */
static void add_field(struct grid *grid, size_t c)
{
	size_t width = grid->widths[c], len = grid->cell.len;
	const char *text = buffer_string(&grid->cell);
	bool right = column_is_number(&grid->tab->table->columns[c]);

	if (len > width && width) {
		bool is_path = text[0] == '/' && grid->tab->table->columns[c].type == CELL_TEXT;

		buffer_text(&grid->line, is_path ? "<" : "");
		buffer_add(&grid->line, is_path ? text + len - width + 1 : text, width - 1);
		buffer_text(&grid->line, is_path ? "" : ">");
	} else if (width) {
		buffer_printf(&grid->line, "%*s", right ? (int)width : -(int)width, text);
	}
	buffer_fill(&grid->line, ' ', width ? GAP : 0);
}

static void draw_rows(struct grid *grid, int top, size_t selected)
{
	for (size_t i = 0; i < grid->nr_rows; i++) {
		grid->line.len = 0;
		for (size_t c = 0; c <= grid->name; c++) {
			load_cell(grid, i, c);
			add_field(grid, c);
		}
		draw_line(top + (int)i, grid->first + i == selected ? STYLE_SELECTED : STYLE_PLAIN,
			  buffer_string(&grid->line));
	}
	buffer_release(&grid->cell);
	buffer_release(&grid->line);
}

void draw_grid(const struct tab *tab, int top, size_t nr_rows)
{
	struct grid grid = { tab, tab->scroll, MIN(nr_rows, tab->nr_visible - tab->scroll) };

	fit_columns(&grid);
	for (size_t c = 0; c <= grid.name; c++) {
		load_title(&grid, c);
		add_field(&grid, c);
	}
	draw_line(top, STYLE_TITLE, buffer_string(&grid.line));
	draw_rows(&grid, top + 1, tab->selected);
}

void draw_grid_excerpt(const struct tab *tab, int top, size_t nr_rows)
{
	struct grid grid = { tab, 0, MIN(nr_rows, tab->nr_visible) };

	fit_columns(&grid);
	draw_rows(&grid, top, SIZE_MAX);
}
