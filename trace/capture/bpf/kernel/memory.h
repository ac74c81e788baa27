/* Copying the program's memory into a record. */
#pragma once

#include "draft.h"
#include "record/signal_context.h"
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

/*
 * How many of the @size bytes at @addr lie before a page that cannot be read. It is a binary
 * search, which the caller's copy of that many bytes confirms.
 */
GLOBAL u32 readable_part(u64 addr, u64 size)
{
	u64 last = addr & -(u64)SMALLEST_PAGE;
	u8 byte;

#pragma unroll
	for (int shift = 4; shift >= 0; shift--) {
		u64 further = last + (SMALLEST_PAGE << shift);

		if (further - addr < size && !bpf_probe_read_user(&byte, 1, (void *)further))
			last = further;
	}
	last += SMALLEST_PAGE - addr;
	return last < size ? last : 0;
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
		len = size = within_piece(readable_part(addr, size));
		if (!size || bpf_probe_read_user(item + 1, size, (void *)addr))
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
		/* That byte more may be all that could not be read. */
		if (bpf_probe_read_user(item + 1, within_piece(size - 1), (void *)addr)) {
			c->interpreter.faulted = true;
			return -1;
		}
		len = (long)size;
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

/* Copies the stack up to the first page that is not there. Returns the size of the payload. */
INLINE u32 read_stack(struct raw_stack *stack, u64 sp)
{
	u64 len = SMALLEST_PAGE - sp % SMALLEST_PAGE;
	u8 *to = (u8 *)(stack + 1);

	if (bpf_probe_read_user(to, len, (void *)sp))
		len = 0;
#pragma unroll
	for (int i = 1; i < STACK_BYTES / SMALLEST_PAGE; i++) {
		if (!len || bpf_probe_read_user(to + len, SMALLEST_PAGE, (void *)(sp + len)))
			break;
		len += SMALLEST_PAGE;
	}
	return sizeof(*stack) + len;
}

struct context_search {
	u64 start, size; /* Of the alternate signal stack. */
	u64 sp;
};

static long try_signal_context(u64 step, struct context_search *search)
{
	u64 context = ((search->start + search->size) & -CONTEXT_ALIGNMENT) -
		      (step + 1) * CONTEXT_ALIGNMENT;
	u64 word;

	bpf_probe_read_user(&word, sizeof(word), (void *)(context + CONTEXT_STACK_START));
	if (word != search->start)
		return false;
	bpf_probe_read_user(&word, sizeof(word), (void *)(context + CONTEXT_STACK_SIZE));
	if (word != search->size)
		return false;
	bpf_probe_read_user(&search->sp, sizeof(search->sp), (void *)(context + CONTEXT_SP));
	return true;
}

/* Global, so that its variables are no part of its callers' frames, which deeper calls pay for. */
GLOBAL int copy_interrupted_stack(struct capture *c, struct draft *d)
{
	const struct task_struct *task = bpf_get_current_task_btf();
	struct context_search search = { task->sas_ss_sp, task->sas_ss_size };
	struct raw_stack *stack;
	struct item *item;

	if (!c || !d || likely(registers_of(task)->sp - search.start >= search.size))
		return 0;
	bpf_loop(CONTEXT_DEPTH_MAX / CONTEXT_ALIGNMENT, try_signal_context, &search, 0);
	item = search.sp ? item_begin(c, d, sizeof(*stack) + STACK_BYTES) : NULL;
	if (!item)
		return 0;
	stack = (struct raw_stack *)(item + 1);
	if (bpf_probe_read_user(stack, 1, (void *)search.sp))
		search.sp = PAST_GUARD_PAGE(search.sp);
	*stack = (struct raw_stack){ .sp = search.sp };
	item_end(c, item, ITEM_STACK, STACK_INTERRUPTED, 0, read_stack(stack, search.sp));
	return 0;
}

/* Adds the registers and the stack. */
INLINE void copy_stack(struct capture *c, struct draft *d, const struct user_registers *regs,
		       enum abi_id abi)
{
	struct item *item = item_begin(c, d, sizeof(struct raw_stack) + STACK_BYTES);
	struct raw_stack *stack;

	if (!item)
		return;
	stack = (struct raw_stack *)(item + 1);
	saved_frame(regs, abi, stack);
	item_end(c, item, ITEM_STACK, 0, abi, read_stack(stack, regs->sp));
	copy_interrupted_stack(c, d);
}
