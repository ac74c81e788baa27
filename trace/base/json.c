#include "base/json.h"
#include "base/utf8.h"

#define EXACT_MAX ((1LL << 53) - 1) /* Beyond it, jq and JavaScript round. */
#define REPLACEMENT 0xfffd
#define ESCAPE_MAX 6

static const char hex_digits[] = "0123456789abcdef";

static const char escape_letters[128] = {
	['\b'] = 'b', ['\t'] = 't', ['\n'] = 'n',  ['\f'] = 'f',
	['\r'] = 'r', ['"'] = '"',  ['\\'] = '\\',
};

/* Beyond ASCII: the C1 controls, line separators, and the marks that reorder text on a screen. */
static bool is_control(u32 code)
{
	return code <= 0x9f || (code >= 0x2028 && code <= 0x202e) ||
	       (code >= 0x2066 && code <= 0x2069);
}

static char *put_escape(char *to, u32 code)
{
	*to++ = '\\';
	if (code < sizeof(escape_letters) && escape_letters[code]) {
		*to++ = escape_letters[code];
		return to;
	}
	*to++ = 'u';
	for (int shift = 12; shift >= 0; shift -= 4)
		*to++ = hex_digits[code >> shift & 15];
	return to;
}

bool json_string(struct buffer *out, const char *bytes, size_t len)
{
	char *to = buffer_reserve(out, ESCAPE_MAX * len + 2);
	bool exact = true;

	*to++ = '"';
	for (size_t at = 0, size; at < len; at += size) {
		u32 code = (u8)bytes[at];

		if (likely(code >= ' ' && code <= '~' && !escape_letters[code])) {
			*to++ = (char)code;
			size = 1;
			continue;
		}
		size = code < 0x80 ? 1 : utf8_decode((const u8 *)bytes + at, len - at, &code);
		if (!size) {
			to = put_escape(to, REPLACEMENT);
			size = 1;
			exact = false;
		} else if (size == 1 || is_control(code)) {
			to = put_escape(to, code);
		} else {
			to = mempcpy(to, bytes + at, size);
		}
	}
	*to++ = '"';
	out->len = to - out->data;
	return exact;
}

void json_hex(struct buffer *out, const char *bytes, size_t len)
{
	char *to = buffer_reserve(out, 2 * len + 2);

	*to++ = '"';
	for (size_t i = 0; i < len; i++) {
		*to++ = hex_digits[(u8)bytes[i] >> 4];
		*to++ = hex_digits[bytes[i] & 15];
	}
	*to++ = '"';
	out->len = to - out->data;
}

void json_text_member(struct buffer *out, const char *key, const char *bytes, size_t len)
{
	buffer_char(out, '"');
	buffer_text(out, key);
	buffer_text(out, "\":");
	if (json_string(out, bytes, len))
		return;
	buffer_text(out, ",\"");
	buffer_text(out, key);
	buffer_text(out, "_hex\":");
	json_hex(out, bytes, len);
}

void json_unsigned(struct buffer *out, u64 value)
{
	if (value > EXACT_MAX)
		buffer_char(out, '"');
	buffer_unsigned(out, value);
	if (value > EXACT_MAX)
		buffer_char(out, '"');
}

void json_signed(struct buffer *out, s64 value)
{
	bool quoted = value > EXACT_MAX || value < -EXACT_MAX;

	if (quoted)
		buffer_char(out, '"');
	buffer_signed(out, value);
	if (quoted)
		buffer_char(out, '"');
}
