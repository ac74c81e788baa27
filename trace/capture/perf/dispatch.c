/* Hands each of the kernel's records to the part of the engine that it concerns. */
#include <linux/io_uring.h>

#include "tracer.h"

#define NO_ID 0xffffffffU /* A task that has been reaped. */

static enum point parse_hit(const struct tracer *tracer, const struct perf_event_header *header,
			    struct hit *hit)
{
	const struct sample *sample = (const struct sample *)header;
	const u32 *raw_size = (const u32 *)(sample + 1);
	const char *raw = (const char *)(raw_size + 1);
	enum point which = 0;

	while (which < NR_POINTS - 1 && tracer->points[which].id != *(const u16 *)raw)
		which++;
	*hit = (struct hit){ sample, tracer->points[which].fields, raw,
			     (const u64 *)(raw + *raw_size) };
	return which;
}

static struct task *task_of(struct tracer *tracer, const struct hit *hit)
{
	struct task *task = tracer->recent;

	if (likely(task && task->tid == hit->sample->tid && task->kernel_id))
		return task;
	task = tracer->recent = idmap_get(&tracer->tasks, hit->sample->tid);
	if (task && !task->kernel_id) {
		task_set_kernel_id(tracer, task, hit_field(hit, FIELD_KERNEL_ID));
		signals_claim_strays(tracer, task);
	}
	return task;
}

/* An interrupt can write its record ahead of an earlier one, and a record can arrive late. */
static void set_time(struct tracer *tracer, u64 time)
{
	tracer->time = MAX(tracer->time, time);
}

static void note_io_uring(struct task *task, const struct hit *hit)
{
	if (hit_field(hit, IO_URING_OPCODE) == IORING_OP_CLOSE)
		resolver_io_uring_close(task->fds);
	else
		resolver_io_uring_rename(task->fds);
}

void dispatch_call(void *context, const struct perf_event_header *header, u64 time)
{
	struct tracer *tracer = context;
	struct task *task;
	enum point which;
	struct hit hit;

	if (unlikely(header->type != PERF_RECORD_SAMPLE))
		return;
	which = parse_hit(tracer, header, &hit);
	set_time(tracer, time);
	task = task_of(tracer, &hit);
	if (unlikely(!task) && which != POINT_IO_URING && hit.sample->tid &&
	    hit.sample->tid != NO_ID)
		task = attach_stranger(tracer, hit.sample->tid, hit.sample->pid);
	if (!task || task->role == TASK_EXCLUDED)
		return;

	if (unlikely(which == POINT_IO_URING))
		note_io_uring(task, &hit);
	else if (unlikely(time < task->watched_since))
		return;
	else if (which == POINT_ENTER)
		calls_on_enter(tracer, task, &hit);
	else
		calls_on_exit(tracer, task, &hit);
}

static void dispatch_life_sample(struct tracer *tracer, const struct perf_event_header *header)
{
	struct hit hit;
	enum point which = parse_hit(tracer, header, &hit);
	struct task *task = task_of(tracer, &hit);

	if (which == POINT_SIGNAL_SENT)
		signals_on_sent(tracer, task, &hit);
	else if (which == POINT_HOTPLUG)
		hotplug_on_step(tracer, &hit);
	else if (!task)
		return;
	else if (which == POINT_NEW_TASK)
		life_on_new_task(tracer, task, &hit);
	else if (which == POINT_DEATH)
		death_report(tracer, task);
	else if (which == POINT_EXEC && task->role == TASK_TRACED)
		life_on_exec(tracer, task, &hit);
	else if (which == POINT_SIGNAL_TAKEN && task->role == TASK_TRACED)
		signals_on_taken(tracer, task, &hit);
}

void dispatch_life(void *context, const struct perf_event_header *header, u64 time)
{
	struct tracer *tracer = context;

	set_time(tracer, time);
	if (header->type == PERF_RECORD_SAMPLE)
		dispatch_life_sample(tracer, header);
	else if (header->type == PERF_RECORD_FORK)
		life_on_fork(tracer, header);
	else if (header->type == PERF_RECORD_COMM)
		life_on_comm(tracer, header);
	else if (header->type == PERF_RECORD_EXIT)
		life_on_events_end(tracer, header);
}
