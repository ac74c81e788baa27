/*
 * The perf engine's state.
 *
 * Calls come from events that are opened on each thread and inherited. All that is rare comes from
 * CPU-wide events, on rings of its own: those take no fds for each thread, outlast a set-uid exec,
 * and are not crowded out by a flood of calls.
 */
#pragma once

#include <sched.h>
#include <sys/queue.h>

#include "base/idmap.h"
#include "host/perf_events.h"
#include "host/proc.h"
#include "resolver/resolver.h"
#include "capture/source.h"

enum point {
	POINT_ENTER,
	POINT_EXIT,
	POINT_IO_URING,
	POINT_HOTPLUG,
	POINT_NEW_TASK,
	POINT_EXEC,
	POINT_DEATH,
	POINT_SIGNAL_SENT,
	POINT_SIGNAL_TAKEN,
	NR_POINTS,
};

/* Indexes of their fields. The first is the thread's id in the initial pid namespace. */
enum { FIELD_KERNEL_ID };
enum { CALL_NR = 1, CALL_ARGS, CALL_RESULT = CALL_ARGS };
enum { NEW_TASK_ID = 1, NEW_TASK_FLAGS };
enum { EXEC_PATH = 1 };
enum { HOTPLUG_CPU = 1 };
enum { IO_URING_OPCODE = 1 };
enum { SIGNAL_NUMBER = 1, SIGNAL_ERRNO, SIGNAL_CODE, SIGNAL_TARGET, SIGNAL_OUTCOME };
enum { SIGNAL_HANDLER = SIGNAL_TARGET };

/* A tracepoint's sample. */
struct hit {
	const struct sample *sample;
	const struct raw_field *fields;
	const char *raw;
	const u64 *user; /* What follows the raw data. */
};

static inline u64 hit_field(const struct hit *hit, int index)
{
	return field_value(hit->fields[index], hit->raw);
}

struct signal_facts {
	s32 number;
	s32 error;
	s32 code;
	u32 target; /* A kernel id. */
	u64 time;
};

enum fate {
	FATE_OPEN,
	FATE_KNOWN, /* The process is ending with @status. */
	FATE_MAY_DUMP, /* The same, but only its SIGCHLD will say whether it dumped core. */
};

struct process {
	u32 pid;
	u32 parent;
	u32 kernel_id; /* Or 0. */
	LIST_HEAD(, task) tasks;
	bool excludes_children;

	enum fate fate;
	int status;
	u32 doomed_by; /* The thread that took a fatal signal, or 0. */
	struct signal_facts threat; /* The last signal sent that may be fatal, until it is taken. */
	int stop_signal; /* Taken, and the stop is not yet confirmed. */
	struct task *in_exec;
	bool lost_events; /* An exec has ended them. */

	struct buffer postponed; /* RECORD_DEATHs, while FATE_MAY_DUMP. */
	u64 postponed_since;
};

enum task_role {
	TASK_TRACED,
	TASK_WORKER, /* The kernel's own, such as io_uring's. It has no calls to show. */
	TASK_EXCLUDED,
};

enum task_state {
	TASK_FOUND, /* It was running before we watched it, and may be in a call. */
	TASK_BETWEEN_CALLS,
	TASK_IN_CALL,
	TASK_IN_BROKEN_CALL, /* Its next exit may be another call's. */
};

#define COPIED_STRINGS (TRACEPOINT_FIELDS / 2)
#define COPIED_STRING_MAX 256

/* What the kernel copied for a thread's latest call. Its event may come before the entry's. */
struct copied_strings {
	s32 nr;
	u32 count;
	bool are_added;
	struct copied_string {
		u64 at;
		size_t item_offset; /* In the stream of round @round, or NOT_SHOWN. */
		u64 round;
		u32 len; /* With its NUL, unless it is cut. */
		char text[COPIED_STRING_MAX];
	} strings[COPIED_STRINGS];
};

struct task {
	u32 tid;
	u32 shown_tid; /* Differs from an exec's change of tid until the RECORD_EXEC. */
	u32 kernel_id; /* Or 0. */
	u32 uid;
	char comm[COMM_SIZE];
	enum task_role role;
	struct process *process;
	LIST_ENTRY(task) of_process;
	struct fd_user *fds; /* NULL if it is excluded. */

	u64 watched_since; /* Before that, it may have had events on some CPUs only. */
	bool bequeaths; /* A child that it makes from now on inherits all the events. */
	u32 child_tid; /* From a PERF_RECORD_FORK, for the tracepoint that follows it. */
	u32 child_pid;

	enum task_state state;
	u64 last_seen; /* The time of its last entry or exit. */
	bool call_is_shown;
	struct record_enter entry;
	struct call call;
	const struct plan *plan;
	size_t entry_offset; /* In the stream of round @entry_round. */
	u64 entry_round;
	struct copied_strings strings;

	bool exits_alone; /* With @exit_status. */
	int exit_status;
	bool ended_by_exec;
	u64 missed_at; /* When /proc was found to lack it, after a loss. */
};

/* The calls' event kinds, by what it means to lose one. A kind that is not in use is NO_KIND. */
enum call_kind { KIND_STACKED, KIND_WANTED, KIND_UNWANTED, KIND_EXIT, NR_CALL_KINDS };
#define NO_KIND SIZE_MAX

#define STRAY_SIGNALS 64

struct tracer {
	struct source source;
	const struct source_config *config;
	const struct target *target;

	struct tracepoint points[NR_POINTS];
	struct rings call_rings;
	struct rings life_rings;
	struct events call_events;
	struct events life_events;
	struct rings
		string_rings; /* Losing a string does no harm, so they have rings of their own. */
	struct events string_events;
	struct idmap string_points; /* By tracepoint id. */
	size_t call_kinds[NR_CALL_KINDS];
	struct buffer filters[NR_CALL_KINDS];

	struct resolver *resolver;
	struct buffer *stream; /* The resolver's. */
	struct buffer ready; /* Resolved, for the next read. */
	u64 time; /* Of the record at hand. It never goes back. */
	u64 round;
	u64 last_busy;
	bool attaching;
	bool paused;
	bool stopped;

	struct idmap tasks; /* By tid. */
	struct idmap processes; /* By pid. */
	struct idmap tasks_by_kernel_id;
	struct idmap processes_by_kernel_id;
	struct task *recent; /* Saves most lookups. */
	bool ids_are_the_kernels; /* We are in the initial pid namespace. */
	size_t nr_traced;
	size_t nr_postponing;
	u64 nr_latecomers;

	/* Sent to kernel ids that we cannot place yet. */
	struct signal_facts strays[STRAY_SIGNALS];
	size_t nr_strays;

	u64 gap_until; /* Calls may be missing up to this time. */
	u64 counted_until; /* When the kernel last had lost calls to tell of. */
	u64 lost_results; /* Not yet reported, as is the next. */
	u64 unseen_calls;
	u64 life_gap_until; /* Not 0 once births and deaths may have been lost. */
	bool must_look_for_dead;
	size_t nr_missed;
	bool has_told_unseen; /* In this reading of the rings. */

	cpu_set_t unplugged; /* Those whose CPU-wide events must be opened again. */
	bool has_unplugged;
	bool has_unwatched_cpu;
};

/* probes.c */
int probes_open(struct tracer *tracer, struct error *err);
void probes_close(struct tracer *tracer);

/* strings.c */
void strings_open(struct tracer *tracer, struct tracefs *tracefs);
void strings_close(struct tracer *tracer);

/*
 * Adds the strings of the task's call to the stream's last record, unless an earlier one has them.
 */
void strings_add(struct tracer *tracer, struct task *task, size_t offset, u8 flags);

/* The path that the task's call has opened, or NULL. */
const struct copied_string *strings_opened_path(const struct task *task);

/* filter.c: the tracepoint filter for the numbers in @passes, or NULL if all are alike. */
#define FILTER_NUMBERS (NR_SYSCALLS + 1) /* The last stands for all outside the table. */
const char *filter_build(struct buffer *text, const bool passes[FILTER_NUMBERS]);

/* dispatch.c: the rings' hooks. */
void dispatch_call(void *context, const struct perf_event_header *header, u64 time);
void dispatch_life(void *context, const struct perf_event_header *header, u64 time);

/* tasks.c */
struct task *task_create(struct tracer *tracer, u32 tid, u32 pid, enum task_role role);
void task_destroy(struct tracer *tracer, struct task *task);
void task_set_kernel_id(struct tracer *tracer, struct task *task, u32 kernel_id);
void task_renumber(struct tracer *tracer, struct task *task, u32 tid);
void task_describe(struct tracer *tracer, const struct task *task, u8 flags, u32 creator);
void process_destroy_if_unused(struct tracer *tracer, struct process *process);
void tasks_release(struct tracer *tracer);

/* attach.c */
int attach_target(struct tracer *tracer, struct error *err);
int attach_process(struct tracer *tracer, pid_t pid, struct error *err);
void attach_prime(struct tracer *tracer); /* Names the fds that are open already. */
void attach_late(struct tracer *tracer, struct task *task);
void attach_orphan(struct tracer *tracer, u32 tid);
struct task *attach_stranger(struct tracer *tracer, u32 tid, u32 pid);

/* calls.c */
void calls_on_enter(struct tracer *tracer, struct task *task, const struct hit *hit);
void calls_on_exit(struct tracer *tracer, struct task *task, const struct hit *hit);
void calls_finish(struct tracer *tracer, struct task *task, s64 result);
void calls_break(struct tracer *tracer, struct task *task); /* Its exit cannot be trusted. */
void calls_abandon(struct tracer *tracer, struct task *task); /* It has ended unseen. */

/* life.c */
void life_on_fork(struct tracer *tracer, const struct perf_event_header *header);
void life_on_comm(struct tracer *tracer, const struct perf_event_header *header);
void life_on_events_end(struct tracer *tracer, const struct perf_event_header *header);
void life_on_new_task(struct tracer *tracer, struct task *creator, const struct hit *hit);
void life_on_exec(struct tracer *tracer, struct task *task, const struct hit *hit);

/* death.c */
void death_report(struct tracer *tracer, struct task *task);
void death_settle(struct tracer *tracer, struct process *process, bool dumped_core);
void death_settle_overdue(struct tracer *tracer);

/* signals.c */
void signals_on_sent(struct tracer *tracer, struct task *sender, const struct hit *hit);
void signals_on_taken(struct tracer *tracer, struct task *task, const struct hit *hit);
void signals_claim_strays(struct tracer *tracer, struct task *task);

/* hotplug.c */
void hotplug_on_step(struct tracer *tracer, const struct hit *hit);
void hotplug_catch_up(struct tracer *tracer);

/* loss.c */
void loss_break_calls(struct tracer *tracer, u64 until);
void loss_on_call_gap(void *context, u64 from, u64 until);
void loss_on_life_gap(void *context, u64 from, u64 until);
void loss_report_unseen(struct tracer *tracer); /* A stretch of unknown size. */
void loss_catch_up(struct tracer *tracer); /* After each reading of the rings. */
