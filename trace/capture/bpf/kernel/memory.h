/* Copying the program's memory into a record. */
#pragma once

#include "draft.h"
#include "registers.h"

#define SMALLEST_PAGE 4096

INLINE bool capture_peek(struct capture *c, u64 addr, void *to, u64 len)
{
	return !bpf_probe_read_user(to, len, (void *)addr);
}

INLINE u8 piece_flags(const struct capture *c, bool cut)
{
	return (c->interpreter.late ? ITEM_LATE : 0) | (cut ? ITEM_CUT : 0);
}

/* In C, clang may spill a size before it tests it, and Linux 6.1 sees no bound on that copy. */
INLINE u64 within_piece(u64 size)
{
	__asm__ volatile("if %0 <= %1 goto +1; %0 = %1" : "+r"(size) : "i"(PIECE_MAX));
	return size;
}

/* Returns the item, or NULL. */
INLINE struct item *copy_bytes(struct capture *c, struct draft *d, u64 addr, u64 len, u32 limit)
{
	u64 size = len < limit ? len : limit, room = item_room(c);
	struct item *item = draft_at(d, c->used);

	if (unlikely(size > room)) {
		draft_lacks_room(c);
		size = room;
	}
	size = within_piece(size);
	if (!addr || !size)
		return NULL;
	if (unlikely(bpf_probe_read_user(item + 1, size, (void *)addr))) {
		c->interpreter.faulted = true;
		return NULL;
	}
	item_end(c, item, ITEM_MEMORY, piece_flags(c, size < len), addr, size);
	return item;
}

GLOBAL int capture_memory(struct capture *c, struct draft *d, u64 addr, u64 len, u32 limit)
{
	return c && d && copy_bytes(c, d, addr, len, limit);
}

/* Returns the first byte, or -1. */
INLINE int copy_string(struct capture *c, struct draft *d, u64 addr, u32 limit)
{
	struct item *item;
	u64 size;
	long len;

	/* The helper ends a cut string with a NUL of its own, so it gets one byte more. */
	size = item_room(c);
	if (size > limit + 1ULL)
		size = limit + 1ULL;
	size = within_piece(size);
	item = draft_at(d, c->used);
	len = size > 1 ? bpf_probe_read_user_str(item + 1, size, (void *)addr) : (long)size;
	if (unlikely(len < 0)) {
		c->interpreter.faulted = true;
		return -1;
	}
	/* Older kernels do not count the NUL of an empty string. */
	if (!len && size)
		len = 1;
	if (unlikely(len == size && size <= limit))
		draft_lacks_room(c);
	if (size <= 1)
		return -1;
	item_end(c, item, ITEM_MEMORY, piece_flags(c, len == size), addr, len - (len == size));
	return *(u8 *)(item + 1);
}

GLOBAL int capture_string(struct capture *c, struct draft *d, u64 addr, u32 limit)
{
	return c && d ? copy_string(c, d, addr, limit) : -1;
}

/* Adds the registers, and the stack up to the first page that is not there. */
INLINE void copy_stack(struct capture *c, struct draft *d, const struct user_registers *regs,
		       enum abi_id abi)
{
	struct item *item = item_begin(c, d, sizeof(struct raw_stack) + STACK_BYTES);
	u64 sp = regs->sp, len = SMALLEST_PAGE - sp % SMALLEST_PAGE;
	struct raw_stack *stack;
	u8 *to;

	if (!item)
		return;
	stack = (struct raw_stack *)(item + 1);
	to = (u8 *)(stack + 1);
	saved_frame(regs, abi, stack);
	if (bpf_probe_read_user(to, len, (void *)sp))
		len = 0;
#pragma unroll
	for (int i = 1; i < STACK_BYTES / SMALLEST_PAGE; i++) {
		if (!len || bpf_probe_read_user(to + len, SMALLEST_PAGE, (void *)(sp + len)))
			break;
		len += SMALLEST_PAGE;
	}
	item_end(c, item, ITEM_STACK, 0, abi, sizeof(*stack) + len);
}
