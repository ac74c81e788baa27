/*
 * Finds the symbolic links that a path led through. The engine says where it ended. If that is not
 * what was typed, we go the same way, and believe what we see only if we end at the same place.
 */
#pragma once

#include "base/tally.h"
#include "syscalltbl/call.h"

/* All zeroes is a valid start. */
struct link_finder {
	struct tally ways; /* Those that were retraced lately. */
	u64 forgotten_at;
	struct buffer typed, key;
};

/* Each appends an ITEM_LINKS for every path that needs one. */
void links_of_call(struct link_finder *finder, const struct call *call, struct buffer *items);
void links_of_exec(struct link_finder *finder, const struct record *exec, struct buffer *items);

void links_release(struct link_finder *finder);
