/* Threads' births, names, execs, stops and deaths. */
#include "task.h"

static void announce(struct model *model, const struct task *task, enum thread_change change,
		     const struct record *rec, u64 time)
{
	struct thread_event event = { change, &task->thread, rec, time };

	model->sink.thread(model->sink.context, &event);
}

static void bury(struct model *model, struct task *task, const struct record_death *death)
{
	enum call_state state = death->head.flags & DEATH_DETACHED ? CALL_DETACHED :
								     CALL_UNFINISHED;

	operations_end_all(model, task, state, death->head.time);
	calls_end(model, task, state, death->head.time);
	announce(model, task, THREAD_DIED, &death->head, death->head.time);
	task_remove(model, task);
}

/* For a task whose tid another has taken, or a leader that has waited long enough. */
static void bury_now(struct model *model, struct task *task, u8 flags, u64 time)
{
	struct record_death death = {
		.head = { .words = sizeof(death) / 8,
			  .type = RECORD_DEATH,
			  .tid = task->thread.tid },
	};

	if (task->is_zombie)
		death = task->death;
	else if (!flags)
		flags = DEATH_UNKNOWN;
	death.head.flags |= flags;
	death.head.time = time;
	bury(model, task, &death);
}

struct task *life_find(struct model *model, u32 tid, u64 time)
{
	struct task *task = task_find(model, tid);

	if (unlikely(!task)) {
		task = task_add(model, tid, tid);
		announce(model, task, THREAD_FOUND, NULL, time);
	}
	return task;
}

/* Returns whether anything changed. */
static bool set_identity(struct thread *thread, const char comm[COMM_SIZE], u32 uid, u32 parent)
{
	struct thread old = *thread;

	memset(thread->comm, 0, COMM_SIZE);
	memcpy(thread->comm, comm, strnlen(comm, COMM_SIZE - 1));
	if (uid != UID_UNKNOWN)
		thread->uid = uid;
	if (parent)
		thread->parent = parent;
	return strcmp(old.comm, thread->comm) != 0 || old.uid != thread->uid ||
	       old.parent != thread->parent;
}

void life_thread(struct model *model, const struct record *rec)
{
	const struct record_thread *info = (const struct record_thread *)rec;
	struct task *task = task_find(model, rec->tid), *creator;
	enum thread_change change = THREAD_UPDATED;
	u32 pid = info->pid ? info->pid : rec->tid;
	const struct item *levels = item_find(rec, ITEM_PID_LEVELS);
	bool changed = item_next(rec, NULL);

	if (task && rec->flags & THREAD_FORKED) {
		bury_now(model, task, 0, rec->time);
		task = NULL;
	}
	if (!task) {
		task = task_add(model, rec->tid, pid);
		change = rec->flags & THREAD_FORKED ? THREAD_BORN : THREAD_FOUND;
		creator = change == THREAD_BORN ? task_find(model, info->creator) : NULL;
		if (creator)
			task->thread.abi = creator->thread.abi;
	} else if (task->thread.pid != pid) {
		task_move(model, task, rec->tid, pid);
		changed = true;
	}
	if (levels)
		task_set_pid_levels(model, task,
				    (struct span){ item_payload(levels), levels->len });
	changed |= set_identity(&task->thread, info->comm, info->uid, info->parent);
	if (changed || change != THREAD_UPDATED)
		announce(model, task, change, rec, rec->time);
}

/* An exec from another thread than the leader takes over the leader's tid. */
static void take_over(struct model *model, struct task *task, const struct record_exec *exec)
{
	struct task *leader = task_find(model, exec->head.tid);

	if (task->pid_levels.len)
		task_set_pid_levels(model, task,
				    leader ? span_of(&leader->pid_levels) : span_of_text(""));
	if (leader)
		bury_now(model, leader, DEATH_BY_EXEC, exec->head.time);
	task->is_zombie = false;
	task_move(model, task, exec->head.tid, exec->head.tid);
	if (task->thread.call)
		((struct record *)task->syscall.entry.data)->tid = exec->head.tid;
}

/* A copy of @rec that names the one thread that is left beside the leader. */
static const struct record *with_old_tid(struct model *model, const struct record *rec)
{
	struct record_exec *exec;
	const struct task *task;

	model->scratch.len = 0;
	record_copy(&model->scratch, rec);
	exec = (struct record_exec *)model->scratch.data;
	exec->old_tid = rec->tid;
	idmap_for_each(&model->tasks, task)
		if (task->thread.pid == rec->tid && task->thread.tid != rec->tid)
			exec->old_tid = task->thread.tid;
	return &exec->head;
}

void life_exec(struct model *model, const struct record *rec)
{
	const struct record_exec *exec;
	struct task *task;

	if (((const struct record_exec *)rec)->old_tid == TID_OF_SURVIVOR)
		rec = with_old_tid(model, rec);
	exec = (const struct record_exec *)rec;
	task = life_find(model, exec->old_tid ? exec->old_tid : rec->tid, rec->time);
	if (task->thread.call && call_action(&task->syscall.call) != ACT_EXEC)
		calls_end(model, task, CALL_UNAVAILABLE, rec->time);
	if (task->thread.tid != rec->tid)
		take_over(model, task, exec);
	if (task->thread.call)
		exec_take_places(task, exec);
	if (task->thread.call && task->syscall.call.entry->head.flags & ENTER_FAULTED)
		exec_memory_restore(task, exec);
	set_identity(&task->thread, exec->comm, exec->uid, 0);
	announce(model, task, THREAD_EXECED, rec, rec->time);
}

void life_death(struct model *model, const struct record *rec)
{
	const struct record_death *death = (const struct record_death *)rec;
	struct task *task = task_find(model, rec->tid), *leader;
	u32 pid;

	if (!task)
		return;
	pid = task->thread.pid;
	if (pid == rec->tid && task_siblings(model, task) &&
	    !(rec->flags & (DEATH_BY_EXEC | DEATH_DETACHED))) {
		task->is_zombie = true;
		task->death = *death;
		task->death.head.words = sizeof(*death) / 8;
		return;
	}
	bury(model, task, death);

	leader = task_find(model, pid);
	if (!leader || !leader->is_zombie)
		return;
	if (rec->flags & DEATH_OF_GROUP && !(rec->flags & DEATH_UNKNOWN)) {
		leader->death.status = death->status;
		leader->death.head.flags = DEATH_OF_GROUP;
	}
	if (!task_siblings(model, leader))
		bury_now(model, leader, 0, rec->time);
}

void life_stop(struct model *model, const struct record *rec)
{
	announce(model, life_find(model, rec->tid, rec->time), THREAD_STOPPED, rec, rec->time);
}

void life_lose_sight(struct model *model, struct task *task, enum call_state state)
{
	operations_end_all(model, task, state, model->time);
	calls_end(model, task, state, model->time);
}

void life_finish(struct model *model, struct task *task)
{
	if (task->is_zombie)
		bury_now(model, task, 0, model->time);
	else
		life_lose_sight(model, task, CALL_DETACHED);
}
