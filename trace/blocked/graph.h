/* Processes, their threads' calls, and the links from each call to whoever could end it. */
#pragma once

#include "host/holders.h"
#include "base/idmap.h"
#include "host/proc.h"
#include "record/frames.h"
#include "stacks.h"
#include "view/view.h"

enum relation {
	HOLDS_LOCK,
	MAY_HOLD_LOCK,
	HOLDS_MUTEX,
	WRITES_PIPE,
	READS_PIPE,
	IS_PEER,
	LISTENS,
	IS_CHILD,
	MAY_BE_CHILD,
	IS_JOINED,
	IS_TRACER,
	NR_RELATIONS,
};

struct link {
	enum relation relation;
	pid_t pid;
	pid_t tid; /* 0 if any of the process's threads could act. */
	bool optional; /* The call may well end without it. */
	char *object; /* Printable, or NULL if the call says it. */
};

struct stalled_thread {
	pid_t tid;
	struct proc_status status;
	bool forbidden; /* We may not see its call. */
	struct buffer call; /* As text. Empty if it is in none. */
	const char *syscall;
	struct buffer wchan;
	struct link *links;
	size_t nr_links;
	size_t nr_polled; /* The fds of which any one would end its wait. */
	bool has_unknown_waker; /* It waits on a futex that does not say who would wake it. */
	bool has_stack;
	struct thread_stack stack;

	bool printed;
};

struct stalled_process {
	pid_t pid;
	char comm[COMM_SIZE];
	struct buffer args;
	struct stalled_thread *threads;
	size_t nr_threads;
	struct stalled_process *next;
};

struct graph {
	struct view_context context;
	struct plans plans;
	struct holders holders;
	struct stack_taker stacks;
	struct idmap by_pid;
	struct stalled_process *first, *last;
};

/* Looks at the process on first use. It has no threads if it has gone. */
struct stalled_process *graph_process(struct graph *graph, pid_t pid);
void graph_release(struct graph *graph);

static inline struct frames frames_of_thread(const struct stalled_thread *thread)
{
	return frames_in(span_of(&thread->stack.frames), !thread->stack.is_whole);
}

/* Whether they are in the same state, syscall and stack. With no frames, in the very same call. */
bool threads_are_alike(const struct stalled_thread *a, const struct stalled_thread *b);

/* Appends the chains that start at @pids. */
void graph_print_text(struct buffer *out, struct graph *graph, const pid_t *pids, size_t nr_pids);
void graph_print_json(struct buffer *out, struct graph *graph, const pid_t *pids, size_t nr_pids);
