/* --since and --until. */
#pragma once

#include "record/stream.h"

struct moment {
	enum { MOMENT_NONE, MOMENT_OFFSET, MOMENT_OF_DAY, MOMENT_UNIX } kind;
	u64 ns; /* Since the stream's start, since midnight, or since 1970. */
};

struct window {
	struct moment since, until;
	u64 first, last; /* In the stream's clock. All time, until window_place(). */
};

/* Either text may be NULL. */
int window_parse(struct window *window, const char *since, const char *until, struct error *err);
void window_place(struct window *window, const struct stream_info *info);

static inline bool window_has(const struct window *window, u64 time)
{
	return time >= window->first && time <= window->last;
}
