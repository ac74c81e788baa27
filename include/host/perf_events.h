/* perf_event_open for the perf engine and the sampler: tracepoints, rings, and events on them. */
#pragma once

#include <linux/perf_event.h>
#include <sys/types.h>

#include "base/buffer.h"
#include "base/merge.h"

/* Where tracepoints are described. Opening it changes no mount. */
struct tracefs {
	int dir;
	struct tep_handle *parser;
};

int tracefs_open(struct tracefs *tracefs, struct error *err);
void tracefs_close(struct tracefs *tracefs);

struct raw_field {
	u16 offset;
	u16 size;
};

#define TRACEPOINT_FIELDS 6

struct tracepoint {
	u16 id; /* The event's config, and the first two bytes of its raw data. */
	struct raw_field fields[TRACEPOINT_FIELDS];
};

/* Finds @name, as in "sched/sched_switch", and its @fields, a list that ends with NULL. */
int tracepoint_load(struct tracepoint *point, struct tracefs *tracefs, const char *name,
		    const char *const *fields, struct error *err);

/*
 * The same for a syscall's own event. Its fields are a pair for each string that the kernel copies:
 * the pointer, and the copy's place. Returns how many pairs there are.
 */
int tracepoint_load_strings(struct tracepoint *point, struct tracefs *tracefs, const char *syscall);

/* A number of 1, 2, 4 or 8 bytes from a sample's raw data. Cast it if it has a sign. */
static inline u64 field_value(struct raw_field field, const void *raw)
{
	const char *at = (const char *)raw + field.offset;
	u64 value = 0;

	if (field.size == 8)
		memcpy(&value, at, 8);
	else if (field.size == 4)
		memcpy(&value, at, 4);
	else
		memcpy(&value, at, MIN(field.size, 2));
	return value;
}

/* How every PERF_RECORD_SAMPLE starts. What else the event asks for follows. */
struct sample {
	struct perf_event_header header;
	u64 id; /* Of the event that we opened, also in the tasks that inherited it. */
	u32 pid; /* These two are 0 for a task outside our pid namespace. */
	u32 tid;
	u64 time;
};

struct ring {
	struct merge_input input;
	struct rings *set;
	int cpu;
	int fd;
	struct perf_event_mmap_page *control;
	const char *data;
	u64 head; /* The kernel's position, when we last looked. */
	u64 cursor; /* Ours. */
	u64 freed; /* Ours, as the kernel knows it. */
	u64 full_at; /* Where the ring was last found full, or 0. */
	u64 freed_time; /* When it had room again. */

	/* The latest sample that was passed on. */
	struct sample last;
	u64 last_digest;
};

/* A ring for each CPU. The user sets the first part. */
struct rings {
	size_t size; /* Of each. It is rounded up to a power of two. */
	bool may_shrink; /* Take less, if the limit on locked memory asks for it. */
	bool eager; /* Each record wakes whoever polls a ring's fd. */
	size_t largest_record;

	/* A task that has an event twice, inherited and opened, gets here once for a tracepoint. */
	void (*record)(void *context, const struct perf_event_header *header, u64 time);
	/*
	 * Records between the times @from and @until may be missing. Called in order, at @from,
	 * also when no record follows. events_take_lost() says how many, which may be none.
	 */
	void (*gap)(void *context, u64 from, u64 until);
	void *context;
	bool tracepoints_only; /* Every sample goes on with its raw data. */

	struct ring *rings;
	size_t count;
	char *spare; /* For a record that wraps around. */
	struct buffer scratch;
};

/* After a failure, as after rings_close(), there is nothing left to undo. */
int rings_open(struct rings *set, struct error *err);
void rings_close(struct rings *set);

/* Passes on what all of @sets hold up to the time @until, earliest first. */
void rings_read(struct rings *const *sets, size_t nr_sets, u64 until);

bool rings_are_empty(const struct rings *set);

/* Sleeps until a ring has much to read, or for @timeout_ms. False if a signal came. */
bool rings_wait(struct rings *set, int timeout_ms);

struct event_kind {
	/*
	 * The clock, the read format and the fields of struct sample are added to this. It must not
	 * ask for PERF_SAMPLE_IP, which would lie among them.
	 */
	struct perf_event_attr attr;
	const char *filter; /* For a tracepoint, or NULL. Borrowed. */
	struct rings *rings;
	u64 lost_before; /* Private, as is the next. */
	u64 lost_taken;
};

#define EVENT_KINDS 80
#define EVERY_TASK (-1)

/* Events that are opened together, on every CPU. All zeroes is an empty set. */
struct events {
	struct event_kind kinds[EVENT_KINDS];
	size_t nr_kinds;
	bool disabled;
	bool uncounted; /* The kernel is older than 6.0, and keeps no count of lost records. */
	struct buffer fds; /* Ints: by thread, then by CPU, then by kind. */
	size_t prune_at;
};

/* Adds a kind, before any thread is watched. Returns its index. */
size_t events_add(struct events *events, const struct perf_event_attr *attr, const char *filter,
		  struct rings *rings);

/* Opens each kind for thread @tid, or for EVERY_TASK. -ESRCH if the thread has gone. */
int events_watch(struct events *events, pid_t tid, struct error *err);

/* For a set that watches EVERY_TASK, after @cpu has been offline. False while it still is. */
bool events_reopen(struct events *events, int cpu);

void events_enable(struct events *events, bool enabled);

/* The records of the kind at @index that were lost since this was last asked. */
u64 events_take_lost(struct events *events, size_t index);

/* Whether every watched thread has ended, and all that inherited from them. */
bool events_ended(const struct events *events);

void events_close(struct events *events);

/*
 * Closes the ints in @fds and releases it. Returns at once, although the kernel takes tens of
 * milliseconds to let go of a tracepoint.
 */
void close_in_background(struct buffer *fds);

/* The system call, with close-on-exec. Returns the fd, or an error that names the cure. */
int event_open(struct perf_event_attr *attr, pid_t tid, int cpu, struct error *err);

/* The sample_regs_user that sample_add_stack() needs. */
extern const u64 stack_registers;

/*
 * Adds an ITEM_STACK to the last record of @batch, which is at @offset. @user is where a sample's
 * PERF_SAMPLE_REGS_USER starts. With @has_bytes, PERF_SAMPLE_STACK_USER follows that.
 */
void sample_add_stack(struct buffer *batch, size_t offset, const u64 *user, bool has_bytes);
