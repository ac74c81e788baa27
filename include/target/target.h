/* Turns a command, pids, a name, a container or a cgroup into the tasks to trace. */
#pragma once

#include <sys/types.h>

#include "base/buffer.h"

/* -D: how far the tracer moves from the command, which then keeps our pid. */
enum daemon { DAEMON_NONE, DAEMON_GRANDCHILD, DAEMON_GROUP, DAEMON_SESSION };

struct target_options {
	char **command; /* NULL-ended, or NULL. */
	const char *user; /* -u */
	bool as_me;
	const char *argv0;
	struct words environment; /* -E */
	struct words pids; /* -p, each a list. */
	const char *pgrep;
	const char *container;
	const char *pod;
	const char *cgroup;
	const char *unit;
	bool wait;
	bool all;
	bool no_follow;
	bool children; /* --children */
	bool seccomp; /* --seccomp-bpf */
	bool kill_on_exit;
	unsigned int detach_on_exec; /* -b execve */
	enum daemon daemon;
	bool like_strace; /* A program that cannot run fails as it does under strace. */
};

/*
 * Settles whose rights the run's commands and output files get. Call it before any thread starts.
 * They never get the capabilities that we were handed for tracing.
 */
int rights_settle(const struct target_options *options, struct error *err);

/* A command that is forked and waits, before its exec, to be traced. */
struct command {
	pid_t pid;
	int start_socket; /* Private. */
	bool released;
	bool reaped;
	int status; /* As from wait(), once @reaped. A source that reaps the command sets both. */
};

/* Runs in the child just before its exec. It may use only async-signal-safe calls. */
typedef void command_hook(const void *context);

/*
 * Finds the program on PATH and forks. Call it before the tracer changes its signals or limits:
 * the child keeps those of this moment. The tracer's own fds must all be close-on-exec.
 * The child runs @hook only if command_release() says so.
 *
 * With @options->daemon the caller becomes the command, and this returns in its grandchild. That
 * cannot wait for the command, which therefore counts as reaped.
 */
int command_prepare(struct command *command, const struct target_options *options,
		    command_hook *hook, const void *context, struct error *err);
void command_release(struct command *command, bool run_hook);
int command_exec_error(const struct command *command); /* An errno, once; or 0. */
void command_abandon(struct command *command); /* Ends and reaps a child that was not released. */

/*
 * Reaps every child of ours that has ended: the command, and any that it made with CLONE_PARENT.
 * Leaves @spared alone, and with @spares_tracees every child that we ptrace.
 */
void command_reap_children(struct command *command, pid_t spared, bool spares_tracees);

/*
 * Closes our copies of the fds that the command has inherited, so that a pipe ends and a lock is
 * free when the command says so. We keep stderr, for our messages.
 */
void inherited_close_fds(bool keep_stdout);

/* A cgroup and all below it. */
struct cgroup_target {
	u32 hierarchy; /* As in /proc/PID/cgroup: 0 is v2. */
	u64 id; /* Its kernfs id. */
	char *path; /* Its directory. */
};

#define TARGET_CGROUPS 8

struct target {
	struct command *command; /* Or NULL. */
	bool follow; /* New threads and children are traced too. */
	bool seccomp;
	bool kill_on_exit;
	bool detach_on_exec;

	/* The processes that are there now, the command among them. With @all, every one. */
	pid_t *pids;
	size_t nr_pids;
	size_t untraced_children; /* Their descendants that are not among them. */

	/* Ways in which others join later. An engine that cannot see it gets them by @add. */
	bool all;
	struct cgroup_target cgroups[TARGET_CGROUPS]; /* Empty if a name narrows them. */
	size_t nr_cgroups;
	u32 cgroups_version; /* Goes up whenever they change. */
	bool open_ended; /* The trace goes on when no traced process is left. */

	/*
	 * Never traced: the tracer, and what consumes its output. Nor are the children of the first
	 * @nr_excluded_families. The others, such as a terminal emulator, start unrelated programs.
	 */
	pid_t *excluded;
	size_t nr_excluded;
	size_t nr_excluded_families;

	struct target_search *search; /* Private. NULL for a command or pids. */
};

/*
 * Fills in a zeroed @target, in which only @command may be set. @output_fds are where the trace
 * goes, for --all to leave their readers out. With --wait and no match yet, succeeds with nothing
 * in the target.
 */
int target_find(struct target *target, const struct target_options *options, const int *output_fds,
		size_t nr_output_fds, struct error *err);

/*
 * Looks again, for an open-ended target. Calls @found for each process that matches and has not
 * been reported before. May change @target->cgroups, and clears @open_ended once none can join.
 * Returns the milliseconds after which it is worth looking again.
 */
int target_refresh(struct target *target, void (*found)(void *context, pid_t pid), void *context);

void target_release(struct target *target);
