#include <asm/perf_regs.h>

#include "host/perf_events.h"
#include "record/profile.h"
#include "registers.h"

#define BIT(name) (1ULL << (name))

/* A sample has its ABI, and then the registers in the order of their bits. */
static inline u64 sampled(const u64 *user, u64 mask, unsigned int name)
{
	return user[1 + __builtin_popcountll(mask & (BIT(name) - 1))];
}

#if defined(__x86_64__)

#define X86(name) BIT(PERF_REG_X86_##name)
#define ENTRY_MASK (X86(BX) | X86(CX) | X86(SI) | X86(DI) | X86(BP) | X86(IP))
#define EXIT_MASK (ENTRY_MASK | X86(DX) | X86(R8) | X86(R9) | X86(R10))
#define STACK_MASK (ENTRY_MASK | X86(SP) | X86(R12) | X86(R13) | X86(R14) | X86(R15))

static const u8 argument_registers[NR_ABIS][NR_ARGS] = {
	[ABI_X86_64] = { PERF_REG_X86_DI, PERF_REG_X86_SI, PERF_REG_X86_DX, PERF_REG_X86_R10,
			 PERF_REG_X86_R8, PERF_REG_X86_R9 },
	[ABI_I386] = { PERF_REG_X86_BX, PERF_REG_X86_CX, PERF_REG_X86_DX, PERF_REG_X86_SI,
		       PERF_REG_X86_DI, PERF_REG_X86_BP },
};

/*
 * 64-bit code can make a 32-bit call with int $0x80, and no sample says so. The syscall instruction
 * puts the return address in rcx, but with Intel's FRED it does not.
 */
static enum { RCX_UNKNOWN, RCX_IS_SET, RCX_IS_LEFT } rcx_at_syscall;

static inline bool has_return_address(const u64 *user, u64 mask)
{
	return sampled(user, mask, PERF_REG_X86_CX) == sampled(user, mask, PERF_REG_X86_IP);
}

/* For 64-bit code whose registers fit either kind of call. False if there is no telling. */
static bool settle_abi(struct registers *regs, pid_t tid)
{
	if (proc_find_abi(tid, regs))
		return true;
	regs->abi = rcx_at_syscall == RCX_IS_SET ? ABI_I386 : ABI_X86_64;
	return rcx_at_syscall == RCX_IS_SET;
}

/* The tracepoint has the call's arguments, and the registers that they came from show its ABI. */
static inline bool read_entry(struct registers *regs, const u64 *user, pid_t tid, u64 mask)
{
	bool fits_i386 = true, fits_x86_64 = user[0] == PERF_SAMPLE_REGS_ABI_64;

	regs->ip = sampled(user, mask, PERF_REG_X86_IP);
	regs->abi = ABI_X86_64;
	if (likely(fits_x86_64 && has_return_address(user, mask))) {
		rcx_at_syscall = rcx_at_syscall ?: RCX_IS_SET;
		return true;
	}
	for (int i = 0; i < NR_ARGS; i++) {
		u8 narrow = argument_registers[ABI_I386][i],
		   wide = argument_registers[ABI_X86_64][i];

		if (mask & BIT(narrow))
			fits_i386 &= (u32)regs->args[i] == (u32)sampled(user, mask, narrow);
		if (mask & BIT(wide))
			fits_x86_64 &= regs->args[i] == sampled(user, mask, wide);
	}
	if (!fits_i386 && user[0] == PERF_SAMPLE_REGS_ABI_64) {
		rcx_at_syscall = RCX_IS_LEFT;
		return true;
	}
	if (!fits_x86_64)
		regs->abi = ABI_I386;
	else if (!settle_abi(regs, tid))
		return false;
	for (int i = 0; i < NR_ARGS && regs->abi == ABI_I386; i++)
		regs->args[i] = (u32)regs->args[i];
	return true;
}

bool registers_at_entry(struct registers *regs, const u64 *user, pid_t tid, u64 mask)
{
	if (user[0] == PERF_SAMPLE_REGS_ABI_NONE)
		return false;
	/* With a constant mask, the compiler knows each register's place. */
	return mask == ENTRY_MASK ? read_entry(regs, user, tid, ENTRY_MASK) :
				    read_entry(regs, user, tid, STACK_MASK);
}

bool registers_at_exit(struct registers *regs, const u64 *user, pid_t tid)
{
	regs->abi = ABI_X86_64;
	if (user[0] == PERF_SAMPLE_REGS_ABI_NONE)
		return false;
	regs->ip = sampled(user, EXIT_MASK, PERF_REG_X86_IP);
	if (user[0] != PERF_SAMPLE_REGS_ABI_64)
		regs->abi = ABI_I386;
	else if (regs->nr != -1 && !has_return_address(user, EXIT_MASK) && !settle_abi(regs, tid))
		return false;
	for (int i = 0; i < NR_ARGS; i++) {
		u64 value = sampled(user, EXIT_MASK, argument_registers[regs->abi][i]);

		regs->args[i] = regs->abi == ABI_I386 ? (u32)value : value;
	}
	return true;
}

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

#define ENTRY_MASK BIT(PERF_REG_ARM64_PC)
#define EXIT_MASK ENTRY_MASK
#define STACK_MASK \
	(ENTRY_MASK | BIT(PERF_REG_ARM64_X29) | BIT(PERF_REG_ARM64_LR) | BIT(PERF_REG_ARM64_SP))

bool registers_at_entry(struct registers *regs, const u64 *user, pid_t tid, u64 mask)
{
	if (user[0] != PERF_SAMPLE_REGS_ABI_64)
		return false;
	regs->abi = ABI_AARCH64;
	regs->ip = sampled(user, mask, PERF_REG_ARM64_PC);
	return true;
}

/* The result has taken the first argument's place in x0. */
bool registers_at_exit(struct registers *regs, const u64 *user, pid_t tid)
{
	regs->abi = ABI_AARCH64;
	return false;
}

static int read_stack_registers(struct raw_stack *stack, const u64 *user)
{
	stack->ip = sampled(user, STACK_MASK, PERF_REG_ARM64_PC);
	stack->sp = sampled(user, STACK_MASK, PERF_REG_ARM64_SP);
	stack->fp = sampled(user, STACK_MASK, PERF_REG_ARM64_X29);
	stack->lr = sampled(user, STACK_MASK, PERF_REG_ARM64_LR);
	return user[0] == PERF_SAMPLE_REGS_ABI_64 ? ABI_AARCH64 : -1;
}

#endif

const u64 entry_registers = ENTRY_MASK, exit_registers = EXIT_MASK, stack_registers = STACK_MASK;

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
