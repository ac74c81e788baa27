/* Strings with strace's escapes. */
#include "private.h"

#define ESCAPED (QUOTE_STRING | QUOTE_ANGLED)
#define ESCAPE_MAX 4

/* For each byte, the quotings in which it cannot stand for itself. */
static const u8 needs_escape[256] = {
	[0 ... 0x1f] = ESCAPED, ['"'] = ESCAPED,  ['<'] = QUOTE_ANGLED,
	['>'] = QUOTE_ANGLED,	['\\'] = ESCAPED, [0x7f ... 0xff] = ESCAPED,
};

static const char escape_letters[256] = {
	['\t'] = 't', ['\n'] = 'n', ['\v'] = 'v',  ['\f'] = 'f',
	['\r'] = 'r', ['"'] = '"',  ['\\'] = '\\',
};

static bool is_binary(const u8 *at, const u8 *end)
{
	for (; at < end; at++)
		if ((needs_escape[*at] & QUOTE_STRING) && !escape_letters[*at])
			return true;
	return false;
}

static char *put_hex(char *to, u8 byte)
{
	*to++ = '\\';
	*to++ = 'x';
	*to++ = "0123456789abcdef"[byte >> 4];
	*to++ = "0123456789abcdef"[byte & 15];
	return to;
}

/* As short as can be, unless a digit follows that would be read as part of it. */
static char *put_octal(char *to, u8 byte, bool digit_follows)
{
	*to++ = '\\';
	if (digit_follows || byte >= 0100)
		*to++ = (char)('0' + (byte >> 6));
	if (digit_follows || byte >= 010)
		*to++ = (char)('0' + (byte >> 3 & 7));
	*to++ = (char)('0' + (byte & 7));
	return to;
}

static char *put_escaped(char *to, const u8 *at, const u8 *end, enum quoting quoting, bool hex)
{
	while (at < end) {
		u8 byte = *at++;

		if (likely(!(needs_escape[byte] & quoting))) {
			*to++ = (char)byte;
		} else if (escape_letters[byte]) {
			*to++ = '\\';
			*to++ = escape_letters[byte];
		} else if (hex) {
			to = put_hex(to, byte);
		} else {
			to = put_octal(to, byte, at < end && *at >= '0' && *at <= '7');
		}
	}
	return to;
}

void quote(struct buffer *out, struct span text, enum quoting quoting, enum hex_mode hex)
{
	const u8 *at = (const u8 *)(text.len ? text.bytes : ""), *end = at + text.len;
	char *to = buffer_reserve(out, ESCAPE_MAX * text.len + 2);

	if (quoting == QUOTE_STRING)
		*to++ = '"';
	if (hex == HEX_ALL || (hex == HEX_NON_ASCII && is_binary(at, end))) {
		while (at < end)
			to = put_hex(to, *at++);
	} else {
		to = put_escaped(to, at, end, quoting, hex == HEX_NON_ASCII_CHARS);
	}
	if (quoting == QUOTE_STRING)
		*to++ = '"';
	out->len = to - out->data;
}
