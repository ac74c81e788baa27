/* What the draining thread notes as records go by: the command's progress, and the losses. */
#pragma once

#include "record/loss.h"

enum command_phase {
	COMMAND_RUNS, /* Or there is none. */
	COMMAND_WAITS, /* Its calls are still ours. */
	COMMAND_EXECS,
	COMMAND_FAILED, /* Its calls are ours again. */
};

struct watch {
	u32 command;
	enum command_phase phase;
	bool command_stopped;
	bool command_died;
	struct loss lost;
};

/* Takes out of @batch what the command does before its exec, or after a failed one. */
void watch_batch(struct watch *watch, struct buffer *batch);
