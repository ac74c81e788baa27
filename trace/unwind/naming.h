/* The functions, files and lines of an instruction. */
#pragma once

#include "image.h"
#include "record/frames.h"

struct naming {
	struct image *image;
	u64 place; /* A link-time address within the instruction. */
	bool signal_frame;
	bool source_lines;
};

/* Fills in @frame and appends it to @stored, after one for each function that is inlined there. */
void naming_store(struct buffer *stored, struct frame *frame, const struct naming *naming);
