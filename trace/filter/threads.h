/* --tid, --pid, --uid and --comm. A thread must pass each that is given. */
#pragma once

#include "list.h"

struct thread_filter {
	bool given;
	struct selection tids, pids, uids;
	struct comm_rule *comms;
	size_t nr_comms;
};

int thread_filter_parse(struct thread_filter *filter, const struct filter_options *options,
			struct error *err);
void thread_filter_release(struct thread_filter *filter);

bool thread_filter_keeps(const struct thread_filter *filter, const struct thread *thread);
