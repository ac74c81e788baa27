/* What each key does. */
#include <curses.h>

#include "screen.h"
#include "terminal.h"

#define CONTROL(letter) ((letter)&0x1f)

enum { ESCAPE = 0x1b, DELETE = 0x7f, FILTER_MAX = 200, FAR = 1 << 30 };

static bool is_enter(int key)
{
	return key == '\n' || key == '\r' || key == KEY_ENTER;
}

static bool is_backspace(int key)
{
	return key == KEY_BACKSPACE || key == DELETE || key == '\b';
}

/* By how many lines a key moves, or 0. */
static ptrdiff_t motion_of(const struct screen *screen, int key)
{
	ptrdiff_t page = (ptrdiff_t)MAX(screen->page, 1);

	switch (key) {
	case KEY_DOWN:
	case 'j':
		return 1;
	case KEY_UP:
	case 'k':
		return -1;
	case KEY_NPAGE:
		return page;
	case KEY_PPAGE:
		return -page;
	case KEY_END:
	case 'G':
		return FAR;
	case KEY_HOME:
	case 'g':
		return -FAR;
	default:
		return 0;
	}
}

/* The tab that a key leads to, or -1. */
static int tab_of(const struct screen *screen, int key)
{
	if (key >= '1' && key < '1' + (int)screen->nr_tabs)
		return key - '1';
	if (key == '\t' || key == KEY_RIGHT)
		return (int)((screen->current + 1) % screen->nr_tabs);
	if (key == KEY_BTAB || key == KEY_LEFT)
		return (int)((screen->current + screen->nr_tabs - 1) % screen->nr_tabs);
	return -1;
}

static void edit_filter(struct screen *screen, int key)
{
	struct tab *tab = screen_tab(screen);

	if (is_enter(key) || key == ESCAPE)
		screen->focus = FOCUS_TABLE;
	if (key == ESCAPE || key == CONTROL('u'))
		tab->filter.len = 0;
	else if (is_backspace(key) && tab->filter.len)
		tab->filter.len--;
	else if (key >= ' ' && key <= '~' && tab->filter.len < FILTER_MAX)
		buffer_char(&tab->filter, (char)key);
	tab->follows = false;
	tab_arrange(tab);
}

static void press_in_details(struct screen *screen, int key)
{
	if (is_enter(key) || is_backspace(key) || key == ESCAPE)
		screen->focus = FOCUS_TABLE;
	screen->details_scroll = MAX((ptrdiff_t)screen->details_scroll + motion_of(screen, key), 0);
}

static void press_in_table(struct screen *screen, int key)
{
	struct tab *tab = screen_tab(screen);

	if (motion_of(screen, key)) {
		tab_select(tab, (ptrdiff_t)tab->selected + motion_of(screen, key));
	} else if (key == 's' || key == '>' || key == 'S' || key == '<') {
		tab_next_sort(tab, key == 's' || key == '>' ? 1 : -1);
	} else if (key == 'r') {
		tab->reversed = !tab->reversed;
		tab->follows = false;
		tab_arrange(tab);
	} else if (key == '/') {
		screen->focus = FOCUS_FILTER;
	} else if (key == ESCAPE) {
		edit_filter(screen, key);
	} else if (is_enter(key) && tab->nr_visible && screen_has_calls(screen)) {
		screen->focus = FOCUS_DETAILS;
		screen->details_id = tab->selected_id;
		screen->details_scroll = 0;
		screen_load_details(screen);
	}
}

bool screen_press(struct screen *screen, int key)
{
	if (key == KEY_RESIZE || key == CONTROL('l')) {
		terminal_reclaim();
	} else if (screen->focus == FOCUS_FILTER) {
		edit_filter(screen, key);
	} else if (key == 'q' || key == 'Q') {
		return false;
	} else if (key == 'p' || key == ' ') {
		screen->frozen = !screen->frozen && !screen->ended;
	} else if (tab_of(screen, key) >= 0) {
		screen->current = tab_of(screen, key);
		screen->focus = FOCUS_TABLE;
	} else if (screen->focus == FOCUS_DETAILS) {
		press_in_details(screen, key);
	} else {
		press_in_table(screen, key);
	}
	return true;
}
