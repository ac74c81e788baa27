/* Counts what the rings dropped, and gives up whatever was known that may no longer hold. */
#include "tracer.h"

static struct record_loss *add_loss(struct tracer *tracer, enum loss_cause cause)
{
	struct record_loss *loss = record_add(tracer->stream, RECORD_LOSS, 0, tracer->time);

	loss->head.flags = cause;
	return loss;
}

void loss_report_unseen(struct tracer *tracer)
{
	if (!tracer->has_told_unseen)
		add_loss(tracer, LOSS_UNSEEN);
	tracer->has_told_unseen = true;
}

static void report_ring_loss(struct tracer *tracer, u64 calls, u64 events)
{
	struct record_loss *loss;

	if (!calls && !events && !tracer->lost_results)
		return;
	loss = add_loss(tracer, LOSS_RING);
	loss->calls = calls;
	loss->results = tracer->lost_results;
	loss->events = events;
	tracer->lost_results = 0;
}

static u64 take_lost_calls(struct tracer *tracer, enum call_kind kind)
{
	size_t index = tracer->call_kinds[kind];

	return index == NO_KIND ? 0 : events_take_lost(&tracer->call_events, index);
}

static u64 take_lost_life(struct tracer *tracer, const struct rings *rings)
{
	u64 lost = 0;

	for (size_t i = 0; i < tracer->life_events.nr_kinds; i++)
		if (tracer->life_events.kinds[i].rings == rings)
			lost += events_take_lost(&tracer->life_events, i);
	return lost;
}

void loss_break_calls(struct tracer *tracer, u64 until)
{
	struct task *task;

	tracer->gap_until = MAX(tracer->gap_until, MAX(until, tracer->time));
	resolver_gap(tracer->resolver, tracer->gap_until);
	idmap_for_each(&tracer->tasks, task)
		calls_break(tracer, task);
}

/* Each lost entry is a lost call. A lost exit is of such a call, or of one that is broken here. */
void loss_on_call_gap(void *context, u64 from, u64 until)
{
	struct tracer *tracer = context;
	u64 calls = take_lost_calls(tracer, KIND_STACKED) + take_lost_calls(tracer, KIND_WANTED);
	u64 others = take_lost_calls(tracer, KIND_UNWANTED) +
		     take_lost_life(tracer, &tracer->call_rings);
	u64 exits = take_lost_calls(tracer, KIND_EXIT);

	/* The counts are ahead of the stream, so an earlier gap may have taken this one's. */
	if (calls || others || exits)
		tracer->counted_until = clock_now();
	else if (tracer->call_events.uncounted)
		add_loss(tracer, LOSS_RING);
	else if (from > tracer->counted_until)
		return;

	loss_break_calls(tracer, until);
	report_ring_loss(tracer, tracer->paused ? 0 : calls, tracer->paused ? 0 : others);
}

/* A thread may have been born, renamed or ended unseen, and its tid may be another's by now. */
void loss_on_life_gap(void *context, u64 from, u64 until)
{
	struct tracer *tracer = context;
	struct task *task;

	if (tracer->life_events.uncounted)
		add_loss(tracer, LOSS_RING);
	report_ring_loss(tracer, 0, take_lost_life(tracer, &tracer->life_rings));
	tracer->life_gap_until = MAX(tracer->life_gap_until, MAX(until, tracer->time));
	tracer->must_look_for_dead = true;
	resolver_gap(tracer->resolver, tracer->life_gap_until);
	idmap_for_each(&tracer->tasks, task) {
		task->child_tid = 0;
		if (task->comm[0]) {
			memset(task->comm, 0, COMM_SIZE);
			task_describe(tracer, task, 0, 0);
		}
	}
}

/* What a dead thread did last may still be in the rings, so it is only marked. */
static void look_for_dead(struct tracer *tracer)
{
	struct proc_status status;
	struct task *task;

	idmap_for_each(&tracer->tasks, task) {
		if (task->missed_at)
			continue;
		if (!proc_read_status(task->tid, &status) || status.state == 'Z') {
			task->missed_at = clock_now();
			tracer->nr_missed++;
		} else if (!task->comm[0]) {
			memcpy(task->comm, status.comm, COMM_SIZE);
			task_describe(tracer, task, 0, 0);
		}
	}
}

static void bury_missed(struct tracer *tracer)
{
	struct buffer due = { 0 };
	struct task *task;

	idmap_for_each(&tracer->tasks, task)
		if (task->missed_at && task->missed_at <= tracer->time)
			buffer_add(&due, &task, sizeof(struct task *));
	for (size_t i = 0; i < due.len / sizeof(struct task *); i++)
		death_report(tracer, ((struct task **)due.data)[i]);
	buffer_release(&due);
}

void loss_catch_up(struct tracer *tracer)
{
	tracer->has_told_unseen = false;
	report_ring_loss(tracer, 0, 0);
	if (tracer->unseen_calls) {
		add_loss(tracer, LOSS_UNSEEN)->calls = tracer->unseen_calls;
		tracer->unseen_calls = 0;
	}
	if (tracer->must_look_for_dead && tracer->time > tracer->life_gap_until) {
		tracer->must_look_for_dead = false;
		look_for_dead(tracer);
	}
	if (tracer->nr_missed)
		bury_missed(tracer);
}
