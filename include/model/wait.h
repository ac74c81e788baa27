/* Why a thread waits, and for what. --report waits, --top and --blocked all ask here. */
#pragma once

#include "model/facts.h"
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

enum awaited {
	AWAITS_UNKNOWN, /* A call of no known kind, which may just as well be working. */
	AWAITS_RESUMED, /* What an interrupted call waited for, of which only the cause is known. */

	/* These have @fd or @path. */
	AWAITS_DATA, /* Or room for data. */
	AWAITS_ANY_FD,
	AWAITS_RING,
	AWAITS_CONNECTION,
	AWAITS_FILE,
	AWAITS_FILE_LOCK,

	/* These have @address, which is 0 if it is not known. */
	AWAITS_FUTEX,
	AWAITS_MUTEX, /* @id is its owner, if the futex says. Else glibc keeps that beside it. */
	AWAITS_PI_MUTEX, /* The futex holds its owner's tid. */

	/* These have @id, which for a child is 0 if any will do. */
	AWAITS_THREAD,
	AWAITS_SEMAPHORE,
	AWAITS_CHILD,

	AWAITS_NEW_CHILD, /* Its exec or its end, as after vfork. */
	AWAITS_TIME,
	AWAITS_SIGNAL,
};

/* What it points to is valid until the next question, and while the call is. */
struct wait_fact {
	enum cause cause;
	enum awaited awaited;
	enum certainty certainty;
	bool is_idle; /* This is how a thread with nothing to do waits. */
	bool serves; /* And it is a server's wait for its next client, even in a main thread. */
	bool unblocks_signals; /* A poll that a signal is meant to end, as in make. */
	u32 nr_objects; /* If there are several, the one that is given here is the likeliest. */

	struct fd_view fd; /* Its number is -1 if there is none. */
	const struct endpoint *endpoint; /* Or NULL. */
	bool listens;
	struct span path; /* In place of an fd. */
	u64 address;
	s32 id;
};

/* For a call in any state. Returns false if it by its nature does not wait, as a futex wake. */
bool wait_of_call(struct facts *facts, const struct call *call, struct wait_fact *wait);

/* Whether the call only waits for work, as far as it can say by itself. */
bool call_is_idle(struct facts *facts, const struct call *call);

/* For a sleep outside any call. Returns false if it is in a call after all, one that is hidden. */
bool wait_of_sleep(const struct record_sched *sleep, enum cause *cause);

enum lock_try { LOCK_NOT_TRIED, LOCK_TRIED, LOCK_BUSY };

/* Whether the call tried a file lock or a lock file. If so, sets @path to the file. */
enum lock_try lock_try_of(const struct call *call, struct buffer *path);
