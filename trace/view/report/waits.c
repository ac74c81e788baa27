/* --report waits: follows each thread through its calls and its time off the CPU. */
#include <stdlib.h>

#include "model/model.h"
#include "wait_sums.h"

/* A call of no known cause, which without --sched may just be working, counts from this on. */
#define OTHER_MIN_NS NS_PER_MS

enum activity { RUNNING, ASLEEP, QUEUED };

/* What the scheduler did with a thread. */
struct schedule {
	enum activity activity;
	u64 since; /* Up to here, the activity has been accounted for. */
	u64 began;
	bool in_call;

	struct wait outside; /* A sleep that is in no call. */
	bool outside_counts;

	/* In the current call, and not charged yet. */
	u64 asleep, queued;
	u64 longest_sleep;
	struct buffer longest_stack, latest_stack;
};

/* A sleep after a busy lock is held back until the thread shows whether it tries again. */
struct retry {
	struct buffer path;
	bool busy;
	bool looping; /* It has already slept and tried this lock again. */
	bool holding;
	struct wait sleep;
};

struct tracked {
	struct waiter *waiter;
	u64 charged_until; /* The part of the current call before this has been charged. */
	struct schedule schedule;
	struct retry retry;

	/* In a main thread: the latest of the process's children to end. */
	struct actor ended_child;
	u64 child_end;
};

struct waits {
	struct collector collector;
	struct idmap threads; /* By serial number. */
	struct wait_sums sums;
	struct wait wait;
	struct buffer path;
	u64 unseen_wakeups;
};

static struct tracked *track(struct waits *waits, const struct thread *thread, u64 time)
{
	struct tracked *tracked = idmap_get(&waits->threads, thread->serial);
	struct waiter *waiter;

	if (!tracked) {
		tracked = xalloc(sizeof(*tracked));
		tracked->waiter = wait_sums_waiter(&waits->sums, thread, time);
		tracked->waiter->end = 0;
		idmap_put(&waits->threads, thread->serial, tracked);
	}
	waiter = tracked->waiter;
	if (waiter->tid != thread->tid || waiter->process.pid != thread->pid ||
	    memcmp(waiter->comm, thread->comm, COMM_SIZE) != 0) {
		waiter->process = actor_of(&waits->collector, thread);
		waiter->tid = thread->tid;
		memcpy(waiter->comm, thread->comm, COMM_SIZE);
	}
	return tracked;
}

static bool has_sched(const struct waits *waits)
{
	return waits->collector.context->info->captured & CAPTURED_SCHED;
}

/* Accounts for the thread's activity up to @time. With @goes_on, it has not ended there. */
static void account_activity(struct waits *waits, struct tracked *tracked, u64 time, bool goes_on)
{
	struct schedule *schedule = &tracked->schedule;
	struct wait queued = { .reason.cause = CAUSE_CPU };
	struct wait *wait = schedule->activity == QUEUED ? &queued : &schedule->outside;
	u64 elapsed = time_between(schedule->since, time),
	    length = time_between(schedule->began, time);

	if (schedule->activity == RUNNING)
		return;
	if (schedule->in_call && schedule->activity == QUEUED) {
		schedule->queued += elapsed;
	} else if (schedule->in_call) {
		schedule->asleep += elapsed;
		if (length > schedule->longest_sleep) {
			schedule->longest_sleep = length;
			buffer_assign(&schedule->longest_stack, span_of(&schedule->latest_stack));
		}
	}
	if (schedule->activity == QUEUED || (!schedule->in_call && schedule->outside_counts)) {
		wait->time = elapsed;
		wait->asleep = schedule->activity == ASLEEP ? elapsed : 0;
		wait->length = length;
		wait->continued = schedule->since != schedule->began;
		wait->blocked_until = goes_on ? time : 0;
		wait_sums_add(&waits->sums, tracked->waiter, wait);
	}
	schedule->since = MAX(schedule->since, time);
}

static void waits_profile(void *state, const struct thread *thread, const struct record *rec)
{
	static const enum activity activities[] = {
		[SCHED_SLEEPS] = ASLEEP,
		[SCHED_PREEMPTED] = QUEUED,
		[SCHED_WOKEN] = QUEUED,
		[SCHED_RUNS] = RUNNING,
	};
	struct waits *waits = state;
	struct schedule *schedule;
	struct tracked *tracked;

	if (!thread || rec->type != RECORD_SCHED || rec->flags >= ARRAY_SIZE(activities))
		return;
	tracked = track(waits, thread, rec->time);
	schedule = &tracked->schedule;
	/* A wake-up may overtake the sleep, and then the thread never leaves its CPU. */
	if (rec->flags == SCHED_WOKEN && schedule->activity != ASLEEP)
		return;
	waits->unseen_wakeups += rec->flags == SCHED_RUNS && schedule->activity == ASLEEP;
	account_activity(waits, tracked, rec->time, false);
	schedule->activity = activities[rec->flags];
	schedule->since = schedule->began = rec->time;
	schedule->in_call = thread->call;
	if (rec->flags != SCHED_SLEEPS)
		return;
	schedule->latest_stack.len = 0;
	stack_copy(&schedule->latest_stack, rec, ITEM_KERNEL_FRAMES);
	if (schedule->in_call)
		return;
	schedule->outside_counts = wait_of_sleep((const struct record_sched *)rec,
						 &schedule->outside.reason.cause);
	buffer_assign(&schedule->outside.kernel_stack, span_of(&schedule->latest_stack));
	schedule->outside.user_stack.len = 0;
	stack_copy(&schedule->outside.user_stack, rec, ITEM_FRAMES);
}

static void blame_lock(struct wait *wait, const struct retry *retry)
{
	wait->reason.cause = CAUSE_LOCK;
	buffer_assign(&wait->reason.object, span_of(&retry->path));
	wait->reason.detail = "sleeping between tries";
}

static void release_held_sleep(struct waits *waits, struct tracked *tracked, bool for_lock)
{
	struct retry *retry = &tracked->retry;

	if (!retry->holding)
		return;
	if (for_lock)
		blame_lock(&retry->sleep, retry);
	wait_sums_add(&waits->sums, tracked->waiter, &retry->sleep);
	retry->holding = false;
	retry->looping = for_lock;
}

static void note_lock_try(struct waits *waits, struct tracked *tracked, const struct call *call)
{
	enum lock_try try = lock_try_of(call, &waits->path);
	struct retry *retry = &tracked->retry;
	bool same;

	if (try == LOCK_NOT_TRIED)
		return;
	same = span_equal(span_of(&waits->path), span_of(&retry->path));
	if (same || try == LOCK_BUSY)
		release_held_sleep(waits, tracked, same);
	if (try == LOCK_BUSY) {
		retry->busy = true;
		retry->looping &= same;
		buffer_assign(&retry->path, span_of(&waits->path));
	}
}

/* Returns whether the sleep in @wait is held back. One that has not ended cannot be. */
static bool hold_sleep(struct waits *waits, struct tracked *tracked, struct wait *wait)
{
	struct retry *retry = &tracked->retry;
	struct wait spare;

	release_held_sleep(waits, tracked, false);
	if (!retry->busy)
		return retry->looping = false;
	if (wait->unfinished) {
		if (retry->looping)
			blame_lock(wait, retry);
		return false;
	}
	spare = retry->sleep;
	retry->sleep = *wait;
	*wait = spare;
	retry->busy = false;
	return retry->holding = true;
}

static void forget_call(struct tracked *tracked)
{
	struct schedule *schedule = &tracked->schedule;

	schedule->asleep = schedule->queued = schedule->longest_sleep = 0;
	schedule->longest_stack.len = 0;
}

static struct tracked *main_thread_of(const struct waits *waits, u32 pid)
{
	const struct thread *thread = model_thread(waits->collector.context->model, pid);

	return thread ? idmap_get(&waits->threads, thread->serial) : NULL;
}

/* Shells wait for SIGCHLD rather than in wait4(), which shows only when a child ends. */
static void name_child(const struct waits *waits, const struct call *call, enum awaited awaited,
		       struct reason *reason)
{
	bool in_wait = awaited == AWAITS_CHILD;
	const struct tracked *parent;

	if (!in_wait && awaited != AWAITS_SIGNAL)
		return;
	parent = main_thread_of(waits, call->thread->pid);
	if (!parent || !parent->child_end || call->state != CALL_RETURNED ||
	    (in_wait && call->result > 0 ? call->result != parent->ended_child.pid :
					   parent->child_end < call->start))
		return;
	reason->cause = CAUSE_CHILD;
	reason->for_work = reason->serves = false;
	reason->detail = NULL;
	buffer_assign(&reason->object, span_of_text(parent->ended_child.comm));
}

/* Charges what has not been charged of @call, up to @until. */
static void charge_call(struct waits *waits, struct tracked *tracked, const struct call *call,
			u64 until, bool goes_on)
{
	struct schedule *schedule = &tracked->schedule;
	struct wait *wait = &waits->wait;
	u64 elapsed = time_between(MAX(call->start, tracked->charged_until), until), id;
	struct wait_fact fact;

	if (!wait_of_call(waits->collector.context->facts, call, &fact))
		return;
	reason_describe(&wait->reason, &fact, call);
	name_child(waits, call, fact.awaited, &wait->reason);
	wait->time = elapsed - MIN(elapsed, schedule->queued);
	wait->asleep = MIN(schedule->asleep, wait->time);
	wait->continued = tracked->charged_until > call->start;
	wait->length = wait->continued ? time_between(call->start, until) : wait->time;
	wait->unfinished = goes_on || call->state == CALL_UNFINISHED ||
			   call->state == CALL_DETACHED ||
			   (call->exit && call->exit->head.flags & EXIT_KILLED);
	wait->blocked_until = goes_on || call->state == CALL_DETACHED ? until : 0;
	if (wait->reason.cause == CAUSE_OTHER &&
	    (has_sched(waits) ? !wait->asleep : wait->length < OTHER_MIN_NS))
		return;
	tracked->charged_until = MAX(tracked->charged_until, until);
	schedule->asleep = schedule->queued = 0;
	buffer_assign(&wait->kernel_stack, span_of(&schedule->longest_stack));
	wait->user_stack.len = 0;
	stack_copy(&wait->user_stack, &call->entry->head, ITEM_FRAMES);
	if (wait->reason.cause == CAUSE_SLEEP && hold_sleep(waits, tracked, wait))
		return;
	id = wait_sums_add(&waits->sums, tracked->waiter, wait);
	if (!goes_on)
		collector_credit(&waits->collector, id, call);
}

static void waits_call(void *state, const struct call *call)
{
	struct waits *waits = state;
	struct tracked *tracked = track(waits, call->thread, call->start);

	/* No thread waits in an operation. */
	if (call_is_operation(call))
		return;
	note_lock_try(waits, tracked, call);
	account_activity(waits, tracked, call->end, call->state == CALL_DETACHED);
	tracked->schedule.activity = RUNNING;
	charge_call(waits, tracked, call, call->end, false);
	forget_call(tracked);
}

static void waits_unshown(void *state, const struct call *call)
{
	struct waits *waits = state;
	struct tracked *tracked = track(waits, call->thread, call->start);

	if (call_is_operation(call))
		return;
	note_lock_try(waits, tracked, call);
	tracked->schedule.activity = RUNNING;
	forget_call(tracked);
}

static void release_wait(struct wait *wait)
{
	buffer_release(&wait->reason.object);
	buffer_release(&wait->kernel_stack);
	buffer_release(&wait->user_stack);
}

static void free_tracked(void *value)
{
	struct tracked *tracked = value;

	release_wait(&tracked->schedule.outside);
	buffer_release(&tracked->schedule.longest_stack);
	buffer_release(&tracked->schedule.latest_stack);
	release_wait(&tracked->retry.sleep);
	buffer_release(&tracked->retry.path);
	free(tracked);
}

static void waits_thread(void *state, const struct thread_event *event)
{
	struct waits *waits = state;
	struct tracked *tracked = track(waits, event->thread, event->time);
	struct tracked *parent = main_thread_of(waits, event->thread->parent);

	if (event->change != THREAD_DIED)
		return;
	if (parent) {
		parent->ended_child = tracked->waiter->process;
		parent->child_end = event->time;
	}
	release_held_sleep(waits, tracked, false);
	tracked->waiter->end = MAX(event->time, 1);
	free_tracked(idmap_remove(&waits->threads, event->thread->serial));
}

static void waits_describe(void *state, struct sheet *sheet)
{
	struct waits *waits = state;
	const struct thread *thread;
	size_t cursor = 0;

	while ((thread = model_next_thread(waits->collector.context->model, &cursor))) {
		struct tracked *tracked = track(waits, thread, sheet->end);
		const struct call *call = thread->call;

		release_held_sleep(waits, tracked, tracked->retry.looping);
		account_activity(waits, tracked, sheet->end, true);
		if (call && call->announced && call->start < sheet->end)
			charge_call(waits, tracked, call, sheet->end, true);
	}
	wait_sums_describe(&waits->sums, &waits->collector, sheet, has_sched(waits));
	if (waits->unseen_wakeups)
		sheet_note(
			sheet,
			"Wake-ups that were not seen, so that the wait for a CPU counts as sleep: %llu.",
			waits->unseen_wakeups);
}

static size_t waits_size(const void *state)
{
	const struct waits *waits = state;

	return waits->sums.bytes;
}

static void waits_restart(void *state)
{
	struct waits *waits = state;

	wait_sums_restart(&waits->sums);
	waits->unseen_wakeups = 0;
}

static void waits_release(void *state)
{
	struct waits *waits = state;

	idmap_release(&waits->threads, free_tracked);
	wait_sums_release(&waits->sums);
	release_wait(&waits->wait);
	buffer_release(&waits->path);
}

const struct collector_ops waits_collector = {
	.name = "waits",
	.without_memory = "path arguments and the fds of a poll are unknown",
	.state_size = sizeof(struct waits),
	.call = waits_call,
	.unshown = waits_unshown,
	.thread = waits_thread,
	.profile = waits_profile,
	.describe = waits_describe,
	.restart = waits_restart,
	.size = waits_size,
	.release = waits_release,
};

static int waits_open(void *state, const struct view_context *context, struct error *err)
{
	return report_open(state, &waits_collector, context, err);
}

const struct view_ops waits_view = {
	.name = "waits",
	.summary = "where the time went, by cause, thread and object",
	.facts = FACT_WAIT,
	.memory = MEMORY_WITHOUT_DATA,
	.open = waits_open,
	REPORT_HOOKS,
};
