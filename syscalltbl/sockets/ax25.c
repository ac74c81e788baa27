/* The addresses of AX.25: a call sign, and those of the digipeaters on the way to it. */
#include <stdio.h>

#include "sockets.h"

/* A call sign is six characters and a station number (SSID), each shifted left by one bit. */
#define CALL_CHARS 6
#define CALL_SIZE 7
#define SSID_BITS 0x1e

#define CALL_AT 2
#define COUNT_AT 12
#define DIGIPEATERS_AT 16
#define DIGIPEATERS_MAX 8

enum call_form { CALL_PROPER, CALL_ODD, CALL_UNPRINTABLE };

/* A proper call sign has capitals and digits, and then only spaces. */
static enum call_form spell_call(char text[static CALL_CHARS + 4], const u8 *call)
{
	bool is_odd = call[CALL_CHARS] & ~SSID_BITS;
	size_t len = 0;

	for (size_t i = 0; i < CALL_CHARS; i++) {
		char c = call[i] >> 1;

		/* A star or a slash could end the comment that shows it. */
		if (c < ' ' || c > '~' || c == '*' || c == '/')
			return CALL_UNPRINTABLE;
		text[i] = c;
		is_odd |= call[i] & 1;
		if (c == ' ')
			continue;
		is_odd |= len < i || !((c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9'));
		len = i + 1;
	}
	if (!len && !(call[CALL_CHARS] & SSID_BITS))
		memcpy(text, "*", 2);
	else
		snprintf(text + len, 4, "-%u", (call[CALL_CHARS] & SSID_BITS) >> 1);
	return is_odd || text[0] == '-' ? CALL_ODD : CALL_PROPER;
}

static void show_call(const struct decoder *d, const struct value *v)
{
	char text[CALL_CHARS + 4];
	enum call_form form = spell_call(text, v->bytes);

	if (form == CALL_PROPER && !d->w->shows_numbers) {
		put_literal(d, v->name, text, 0);
		return;
	}
	begin_group(d, v->name, GROUP_STRUCT);
	put_string(d, "ax25_call", v->bytes, CALL_SIZE, STRING_HEX);
	end_group(d);
	if (form == CALL_ODD || (form == CALL_PROPER && shows_both(d)))
		put_comment(d, text);
}

static const struct type call_sign = { show_call, .element = &type_u8, .length = CALL_SIZE };

static const struct field *const station = FIELDS({ "sax25_call", &call_sign, AT(CALL_AT) },
						  { "sax25_ndigis", &type_int });

void put_ax25_address(const struct decoder *d, const u8 *bytes, size_t len)
{
	s64 count = load_signed(bytes + COUNT_AT, 4);
	size_t wanted = count > 0 ? MIN(count, DIGIPEATERS_MAX) : 0, room = len - DIGIPEATERS_AT;

	if (!room && !wanted) {
		show_fields(d, station, bytes, len);
		return;
	}
	begin_group(d, "fsa_ax25", GROUP_STRUCT);
	show_fields(d, station, bytes, len);
	end_group(d);
	if (wanted)
		put_elements(d, "fsa_digipeater", &call_sign, bytes + DIGIPEATERS_AT,
			     MIN(wanted, room / CALL_SIZE), wanted);
	if (room % CALL_SIZE || room / CALL_SIZE > DIGIPEATERS_MAX)
		put_more(d);
}
