/* The instructions of BPF programs. */
#include "attributes.h"

#define CLASS_BITS 0x07
#define SOURCE_BITS 0x08
#define OPERATION_BITS 0xf0
#define SIZE_BITS 0x18
#define MODE_BITS 0xe0

static void show_opcode(const struct decoder *d, const struct value *v)
{
	u8 class = v->number & CLASS_BITS;

	begin_group(d, v->name, GROUP_OR);
	put_enum(d, NULL, &bpf_classes, class);
	if (class <= K_BPF_STX) {
		put_enum(d, NULL, &bpf_sizes, v->number & SIZE_BITS);
		put_enum(d, NULL, &bpf_modes, v->number & MODE_BITS);
	} else if (class == K_BPF_JMP32) {
		/* strace has no names for the operations of this class. */
		if (v->number != class)
			put_flags(d, NULL, &(struct names){ .hint = bpf_jumps.hint },
				  v->number & ~CLASS_BITS);
	} else {
		put_enum(d, NULL, &bpf_sources, v->number & SOURCE_BITS);
		put_enum(d, NULL,
			 class == K_BPF_ALU || class == K_BPF_ALU64 ? &bpf_arithmetic : &bpf_jumps,
			 v->number & OPERATION_BITS);
	}
	end_group(d);
}

static void show_registers(const struct decoder *d, const struct value *v)
{
	put_enum(d, "dst_reg", &bpf_registers, v->number & 0xf);
	put_enum(d, "src_reg", &bpf_registers, v->number >> 4);
}

const struct type bpf_instruction = STRUCT({ "code", TYPE(show_opcode, .size = BYTES(1)) },
					   { "registers", TYPE(show_registers, .size = BYTES(1)) },
					   { "off", &type_s16 }, { "imm", &type_xint });

void show_bpf_program(const struct decoder *d, const struct value *v)
{
	if (d->abbreviated)
		show_address(d, v);
	else
		show_array(d, v);
}
