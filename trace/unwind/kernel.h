/* The kernel's frames, named from /proc/kallsyms. */
#pragma once

#include "record/frames.h"
#include "symbols.h"

/* All zeroes has read nothing yet. */
struct kernel_symbols {
	struct symbols symbols;
	bool read;
};

/* Appends a frame to @frames for each address in @item, until they would pass @limit bytes. */
bool kernel_frames(struct kernel_symbols *kernel, const struct item *item, struct buffer *frames,
		   size_t limit);

/* The same for a sample, in which the tracing of a call is one frame. */
bool kernel_sample_frames(struct kernel_symbols *kernel, const struct item *item,
			  struct buffer *frames, size_t limit, bool only_leaf);
