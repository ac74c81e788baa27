/* The layout that all of the sampler's samples share, and the stacks in them. */
#pragma once

#include "host/perf_events.h"

enum stack_depth { DEPTH_NONE, DEPTH_INNERMOST, DEPTH_WHOLE };

/* Asks for that layout, with so much of each stack. */
void sample_configure(struct perf_event_attr *attr, enum stack_depth kernel, enum stack_depth user);

/* The size of the largest sample. */
size_t sample_size(enum stack_depth user);

struct sample_parts {
	const struct sample *head;
	const u64 *kernel_stack;
	size_t kernel_depth;
	const char *raw; /* A tracepoint's data. Other events have zeroes. */
	const u64 *user; /* For sample_add_stack(). */
};

struct sample_parts sample_split(const struct sample *sample);

/* Adds the kernel's stack, if there is one, to the last record of @batch, at @offset. */
void sample_add_kernel_stack(struct buffer *batch, size_t offset, const struct sample_parts *parts);
