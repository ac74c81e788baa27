/* Strings with strace's escapes. Most of a trace's bytes pass through here. */
#include "private.h"

#define ESCAPE_MAX 4
#define WORD sizeof(u64)
#define EACH_BYTE(value) (0x0101010101010101ULL * (value))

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

/* Whether eight bytes stand for themselves in any quoting. Each term sets a top bit if not. */
static inline bool is_plain(u64 word)
{
	u64 controls = word - EACH_BYTE(' ');
	u64 high = word | (word + EACH_BYTE(0x80 - 0x7f));
	u64 quotes = (word ^ EACH_BYTE('"')) - EACH_BYTE(1);
	u64 backslashes = (word ^ EACH_BYTE('\\')) - EACH_BYTE(1);
	u64 brackets = ((word | EACH_BYTE('<' ^ '>')) ^ EACH_BYTE('>')) - EACH_BYTE(1);

	return !((controls | high | quotes | backslashes | brackets) & EACH_BYTE(0x80));
}

static inline char *put(char *to, const struct spelling *spelling)
{
	memcpy(to, spelling->text, ESCAPE_MAX);
	return to + spelling->len;
}

/* Copies the plain words at the start of @len bytes, and returns how many bytes that is. */
static size_t copy_plain(char *to, const u8 *bytes, size_t len)
{
	size_t done = 0;

	while (done < len && len >= WORD) {
		size_t at = MIN(done, len - WORD); /* The last word overlaps the one before. */
		u64 word = load_unsigned(bytes + at, WORD);

		if (!is_plain(word))
			break;
		memcpy(to + at, &word, WORD);
		done = at + WORD;
	}
	return done;
}

static char *put_octal(char *to, const u8 *bytes, size_t len, enum quoting quoting)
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

void quote(struct buffer *out, struct span text, enum quoting quoting, enum hex_mode hex)
{
	const u8 *bytes = (const u8 *)text.bytes;
	char *to = buffer_reserve(out, ESCAPE_MAX * text.len + 2);

	if (quoting == QUOTE_STRING)
		*to++ = '"';
	if (unlikely(hex == HEX_ALL || (hex == HEX_NON_ASCII && is_binary(bytes, text.len))))
		to = put_each(to, bytes, text.len, spellings[quoting][FORM_ALL_HEX]);
	else if (unlikely(hex == HEX_NON_ASCII_CHARS))
		to = put_each(to, bytes, text.len, spellings[quoting][FORM_HEX]);
	else
		to = put_octal(to, bytes, text.len, quoting);
	if (quoting == QUOTE_STRING)
		*to++ = '"';
	out->len = to - out->data;
}
