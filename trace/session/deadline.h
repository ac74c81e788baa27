/*
 * A thread that sees to it that SIGTERM and --timeout end a trace within two seconds, whatever the
 * other threads are waiting for. Until one of the two happens, it sleeps.
 */
#pragma once

#include <sys/types.h>

#include "viewer.h"

#define DEADLINE_OUTPUTS 2

/* How long a command has to end by itself after SIGTERM, while we go on tracing it. */
#define TERMINATION_GRACE NS_PER_SEC

struct deadline {
	/* The caller sets these before the start. */
	const struct messenger *messenger;
	struct viewer *viewer;
	const struct command *command;
	int outputs[DEADLINE_OUTPUTS]; /* The fds that the trace goes to, or -1. */

	/* The main thread sets these at any time, and then calls deadline_wake(). 0 is never. */
	_Atomic u64 terminated_at;
	_Atomic u64 timeout_at;
	_Atomic bool awaits_viewer;

	_Atomic bool has_cut_output; /* A stalled output was made to fail. */

	struct own_thread main;
	pthread_t thread;
	bool started;
	_Atomic bool must_stop;
	int wake; /* An eventfd. */
	int sigterm; /* A signalfd that is never read: it only shows that one is pending. */
};

/* The main thread must have SIGTERM blocked. */
int deadline_start(struct deadline *deadline, struct error *err);
void deadline_wake(struct deadline *deadline);
void deadline_stop(struct deadline *deadline); /* Takes one that was not started. */
