/* What the files of the ptrace engine share. */
#pragma once

#include <signal.h>

#include <time.h>

#include "base/idmap.h"
#include "host/proc.h"
#include "registers.h"
#include "capture/source.h"

enum phase {
	PHASE_OUTSIDE, /* Of any call. */
	PHASE_INSIDE,
	PHASE_RESTARTING, /* We broke into its call, and the kernel is about to start that again. */
	PHASE_LISTENING, /* Stopped by job control. */
};

struct tracee {
	pid_t tid;
	pid_t pid; /* 0 for a newborn, which waits until its creator has reported it. */
	u32 uid;
	char comm[COMM_SIZE];
	u64 identified_at; /* When the last two were read. */

	enum phase phase;
	struct registers call;
	bool recorded; /* The stream has the entry of @call, and awaits its exit. */
	bool faulted; /* That entry has ENTER_FAULTED. */

	/* Private to restart.c. */
	u64 entered_at; /* When @call first began, or 0 if that is unknown. */
	bool restarts; /* We have turned its EINTR into a restart. */
	bool shortened; /* Its timeout's register holds only what is left of it. */

	bool seized; /* It has not stopped since. */
	bool filtered; /* Our seccomp filter stops it, so that it need not stop at every call. */
	bool hidden; /* Traced only because it inherited that filter. */
	bool prodded; /* Interrupted for a sample, which it has yet to give. */
	u64 cpu_time; /* At its last sample. */

	int first_status; /* Of a newborn. */
	bool is_launching; /* It is our own child, and has yet to run the command. */

	/* What the stop at hand ends with. */
	bool is_held;
	u64 held_until;
	int signal_to_give;

	const struct fault *fault; /* What strikes @call, or NULL. */

	/* Private to extras.c. */
	u64 cpu_time_at_entry;
	struct namespaces namespaces_at_entry;
	pid_t latest_child;
};

/* Calls that change what the engine keeps track of. */
struct side_effects {
	struct syscall_set execs;
	struct syscall_set identity; /* The uid or the name. */
	struct syscall_set mappings;
	struct syscall_set filters; /* Seccomp filters. */
	struct syscall_set namespaces;
	struct syscall_set kills;
};

struct polling {
	u32 to_skip; /* Waits until the next poll. */
	u32 backoff;
};

struct tracer {
	struct source source;
	const struct source_config *config;
	const struct target *target;
	struct side_effects effects;
	long options; /* PTRACE_O_* */

	struct idmap tracees; /* By tid. */
	size_t nr_seized;
	size_t nr_newborns;
	u64 next_orphan_hunt;
	struct idmap mapped; /* The pids whose mappings the stream has as they are now. */

	struct buffer records; /* Not yet read. */
	u64 now; /* The time of the stop at hand. */
	bool awaits_look; /* The enrich stage is to look at what one of them is about. */
	struct buffer held; /* The tids of the tracees that wait to be let go on. */
	size_t held_before; /* Its length when the wait began, which a new delay must end. */

	/* Private to waiting.c. */
	struct buffer reports;
	struct buffer expected;
	bool search_is_due;
	u64 next_search;
	struct polling polling;
	timer_t timer;

	u64 next_sample;

	bool seizing; /* No record has been read since the session looked at the process. */
	bool paused;
	bool leaving; /* Each tracee is let go at its next stop. */
	bool filter_seen;
	bool kernel_too_old;
};

/* tracees.c: who is traced, and the records of their births, execs and deaths. */
struct tracee *tracee_add(struct tracer *tracer, pid_t tid);
void tracee_remove(struct tracer *tracer, struct tracee *tracee);
void tracee_mark_stopped(struct tracer *tracer, struct tracee *tracee);
void tracee_introduce(struct tracer *tracer, struct tracee *tracee, const struct tracee *creator);
void tracee_reidentify(struct tracer *tracer, struct tracee *tracee);
struct tracee *tracee_execed(struct tracer *tracer, struct tracee *leader);
void tracee_died(struct tracer *tracer, struct tracee *tracee, int status, u8 flags);
bool tracee_is_shown(const struct tracer *tracer, const struct tracee *tracee);

/* calls.c: the records of calls. */
void calls_on_syscall_stop(struct tracer *tracer, struct tracee *tracee);
void calls_on_first_stop(struct tracer *tracer, struct tracee *tracee);

/* Whether a tracee that stops now is to stand still until the records have been read. */
static inline bool tracer_must_be_read(const struct tracer *tracer)
{
	return tracer->records.len && (tracer->config->in_step || tracer->awaits_look);
}

/* faults.c: doing to a call what the injector says. Each returns FAULT_ bits for its record. */
u32 faults_on_entry(struct tracer *tracer, struct tracee *tracee, const struct record_enter *entry);
u32 faults_before_exit(struct tracer *tracer, struct tracee *tracee, s64 *result);
void faults_after_exit(struct tracer *tracer, struct tracee *tracee,
		       const struct record_exit *exit);

/* extras.c: what a call did that only a look at its stopped thread can tell. */
void extras_on_signal(struct tracer *tracer, const struct tracee *tracee, const siginfo_t *info);
void extras_before_call(struct tracer *tracer, const struct tracee *tracee);
void extras_on_entry(const struct tracer *tracer, struct tracee *tracee);
void extras_on_exit(struct tracer *tracer, const struct tracee *tracee, size_t offset, s64 result);

/* restart.c: undoing what tracing does to a call that blocks. */
bool only_ignored_signals_pend(pid_t tid);
bool restart_is_exact(const struct registers *call); /* It gets EINTR, and has no timeout. */
bool restart_is_of(const struct registers *entry, const struct registers *call);
bool restart_instead_of_eintr(const struct tracer *tracer, struct tracee *tracee);
void restart_on_entry(const struct tracer *tracer, struct tracee *tracee,
		      const struct registers *entry);
void restart_on_exit(struct tracee *tracee);

/* stacks.c: stacks, their mappings, and CPU samples. */
void stacks_update_mappings(struct tracer *tracer, const struct tracee *tracee);
void stacks_add(struct tracer *tracer, size_t offset, const struct tracee *tracee, size_t depth);
void samples_request(struct tracer *tracer);
void samples_take(struct tracer *tracer, struct tracee *tracee);

/* seccomp.c */
#define FILTER_COOKIE 0x4654 /* Tells our filter's stops from those of the program's own. */
void side_effects_find(struct side_effects *effects);

/* stops.c: answers one report of wait(), and lets the tracee go on. */
void stops_handle(struct tracer *tracer, pid_t tid, int status);
void stops_free_orphans(struct tracer *tracer);

/* Lets the held tracees go on whose time has come. Returns when that of the next one does. */
u64 stops_release_held(struct tracer *tracer);

/* waiting.c */
int waiting_open(struct tracer *tracer, struct error *err);
void waiting_close(struct tracer *tracer);

/* Whether @tid is a tracee of ours that has not been reaped. */
bool waiting_is_possible(pid_t tid);

/* Says that @tid is likely to stop soon. */
void waiting_expect(struct tracer *tracer, pid_t tid);

/* Handles stops until @enough is true, the time is @deadline, or no tracee is left. */
void waiting_serve(struct tracer *tracer, u64 deadline, bool (*enough)(const struct tracer *));

/* attach.c */
int seize_process(struct tracer *tracer, pid_t pid, struct error *err);
void release_tracees(struct tracer *tracer);
