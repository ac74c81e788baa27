#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/buffer.h"

void buffer_grow(struct buffer *buf, size_t more)
{
	size_t needed = buf->len + more + 1;

	buf->capacity = MAX(needed, MAX(2 * buf->capacity, 128));
	buf->data = xresize(buf->data, buf->capacity, 1);
}

void buffer_release(struct buffer *buf)
{
	free(buf->data);
	*buf = (struct buffer){ 0 };
}

/* Inlined so that each base is a constant, and no division is left. */
static inline __attribute__((always_inline)) void add_digits(struct buffer *buf, u64 value,
							     unsigned int base, unsigned int width,
							     char pad)
{
	size_t count = 1;
	char *start, *at;

	for (u64 rest = value; rest >= base; rest /= base)
		count++;
	count = MAX(count, width);
	start = buffer_reserve(buf, count);
	at = start + count;
	do {
		*--at = "0123456789abcdef"[value % base];
		value /= base;
	} while (value);
	while (at > start)
		*--at = pad;
	buf->len += count;
}

void buffer_decimal(struct buffer *buf, u64 value)
{
	add_digits(buf, value, 10, 0, ' ');
}

void buffer_hex(struct buffer *buf, u64 value)
{
	if (value)
		buffer_text(buf, "0x");
	add_digits(buf, value, 16, 0, '0');
}

void buffer_octal(struct buffer *buf, u64 value)
{
	buffer_char(buf, '0');
	add_digits(buf, value, 8, 2, '0');
}

void buffer_padded(struct buffer *buf, u64 value, unsigned int width, char pad)
{
	add_digits(buf, value, 10, width, pad);
}

void buffer_printf(struct buffer *buf, const char *format, ...)
{
	va_list args;
	int len;

	va_start(args, format);
	len = vsnprintf(NULL, 0, format, args);
	va_end(args);
	if (len <= 0)
		return;
	va_start(args, format);
	vsnprintf(buffer_reserve(buf, len + 1), len + 1, format, args);
	va_end(args);
	buf->len += len;
}

static bool is_plain(u8 c)
{
	return c >= ' ' && c <= '~' && c != '\\';
}

static void add_escape(struct buffer *buf, u8 c, bool digit_follows)
{
	static const char letters[] = {
		['\t'] = 't', ['\n'] = 'n', ['\v'] = 'v', ['\f'] = 'f', ['\r'] = 'r', ['\\'] = '\\'
	};

	buffer_char(buf, '\\');
	if (c < sizeof(letters) && letters[c])
		buffer_char(buf, letters[c]);
	else
		add_digits(buf, c, 8, digit_follows ? 3 : 0, '0');
}

void buffer_escaped(struct buffer *buf, const char *bytes, size_t len)
{
	for (size_t start = 0, end; start < len; start = end + 1) {
		for (end = start; end < len && is_plain(bytes[end]);)
			end++;
		buffer_add(buf, bytes + start, end - start);
		if (end < len)
			add_escape(buf, bytes[end],
				   end + 1 < len && bytes[end + 1] >= '0' && bytes[end + 1] <= '7');
	}
}
