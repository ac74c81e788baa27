/* Births, new names and execs. */
#include <linux/sched.h>

#include "tracer.h"

/* PERF_RECORD_FORK and PERF_RECORD_EXIT. */
struct task_event {
	struct perf_event_header header;
	u32 pid;
	u32 creator_pid;
	u32 tid;
	u32 creator;
};

struct comm_event {
	struct perf_event_header header;
	u32 pid;
	u32 tid;
	char comm[];
};

/* A fork that ends this long after its thread was watched is taken to have begun after, too. */
#define LONGEST_FORK NS_PER_SEC

/* This has the child's ids as we see them, and task_newtask, which follows, has its flags. */
void life_on_fork(struct tracer *tracer, const struct perf_event_header *header)
{
	const struct task_event *event = (const struct task_event *)header;
	struct task *creator = idmap_get(&tracer->tasks, event->creator);

	if (creator) {
		creator->child_tid = event->tid;
		creator->child_pid = event->pid;
	} else if (tracer->target->follow && !tracer->target->all &&
		   idmap_get(&tracer->processes, event->creator_pid)) {
		attach_orphan(tracer, event->tid);
	}
}

static enum task_role role_of_child(const struct task *creator, u64 flags)
{
	if (creator->role == TASK_EXCLUDED &&
	    (flags & CLONE_THREAD || creator->process->excludes_children))
		return TASK_EXCLUDED;
	return flags & CLONE_UNTRACED && flags & CLONE_THREAD ? TASK_WORKER : TASK_TRACED;
}

/* Clears the way for a new task. Returns false if that very task has been attached already. */
static bool vacate(struct tracer *tracer, u32 tid)
{
	struct task *task = idmap_get(&tracer->tasks, tid);
	struct process *process;

	if (task && task->watched_since > tracer->time)
		return false;
	if (task)
		death_report(tracer, task);
	process = idmap_get(&tracer->processes, tid);
	if (process && process->postponed.len)
		death_settle(tracer, process, false);
	return true;
}

void life_on_new_task(struct tracer *tracer, struct task *creator, const struct hit *hit)
{
	u64 flags = hit_field(hit, NEW_TASK_FLAGS);
	enum task_role role = role_of_child(creator, flags);
	u32 tid = creator->child_tid;
	struct task *child;

	creator->child_tid = 0;
	if (role == TASK_TRACED && !tracer->target->follow && !tracer->target->all) {
		if (!idmap_get(&tracer->tasks, tid))
			resolver_fork_untraced(creator->fds, flags);
		return;
	}
	if (!tid || !vacate(tracer, tid))
		return;

	child = task_create(tracer, tid, creator->child_pid, role);
	task_set_kernel_id(tracer, child, hit_field(hit, NEW_TASK_ID));
	child->uid = creator->uid;
	child->state = TASK_BETWEEN_CALLS;
	child->bequeaths = true;
	memcpy(child->comm, creator->comm, COMM_SIZE);
	if (!(flags & CLONE_THREAD))
		child->process->parent = flags & CLONE_PARENT ? creator->process->parent :
								creator->process->pid;
	if (role == TASK_EXCLUDED) {
		child->process->excludes_children = creator->process->excludes_children;
		return;
	}
	child->fds = creator->fds ? resolver_fork(creator->fds, tid, flags) :
				    resolver_adopt(tracer->resolver, tid, NULL);
	task_describe(tracer, child, THREAD_FORKED | (flags & CLONE_FILES ? THREAD_SHARES_FDS : 0),
		      creator->shown_tid);
	if (role == TASK_TRACED && !creator->bequeaths &&
	    tracer->time < creator->watched_since + LONGEST_FORK)
		attach_late(tracer, child);
}

/* An exec ends all other threads, and the one that is left takes the leader's tid. */
static struct task *exec_survivor(struct tracer *tracer, u32 pid)
{
	struct process *process = idmap_get(&tracer->processes, pid);
	struct task *task = idmap_get(&tracer->tasks, pid);

	if (task || !process)
		return task;
	task = process->in_exec ? process->in_exec : LIST_FIRST(&process->tasks);
	if (task)
		task_renumber(tracer, task, pid);
	return task;
}

void life_on_comm(struct tracer *tracer, const struct perf_event_header *header)
{
	const struct comm_event *event = (const struct comm_event *)header;
	bool is_exec = header->misc & PERF_RECORD_MISC_COMM_EXEC;
	struct task *task = is_exec ? exec_survivor(tracer, event->pid) :
				      idmap_get(&tracer->tasks, event->tid);

	if (!task)
		return;
	memset(task->comm, 0, COMM_SIZE);
	memcpy(task->comm, event->comm, strnlen(event->comm, COMM_SIZE - 1));
	if (!is_exec) {
		task_describe(tracer, task, 0, 0);
		return;
	}
	task->process->lost_events = false;
	if (task->fds)
		resolver_exec(task->fds, task->tid);
}

/*
 * This comes at a death, and when an exec gains privileges or its file is unreadable. Only the
 * latter falls between the exec's new name and its tracepoint.
 */
void life_on_events_end(struct tracer *tracer, const struct perf_event_header *header)
{
	const struct task_event *event = (const struct task_event *)header;
	struct process *process = idmap_get(&tracer->processes, event->pid);

	if (process && event->tid == event->pid)
		process->lost_events = !tracer->target->all;
}

void life_on_exec(struct tracer *tracer, struct task *task, const struct hit *hit)
{
	/* A string's field holds its offset, and above that its size with the NUL. */
	u32 path = hit_field(hit, EXEC_PATH);
	size_t offset = tracer->stream->len;
	struct process *process = task->process;
	struct record_exec *exec = record_add(tracer->stream, RECORD_EXEC, task->tid, tracer->time);

	exec->old_tid = task->shown_tid;
	exec->uid = task->uid;
	memcpy(exec->comm, task->comm, COMM_SIZE);
	item_add(tracer->stream, offset, ITEM_PROGRAM, 0, hit->raw + (path & 0xffff),
		 strnlen(hit->raw + (path & 0xffff), path >> 16));
	task->shown_tid = task->tid;
	process->fate = FATE_OPEN;

	if (!process->lost_events)
		return;
	process->lost_events = false;
	if (task->state == TASK_IN_CALL)
		calls_finish(tracer, task, 0);
	else if (task->state == TASK_IN_BROKEN_CALL)
		calls_abandon(tracer, task);
	attach_late(tracer, task);
}
