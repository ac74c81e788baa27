/* The chains of waits as an indented tree. */
#include "graph.h"
#include "base/span.h"
#include "view/describe.h"

enum { DEPTH_MAX = 32, LINKS_SHOWN = 8, THREADS_NAMED = 4, COMMAND_COLUMNS = 160, INDENT = 2 };

static const char *const phrases[NR_RELATIONS] = {
	[HOLDS_LOCK] = "the lock is held by",
	[MAY_HOLD_LOCK] = "it may be retrying a lock that is held by",
	[HOLDS_MUTEX] = "the mutex is held by",
	[WRITES_PIPE] = "the pipe's writer is",
	[READS_PIPE] = "the pipe's reader is",
	[IS_PEER] = "the socket's peer is",
	[LISTENS] = "the connection has not been accepted by",
	[IS_CHILD] = "it waits for its child",
	[MAY_BE_CHILD] = "it may be waiting for its child",
	[IS_JOINED] = "it waits for the end of",
	[IS_TRACER] = "it is stopped by its tracer",
};

/* Where the walk is. */
struct step {
	unsigned int depth;
	bool past_optional; /* The way here had an optional link. No second one is followed. */
	const struct step *previous;
	const struct stalled_thread *thread; /* The one whose link led here. */
	bool certain; /* That link is the only way for that thread to go on. */
};

struct walk {
	struct buffer *out;
	struct graph *graph;
	bool forbidden;
};

static void print_threads(struct walk *walk, struct stalled_process *process, pid_t tid,
			  const struct step *step);

static void print_name(struct buffer *out, const char *comm, pid_t id)
{
	buffer_escaped(out, comm, strnlen(comm, COMM_SIZE));
	buffer_printf(out, "[%d]", id);
}

static void print_process(struct buffer *out, const struct stalled_process *process)
{
	size_t start;

	print_name(out, process->comm, process->pid);
	buffer_text(out, process->args.len ? ": " : "");
	start = out->len;
	print_command(out, span_of(&process->args));
	if (out->len - start > COMMAND_COLUMNS) {
		out->len = start + COMMAND_COLUMNS;
		buffer_text(out, "...");
	}
}

static void print_state(struct walk *walk, const struct stalled_thread *thread, bool with_arguments)
{
	struct buffer *out = walk->out;
	char state = thread->status.state;

	walk->forbidden |= thread->forbidden;
	buffer_text(out, state == 'R'		      ? "is running" :
			 state == 'Z' || state == 'X' ? "has ended, and nobody has waited for it" :
			 state == 'T' || state == 't' ? "is stopped" :
			 state == 'D'		      ? "is blocked uninterruptibly" :
							"is blocked");
	if (!with_arguments) {
		buffer_printf(out, " in %s(...)", thread->syscall);
	} else if (thread->call.len) {
		buffer_text(out, " in ");
		buffer_span(out, span_of(&thread->call));
	} else if (state == 'S' || state == 'D') {
		buffer_text(out, thread->forbidden ? " in a call that we may not see" :
						     " outside any call");
	}
	if (thread->wchan.len && (state == 'D' || (state == 'S' && !thread->call.len))) {
		buffer_text(out, ", at the kernel's ");
		buffer_escaped(out, thread->wchan.data, thread->wchan.len);
	}
}

static struct stalled_thread *only_thread(struct stalled_process *process, pid_t tid)
{
	for (size_t i = 0; i < process->nr_threads; i++)
		if (process->threads[i].tid == tid || (!tid && process->nr_threads == 1))
			return &process->threads[i];
	return NULL;
}

static bool closes_certain_circle(const struct step *step, const struct stalled_thread *target)
{
	for (; step && step->certain; step = step->previous)
		if (step->thread == target)
			return true;
	return false;
}

static bool has_unprinted(const struct stalled_process *process, pid_t tid)
{
	for (size_t i = 0; i < process->nr_threads; i++)
		if (!process->threads[i].printed && (!tid || process->threads[i].tid == tid))
			return true;
	return false;
}

static void print_link(struct walk *walk, const struct stalled_thread *thread,
		       const struct link *link, const struct step *from)
{
	struct stalled_process *process = graph_process(walk->graph, link->pid);
	const struct stalled_thread *target = only_thread(process, link->tid);
	bool needed = thread->nr_links == 1 || link->relation == HOLDS_LOCK;
	struct step step = { from->depth + 2, from->past_optional || link->optional, from, thread,
			     target && needed && !link->optional };
	struct buffer *out = walk->out;

	buffer_fill(out, ' ', INDENT * (from->depth + 1));
	if (thread->nr_polled > 1)
		buffer_text(out, "one of them is ");
	if (link->object)
		buffer_printf(out, "%s: ", link->object);
	buffer_printf(out, "%s ", phrases[link->relation]);
	if (link->tid && target) {
		buffer_text(out, "thread ");
		print_name(out, target->status.comm, target->tid);
	} else if (has_unprinted(process, 0)) {
		print_process(out, process);
	} else {
		print_name(out, process->comm, process->pid);
	}
	if (closes_certain_circle(&step, target))
		buffer_text(out, ": DEADLOCK");
	else if (process->nr_threads && !has_unprinted(process, link->tid))
		buffer_text(out, " (see above)");
	buffer_char(out, '\n');
	if (step.depth < 2 * DEPTH_MAX)
		print_threads(walk, process, link->tid, &step);
}

static void print_links(struct walk *walk, const struct stalled_thread *thread,
			const struct step *step)
{
	if (thread->nr_polled > 1 && (thread->nr_links ? !step->past_optional : step->depth == 1)) {
		buffer_fill(walk->out, ' ', INDENT * (step->depth + 1));
		buffer_printf(
			walk->out,
			"it waits for any one of %zu fds, and we cannot tell which of them matters\n",
			thread->nr_polled);
	}
	for (size_t i = 0; i < thread->nr_links; i++) {
		if (thread->links[i].optional && step->past_optional)
			return;
		if (i == LINKS_SHOWN) {
			buffer_fill(walk->out, ' ', INDENT * (step->depth + 1));
			buffer_printf(walk->out, "... and %zu more, which --format=json lists\n",
				      thread->nr_links - i);
			return;
		}
		print_link(walk, thread, &thread->links[i], step);
	}
}

static bool look_alike(const struct stalled_thread *a, const struct stalled_thread *b)
{
	return !a->nr_links && !b->nr_links && threads_are_alike(a, b);
}

/* Whether the threads that will share the line of the @first have its arguments too. */
static bool share_arguments(const struct stalled_process *process, size_t first)
{
	const struct stalled_thread *thread = &process->threads[first];

	for (size_t i = first + 1; i < process->nr_threads; i++) {
		const struct stalled_thread *other = &process->threads[i];

		if (!other->printed && look_alike(thread, other) &&
		    !span_equal(span_of(&thread->call), span_of(&other->call)))
			return false;
	}
	return true;
}

static void print_stack(struct buffer *out, const struct stalled_thread *thread, unsigned int depth)
{
	struct buffer prefix = { 0 };

	buffer_fill(&prefix, ' ', INDENT * depth);
	buffer_text(&prefix, " > ");
	frames_print(out, frames_of_thread(thread), buffer_string(&prefix));
	buffer_release(&prefix);
}

/* The threads of a pool share one line. */
static void print_alike(struct buffer *out, struct stalled_process *process, size_t first)
{
	size_t count = 0;

	for (size_t i = first + 1; i < process->nr_threads; i++) {
		struct stalled_thread *other = &process->threads[i];

		if (other->printed || !look_alike(&process->threads[first], other))
			continue;
		other->printed = true;
		if (count++ < THREADS_NAMED)
			buffer_printf(out, count == 1 ? "; so is %d" : ", %d", other->tid);
	}
	if (count > THREADS_NAMED)
		buffer_printf(out, " and %zu more", count - THREADS_NAMED);
}

static void print_threads(struct walk *walk, struct stalled_process *process, pid_t tid,
			  const struct step *step)
{
	for (size_t i = 0; i < process->nr_threads; i++) {
		struct stalled_thread *thread = &process->threads[i];

		if (thread->printed || (tid && thread->tid != tid))
			continue;
		thread->printed = true;
		buffer_fill(walk->out, ' ', INDENT * step->depth);
		if (process->nr_threads > 1 && !tid) {
			buffer_text(walk->out, "thread ");
			print_name(walk->out, thread->status.comm, thread->tid);
			buffer_char(walk->out, ' ');
		}
		print_state(walk, thread, tid || share_arguments(process, i));
		if (!tid)
			print_alike(walk->out, process, i);
		if (thread->has_unknown_waker)
			buffer_text(walk->out, "; we cannot tell who would wake it");
		buffer_char(walk->out, '\n');
		if (thread->has_stack)
			print_stack(walk->out, thread, step->depth);
		print_links(walk, thread, step);
	}
}

void graph_print_text(struct buffer *out, struct graph *graph, const pid_t *pids, size_t nr_pids)
{
	struct walk walk = { out, graph };

	for (size_t i = 0; i < nr_pids; i++) {
		struct stalled_process *process = graph_process(graph, pids[i]);

		buffer_text(out, i ? "\n" : "");
		print_process(out, process);
		buffer_text(out, !process->nr_threads	   ? " has gone\n" :
				 has_unprinted(process, 0) ? "\n" :
							     " (see above)\n");
		print_threads(&walk, process, 0, &(struct step){ .depth = 1 });
	}
	if (walk.forbidden || graph->holders.incomplete)
		buffer_text(
			out,
			"\nNote: Some processes may not be looked at, so the chain may go further. Run as root to see all.\n");
}
