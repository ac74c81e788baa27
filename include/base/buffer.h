/* A growing run of bytes, for text and for records. All zeroes is an empty buffer. */
#pragma once

#include <string.h>

#include "base/base.h"

struct buffer {
	char *data;
	size_t len;
	size_t capacity;
};

void buffer_grow(struct buffer *buf, size_t more) __attribute__((cold));
void buffer_release(struct buffer *buf);

/* Returns the end of the data, with room for @more bytes there. The caller advances @buf->len. */
static inline char *buffer_reserve(struct buffer *buf, size_t more)
{
	if (unlikely(buf->capacity - buf->len <= more))
		buffer_grow(buf, more);
	return buf->data + buf->len;
}

static inline void buffer_add(struct buffer *buf, const void *bytes, size_t len)
{
	char *to = buffer_reserve(buf, len);

	buf->len += len;
	memcpy(to, bytes, len);
}

static inline void buffer_char(struct buffer *buf, char c)
{
	char *to = buffer_reserve(buf, 1);

	buf->len++;
	*to = c;
}

static inline void buffer_text(struct buffer *buf, const char *text)
{
	buffer_add(buf, text, strlen(text));
}

/* The same for a name of a few bytes, which is not worth a call to strlen() and one to memcpy(). */
static inline void buffer_word(struct buffer *buf, const char *word)
{
	enum { SHORT = 16 };
	char *to = buffer_reserve(buf, SHORT);

#pragma GCC unroll 16
	for (size_t i = 0; i < SHORT; i++) {
		if (!word[i]) {
			buf->len += i;
			return;
		}
		to[i] = word[i];
	}
	buffer_text(buf, word);
}

static inline void buffer_fill(struct buffer *buf, char c, size_t count)
{
	memset(buffer_reserve(buf, count), c, count);
	buf->len += count;
}

/* The data as a C string, valid until the buffer next changes. */
static inline char *buffer_string(struct buffer *buf)
{
	*buffer_reserve(buf, 1) = '\0';
	return buf->data;
}

void buffer_decimal(struct buffer *buf, u64 value);

/* Most numbers in a trace are one digit. */
static inline void buffer_unsigned(struct buffer *buf, u64 value)
{
	if (value < 10)
		buffer_char(buf, (char)('0' + value));
	else
		buffer_decimal(buf, value);
}

static inline void buffer_signed(struct buffer *buf, s64 value)
{
	if (unlikely(value < 0))
		buffer_char(buf, '-');
	buffer_unsigned(buf, value < 0 ? -(u64)value : (u64)value);
}

void buffer_hex(struct buffer *buf, u64 value); /* As "%#llx". */
void buffer_octal(struct buffer *buf, u64 value); /* As "%#03llo". */
void buffer_padded(struct buffer *buf, u64 value, unsigned int width, char pad); /* Decimal. */

/* Not for the hot path. */
void buffer_printf(struct buffer *buf, const char *format, ...) PRINTF(2, 3);

/*
 * Adds @bytes with C escapes for backslash and all that is not printable ASCII, so that a name
 * cannot reach a terminal as a control sequence.
 */
void buffer_escaped(struct buffer *buf, const char *bytes, size_t len);

/* Appends the file at @path, relative to @dirfd, to its end. Returns 0 or -errno. */
int buffer_read_file(struct buffer *buf, int dirfd, const char *path);

/* Writes all of @bytes, also to an fd in non-blocking mode. Returns 0 or -errno. */
int write_all(int fd, const void *bytes, size_t len);

/* Closes the file behind @fd, but keeps the number taken. Every read or write on it then fails. */
void fd_disable(int fd);

/* Whether poll() has something to say about @events now. That includes an error. */
bool fd_is_ready(int fd, short events);
