/* Who handles our output. To trace them would make more output, without end. */
#pragma once

#include "pids.h"

struct consumers {
	struct pid_set families; /* We, and what was started to read our output. */
	struct pid_set loners; /* Those that also start unrelated programs. */
};

void consumers_find(struct consumers *consumers, const int *output_fds, size_t count);
bool consumers_include(const struct consumers *consumers, pid_t pid);
void consumers_release(struct consumers *consumers);
