/* The perf engine: raw_syscalls through perf_event_open, with fds named lazily from /proc. */
#include <stdlib.h>
#include <sys/stat.h>

#include "tracer.h"

#define INITIAL_PID_NAMESPACE 0xeffffffcU /* Its inode number, the same on every kernel. */

/* A name can be had only while its fd is open, so the rings are read often after any activity. */
#define BUSY_NAP_MS 1
#define IDLE_NAP_MS 10
#define BUSY_FOR (100 * NS_PER_MS)

/* How often to look for threads that were born while their creators were being attached. */
#define ATTACH_PASSES 64

static struct tracer *tracer_of(struct source *source)
{
	return container_of(source, struct tracer, source);
}

static void read_rings(struct tracer *tracer, u64 until)
{
	struct rings *const sets[] = { &tracer->call_rings, &tracer->life_rings,
				       &tracer->string_rings };

	rings_read(sets, ARRAY_SIZE(sets), until);
	tracer->time = MAX(tracer->time, until);
	if (!tracer->stopped)
		hotplug_catch_up(tracer);
	loss_catch_up(tracer);
	death_settle_overdue(tracer);
}

/* This empties the stream. */
static bool look_up(struct tracer *tracer)
{
	tracer->round++;
	return resolver_look_up(tracer->resolver);
}

/* Returns the time up to which @batch is complete. */
static u64 run_round(struct tracer *tracer, u64 until, struct buffer *batch)
{
	u64 complete;

	read_rings(tracer, until);
	complete = tracer->time;

	/* A close is in its ring before it takes effect: if it spoilt a lookup, it is there now. */
	if (look_up(tracer))
		read_rings(tracer, clock_now());
	resolver_release(tracer->resolver, batch);
	return complete;
}

static void perf_close(struct source *source)
{
	struct tracer *tracer = tracer_of(source);

	probes_close(tracer);
	tasks_release(tracer);
	resolver_free(tracer->resolver);
	buffer_release(&tracer->ready);
	free(tracer);
}

static int perf_open(struct source **source, const struct source_config *config, struct error *err)
{
	struct tracer *tracer = xalloc(sizeof(*tracer));
	struct stat namespace;
	int ret;

	tracer->source.ops = &perf_engine;
	tracer->config = config;
	tracer->resolver = resolver_create(source_extras(config));
	tracer->stream = resolver_stream(tracer->resolver);
	tracer->ids_are_the_kernels = !fstatat(proc_root(), "self/ns/pid", &namespace, 0) &&
				      namespace.st_ino == INITIAL_PID_NAMESPACE;
	ret = probes_open(tracer, err);
	if (ret)
		perf_close(&tracer->source);
	else
		*source = &tracer->source;
	return ret;
}

static int perf_attach(struct source *source, const struct target *target, struct error *err)
{
	struct tracer *tracer = tracer_of(source);
	int ret;

	tracer->target = target;
	tracer->time = clock_now();
	tracer->attaching = true;
	ret = attach_target(tracer, err);
	for (int i = 0; !ret && i < ATTACH_PASSES; i++) {
		tracer->nr_latecomers = 0;
		run_round(tracer, clock_now(), &tracer->ready);
		if (!tracer->nr_latecomers)
			break;
	}
	if (!ret && !target->all) {
		attach_prime(tracer);
		run_round(tracer, clock_now(), &tracer->ready);
	}
	tracer->attaching = false;
	tracer->last_busy = tracer->time;
	return ret;
}

static int perf_add(struct source *source, pid_t pid, struct error *err)
{
	struct tracer *tracer = tracer_of(source);

	if (!pid)
		return 0;

	/* It may have inherited the events, in a fork that has not been read yet. */
	run_round(tracer, clock_now(), &tracer->ready);
	return idmap_get(&tracer->processes, pid) ? -EEXIST : attach_process(tracer, pid, err);
}

static bool has_news(const struct tracer *tracer)
{
	return tracer->ready.len || tracer->stream->len || tracer->nr_missed ||
	       !rings_are_empty(&tracer->call_rings) || !rings_are_empty(&tracer->life_rings);
}

static void perf_wait(struct source *source, int timeout_ms)
{
	struct tracer *tracer = tracer_of(source);
	int nap = tracer->time - tracer->last_busy < BUSY_FOR ? BUSY_NAP_MS : IDLE_NAP_MS;

	while (rings_wait(&tracer->call_rings, MIN(nap, timeout_ms)) && !has_news(tracer) &&
	       timeout_ms > nap)
		timeout_ms -= nap;
}

static u64 perf_read(struct source *source, u64 until, struct buffer *batch)
{
	struct tracer *tracer = tracer_of(source);
	size_t start = batch->len;
	u64 complete = until;

	if (tracer->ready.len) {
		buffer_add(batch, tracer->ready.data, tracer->ready.len);
		buffer_release(&tracer->ready);
	}
	if (!tracer->stopped)
		complete = run_round(tracer, until, batch);
	if (batch->len != start)
		tracer->last_busy = tracer->time;
	return complete;
}

static bool perf_done(struct source *source)
{
	struct tracer *tracer = tracer_of(source);

	if (tracer->nr_traced || tracer->nr_postponing)
		return false;
	/* After a loss of births, only the kernel knows who else has the events. */
	return !tracer->life_gap_until || tracer->target->all || events_ended(&tracer->call_events);
}

/* The events stay on, since exit statuses and names depend on calls. */
static void perf_pause(struct source *source, bool paused)
{
	tracer_of(source)->paused = paused;
}

static void perf_stop(struct source *source)
{
	struct tracer *tracer = tracer_of(source);

	/* Once the events are off, no lookup can be confirmed. */
	run_round(tracer, clock_now(), &tracer->ready);
	events_enable(&tracer->call_events, false);
	events_enable(&tracer->life_events, false);
	events_enable(&tracer->string_events, false);
	tracer->stopped = true;
	read_rings(tracer, clock_now());
	resolver_gap(tracer->resolver, ~0ULL);
	look_up(tracer);
	resolver_release(tracer->resolver, &tracer->ready);
}

const struct source_ops perf_engine = {
	.name = "perf",
	.open = perf_open,
	.attach = perf_attach,
	.add = perf_add,
	.wait = perf_wait,
	.read = perf_read,
	.done = perf_done,
	.pause = perf_pause,
	.stop = perf_stop,
	.close = perf_close,
};
