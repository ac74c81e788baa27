/* The attributes of perf_event_open. */
#include <stdio.h>

#include "decoder.h"

#define SIZE_AT 4
#define CONFIG_AT 8
#define SAMPLE_TYPE_AT 24
#define BITS_AT 40
#define ATTR_MAX 256

#define USES_FREQUENCY (1 << 10)
#define USES_WATERMARK (1 << 14)
#define PRECISE_IP (3ULL << 15)
#define USES_CLOCK (1 << 25)

/*
 * One part of a config, as in "PERF_COUNT_HW_CACHE_OP_READ<<8". Without @names, it may be absent.
 */
static void put_shifted(const struct decoder *d, const struct names *names, u64 value, int shift)
{
	const char *word = names ? name_of(d, names, value) : NULL;
	char text[96];

	if (!names && !value)
		return;
	if (!names || d->w->hides_names)
		snprintf(text, sizeof(text), "%#llx<<%d", value, shift);
	else if (word && !d->w->shows_numbers)
		snprintf(text, sizeof(text), "%s<<%d", word, shift);
	else
		snprintf(text, sizeof(text), "%#llx /* %s */<<%d", value, word ?: names->hint,
			 shift);
	put_literal(d, NULL, text, value << shift);
}

/* On a machine with several kinds of CPU, the high half chooses a PMU. */
static void show_hardware_event(const struct decoder *d, const struct value *v)
{
	if (!(v->number >> 32)) {
		put_enum(d, v->name, &perf_hardware_events, v->number);
		return;
	}
	begin_group(d, v->name, GROUP_OR);
	put_shifted(d, NULL, v->number >> 32, 32);
	put_enum(d, NULL, &perf_hardware_events, (u32)v->number);
	end_group(d);
}

static void show_cache_event(const struct decoder *d, const struct value *v)
{
	begin_group(d, v->name, GROUP_OR);
	put_shifted(d, NULL, v->number >> 32, 32);
	put_shifted(d, NULL, (u8)(v->number >> 24), 24);
	put_shifted(d, &perf_cache_results, (u8)(v->number >> 16), 16);
	put_shifted(d, &perf_cache_operations, (u8)(v->number >> 8), 8);
	put_enum(d, NULL, &perf_caches, (u8)v->number);
	end_group(d);
}

/* Abbreviated, only the bits that are set are shown. Returns the bits after the last of them. */
static u64 put_bits(const struct decoder *d, const struct names *bits, u64 word)
{
	static const char *const skids[] = { "arbitrary skid", "constant skid",
					     "requested to have 0 skid", "must have 0 skid" };

	for (const struct constant *m = bits->list; m < bits->list + bits->count; m++) {
		u64 value = (word & m->value) >> __builtin_ctzll(m->value);

		if (value || !d->abbreviated || m->value == PRECISE_IP)
			put_unsigned(d, m->name, value);
		if (m->value == PRECISE_IP)
			put_comment(d, skids[value]);
	}
	return word >> (64 - __builtin_clzll(bits->list[bits->count - 1].value));
}

static void put_reserved(const struct decoder *d, const char *name, u64 value, const char *where)
{
	if (!value)
		return;
	put_hex(d, name, value);
	put_comment(d, where);
}

static void show_bits(const struct decoder *d, const struct value *v)
{
	put_reserved(d, "__reserved_1", put_bits(d, &perf_bits, v->number), "Bits 63..38");
}

static void show_aux_bits(const struct decoder *d, const struct value *v)
{
	put_reserved(d, "__reserved_3", put_bits(d, &perf_aux_bits, v->number), "Bits 931..959");
}

/* A breakpoint cannot be both on data and on code. */
static void show_breakpoint_type(const struct decoder *d, const struct value *v)
{
	struct names names = perf_breakpoint_types;

	if (v->number <= (K_HW_BREAKPOINT_RW | K_HW_BREAKPOINT_X))
		names.hint = "HW_BREAKPOINT_INVALID";
	put_enum(d, v->name, &names, v->number);
}

/* Two bytes of padding follow it. */
static void show_max_stack(const struct decoder *d, const struct value *v)
{
	char text[32];

	put_unsigned(d, v->name, (u16)v->number);
	if (v->number >> 16) {
		snprintf(text, sizeof(text), "bytes 110..111: %#llx", v->number >> 16);
		put_comment(d, text);
	}
}

/* If it does not know all that it was given, the kernel stores the size that it does know. */
static void show_size(const struct decoder *d, const struct value *v)
{
	const u8 *after = d->call->error == E2BIG ? fetch(d, d->struct_address + SIZE_AT, 4) : NULL;

	put_enum(d, v->name, &perf_attr_sizes, v->number);
	if (after && load_unsigned(after, 4) != v->number) {
		put_changed(d);
		put_enum(d, v->name, &perf_attr_sizes, load_unsigned(after, 4));
	}
}

#define OF_TYPE(name) IF_IS(~0U, K_PERF_TYPE_##name)

/* clang-format off */
#define KEY_AT(type, offset) { NULL, &(type), FIELD_KEY | AT(offset) }
/* clang-format on */

const struct type type_perf_event_attr = GROWING(
	K_PERF_ATTR_SIZE_VER0, 0, { "type", ENUM(perf_types), FIELD_KEY },
	{ "size", TYPE(show_size, .size = BYTES(4)), FIELD_SIZE },
	{ "config", TYPE(show_hardware_event, .size = BYTES(8)), OF_TYPE(HARDWARE) },
	{ "config", ENUM_OF(8, perf_software_events), AT(CONFIG_AT), OF_TYPE(SOFTWARE) },
	{ "config", &type_u64, AT(CONFIG_AT), OF_TYPE(TRACEPOINT) },
	{ "config", TYPE(show_cache_event, .size = BYTES(8)), AT(CONFIG_AT), OF_TYPE(HW_CACHE) },
	{ "config", &type_x64, FIELD_OTHERWISE | AT(CONFIG_AT) }, KEY_AT(type_u64, BITS_AT),
	{ "sample_freq", &type_u64, AT(16), IF_ANY(USES_FREQUENCY) },
	{ "sample_period", &type_u64, FIELD_OTHERWISE | AT(16) },
	{ "sample_type", FLAGS_OF(8, perf_sample_parts) },
	{ "read_format", FLAGS_OF(8, perf_read_formats) },
	{ "bits", TYPE(show_bits, .size = BYTES(8)) },
	{ "wakeup_watermark", &type_uint, IF_ANY(USES_WATERMARK) },
	{ "wakeup_events", &type_uint, FIELD_OTHERWISE | AT(48) }, KEY_AT(type_uint, 0),
	{ "bp_type", TYPE(show_breakpoint_type, .size = BYTES(4)), AT(52), OF_TYPE(BREAKPOINT) },
	{ "bp_addr", &type_x64, OF_TYPE(BREAKPOINT) },
	{ "config1", &type_x64, FIELD_OTHERWISE | AT(56) },
	{ "bp_len", &type_u64, OF_TYPE(BREAKPOINT) },
	{ "config2", &type_x64, FIELD_OTHERWISE | AT(64) }, KEY_AT(type_u64, SAMPLE_TYPE_AT),
	{ "branch_sample_type", FLAGS_OF(8, perf_branch_kinds), AT(72),
	  IF_ANY(K_PERF_SAMPLE_BRANCH_STACK) },
	{ "sample_regs_user", &type_x64 },
	{ "sample_stack_user", &type_xint, IF_ANY(K_PERF_SAMPLE_STACK_USER) },
	KEY_AT(type_u64, BITS_AT), { "clockid", ENUM(clocks), AT(92), IF_ANY(USES_CLOCK) },
	{ "sample_regs_intr", &type_x64 }, { "aux_watermark", &type_uint },
	{ "sample_max_stack", TYPE(show_max_stack, .size = BYTES(4)) },
	{ "aux_sample_size", &type_uint }, { "aux_bits", TYPE(show_aux_bits, .size = BYTES(4)) },
	{ "sig_data", &type_x64 }, { "config3", &type_x64 }, { "config4", &type_x64 });

/* The kernel takes a field that the size cuts short as if zeros followed. */
static size_t end_of_last_field(const struct decoder *d, const struct field *field, size_t size)
{
	size_t end = 0;

	for (struct place place = { 0 }; field->type; field++) {
		place = field_place(field, d->abi->id, place.offset + place.size);
		if (place.offset < size)
			end = MAX(end, place.offset + place.size);
	}
	return end;
}

/* It is shown at the exit, because its size may change. */
static void finish_attr(const struct decoder *d, const struct value *v)
{
	const struct type *type = &type_perf_event_attr;
	struct decoder entry = decoder_at(d, AT_ENTRY), inner = *d;
	const u8 *raw = fetch(&entry, v->number, type->least);
	size_t size = raw ? (load_unsigned(raw + SIZE_AT, 4) ?: type->least) : 0;
	size_t known = MIN(size, size_of(d, type));
	u8 attr[ATTR_MAX] = { 0 };

	raw = size >= type->least ? fetch(&entry, v->number, known) : NULL;
	if (!raw) {
		show_address(d, v);
		return;
	}
	memcpy(attr, raw, known);
	inner.struct_address = v->number;
	begin_group(d, v->name, GROUP_STRUCT);
	show_fields(&inner, type->fields, attr,
		    d->abbreviated ? BITS_AT + sizeof(u64) :
				     end_of_last_field(d, type->fields, known));
	if (d->abbreviated || size > known)
		put_more(d);
	end_group(d);
}

const struct type type_perf_event_argument = { show_nothing, finish_attr, &type_perf_event_attr,
					       .copy = COPY_SELF_SIZED, .flags = TYPE_ON_FAILURE };
