#include "capture/sources.h"
#include "enrich/enrich.h"
#include "enrich/splice.h"
#include "host/code_file.h"

void sources_plan(struct sources *sources, const struct plan_request *request,
		  const struct source_config *config)
{
	struct plan_request *own = &sources->request;

	*own = *request;
	syscall_set_add_matching(&own->calls, 0,
				 ACTION_BIT(ACT_EXEC) | (config->stacks ? ACTION_BIT(ACT_MAP) : 0));
	own->hidden = own->calls;
	syscall_set_subtract(&own->hidden, &request->calls);
	syscall_set_unite(&own->hidden, &request->hidden);
	plans_build(&sources->plans, own);
	sources->sampler_config = *config;
	sources->sampler_config.plans = &sources->plans;
	code_files_want_lines(config->source_lines);
}

static void close_source(struct source **source)
{
	if (*source)
		(*source)->ops->close(*source);
	*source = NULL;
}

static void take_snapshots(struct sources *sources, const struct target *target)
{
	for (size_t i = 0; i < target->nr_pids; i++)
		enrich_take_snapshot(sources->enricher, target->pids[i]);
}

static int open_sampler(struct sources *sources, const struct source_ops *engine,
			const struct target *target, struct error *err)
{
	const struct source_config *config = &sources->sampler_config;
	bool has_own_mappings = engine->stops_tasks;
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
	return 0;
}

static void close_all(struct sources *sources)
{
	close_source(&sources->sampler);
	close_source(&sources->engine);
	enrich_free(sources->enricher);
	sources->enricher = NULL;
}

/*
 * Seizing a thread interrupts its call, so for an engine that stops tasks the snapshot comes first.
 * The other engines must be watching already, or a call could end unseen just after the snapshot.
 */
static int try_engine(struct sources *sources, const struct source_ops *ops,
		      const struct target *target, struct error *err)
{
	int ret;

	sources->config = sources->sampler_config;
	sources->config.sample_hz = 0;
	sources->config.sched = false;
	sources->config.cgroups = target->search;
	sources->config.only_samples &= !target->search;
	ret = open_sampler(sources, ops, target, err);
	if (!ret)
		ret = ops->open(&sources->engine, &sources->config, err);
	sources->enricher = enrich_create(&sources->config, ops, sources->sampler);
	sources->config.start = clock_now();
	if (!ret && ops->stops_tasks)
		take_snapshots(sources, target);
	if (!ret)
		ret = ops->attach(sources->engine, target, err);
	if (ret)
		close_all(sources);
	else if (!ops->stops_tasks)
		take_snapshots(sources, target);
	return ret;
}

static int try_all_engines(struct sources *sources, const struct target *target, struct error *err)
{
	struct error first = { 0 }, last = { 0 };
	int ret = try_engine(sources, engines[0], target, &first);

	/* Another engine would not cure bad input, or a target that has gone. */
	if (!ret || ret == -ESRCH || ret == -ERANGE) {
		*err = first;
		return ret;
	}
	for (size_t i = 1; i < NR_ENGINES; i++) {
		if (sources->sampler_config.needs_memory && !engines[i]->copies_memory)
			continue;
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

int sources_attach(struct sources *sources, const char *engine, const struct target *target,
		   struct error *err)
{
	for (size_t i = 0; engine && i < NR_ENGINES; i++)
		if (!strcmp(engine, engines[i]->name))
			return try_engine(sources, engines[i], target, err);
	return try_all_engines(sources, target, err);
}

int sources_add(struct sources *sources, pid_t pid, struct error *err)
{
	const struct source_ops *ops = sources->engine->ops;
	struct error ignored;
	int ret;

	if (pid && sources->sampler)
		sources->sampler->ops->add(sources->sampler, pid, &ignored);
	if (pid && ops->stops_tasks)
		enrich_take_snapshot(sources->enricher, pid);
	ret = ops->add(sources->engine, pid, err);
	if (pid && ops->stops_tasks && ret)
		enrich_drop_snapshot(sources->enricher);
	else if (pid && !ops->stops_tasks && !ret)
		enrich_take_snapshot(sources->enricher, pid);
	return ret;
}

u64 sources_read(struct sources *sources, u64 until, struct buffer *batch)
{
	u64 complete = sources->engine->ops->read(sources->engine, until, batch);

	enrich_batch(sources->enricher, batch, complete);
	if (sources->sampler) {
		sources->sampler->ops->read(sources->sampler, complete, &sources->samples);
		splice_by_time(batch, &sources->samples, &sources->spare);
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
	buffer_release(&sources->fallback);
	buffer_release(&sources->samples);
	buffer_release(&sources->spare);
}
