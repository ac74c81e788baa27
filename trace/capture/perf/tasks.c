/*
 * The tables of threads and processes. Samples name a task as our pid namespace does, but
 * tracepoints' fields as the initial one does, so both are kept.
 */
#include <stdlib.h>

#include "tracer.h"

static void forget(struct idmap *map, u32 id, const void *value)
{
	if (idmap_get(map, id) == value)
		idmap_remove(map, id);
}

static void process_set_kernel_id(struct tracer *tracer, struct process *process, u32 kernel_id)
{
	process->kernel_id = kernel_id;
	idmap_put(&tracer->processes_by_kernel_id, kernel_id, process);
}

static struct process *process_for(struct tracer *tracer, u32 pid)
{
	struct process *process = idmap_get(&tracer->processes, pid);

	if (process)
		return process;
	process = xalloc(sizeof(*process));
	process->pid = pid;
	idmap_put(&tracer->processes, pid, process);
	if (tracer->ids_are_the_kernels)
		process_set_kernel_id(tracer, process, pid);
	return process;
}

void process_destroy_if_unused(struct tracer *tracer, struct process *process)
{
	if (!LIST_EMPTY(&process->tasks) || process->postponed.len)
		return;
	idmap_remove(&tracer->processes, process->pid);
	forget(&tracer->processes_by_kernel_id, process->kernel_id, process);
	buffer_release(&process->postponed);
	free(process);
}

void task_set_kernel_id(struct tracer *tracer, struct task *task, u32 kernel_id)
{
	forget(&tracer->tasks_by_kernel_id, task->kernel_id, task);
	task->kernel_id = kernel_id;
	if (!kernel_id)
		return;
	idmap_put(&tracer->tasks_by_kernel_id, kernel_id, task);
	if (task->tid == task->process->pid)
		process_set_kernel_id(tracer, task->process, kernel_id);
}

struct task *task_create(struct tracer *tracer, u32 tid, u32 pid, enum task_role role)
{
	struct task *task = xalloc(sizeof(*task));

	task->tid = task->shown_tid = tid;
	task->uid = UID_UNKNOWN;
	task->role = role;
	task->last_seen = tracer->time;
	task->process = process_for(tracer, pid);
	LIST_INSERT_HEAD(&task->process->tasks, task, of_process);
	idmap_put(&tracer->tasks, tid, task);
	if (tracer->ids_are_the_kernels)
		task_set_kernel_id(tracer, task, tid);
	tracer->nr_traced += role == TASK_TRACED;
	return task;
}

void task_renumber(struct tracer *tracer, struct task *task, u32 tid)
{
	idmap_remove(&tracer->tasks, task->tid);
	task->tid = tid;
	idmap_put(&tracer->tasks, tid, task);
	task_set_kernel_id(tracer, task, task->process->kernel_id);
}

void task_destroy(struct tracer *tracer, struct task *task)
{
	if (task->fds)
		resolver_leave(task->fds);
	if (tracer->recent == task)
		tracer->recent = NULL;
	if (task->process->in_exec == task)
		task->process->in_exec = NULL;
	tracer->nr_traced -= task->role == TASK_TRACED;
	tracer->nr_missed -= task->missed_at != 0;
	idmap_remove(&tracer->tasks, task->tid);
	forget(&tracer->tasks_by_kernel_id, task->kernel_id, task);
	LIST_REMOVE(task, of_process);
	process_destroy_if_unused(tracer, task->process);
	free(task);
}

void task_describe(struct tracer *tracer, const struct task *task, u8 flags, u32 creator)
{
	struct record_thread *rec;

	if (task->role != TASK_TRACED)
		return;
	rec = record_add(tracer->stream, RECORD_THREAD, task->shown_tid, tracer->time);
	rec->head.flags = flags;
	rec->pid = task->process->pid;
	rec->parent = task->process->parent;
	rec->creator = creator;
	rec->uid = task->uid;
	memcpy(rec->comm, task->comm, COMM_SIZE);
}

static void free_task(void *value)
{
	struct task *task = value;

	if (task->fds)
		resolver_leave(task->fds);
	free(task);
}

static void free_process(void *value)
{
	struct process *process = value;

	buffer_release(&process->postponed);
	free(process);
}

void tasks_release(struct tracer *tracer)
{
	idmap_release(&tracer->tasks, free_task);
	idmap_release(&tracer->processes, free_process);
	idmap_release(&tracer->tasks_by_kernel_id, NULL);
	idmap_release(&tracer->processes_by_kernel_id, NULL);
}
