/* Reads our own recordings, and finds its way on after damage. */
#include "block.h"
#include "header.h"
#include "../reader.h"

struct reader {
	struct input *input;
	struct damage *damage;
	struct block_reader blocks;
	struct block_label last; /* Of the latest block that was taken. */
	bool ended;
	u64 time; /* Of the latest record. */
	struct unpacker unpacker;
};

static int read_signature(struct input *input, struct error *err)
{
	const u8 *signature = input_peek(input, SIGNATURE_SIZE);
	u32 format = 0;

	if (signature)
		memcpy(&format, signature + MAGIC_SIZE, sizeof(format));
	if (format > RECORDING_FORMAT) {
		refuse(err,
		       "%s is a recording in format %u, and this version reads up to format %u",
		       input->name, format, RECORDING_FORMAT);
		err->cure = "replay it with a newer ftrace-live";
		return -EINVAL;
	}
	input_skip(input, SIGNATURE_SIZE);
	return 0;
}

static int reader_open(void *state, struct input *input, struct damage *damage,
		       struct stream_info *info, struct error *err)
{
	struct reader *reader = state;
	int ret = read_signature(input, err);
	struct block block;
	const char *bad;

	if (ret)
		return ret;
	reader->input = input;
	reader->damage = damage;
	if (!block_read(&reader->blocks, input, &block) || block.label.kind != BLOCK_HEADER)
		return refuse(err, "cannot replay %s: its header is damaged or cut short",
			      input->name);
	bad = header_read((struct span){ (const char *)block.body.at, cursor_left(&block.body) },
			  info);
	if (bad)
		return refuse(err, "cannot replay %s: the %s in its header is out of range",
			      input->name, bad);
	reader->last = block.label;
	reader->time = info->start_time;
	return 0;
}

/* Returns false if no more block of this recording is intact. */
static bool find_block(struct reader *reader, struct block *block)
{
	for (;;) {
		if (!block_read(&reader->blocks, reader->input, block)) {
			if (!block_search(reader->input))
				return false;
		} else if (block->label.recording == reader->last.recording &&
			   block->label.sequence > reader->last.sequence) {
			return true;
		}
	}
}

static void note_damage(struct reader *reader, struct buffer *batch)
{
	reader->damage->places++;
	damage_mark(batch, reader->time);
}

static void next_block(struct reader *reader, struct buffer *batch)
{
	struct block block;

	if (!find_block(reader, &block)) {
		reader->ended = reader->damage->cut = true;
		damage_mark(batch, reader->time);
		return;
	}
	/* Foreign bytes between two blocks in sequence, such as a line from ssh, cost no event. */
	if (block.label.sequence != reader->last.sequence + 1)
		note_damage(reader, batch);
	reader->last = block.label;
	if (block.label.kind == BLOCK_RECORDS && !unpack_begin(&reader->unpacker, block.body))
		note_damage(reader, batch);
	if (block.label.kind == BLOCK_END) {
		reader->ended = true;
		reader->damage->trailing = input_peek(reader->input, 1);
	}
}

static int reader_read(void *state, struct buffer *batch, struct error *err)
{
	struct reader *reader = state;
	struct unpacker *unpacker = &reader->unpacker;
	size_t limit = batch->len + BATCH_SIZE;

	if (reader->ended)
		return 0;
	if (!unpack_has_more(unpacker))
		next_block(reader, batch);
	while (unpack_has_more(unpacker) && batch->len < limit) {
		if (unpack_record(unpacker, batch))
			reader->time = MAX(reader->time, unpacker->history.time);
		else
			note_damage(reader, batch);
	}
	return 1;
}

static void reader_release(void *state)
{
	struct reader *reader = state;

	block_reader_release(&reader->blocks);
	history_release(&reader->unpacker.history);
}

const struct reader_ops recording_reader = {
	.magic = RECORDING_MAGIC,
	.state_size = sizeof(struct reader),
	.open = reader_open,
	.read = reader_read,
	.release = reader_release,
};
