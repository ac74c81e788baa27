/*
 * Offsets in the ucontext that the kernel puts on a 64-bit signal handler's stack. The engines look
 * for one only to choose what to copy: the unwinder finds its own way there, so a false match costs
 * a copy and never gives a frame. The BPF program includes this file.
 */
#pragma once

#define CONTEXT_STACK_START 16 /* Of the alternate signal stack. */
#define CONTEXT_STACK_SIZE 32
#define CONTEXT_DEPTH_MAX (16 * 1024) /* Below the end of that stack. */

#if defined(__aarch64__) || defined(MACHINE_aarch64)
#define CONTEXT_SP 432
#define CONTEXT_ALIGNMENT 16
#else
#define CONTEXT_SP 160
#define CONTEXT_ALIGNMENT 64 /* It lies 448 bytes below the aligned state of the FPU. */
#endif

/* After a stack overflow the stack pointer is in a guard page, so the copy starts here instead. */
#define PAST_GUARD_PAGE(sp) (((sp) | 4095) + 1)
