/* The screen's layout: status, tabs, the table or a row's details, blocked calls, and keys. */
#include <curses.h>

#include "grid.h"
#include "view/options.h"
#include "screen.h"

enum { STATUS_LINE, TABS_LINE, BODY_LINE };
enum { BLOCKED_ROWS = 4, LINES_FOR_BLOCKED = 18, LINES_FOR_NOTE = 10, WRAP_INDENT = 4 };

/* Losses are drawn last, over whatever else would need their place. */
static void draw_losses(const struct screen *screen, struct buffer *text)
{
	const struct loss *loss = &screen->loss;

	text->len = 0;
	buffer_printf(text, " lost: %llu%s ", loss->calls + loss->results + loss->events,
		      loss->gaps ? "+" : "");
	terminal_style(loss_any(loss) ? STYLE_ALARM : STYLE_BAR);
	mvaddnstr(STATUS_LINE, MAX(COLS - (int)text->len, 0), buffer_string(text), COLS);
}

static void draw_status(const struct screen *screen, struct buffer *text)
{
	const struct stream_info *info = screen->context->info;
	const char *state = screen->context->options->is_replay ? "reading" : "live";

	text->len = 0;
	buffer_printf(text, " %s  ", screen->ended ? "ENDED" : screen->frozen ? "PAUSED" : state);
	print_duration(text, screen->time - MIN(info->start_time, screen->time));
	buffer_printf(text, "  %llu calls/s%s  %llu calls", screen->calls_per_second,
		      screen->ended ? " on average" : "", screen->calls);
	if (screen->threads)
		buffer_printf(text, "  %zu thread%s", screen->threads,
			      screen->threads == 1 ? "" : "s");
	buffer_text(text, "  engine: ");
	buffer_escaped(text, info->engine, strnlen(info->engine, sizeof(info->engine)));
	draw_line(STATUS_LINE, STYLE_BAR, buffer_string(text));
	draw_losses(screen, text);
}

static void draw_tabs(const struct screen *screen, struct buffer *text)
{
	size_t needed = 0;
	int x = 0;

	for (size_t i = 0; i < screen->nr_tabs; i++)
		needed += strlen(screen->tabs[i].title) + strlen(" 1  ");
	for (size_t i = 0; i < screen->nr_tabs && x < COLS; i++) {
		text->len = 0;
		if (needed <= (size_t)COLS || i == screen->current)
			buffer_printf(text, " %zu %s ", i + 1, screen->tabs[i].title);
		else
			buffer_printf(text, "%zu ", i + 1);
		terminal_style(i == screen->current ? STYLE_SELECTED : STYLE_PLAIN);
		mvaddnstr(TABS_LINE, x, buffer_string(text), COLS - x);
		x += (int)text->len;
	}
}

static void draw_keys(struct screen *screen, struct buffer *text)
{
	struct tab *tab = screen_tab(screen);
	const char *pause = screen->ended ? "" : screen->frozen ? "  p resume" : "  p pause";

	text->len = 0;
	if (screen->focus == FOCUS_FILTER)
		buffer_printf(text, " filter: %s_   Enter keep  Esc clear",
			      buffer_string(&tab->filter));
	else if (screen->focus == FOCUS_DETAILS)
		buffer_printf(text, " q quit  Esc back%s  Up/Down scroll", pause);
	else if (tab->filter.len)
		buffer_printf(text, " filter: %s (%zu of %zu)  Esc clear  q quit%s",
			      buffer_string(&tab->filter), tab->nr_visible, tab->table->nr_rows,
			      pause);
	else
		buffer_printf(text, " q quit%s  s sort  r reverse  / filter%s",
			      screen_has_calls(screen) ? "  Tab next tab  Enter calls" : "", pause);
	draw_line(LINES - 1, STYLE_BAR, buffer_string(text));
}

/* Returns how many screen lines the details take. Draws those from the scroll position on. */
static size_t lay_out_details(struct screen *screen, bool draw)
{
	const char *line = buffer_string(&screen->details), *end;
	int indent = COLS > 4 * WRAP_INDENT ? WRAP_INDENT : 0;
	size_t count = 0;

	for (; (end = strchr(line, '\n')); line = end + 1) {
		int x = 0;

		do {
			int len = (int)MIN(end - line, MAX(COLS - x, 1));
			size_t y = count++ - screen->details_scroll;

			if (draw && y < screen->page)
				mvaddnstr(BODY_LINE + 1 + (int)y, x, line, len);
			line += len;
			x = indent;
		} while (line < end);
	}
	return count;
}

static void draw_details(struct screen *screen)
{
	size_t count = lay_out_details(screen, false);

	screen->details_scroll = MIN(screen->details_scroll, count - MIN(count, screen->page));
	draw_line(BODY_LINE, STYLE_TITLE, "Latest calls, the newest first, of:");
	terminal_style(STYLE_PLAIN);
	lay_out_details(screen, true);
}

static void draw_table(struct screen *screen)
{
	struct tab *tab = screen_tab(screen);
	size_t page = MAX(screen->page, 1);

	tab->scroll = MIN(MIN(tab->scroll, tab->selected),
			  tab->nr_visible - MIN(tab->nr_visible, page));
	if (tab->selected >= tab->scroll + page)
		tab->scroll = tab->selected - page + 1;
	draw_grid(tab, BODY_LINE, screen->page);
	if (!tab->nr_visible && screen->page)
		draw_line(BODY_LINE + 1, STYLE_DIM,
			  tab->table->nr_rows  ? "No row matches the filter." :
			  tab->table->if_empty ?:
						 "");
}

/* Returns the first line that it took, going up from @bottom. */
static int draw_blocked(const struct screen *screen, int bottom, struct buffer *text)
{
	const struct tab *blocked = &screen->tabs[TAB_BLOCKED];
	size_t nr_rows = MIN(blocked->nr_visible, (size_t)BLOCKED_ROWS);
	int top = bottom - (int)nr_rows - 1;

	text->len = 0;
	buffer_printf(text, "Blocked %s: %zu", screen->ended ? "at the end" : "now",
		      blocked->table->nr_rows);
	draw_line(top, STYLE_TITLE, buffer_string(text));
	draw_grid_excerpt(blocked, top + 1, nr_rows);
	return top;
}

void screen_draw(struct screen *screen)
{
	const struct tab *tab = screen_tab(screen);
	struct buffer text = { 0 };
	int bottom = LINES - 1;

	erase();
	if (tab->notes.len && LINES >= LINES_FOR_NOTE)
		draw_line(--bottom, STYLE_NOTE, tab->notes.data);
	if (screen_has_calls(screen) && screen->focus != FOCUS_DETAILS &&
	    screen->current != TAB_BLOCKED && LINES >= LINES_FOR_BLOCKED)
		bottom = draw_blocked(screen, bottom, &text);
	screen->page = MAX(bottom - BODY_LINE - 1, 0);
	if (screen->focus == FOCUS_DETAILS)
		draw_details(screen);
	else
		draw_table(screen);
	draw_keys(screen, &text);
	draw_tabs(screen, &text);
	draw_status(screen, &text);
	refresh();
	buffer_release(&text);
}
