/* Strings with strace's escapes. Most of a trace's bytes pass through here. */
#include "private.h"
#include "view/describe.h"

#define ESCAPE_MAX 4
#define WORD sizeof(u64)

enum form {
	FORM_SHORT, /* \0 */
	FORM_BEFORE_DIGIT, /* \000, lest the digit be read as part of it. */
	FORM_HEX, /* \x00 */
	FORM_ALL_HEX, /* The same, for text too. */
	NR_FORMS,
};

struct spelling {
	char text[ESCAPE_MAX];
	u32 len;
};

static struct spelling spellings[NR_QUOTINGS][NR_FORMS][256];

static const char escape_letters[256] = {
	['\t'] = 't', ['\n'] = 'n', ['\v'] = 'v',  ['\f'] = 'f',
	['\r'] = 'r', ['"'] = '"',  ['\\'] = '\\',
};

static bool is_text(u8 byte)
{
	return (byte >= ' ' && byte <= '~') || escape_letters[byte];
}

static struct spelling in_hex(u8 byte)
{
	static const char digits[] = "0123456789abcdef";

	return (struct spelling){ { '\\', 'x', digits[byte >> 4], digits[byte & 15] }, 4 };
}

static struct spelling spell(u8 byte, enum quoting quoting, enum form form)
{
	struct spelling octal = { { '\\' }, 1 };

	if (form == FORM_ALL_HEX)
		return in_hex(byte);
	if (escape_letters[byte])
		return (struct spelling){ { '\\', escape_letters[byte] }, 2 };
	if (is_text(byte) && !(quoting == QUOTE_ANGLED && (byte == '<' || byte == '>')))
		return (struct spelling){ { (char)byte }, 1 };
	if (form == FORM_HEX)
		return in_hex(byte);
	for (int shift = 6; shift >= 0; shift -= 3)
		if (!shift || byte >> shift || form == FORM_BEFORE_DIGIT)
			octal.text[octal.len++] = (char)('0' + (byte >> shift & 7));
	return octal;
}

__attribute__((constructor)) static void fill_spellings(void)
{
	for (enum quoting quoting = 0; quoting < NR_QUOTINGS; quoting++)
		for (enum form form = 0; form < NR_FORMS; form++)
			for (int byte = 0; byte < 256; byte++)
				spellings[quoting][form][byte] = spell(byte, quoting, form);
}

typedef s8 bytes16 __attribute__((vector_size(2 * WORD)));
typedef u64 words2 __attribute__((vector_size(2 * WORD)));

/* Whether the bytes of two words all stand for themselves, in any quoting. */
static inline bool are_plain(u64 first, u64 second)
{
	bytes16 bytes = (bytes16)(words2){ first, second };
	words2 odd = (words2)((bytes < ' ') | (bytes == 0x7f) | (bytes == '"') | (bytes == '\\') |
			      ((bytes | ('<' ^ '>')) == '>'));

	return !(odd[0] | odd[1]);
}

static inline char *put(char *to, const struct spelling *spelling)
{
	memcpy(to, spelling->text, ESCAPE_MAX);
	return to + spelling->len;
}

/* Copies the plain words at the start of @len bytes, and returns how many bytes that is. */
static inline size_t copy_plain(char *to, const u8 *bytes, size_t len)
{
	size_t done = 0;

	while (done < len && len >= WORD) {
		/* The last word overlaps the one before. */
		size_t at = MIN(done, len - WORD), next = MIN(done + WORD, len - WORD);
		u64 first = load_unsigned(bytes + at, WORD),
		    second = load_unsigned(bytes + next, WORD);

		if (!are_plain(first, second))
			break;
		memcpy(to + at, &first, WORD);
		memcpy(to + next, &second, WORD);
		done = next + WORD;
	}
	return done;
}

static inline char *put_octal(char *to, const u8 *bytes, size_t len, enum quoting quoting)
{
	const struct spelling *before_other = spellings[quoting][FORM_SHORT];
	const struct spelling *before_digit = spellings[quoting][FORM_BEFORE_DIGIT];
	size_t at = copy_plain(to, bytes, len);

	to += at;
	for (; at + 1 < len; at++)
		to = put(to,
			 ((bytes[at + 1] & ~7) == '0' ? before_digit : before_other) + bytes[at]);
	return at < len ? put(to, before_other + bytes[at]) : to;
}

static char *put_each(char *to, const u8 *bytes, size_t len, const struct spelling *table)
{
	for (size_t at = 0; at < len; at++)
		to = put(to, &table[bytes[at]]);
	return to;
}

static bool is_binary(const u8 *bytes, size_t len)
{
	for (size_t at = 0; at < len; at++)
		if (!is_text(bytes[at]))
			return true;
	return false;
}

static __attribute__((noinline)) char *put_with_hex(char *to, const u8 *bytes, size_t len,
						    enum quoting quoting, enum hex_mode hex)
{
	if (hex == HEX_NON_ASCII_CHARS)
		return put_each(to, bytes, len, spellings[quoting][FORM_HEX]);
	if (hex == HEX_ALL || is_binary(bytes, len))
		return put_each(to, bytes, len, spellings[quoting][FORM_ALL_HEX]);
	return put_octal(to, bytes, len, quoting);
}

void quote(struct buffer *out, struct span text, enum quoting quoting, enum hex_mode hex)
{
	const u8 *bytes = (const u8 *)text.bytes;
	char *to = buffer_reserve(out, ESCAPE_MAX * text.len + 2);

	if (quoting == QUOTE_STRING)
		*to++ = '"';
	to = likely(hex == HEX_NEVER) ? put_octal(to, bytes, text.len, quoting) :
					put_with_hex(to, bytes, text.len, quoting, hex);
	if (quoting == QUOTE_STRING)
		*to++ = '"';
	out->len = to - out->data;
}

void describe_string(struct buffer *out, struct span text)
{
	quote(out, text, QUOTE_STRING, HEX_NEVER);
}
