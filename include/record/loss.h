/* Adding up what a stream lacks, and putting it into words. */
#pragma once

#include "record/stream.h"

/* Losses so far, or in one place. */
struct loss {
	u64 calls;
	u64 results;
	u64 events;
	u64 gaps; /* Places where an unknown amount is missing. */
};

/* Adds a loss record to a total. */
void loss_add(struct loss *total, const struct record_loss *loss);

static inline bool loss_any(const struct loss *loss)
{
	return loss->calls || loss->results || loss->events || loss->gaps;
}

/* Appends words such as "12 calls and 1 result". */
void loss_describe(struct buffer *out, const struct loss *loss);

/* Appends the member "lost" to a JSON object that has others before it. */
void loss_describe_in_json(struct buffer *out, const struct loss *loss);
