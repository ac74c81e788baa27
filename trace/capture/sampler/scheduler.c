#include "scheduler.h"
#include "record/profile.h"
#include "record/stream.h"

enum { PREVIOUS_PID, PREVIOUS_STATE };
enum { WOKEN_PID, CONTEXT_FLAGS };

/* The states of a sleep, by their bit in prev_state. A dot is one of a thread that has ended. */
static const char state_letters[] = "SDTt..PI";
#define ASLEEP_FILTER "prev_state & 207"

#define IN_INTERRUPT 0x18 /* In common_flags: a hard or a soft one. */

/* How a record that is no sample ends. */
struct trailer {
	u32 pid;
	u32 tid;
	u64 time;
	u64 id;
};

static int load_tracepoints(struct scheduler *scheduler, struct error *err)
{
	static const char *const switch_fields[] = { "prev_pid", "prev_state", NULL };
	static const char *const waking_fields[] = { "pid", "common_flags", NULL };
	struct tracefs tracefs;
	int ret = tracefs_open(&tracefs, err);

	if (ret)
		return ret;
	ret = tracepoint_load(&scheduler->switched, &tracefs, "sched/sched_switch", switch_fields,
			      err);
	if (!ret)
		ret = tracepoint_load(&scheduler->waking, &tracefs, "sched/sched_waking",
				      waking_fields, err);
	tracefs_close(&tracefs);
	return ret;
}

int scheduler_open(struct scheduler *scheduler, struct events *events, struct rings *rings,
		   enum stack_depth user, struct error *err)
{
	struct perf_event_attr sleeps = { .type = PERF_TYPE_TRACEPOINT, .sample_period = 1 };
	struct perf_event_attr wakes = sleeps;
	struct error cause = { 0 };
	int ret = load_tracepoints(scheduler, &cause);

	if (ret) {
		refuse(err, "--sched: %s", cause.message);
		err->cure = cause.cure;
		return ret;
	}
	scheduler->user_stacks = user != DEPTH_NONE;

	/* The tracepoint belongs to the thread that leaves. Switch events tell who comes. */
	sleeps.config = scheduler->switched.id;
	sleeps.context_switch = 1;
	sample_configure(&sleeps, DEPTH_WHOLE, user);
	events_add(events, &sleeps, ASLEEP_FILTER, rings);

	/* This one belongs to the waker, so it is missed unless a traced thread is on that CPU. */
	wakes.config = scheduler->waking.id;
	sample_configure(&wakes, DEPTH_NONE, DEPTH_NONE);
	events_add(events, &wakes, NULL, rings);
	return 0;
}

void scheduler_close(struct scheduler *scheduler)
{
	idmap_release(&scheduler->sleepers, NULL);
}

static struct record_sched *add_change(struct buffer *batch, enum sched_change change, u32 tid,
				       u64 time)
{
	struct record_sched *rec = record_add(batch, RECORD_SCHED, tid, time);

	rec->head.flags = change;
	return rec;
}

static void add_sleep(struct scheduler *scheduler, struct buffer *batch,
		      const struct sample_parts *parts)
{
	const struct raw_field *fields = scheduler->switched.fields;
	u8 state = field_value(fields[PREVIOUS_STATE], parts->raw);
	uintptr_t tid = parts->head->tid;
	size_t offset = batch->len;

	if (!state || !tid)
		return;
	idmap_put(&scheduler->sleepers, field_value(fields[PREVIOUS_PID], parts->raw), (void *)tid);
	add_change(batch, SCHED_SLEEPS, tid, parts->head->time)->state =
		state_letters[__builtin_ctz(state)];
	sample_add_kernel_stack(batch, offset, parts);
	if (scheduler->user_stacks)
		sample_add_stack(batch, offset, parts->user, true);
}

static void add_wakeup(struct scheduler *scheduler, struct buffer *batch,
		       const struct sample_parts *parts)
{
	const struct raw_field *fields = scheduler->waking.fields;
	u64 pid = field_value(fields[WOKEN_PID], parts->raw);
	uintptr_t tid = (uintptr_t)idmap_remove(&scheduler->sleepers, pid);
	bool in_interrupt = field_value(fields[CONTEXT_FLAGS], parts->raw) & IN_INTERRUPT;

	if (tid)
		add_change(batch, SCHED_WOKEN, tid, parts->head->time)->waker =
			in_interrupt ? 0 : parts->head->tid;
}

bool scheduler_sample(struct scheduler *scheduler, struct buffer *batch,
		      const struct sample_parts *parts)
{
	u16 id;

	memcpy(&id, parts->raw, sizeof(id));
	if (!id)
		return false;
	if (id == scheduler->switched.id)
		add_sleep(scheduler, batch, parts);
	else
		add_wakeup(scheduler, batch, parts);
	return true;
}

void scheduler_switch(struct buffer *batch, const struct perf_event_header *header, u64 time)
{
	const struct trailer *trailer =
		(const struct trailer *)((const char *)header + header->size) - 1;

	if (!trailer->tid)
		return;
	if (!(header->misc & PERF_RECORD_MISC_SWITCH_OUT))
		add_change(batch, SCHED_RUNS, trailer->tid, time);
	else if (header->misc & PERF_RECORD_MISC_SWITCH_OUT_PREEMPT)
		add_change(batch, SCHED_PREEMPTED, trailer->tid, time);
}
