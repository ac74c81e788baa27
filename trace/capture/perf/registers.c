#include "host/perf_registers.h"
#include "registers.h"

#if defined(__x86_64__)

#define EXIT_MASK (ENTRY_MASK | X86(DX) | X86(R8) | X86(R9) | X86(R10))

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

#elif defined(__aarch64__)

#define EXIT_MASK ENTRY_MASK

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

#endif

const u64 entry_registers = ENTRY_MASK, exit_registers = EXIT_MASK;
