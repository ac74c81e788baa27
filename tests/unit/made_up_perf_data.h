/* Builds the perf.data of a pipe, for tests that need events which perf cannot be made to write. */
#pragma once

#include "base/buffer.h"

struct made_up_event {
	u32 pid;
	u32 tid;
	u64 time;
};

/* Everything before the first of the kernel's events. @machine is as from uname -m. */
void made_up_perf_begin(struct buffer *out, const char *machine);

void made_up_perf_enter(struct buffer *out, struct made_up_event at, s64 nr, u64 first_arg);
void made_up_perf_exit(struct buffer *out, struct made_up_event at, s64 nr, s64 result);
void made_up_perf_comm(struct buffer *out, struct made_up_event at, const char *comm, bool exec);
void made_up_perf_fork(struct buffer *out, struct made_up_event at, u32 creator);
void made_up_perf_death(struct buffer *out, struct made_up_event at);
void made_up_perf_lost(struct buffer *out, u64 time, u64 count);
void made_up_perf_round(struct buffer *out);
