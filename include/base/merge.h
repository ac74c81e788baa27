/* Merges rings by time. It knows nothing of what is in them. */
#pragma once

#include "base/base.h"

#define MERGE_INPUT_EMPTY (~0ULL)

/* One ring. Embed it. */
struct merge_input {
	/*
	 * Passes on the input's entries whose time is at most @until, and returns the time of the
	 * next one, or MERGE_INPUT_EMPTY. With @until 0 it only looks.
	 */
	u64 (*advance)(struct merge_input *input, u64 until, void *context);
	u64 next; /* Private. */
};

/* Advances all inputs up to @until, earliest entry first. Reorders @inputs. */
void merge_by_time(struct merge_input **inputs, size_t count, u64 until, void *context);
