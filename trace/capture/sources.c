#include "capture/sources.h"
#include "host/code_file.h"
#include "host/proc.h"
#include "enrich/splice.h"

static const struct source_ops *const engines[] = { &bpf_engine, &perf_engine, &ptrace_engine };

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
	return options->format != format_views[0] || options->report.view || options->report.top ||
	       options->recording.path || options->recording.keep_last;
}

static bool needs_fd_details(const struct options *options)
{
	return options->display.decode_fds & ~DECODE_PATH || has_other_views(options);
}

static bool needs_times(const struct options *options)
{
	const struct display_options *display = &options->display;
	const struct profile_options *profile = &options->profile;
	const struct filter_options *filter = &options->filter;

	return has_other_views(options) || options->report.summary || display->time ||
	       display->relative || display->durations || filter->since || filter->until ||
	       filter->min_duration || profile->stacks || profile->sched || profile->sample_hz;
}

void sources_plan(struct sources *sources, const struct options *options,
		  const struct syscall_set *needed, const struct syscall_set *shown)
{
	const struct display_options *display = &options->display;
	const struct profile_options *profile = &options->profile;
	struct plan_request *request = &sources->request;

	*request = (struct plan_request){
		.calls = *needed,
		.string_limit = display->decode.string_limit,
		.unabbreviated = !abbreviates_all(&display->decode),
		.whole_reads = is_used(&display->dump_reads),
		.whole_writes = is_used(&display->dump_writes),
	};
	code_files_want_lines(profile->stacks > 1);
	if (profile->stacks)
		request->stacks = *shown;
	syscall_set_add_matching(&request->calls, 0,
				 ACTION_BIT(ACT_EXEC) |
					 (profile->stacks ? ACTION_BIT(ACT_MAP) : 0));
	for (size_t abi = 0; abi < NR_ABIS; abi++)
		for (size_t word = 0; word < ARRAY_SIZE(shown->bits[abi]); word++)
			request->hidden.bits[abi][word] = request->calls.bits[abi][word] &
							  ~shown->bits[abi][word];
	plans_build(&sources->plans, request);
	sources->sampler_config = (struct source_config){
		.plans = &sources->plans,
		.buffer_size = options->buffer_size,
		.fd_details = needs_fd_details(options),
		.only_order = !needs_times(options),
		.stacks = profile->stacks,
		.sched = profile->sched,
		.sample_hz = profile->sample_hz,
	};
}

static void close_source(struct source **source)
{
	if (*source)
		(*source)->ops->close(*source);
	*source = NULL;
}

static void take_snapshot(struct sources *sources, pid_t pid)
{
	u64 now = clock_now();

	if (sources->config.stacks && !sources->sampler)
		mappings_describe(&sources->snapshots, pid, pid, now);
	proc_snapshot(&sources->snapshots, &sources->plans, pid, now);
	sources->snapshots_time = clock_now();
}

/*
 * Seizing a thread interrupts its call, so for ptrace the look comes first. The kernel engines must
 * be watching already, or a call could end unseen just after the look.
 */
static bool looks_first(const struct source_ops *ops)
{
	return ops == &ptrace_engine;
}

static void take_snapshots(struct sources *sources, const struct target *target)
{
	for (size_t i = 0; i < target->nr_pids; i++)
		take_snapshot(sources, target->pids[i]);
}

static int open_sampler(struct sources *sources, const struct source_ops *engine,
			const struct target *target, struct error *err)
{
	const struct source_config *config = &sources->sampler_config;
	bool has_own_mappings = engine == &ptrace_engine;
	int ret;

	if (!config->sched && !config->sample_hz && (!config->stacks || has_own_mappings))
		return 0;
	ret = perf_sampler.open(&sources->sampler, config, err);
	if (!ret)
		ret = perf_sampler.attach(sources->sampler, target, err);
	if (!ret)
		return 0;
	close_source(&sources->sampler);
	if (config->sched || (config->sample_hz && !has_own_mappings))
		return ret;
	if (has_own_mappings)
		sources->config.sample_hz = config->sample_hz;
	else
		sources->mapping_watch = mapping_watch_create();
	return 0;
}

static void close_all(struct sources *sources)
{
	close_source(&sources->sampler);
	close_source(&sources->engine);
	if (sources->mapping_watch)
		mapping_watch_free(sources->mapping_watch);
	sources->mapping_watch = NULL;
	sources->snapshots.len = 0;
}

static int try_engine(struct sources *sources, const struct source_ops *ops,
		      const struct target *target, struct error *err)
{
	int ret;

	sources->config = sources->sampler_config;
	sources->config.sample_hz = 0;
	sources->config.sched = false;
	sources->config.cgroups = target->search;
	ret = open_sampler(sources, ops, target, err);
	if (!ret)
		ret = ops->open(&sources->engine, &sources->config, err);
	sources->attached_at = clock_now();
	if (!ret && looks_first(ops))
		take_snapshots(sources, target);
	if (!ret)
		ret = ops->attach(sources->engine, target, err);
	if (ret)
		close_all(sources);
	else if (!looks_first(ops))
		take_snapshots(sources, target);
	return ret;
}

static int try_all_engines(struct sources *sources, const struct target *target, struct error *err)
{
	struct error first = { 0 }, last;
	int ret = try_engine(sources, engines[0], target, &first);

	/* Another engine would not cure bad input, or a target that has gone. */
	if (!ret || ret == -ESRCH || ret == -ERANGE) {
		*err = first;
		return ret;
	}
	for (size_t i = 1; i < ARRAY_SIZE(engines); i++) {
		ret = try_engine(sources, engines[i], target, &last);
		if (!ret) {
			buffer_printf(&sources->fallback, "using the %s engine, since %s",
				      engines[i]->name, first.message);
			sources->fallback_cure = first.cure;
			return 0;
		}
	}
	if (!strcmp(first.message, last.message))
		refuse(err, "%s", first.message);
	else
		refuse(err, "%s, and %s", first.message, last.message);
	err->cure = first.cure ? first.cure : last.cure;
	return ret;
}

int sources_attach(struct sources *sources, const struct options *options,
		   const struct target *target, struct error *err)
{
	for (size_t i = 0; options->engine && i < ARRAY_SIZE(engines); i++)
		if (!strcmp(options->engine, engines[i]->name))
			return try_engine(sources, engines[i], target, err);
	return try_all_engines(sources, target, err);
}

int sources_add(struct sources *sources, pid_t pid, struct error *err)
{
	const struct source_ops *ops = sources->engine->ops;
	size_t before = sources->snapshots.len;
	struct error ignored;
	int ret;

	if (pid && sources->sampler)
		sources->sampler->ops->add(sources->sampler, pid, &ignored);
	if (pid && looks_first(ops))
		take_snapshot(sources, pid);
	ret = ops->add(sources->engine, pid, err);
	if (ret)
		sources->snapshots.len = before;
	else if (pid && !looks_first(ops))
		take_snapshot(sources, pid);
	return ret;
}

/* Merges @sources->side into @batch. */
static void merge_side(struct sources *sources, struct buffer *batch)
{
	struct buffer old = *batch;

	sources->merged.len = 0;
	splice_by_time(&sources->merged, &sources->side, batch);
	*batch = sources->merged;
	sources->merged = old;
}

u64 sources_read(struct sources *sources, u64 until, struct buffer *batch)
{
	u64 complete = sources->engine->ops->read(sources->engine, until, batch);

	if (sources->snapshots.len) {
		sources->side.len = 0;
		splice_snapshots(&sources->side, &sources->snapshots, batch,
				 looks_first(sources->engine->ops) ||
					 complete >= sources->snapshots_time);
		merge_side(sources, batch);
	}
	if (sources->config.fd_details)
		connections_complete(&sources->connections, batch);
	if (sources->mapping_watch)
		mapping_watch_insert(sources->mapping_watch, batch, 0);
	if (sources->sampler) {
		sources->side.len = 0;
		sources->sampler->ops->read(sources->sampler, complete, &sources->side);
		if (sources->side.len)
			merge_side(sources, batch);
	}
	return complete;
}

void sources_pause(struct sources *sources, bool paused)
{
	sources->engine->ops->pause(sources->engine, paused);
	if (sources->sampler)
		sources->sampler->ops->pause(sources->sampler, paused);
}

void sources_stop(struct sources *sources)
{
	sources->engine->ops->stop(sources->engine);
	if (sources->sampler)
		sources->sampler->ops->stop(sources->sampler);
}

void sources_close(struct sources *sources)
{
	close_all(sources);
	plans_release(&sources->plans);
	sources->plans = (struct plans){ 0 };
	buffer_release(&sources->fallback);
	buffer_release(&sources->snapshots);
	buffer_release(&sources->side);
	buffer_release(&sources->merged);
}
