/* --tid, --pid, --tree, --uid and --comm. A thread must pass each that is given. */
#pragma once

#include "base/idmap.h"
#include "list.h"

struct thread_filter {
	bool given;
	struct selection tids, pids, trees, uids;
	struct idmap parents; /* By pid. A process that was born in the trace has its tree's root
				 here. */
	struct comm_rule *comms;
	size_t nr_comms;
};

int thread_filter_parse(struct thread_filter *filter, const struct filter_options *options,
			struct error *err);
void thread_filter_release(struct thread_filter *filter);

void thread_filter_learn(struct thread_filter *filter, const struct thread_event *event);
bool thread_filter_keeps(const struct thread_filter *filter, const struct thread *thread);
void thread_filter_prefilter(const struct thread_filter *filter, struct prefilter *prefilter);
