/* Where each machine keeps a call's number and arguments. */
#pragma once

#include "access.h"
#include "record/profile.h"

INLINE const struct user_registers *registers_of(const struct task_struct *task)
{
	return (void *)bpf_task_pt_regs((struct task_struct *)task);
}

#ifdef MACHINE_aarch64

#define ABI_NATIVE ABI_AARCH64
#define TIF_32BIT 22

INLINE enum abi_id call_abi(const struct task_struct *task)
{
	return ABI_AARCH64;
}

/* We have no table for 32-bit Arm, so its numbers are moved to where no row is. */
INLINE s32 call_number(const struct task_struct *task, s32 nr)
{
	return task->thread_info.flags >> TIF_32BIT & 1 ? nr | 1 << 30 : nr;
}

INLINE enum abi_id code_abi(const struct user_registers *regs)
{
	return ABI_AARCH64;
}

INLINE s32 saved_number(const struct user_registers *regs)
{
	return regs->syscallno;
}

INLINE s64 saved_result(const struct user_registers *regs)
{
	return (s64)regs->x[0];
}

INLINE u64 saved_ip(const struct user_registers *regs)
{
	return regs->pc;
}

INLINE void saved_arguments(const struct user_registers *regs, enum abi_id abi, u64 *args)
{
	args[0] = regs->orig_x0;
#pragma unroll
	for (int i = 1; i < NR_ARGS; i++)
		args[i] = regs->x[i];
}

INLINE u64 native_argument(const struct user_registers *regs, u32 index)
{
	return index ? regs->x[index] : regs->orig_x0;
}

INLINE void saved_frame(const struct user_registers *regs, enum abi_id abi, struct raw_stack *stack)
{
	*stack = (struct raw_stack){ regs->pc, regs->sp, regs->x[29], regs->x[30] };
}

#else

/* Set for the length of any 32-bit call, int $0x80 from a 64-bit program included. */
#define TS_COMPAT 0x02

#define ABI_NATIVE ABI_X86_64
#define USER32_CS 0x23

INLINE enum abi_id call_abi(const struct task_struct *task)
{
	return task->thread_info.status & TS_COMPAT ? ABI_I386 : ABI_X86_64;
}

INLINE s32 call_number(const struct task_struct *task, s32 nr)
{
	return nr;
}

/* Of the code that was interrupted, outside any call. */
INLINE enum abi_id code_abi(const struct user_registers *regs)
{
	return *(const volatile u16 *)&regs->cs == USER32_CS ? ABI_I386 : ABI_X86_64;
}

INLINE s32 saved_number(const struct user_registers *regs)
{
	return (s32)regs->orig_ax;
}

INLINE s64 saved_result(const struct user_registers *regs)
{
	return (s64)regs->ax;
}

INLINE u64 saved_ip(const struct user_registers *regs)
{
	return regs->ip;
}

INLINE void saved_arguments(const struct user_registers *regs, enum abi_id abi, u64 *args)
{
	const volatile struct user_registers *r = regs;

	if (unlikely(abi == ABI_I386)) {
		args[0] = (u32)r->bx, args[1] = (u32)r->cx, args[2] = (u32)r->dx;
		args[3] = (u32)r->si, args[4] = (u32)r->di, args[5] = (u32)r->bp;
		barrier();
	} else {
		args[0] = r->di, args[1] = r->si, args[2] = r->dx;
		args[3] = r->r10, args[4] = r->r8, args[5] = r->r9;
	}
}

INLINE u64 native_argument(const struct user_registers *regs, u32 index)
{
	const volatile struct user_registers *r = regs;

	return index == 0 ? r->di :
	       index == 1 ? r->si :
	       index == 2 ? r->dx :
	       index == 3 ? r->r10 :
	       index == 4 ? r->r8 :
			    r->r9;
}

INLINE void saved_frame(const struct user_registers *regs, enum abi_id abi, struct raw_stack *stack)
{
	*stack = (struct raw_stack){ regs->ip, regs->sp, regs->bp,
				     .saved = { regs->bx, regs->r12, regs->r13, regs->r14,
						regs->r15 } };
	if (abi == ABI_I386) {
		stack->saved[1] = regs->si;
		stack->saved[2] = regs->di;
	}
}

#endif
