/* A wait in the report's words. */
#pragma once

#include "model/wait.h"

extern const char *const cause_names[NR_CAUSES];

struct reason {
	enum cause cause;
	bool for_work; /* This is how a thread with nothing to do waits. */
	bool serves;
	struct buffer object;
	const char *detail; /* A few static words on the way of waiting, or NULL. */
};

void reason_describe(struct reason *reason, const struct wait_fact *wait, const struct call *call);
