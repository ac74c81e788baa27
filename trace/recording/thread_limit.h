/* Bounds what a file can make the model hold: its threads, and the entry that each keeps. */
#pragma once

#include "base/idmap.h"
#include "record/stream.h"

#define LIMIT_THREADS_MAX 262144
#define LIMIT_BYTES_MAX (256 * MIB)

/* All zeroes is a valid start. */
struct thread_limit {
	struct idmap largest; /* By tid: the size of the thread's largest record, as a number. */
	size_t bytes; /* Their sum. */
};

/* Counts the records of @batch from @offset on. Returns whether the limits still hold. */
bool thread_limit_count(struct thread_limit *limit, const struct buffer *batch, size_t offset);

void thread_limit_release(struct thread_limit *limit);
