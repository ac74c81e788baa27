/*
 * Fault injection: the rules of -e inject and -e fault, and which calls they strike. It is the one
 * case in which we change a program, and only the ptrace engine can.
 */
#pragma once

#include "filter/filter.h"

/* What is done to a call at its entry, or at its exit. */
struct fault_step {
	u64 delay; /* In nanoseconds. */
	struct buffer pokes[NR_ARGS]; /* The bytes to write where each argument points. */
};

struct fault {
	struct syscall_set calls;
	bool replaces_call;
	s64 result; /* With @replaces_call. */
	const char
		*stand_in; /* The harmless syscall that is made in its place, or NULL for none. */
	int signo;
	struct fault_step steps[2]; /* By AT_ENTRY and AT_EXIT. */

	/* Which of a thread's calls of each syscall, counted from 1. */
	u64 first, last, step;
};

struct faults {
	struct fault *rules; /* For a call that several name, the last one counts. */
	size_t count;
};

/* Adds a rule in strace's syntax. One of -e fault @only_fails, and needs to give no error. */
int faults_add(struct faults *faults, const char *text, bool only_fails, struct error *err);
void faults_release(struct faults *faults);

struct injector;

/* It obeys those of the filters that can judge a call at its entry. @faults is borrowed. */
int injector_create(struct injector **out, const struct faults *faults,
		    const struct filter_options *options, struct error *err);
void injector_free(struct injector *injector); /* Takes NULL. */

/* Adds the calls that it may strike to @set. */
void injector_add_calls(const struct injector *injector, struct syscall_set *set);

/* Returns what to do to the call that @thread has just entered, or NULL. */
const struct fault *injector_enter(struct injector *injector, const struct thread *thread,
				   const struct record_enter *entry);
void injector_exit(struct injector *injector, const struct thread *thread,
		   const struct record_exit *exit);
void injector_forget(struct injector *injector, u32 tid);
bool injector_has_struck(const struct injector *injector);
