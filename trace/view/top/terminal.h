/* The controlling terminal under curses, and its restoration on every way out. */
#pragma once

#include "base/base.h"

enum { NO_KEY = -1, TERMINAL_GONE = -2 };

enum style {
	STYLE_PLAIN,
	STYLE_BAR,
	STYLE_SELECTED,
	STYLE_TITLE,
	STYLE_DIM,
	STYLE_ALARM,
	STYLE_NOTE
};

/* There is one terminal, so these have no handle. */
int terminal_open(struct error *err);
void terminal_close(void); /* Does nothing unless it is open. */

/* Also prints what the screen shows, less its last line, so that it stays in sight. */
void terminal_close_with_copy(void);

/* The next key as curses names it, waiting up to @timeout_ms for one. */
int terminal_key(int timeout_ms);

/* Assumes nothing about the screen or its modes at the next refresh: others write here too. */
void terminal_reclaim(void);

void terminal_style(enum style style);
