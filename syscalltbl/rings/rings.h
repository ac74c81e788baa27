/* What io_uring_register is given, by opcode. */
#pragma once

#include "../decoders/decoder.h"

/* clang-format off */
/* What is kept for later use, and should be 0. */
#define RESERVED(name, type) { name, &(type), FIELD_NONZERO }
#define RESERVED_ARRAY(name, type, count) { name, ELEMENTS(&(type), count), FIELD_NONZERO }
/* clang-format on */

/* A pointer's own count is unknown at the exit of a call that failed, if it is 0. */
static inline u32 nr_args_of(const struct decoder *d)
{
	return d->call->args[3];
}

/* Structs. */
extern const struct type ring_files, ring_buffers, ring_files_change, ring_buffers_change,
	ring_restriction, ring_new_slot, ring_old_slot, ring_buffer_ring, ring_buffer_status,
	ring_cancellation, ring_file_range, ring_napi, ring_clock, ring_buffer_clone, ring_resizing,
	ring_region, ring_receive_queue, ring_receive_control;

/* Pointers, whose count is nr_args. */
extern const struct type ring_files_update, ring_cpus, ring_probe, ring_worker_limits, ring_entry,
	ring_query;
