/* Sources yield records: the three engines, and the sampler that runs beside any of them. */
#pragma once

#include "explain/explain.h"
#include "fault/fault.h"
#include "host/proc.h"
#include "record/prefilter.h"
#include "record/stream.h"
#include "syscalltbl/syscall.h"
#include "target/target.h"

struct source_config {
	const struct plans *plans;
	u64 start; /* Of the trace. It is set between @open and @attach. */
	struct prefilter prefilter;
	u64 period; /* Unless it is 0, each RECORD_COUNTS is of one such period since @start. */
	bool counts_are_watched; /* They must keep up with the ticks. */
	size_t buffer_size; /* Of each CPU's ring, or 0 for what suits the machine. */
	bool fd_details; /* Sockets' addresses and the like are needed, even where they cost. */
	bool identities; /* So are the identity of each file, and the files that an exec loads. */
	bool environments; /* Every exec gets its ITEM_ENVIRONMENT. */
	bool links; /* Paths and execs get ITEM_LINKS. */
	bool cgroups; /* The target has cgroups, or may get some. */
	bool only_order; /* No time is shown, so a record's need only put it in its place. */
	bool only_samples; /* No call is needed, so none is to be slowed down. */
	bool rings; /* Some operation of io_uring is needed. */
	bool stacks; /* -k */
	bool source_lines; /* -kk */
	bool sched;
	u32 sample_hz;
	bool pid_levels; /* Threads get ITEM_PID_LEVELS. */
	enum effort effort; /* For finding out why calls fail. */
	bool senders; /* Signals and deaths get ITEM_SENDER. */
	bool needs_memory; /* An engine that copies none is to be used only if it is asked for. */

	/* For an engine that stops tasks. */
	struct injector *injector; /* Or NULL. */
	bool in_step; /* A task that has made a record stands still until the next @wait. */
	bool cpu_times; /* Exits get ITEM_CPU_TIME. */
	bool namespaces; /* And ITEM_NAMESPACES. */
};

/* What to ask of proc_describe_fd(). */
static inline u32 source_extras(const struct source_config *config)
{
	return (config->fd_details ? DESCRIBE_DETAILS : 0) |
	       (config->identities ? DESCRIBE_HOME : 0);
}

/* The start of every source's own state. */
struct source {
	const struct source_ops *ops;
	bool copies_paths; /* On this kernel it does, although it copies no other memory. */
	bool defers; /* It makes use of the prefilter to hold entries back until their exits. */
	bool sees_rings; /* It captures those operations of io_uring that the plans want. */
};

/* All on one thread. The config and the target outlive the source. */
struct source_ops {
	const char *name;
	bool copies_memory;
	/*
	 * Each task waits for it at every call. So it cannot fall behind, it reads the mappings and
	 * takes samples by itself, and it can serve a seccomp filter.
	 */
	bool stops_tasks;
	bool sees_joiners; /* It notices who enters @target->cgroups, or with @all who starts. */

	/* Gets ready, and traces nothing. An error names what is lacking, and the cure. */
	int (*open)(struct source **source, const struct source_config *config, struct error *err);

	/*
	 * Begins to trace @target, every thread of it. A command is released after this, and the
	 * session drops what it does before its exec. Threads that were there before, and the calls
	 * that they are in, are the session's to introduce, from /proc.
	 */
	int (*attach)(struct source *source, const struct target *target, struct error *err);

	/* Adds a process that target_refresh() found. -ESRCH or -EEXIST if that is no news. */
	int (*add)(struct source *source, pid_t pid, struct error *err);

	/* Sleeps until there is much to read, the last task ends, or @timeout_ms passes. */
	void (*wait)(struct source *source, int timeout_ms);

	/*
	 * Appends the records up to the time @until, which is past, in order of time. Never blocks.
	 * A source may hold records back while it resolves them, but none after @stop.
	 * Returns the time up to which its stream is now complete.
	 */
	u64 (*read)(struct source *source, u64 until, struct buffer *batch);

	/* Whether every traced task has ended. */
	bool (*done)(struct source *source);

	/* Leaves calls and samples out, while it goes on following threads. */
	void (*pause)(struct source *source, bool paused);

	/*
	 * Lets go of the tasks. One more @read, up to any time, gets the rest and the last losses.
	 */
	void (*stop)(struct source *source);

	void (*close)(struct source *source);
};

extern const struct source_ops bpf_engine, perf_engine, ptrace_engine;

#define NR_ENGINES 3
extern const struct source_ops *const engines[NR_ENGINES]; /* The fastest first. */

/* Mappings for stacks, CPU samples and scheduler events. It has no @wait and no @done. */
extern const struct source_ops perf_sampler;

/* For --seccomp-bpf: a command_hook, whose context is the struct plans. */
void ptrace_install_seccomp(const void *plans);

/* --check: tries each engine, and describes the outcome. Returns how many work. */
int engines_check(struct buffer *out);
