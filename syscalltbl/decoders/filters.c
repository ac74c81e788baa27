/* The programs of classic BPF, in which socket and seccomp filters are written. */
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <stdio.h>

#include "decoder.h"

/* What the bits above an opcode's class mean. */
static const struct part {
	const struct names *names;
	u16 mask;
} parts[][2] = {
	[BPF_LD] = { { &filter_sizes, 0x18 }, { &filter_modes, 0xe0 } },
	[BPF_LDX] = { { &filter_sizes, 0x18 }, { &filter_modes, 0xe0 } },
	[BPF_ALU] = { { &filter_sources, 0x08 }, { &filter_arithmetic, 0xf0 } },
	[BPF_JMP] = { { &filter_sources, 0x08 }, { &filter_jumps, 0xf0 } },
	[BPF_RET] = { { &filter_returns, 0x18 } },
	[BPF_MISC] = { { &filter_moves, 0xf8 } },
};

static void put_opcode(const struct decoder *d, u16 code)
{
	const struct part *part = parts[BPF_CLASS(code)];
	u16 rest = code - BPF_CLASS(code);

	begin_group(d, NULL, GROUP_OR);
	put_enum(d, NULL, &filter_classes, BPF_CLASS(code));
	for (int i = 0; i < 2 && part[i].names; i++) {
		put_enum(d, NULL, part[i].names, code & part[i].mask);
		rest &= ~part[i].mask;
	}
	if (rest)
		put_enum(d, NULL, &(struct names){ .hint = "BPF_???" }, rest);
	end_group(d);
}

static void put_seccomp_action(const struct decoder *d, u32 action)
{
	begin_group(d, NULL, GROUP_OR);
	put_enum(d, NULL, &seccomp_actions, action & SECCOMP_RET_ACTION_FULL);
	if (action & ~SECCOMP_RET_ACTION_FULL)
		put_hex(d, NULL, action & ~SECCOMP_RET_ACTION_FULL);
	end_group(d);
}

static int describe_constant(const struct decoder *d, char *text, size_t size, const char *name,
			     u32 value)
{
	if (!d->w->shows_numbers && !strchr(name, '?'))
		return snprintf(text, size, "%s", name);
	return snprintf(text, size, d->w->hides_names ? "%#x" : "%#x /* %s */", value, name);
}

/*
 * In a socket filter, the highest offsets stand for a packet's headers and for what is known of it.
 */
static void put_offset(const struct decoder *d, u32 offset)
{
	static const struct constant areas[] = { { (u32)SKF_AD_OFF, "SKF_AD_OFF" },
						 { (u32)SKF_NET_OFF, "SKF_NET_OFF" },
						 { (u32)SKF_LL_OFF, "SKF_LL_OFF" } };
	const struct constant *area = areas;
	char text[96];
	int len;

	while (offset < area->value)
		area++;
	len = describe_constant(d, text, sizeof(text), area->name, area->value);
	text[len++] = '+';
	if (area == areas)
		describe_constant(d, text + len, sizeof(text) - len,
				  name_of(d, &filter_extensions, offset - area->value) ?:
					  filter_extensions.hint,
				  offset - area->value);
	else
		snprintf(text + len, sizeof(text) - len, "%llu", offset - area->value);
	put_literal(d, NULL, text, offset);
}

/* With names, those of seccomp's actions, for what it returns. */
static void show_instruction(const struct decoder *d, const struct value *v)
{
	u16 code = load_unsigned(v->bytes, 2);
	u32 operand = load_unsigned(v->bytes + 4, 4);
	bool jumps = v->bytes[2] || v->bytes[3];

	begin_function(d, v->name, jumps ? "BPF_JUMP" : "BPF_STMT");
	put_opcode(d, code);
	if (v->type->names && BPF_CLASS(code) == BPF_RET)
		put_seccomp_action(d, operand);
	else if (!v->type->names && BPF_CLASS(code) == BPF_LD && BPF_MODE(code) == BPF_ABS &&
		 operand >= (u32)SKF_LL_OFF)
		put_offset(d, operand);
	else
		put_hex(d, NULL, operand);
	if (jumps) {
		put_hex(d, NULL, v->bytes[2]);
		put_hex(d, NULL, v->bytes[3]);
	}
	end_group(d);
}

static void show_instructions(const struct decoder *d, const struct value *v)
{
	if (d->abbreviated)
		show_address(d, v);
	else
		show_array(d, v);
}

#define INSTRUCTIONS(actions)                                                                   \
	{                                                                                       \
		show_instructions,                                                              \
			.copy = COPY_ARRAY,                                                     \
			.element = TYPE(show_instruction, .names = (actions), .size = BYTES(8)) \
	}

const struct type type_socket_instructions = INSTRUCTIONS(NULL);
static const struct type seccomp_instructions = INSTRUCTIONS(&seccomp_actions);

#define PROGRAM(instructions) STRUCT({ "len", &type_u16, FIELD_COUNT }, { "filter", instructions })

const struct type type_socket_filter = PROGRAM(&type_socket_instructions);
const struct type type_seccomp_filter = PROGRAM(&seccomp_instructions);
