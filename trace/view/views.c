/* Every view that --format and --report can name. */
#include "view/view.h"

extern const struct view_ops lines_view, json_view, perf_view;
extern const struct view_ops folded_view, flamegraph_view, perfetto_view, pcap_view;
extern const struct view_ops files_view, misses_view, net_view, procs_view, leaks_view, waits_view;
extern const struct view_ops cpu_view, requests_view, needs_view, syscalls_view;
extern const struct view_ops list_view, seccomp_view, systemd_view;

const struct view_ops *const format_views[] = {
	&lines_view,	  &json_view,	  &perf_view, &folded_view,
	&flamegraph_view, &perfetto_view, &pcap_view, &list_view,
	&seccomp_view,	  &systemd_view,  NULL,
};

const struct view_ops *const report_views[] = {
	&files_view,	&misses_view, &net_view,   &procs_view,	   &leaks_view, &waits_view,
	&requests_view, &cpu_view,    &needs_view, &syscalls_view, NULL,
};
