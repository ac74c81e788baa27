/* What a call did, in the terms that several reports share. */
#pragma once

#include "syscalltbl/call.h"
#include "base/span.h"

static inline u64 time_between(u64 start, u64 end)
{
	return end > start ? end - start : 0;
}

static inline u64 call_duration(const struct call *call)
{
	return time_between(call->start, call->end);
}

/* Whether it failed for a reason other than "not now": EAGAIN, or an interruption. */
bool call_failed(const struct call *call);

bool call_is(const struct call *call, const char *name);

/* The value of the argument called @name, or 0 if there is none. */
u64 call_value(const struct call *call, const char *name);

/* The first fd argument. Its number is -1 if there is none. */
struct fd_view call_first_fd(const struct call *call);

/* The fd that a call returned. Its number is -1 if there is none. */
struct fd_view call_result_fd(const struct call *call);

/* Replaces @out with the absolute form of the @nth path argument. False if that is not known. */
bool call_nth_path(const struct call *call, int nth, struct buffer *out);

/* Whether the path argument is empty, so that the call is about its directory fd. */
bool call_path_is_empty(const struct call *call);

/* The O_ flags of an ACT_OPEN. */
u64 call_open_flags(const struct call *call);

/* The two sides of a call that moves data. A side that it lacks has the number -1. */
struct movement {
	struct fd_view from;
	struct fd_view to;
	u64 bytes;
};

/* False if @call is not of that kind. */
bool call_movement(const struct call *call, struct movement *movement);

static inline bool fd_is(const struct fd_view *fd, enum fd_kind kind)
{
	return fd->info && fd->info->kind == kind;
}

static inline bool fd_has_path(const struct fd_view *fd)
{
	return span_starts_with(fd->name, "/");
}
