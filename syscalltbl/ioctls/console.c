/* The ioctls of the console's keyboard, speaker and fonts. */
#include <stdio.h>

#include "ioctls.h"

#define TIMER_HZ 1193182 /* A tone is a number of ticks of the PC's timer. */
#define FIRST_PORT 0x3b4 /* These two bound the ports of a VGA card. */
#define LAST_PORT 0x3df
#define DIRECT_BASE 0xf000 /* From here on, a code point stands for a place in the font. */
#define DIRECT_MASK 0x1ff
#define GLYPH_SIZE 32
#define GLYPHS_MAX 512
#define WIDTH_MAX 32
#define ACCENTS_MAX 256
#define MAP_SIZE 256
#define FONT_NAME_SIZE 32
#define KEY_STRING_SIZE 512

static void show_sound(const struct decoder *d, const struct value *v)
{
	char text[32] = "off";

	put_unsigned(d, v->name, v->number);
	if (v->number && v->number <= TIMER_HZ)
		snprintf(text, sizeof(text), "%llu Hz", TIMER_HZ / v->number);
	put_note(d, text);
}

static void show_tone(const struct decoder *d, const struct value *v)
{
	u16 ticks = v->number, milliseconds = v->number >> 16;
	char text[32];

	snprintf(text, sizeof(text), "%u<<16|%u", milliseconds, ticks);
	if (milliseconds)
		put_literal(d, v->name, text, v->number);
	else
		put_unsigned(d, v->name, ticks);
	snprintf(text, sizeof(text), "%u Hz, %u ms", ticks ? TIMER_HZ / ticks : 0, milliseconds);
	put_note(d, ticks && milliseconds ? text : "off");
}

static void show_port(const struct decoder *d, const struct value *v)
{
	char text[32];

	put_hex(d, v->name, v->number);
	snprintf(text, sizeof(text), "GPFIRST + %llu", v->number - FIRST_PORT);
	if (v->number >= FIRST_PORT && v->number <= LAST_PORT)
		put_note(d, text);
}

static void show_signal(const struct decoder *d, const struct value *v)
{
	put_word(d, v->name, v->number <= INT32_MAX ? signal_name((int)v->number) : NULL, v->number,
		 BASE_DECIMAL);
}

/* The upper half is the state that a reset gives them. */
static void show_locks(const struct decoder *d, const struct value *v)
{
	static const struct constant locks[] = {
		{ K_LED_SCR, "LED_SCR" },	  { K_LED_NUM, "LED_NUM" },
		{ K_LED_CAP, "LED_CAP" },	  { K_LED_SCR << 4, "LED_SCR<<4" },
		{ K_LED_NUM << 4, "LED_NUM<<4" }, { K_LED_CAP << 4, "LED_CAP<<4" },
	};

	put_flags(d, v->name, &(struct names){ locks, ARRAY_SIZE(locks), "LED_???" }, v->number);
}

static const struct type locks = { show_locks, .size = BYTES(1) };

static void show_table(const struct decoder *d, const struct value *v)
{
	if (name_of(d, &keyboard_tables, v->number))
		put_enum(d, v->name, &keyboard_tables, v->number);
	else
		put_flags(d, v->name, &keyboard_modifiers, v->number);
}

static void show_key(const struct decoder *d, const struct value *v)
{
	u8 type = v->number >> 8, value = v->number;
	const char *kind = name_of(d, &keyboard_symbol_types, type);
	char text[48], character[CHARACTER_SIZE];

	if (type == K_KT_LATIN || type == K_KT_META || type == K_KT_LETTER || type == K_KT_DEAD2)
		snprintf(text, sizeof(text), "K(%s, %s)", kind, quote_character(character, value));
	else if (kind)
		snprintf(text, sizeof(text), "K(%s, %#x)", kind, value);
	else
		snprintf(text, sizeof(text), "K(%#x, %#x)", type, value);
	put_hex(d, v->name, v->number);
	put_note(d, name_of(d, &keyboard_symbols, v->number) ?: text);
}

static void show_function_key(const struct decoder *d, const struct value *v)
{
	const char *name = name_of(d, &keyboard_symbols, K_KT_FN << 8 | v->number);
	char text[32];

	snprintf(text, sizeof(text), "KVAL(%s)", name ?: "");
	put_word(d, v->name, name ? text : NULL, v->number, BASE_HEX);
}

static void show_key_string(const struct decoder *d, const struct value *v)
{
	put_terminated(d, v->name, v->number, KEY_STRING_SIZE);
}

/* The value follows the table and the index, and may be missing where they are not. */
static void show_key_value(const struct decoder *d, const struct value *v)
{
	const u8 *raw = fetch(d, v->number, 2);

	if (raw)
		show_at(d, v->name, v->type->element, raw);
	else
		put_literal(d, v->name, "???", 0);
}

static const struct type key_value = { show_key_value, .element = TYPE(show_key, .size = BYTES(2)),
				       .copy = COPY_POINTEE, .flags = TYPE_IN_PLACE };
static const struct type key_string = { show_key_string, .element = CHARS(KEY_STRING_SIZE),
					.copy = COPY_POINTEE, .flags = TYPE_IN_PLACE };

#define KEY(flags)                                                                              \
	STRUCT_OF({ "kb_table", TYPE(show_table, .size = BYTES(1)) }, { "kb_index", &type_u8 }, \
		  { "kb_value", &key_value, flags })
#define FUNCTION_KEY(flags)                                                 \
	STRUCT_OF({ "kb_func", TYPE(show_function_key, .size = BYTES(1)) }, \
		  { "kb_string", &key_string, flags })

/*
 * A table of which @most elements fit. It says where it ends, even right after the last one shown.
 */
static void put_table(const struct decoder *d, const struct value *v, u64 most)
{
	u32 size = size_of(d, v->type->element);
	u64 copied, shown = MIN(MIN(v->count, most), element_limit(d));
	const u8 *raw = fetch_elements(d, v, size, &copied);

	if (!raw)
		return;
	shown = MIN(shown, copied);
	begin_group(d, v->name, GROUP_ARRAY);
	for (u64 i = 0; i < shown; i++)
		show_at(d, NULL, v->type->element, raw + i * size);
	if (shown == copied && copied < MIN(v->count, most))
		put_rest(d, v->number + copied * size, size, 0, 1);
	else if (shown < v->count)
		put_more(d);
	end_group(d);
}

static void show_accents(const struct decoder *d, const struct value *v)
{
	put_table(d, v, ACCENTS_MAX);
}

#define ACCENTS(name, character)                                                                \
	STRUCT({ "kb_cnt", &type_uint, FIELD_COUNT },                                           \
	       { name, TYPE(show_accents,                                                       \
			    .element = STRUCT_OF({ "diacr", character }, { "base", character }, \
						 { "result", character }),                      \
			    .copy = COPY_ARRAY, .flags = TYPE_IN_PLACE) })

static const struct type accents = ACCENTS("kbdiacr", TYPE(show_character, .size = BYTES(1)));
static const struct type unicode_accents = ACCENTS("kbdiacruc", &type_xint);

static const struct type key_code = STRUCT({ "scancode", &type_xint }, { "keycode", &type_xint });
static const struct type repetition = STRUCT({ "delay", &type_int }, { "period", &type_int });

static void show_code_point(const struct decoder *d, const struct value *v)
{
	char text[32];

	snprintf(text, sizeof(text), "UNI_DIRECT_BASE+%#llx", v->number & DIRECT_MASK);
	put_word(d, v->name, (v->number & ~DIRECT_MASK) == DIRECT_BASE ? text : NULL, v->number,
		 BASE_HEX);
}

static void show_screen_map(const struct decoder *d, const struct value *v)
{
	put_table(d, &(struct value){ v->name, v->type->element, v->number, NULL, MAP_SIZE },
		  MAP_SIZE);
}

static const struct type screen_map = {
	show_screen_map, .element = ELEMENTS(TYPE(show_code_point, .size = BYTES(2)), MAP_SIZE),
	.copy = COPY_POINTEE
};

static const struct type unicode_pair = STRUCT({ "unicode", &type_x16 }, { "fontpos", &type_x16 });

static void show_pairs(const struct decoder *d, const struct value *v)
{
	put_table(d, v, UINT16_MAX);
}

static const struct type pairs = { show_pairs, .element = &unicode_pair, .limit = 4 * GLYPHS_MAX,
				   .copy = COPY_ARRAY };

#define UNICODE_MAP(flags) \
	STRUCT({ "entry_ct", &type_u16, FIELD_COUNT }, { "entries", &pairs, flags })

static const struct type unicode_map = UNICODE_MAP(FIELD_ANSWER);
static const struct type new_unicode_map = UNICODE_MAP(0);
static const struct type hash_advice = STRUCT({ "advised_hashsize", &type_u16 },
					      { "advised_hashstep", &type_u16 },
					      { "advised_hashlevel", &type_u16 });

/* Without an answer, the entries are the address that the entry had. */
static void finish_unicode_map(const struct decoder *d, const struct value *v)
{
	struct decoder entry = decoder_at(d, AT_ENTRY);
	u32 size = size_of(d, &unicode_map);
	const u8 *before = fetch(&entry, v->number, size);

	if (before && !fetch(d, v->number, size))
		put_address(d, "entries", load_long(d, before, 1));
	finish_revised(d, v);
}

static void show_glyphs(const struct decoder *d, const struct value *v)
{
	show_counted(d, v->name, &type_hex_bytes, v->number,
		     MIN(v->count, GLYPHS_MAX) * GLYPH_SIZE);
}

static const struct type glyphs = { show_glyphs, .element = CHARS(GLYPH_SIZE), .copy = COPY_ARRAY };

static const struct type font =
	STRUCT({ "charcount", &type_u16, FIELD_COUNT }, { "charheight", &type_u16 },
	       { "chardata", &type_address, FIELD_QUESTION },
	       { "chardata", &glyphs, FIELD_ANSWER | FIELD_PLACED, BY_WORD(8, 4) });
static const struct type new_font = STRUCT({ "charcount", &type_u16, FIELD_COUNT },
					   { "charheight", &type_u16 }, { "chardata", &glyphs });

/* A glyph has 32 rows, each of whole bytes. The struct's width gives their number. */
static void show_wide_glyphs(const struct decoder *d, const struct value *v)
{
	u64 width = load_unsigned(v->bytes - 8 - d->abi->long_size, 4);

	show_counted(d, v->name, &type_hex_bytes, v->number,
		     (MIN(width, WIDTH_MAX) + 7) / 8 * GLYPH_SIZE * MIN(v->count, GLYPHS_MAX));
}

static const struct type wide_glyphs = { show_wide_glyphs,
					 .element = CHARS(WIDTH_MAX / 8 * GLYPH_SIZE),
					 .copy = COPY_ARRAY };

static void show_font_name(const struct decoder *d, const struct value *v)
{
	const u8 *raw = fetch(d, v->number, FONT_NAME_SIZE);

	if (raw && string_limit(d) >= FONT_NAME_SIZE)
		put_chars(d, v->name, raw, FONT_NAME_SIZE);
	else
		put_terminated(d, v->name, v->number, FONT_NAME_SIZE);
}

static const struct type font_name = { show_font_name, .element = CHARS(FONT_NAME_SIZE),
				       .copy = COPY_POINTEE };

/* The two ops that are not about glyphs differ only in their lowest bit. */
#define FOR_GLYPHS UNLESS(~1U, K_KD_FONT_OP_SET_DEFAULT)
#define DATA(type, flags, ...)                                                     \
	{                                                                          \
		"data", type, (flags) | FIELD_PLACED, BY_WORD(24, 20), __VA_ARGS__ \
	}

static const struct type font_op =
	STRUCT({ "op", ENUM(font_ops), FIELD_KEY | FIELD_QUESTION },
	       { "flags", FLAGS(font_flags), FIELD_QUESTION, FOR_GLYPHS },
	       { "width", &type_uint, UNLESS(~0U, K_KD_FONT_OP_COPY) }, { "height", &type_uint },
	       { "charcount", &type_uint, FIELD_COUNT, FOR_GLYPHS },
	       DATA(&wide_glyphs, FIELD_QUESTION, IF_IS(~0U, K_KD_FONT_OP_SET)),
	       DATA(&wide_glyphs, FIELD_ANSWER, IF_IS(~0U, K_KD_FONT_OP_GET)),
	       DATA(&font_name, FIELD_QUESTION, IF_IS(~0U, K_KD_FONT_OP_SET_DEFAULT)),
	       DATA(&type_address, FIELD_OTHERWISE, FOR_GLYPHS));

static void finish_font_op(const struct decoder *d, const struct value *v)
{
	const u8 *raw = fetch(d, v->number, 4);
	u32 op = raw ? load_unsigned(raw, 4) : K_KD_FONT_OP_SET;

	if (op != K_KD_FONT_OP_SET && op != K_KD_FONT_OP_COPY)
		finish_exchange(d, v);
}

static const struct variant requests[] = {
	IOCTL(KIOCSOUND, TYPE(show_sound)),
	IOCTL(KDMKTONE, TYPE(show_tone, .size = BYTES(4))),
	IOCTL(KDADDIO, TYPE(show_port)),
	IOCTL(KDDELIO, TYPE(show_port)),
	PLAIN(KDENABIO),
	PLAIN(KDDISABIO),
	PLAIN(KDMAPDISP),
	PLAIN(KDUNMAPDISP),
	IOCTL(KDGETMODE, OUT(ENUM(console_modes))),
	IOCTL(KDSETMODE, ENUM(console_modes)),
	IOCTL(KDSIGACCEPT, TYPE(show_signal)),

	IOCTL(KDGETLED, OUT(FLAGS_OF(1, keyboard_lights))),
	IOCTL(KDSETLED, FLAGS_OF(1, keyboard_lights)),
	IOCTL(KDGKBLED, OUT(&locks)),
	IOCTL(KDSKBLED, &locks),
	IOCTL(KDGKBTYPE, OUT(ENUM_OF(1, keyboard_types))),
	IOCTL(KDGKBMODE, OUT(ENUM(keyboard_modes))),
	IOCTL(KDSKBMODE, ENUM(keyboard_modes)),
	IOCTL(KDGKBMETA, OUT(ENUM(keyboard_meta_modes))),
	IOCTL(KDSKBMETA, ENUM(keyboard_meta_modes)),
	IOCTL(KDGKBENT, COMPLETE(KEY(FIELD_ANSWER))),
	IOCTL(KDSKBENT, IN(KEY(0))),
	IOCTL(KDGKBSENT, COMPLETE(FUNCTION_KEY(FIELD_ANSWER))),
	IOCTL(KDSKBSENT, IN(FUNCTION_KEY(0))),
	IOCTL(KDGKBDIACR, OUT(&accents)),
	IOCTL(KDSKBDIACR, IN(&accents)),
	IOCTL(KDGKBDIACRUC, OUT(&unicode_accents)),
	IOCTL(KDSKBDIACRUC, IN(&unicode_accents)),
	IOCTL(KDGETKEYCODE, REVISE(&key_code)),
	IOCTL(KDSETKEYCODE, IN(&key_code)),
	IOCTL(KDKBDREP, EXCHANGE(&repetition)),

	IOCTL(GIO_SCRNMAP, BUFFER(show_hex_buffer, MAP_SIZE), AT_EXIT),
	IOCTL(PIO_SCRNMAP, BUFFER(show_hex_buffer, MAP_SIZE)),
	IOCTL(GIO_UNISCRNMAP, &screen_map, AT_EXIT),
	IOCTL(PIO_UNISCRNMAP, &screen_map),
	IOCTL(GIO_UNIMAP,
	      TYPE(show_questions, finish_unicode_map, &unicode_map, .copy = COPY_POINTEE),
	      AT_BOTH),
	IOCTL(PIO_UNIMAP, IN(&new_unicode_map)),
	IOCTL(PIO_UNIMAPCLR, IN(&hash_advice)),
	IOCTL(GIO_CMAP, BUFFER(show_hex_buffer, 3 * 16), AT_EXIT),
	IOCTL(PIO_CMAP, BUFFER(show_hex_buffer, 3 * 16)),
	IOCTL(GIO_FONT, BUFFER(show_hex_buffer, MAP_SIZE *GLYPH_SIZE), AT_EXIT),
	IOCTL(PIO_FONT, BUFFER(show_hex_buffer, MAP_SIZE *GLYPH_SIZE)),
	IOCTL(GIO_FONTX, EXCHANGE(&font)),
	IOCTL(PIO_FONTX, IN(&new_font)),
	PLAIN(PIO_FONTRESET),
	IOCTL(KDFONTOP, TYPE(show_pointee, finish_font_op, &font_op, .copy = COPY_POINTEE),
	      AT_BOTH),
};

FAMILY(console_ioctls, requests);
