/* Takes on threads that did not inherit our events: the targets, and those that slipped past. */
#include "tracer.h"

/* Sets *@since to the time from which the thread's calls are seen on every CPU. */
static int watch(struct tracer *tracer, u32 tid, u64 *since, struct error *err)
{
	int ret = tracer->target->all ? 0 : events_watch(&tracer->call_events, tid, err);

	*since = clock_now();
	return ret;
}

/* The resolver must learn of the thread only once nothing that it does can go unseen. */
static struct task *enrol(struct tracer *tracer, u32 tid, const struct proc_status *status,
			  enum task_role role)
{
	struct task *task = task_create(tracer, tid, status->pid, role);
	struct task *sibling = LIST_NEXT(task, of_process);

	task->uid = status->uid;
	task->process->parent = status->parent;
	task->bequeaths = tracer->target->all;
	memcpy(task->comm, status->comm, COMM_SIZE);
	if (role != TASK_EXCLUDED)
		task->fds = resolver_adopt(tracer->resolver, tid, sibling ? sibling->fds : NULL);
	return task;
}

/*
 * The kernel refuses events for a thread that is exiting, so each that has them dies in our sight.
 */
static int attach_thread(struct tracer *tracer, u32 tid, enum task_role role, struct error *err)
{
	struct proc_status status;
	struct task *task;
	u64 since;
	int ret;

	if (idmap_get(&tracer->tasks, tid))
		return 0;
	if (!proc_read_status(tid, &status) || status.state == 'Z')
		return -ESRCH;
	ret = watch(tracer, tid, &since, err);
	if (ret)
		return ret;
	task = enrol(tracer, tid, &status, role);
	task->watched_since = task->last_seen = since;
	if (task->fds)
		resolver_gap_of(task->fds, since);
	return 0;
}

static void note_tid(void *context, pid_t tid)
{
	buffer_add(context, &tid, sizeof(tid));
}

/* All are listed before any is watched. One that is born later shows in a PERF_RECORD_FORK. */
static int attach_threads(struct tracer *tracer, pid_t pid, enum task_role role, struct error *err)
{
	struct buffer list = { 0 };
	bool found = false;
	int ret = 0;

	proc_for_each_thread(pid, note_tid, &list);
	for (size_t i = 0; i < list.len / sizeof(pid_t) && (!ret || ret == -ESRCH); i++) {
		ret = attach_thread(tracer, ((pid_t *)list.data)[i], role, err);
		found |= !ret;
	}
	buffer_release(&list);
	if (ret && ret != -ESRCH)
		return ret;
	return found ? 0 : fail(err, ESRCH, "cannot attach to process %d", pid);
}

int attach_process(struct tracer *tracer, pid_t pid, struct error *err)
{
	return attach_threads(tracer, pid, TASK_TRACED, err);
}

static int watch_everything(struct tracer *tracer, struct error *err)
{
	const struct target *target = tracer->target;

	for (size_t i = 0; i < target->nr_excluded; i++) {
		struct process *process;

		if (attach_threads(tracer, target->excluded[i], TASK_EXCLUDED, err))
			continue;
		process = idmap_get(&tracer->processes, target->excluded[i]);
		if (process && i < target->nr_excluded_families)
			process->excludes_children = true;
	}
	return events_watch(&tracer->call_events, EVERY_TASK, err);
}

int attach_target(struct tracer *tracer, struct error *err)
{
	const struct target *target = tracer->target;
	int ret;

	for (size_t i = 0; i < tracer->call_events.nr_kinds; i++)
		tracer->call_events.kinds[i].attr.inherit = target->follow && !target->all;
	events_enable(&tracer->life_events, true);
	ret = target->all ? watch_everything(tracer, err) : 0;

	for (size_t i = 0; !ret && i < target->nr_pids; i++) {
		ret = attach_process(tracer, target->pids[i], err);
		/* One of many may end at any moment. */
		if (ret == -ESRCH && (target->open_ended || target->all || target->nr_pids > 1))
			ret = 0;
	}
	return ret;
}

void attach_prime(struct tracer *tracer)
{
	const struct process *process;

	idmap_for_each(&tracer->processes, process) {
		const struct task *task = LIST_FIRST(&process->tasks);

		if (task && task->fds && !tracer->config->only_samples)
			resolver_prime(task->fds, clock_now());
	}
}

/* While the attach lasts, no trace has been promised yet. */
static void note_latecomer(struct tracer *tracer)
{
	tracer->nr_latecomers++;
	if (!tracer->attaching)
		loss_report_unseen(tracer);
}

void attach_late(struct tracer *tracer, struct task *task)
{
	struct error ignored;
	int ret = watch(tracer, task->tid, &task->watched_since, &ignored);

	task->state = TASK_FOUND;
	task->bequeaths = false;
	task->last_seen = task->watched_since;
	resolver_gap_of(task->fds, ret && ret != -ESRCH ? ~0ULL : task->watched_since);
	note_latecomer(tracer);
}

/* For the child of a thread that ended before it could be watched. */
void attach_orphan(struct tracer *tracer, u32 tid)
{
	struct error ignored;

	if (idmap_get(&tracer->tasks, tid))
		return;
	if (!attach_thread(tracer, tid, TASK_TRACED, &ignored))
		task_describe(tracer, idmap_get(&tracer->tasks, tid), 0, 0);
	note_latecomer(tracer);
}

static enum task_role role_of_stranger(const struct tracer *tracer,
				       const struct proc_status *status)
{
	const struct process *own = idmap_get(&tracer->processes, status->pid);
	const struct process *parent = idmap_get(&tracer->processes, status->parent);
	const struct task *sibling = own ? LIST_FIRST(&own->tasks) : NULL;

	if (sibling)
		return sibling->role == TASK_EXCLUDED ? TASK_EXCLUDED : TASK_TRACED;
	return parent && parent->excludes_children ? TASK_EXCLUDED : TASK_TRACED;
}

/* A call from a thread whose birth we did not see. It has the events, or it would not be here. */
struct task *attach_stranger(struct tracer *tracer, u32 tid, u32 pid)
{
	struct proc_status status;
	struct task *task;

	if (!proc_read_status(tid, &status) || (u32)status.pid != pid)
		status = (struct proc_status){ .pid = pid, .uid = UID_UNKNOWN };
	task = enrol(tracer, tid, &status, role_of_stranger(tracer, &status));
	task->bequeaths = true;

	/*
	 * The record of its death may be lost too. And /proc is ahead of the stream, by any exec.
	 */
	if (tracer->life_gap_until) {
		tracer->must_look_for_dead = true;
		if (tracer->time <= tracer->life_gap_until)
			memset(task->comm, 0, COMM_SIZE);
	}
	task_describe(tracer, task, 0, 0);
	return task;
}
