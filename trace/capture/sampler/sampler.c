/* The source that runs beside an engine: mappings, CPU samples and scheduler events. */
#include <stdlib.h>
#include <unistd.h>

#include "feed.h"
#include "host/proc.h"
#include "record/profile.h"
#include "scheduler.h"
#include "capture/source.h"

/* A sample takes its whole STACK_BYTES in a ring, however little of them the stack fills. */
#define RING_WITH_STACKS (16 * MIB)
#define RING_WITHOUT_STACKS (2 * MIB)
#define ALL_RINGS_MAX (256 * MIB)

struct sampler {
	struct source source;
	const struct source_config *config;
	struct feed *feed;
	struct rings rings; /* Unused if only mappings are wanted. */
	struct events events;
	struct scheduler scheduler;
	bool every_task;
	bool stopped;
	u64 throttled;
	u64 latest;

	/* During a read. */
	struct buffer *batch;
	struct buffer mappings;
	size_t mappings_passed;
};

static struct sampler *sampler_of(struct source *source)
{
	return container_of(source, struct sampler, source);
}

static void pass_mappings(struct sampler *sampler, u64 until)
{
	while (sampler->mappings_passed < sampler->mappings.len) {
		const struct record *rec =
			(const struct record *)(sampler->mappings.data + sampler->mappings_passed);

		if (rec->time > until)
			return;
		record_copy(sampler->batch, rec);
		sampler->mappings_passed += record_size(rec);
	}
}

static void add_cpu_sample(struct sampler *sampler, const struct sample_parts *parts)
{
	const struct sample *head = parts->head;
	struct buffer *batch = sampler->batch;
	size_t offset = batch->len;
	struct record_sample *rec;

	if (!head->tid)
		return;
	rec = record_add(batch, RECORD_SAMPLE, head->tid, head->time);
	rec->period = NS_PER_SEC / sampler->config->sample_hz;
	if ((head->header.misc & PERF_RECORD_MISC_CPUMODE_MASK) != PERF_RECORD_MISC_USER) {
		rec->head.flags = SAMPLE_IN_KERNEL;
		sample_add_kernel_stack(batch, offset, parts);
	}
	sample_add_stack(batch, offset, parts->user, true);
}

static void take_event(void *context, const struct perf_event_header *header, u64 time)
{
	struct sampler *sampler = context;

	pass_mappings(sampler, time);
	sampler->latest = time;
	if (header->type == PERF_RECORD_SAMPLE) {
		struct sample_parts parts = sample_split((const struct sample *)header);

		if (!scheduler_sample(&sampler->scheduler, sampler->batch, &parts))
			add_cpu_sample(sampler, &parts);
	} else if (header->type == PERF_RECORD_SWITCH ||
		   header->type == PERF_RECORD_SWITCH_CPU_WIDE) {
		scheduler_switch(sampler->batch, header, time);
	} else if (header->type == PERF_RECORD_THROTTLE) {
		/* Past kernel.perf_event_max_sample_rate, at least one sample is left out. */
		sampler->throttled++;
	}
}

static void add_loss(struct sampler *sampler, enum loss_cause cause, u64 events, u64 time)
{
	struct record_loss *loss = record_add(sampler->batch, RECORD_LOSS, 0, time);

	loss->head.flags = cause;
	loss->events = events;
}

static u64 take_lost(struct sampler *sampler)
{
	u64 lost = 0;

	for (size_t kind = 0; kind < sampler->events.nr_kinds; kind++)
		lost += events_take_lost(&sampler->events, kind);
	return lost;
}

static void take_gap(void *context, u64 from, u64 until)
{
	struct sampler *sampler = context;
	u64 lost = take_lost(sampler);

	if (lost || sampler->events.uncounted)
		add_loss(sampler, LOSS_RING, lost, from);
}

static u64 sampler_read(struct source *source, u64 until, struct buffer *batch)
{
	struct sampler *sampler = sampler_of(source);
	struct rings *rings = &sampler->rings;
	u64 lost;

	sampler->batch = batch;
	sampler->mappings.len = sampler->mappings_passed = 0;
	feed_read(sampler->feed, until, &sampler->mappings);
	if (rings->count)
		rings_read(&rings, 1, until);

	lost = sampler->throttled + (sampler->stopped ? take_lost(sampler) : 0);
	if (lost)
		add_loss(sampler, LOSS_RING, lost, sampler->latest);
	sampler->throttled = 0;
	pass_mappings(sampler, until);
	return until;
}

static void list_thread(void *tids, pid_t tid)
{
	buffer_add(tids, &tid, sizeof(tid));
}

static int watch_threads(struct sampler *sampler, const struct buffer *tids, struct error *err)
{
	if (!sampler->events.nr_kinds || sampler->every_task)
		return 0;
	for (size_t i = 0; i < tids->len / sizeof(pid_t); i++) {
		int ret = events_watch(&sampler->events, ((const pid_t *)tids->data)[i], err);

		if (ret && ret != -ESRCH)
			return ret;
	}
	return 0;
}

/* Threads are listed first: one that starts later inherits the events, and must not get two. */
static int sampler_add(struct source *source, pid_t pid, struct error *err)
{
	struct sampler *sampler = sampler_of(source);
	struct buffer tids = { 0 };
	int ret;

	if (feed_follows(sampler->feed, pid))
		return 0;
	if (proc_for_each_thread(pid, list_thread, &tids) != 0 || !tids.len)
		ret = fail(err, ESRCH, "cannot sample process %d", pid);
	else
		ret = feed_follow(sampler->feed, pid, &tids, err) ?:
			      watch_threads(sampler, &tids, err);
	buffer_release(&tids);
	return ret;
}

static int sampler_attach(struct source *source, const struct target *target, struct error *err)
{
	struct sampler *sampler = sampler_of(source);
	int ret = 0;

	sampler->every_task = target->all;
	for (size_t kind = 0; kind < sampler->events.nr_kinds; kind++)
		sampler->events.kinds[kind].attr.inherit = target->follow;

	/* A process that joins a cgroup may be gone before anyone has noticed it. */
	if (target->all || target->nr_cgroups)
		ret = feed_watch_all(sampler->feed, err);
	if (!ret && target->all && sampler->events.nr_kinds)
		ret = events_watch(&sampler->events, EVERY_TASK, err);
	for (size_t i = 0; i < target->nr_pids && (!ret || ret == -ESRCH); i++)
		ret = sampler_add(source, target->pids[i], err);
	return ret == -ESRCH ? 0 : ret;
}

static void sampler_pause(struct source *source, bool paused)
{
	events_enable(&sampler_of(source)->events, !paused);
}

static void sampler_stop(struct source *source)
{
	sampler_pause(source, true);
	sampler_of(source)->stopped = true;
}

static void sampler_close(struct source *source)
{
	struct sampler *sampler = sampler_of(source);

	feed_close(sampler->feed);
	events_close(&sampler->events);
	rings_close(&sampler->rings);
	scheduler_close(&sampler->scheduler);
	buffer_release(&sampler->mappings);
	free(sampler);
}

/* Without privilege, a process may be sampled only while it is outside the kernel. */
static int add_clock(struct sampler *sampler, struct error *err)
{
	enum stack_depth depth = sampler->config->stacks ? DEPTH_WHOLE : DEPTH_INNERMOST;
	struct perf_event_attr attr = {
		.type = PERF_TYPE_SOFTWARE,
		.config = PERF_COUNT_SW_CPU_CLOCK,
		.sample_period = NS_PER_SEC / sampler->config->sample_hz,
		.disabled = 1,
		.exclude_idle = 1,
	};
	struct error refusal = { 0 };
	int fd;

	/* Only a whole kernel stack shows whether the time is the tracing's own. */
	sample_configure(&attr, DEPTH_WHOLE, depth);
	fd = event_open(&attr, 0, -1, &refusal);
	if (fd < 0) {
		attr.exclude_kernel = 1;
		sample_configure(&attr, DEPTH_NONE, depth);
		fd = event_open(&attr, 0, -1, err);
	}
	if (fd < 0)
		return fd;
	close(fd);
	events_add(&sampler->events, &attr, NULL, &sampler->rings);
	return 0;
}

static int open_rings(struct sampler *sampler, struct error *err)
{
	const struct source_config *config = sampler->config;
	size_t wanted = config->stacks ? RING_WITH_STACKS : RING_WITHOUT_STACKS;
	size_t share = ALL_RINGS_MAX / MAX(sysconf(_SC_NPROCESSORS_ONLN), 1);

	sampler->rings = (struct rings){
		.size = config->buffer_size ?: MIN(wanted, share),
		.may_shrink = true,
		.largest_record = sample_size(config->stacks ? DEPTH_WHOLE : DEPTH_INNERMOST),
		.record = take_event,
		.gap = take_gap,
		.context = sampler,
	};
	return rings_open(&sampler->rings, err);
}

static int sampler_open(struct source **source, const struct source_config *config,
			struct error *err)
{
	struct sampler *sampler = xalloc(sizeof(*sampler));
	int ret;

	sampler->source.ops = &perf_sampler;
	sampler->config = config;
	ret = feed_open(&sampler->feed, err);
	if (!ret && config->sample_hz)
		ret = add_clock(sampler, err);
	if (!ret && config->sched)
		ret = scheduler_open(&sampler->scheduler, &sampler->events, &sampler->rings,
				     config->stacks ? DEPTH_WHOLE : DEPTH_NONE, err);
	if (!ret && sampler->events.nr_kinds)
		ret = open_rings(sampler, err);
	if (ret)
		sampler_close(&sampler->source);
	else
		*source = &sampler->source;
	return ret;
}

const struct source_ops perf_sampler = {
	.name = "sampler",
	.open = sampler_open,
	.attach = sampler_attach,
	.add = sampler_add,
	.read = sampler_read,
	.pause = sampler_pause,
	.stop = sampler_stop,
	.close = sampler_close,
};
