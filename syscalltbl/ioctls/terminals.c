/* The ioctls of terminals. */
#include <asm/termbits.h>
#include <linux/fcntl.h>
#include <stdio.h>

#include "ioctls.h"

/* Where no flag is set, strace leaves their place empty: "c_iflag=" and "c_cflag=B0|CS5|". */
static void put_mode_names(const struct decoder *d, const struct value *v, u32 fields)
{
	u32 input_speed = (v->number & fields & CIBAUD) >> IBSHIFT;
	struct symbol symbol;
	char text[32];

	symbol_start(&symbol, v->number, BASE_HEX);
	if (fields & CIBAUD)
		symbol_add(&symbol, name_of(d, &baud_rates, v->number & CBAUD), CBAUD);
	if (input_speed) {
		snprintf(text, sizeof(text), "%s<<IBSHIFT", name_of(d, &baud_rates, input_speed));
		symbol_add(&symbol, text, CIBAUD);
	}
	symbol_add_flags(d, &symbol, v->type->names);
	if (!(v->number & ~fields))
		symbol_add(&symbol, "", 0);
	put_symbol(d, v->name, &symbol);
}

/* With -X, each field has a number of its own. A set lists the values of its fields first. */
static void put_mode_numbers(const struct decoder *d, const struct value *v, u32 fields)
{
	u32 input_speed = (v->number & fields & CIBAUD) >> IBSHIFT;
	struct names flags = *v->type->names;
	char text[64];

	begin_group(d, v->name, GROUP_OR);
	if (fields & CIBAUD)
		put_enum(d, NULL, &baud_rates, v->number & CBAUD);
	if (input_speed) {
		if (shows_both(d))
			snprintf(text, sizeof(text), "%#x /* %s */<<%#x /* IBSHIFT */", input_speed,
				 name_of(d, &baud_rates, input_speed), IBSHIFT);
		else
			snprintf(text, sizeof(text), "%#x<<%#x", input_speed, IBSHIFT);
		put_literal(d, NULL, text, v->number & CIBAUD);
	}
	for (; flags.list->mask; flags.list++, flags.count--)
		if ((v->number & flags.list->mask) == flags.list->value)
			put_word(d, NULL, flags.list->name, flags.list->value, BASE_HEX);
	if (v->number & ~fields)
		put_flags(d, NULL, &flags, v->number & ~fields);
	else
		put_literal(d, NULL, "", 0);
	end_group(d);
}

static void show_modes(const struct decoder *d, const struct value *v)
{
	u32 fields = 0; /* The bits that hold numbers, and not flags. */

	if (v->type->names == &output_modes)
		fields = NLDLY | CRDLY | TABDLY | BSDLY | VTDLY | FFDLY;
	else if (v->type->names == &control_modes)
		fields = CBAUD | CIBAUD | CSIZE;
	if (d->w->shows_numbers)
		put_mode_numbers(d, v, fields);
	else
		put_mode_names(d, v, fields);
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

#define MODE(name, bytes, set)                                                \
	{                                                                     \
		name, TYPE(show_modes, .names = &(set), .size = BYTES(bytes)) \
	}
#define MODES(bytes, characters)                                                            \
	MODE("c_iflag", bytes, input_modes), MODE("c_oflag", bytes, output_modes),          \
		MODE("c_cflag", bytes, control_modes), MODE("c_lflag", bytes, local_modes), \
		{ "c_line", ENUM_OF(1, line_disciplines), FIELD_VERBOSE },                  \
	{                                                                                   \
		"c_cc",                                                                     \
			TYPE(show_control_characters, .element = &type_u8,                  \
			     .length = (characters)),                                       \
			FIELD_VERBOSE                                                       \
	}

static const struct type old_modes = STRUCT(MODES(2, 8));
static const struct type modes = STRUCT(MODES(4, NCCS));
static const struct type modes_and_speeds = STRUCT(MODES(4, NCCS),
						   { "c_ispeed", &type_uint, FIELD_VERBOSE },
						   { "c_ospeed", &type_uint, FIELD_VERBOSE });

static const struct type window_size = STRUCT({ "ws_row", &type_u16 }, { "ws_col", &type_u16 },
					      { "ws_xpixel", &type_u16 },
					      { "ws_ypixel", &type_u16 });

static void show_typed(const struct decoder *d, const struct value *v)
{
	show_counted(d, v->name, &type_bytes, v->number, 1);
}

static const struct type typed_character = { show_typed, .element = &type_u8,
					     .copy = COPY_POINTEE };

static const struct variant requests[] = {
	IOCTL(TCGETS, OUT(&modes)),
	IOCTL(TCSETS, IN(&modes)),
	IOCTL(TCSETSW, IN(&modes)),
	IOCTL(TCSETSF, IN(&modes)),
	IOCTL(TCGETS2, OUT(&modes_and_speeds)),
	IOCTL(TCSETS2, IN(&modes_and_speeds)),
	IOCTL(TCSETSW2, IN(&modes_and_speeds)),
	IOCTL(TCSETSF2, IN(&modes_and_speeds)),
	IOCTL(TCGETA, OUT(&old_modes)),
	IOCTL(TCSETA, IN(&old_modes)),
	IOCTL(TCSETAW, IN(&old_modes)),
	IOCTL(TCSETAF, IN(&old_modes)),
	IOCTL(TIOCGLCKTRMIOS, OUT(&modes)),
	IOCTL(TIOCSLCKTRMIOS, IN(&modes)),
	IOCTL(TCSBRK, &type_int),
	IOCTL(TCSBRKP, &type_int),
	IOCTL(TCXONC, ENUM(flow_actions)),
	IOCTL(TCFLSH, ENUM(flush_queues)),
	PLAIN(TIOCEXCL),
	PLAIN(TIOCNXCL),
	PLAIN(TIOCNOTTY),
	PLAIN(TIOCCONS),
	PLAIN(TIOCSSERIAL),
	PLAIN(TIOCSBRK),
	PLAIN(TIOCCBRK),
	PLAIN(TIOCVHANGUP),
	IOCTL(TIOCSCTTY, &type_int),
	IOCTL(TIOCGPGRP, OUT(&type_pid)),
	IOCTL(TIOCSPGRP, IN(&type_pid)),
	IOCTL(TIOCGSID, OUT(&type_pid)),
	IOCTL(TIOCOUTQ, OUT(&type_int)),
	IOCTL(TIOCSTI, &typed_character),
	IOCTL(TIOCGWINSZ, OUT(&window_size)),
	IOCTL(TIOCSWINSZ, IN(&window_size)),
	IOCTL(TIOCMGET, OUT(FLAGS(modem_lines))),
	IOCTL(TIOCMSET, IN(FLAGS(modem_lines))),
	IOCTL(TIOCMBIS, IN(FLAGS(modem_lines))),
	IOCTL(TIOCMBIC, IN(FLAGS(modem_lines))),
	IOCTL(TIOCGSOFTCAR, OUT(&type_int)),
	IOCTL(TIOCSSOFTCAR, IN(&type_int)),
	IOCTL(TIOCPKT, IN(&type_int)),
	IOCTL(TIOCGETD, OUT(&type_int)),
	IOCTL(TIOCSETD, IN(&type_int)),
	IOCTL(TIOCGPTN, OUT(&type_int)),
	IOCTL(TIOCGDEV, OUT(&type_int)),
	IOCTL(TIOCGEXCL, OUT(&type_int)),
	IOCTL(TIOCSPTLCK, IN(&type_int)),
	REQUEST(TIOCGPTPEER, ARG(&type_xlong, CLOEXEC_IF(O_CLOEXEC)), RET_FD),
};

FAMILY(terminal_ioctls, requests);
