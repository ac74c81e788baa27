/* The model: keeps track of threads, and joins each entry to its exit. */
#pragma once

#include "model/sieve.h"
#include "model/thread.h"

/* Where the model's events go. The calls and threads are valid during the hook only. */
struct model_sink {
	void *context;
	void (*enter)(void *context, struct call *call); /* Not for operations. */
	void (*call)(void *context, struct call *call);
	void (*thread)(void *context, struct thread_event *event);
	void (*signal)(void *context, const struct thread *thread,
		       const struct record_signal *signal, u64 time);
	/* Every other record. @thread is NULL if it is of none. */
	void (*other)(void *context, const struct thread *thread, const struct record *rec);
};

struct model *model_create(const struct model_sink *sink);
void model_free(struct model *model);

/* Puts every record through a sieve. Call it once at most, before the first. */
void model_sift(struct model *model, const struct sieve_options *options);

/* For a source that may send an entry only with its exit, after a signal that came in between. */
void model_expect_late_entries(struct model *model);

/* Has the model make operations of the calls of AIO. A recording has those operations already. */
void model_follow_aio(struct model *model);

/* Takes any sound record in any order, however little sense the sequence makes. */
void model_feed(struct model *model, const struct record *rec);

/* Ends every call and operation in progress as CALL_DETACHED, and lets go of what was held back. */
void model_finish(struct model *model);

/*
 * Gives the call in progress a new entry record, which is copied. For frames in place of a stack.
 */
void model_replace_entry(struct call *call, const struct record_enter *entry);

const struct thread *model_thread(const struct model *model, u32 tid);
/* The thread that @viewer knows as @tid, in its own pid namespace. Or NULL. */
const struct thread *model_thread_seen_by(const struct model *model, const struct thread *viewer,
					  u32 tid);
size_t model_thread_count(const struct model *model);

/* The next live thread from *@cursor on, which starts at 0, or NULL. */
const struct thread *model_next_thread(const struct model *model, size_t *cursor);

/* The latest time that any record has had. */
u64 model_time(const struct model *model);
