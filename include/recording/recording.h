/* Writing the stream to a file, and reading it back. docs/recordings.md has the format. */
#pragma once

#include "view/view.h"

struct recording_options {
	const char *path; /* --record; "-" is stdout. */
	u64 keep_last; /* --keep-last, in bytes, or 0. */
	u64 max_size; /* --max-size, or 0. */
	const char *replay; /* The file that is being replayed, or NULL. */
};

/*
 * The recorder is fed as a view is, so it holds what the filter kept, and its replay yields the
 * same events.
 */
extern const struct view_ops recorder_view;

/* Takes the place of @open, and destroys nothing: an existing file stays until recorder_begin(). */
int recorder_open(void *state, const struct view_context *context,
		  const struct recording_options *options, struct error *err);
int recorder_begin(void *state, struct error *err);

/* Adds a call that the filter dropped, marked so that a replay drops it too. */
void recorder_add_hidden(void *state, const struct call *call);

int recorder_fd(const void *state); /* Or -1. */
u64 recorder_size(const void *state); /* Bytes written so far, or held with --keep-last. */

/* With --keep-last: writes what is held to @path, or to --record's file if that is NULL. */
int recorder_dump(void *state, const char *path, struct error *err);

struct replay;

/* Opens a recording or a perf.data, "-" for stdin, and reads its header into @info. */
int replay_open(struct replay **result, const char *path, struct stream_info *info,
		struct error *err);

/*
 * Appends the next records, all of them sound. Returns 1, 0 at the end, or -errno. What is damaged
 * or cut off appears as a LOSS_DAMAGE record.
 */
int replay_read(struct replay *replay, struct buffer *batch, struct error *err);

/* After the end: a sentence on what was cut short or damaged, or NULL if all was whole. */
const char *replay_damage(const struct replay *replay);

void replay_close(struct replay *replay);
