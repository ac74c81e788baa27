/* The opcodes of classic BPF, in which socket and seccomp filters are written. */
#include <linux/filter.h>

#include "define.h"

#define SIZE(constant)                              \
	{                                           \
		constant, #constant, BPF_SIZE(0xff) \
	}
#define MODE(constant)                              \
	{                                           \
		constant, #constant, BPF_MODE(0xff) \
	}
#define SOURCE(constant)                           \
	{                                          \
		constant, #constant, BPF_SRC(0xff) \
	}
#define OP(constant)                              \
	{                                         \
		constant, #constant, BPF_OP(0xff) \
	}

/* clang-format off */
const struct names filter_classes = {
	LIST(N(BPF_LD), N(BPF_LDX), N(BPF_ST), N(BPF_STX), N(BPF_ALU), N(BPF_JMP), N(BPF_RET),
	     N(BPF_MISC)),
};

const struct names filter_loads = {
	LIST(SIZE(BPF_W), SIZE(BPF_H), SIZE(BPF_B), MODE(BPF_IMM), MODE(BPF_ABS), MODE(BPF_IND),
	     MODE(BPF_MEM), MODE(BPF_LEN), MODE(BPF_MSH)),
};

const struct names filter_arithmetic = {
	LIST(SOURCE(BPF_K), SOURCE(BPF_X), OP(BPF_ADD), OP(BPF_SUB), OP(BPF_MUL), OP(BPF_DIV),
	     OP(BPF_OR), OP(BPF_AND), OP(BPF_LSH), OP(BPF_RSH), OP(BPF_NEG), OP(BPF_MOD),
	     OP(BPF_XOR)),
};

const struct names filter_jumps = {
	LIST(SOURCE(BPF_K), SOURCE(BPF_X), OP(BPF_JA), OP(BPF_JEQ), OP(BPF_JGT), OP(BPF_JGE),
	     OP(BPF_JSET)),
};

const struct names filter_returns = { LIST(SIZE(BPF_K), SIZE(BPF_X), SIZE(BPF_A)) };
const struct names filter_moves = { LIST(OP(BPF_TAX), OP(BPF_TXA)) };
