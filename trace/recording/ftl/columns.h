/*
 * The records of one block, taken apart into columns that compress well. Each part of a record is
 * told as its difference from a slot, which holds an earlier part. The writer names the slot, so
 * it can learn to choose better without a new format. docs/recordings.md has the grammar.
 */
#pragma once

#include "../cursor.h"
#include "record/stream.h"

/* Recordings hold the values of these three enums. */
enum column {
	COLUMN_SHAPE,
	COLUMN_NUMBERS,
	COLUMN_THREADS,
	COLUMN_TIME_LOW,
	COLUMN_TIME_HIGH,
	COLUMN_TEXT,
	COLUMN_DATA,
	NR_COLUMNS,
};

/* How an item's payload is told. */
enum item_mode {
	MODE_END, /* The record has no more items. */
	MODE_SAME,
	MODE_WORDS,
	MODE_TEXT,
	MODE_DATA,
	MODE_MASK = 0x07,
	MODE_NEW_KEY = 0x08,
};

/* What a number is added to. Each base from BASE_RECENT on becomes the number that used it. */
enum number_base { BASE_ZERO, BASE_SLOT, BASE_RECENT, NR_BASES = 16 };

#define NR_SLOTS 4096
#define SLOT_MAX 4112 /* A longer payload leaves its slot empty. */

/* The most that one block's records may add up to, so that a small file cannot take for ever. */
#define UNPACKED_MAX (32 * MIB)

struct slot {
	u64 key;
	struct buffer bytes;
};

/* What the writer and the reader both remember. It starts empty in each block. */
struct history {
	u32 tid;
	u64 time;
	u64 bases[NR_BASES];
	struct slot slots[NR_SLOTS];
};

void history_reset(struct history *history);
void history_release(struct history *history);

static inline void slot_store(struct slot *slot, const void *bytes, size_t len)
{
	slot->bytes.len = 0;
	if (len <= SLOT_MAX)
		buffer_add(&slot->bytes, bytes, len);
}

/* The slot as @count words, which are all zero if it held any other amount. */
static inline u64 *slot_words(struct slot *slot, size_t count)
{
	if (unlikely(slot->bytes.len != count * 8 || !count)) {
		slot->bytes.len = 0;
		buffer_fill(&slot->bytes, 0, count * 8);
	}
	return (u64 *)slot->bytes.data;
}

/* All zeroes is an empty packer. */
struct packer {
	struct buffer columns[NR_COLUMNS];
	size_t unpacked; /* The size of the records so far. */
	struct history history;
};

/*
 * Adds a record whose header and fixed part are at @fixed, and whose items are those of @items.
 * Entries and exits with the same @nr are expected to look alike.
 */
void pack_record(struct packer *packer, const struct record *fixed, const struct record *items,
		 u32 nr);

static inline size_t pack_size(const struct packer *packer)
{
	size_t size = 0;

	for (int i = 0; i < NR_COLUMNS; i++)
		size += packer->columns[i].len;
	return size;
}

void pack_reset(struct packer *packer);
void pack_release(struct packer *packer);

struct unpacker {
	struct cursor columns[NR_COLUMNS];
	size_t unpacked;
	struct history history;
};

/* Starts on a block's column sizes and columns. Returns false if they do not add up. */
bool unpack_begin(struct unpacker *unpacker, struct cursor body);

static inline bool unpack_has_more(const struct unpacker *unpacker)
{
	return cursor_left(&unpacker->columns[COLUMN_SHAPE]);
}

/*
 * Appends the next record, which is sound, or nothing if its type is unknown. Returns false, and
 * gives up the rest of the block, if the columns make no sense.
 */
bool unpack_record(struct unpacker *unpacker, struct buffer *batch);
