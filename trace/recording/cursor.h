/* Variable-length numbers, and reading untrusted bytes with one check at the end. */
#pragma once

#include "base/buffer.h"

#define VARINT_MAX 10

static inline u8 *varint_put(u8 *at, u64 value)
{
	for (; value >= 0x80; value >>= 7)
		*at++ = value | 0x80;
	*at++ = value;
	return at;
}

static inline void varint_add(struct buffer *buf, u64 value)
{
	u8 *start = (u8 *)buffer_reserve(buf, VARINT_MAX);

	buf->len += varint_put(start, value) - start;
}

/* Bytes being read. Past their end, reads yield zeroes and set @overrun. */
struct cursor {
	const u8 *at;
	const u8 *end;
	bool overrun;
};

static inline size_t cursor_left(const struct cursor *cursor)
{
	return cursor->end - cursor->at;
}

static inline u8 cursor_byte(struct cursor *cursor)
{
	if (likely(cursor->at < cursor->end))
		return *cursor->at++;
	cursor->overrun = true;
	return 0;
}

/* The next @len bytes, or NULL. */
static inline const u8 *cursor_take(struct cursor *cursor, u64 len)
{
	if (len > cursor_left(cursor)) {
		cursor->overrun = true;
		return NULL;
	}
	cursor->at += len;
	return cursor->at - len;
}

static inline u64 cursor_varint(struct cursor *cursor)
{
	u64 value = cursor_byte(cursor);

	if (likely(value < 0x80))
		return value;
	value &= 0x7f;
	for (unsigned int shift = 7; shift < 64; shift += 7) {
		u8 byte = cursor_byte(cursor);

		value |= (u64)(byte & 0x7f) << shift;
		if (likely(byte < 0x80))
			return value;
	}
	cursor->overrun = true;
	return 0;
}

/* A little-endian number of up to 8 bytes. */
static inline u64 cursor_number(struct cursor *cursor, size_t size)
{
	const u8 *bytes = cursor_take(cursor, size);
	u64 value = 0;

	if (bytes)
		memcpy(&value, bytes, size);
	return value;
}

/* The next @len bytes as a cursor of their own, which is empty if there are fewer. */
static inline struct cursor cursor_split(struct cursor *cursor, u64 len)
{
	const u8 *start = cursor->at;

	cursor_take(cursor, len);
	return (struct cursor){ start, cursor->at };
}
