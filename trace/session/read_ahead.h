/* Unpacks a recording's next batch on another core, while the last one is being shown. */
#pragma once

#include "recording/recording.h"
#include "base/background.h"

struct read_ahead {
	struct replay *replay;
	bool has_thread;
	struct worker worker;

	/* What the worker makes. */
	struct buffer batch;
	int result;
	struct error error;
};

/* For the recording at @path, which @replay has open. */
void read_ahead_start(struct read_ahead *ahead, struct replay *replay, const char *path);

/* Like replay_read(), but the records take the place of those in @batch. */
int read_ahead_next(struct read_ahead *ahead, struct buffer *batch, struct error *err);

void read_ahead_stop(struct read_ahead *ahead);
