/* The table of live threads, and how many each process has. */
#include <stdlib.h>

#include "task.h"

static size_t count_of(const struct model *model, u32 pid)
{
	return (size_t)idmap_get(&model->thread_counts, pid);
}

static void link_task(struct model *model, struct task *task)
{
	u32 pid = task->thread.pid;

	idmap_put(&model->tasks, task->thread.tid, task);
	idmap_put(&model->thread_counts, pid, (void *)(count_of(model, pid) + 1));
}

static void unlink_task(struct model *model, struct task *task)
{
	u32 pid = task->thread.pid;
	size_t left = count_of(model, pid) - 1;

	idmap_remove(&model->tasks, task->thread.tid);
	if (left)
		idmap_put(&model->thread_counts, pid, (void *)left);
	else
		idmap_remove(&model->thread_counts, pid);
	model->recent = NULL;
}

struct task *task_add(struct model *model, u32 tid, u32 pid)
{
	struct task *task = xalloc(sizeof(*task));

	task->thread = (struct thread){
		.tid = tid,
		.pid = pid,
		.uid = UID_UNKNOWN,
		.serial = ++model->serial,
		.abi = abi_native(),
	};
	link_task(model, task);
	return task;
}

void task_free(void *opaque)
{
	struct task *task = opaque;

	buffer_release(&task->syscall.entry);
	operations_release(task);
	buffer_release(&task->held_signals);
	buffer_release(&task->last_exit);
	buffer_release(&task->pid_levels);
	free(task);
}

void task_set_pid_levels(struct model *model, struct task *task, struct span levels)
{
	struct pid_level level;

	for (size_t at = 0; at < task->pid_levels.len; at += sizeof(level)) {
		memcpy(&level, task->pid_levels.data + at, sizeof(level));
		if (idmap_get(&model->inner_tasks, inner_key(level.namespace, level.tid)) == task)
			idmap_remove(&model->inner_tasks, inner_key(level.namespace, level.tid));
	}
	levels.len -= levels.len % sizeof(level);
	buffer_assign(&task->pid_levels, levels);
	for (size_t at = 0; at < levels.len; at += sizeof(level)) {
		memcpy(&level, levels.bytes + at, sizeof(level));
		idmap_put(&model->inner_tasks, inner_key(level.namespace, level.tid), task);
		task->thread.pid_namespace = level.namespace;
	}
}

void task_remove(struct model *model, struct task *task)
{
	if (task->pid_levels.len)
		task_set_pid_levels(model, task, span_of_text(""));
	unlink_task(model, task);
	task_free(task);
}

void task_move(struct model *model, struct task *task, u32 tid, u32 pid)
{
	unlink_task(model, task);
	task->thread.tid = tid;
	task->thread.pid = pid;
	link_task(model, task);
}

size_t task_siblings(const struct model *model, const struct task *task)
{
	return count_of(model, task->thread.pid) - 1;
}

static int compare_tids(const void *a, const void *b)
{
	return (*(const u32 *)a > *(const u32 *)b) - (*(const u32 *)a < *(const u32 *)b);
}

void tasks_visit(struct model *model, void (*visit)(struct model *model, struct task *task))
{
	u32 *tids = xresize(NULL, model->tasks.count, sizeof(*tids));
	struct task *task;
	size_t count = 0;

	idmap_for_each(&model->tasks, task)
		tids[count++] = task->thread.tid;
	qsort(tids, count, sizeof(*tids), compare_tids);
	for (size_t i = 0; i < count; i++) {
		task = task_find(model, tids[i]);
		if (task)
			visit(model, task);
	}
	free(tids);
}
