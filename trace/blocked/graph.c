/* Looking at a process's threads. */
#include <stdlib.h>

#include "base/span.h"
#include "links.h"
#include "view/describe.h"

enum { LOOKS_MAX = 8 }; /* At a thread that keeps moving while its stack is read. */

static void look_at_call(struct graph *graph, struct inquiry *inquiry, const struct registers *regs)
{
	struct stalled_thread *stalled = inquiry->thread;
	struct capture_request request = { &graph->plans, stalled->tid, DESCRIBE_DETAILS };
	struct thread thread = { stalled->tid, stalled->status.pid, .abi = &abis[regs->abi] };
	struct call call = { .thread = &thread };
	struct buffer batch = { 0 };
	struct wait_fact wait;

	proc_capture_entry(&batch, &request, regs, 0);
	call.entry = (const struct record_enter *)batch.data;
	call_bind(&call, call.entry);
	describe_call(&stalled->call, &call, &graph->context);
	stalled->syscall = call.row ? call.row->name : NULL;
	if ((stalled->status.state == 'S' || stalled->status.state == 'D') &&
	    wait_of_call(graph->context.facts, &call, &wait) && wait.certainty != FACT_UNKNOWN)
		link_call(inquiry, &call, &wait);
	buffer_release(&batch);
}

static void release_thread(struct stalled_thread *thread)
{
	for (size_t i = 0; i < thread->nr_links; i++)
		free(thread->links[i].object);
	free(thread->links);
	buffer_release(&thread->call);
	buffer_release(&thread->wchan);
	buffer_release(&thread->stack.frames);
}

/* Returns false if the thread moved meanwhile. One that has gone is left with no state. */
static bool look_once(struct graph *graph, struct stalled_thread *thread)
{
	pid_t tid = thread->tid;
	struct stack_request request = { tid, &thread->status, NULL,
					 stack_taker_prepare(&graph->stacks, graph->last->pid,
							     tid) };
	struct inquiry inquiry = { &graph->holders, thread };
	struct buffer text = { 0 };
	struct registers regs;

	if (!proc_read_status(tid, &thread->status)) {
		thread->status.state = 0;
		return true;
	}
	if (!proc_read(&thread->wchan, tid, "wchan") || !strcmp(thread->wchan.data, "0"))
		thread->wchan.len = 0;
	if (proc_blocked_call(tid, &regs)) {
		request.call = &regs;
		look_at_call(graph, &inquiry, &regs);
	} else {
		thread->forbidden = thread->status.state != 'Z' &&
				    !proc_read(&text, tid, "syscall");
	}
	if (thread->status.state == 't' && thread->status.tracer)
		link_add(&inquiry, IS_TRACER, proc_process_of(thread->status.tracer), 0);
	buffer_release(&inquiry.object);
	buffer_release(&text);
	thread->has_stack = graph->stacks.unwinder && !thread->forbidden &&
			    !thread->status.kernel_thread && !strchr("ZX", thread->status.state);
	return !thread->has_stack || stack_taker_take(&graph->stacks, &request, &thread->stack);
}

static void look_at_thread(void *context, pid_t tid)
{
	struct graph *graph = context;
	struct stalled_process *process = graph->last;
	struct stalled_thread thread = { .tid = tid };

	for (int looks = 1; !look_once(graph, &thread) && looks < LOOKS_MAX; looks++) {
		release_thread(&thread);
		thread = (struct stalled_thread){ .tid = tid };
	}
	if (!thread.status.state)
		return;
	process->threads = xresize(process->threads, process->nr_threads + 1, sizeof(thread));
	process->threads[process->nr_threads++] = thread;
}

bool threads_are_alike(const struct stalled_thread *a, const struct stalled_thread *b)
{
	if (a->status.state != b->status.state || a->syscall != b->syscall ||
	    !span_equal(span_of(&a->wchan), span_of(&b->wchan)) ||
	    !span_equal(span_of(&a->stack.frames), span_of(&b->stack.frames)) ||
	    a->stack.is_whole != b->stack.is_whole)
		return false;
	return (a->stack.frames.len && a->syscall) ||
	       span_equal(span_of(&a->call), span_of(&b->call));
}

struct stalled_process *graph_process(struct graph *graph, pid_t pid)
{
	struct stalled_process *process = idmap_get(&graph->by_pid, pid);
	struct proc_status status;

	if (process)
		return process;
	process = xalloc(sizeof(*process));
	process->pid = pid;
	idmap_put(&graph->by_pid, pid, process);
	*(graph->last ? &graph->last->next : &graph->first) = process;
	graph->last = process;
	if (proc_read_status(pid, &status))
		memcpy(process->comm, status.comm, COMM_SIZE);
	if (!proc_read(&process->args, pid, "cmdline"))
		process->args.len = 0;
	/* A program that rewrites its title pads it with NULs. */
	while (process->args.len && !process->args.data[process->args.len - 1])
		process->args.len--;
	proc_for_each_thread(pid, look_at_thread, graph);
	return process;
}

static void free_process(void *value)
{
	struct stalled_process *process = value;

	for (size_t i = 0; i < process->nr_threads; i++)
		release_thread(&process->threads[i]);
	free(process->threads);
	buffer_release(&process->args);
	free(process);
}

void graph_release(struct graph *graph)
{
	idmap_release(&graph->by_pid, free_process);
	stack_taker_close(&graph->stacks);
	holders_release(&graph->holders);
	facts_free(graph->context.facts);
	plans_release(&graph->plans);
}
