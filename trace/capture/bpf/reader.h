/* Draining the CPUs' rings and the ring of events, in order of time. */
#pragma once

#include "base/merge.h"
#include "names.h"
#include "program.h"

struct cpu_lane {
	struct merge_input input;
	volatile struct cpu_ring *ring;
	const u8 *data;
	u64 mask;
	u64 head, tail;
};

/* A BPF ring buffer. */
struct event_lane {
	struct merge_input input;
	unsigned long *consumer;
	const unsigned long *producer;
	const u8 *data;
	u64 mask;
	u64 head, tail;
};

struct ring_reader {
	struct name_buffers names;
	const struct program *program;
	void *map;
	size_t mapped; /* How much of @map is known to be. */
	u64 received; /* Bytes. */
	struct cpu_lane *cpus;
	struct event_lane events;
	struct merge_input **inputs;
	u64 complete;
	u64 losses_checked;
	bool only_order; /* Times serve nothing else, so a ring may get a lease. */
	u32 leases;
	struct losses reported[NR_SHORTAGES];
};

int ring_reader_open(struct ring_reader *rings, const struct program *program, struct error *err);
void ring_reader_close(struct ring_reader *rings); /* Takes half-opened ones. */

/* As a source's read(). With @all it does not stop at a batch that fits the CPU's cache. */
u64 ring_reader_read(struct ring_reader *rings, u64 until, struct buffer *batch, bool all);
