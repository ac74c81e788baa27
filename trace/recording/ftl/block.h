/* A recording's outer layer: a signature, and then blocks that are found and checked one by one. */
#pragma once

#include <zstd.h>

#include "columns.h"
#include "../input.h"

#define RECORDING_MAGIC "\211FTL\r\n\032\n"
#define MAGIC_SIZE 8
#define RECORDING_FORMAT 2
#define SIGNATURE_SIZE (MAGIC_SIZE + 4)

#define BLOCK_MAX (4 * MIB) /* Both compressed and not. */

/* Recordings hold these values. */
enum block_kind { BLOCK_HEADER = 1, BLOCK_RECORDS, BLOCK_END };

struct block_label {
	u64 kind;
	u64 recording; /* Tells a block of ours from one that the traced program read or wrote. */
	u64 sequence; /* One more than the block before, so that a missing one is noticed. */
};

/* All zeroes is ready for use, as for struct block_reader. */
struct block_writer {
	ZSTD_CCtx *zstd;
	struct buffer content;
};

void block_add_signature(struct buffer *out);

/* These append one block to @out. They return 0, or -ENOMEM. */
int block_add_bytes(struct block_writer *writer, struct buffer *out, struct block_label label,
		    struct span body);
int block_add_records(struct block_writer *writer, struct buffer *out, struct block_label label,
		      const struct packer *packer);

void block_writer_release(struct block_writer *writer);

struct block_reader {
	ZSTD_DCtx *zstd;
	u8 *content;
};

struct block {
	struct block_label label;
	struct cursor body; /* Valid until the next block is read. */
};

/* Takes the block that the input is at. Returns false, and takes nothing, if none is intact. */
bool block_read(struct block_reader *reader, struct input *input, struct block *block);

/* Skips at least a byte, to where a block may start. Returns false at the end of the input. */
bool block_search(struct input *input);

void block_reader_release(struct block_reader *reader);
