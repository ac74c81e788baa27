/* Putting records from elsewhere among an engine's. */
#pragma once

#include "record/stream.h"

/*
 * Moves the records of @added into @batch, in order of time. Where times are equal, the added ones
 * come first. @spare is a buffer to work in.
 */
void splice_by_time(struct buffer *batch, struct buffer *added, struct buffer *spare);

/*
 * Moves to @out those of @snapshots that can take their place in @batch, timed so that they do.
 * A call that /proc showed is dropped if the engine has seen its thread make or end one by then:
 * the engine knows better. Until the stream has @caught_up with the snapshots, such calls wait.
 */
void splice_snapshots(struct buffer *out, struct buffer *snapshots, const struct buffer *batch,
		      bool caught_up);
