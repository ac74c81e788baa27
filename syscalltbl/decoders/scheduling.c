/* Policies, priorities, CPU sets and futexes. */
#include <linux/futex.h>
#include <linux/sched.h>
#include <stdio.h>

#include "decoder.h"

#define CPU_SET_MAX 1024 /* Bytes: the kernel supports 8192 CPUs at most. */
#define IOPRIO_SHIFT 13

static void describe_scheduler(const struct decoder *d, u64 value, struct symbol *symbol)
{
	const char *policy = name_of(d, &schedulers, value & ~SCHED_RESET_ON_FORK);

	symbol_start(symbol, value, BASE_HEX);
	if (value <= INT32_MAX)
		symbol_add_flags(d, symbol, &scheduler_flags);
	if (policy)
		symbol_add(symbol, policy, value);
	symbol->hint = schedulers.hint;
}

static void show_scheduler(const struct decoder *d, const struct value *v)
{
	struct symbol symbol;

	describe_scheduler(d, v->number, &symbol);
	put_symbol(d, v->name, &symbol);
}

static void finish_scheduler(const struct decoder *d, const struct value *v)
{
	struct symbol symbol;

	describe_scheduler(d, v->number, &symbol);
	put_result_symbol(d, &symbol);
}

const struct type type_scheduler = { show_scheduler, .size = BYTES(4) };
const struct type type_scheduler_result = { show_number, finish_scheduler, .base = BASE_HEX };
const struct type type_sched_param = STRUCT({ "sched_priority", &type_int });

/* clang-format off */
#define SCHED_ATTR(policy_kept, parameters_kept) GROWING(48, TYPE_HIDES_SURPLUS, \
	{ "size", &type_uint, FIELD_SIZE }, { NULL, &type_u64, FIELD_KEY | AT(8) }, \
	{ "sched_policy", &type_scheduler, AT(4), IF_IS(policy_kept, 0) }, \
	{ "sched_flags", FLAGS_OF(8, sched_flags) }, { "sched_nice", &type_int, IF_IS(parameters_kept, 0) }, \
	{ "sched_priority", &type_uint, IF_IS(parameters_kept, 0) }, \
	{ "sched_runtime", &type_u64, IF_IS(parameters_kept, 0) }, \
	{ "sched_deadline", &type_u64, IF_IS(parameters_kept, 0) }, \
	{ "sched_period", &type_u64, IF_IS(parameters_kept, 0) }, \
	{ "sched_util_min", &type_uint }, { "sched_util_max", &type_uint })
/* clang-format on */

const struct type type_sched_attr = SCHED_ATTR(0, 0);

/* The kernel ignores what the flags tell it to keep. */
static const struct type new_sched_attr = SCHED_ATTR(SCHED_FLAG_KEEP_POLICY,
						     SCHED_FLAG_KEEP_PARAMS);

static void show_new_sched_attr(const struct decoder *d, const struct value *v)
{
	const u8 *raw = fetch(d, v->number, sizeof(u32));
	u32 size = raw ? load_unsigned(raw, sizeof(u32)) ?: new_sched_attr.least : 0;

	if (size >= new_sched_attr.least &&
	    !fetch(d, v->number, MIN(size, size_of(d, &new_sched_attr))))
		show_address(d, v);
	else
		show_self_sized(d, v);
}

/* The kernel answers a size that it cannot take with its own. */
static void finish_new_sched_attr(const struct decoder *d, const struct value *v)
{
	struct decoder before = decoder_at(d, AT_ENTRY);
	const u8 *raw = fetch(d, v->number, sizeof(u32));

	if (d->call->error != E2BIG || !raw || !fetch(&before, v->number, sizeof(u32)))
		return;
	put_changed(d);
	begin_group(d, v->name, GROUP_STRUCT);
	show_fields(d, type_sched_attr.fields, raw, sizeof(u32));
	end_group(d);
}

const struct type type_new_sched_attr = { show_new_sched_attr, finish_new_sched_attr,
					  &new_sched_attr, .copy = COPY_SELF_SIZED,
					  .flags = TYPE_HAS_DEFAULT_SIZE | TYPE_ON_FAILURE };

static void show_cpu_set(const struct decoder *d, const struct value *v)
{
	u64 copied;
	const u8 *raw = fetch_elements(d, v, 1, &copied);

	if (!raw)
		return;
	begin_group(d, v->name, GROUP_SET);
	for (u64 byte = 0; byte < copied; byte++)
		for (unsigned int bits = raw[byte]; bits; bits &= bits - 1)
			put_unsigned(d, NULL, byte * 8 + __builtin_ctz(bits));
	if (copied < v->count)
		put_more(d);
	end_group(d);
}

const struct type type_cpu_set = { show_cpu_set, .limit = CPU_SET_MAX, .copy = COPY_BYTES };

/* A part of a number, in words that may themselves stand in a comment. */
static const char *part_text(const struct decoder *d, const struct names *names, u32 value,
			     const char *suffix, bool with_number, char text[static 64])
{
	const char *name = name_of(d, names, value);

	if (name && !with_number)
		snprintf(text, 64, "%s%s", name, suffix);
	else
		snprintf(text, 64, "%#x%s /* %s */", value, suffix, name ?: names->hint);
	return text;
}

static void describe_ioprio(const struct decoder *d, u32 value, char text[static 96])
{
	char class[64];

	snprintf(text, 96, "IOPRIO_PRIO_VALUE(%s, %u)",
		 part_text(d, &ioprio_classes, value >> IOPRIO_SHIFT, "", shows_both(d), class),
		 value & ((1 << IOPRIO_SHIFT) - 1));
}

static void show_ioprio(const struct decoder *d, const struct value *v)
{
	char text[96];

	describe_ioprio(d, v->number, text);
	put_word(d, v->name, text, v->number, BASE_SIGNED);
}

static void finish_ioprio(const struct decoder *d, const struct value *v)
{
	char text[96];

	describe_ioprio(d, v->number, text);
	put_result_word(d, text, v->number);
}

const struct type type_ioprio = { show_ioprio, .size = BYTES(4), .base = BASE_SIGNED };
const struct type type_ioprio_result = { show_number, finish_ioprio };

static void show_wake_op(const struct decoder *d, const struct value *v)
{
	u32 op = v->number;
	char text[192], change[64], comparison[64];

	snprintf(text, sizeof(text), "%s%s|%#x<<12|%s|%#x",
		 op >> 28 & FUTEX_OP_OPARG_SHIFT ? "FUTEX_OP_OPARG_SHIFT<<28|" : "",
		 part_text(d, &futex_wake_ops, op >> 28 & ~FUTEX_OP_OPARG_SHIFT, "<<28", false,
			   change),
		 op >> 12 & 0xfff,
		 part_text(d, &futex_comparisons, op >> 24 & 0xf, "<<24", false, comparison),
		 op & 0xfff);
	put_word(d, v->name, text, op, BASE_HEX);
}

const struct type type_futex_wake_op = { show_wake_op, .size = BYTES(4) };
const struct type type_futex_mask = { show_enum, .names = &futex_masks, .size = BYTES(4) };
const struct type type_long_futex_mask = { show_enum, .names = &futex_masks };

const struct type type_futex_waiter = STRUCT({ "val", &type_x64 }, { "uaddr", &type_address64 },
					     { "flags", FLAGS(futex2_flags) },
					     { "__reserved", &type_xint, FIELD_NONZERO });

const struct type type_futex_waiter_pair = { show_elements, .element = &type_futex_waiter,
					     .length = 2 };
