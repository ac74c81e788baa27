/* The filter keeps or drops an event. It never changes what a kept one shows. */
#pragma once

#include "model/thread.h"
#include "record/prefilter.h"

/* As typed, or NULL: the filter parses them, so that it alone knows their syntax. */
struct filter_options {
	const char *trace; /* -e trace= */
	const char *status; /* -e status=, -z, -Z */
	const char *signals; /* -e signal= */
	const char *fds; /* --trace-fds */
	struct words errnos; /* --errno */
	struct words paths; /* -P */
	struct words excluded_paths;
	struct words endpoints;
	struct words texts; /* --grep */
	struct words trees;
	struct words tids; /* --tid */
	struct words pids; /* --pid */
	struct words uids; /* --uid */
	struct words comms; /* --comm */
	const char *since;
	const char *until;
	u64 min_duration; /* --duration, in nanoseconds. */
	bool no_idle;
	bool like_strace; /* -P names one file, and there are no operations. */
};

enum verdict { VERDICT_DROP, VERDICT_KEEP, VERDICT_AT_END };

struct facts;
struct filter;

/* With @live, the names in -P are also looked up on this machine, as strace does. */
int filter_create(struct filter **filter, const struct filter_options *options, bool live,
		  struct error *err);
void filter_free(struct filter *filter);

/*
 * Before the first event: --since and --until count from the stream's start. --no-idle asks @facts.
 */
void filter_begin(struct filter *filter, const struct stream_info *info, struct facts *facts);

/* The calls that can pass. */
const struct syscall_set *filter_syscalls(const struct filter *filter);
bool filter_keeps_all_calls(const struct filter *filter);

/* Fills @prefilter. Returns whether the filter keeps every call of filter_syscalls(). */
bool filter_prefilter(const struct filter *filter, struct prefilter *prefilter);

/* For a running call. For one that has ended the verdict is never VERDICT_AT_END. */
enum verdict filter_call(struct filter *filter, const struct call *call);

/* -P follows a socket from its address, and a file to its new names, even through hidden calls. */
#define FILTER_LEARNS_FROM                                                         \
	(ACTION_BIT(ACT_BIND) | ACTION_BIT(ACT_CONNECT) | ACTION_BIT(ACT_ACCEPT) | \
	 ACTION_BIT(ACT_LINK))

/* For every call that has ended. */
bool filter_learn(struct filter *filter, const struct call *call); /* Whether it did. */

void filter_learn_thread(struct filter *filter, const struct thread_event *event);

bool filter_thread(const struct filter *filter, const struct thread *thread);
bool filter_signal(const struct filter *filter, int signo);
bool filter_time(const struct filter *filter, u64 time);

/* A set of numbers in strace's syntax: "3,5", "!3", "all", "none". */
struct number_set {
	u64 *numbers;
	size_t count;
	bool inverted;
};

/* Replaces @set, as a repeated option does in strace. @option is for the message. */
int number_set_parse(struct number_set *set, const char *text, const char *option,
		     struct error *err);
bool number_set_has(const struct number_set *set, u64 number);
void number_set_release(struct number_set *set);

static inline bool number_set_is_empty(const struct number_set *set)
{
	return !set->count && !set->inverted;
}
