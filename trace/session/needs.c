/* Works out from the options and the views what has to be captured. */
#include <unistd.h>

#include "live.h"

/* The limit of strings is that of arrays too, so beyond this only data that moves is copied. */
#define STRINGS_NEEDED_MAX 1024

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
	return options->view.format != format_views[0] || options->view.report.count ||
	       options->view.display.explain || options->view.report.top ||
	       options->recording.path || options->recording.keep_last;
}

static enum effort effort_for_reasons(const struct pipeline *pipeline)
{
	bool is_asked = pipeline->options.view.display.explain;

	for (size_t i = 0; i < pipeline->nr_views; i++)
		is_asked |= pipeline->views[i].ops->uses_reasons;
	return is_asked ? EFFORT_ASKED : pipeline->recorder ? EFFORT_SPARE : EFFORT_NONE;
}

static bool needs_fd_details(const struct options *options)
{
	return options->view.display.decode_fds & ~DECODE_PATH || has_other_views(options) ||
	       pipeline_filter_needs(options).sockets;
}

static bool needs_identities(const struct live *live)
{
	return live->pipeline.fact_kinds & (FACT_FILE | FACT_LOOKUP) ||
	       effort_for_reasons(&live->pipeline) || live->pipeline.uses_execs ||
	       (pipeline_filter_needs(live->options).paths && !live->options->strace_name);
}

static bool needs_times(const struct options *options)
{
	const struct display_options *display = &options->view.display;
	const struct profile_options *profile = &options->view.profile;

	return has_other_views(options) || options->view.report.summary || display->time ||
	       display->relative || display->durations || pipeline_filter_needs(options).times ||
	       profile->stacks || profile->sched || profile->sample_hz;
}

static u32 data_needed(const struct pipeline *pipeline)
{
	u32 bytes = pipeline_filter_needs(&pipeline->options).data ? PIECE_MAX : 0;

	for (size_t i = 0; i < pipeline->nr_views; i++)
		bytes = MAX(bytes, pipeline->views[i].ops->data_bytes);
	return bytes;
}

static bool is_same_stream(int a, int b)
{
	struct stat first, second;

	return !fstat(a, &first) && !fstat(b, &second) && first.st_dev == second.st_dev &&
	       first.st_ino == second.st_ino && (!S_ISCHR(first.st_mode) || isatty(a));
}

/* Whether the program is to wait until each of its events has been through the pipeline. */
static bool needs_to_keep_step(const struct live *live)
{
	const struct options *options = live->options;
	int out = output_fd(live->pipeline.context.out);
	bool shares_stream = options->target.command && options->view.format &&
			     options->view.format->writes_lines &&
			     (is_same_stream(out, STDOUT_FILENO) ||
			      is_same_stream(out, STDERR_FILENO));

	return shares_stream || options->limits.calls ||
	       options->view.display.decode_pids & DECODE_PIDNS;
}

static enum memory_need memory_needed(const struct pipeline *pipeline)
{
	const struct options *options = &pipeline->options;
	struct filter_needs filter = pipeline_filter_needs(options);
	enum memory_need need = MEMORY_NONE;

	if (filter.data || options->faults.count)
		return MEMORY_ALL;
	if (filter.sockets || options->filter.fds || options->view.profile.stacks ||
	    effort_for_reasons(pipeline))
		need = MEMORY_WITHOUT_DATA;
	for (size_t i = 0; i < pipeline->nr_views; i++)
		need = MIN(need, pipeline->views[i].ops->memory);
	return need;
}

/* Sums have no threads, and do not say which call was the last one allowed. */
static bool takes_counts(const struct pipeline *pipeline)
{
	const struct options *options = &pipeline->options;
	const struct report_options *report = &options->view.report;

	return pipeline->nr_views == 1 && pipeline->views[0].ops->counts && !report->by_process &&
	       !report->overhead && !options->limits.calls;
}

/* Facts and recordings learn from calls that the filter drops, so with those all must come. */
static void plan_prefilter(const struct pipeline *pipeline, struct plan_request *request,
			   struct source_config *config)
{
	const struct report_options *report = &pipeline->options.view.report;
	struct syscall_set teachers = { 0 };
	bool keeps_all;

	if (pipeline->fact_kinds || pipeline->recorder)
		return;
	keeps_all = filter_prefilter(pipeline->filter, &config->prefilter);
	config->prefilter.counts = keeps_all && takes_counts(pipeline);
	config->counts_are_watched = report->top;
	config->period = report->top ? 0 : report->interval;
	syscall_set_add_matching(
		&teachers, 0,
		(pipeline_filter_needs(&pipeline->options).paths ? FILTER_LEARNS_FROM : 0) |
			(config->effort ? EXPLAINER_LEARNS_FROM : 0) |
			(config->stacks ? ACTION_BIT(ACT_MAP) : 0));
	request->prefiltered = request->calls;
	syscall_set_subtract(&request->prefiltered, &request->hidden);
	syscall_set_subtract(&request->prefiltered, &teachers);
}

struct plan_request needs_of_memory(const struct pipeline *pipeline)
{
	const struct display_options *display = &pipeline->options.view.display;
	u32 data_bytes = data_needed(pipeline);

	return (struct plan_request){
		.memory = MAX(memory_needed(pipeline),
			      pipeline->options.redact ? MEMORY_HARMLESS : MEMORY_ALL),
		.string_limit = MAX(display->decode.string_limit,
				    MIN(data_bytes, STRINGS_NEEDED_MAX)),
		.unabbreviated = !abbreviates_all(&display->decode),
		.whole_reads = is_used(&display->dump_reads) || data_bytes > STRINGS_NEEDED_MAX,
		.whole_writes = is_used(&display->dump_writes) || data_bytes > STRINGS_NEEDED_MAX,
	};
}

void needs_plan_capture(struct live *live)
{
	const struct options *options = live->options;
	const struct display_options *display = &options->view.display;
	const struct profile_options *profile = &options->view.profile;
	struct plan_request request = needs_of_memory(&live->pipeline);
	struct source_config config = {
		.buffer_size = options->buffer_size,
		.fd_details = needs_fd_details(options),
		.identities = needs_identities(live),
		.environments = live->pipeline.uses_execs,
		.links = live->pipeline.uses_links,
		.only_order = !needs_times(options),
		.stacks = profile->stacks,
		.source_lines = profile->stacks > 1,
		.sched = profile->sched,
		.sample_hz = profile->sample_hz,
		.pid_levels = display->decode_pids & DECODE_PIDNS,
		.effort = effort_for_reasons(&live->pipeline),
		.senders = has_other_views(options),
		.needs_memory = options->strace_name ||
				data_needed(&live->pipeline) > STRINGS_NEEDED_MAX,
		.injector = live->injector,
		.in_step = needs_to_keep_step(live),
		.cpu_times = summary_counts_cpu_time(&options->view),
		.namespaces = display->namespaces,
	};
	struct syscall_set shown;

	request.places = config.identities;
	pipeline_needs(&live->pipeline, &request.calls, &shown);
	if (config.effort == EFFORT_ASKED)
		syscall_set_add_matching(&request.calls, 0, EXPLAINER_LEARNS_FROM);
	if (live->injector)
		injector_add_calls(live->injector, &request.calls);
	request.hidden = request.calls;
	syscall_set_subtract(&request.hidden, &shown);
	request.aio = syscall_set_has_aio(&request.calls);
	config.rings = syscall_set_has_rings(&request.calls);
	if (profile->stacks)
		request.stacks = shown;
	if (profile->stacks && syscall_set_has_aio(&shown))
		syscall_set_add_matching(&request.stacks, 0, ACTION_BIT(ACT_AIO));
	config.only_samples = profile->sample_hz && syscall_set_is_empty(&request.calls);
	plan_prefilter(&live->pipeline, &request, &config);
	sources_plan(&live->sources, &request, &config);
}
