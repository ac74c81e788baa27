/* The little that the enrich stage needs of threads: who each is, and which call it is in. */
#pragma once

#include "base/idmap.h"
#include "model/thread.h"

struct caller {
	struct thread thread;
	const struct record_enter *entry; /* NULL outside any call. */
	struct buffer kept_entry; /* @entry lies here once its batch has gone. */
	bool is_in_sight; /* It cannot be in a call that began before we saw it. */
	bool missed_entry; /* It was in sight, and yet @entry had to be made up at the exit. */
};

/* All zeroes is a valid start. */
struct callers {
	struct idmap by_tid;
	struct caller *latest;
	struct buffer borrowers; /* The tids whose entries may lie in the batch at hand. */
	bool has_gap; /* Records have been lost, or the trace has been paused. */
};

/* Returns the thread of @rec, brought up to date, or NULL if the record has none. */
struct caller *callers_follow(struct callers *callers, const struct record *rec);
void callers_forget(struct callers *callers, u32 tid);

/* Call this before the batch changes. */
void callers_keep_entries(struct callers *callers);
void callers_release(struct callers *callers);
