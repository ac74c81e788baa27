/* Joins entries to exits, and places signals among calls where a tracee would meet them. */
#include "task.h"

enum { MAX_HELD_SIGNALS = 1024 };

/* An ignored signal takes no effect, so it keeps the time at which it was sent. */
static void release_signals(struct model *model, struct task *task, u64 time)
{
	const struct record *rec;

	batch_for_each(&task->held_signals, rec)
		model->sink.signal(model->sink.context, &task->thread,
				   (const struct record_signal *)rec,
				   rec->flags & SIGNAL_IGNORED ? rec->time : time);
	task->held_signals.len = 0;
}

static bool holds_fatal_signal(const struct task *task)
{
	const struct record *rec;

	batch_for_each(&task->held_signals, rec)
		if (rec->flags & SIGNAL_FATAL)
			return true;
	return false;
}

void calls_end(struct model *model, struct task *task, enum call_state state, u64 time)
{
	struct call *call = &task->syscall.call;

	if (likely(task->thread.call)) {
		call->state = state;
		call->end = time = MAX(time, call->start);
		task->thread.call = NULL;
		task->last_exit.len = 0;
		model->sink.call(model->sink.context, call);
	}
	if (unlikely(task->held_signals.len))
		release_signals(model, task, time);
}

static inline void take_exit(struct model *model, struct task *task, const struct record *rec)
{
	struct call *call = &task->syscall.call;

	pending_take_result(model, &task->syscall, rec);
	if (call->error != ERESTART_RESTARTBLOCK)
		task->restartable = NULL;
	else if (call_action(call) != ACT_RESTART)
		task->restartable = call->row;
	calls_end(model, task, CALL_RETURNED, rec->time);
	if (unlikely(call_action(call) == ACT_AIO) && model->follows_aio)
		aio_settle(model, task, call);
	else if (unlikely(call_action(call) == ACT_AIO_RESULTS) && model->follows_aio)
		aio_collect(model, call);
}

/*
 * Of the threads that a signal kills, only the one that takes it gets as far as its call's result.
 * The kernel wakes that thread before it reports the signal, so the two come in either order.
 */
static void take_last_exit(struct model *model, struct task *task, u64 time)
{
	struct record *exit = (struct record *)task->last_exit.data;

	if (!task->last_exit.len || !holds_fatal_signal(task))
		return;
	exit->time = time;
	take_exit(model, task, exit);
}

/*
 * The kernel reports these signals when they are sent. They wait for the end of the thread's call:
 * within it, an ignored one would seem to have interrupted it.
 */
void calls_signal(struct model *model, struct task *task, const struct record *rec)
{
	if (!(rec->flags & (task->thread.call	    ? SIGNAL_IGNORED | SIGNAL_FATAL :
			    model->has_late_entries ? SIGNAL_FATAL :
						      0))) {
		model->sink.signal(model->sink.context, &task->thread,
				   (const struct record_signal *)rec, rec->time);
		return;
	}
	record_copy(&task->held_signals, rec);
	take_last_exit(model, task, rec->time);
	if (task->held_signals.len > MAX_HELD_SIGNALS * sizeof(struct record_signal))
		release_signals(model, task, rec->time);
}

/* Whether @entry only says again that the task is in the call that it is known to be in. */
static bool restates(const struct call *call, const struct record_enter *entry)
{
	if (entry->head.flags & ENTER_REPEATED)
		return entry->head.time == call->start;
	return entry->head.flags & ENTER_INFERRED && call->entry->head.flags & ENTER_ATTACHED &&
	       entry->nr == call->entry->nr;
}

void calls_enter(struct model *model, struct task *task, const struct record *rec)
{
	struct call *call = &task->syscall.call;
	enum action action;

	if (unlikely(task->thread.call)) {
		if (restates(call, (const struct record_enter *)rec))
			return;
		calls_end(model, task, CALL_UNAVAILABLE, rec->time);
	}
	pending_begin(model, &task->syscall, &task->thread, rec);

	action = call_action(call);
	call->interrupted = action == ACT_RESTART ? task->restartable : NULL;
	if (call->entry->uid != UID_UNKNOWN)
		task->thread.uid = call->entry->uid;
	task->thread.abi = call->abi;
	task->thread.call = call;
	model->sink.enter(model->sink.context, call);
	if (unlikely(action == ACT_AIO) && model->follows_aio)
		aio_submit(model, task, call);

	/* These never return, unless seccomp or an injected fault turned them away. */
	if ((action == ACT_EXIT || action == ACT_EXIT_GROUP) && !(rec->flags & ENTER_INFERRED) &&
	    !(call_faults(call) & FAULT_RESULT))
		calls_end(model, task, CALL_UNFINISHED, rec->time);
}

void calls_exit(struct model *model, struct task *task, const struct record *rec)
{
	if (!task->thread.call)
		return;
	if (unlikely(rec->flags & EXIT_UNKNOWN)) {
		calls_end(model, task, CALL_UNAVAILABLE, rec->time);
	} else if (unlikely(rec->flags & EXIT_KILLED)) {
		task->last_exit.len = 0;
		record_copy(&task->last_exit, rec);
		((struct record *)task->last_exit.data)->flags &= ~EXIT_KILLED;
		take_last_exit(model, task, rec->time);
	} else {
		take_exit(model, task, rec);
	}
}

void model_replace_entry(struct call *call, const struct record_enter *entry)
{
	if (entry != call->entry)
		pending_keep_entry(container_of(call, struct pending, call), &entry->head);
}
