/* Merges rings by time. It knows nothing of what is in them. */
#pragma once

#include "base/base.h"

#define LANE_EMPTY (~0ULL)

/* One ring. Embed it. */
struct lane {
	/*
	 * Passes on the lane's entries whose time is at most @until, and returns the time of the
	 * next one, or LANE_EMPTY. With @until 0 it only looks.
	 */
	u64 (*advance)(struct lane *lane, u64 until, void *context);
	u64 next; /* Private. */
};

/* Advances all lanes up to @until, earliest entry first. Reorders @lanes. */
void order_merge(struct lane **lanes, size_t count, u64 until, void *context);
