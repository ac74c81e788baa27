/* Makes an ITEM_STACK of the registers and the stack that a perf sample has. */
#include "host/perf_registers.h"
#include "record/profile.h"
#include "record/stream.h"

#if defined(__x86_64__)

static int read_stack_registers(struct raw_stack *stack, const u64 *user)
{
	bool is_32_bit = user[0] == PERF_SAMPLE_REGS_ABI_32;

	stack->ip = sampled(user, STACK_MASK, PERF_REG_X86_IP);
	stack->sp = sampled(user, STACK_MASK, PERF_REG_X86_SP);
	stack->fp = sampled(user, STACK_MASK, PERF_REG_X86_BP);
	stack->saved[0] = sampled(user, STACK_MASK, PERF_REG_X86_BX);
	for (int i = 0; i < (is_32_bit ? 2 : 4); i++)
		stack->saved[1 + i] = sampled(user, STACK_MASK,
					      (is_32_bit ? PERF_REG_X86_SI : PERF_REG_X86_R12) + i);
	return is_32_bit ? ABI_I386 : ABI_X86_64;
}

#elif defined(__aarch64__)

static int read_stack_registers(struct raw_stack *stack, const u64 *user)
{
	stack->ip = sampled(user, STACK_MASK, PERF_REG_ARM64_PC);
	stack->sp = sampled(user, STACK_MASK, PERF_REG_ARM64_SP);
	stack->fp = sampled(user, STACK_MASK, PERF_REG_ARM64_X29);
	stack->lr = sampled(user, STACK_MASK, PERF_REG_ARM64_LR);
	return user[0] == PERF_SAMPLE_REGS_ABI_64 ? ABI_AARCH64 : -1;
}

#endif

const u64 stack_registers = STACK_MASK;

void sample_add_stack(struct buffer *batch, size_t offset, const u64 *user, bool has_bytes)
{
	const u64 *dump = user + 1 + __builtin_popcountll(STACK_MASK);
	struct raw_stack stack = { 0 };
	struct item *item;
	size_t len;
	int abi;

	if (user[0] == PERF_SAMPLE_REGS_ABI_NONE)
		return;
	abi = read_stack_registers(&stack, user);
	if (abi < 0)
		return;

	/* The dump is its room's size, that many bytes, and how many of them could be read. */
	len = has_bytes && dump[0] ? dump[1 + dump[0] / sizeof(u64)] : 0;
	item = item_add(batch, offset, ITEM_STACK, abi, NULL, sizeof(stack) + len);
	if (!item)
		return;
	memcpy(item + 1, &stack, sizeof(stack));
	memcpy((char *)(item + 1) + sizeof(stack), dump + 1, len);
}
