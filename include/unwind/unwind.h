/* Turns raw stacks into frames with symbols. Live only: it reads this machine's files. */
#pragma once

#include "model/thread.h"
#include "record/profile.h"

struct unwinder;

/* @stacks counts -k. With none a sample gets one frame, and with two each has its file and line. */
struct unwinder *unwinder_create(unsigned int stacks);
void unwinder_free(struct unwinder *unwinder);

/* Keep the address spaces up to date: every thread event, and every RECORD_MAPPING. */
void unwinder_thread(struct unwinder *unwinder, const struct thread_event *event);
void unwinder_mapping(struct unwinder *unwinder, const struct record *rec);

/*
 * A copy of @rec, an entry, a sample or a scheduler event, with frames in place of what is raw, as
 * of the record's time. Valid until the next call. @rec itself if nothing in it is raw.
 */
const struct record *unwinder_resolve(struct unwinder *unwinder, const struct thread *thread,
				      const struct record *rec);

/* A thread that does not run while its stack is read. */
struct still_thread {
	pid_t tid;
	enum abi_id abi;
	struct raw_stack registers;
	bool is_partial; /* As STACK_PARTIAL. */
	const u64 *args; /* Of the call that it is in, or NULL. */
};

/* Parses all that @pid has mapped now, so that no stopped thread has to wait for that. */
void unwinder_read_files(struct unwinder *unwinder, u32 pid);

/* Replaces @frames with those in @thread's memory. Returns whether they reach the outermost one. */
bool unwinder_walk_thread(struct unwinder *unwinder, u32 pid, const struct still_thread *thread,
			  struct buffer *frames);
