#include "blocked/blocked.h"
#include "graph.h"

int blocked_report(const struct view_options *options, const struct target *target,
		   struct output *out, struct error *err)
{
	struct stream_info info = { .abi = abi_native()->id, .captured = CAPTURED_MEMORY };
	struct view_options detailed = *options;
	struct graph graph = { .context = { &detailed, &info, NULL, out,
					    facts_create(FACT_WAIT, NULL, NULL) } };
	struct plan_request request = { .string_limit = options->display.decode.string_limit };

	detailed.display.decode_fds |= DECODE_SOCKET;
	stack_taker_open(&graph.stacks, options->profile.stacks);
	syscall_set_fill(&request.calls);
	plans_build(&graph.plans, &request);
	(options->report.json ? graph_print_json : graph_print_text)(output_buffer(out, 0), &graph,
								     target->pids, target->nr_pids);
	graph_release(&graph);
	return output_flush(out, err);
}
