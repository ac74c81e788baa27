/* The lines that are no calls. */
#include <sys/wait.h>

#include "private.h"

bool exec_replaced_leader(const struct thread_event *event)
{
	const struct record_exec *exec = (const struct record_exec *)event->rec;

	return event->change == THREAD_EXECED && exec->old_tid && exec->old_tid != exec->head.tid;
}

int death_status(const struct record_death *death)
{
	/* The kernel tells a tracer that the threads which an exec sweeps away exited with 0. */
	if (death->head.flags & DEATH_BY_EXEC)
		return 0;
	return death->head.flags & DEATH_UNKNOWN ? -1 : (u16)death->status;
}

static bool death_is_due(const struct thread_event *event, unsigned int quiet)
{
	const struct record_death *death = (const struct record_death *)event->rec;
	int status = death_status(death);
	u8 flags = death->head.flags;

	/* A leader that gives way to an exec gets its line from that exec. */
	if (flags & DEATH_DETACHED ||
	    (flags & DEATH_BY_EXEC && event->thread->tid == event->thread->pid))
		return false;
	return !(quiet & QUIET_EXIT) || (status >= 0 && !WIFEXITED(status));
}

bool notice_is_due(const struct thread_event *event, unsigned int quiet)
{
	if (event->hidden)
		return false;
	if (event->change == THREAD_DIED)
		return death_is_due(event, quiet);
	if (event->change == THREAD_EXECED)
		return exec_replaced_leader(event) && !(quiet & QUIET_THREAD_EXECVE);
	return event->change == THREAD_STOPPED;
}

void notice_thread(struct buffer *out, const struct thread_event *event,
		   const struct view_options *options)
{
	const struct record *rec = event->rec;

	if (event->change == THREAD_STOPPED) {
		buffer_text(out, "--- stopped by ");
		describe_signal(out, rec->flags);
		buffer_text(out, " ---\n");
		return;
	}
	buffer_text(out, "+++ ");
	if (event->change == THREAD_EXECED) {
		buffer_text(out, "superseded by execve in pid ");
		buffer_unsigned(out, ((const struct record_exec *)rec)->old_tid);
	} else {
		int status = death_status((const struct record_death *)rec);

		if (status < 0)
			buffer_text(out, "ended with an unknown status");
		else
			describe_status(out, status);
	}
	buffer_text(out, " +++\n");
	if (event->thread->tid == event->thread->pid)
		appendix_sender(out, rec, options);
}

void notice_signal(struct text_writer *text, const struct record_signal *signal,
		   const struct view_options *options)
{
	buffer_text(text->out, "--- ");
	text_signal(text, signal);
	buffer_text(text->out, " ---\n");
	appendix_sender(text->out, &signal->head, options);
	appendix_stack(text->out, &signal->head, options);
}

void notice_loss(struct buffer *out, const struct record_loss *loss)
{
	struct loss here = { 0 };

	loss_add(&here, loss);
	buffer_text(out, "+++ lost ");
	loss_describe(out, &here);
	if (loss->head.flags == LOSS_EVICTED)
		buffer_text(out, ", older than --keep-last holds");
	buffer_text(out, " +++\n");
}

void notice_pause(struct buffer *out, const struct record *pause)
{
	buffer_text(out, pause->flags ? "+++ tracing paused +++\n" : "+++ tracing resumed +++\n");
}
