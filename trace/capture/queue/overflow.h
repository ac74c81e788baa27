/* Dropping calls when the queue is full, so that what remains is still true. */
#pragma once

#include "base/idmap.h"
#include "record/stream.h"
#include "syscalltbl/syscall.h"

/* With all else zero, nothing has been dropped. */
struct overflow {
	const struct syscall_set *hidden;
	struct idmap orphans; /* Tids whose entry was dropped, and whose exit has not come. */
	struct idmap orphan_operations; /* The same for operations. */
	struct buffer kept; /* The few records that were spared, to be queued first. */
	struct record_loss loss; /* Its type is 0 while there is none to report. */
};

static inline bool overflow_is_active(const struct overflow *overflow)
{
	return overflow->loss.head.type || overflow->orphans.count;
}

/* Empties @batch, and counts what was in it. */
void overflow_drop(struct overflow *overflow, struct buffer *batch);

/* The counts of a loss of @batch, when nothing is to follow it. */
struct record_loss overflow_weigh(const struct overflow *overflow, const struct buffer *batch);

/* There is room again: puts what was spared, and the loss, in front of @batch. */
void overflow_recover(struct overflow *overflow, struct buffer *batch);

void overflow_release(struct overflow *overflow);
