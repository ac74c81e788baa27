/* All that the live screen shows. top.c feeds it, keys.c steers it and draw.c paints it. */
#pragma once

#include "tab.h"

enum { TAB_FILES, TAB_SYSCALLS, TAB_PROCESSES, TAB_NETWORK, TAB_WAITS, TAB_BLOCKED, NR_TABS };

enum focus { FOCUS_TABLE, FOCUS_FILTER, FOCUS_DETAILS };

struct screen {
	const struct view_context *context;
	struct tab tabs[NR_TABS];
	size_t nr_tabs; /* Either all of them, or one that has only counts. */
	size_t current;

	u64 time; /* When the figures were taken. */
	u64 calls, calls_per_second;
	size_t threads;
	struct loss loss; /* Always up to date. */

	bool frozen; /* By the user. The trace goes on. */
	bool ended;
	enum focus focus;
	size_t page; /* The rows that fitted when it was last drawn. */

	u64 details_id;
	struct buffer details;
	size_t details_scroll;
};

static inline struct tab *screen_tab(struct screen *screen)
{
	return &screen->tabs[screen->current];
}

static inline bool screen_has_calls(const struct screen *screen)
{
	return screen->nr_tabs == NR_TABS;
}

static inline void screen_load_details(struct screen *screen)
{
	screen->details.len = 0;
	tab_print_details(screen_tab(screen), screen->details_id, &screen->details);
}

void screen_draw(struct screen *screen);

/* Returns false if the key asks to quit. */
bool screen_press(struct screen *screen, int key);
