/* The kinds of file that can be replayed. */
#pragma once

#include "input.h"
#include "record/stream.h"

#define READER_MAGIC_SIZE 8

/* A reader stops adding to a batch at this size, so that the batch stays in the CPU's cache. */
#define BATCH_SIZE (64 * KIB)

/* What was wrong with the input so far. */
struct damage {
	u64 places; /* Stretches that were skipped. */
	bool cut;
	bool trailing; /* Something follows the end. */
};

struct reader_ops {
	const char *magic;
	size_t state_size; /* Zeroed before @open. */

	/* The input is at its start. It and @damage outlive the reader. */
	int (*open)(void *state, struct input *input, struct damage *damage,
		    struct stream_info *info, struct error *err);
	/* As replay_read(), but it may return 1 with nothing added, and ignore a failed read. */
	int (*read)(void *state, struct buffer *batch, struct error *err);
	void (*release)(void *state); /* Takes a half-opened state too. */
};

extern const struct reader_ops recording_reader;
extern const struct reader_ops perf_data_reader;

/* Appends the record which says that an unknown amount is missing at @time. */
static inline void damage_mark(struct buffer *batch, u64 time)
{
	struct record *loss = record_add(batch, RECORD_LOSS, 0, time);

	loss->flags = LOSS_DAMAGE;
}
