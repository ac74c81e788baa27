/* A traced thread, and the events of its life. */
#pragma once

#include "syscalltbl/call.h"

struct thread {
	u32 tid;
	u32 pid; /* Equal to @tid until a record says otherwise. */
	u32 parent; /* 0 if unknown. */
	u32 uid; /* Or UID_UNKNOWN. */
	char comm[COMM_SIZE]; /* NUL-terminated, unescaped. Empty if unknown. */
	u32 pid_namespace; /* Its inode, if it is known to lie below the tracer's. Else 0. */
	u64 serial; /* Never reused, as tids are. */
	const struct abi *abi; /* Of its latest call. */
	const struct call *call; /* The syscall in progress, or NULL. It is never an operation. */
};

enum thread_change {
	THREAD_FOUND, /* First seen, and not at its birth. @rec is NULL if nothing introduced it. */
	THREAD_BORN, /* @rec is a record_thread, as for the next one. */
	THREAD_UPDATED, /* Its name or uid. */
	THREAD_EXECED, /* @rec is a record_exec. If its old_tid differs, that tid is now gone. */
	THREAD_STOPPED, /* @rec->flags is the signal. */
	THREAD_DIED, /* @rec is a record_death. Any call of the thread has ended before this. */
};

struct thread_event {
	enum thread_change change;
	const struct thread *thread;
	const struct record *rec;
	u64 time;
	bool hidden; /* A filter leaves this thread or this signal out: keep track, show nothing. */
};
