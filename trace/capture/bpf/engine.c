/* The bpf engine: a program on the tracepoints copies memory and names fds at the call. */
#include <poll.h>
#include <stdlib.h>

#include "reader.h"
#include "live_threads.h"
#include "triage.h"

/* Asking for skipped runs takes a syscall for each program. */
#define SKIPS_INTERVAL_NS (250 * NS_PER_MS)

struct engine {
	struct source source;
	struct program program;
	struct ring_reader rings;
	struct live_threads threads;
	struct triage triage;
	const struct target *target;
	bool only_samples;
	bool needs_rings;
	bool is_behind;
	bool stopped;
	u64 skipped[NR_HOOKS];
	u64 events_lost;
	u64 deaths_counted; /* Of those that were skipped. */
	u64 skips_checked;
};

static struct engine *engine_of(struct source *source)
{
	return container_of(source, struct engine, source);
}

static void engine_close(struct source *source)
{
	struct engine *engine = engine_of(source);

	live_threads_release(&engine->threads);
	triage_close(&engine->triage);
	ring_reader_close(&engine->rings);
	program_unload(&engine->program);
	free(engine);
}

static int engine_open(struct source **source, const struct source_config *config,
		       struct error *err)
{
	struct engine *engine = xalloc(sizeof(*engine));
	int ret;

	engine->source.ops = &bpf_engine;
	engine->only_samples = config->only_samples;
	engine->needs_rings = config->rings;
	engine->threads.program = &engine->program;
	engine->rings.only_order = config->only_order;
	ret = program_load(&engine->program, config, err);
	if (!ret)
		ret = ring_reader_open(&engine->rings, &engine->program, err) ?:
			      triage_open(&engine->triage, &engine->program, config, err);
	if (ret) {
		engine_close(&engine->source);
		return ret;
	}
	engine->source.defers = engine->triage.deferrals;
	*source = &engine->source;
	return 0;
}

static int engine_attach(struct source *source, const struct target *target, struct error *err)
{
	struct engine *engine = engine_of(source);
	struct program *program = &engine->program;
	size_t families = target->nr_excluded_families;
	int ret = hooks_attach(program, !engine->only_samples, err);

	source->sees_rings = !engine->needs_rings || hooks_attach_requests(program);
	engine->target = target;
	triage_start(&engine->triage);
	/* What /proc says of a process that joins is placed among the records by its time. */
	engine->rings.only_order &= !target->open_ended;
	if (ret >= 0 && families)
		ret = sweep_mark(program, target->excluded, families, MARK_EXCLUDE_FAMILY, err);
	if (ret >= 0 && target->nr_excluded > families)
		ret = sweep_mark(program, target->excluded + families,
				 target->nr_excluded - families, MARK_EXCLUDE, err);
	if (ret < 0)
		return ret;
	program->controls->follow = target->follow;
	program->controls->all = target->all;
	ret = hooks_watch_cgroups(program, target, err);
	if (!ret)
		ret = sweep_mark(program, target->pids, target->all ? 0 : target->nr_pids,
				 MARK_TRACE, err);
	return MIN(ret, 0);
}

static int engine_add(struct source *source, pid_t pid, struct error *err)
{
	struct engine *engine = engine_of(source);
	int ret = hooks_watch_cgroups(&engine->program, engine->target, err);

	triage_suspend(&engine->triage);
	if (!ret)
		ret = sweep_mark(&engine->program, &pid, pid ? 1 : 0, MARK_TRACE, err);
	return pid && !ret ? -EEXIST : MIN(ret, 0);
}

static void engine_wait(struct source *source, int timeout_ms)
{
	struct engine *engine = engine_of(source);
	u64 left = MIN(time_between(clock_now(), engine->triage.period_end),
		       timeout_ms * NS_PER_MS);
	struct timespec timeout = { (time_t)(left / NS_PER_SEC), (long)(left % NS_PER_SEC) };

	if (!engine->is_behind)
		ppoll(&(struct pollfd){ engine->program.maps[MAP_EVENTS], POLLIN }, 1, &timeout,
		      NULL);
}

static struct record_loss *add_skip(struct buffer *batch, u64 time)
{
	struct record_loss *loss = record_add(batch, RECORD_LOSS, 0, time);

	loss->head.flags = LOSS_SKIPPED;
	return loss;
}

/* Whether the kernel has skipped runs of @hook since this was last asked. */
static bool was_skipped(struct engine *engine, enum hook hook)
{
	u64 before = engine->skipped[hook];

	engine->skipped[hook] = hooks_skipped_runs(&engine->program, hook);
	return engine->skipped[hook] != before;
}

/*
 * The kernel does not say whose runs it skipped. The program notices a skipped exit or exec by
 * itself, and a census makes up for deaths and names. Anything else is a loss of unknown size.
 */
static void check_skips(struct engine *engine, u64 time, struct buffer *batch)
{
	bool has_gap = false;

	for (int hook = 0; hook < HOOK_SWEEP; hook++) {
		if (hook == HOOK_EXIT || hook == HOOK_CAPABILITY || !was_skipped(engine, hook))
			continue;
		if (hook == HOOK_EXEC || hook == HOOK_RENAME)
			engine->program.controls->reintroduce = true;
		else if (hook != HOOK_DEATH)
			has_gap = true;
		live_threads_doubt(&engine->threads);
	}
	if (has_gap)
		add_skip(batch, time);
	engine->skips_checked = time;
}

/* Of @count deaths that went unseen, those that found their ring full have been counted already. */
static void count_unseen_deaths(struct engine *engine, u64 count, u64 time, struct buffer *batch)
{
	count = MIN(count,
		    hooks_skipped_runs(&engine->program, HOOK_DEATH) - engine->deaths_counted);
	engine->deaths_counted += count;
	if (count)
		add_skip(batch, time)->events = count;
}

/* The counts of a period go between its last record and the first of the next. */
static u64 read_rings(struct engine *engine, u64 until, struct buffer *batch)
{
	u64 complete;

	do {
		complete = ring_reader_read(&engine->rings, MIN(until, engine->triage.period_end),
					    batch, engine->stopped);
		triage_read_counts(&engine->triage, batch, complete, engine->stopped);
	} while (engine->stopped && complete < until);
	return complete;
}

static u64 engine_read(struct source *source, u64 until, struct buffer *batch)
{
	struct engine *engine = engine_of(source);
	size_t start = batch->len;
	u64 complete = read_rings(engine, until, batch);
	u64 unseen = live_threads_update(&engine->threads, batch, start, complete);

	engine->is_behind = complete < until;
	/* An entry must not come before the end of its thread's previous call. */
	if (!engine->is_behind || engine->stopped || !engine->triage.entries.len)
		triage_read(&engine->triage, batch);
	if (unseen)
		count_unseen_deaths(engine, unseen, complete, batch);
	if (engine->events_lost != engine->program.controls->lost_events) {
		engine->events_lost = engine->program.controls->lost_events;
		live_threads_doubt(&engine->threads);
	}
	if (engine->stopped || complete - engine->skips_checked > SKIPS_INTERVAL_NS)
		check_skips(engine, complete, batch);
	return complete;
}

static bool engine_done(struct source *source)
{
	struct engine *engine = engine_of(source);

	return !engine->is_behind && live_threads_all_ended(&engine->threads);
}

static void engine_pause(struct source *source, bool paused)
{
	engine_of(source)->program.controls->paused = paused;
	if (paused)
		triage_recall(&engine_of(source)->triage);
}

static void engine_stop(struct source *source)
{
	struct engine *engine = engine_of(source);

	engine_pause(source, true);
	hooks_detach(&engine->program);
	engine->stopped = true;
}

const struct source_ops bpf_engine = {
	.name = "bpf",
	.copies_memory = true,
	.sees_joiners = true,
	.open = engine_open,
	.attach = engine_attach,
	.add = engine_add,
	.wait = engine_wait,
	.read = engine_read,
	.done = engine_done,
	.pause = engine_pause,
	.stop = engine_stop,
	.close = engine_close,
};
