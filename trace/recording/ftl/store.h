/* Gathers records into blocks, and writes each at once or, as a flight recorder, keeps the last. */
#pragma once

#include "block.h"
#include "destination.h"

/* What a block holds, so that a dump can say how much was dropped before it. */
struct block_tally {
	u64 calls;
	u64 end_time;
};

struct held_block;

/* Zeroed, and then the first three members are set. */
struct store {
	const struct stream_info *info;
	struct destination *to; /* Where each block goes, or NULL to hold them. */
	u64 capacity; /* The most bytes to hold. */

	struct packer packer; /* The open block. */
	struct block_tally tally; /* Of the open block. */
	u64 sequence; /* Of the latest closed block. */
	u64 size; /* Bytes written, or held. */

	struct held_block *oldest, *newest;
	struct block_tally dropped;
	u64 nr_dropped;

	struct block_writer writer;
	struct buffer out;
};

/* With @to: a recording is store_begin(), any number of store_close_block(), and store_end(). */
int store_begin(struct store *store, struct error *err);
int store_close_block(struct store *store, struct error *err);
int store_end(struct store *store, struct error *err);

/* Without: writes the closed blocks that are held as a whole recording, and keeps them. */
int store_dump(struct store *store, struct destination *to, struct error *err);

void store_release(struct store *store);
