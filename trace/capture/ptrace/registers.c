#include <linux/elf.h>
#include <linux/audit.h>
#include <sys/uio.h>
#include <sys/user.h>

#include "registers.h"

#ifdef __x86_64__

static const u32 audit_arches[NR_ABIS] = {
	[ABI_X86_64] = AUDIT_ARCH_X86_64,
	[ABI_I386] = AUDIT_ARCH_I386,
};

#define USER32_CS 0x23

/* This request gives our own layout, whatever the tracee's. */
static bool read_registers(pid_t tid, struct user_regs_struct *regs)
{
	return !ptrace_request(PTRACE_GETREGS, tid, 0, (unsigned long)regs);
}

int registers_read_stack(pid_t tid, struct raw_stack *stack)
{
	struct user_regs_struct regs;

	if (!read_registers(tid, &regs))
		return -1;
	if (regs.cs == USER32_CS) {
		*stack = (struct raw_stack){ regs.rip, regs.rsp, regs.rbp,
					     .saved = { regs.rbx, regs.rsi, regs.rdi } };
		return ABI_I386;
	}
	*stack =
		(struct raw_stack){ regs.rip, regs.rsp, regs.rbp,
				    .saved = { regs.rbx, regs.r12, regs.r13, regs.r14, regs.r15 } };
	return ABI_X86_64;
}

bool registers_read_result(pid_t tid, const struct registers *call, s64 *result)
{
	struct user_regs_struct regs;
	bool is_i386 = call->abi == ABI_I386;

	if (!read_registers(tid, &regs) || (s32)regs.orig_rax != call->nr || regs.rip != call->ip ||
	    (is_i386 ? (u32)regs.rbx : regs.rdi) != call->args[0])
		return false;
	*result = (s64)regs.rax;
	return !result_is_restart(*result);
}

bool registers_show_eintr(pid_t tid)
{
	struct user_regs_struct regs;

	return read_registers(tid, &regs) && (s32)regs.orig_rax >= 0 && (s64)regs.rax == -EINTR;
}

bool registers_set_number(pid_t tid, s32 nr)
{
	return !ptrace_request(PTRACE_POKEUSER, tid, offsetof(struct user, regs.orig_rax), nr);
}

bool registers_set_result(pid_t tid, s64 result)
{
	return !ptrace_request(PTRACE_POKEUSER, tid, offsetof(struct user, regs.rax), result);
}

/* The kernel looks at the result after the last stop. A signal's handler still gets its EINTR. */
bool registers_ask_restart(pid_t tid)
{
	return registers_set_result(tid, -ERESTARTNOHAND);
}

bool registers_set_fourth_argument(pid_t tid, enum abi_id abi, u64 value)
{
	size_t at = abi == ABI_I386 ? offsetof(struct user, regs.rsi) :
				      offsetof(struct user, regs.r10);

	return !ptrace_request(PTRACE_POKEUSER, tid, at, value);
}

#else

static const u32 audit_arches[NR_ABIS] = { [ABI_AARCH64] = AUDIT_ARCH_AARCH64 };

enum { FRAME_POINTER = 29, LINK_REGISTER = 30 };

static bool read_registers(pid_t tid, struct user_regs_struct *regs)
{
	struct iovec into = { regs, sizeof(*regs) };

	/* A 32-bit tracee has a shorter set. */
	return !ptrace_request(PTRACE_GETREGSET, tid, NT_PRSTATUS, (unsigned long)&into) &&
	       into.iov_len == sizeof(*regs);
}

int registers_read_stack(pid_t tid, struct raw_stack *stack)
{
	struct user_regs_struct regs;

	if (!read_registers(tid, &regs))
		return -1;
	*stack = (struct raw_stack){ regs.pc, regs.sp, regs.regs[FRAME_POINTER],
				     regs.regs[LINK_REGISTER] };
	return ABI_AARCH64;
}

/* For a restart, the kernel has already moved the pc back. */
bool registers_read_result(pid_t tid, const struct registers *call, s64 *result)
{
	struct user_regs_struct regs;

	if (!read_registers(tid, &regs) || regs.pc != call->ip || regs.regs[1] != call->args[1])
		return false;
	*result = (s64)regs.regs[0];
	return true;
}

bool registers_show_eintr(pid_t tid)
{
	return false;
}

bool registers_set_number(pid_t tid, s32 nr)
{
	struct iovec from = { &nr, sizeof(nr) };

	return !ptrace_request(PTRACE_SETREGSET, tid, NT_ARM_SYSTEM_CALL, (unsigned long)&from);
}

/* The first register is set, and the others are left alone. */
bool registers_set_result(pid_t tid, s64 result)
{
	struct iovec from = { &result, sizeof(result) };

	return !ptrace_request(PTRACE_SETREGSET, tid, NT_PRSTATUS, (unsigned long)&from);
}

/* Here the kernel decides on a restart before it stops for a signal, or for us. */
bool registers_ask_restart(pid_t tid)
{
	return false;
}

bool registers_set_fourth_argument(pid_t tid, enum abi_id abi, u64 value)
{
	return false;
}

#endif

u32 audit_arch_of(enum abi_id abi)
{
	return audit_arches[abi];
}

int abi_of_audit_arch(u32 arch)
{
	for (int abi = 0; abi < NR_ABIS; abi++) {
		if (audit_arches[abi] == arch)
			return abi;
	}
	return -1;
}
