/* The modes and the size of a terminal. */
#include <asm/termbits.h>

#include "decoder.h"

static void show_control_modes(const struct decoder *d, const struct value *v)
{
	const char *speed = name_of(d, &baud_rates, v->number & CBAUD);
	struct symbol symbol;

	symbol_start(&symbol, v->number, BASE_HEX);
	if (speed)
		symbol_add(&symbol, speed, CBAUD);
	symbol_add_flags(d, &symbol, &control_modes);
	put_symbol(d, v->name, &symbol);
}

static void show_control_characters(const struct decoder *d, const struct value *v)
{
	static const char *const labels[NCCS] = {
		"[VINTR]",  "[VQUIT]", "[VERASE]",   "[VKILL]",	   "[VEOF]",
		"[VTIME]",  "[VMIN]",  "[VSWTC]",    "[VSTART]",   "[VSTOP]",
		"[VSUSP]",  "[VEOL]",  "[VREPRINT]", "[VDISCARD]", "[VWERASE]",
		"[VLNEXT]", "[VEOL2]", "[17]",	     "[18]",
	};

	begin_group(d, v->name, GROUP_INDEXED);
	for (size_t i = 0; i < v->count; i++)
		put_hex(d, labels[i], v->bytes[i]);
	end_group(d);
}

#define MODES(bytes, characters)                                                                   \
	{ "c_iflag", FLAGS_OF(bytes, input_modes) }, { "c_oflag", FLAGS_OF(bytes, output_modes) }, \
		{ "c_cflag", TYPE(show_control_modes, .size = BYTES(bytes)) },                     \
		{ "c_lflag", FLAGS_OF(bytes, local_modes) },                                       \
		{ "c_line", ENUM_OF(1, line_disciplines), FIELD_VERBOSE },                         \
	{                                                                                          \
		"c_cc",                                                                            \
			TYPE(show_control_characters, .element = &type_u8,                         \
			     .length = (characters)),                                              \
			FIELD_VERBOSE                                                              \
	}

const struct type type_termio = STRUCT(MODES(2, 8));
const struct type type_termios = STRUCT(MODES(4, NCCS));
const struct type type_termios2 = STRUCT(MODES(4, NCCS), { "c_ispeed", &type_uint, FIELD_VERBOSE },
					 { "c_ospeed", &type_uint, FIELD_VERBOSE });

const struct type type_winsize = STRUCT({ "ws_row", &type_u16 }, { "ws_col", &type_u16 },
					{ "ws_xpixel", &type_u16 }, { "ws_ypixel", &type_u16 });

static void show_character(const struct decoder *d, const struct value *v)
{
	show_counted(d, v->name, &type_bytes, v->number, 1);
}

const struct type type_typed_character = { show_character, .element = &type_u8,
					   .copy = COPY_POINTEE };
