/* The bpf engine: a program on the tracepoints copies memory and names fds at the call. */
#include <poll.h>
#include <stdlib.h>

#include "reader.h"

/* Asking for skipped runs takes a syscall for each program. */
#define SKIPS_INTERVAL_NS NS_PER_SEC

struct engine {
	struct source source;
	struct program program;
	struct ring_reader rings;
	const struct target *target;
	bool is_behind;
	bool stopped;
	u64 skipped;
	u64 skips_checked;
};

static struct engine *engine_of(struct source *source)
{
	return container_of(source, struct engine, source);
}

static void engine_close(struct source *source)
{
	struct engine *engine = engine_of(source);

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
	engine->rings.only_order = config->only_order;
	ret = program_load(&engine->program, config, err);
	if (!ret)
		ret = ring_reader_open(&engine->rings, &engine->program, err);
	if (ret) {
		engine_close(&engine->source);
		return ret;
	}
	*source = &engine->source;
	return 0;
}

static int engine_attach(struct source *source, const struct target *target, struct error *err)
{
	struct engine *engine = engine_of(source);
	struct program *program = &engine->program;
	size_t families = target->nr_excluded_families;
	int ret = program_attach(program, err);

	engine->target = target;
	/* What /proc says of a process that joins is placed among the records by its time. */
	engine->rings.only_order &= !target->open_ended;
	if (ret >= 0 && families)
		ret = program_sweep(program, target->excluded, families, WISH_EXCLUDE_FAMILY, err);
	if (ret >= 0 && target->nr_excluded > families)
		ret = program_sweep(program, target->excluded + families,
				    target->nr_excluded - families, WISH_EXCLUDE, err);
	if (ret < 0)
		return ret;
	program->controls->follow = target->follow;
	program->controls->all = target->all;
	ret = program_watch_cgroups(program, target, err);
	if (!ret)
		ret = program_sweep(program, target->pids, target->all ? 0 : target->nr_pids,
				    WISH_TRACE, err);
	return MIN(ret, 0);
}

static int engine_add(struct source *source, pid_t pid, struct error *err)
{
	struct engine *engine = engine_of(source);
	int ret = program_watch_cgroups(&engine->program, engine->target, err);

	if (!ret)
		ret = program_sweep(&engine->program, &pid, pid ? 1 : 0, WISH_TRACE, err);
	return pid && !ret ? -EEXIST : MIN(ret, 0);
}

static void engine_wait(struct source *source, int timeout_ms)
{
	struct engine *engine = engine_of(source);

	if (!engine->is_behind)
		poll(&(struct pollfd){ engine->program.events_fd, POLLIN }, 1, timeout_ms);
}

/* The kernel does not say whose runs it skipped, so the loss has no size. */
static void report_skips(struct engine *engine, u64 time, struct buffer *batch)
{
	u64 skipped = hooks_skipped_runs(&engine->program.hooks);

	if (skipped != engine->skipped)
		((struct record *)record_add(batch, RECORD_LOSS, 0, time))->flags = LOSS_SKIPPED;
	engine->skipped = skipped;
	engine->skips_checked = time;
}

static u64 engine_read(struct source *source, u64 until, struct buffer *batch)
{
	struct engine *engine = engine_of(source);
	u64 complete = ring_reader_read(&engine->rings, until, batch, engine->stopped);

	engine->is_behind = complete < until;
	if (engine->stopped || complete - engine->skips_checked > SKIPS_INTERVAL_NS)
		report_skips(engine, complete, batch);
	return complete;
}

static bool engine_done(struct source *source)
{
	struct engine *engine = engine_of(source);

	return !engine->is_behind && !engine->program.controls->alive;
}

static void engine_pause(struct source *source, bool paused)
{
	engine_of(source)->program.controls->paused = paused;
}

static void engine_stop(struct source *source)
{
	struct engine *engine = engine_of(source);

	engine->program.controls->paused = true;
	hooks_detach(&engine->program.hooks);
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
