/* Walking a copy of a user stack. */
#pragma once

#include "space.h"

/*
 * Appends to @frames those of @cursor's stack, as @space was at @time, until they pass @limit
 * bytes. Returns whether it reached the outermost one.
 */
bool walk_stack(struct space *space, struct cursor *cursor, u64 time, struct buffer *frames,
		size_t limit);
