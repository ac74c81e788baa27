/* Reports deaths, each with the status that the calls and signals before it imply. */
#include <sys/wait.h>

#include "tracer.h"

/* A parent that ignores SIGCHLD is sent none. */
#define LONGEST_WAIT_FOR_SIGCHLD NS_PER_SEC

static void add_death(struct tracer *tracer, const struct task *task)
{
	struct process *process = task->process;
	bool postpones = process->fate == FATE_MAY_DUMP && !task->exits_alone;
	struct record_death *death;

	if (postpones && !process->postponed.len) {
		process->postponed_since = tracer->time;
		tracer->nr_postponing++;
	}
	death = record_add(postpones ? &process->postponed : tracer->stream, RECORD_DEATH,
			   task->shown_tid, tracer->time);
	if (task->exits_alone) {
		death->status = task->exit_status;
	} else if (task->ended_by_exec) {
		death->head.flags = DEATH_BY_EXEC;
	} else if (process->fate != FATE_OPEN) {
		death->head.flags = DEATH_OF_GROUP;
		death->status = process->status;
	} else {
		death->head.flags = DEATH_UNKNOWN;
	}
}

void death_report(struct tracer *tracer, struct task *task)
{
	if (task->role == TASK_TRACED) {
		if (task->state == TASK_IN_BROKEN_CALL)
			calls_abandon(tracer, task);
		add_death(tracer, task);
	}
	task_destroy(tracer, task);
}

void death_settle(struct tracer *tracer, struct process *process, bool dumped_core)
{
	struct record *rec;

	process->fate = FATE_KNOWN;
	process->status |= dumped_core ? WCOREFLAG : 0;
	batch_for_each(&process->postponed, rec) {
		rec->time = tracer->time;
		((struct record_death *)rec)->status = process->status;
		record_copy(tracer->stream, rec);
	}
	tracer->nr_postponing -= process->postponed.len != 0;
	process->postponed.len = 0;
	process_destroy_if_unused(tracer, process);
}

static struct process *find_overdue(const struct tracer *tracer)
{
	struct process *process;

	idmap_for_each(&tracer->processes, process)
		if (process->postponed.len &&
		    (tracer->stopped ||
		     tracer->time - process->postponed_since > LONGEST_WAIT_FOR_SIGCHLD))
			return process;
	return NULL;
}

void death_settle_overdue(struct tracer *tracer)
{
	struct process *process;

	while (tracer->nr_postponing && (process = find_overdue(tracer)))
		death_settle(tracer, process, false);
}
