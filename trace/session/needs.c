/* Works out from the options and the views what has to be captured. */
#include "live.h"

static bool is_used(const struct number_set *set)
{
	return set->count || set->inverted;
}

static bool abbreviates_all(const struct decode_options *decode)
{
	struct syscall_set all;

	syscall_set_fill(&all);
	return !memcmp(&all, &decode->abbreviated, sizeof(all));
}

/* Plain lines are the one view that can do without sockets' addresses, or without times. */
static bool has_other_views(const struct options *options)
{
	return options->view.format != format_views[0] || options->view.report.view ||
	       options->view.report.top || options->recording.path || options->recording.keep_last;
}

static bool needs_fd_details(const struct options *options)
{
	return options->view.display.decode_fds & ~DECODE_PATH || has_other_views(options) ||
	       options->filter.paths.count;
}

static bool needs_identities(const struct live *live)
{
	return live->pipeline.fact_kinds & (FACT_FILE | FACT_LOOKUP) || live->pipeline.recorder ||
	       live->options->filter.paths.count;
}

static bool needs_times(const struct options *options)
{
	const struct display_options *display = &options->view.display;
	const struct profile_options *profile = &options->view.profile;
	const struct filter_options *filter = &options->filter;

	return has_other_views(options) || options->view.report.summary || display->time ||
	       display->relative || display->durations || filter->since || filter->until ||
	       filter->min_duration || profile->stacks || profile->sched || profile->sample_hz;
}

void needs_plan_capture(struct live *live)
{
	const struct options *options = live->options;
	const struct display_options *display = &options->view.display;
	const struct profile_options *profile = &options->view.profile;
	struct plan_request request = {
		.string_limit = display->decode.string_limit,
		.unabbreviated = !abbreviates_all(&display->decode),
		.whole_reads = is_used(&display->dump_reads),
		.whole_writes = is_used(&display->dump_writes),
		.places = needs_identities(live),
	};
	struct source_config config = {
		.buffer_size = options->buffer_size,
		.fd_details = needs_fd_details(options),
		.identities = request.places,
		.only_order = !needs_times(options),
		.stacks = profile->stacks,
		.source_lines = profile->stacks > 1,
		.sched = profile->sched,
		.sample_hz = profile->sample_hz,
	};
	struct syscall_set shown;

	pipeline_needs(&live->pipeline, &request.calls, &shown);
	request.hidden = request.calls;
	syscall_set_subtract(&request.hidden, &shown);
	request.aio = syscall_set_has_aio(&request.calls);
	config.rings = syscall_set_has_rings(&request.calls);
	if (profile->stacks)
		request.stacks = shown;
	if (profile->stacks && syscall_set_has_aio(&shown))
		syscall_set_add_matching(&request.stacks, 0, ACTION_BIT(ACT_AIO));
	config.only_samples = profile->sample_hz && syscall_set_is_empty(&request.calls);
	sources_plan(&live->sources, &request, &config);
}
