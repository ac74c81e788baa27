/* The chains of waits as one JSON object, in which links name processes by pid. */
#include "graph.h"
#include "base/json.h"
#include "view/describe.h"
#include "base/span.h"

enum { PROCESSES_MAX = 1024 }; /* Links are followed until there are this many. */

static const char *const relation_names[NR_RELATIONS] = {
	[HOLDS_LOCK] = "lock_holder",	[MAY_HOLD_LOCK] = "lock_holder",
	[HOLDS_MUTEX] = "mutex_holder", [WRITES_PIPE] = "pipe_writer",
	[READS_PIPE] = "pipe_reader",	[IS_PEER] = "peer",
	[LISTENS] = "listener",		[IS_CHILD] = "child",
	[MAY_BE_CHILD] = "child",	[IS_JOINED] = "joined_thread",
	[IS_TRACER] = "tracer",
};

static void add_text(struct buffer *out, const char *key, struct span text)
{
	if (!text.len)
		return;
	buffer_char(out, ',');
	json_text_member(out, key, text.bytes, text.len);
}

static void print_link(struct buffer *out, const struct link *link)
{
	buffer_printf(out, "{\"relation\":\"%s\",\"pid\":%d", relation_names[link->relation],
		      link->pid);
	if (link->tid)
		buffer_printf(out, ",\"tid\":%d", link->tid);
	buffer_text(out, link->optional ? ",\"optional\":true" : "");
	add_text(out, "object", span_of_text(link->object ?: ""));
	buffer_char(out, '}');
}

static void print_stack(struct buffer *out, const struct stalled_process *process,
			const struct stalled_thread *thread)
{
	const struct stalled_thread *first = process->threads;

	while (!threads_are_alike(first, thread))
		first++;
	buffer_printf(out, ",\"group\":%d", first->tid);
	describe_stack_in_json(out, frames_of_thread(thread));
}

static void print_thread(struct buffer *out, struct graph *graph,
			 const struct stalled_process *process, const struct stalled_thread *thread)
{
	buffer_printf(out, "{\"tid\":%d", thread->tid);
	add_text(out, "comm", span_of_text(thread->status.comm));
	add_text(out, "state", (struct span){ &thread->status.state, 1 });
	add_text(out, "syscall", span_of_text(thread->syscall ?: ""));
	add_text(out, "call", span_of(&thread->call));
	add_text(out, "wchan", span_of(&thread->wchan));
	buffer_text(out, thread->forbidden ? ",\"forbidden\":true" : "");
	if (thread->nr_polled > 1)
		buffer_printf(out, ",\"one_of\":%zu", thread->nr_polled);
	if (thread->has_stack)
		print_stack(out, process, thread);
	buffer_text(out, ",\"waits_for\":[");
	for (size_t i = 0; i < thread->nr_links; i++) {
		buffer_text(out, i ? "," : "");
		print_link(out, &thread->links[i]);
		if (graph->by_pid.count < PROCESSES_MAX)
			graph_process(graph, thread->links[i].pid);
	}
	buffer_text(out, "]}");
}

static void print_process(struct buffer *out, struct graph *graph,
			  const struct stalled_process *process)
{
	struct span args = span_of(&process->args), word;

	buffer_printf(out, "{\"pid\":%d", process->pid);
	add_text(out, "comm", span_of_text(process->comm));
	buffer_text(out, ",\"argv\":[");
	while (list_next(&args, &word)) {
		json_string(out, word.bytes, word.len);
		buffer_text(out, args.len ? "," : "");
	}
	buffer_text(out, "],\"threads\":[");
	for (size_t i = 0; i < process->nr_threads; i++) {
		buffer_text(out, i ? "," : "");
		print_thread(out, graph, process, &process->threads[i]);
	}
	buffer_text(out, "]}");
}

void graph_print_json(struct buffer *out, struct graph *graph, const pid_t *pids, size_t nr_pids)
{
	for (size_t i = 0; i < nr_pids; i++)
		graph_process(graph, pids[i]);
	buffer_printf(out,
		      "{\"type\":\"report\",\"version\":%d,\"report\":\"blocked\",\"processes\":[",
		      REPORT_JSON_VERSION);
	for (const struct stalled_process *process = graph->first; process;
	     process = process->next) {
		print_process(out, graph, process);
		buffer_text(out, process->next ? "," : "");
	}
	buffer_printf(out, "],\"incomplete\":%s}\n", graph->holders.incomplete ? "true" : "false");
}
