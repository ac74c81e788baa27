/*
 * How to get from a frame to its caller's, for one instruction. Nearly all CFI boils down to a few
 * offsets, which are worked out once and then cost a few nanoseconds. The rest is left to libdwfl.
 */
#pragma once

#include "image.h"
#include "machine.h"

enum rule_kind {
	RULE_NONE, /* There is no CFI. */
	RULE_OUTERMOST,
	RULE_OFFSETS,
	RULE_GENERAL,
	RULE_SIGNAL_CONTEXT, /* The stack pointer is at the kernel's ucontext. */
	RULE_DEAD_END, /* There is a caller, but nothing tells where. */
};

struct rule {
	u8 kind;
	bool signal_frame; /* The caller was interrupted, and made no call. */
	bool starts_at_pc; /* The CFI is that of the instruction which is returned to. */
	bool preserves_nothing; /* As in Go, where the caller saves all its registers. */
	u8 cfa_register;
	u8 nr_saved;
	s32 cfa_offset;
	struct {
		u32 number;
		s32 offset; /* From the CFA. */
	} saved[NR_PRESERVED + 1];
};

/* The rule for @cursor's frame, whose pc is linked at @address. */
struct rule rule_find(const struct image *image, const struct cursor *cursor, u64 address);

/* Moves @cursor to the caller, by a rule of RULE_OFFSETS. */
enum step rule_apply(const struct rule *rule, struct cursor *cursor);

/* The same for RULE_SIGNAL_CONTEXT. */
enum step rule_leave_signal(struct cursor *cursor);
