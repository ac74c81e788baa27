/* Putting records from elsewhere among an engine's. */
#pragma once

#include "record/stream.h"

/* Appends the records of both batches to @out by time, @first's first where times are equal. */
void splice_by_time(struct buffer *out, const struct buffer *first, const struct buffer *second);

/*
 * Moves to @out those of @snapshots that can take their place in @batch, timed so that they do.
 * A call that /proc showed is dropped if the engine has seen its thread make or end one by then:
 * the engine knows better. Until the stream has @caught_up with the snapshots, such calls wait.
 */
void splice_snapshots(struct buffer *out, struct buffer *snapshots, const struct buffer *batch,
		      bool caught_up);
