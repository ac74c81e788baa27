/* Registers by their DWARF numbers, and what differs between ABIs. */
#pragma once

#include "syscalltbl/call.h"
#include "host/proc.h"
#include "record/profile.h"

#define NR_DWARF_REGISTERS 32
#define NR_PRESERVED 6

struct machine {
	u8 word; /* Bytes in an address. */
	u8 sp;
	u8 fp;
	u8 return_column; /* Where CFI puts the return address. */
	bool has_link_register; /* The return column is a real register. */
	u8 nr_registers;
	u8 nr_preserved;
	u8 preserved[NR_PRESERVED]; /* @fp, and then those of raw_stack.saved. */
	u8 arguments[NR_ARGS]; /* Of a syscall. */
	u64 code_mask; /* The bits of a return address that are no signature. */
};

/* One frame's registers, and the copy of the stack that all its callers lie in. */
struct cursor {
	const struct machine *machine;
	u64 pc;
	bool after_call; /* @pc is past a call, which may be the last instruction of a function. */
	u32 known; /* A bit for each of @registers. */
	u64 registers[NR_DWARF_REGISTERS];

	u64 stack_start;
	struct span stack;
	const struct item *interrupted; /* The copy with STACK_INTERRUPTED, or NULL. */
	pid_t tid; /* If set, there are no copies, and this thread's memory is read instead. */
};

/* Starts with no stack, at @raw. Takes NULL for @args, those of the call that the thread is in. */
void cursor_start_at(struct cursor *cursor, enum abi_id abi, const struct raw_stack *raw,
		     bool is_partial, const u64 *args);

/* Starts at the ITEM_STACK @item of @rec. False if it is of no ABI that we know. */
bool cursor_start(struct cursor *cursor, const struct record *rec, const struct item *item);

/* After a signal frame: moves to the other copy, if that is where the stack pointer now is. */
void cursor_follow_signal(struct cursor *cursor);

/* False if only the innermost frame is wanted. */
static inline bool cursor_has_stack(const struct cursor *cursor)
{
	return cursor->stack.len || cursor->tid;
}

static inline bool cursor_knows(const struct cursor *cursor, unsigned int number)
{
	return cursor->known >> number & 1;
}

static inline void cursor_set(struct cursor *cursor, unsigned int number, u64 value)
{
	cursor->registers[number] = value;
	cursor->known |= 1U << number;
}

static inline void cursor_forget(struct cursor *cursor, unsigned int number)
{
	cursor->known &= ~(1U << number);
}

/* An address within the frame's current instruction. */
static inline u64 cursor_place(const struct cursor *cursor)
{
	return cursor->pc - cursor->after_call;
}

/* Reads the word at @address. False if it is outside the copy. */
static inline bool cursor_read(const struct cursor *cursor, u64 address, u64 *value)
{
	size_t word = cursor->machine->word;
	u64 at = address - cursor->stack_start;

	if (cursor->stack.len < word || at > cursor->stack.len - word) {
		*value = 0;
		return cursor->tid && proc_read_memory(cursor->tid, address, value, word) == word;
	}
	*value = load_unsigned((const u8 *)cursor->stack.bytes + at, word);
	return true;
}

enum step { STEP_TAKEN, STEP_OUTERMOST, STEP_FAILED };
