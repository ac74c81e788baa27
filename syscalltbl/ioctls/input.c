/* The ioctls of input devices (evdev). */
#include <stdio.h>

#include "ioctls.h"

static const struct type identity = STRUCT({ "bustype", &type_u16 }, { "vendor", &type_u16 },
					   { "product", &type_u16 }, { "version", &type_u16 });

static void show_key_code(const struct decoder *d, const struct value *v)
{
	begin_group(d, v->name, GROUP_ARRAY);
	show_at(d, NULL, &type_uint, v->bytes);
	show_at(d, NULL, ENUM(input_keys), v->bytes + 4);
	end_group(d);
}

static const struct type key_code = { show_key_code, .element = &type_uint, .length = 2 };
static const struct type key_mapping =
	STRUCT({ "flags", &type_u8 }, { "len", &type_u8 }, { "index", &type_u16, FIELD_VERBOSE },
	       { "keycode", ENUM(input_keys), FIELD_VERBOSE },
	       { "scancode", ELEMENTS(&type_x8, 32), FIELD_VERBOSE });

static const struct type envelope =
	STRUCT({ "attack_length", &type_u16 }, { "attack_level", &type_u16 },
	       { "fade_length", &type_u16 }, { "fade_level", &type_x16 });
static const struct type constant = STRUCT({ "level", &type_s16 }, { "envelope", &envelope });
static const struct type ramp = STRUCT({ "start_level", &type_s16 }, { "end_level", &type_s16 },
				       { "envelope", &envelope });
static const struct type periodic =
	STRUCT({ "waveform", &type_u16 }, { "period", &type_u16 }, { "magnitude", &type_s16 },
	       { "offset", &type_s16 }, { "phase", &type_u16 }, { "envelope", &envelope },
	       { "custom_len", &type_uint }, { "custom_data", &type_address });
static const struct type rumble = STRUCT({ "strong_magnitude", &type_u16 },
					 { "weak_magnitude", &type_u16 });

#define KIND(name, type, value)                                          \
	{                                                                \
		name, type, FIELD_VERBOSE | AT(16), IF_IS(0xffff, value) \
	}

static const struct type effect = STRUCT(
	{ "type", ENUM_OF(2, force_effects), FIELD_KEY }, { "id", &type_s16 },
	{ "direction", &type_u16 },
	{ "trigger", STRUCT_OF({ "button", &type_u16 }, { "interval", &type_u16 }), FIELD_VERBOSE },
	{ "replay", STRUCT_OF({ "length", &type_u16 }, { "delay", &type_u16 }), FIELD_VERBOSE },
	KIND("constant", &constant, K_FF_CONSTANT), KIND("ramp", &ramp, K_FF_RAMP),
	KIND("periodic", &periodic, K_FF_PERIODIC), KIND("rumble", &rumble, K_FF_RUMBLE));

/* The requests from here on have a length or an axis in their number. */
#define COPIED 1024
#define BITS_ABBREVIATED 4
#define OLD_AXIS_SIZE 20 /* Without the resolution. */

enum {
	GET_NAME = 0x06,
	GET_UNIQUE = 0x08,
	GET_SLOTS = 0x0a,
	GET_BITS = 0x20,
	GET_AXIS = 0x40,
	SET_AXIS = 0xc0
};

/* By the number in their request. */
static const struct bitmap {
	const struct names *names;
	u32 last;
} bitmaps[GET_AXIS] = {
	[0x09] = { &input_properties, K_INPUT_PROP_MAX },
	[0x18] = { &input_keys, K_KEY_MAX },
	[0x19] = { &input_lights, K_LED_MAX },
	[0x1a] = { &input_sounds, K_SND_MAX },
	[0x1b] = { &input_switches, K_SW_MAX },
	[GET_BITS] = { &input_events, K_EV_MAX },
	[GET_BITS + K_EV_KEY] = { &input_keys, K_KEY_MAX },
	[GET_BITS + K_EV_REL] = { &input_motions, K_REL_MAX },
	[GET_BITS + K_EV_ABS] = { &input_axes, K_ABS_MAX },
	[GET_BITS + K_EV_MSC] = { &input_extras, K_MSC_MAX },
	[GET_BITS + K_EV_SW] = { &input_switches, K_SW_MAX },
	[GET_BITS + K_EV_LED] = { &input_lights, K_LED_MAX },
	[GET_BITS + K_EV_SND] = { &input_sounds, K_SND_MAX },
	[GET_BITS + K_EV_REP] = { &input_repeats, K_REP_MAX },
	[GET_BITS + K_EV_FF] = { &force_effects, K_FF_MAX },
	[GET_BITS + K_EV_FF_STATUS] = { &force_states, K_FF_STATUS_MAX },
};

static void comment_words(const struct decoder *d, const u8 *raw, u32 count)
{
	char text[(K_KEY_MAX + 1) / 32 * sizeof("0x12345678, ") + 2], *end = text;

	for (u32 i = 0; i < count; i++)
		end += sprintf(end, i ? ", %#llx" : "[%#llx", load_long(d, raw, i));
	memcpy(end, "]", 2);
	put_comment(d, text);
}

/* The result is the number of bytes that the kernel wrote. */
static void put_bitmap(const struct decoder *d, const struct value *v, const struct bitmap *bitmap)
{
	u32 bits = MIN(MIN((u64)d->call->result, COPIED) * 8, bitmap->last + 1), shown = 0;
	u32 word = d->abi->long_size, words = (bits + 8 * word - 1) / (8 * word);
	const u8 *raw = bits ? fetch(d, v->number, (size_t)words * word) : NULL;

	if (!raw) {
		show_address(d, v);
		return;
	}
	if (d->w->hides_names) {
		put_elements(d, v->name, &type_xlong, raw, words, words);
		return;
	}
	begin_group(d, v->name, GROUP_SET);
	for (u32 bit = 0; bit < bits; bit++) {
		if (!(raw[bit / 8] >> bit % 8 & 1))
			continue;
		if (d->abbreviated && shown++ == BITS_ABBREVIATED) {
			put_more(d);
			break;
		}
		put_enum(d, NULL, bitmap->names, bit);
	}
	end_group(d);
	if (shows_both(d))
		comment_words(d, raw, words);
}

static const struct type axis =
	STRUCT({ "value", &type_uint }, { "minimum", &type_uint },
	       { "maximum", &type_uint, FIELD_VERBOSE }, { "fuzz", &type_uint, FIELD_VERBOSE },
	       { "flat", &type_uint, FIELD_VERBOSE }, { "resolution", &type_uint, FIELD_VERBOSE });

static void put_axis(const struct decoder *d, const struct value *v, u32 size)
{
	u32 known = size < size_of(d, &axis) ? OLD_AXIS_SIZE : size_of(d, &axis);
	const u8 *raw = size >= known ? fetch(d, v->number, known) : NULL;

	if (!raw) {
		show_address(d, v);
		return;
	}
	begin_group(d, v->name, GROUP_STRUCT);
	show_fields(d, axis.fields, raw, known);
	if (size > known && !d->abbreviated)
		put_more(d);
	end_group(d);
}

static void put_slots(const struct decoder *d, const struct value *v, u32 size)
{
	const u8 *raw = size >= 4 ? fetch(d, v->number, 4) : NULL;

	if (!raw) {
		show_address(d, v);
		return;
	}
	begin_group(d, v->name, GROUP_STRUCT);
	show_at(d, "code", ENUM(input_slot_values), raw);
	show_counted(d, "values", ARRAY(&type_int), v->number + 4, size / 4 - 1);
	end_group(d);
}

static void show_setting(const struct decoder *d, const struct value *v)
{
	u32 request = request_of(d);

	if (_IOC_DIR(request) == _IOC_WRITE && _IOC_NR(request) >= SET_AXIS)
		put_axis(d, v, _IOC_SIZE(request));
	else if (_IOC_DIR(request) != _IOC_READ)
		show_address(d, v);
}

static void finish_query(const struct decoder *d, const struct value *v)
{
	u32 request = request_of(d), nr = _IOC_NR(request);

	if (_IOC_DIR(request) != _IOC_READ)
		return;
	if (nr >= GET_NAME && nr <= GET_UNIQUE && call_succeeded(d->call))
		show_counted(d, v->name, &type_bytes, v->number, d->call->result);
	else if (nr == GET_SLOTS)
		put_slots(d, v, _IOC_SIZE(request));
	else if (nr == GET_BITS + K_EV_PWR)
		show_as(d, v->name, POINTER(&type_int), v->number);
	else if (nr < GET_AXIS && bitmaps[nr].names)
		put_bitmap(d, v, &bitmaps[nr]);
	else if (nr >= GET_AXIS && nr <= GET_AXIS + K_ABS_MAX)
		put_axis(d, v, _IOC_SIZE(request));
	else
		show_address(d, v);
}

const struct type type_input_argument = { show_setting, finish_query, CHARS(COPIED),
					  .copy = COPY_POINTEE };

static const struct variant requests[] = {
	IOCTL(EVIOCGVERSION, OUT(&type_xint)),
	IOCTL(EVIOCGID, OUT(&identity)),
	IOCTL(EVIOCGREP, OUT(ELEMENTS(&type_uint, 2))),
	IOCTL(EVIOCSREP, IN(ELEMENTS(&type_uint, 2))),
	IOCTL(EVIOCGKEYCODE, OUT(&key_code)),
	IOCTL(EVIOCSKEYCODE, IN(&key_code)),
	IOCTL(EVIOCGKEYCODE_V2, OUT(&key_mapping)),
	IOCTL(EVIOCSKEYCODE_V2, IN(&key_mapping)),
	IOCTL(EVIOCSFF, IN(&effect)),
	IOCTL(EVIOCRMFF, &type_int),
	IOCTL(EVIOCGEFFECTS, OUT(&type_uint)),
	IOCTL(EVIOCGRAB, &type_ulong),
	IOCTL(EVIOCREVOKE, &type_ulong),
	IOCTL(EVIOCSCLOCKID, IN(&type_uint)),
};

FAMILY(input_ioctls, requests);
