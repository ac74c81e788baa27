/* Waits added up by thread, cause, object and stack, and the tables that show them. */
#pragma once

#include "actors.h"
#include "base/tally.h"
#include "wait_reason.h"

/* One wait, or the part of it that has not been added yet. */
struct wait {
	struct reason reason;
	struct buffer kernel_stack; /* Each a CELL_STACK, or empty. */
	struct buffer user_stack;
	u64 time;
	u64 asleep; /* Of @time, with --sched. */
	u64 length; /* Of the whole wait so far. */
	bool continued; /* An earlier part was added. */
	bool unfinished; /* It went on to the end of its thread, or goes on still. */
	u64 blocked_until; /* If it goes on, the time up to which that is known. Else 0. */
};

/* A thread, as the tables need it. */
struct waiter {
	struct actor process;
	u32 tid;
	char comm[COMM_SIZE];
	u64 first_seen;
	u64 end; /* 0 while it lives. */
	struct tally sums;
};

struct wait_sums {
	struct tally waiters; /* By serial number. */
	size_t bytes; /* Added since the last restart. */
	struct buffer key;
};

/* Valid until wait_sums_restart() after its end. */
struct waiter *wait_sums_waiter(struct wait_sums *sums, const struct thread *thread, u64 time);

/* Returns the id of the row. */
u64 wait_sums_add(struct wait_sums *sums, struct waiter *waiter, const struct wait *wait);

void wait_sums_describe(const struct wait_sums *sums, struct collector *collector,
			struct sheet *sheet, bool with_sched);
void wait_sums_restart(struct wait_sums *sums);
void wait_sums_release(struct wait_sums *sums);
