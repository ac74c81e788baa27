/* One tab of the screen: a collector's table, with rates added, sorted and filtered. */
#pragma once

#include "latest_calls.h"
#include "../report/report.h"

#define UNSORTED (-1)

struct tab {
	const char *title;
	struct collector *collector;
	struct latest_calls latest;

	struct table *table; /* NULL before the first tab_measure(). */
	struct buffer notes;
	struct idmap totals; /* By row id: the cells that have rates, at @measured. */
	u64 measured;
	u64 restarted; /* When the totals were last dropped for their size, or 0. */

	int sort; /* A column, or UNSORTED for the collector's order. */
	bool reversed;
	struct buffer filter;
	size_t *visible; /* The rows that pass the filter. */
	size_t nr_visible;

	size_t selected; /* Among the visible ones, as is @scroll. */
	size_t scroll;
	bool follows; /* The selection stays with its row when the order changes. */
	u64 selected_id;
};

extern const struct collector_ops in_progress_collector;

int tab_open(struct tab *tab, const char *title, const struct collector_ops *ops,
	     const struct view_context *context, struct error *err);
void tab_release(struct tab *tab);

/* Takes a new table. Rates are since the last one, or with @overall since the trace began. */
void tab_measure(struct tab *tab, u64 now, bool overall);

/* Keeps a tab that is watched for days small enough to be redrawn at once. */
void tab_limit_size(struct tab *tab, u64 now);

/* Applies a change of the sort order or the filter. */
void tab_arrange(struct tab *tab);

void tab_next_sort(struct tab *tab, int step);
void tab_select(struct tab *tab, ptrdiff_t index);

/* Whether a column is on the rows' own lines. The last such one says what a row is about. */
bool tab_shows(const struct tab *tab, size_t column);
size_t tab_name_column(const struct tab *tab);

/* Appends lines about the row @id: its name, its stacks and its latest calls. */
void tab_print_details(const struct tab *tab, u64 id, struct buffer *out);
