/* One look at threads that nothing traces: the code that they have mapped, and their registers. */
#pragma once

#include "host/proc.h"
#include "record/profile.h"

/* Appends RECORD_MAPPINGs for the process of @tid. The unwinder must get them all. */
bool glimpse_mappings(struct buffer *batch, pid_t tid, pid_t pid);

/* All zeroes is one that has not been used. */
struct register_reader {
	struct bpf_object *object;
	bool has_failed;
};

/*
 * Reads, through BPF, the registers that the kernel saved when @tid entered it. The thread notices
 * nothing. Returns the enum abi_id of its code, or -1.
 */
int register_reader_read(struct register_reader *reader, pid_t tid, struct raw_stack *registers);
void register_reader_close(struct register_reader *reader);

/* Whether a thread that is blocked in @call would go on with it, unchanged, after a stop. */
bool glimpse_spares_call(pid_t tid, const struct registers *call);

typedef void glimpse_visitor(void *context, enum abi_id abi, const struct raw_stack *registers);

/* Stops @tid with ptrace for the length of @visit, which is not called if that fails. */
void glimpse_stopped(pid_t tid, glimpse_visitor *visit, void *context);
