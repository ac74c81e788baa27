/* What strace says on stderr beside its lines, for when we stand in for it. */
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "host/proc.h"
#include "pipeline.h"

/* The lines so far go first, since they may share the stream. */
PRINTF(3, 4)
static void remark(struct pipeline *pipeline, unsigned int silencer, const char *format, ...)
{
	struct error unused;
	va_list args;

	if (!pipeline->command || pipeline->options.view.display.quiet & silencer)
		return;
	output_flush(pipeline->context.out, &unused);
	va_start(args, format);
	vsnprintf(unused.message, sizeof(unused.message), format, args);
	va_end(args);
	pipeline->messenger->say(unused.message, NULL);
}

void remarks_begin(struct pipeline *pipeline, const struct command *command)
{
	const struct words *paths = &pipeline->options.filter.paths;

	pipeline->command = command;
	for (size_t i = 0; i < paths->count; i++) {
		char *real = realpath(paths->items[i], NULL);

		if (real && strcmp(real, paths->items[i]) != 0)
			remark(pipeline, QUIET_PATH_RESOLUTION,
			       "Requested path \"%s\" resolved into \"%s\"", paths->items[i], real);
		free(real);
	}
}

void remarks_attached(struct pipeline *pipeline, const struct target *target)
{
	for (size_t i = 0; i < target->nr_pids; i++) {
		pid_t pid = target->pids[i];
		struct proc_status status;

		if (target->command && pid == target->command->pid)
			continue;
		if (target->follow && proc_read_status(pid, &status) && status.nr_threads > 1)
			remark(pipeline, QUIET_ATTACH, "Process %d attached with %u threads", pid,
			       status.nr_threads);
		else
			remark(pipeline, QUIET_ATTACH, "Process %d attached", pid);
	}
}

void remarks_thread(struct pipeline *pipeline, const struct thread_event *event)
{
	int error;

	if (pipeline->command && event->change == THREAD_DIED &&
	    (pid_t)event->thread->tid == pipeline->command->pid &&
	    (error = command_exec_error(pipeline->command)))
		remark(pipeline, 0, "exec: %s", strerror(error));
	if (event->hidden)
		return;
	if (event->change == THREAD_BORN)
		remark(pipeline, QUIET_ATTACH, "Process %u attached", event->thread->tid);
	else if (event->change == THREAD_DIED && event->rec->flags & DEATH_DETACHED)
		remark(pipeline, QUIET_ATTACH, "Process %u detached", event->thread->tid);
}

void remarks_end(struct pipeline *pipeline)
{
	const struct thread *thread;

	if (pipeline->options.limits.calls && pipeline->calls >= pipeline->options.limits.calls)
		remark(pipeline, QUIET_ATTACH,
		       "System call limit has been reached, detaching tracees");
	for (size_t at = 0; (thread = model_next_thread(pipeline->model, &at));)
		if (filter_thread(pipeline->filter, thread))
			remark(pipeline, QUIET_ATTACH, "Process %u detached", thread->tid);
}
