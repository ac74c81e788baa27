/* Bounds what a file can make the model hold: its threads, and the entry that each keeps. */
#pragma once

#include "base/idmap.h"
#include "record/stream.h"

#define CENSUS_THREADS_MAX 262144
#define CENSUS_BYTES_MAX (256 * MIB)

/* All zeroes is an empty census. */
struct census {
	struct idmap largest; /* By tid: the size of the thread's largest record, as a number. */
	size_t bytes; /* Their sum. */
};

/* Counts the records of @batch from @offset on. Returns whether the limits still hold. */
bool census_count(struct census *census, const struct buffer *batch, size_t offset);

void census_release(struct census *census);
