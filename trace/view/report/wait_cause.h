/* Why a call waits, and for what. */
#pragma once

#include "sockets.h"
#include "record/profile.h"

enum cause {
	CAUSE_OTHER,
	CAUSE_SYNC,
	CAUSE_FILE,
	CAUSE_PIPE,
	CAUSE_TERMINAL,
	CAUSE_NETWORK,
	CAUSE_LOCK,
	CAUSE_CHILD,
	CAUSE_SLEEP,
	CAUSE_EVENTS,
	CAUSE_CPU,
	CAUSE_PAGE_FAULT,
	CAUSE_STOPPED,
	CAUSE_OUTSIDE_CALLS,
	NR_CAUSES,
};

extern const char *const cause_names[NR_CAUSES];

struct reason {
	enum cause cause;
	bool for_work; /* This is how a thread with nothing to do waits. */
	struct buffer object;
	const char *detail; /* A few static words on the way of waiting, or NULL. */
};

/* Returns false for a call that by its nature does not wait, such as a futex wake. */
bool reason_of_call(struct reason *reason, const struct call *call, struct sockets *sockets);

/* For a sleep outside any call, by its RECORD_SCHED. False if it is in a call that was left out. */
bool reason_of_sleep(struct reason *reason, const struct record_sched *sleep);

enum lock_try { LOCK_NOT_TRIED, LOCK_TRIED, LOCK_BUSY };

/* For a try at a file lock or a lock file, sets @path to the file. */
enum lock_try lock_try_of(const struct call *call, struct buffer *path);
