/* What a call does to its thread's fds. The model and the perf engine's resolver both ask here. */
#pragma once

#include "syscalltbl/call.h"

struct fd_range {
	u32 first;
	u32 last;
};

/* Whether the call closes fds, or puts others in their place, and which. */
bool call_closes_fds(const struct call *call, struct fd_range *range);

/* Whether it sets or clears close-on-exec, and for which fds. */
bool call_marks_fds(const struct call *call, struct fd_range *range, bool *closes_on_exec);

/* Whether it gives its thread a table of its own. That comes before any closing. */
bool call_unshares_fds(const struct call *call);

/* Whether it can store new fds in memory, as pipe and recvmsg do. */
bool call_may_store_fds(const struct call *call);

/* Whether the fds that it returns or stores will close on exec. */
bool call_opens_cloexec(const struct call *call);
