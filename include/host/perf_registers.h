/* The user registers in a perf sample. */
#pragma once

#include <asm/perf_regs.h>

#include "host/perf_events.h"

#define BIT(name) (1ULL << (name))

/* A sample has its ABI, and then the registers in the order of their bits. */
static inline u64 sampled(const u64 *user, u64 mask, unsigned int name)
{
	return user[1 + __builtin_popcountll(mask & (BIT(name) - 1))];
}

/* ENTRY_MASK is the least that tells a call's ABI, and STACK_MASK what the unwinder needs. */
#if defined(__x86_64__)
#define X86(name) BIT(PERF_REG_X86_##name)
#define ENTRY_MASK (X86(BX) | X86(CX) | X86(SI) | X86(DI) | X86(BP) | X86(IP))
#define STACK_MASK (ENTRY_MASK | X86(SP) | X86(R12) | X86(R13) | X86(R14) | X86(R15))
#elif defined(__aarch64__)
#define ENTRY_MASK BIT(PERF_REG_ARM64_PC)
#define STACK_MASK \
	(ENTRY_MASK | BIT(PERF_REG_ARM64_X29) | BIT(PERF_REG_ARM64_LR) | BIT(PERF_REG_ARM64_SP))
#endif
