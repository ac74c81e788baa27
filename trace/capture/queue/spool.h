/* An unlinked file of compressed batches, read back in the order in which they were written. */
#pragma once

#include <zstd.h>

#include "base/buffer.h"

struct spool_place {
	u64 offset;
	size_t stored; /* Bytes in the file. */
	size_t len; /* Bytes in the batch. */
};

/* The writer and the reader may be two threads. */
struct spool {
	int fd; /* -1 until it is first needed. */
	u64 limit;
	u64 end;
	_Atomic u64 used;
	ZSTD_CCtx *compressor;
	struct buffer packed, unpacking;
};

void spool_init(struct spool *spool, u64 limit);
void spool_release(struct spool *spool);

/* False if the spool or its disk is full. */
bool spool_write(struct spool *spool, const struct buffer *batch, struct spool_place *place);

/* Appends the batch at @place to @batch, and frees its room. False if it could not be read. */
bool spool_read(struct spool *spool, const struct spool_place *place, struct buffer *batch);
