#include <stdlib.h>

#include "block.h"

#define SYNC_MARKER "\361FTB"
#define SYNC_SIZE 4
#define PREFIX_SIZE (SYNC_SIZE + sizeof(u32))

/* A column gets a zstd frame, and so statistics, of its own unless it is smaller than this. */
#define FRAME_MIN 512

/* The columns leave zstd little to find: a higher level costs much more time than it saves room. */
#define LEVEL 1

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "recordings are little-endian");

void block_add_signature(struct buffer *out)
{
	buffer_add(out, RECORDING_MAGIC, MAGIC_SIZE);
	buffer_add(out, &(u32){ RECORDING_FORMAT }, sizeof(u32));
}

/* Returns the block's offset. */
static size_t begin_block(struct block_writer *writer, struct buffer *out, struct block_label label)
{
	buffer_add(out, SYNC_MARKER, SYNC_SIZE);
	buffer_fill(out, 0, sizeof(u32));
	writer->content.len = 0;
	varint_add(&writer->content, label.kind);
	varint_add(&writer->content, label.recording);
	varint_add(&writer->content, label.sequence);
	return out->len - PREFIX_SIZE;
}

/* Moves the gathered content to the end of the block at @offset. */
static int add_frame(struct block_writer *writer, struct buffer *out, size_t offset)
{
	size_t room = ZSTD_compressBound(writer->content.len), size;
	u32 stored;

	if (!writer->zstd)
		writer->zstd = ZSTD_createCCtx();
	if (!writer->zstd)
		return -ENOMEM;
	ZSTD_CCtx_setParameter(writer->zstd, ZSTD_c_checksumFlag, 1);
	ZSTD_CCtx_setParameter(writer->zstd, ZSTD_c_compressionLevel, LEVEL);
	size = ZSTD_compress2(writer->zstd, buffer_reserve(out, room), room, writer->content.data,
			      writer->content.len);
	if (ZSTD_isError(size))
		return -ENOMEM;
	writer->content.len = 0;
	out->len += size;
	stored = out->len - offset - PREFIX_SIZE;
	memcpy(out->data + offset + SYNC_SIZE, &stored, sizeof(stored));
	return 0;
}

int block_add_bytes(struct block_writer *writer, struct buffer *out, struct block_label label,
		    struct span body)
{
	size_t offset = begin_block(writer, out, label);

	buffer_add(&writer->content, body.bytes, body.len);
	return add_frame(writer, out, offset);
}

int block_add_records(struct block_writer *writer, struct buffer *out, struct block_label label,
		      const struct packer *packer)
{
	size_t offset = begin_block(writer, out, label);
	int ret = 0;

	for (int i = 0; i < NR_COLUMNS; i++)
		varint_add(&writer->content, packer->columns[i].len);
	for (int i = 0; i < NR_COLUMNS && !ret; i++) {
		const struct buffer *column = &packer->columns[i];

		if (column->len)
			buffer_add(&writer->content, column->data, column->len);
		if (writer->content.len >= (i == NR_COLUMNS - 1 ? 1 : FRAME_MIN))
			ret = add_frame(writer, out, offset);
	}
	return ret;
}

void block_writer_release(struct block_writer *writer)
{
	ZSTD_freeCCtx(writer->zstd);
	buffer_release(&writer->content);
}

/* The size and the label need no checksum of their own: with a wrong size, zstd's check fails. */
bool block_read(struct block_reader *reader, struct input *input, struct block *block)
{
	const u8 *raw = input_peek(input, PREFIX_SIZE);
	size_t size;
	u32 stored;

	if (!raw || memcmp(raw, SYNC_MARKER, SYNC_SIZE) != 0)
		return false;
	memcpy(&stored, raw + SYNC_SIZE, sizeof(stored));
	raw = stored <= BLOCK_MAX ? input_peek(input, PREFIX_SIZE + stored) : NULL;
	if (!raw)
		return false;
	if (!reader->content) {
		reader->content = xresize(NULL, 1, BLOCK_MAX);
		reader->zstd = ZSTD_createDCtx();
	}
	if (!reader->zstd) {
		input->error = ENOMEM;
		return false;
	}
	size = ZSTD_decompressDCtx(reader->zstd, reader->content, BLOCK_MAX, raw + PREFIX_SIZE,
				   stored);
	if (ZSTD_isError(size))
		return false;
	block->body = (struct cursor){ reader->content, reader->content + size };
	block->label.kind = cursor_varint(&block->body);
	block->label.recording = cursor_varint(&block->body);
	block->label.sequence = cursor_varint(&block->body);
	return !block->body.overrun && input_skip(input, PREFIX_SIZE + stored);
}

bool block_search(struct input *input)
{
	const u8 *raw;

	input_skip(input, 1);
	while ((raw = input_peek(input, SYNC_SIZE))) {
		const u8 *found = memmem(raw, input_buffered(input), SYNC_MARKER, SYNC_SIZE);

		if (found)
			return input_skip(input, found - raw);
		input_skip(input, input_buffered(input) - (SYNC_SIZE - 1));
	}
	return false;
}

void block_reader_release(struct block_reader *reader)
{
	ZSTD_freeDCtx(reader->zstd);
	free(reader->content);
}
