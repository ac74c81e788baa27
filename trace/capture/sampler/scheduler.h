/* RECORD_SCHEDs, from the scheduler's tracepoints and perf's switch events. */
#pragma once

#include "base/idmap.h"
#include "sample.h"

struct scheduler {
	struct tracepoint switched;
	struct tracepoint waking;
	bool user_stacks;
	/* Tracepoints have the pids of the first pid namespace: these lead to our tids. */
	struct idmap sleepers;
};

/* Adds the kinds of event to @events. @user is how much of the user stack a sleep brings. */
int scheduler_open(struct scheduler *scheduler, struct events *events, struct rings *rings,
		   enum stack_depth user, struct error *err);
void scheduler_close(struct scheduler *scheduler);

/* Appends the record for a sample. Returns false if it is of another kind of event. */
bool scheduler_sample(struct scheduler *scheduler, struct buffer *batch,
		      const struct sample_parts *parts);

/* The same for PERF_RECORD_SWITCH and PERF_RECORD_SWITCH_CPU_WIDE. */
void scheduler_switch(struct buffer *batch, const struct perf_event_header *header, u64 time);
