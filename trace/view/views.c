/* Every view that --format and --report can name. */
#include "view/view.h"

extern const struct view_ops lines_view, json_view, perf_view;
extern const struct view_ops folded_view, flamegraph_view, perfetto_view;
extern const struct view_ops files_view, misses_view, net_view, procs_view, leaks_view, waits_view;
extern const struct view_ops cpu_view;

const struct view_ops *const format_views[] = {
	&lines_view, &json_view, &perf_view, &folded_view, &flamegraph_view, &perfetto_view, NULL,
};

const struct view_ops *const report_views[] = {
	&files_view, &misses_view, &net_view, &procs_view,
	&leaks_view, &waits_view,  &cpu_view, NULL,
};
