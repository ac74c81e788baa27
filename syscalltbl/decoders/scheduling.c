/* Policies, priorities, CPU sets and futexes. */
#include <linux/futex.h>
#include <linux/sched.h>
#include <stdio.h>

#include "decoder.h"

#define CPU_SET_MAX 1024 /* Bytes: the kernel supports 8192 CPUs at most. */
#define IOPRIO_SHIFT 13

static void show_scheduler(const struct decoder *d, const struct value *v)
{
	const char *policy = name_of(d, &schedulers, v->number & ~SCHED_RESET_ON_FORK);
	struct symbol symbol;

	symbol_start(&symbol, v->number, BASE_HEX);
	symbol_add_flags(d, &symbol, &scheduler_flags);
	if (policy)
		symbol_add(&symbol, policy, v->number);
	symbol.hint = schedulers.hint;
	put_symbol(d, v->name, &symbol);
}

const struct type type_scheduler = { show_scheduler, .size = BYTES(4) };
const struct type type_scheduler_result = { show_number, show_scheduler, .base = BASE_HEX };
const struct type type_sched_param = STRUCT({ "sched_priority", &type_int });

const struct type type_sched_attr = {
	show_self_sized,
	.fields = FIELDS({ "size", &type_uint }, { "sched_policy", &type_scheduler },
			 { "sched_flags", FLAGS_OF(8, sched_flags) }, { "sched_nice", &type_int },
			 { "sched_priority", &type_uint }, { "sched_runtime", &type_u64 },
			 { "sched_deadline", &type_u64 }, { "sched_period", &type_u64 },
			 { "sched_util_min", &type_uint }, { "sched_util_max", &type_uint })
};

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

static void show_ioprio(const struct decoder *d, const struct value *v)
{
	const char *class = name_of(d, &ioprio_classes, v->number >> IOPRIO_SHIFT);
	char text[64];

	snprintf(text, sizeof(text), "IOPRIO_PRIO_VALUE(%s, %llu)", class ?: "",
		 v->number & ((1 << IOPRIO_SHIFT) - 1));
	put_word(d, v->name, class ? text : NULL, v->number, BASE_DECIMAL);
}

const struct type type_ioprio = { show_ioprio, .size = BYTES(4) };
const struct type type_ioprio_result = { show_number, show_ioprio };

static void show_wake_op(const struct decoder *d, const struct value *v)
{
	u32 op = v->number;
	const char *change = name_of(d, &futex_wake_ops, op >> 28 & ~FUTEX_OP_OPARG_SHIFT);
	const char *comparison = name_of(d, &futex_comparisons, op >> 24 & 0xf);
	char text[128];

	if (change && comparison)
		snprintf(text, sizeof(text), "%s%s<<28|%#x<<12|%s<<24|%#x",
			 op >> 28 & FUTEX_OP_OPARG_SHIFT ? "FUTEX_OP_OPARG_SHIFT<<28|" : "", change,
			 op >> 12 & 0xfff, comparison, op & 0xfff);
	put_word(d, v->name, change && comparison ? text : NULL, op, BASE_HEX);
}

const struct type type_futex_wake_op = { show_wake_op, .size = BYTES(4) };
const struct type type_futex_mask = { show_enum, .names = &futex_masks, .size = BYTES(4) };

const struct type type_futex_waiter = STRUCT({ "val", &type_x64 }, { "uaddr", &type_address64 },
					     { "flags", FLAGS(futex2_flags) },
					     { "__reserved", &type_xint, FIELD_NONZERO });

const struct type type_futex_waiter_pair = { show_elements, .element = &type_futex_waiter,
					     .length = 2 };
