/* Which library a sample or a frame belongs to, whatever process it is from. */
#pragma once

#include "base/tally.h"
#include "record/frames.h"

/* The values of a tally of libraries start with this. */
struct library {
	struct buffer path; /* The first under which it was seen. */
	struct buffer build_id;
};

/* One build is one library, under any path. @key is scratch space. */
void *library_get(struct tally *libraries, const struct frame *frame, size_t size,
		  struct buffer *key);
void library_release(void *value);

/*
 * Whether --library @name means it: its path, its file name, or that up to a dot or a blank. NULL
 * means all.
 */
bool library_matches(const struct library *library, const char *name);

/* The frame's function. One in a stripped file is named for its address, in @spare. */
struct span function_name(const struct frame *frame, struct buffer *spare);

/* Where a RECORD_SAMPLE found the CPU. */
struct frame sample_place(const struct record *sample);

/* The CPU time that it stands for. */
u64 sample_time(const struct record *sample);

#define NO_SAMPLES \
	"There are no CPU samples: they take --sample, and a program that runs for a while."
#define NO_SUCH_LIBRARY "No sample is in a library of that name: --report cpu alone lists them all."
