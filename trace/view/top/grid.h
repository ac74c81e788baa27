/* Draws a tab's rows, with as many of its columns as fit. */
#pragma once

#include "tab.h"
#include "terminal.h"

/* Fills line @y with @text, cut or padded to the width of the screen. */
void draw_line(int y, enum style style, const char *text);

/* The titles on line @top, and under them @nr_rows rows from the tab's @scroll on. */
void draw_grid(const struct tab *tab, int top, size_t nr_rows);

/* The first @nr_rows rows that are not filtered out, with no titles and no selection. */
void draw_grid_excerpt(const struct tab *tab, int top, size_t nr_rows);
