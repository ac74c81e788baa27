/* Looking at a process's threads. */
#include <stdlib.h>

#include "links.h"
#include "view/describe.h"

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

static void look_at_thread(void *context, pid_t tid)
{
	struct graph *graph = context;
	struct stalled_process *process = graph->last;
	struct stalled_thread thread = { .tid = tid };
	struct inquiry inquiry = { &graph->holders, &thread };
	struct buffer text = { 0 };
	struct registers regs;

	if (!proc_read_status(tid, &thread.status))
		return;
	if (!proc_read(&thread.wchan, tid, "wchan") || !strcmp(thread.wchan.data, "0"))
		thread.wchan.len = 0;
	if (proc_blocked_call(tid, &regs))
		look_at_call(graph, &inquiry, &regs);
	else
		thread.forbidden = thread.status.state != 'Z' && !proc_read(&text, tid, "syscall");
	if (thread.status.state == 't' && thread.status.tracer)
		link_add(&inquiry, IS_TRACER, proc_process_of(thread.status.tracer), 0);
	process->threads = xresize(process->threads, process->nr_threads + 1, sizeof(thread));
	process->threads[process->nr_threads++] = thread;
	buffer_release(&inquiry.object);
	buffer_release(&text);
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

	for (size_t i = 0; i < process->nr_threads; i++) {
		struct stalled_thread *thread = &process->threads[i];

		for (size_t j = 0; j < thread->nr_links; j++)
			free(thread->links[j].object);
		free(thread->links);
		buffer_release(&thread->call);
		buffer_release(&thread->wchan);
	}
	free(process->threads);
	buffer_release(&process->args);
	free(process);
}

void graph_release(struct graph *graph)
{
	idmap_release(&graph->by_pid, free_process);
	holders_release(&graph->holders);
	facts_free(graph->context.facts);
	plans_release(&graph->plans);
}
