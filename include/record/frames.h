/* A stack's frames, as records carry them: with symbols, so they mean the same anywhere. */
#pragma once

#include "record/profile.h"
#include "record/stream.h"

#define KERNEL_LIBRARY "[kernel]"
#define TRACING_LIBRARY "[tracing]" /* One frame for all that the kernel does to trace a call. */

/* What is unknown is empty, or 0. The strings hold any bytes, and live as long as the item. */
struct frame {
	struct span library; /* A path, or a name in brackets: "[vdso]", "[jit]", KERNEL_LIBRARY. */
	struct span build_id; /* Binary. */
	struct span function; /* Demangled. */
	struct span file; /* With -kk. */
	u32 line;
	bool is_inlined; /* Into the next frame, whose addresses it shares. It has no @offset. */
	u32 offset; /* From the function's start, which may be known where its name is not. */
	u64 address; /* As linked. Outside any file, as it was in memory; in the kernel, 0. */
	u64 file_offset; /* Outside any file, equal to @address. */
};

/* A place in a stack, which is read from the innermost frame outwards. */
struct frames {
	const char *next;
	size_t left;
	bool cut; /* Outer frames are missing. Final once frames_next() has returned false. */
};

/* The stack in @rec's ITEM_FRAMES or ITEM_KERNEL_FRAMES. Without that item, it has no frames. */
struct frames frames_of(const struct record *rec, enum item_kind kind);

/* The stack in a copy of an item's payload. Equal stacks have equal bytes, so these can be keys. */
static inline struct frames frames_in(struct span payload, bool cut)
{
	return (struct frames){ .next = payload.bytes, .left = payload.len, .cut = cut };
}

/* Returns false after the last frame, or at one that is damaged. */
bool frames_next(struct frames *frames, struct frame *frame);

/* Appends @frame to the payload of an item. */
void frame_store(struct buffer *payload, const struct frame *frame);

/* Appends "/usr/bin/cat(main+0x1c) [0x23ad] cat.c:12", escaped, as strace -k has it. */
void frame_print(struct buffer *out, const struct frame *frame);

/* Appends a line for each frame, after @prefix (" > " for -k), and one more if @frames is cut. */
void frames_print(struct buffer *out, struct frames frames, const char *prefix);

/* Appends a short name, unescaped: the function, or else the library as in "[libc.so.6]". */
void frame_name(struct buffer *out, const struct frame *frame);

/* The last part of the library's path. */
struct span frame_library_name(const struct frame *frame);
