#include <dwarf.h>
#include <stdlib.h>

#include "go_rule.h"

static bool fits(Dwarf_Word offset)
{
	return (s64)offset == (s32)offset;
}

static bool read_cfa(struct rule *rule, Dwarf_Frame *frame)
{
	Dwarf_Op *ops;
	size_t count;

	if (dwarf_frame_cfa(frame, &ops, &count) != 0 || count != 1 || ops->atom != DW_OP_bregx ||
	    ops->number >= NR_DWARF_REGISTERS || !fits(ops->number2))
		return false;
	rule->cfa_register = ops->number;
	rule->cfa_offset = (s32)ops->number2;
	return true;
}

/* Returns false unless the register is untouched, or saved at an offset from the CFA. */
static bool read_register(struct rule *rule, Dwarf_Frame *frame, int number)
{
	Dwarf_Op room[3], *ops;
	Dwarf_Word offset = 0;
	size_t count;

	if (dwarf_frame_register(frame, number, room, &ops, &count) != 0)
		return false;
	if (!count)
		return true;
	if (count > 2 || ops[0].atom != DW_OP_call_frame_cfa)
		return false;
	if (count == 2) {
		if (ops[1].atom != DW_OP_plus_uconst || !fits(ops[1].number))
			return false;
		offset = ops[1].number;
	}
	rule->saved[rule->nr_saved].number = number;
	rule->saved[rule->nr_saved++].offset = (s32)offset;
	return true;
}

static bool is_undefined(Dwarf_Frame *frame, int number)
{
	Dwarf_Op room[3], *ops;
	size_t count;

	return dwarf_frame_register(frame, number, room, &ops, &count) == 0 && !count && ops;
}

static enum rule_kind read_frame(struct rule *rule, Dwarf_Frame *frame,
				 const struct machine *machine)
{
	int return_column = dwarf_frame_info(frame, NULL, NULL, &rule->signal_frame);

	if (is_undefined(frame, return_column))
		return RULE_OUTERMOST;
	if (rule->signal_frame || return_column != machine->return_column ||
	    !read_cfa(rule, frame) || !read_register(rule, frame, return_column))
		return RULE_GENERAL;
	for (int i = 0; i < machine->nr_preserved; i++)
		if (!read_register(rule, frame, machine->preserved[i]))
			return RULE_GENERAL;
	return RULE_OFFSETS;
}

static struct rule rule_at(const struct image *image, const struct machine *machine, u64 address)
{
	struct rule rule = { .kind = RULE_NONE };
	Dwarf_Frame *frame;

	if (dwarf_cfi_addrframe(image->file.eh_frame, address, &frame) == 0 ||
	    dwarf_cfi_addrframe(image->debug_frame, address, &frame) == 0) {
		rule.kind = read_frame(&rule, frame, machine);
		free(frame);
	}
	return rule;
}

/* makecontext() has a coroutine return to the first byte of a function, which no call precedes. */
static bool starts_context(const struct image *image, const struct rule *rule, u64 address)
{
	return rule->kind == RULE_OFFSETS && image->file.eh_index &&
	       image_function_start(image, address) == address;
}

struct rule rule_find(const struct image *image, const struct cursor *cursor, u64 address)
{
	struct rule rule = go_rule_find(&image->go, cursor, address), next;

	if (rule.kind == RULE_NONE)
		rule = rule_at(image, cursor->machine, address - cursor->after_call);
	if (rule.kind != RULE_NONE || !cursor->after_call)
		return rule;
	/* A signal handler returns to a trampoline, whose CFI may not cover the byte before it. */
	next = rule_at(image, cursor->machine, address);
	next.starts_at_pc = true;
	if (starts_context(image, &next, address))
		next.kind = RULE_OUTERMOST;
	return next.signal_frame || next.kind == RULE_OUTERMOST ? next : rule;
}

enum step rule_apply(const struct rule *rule, struct cursor *cursor)
{
	const struct machine *machine = cursor->machine;
	u64 cfa, value;

	if (!cursor_knows(cursor, rule->cfa_register))
		return STEP_FAILED;
	cfa = cursor->registers[rule->cfa_register] + rule->cfa_offset;
	if (cfa < cursor->registers[machine->sp])
		return STEP_FAILED;

	for (int i = 0; rule->preserves_nothing && i < machine->nr_preserved; i++)
		cursor_forget(cursor, machine->preserved[i]);
	for (int i = 0; i < rule->nr_saved; i++) {
		u32 number = rule->saved[i].number;
		u64 address = cfa + rule->saved[i].offset;

		/* An epilogue has popped what lies below the stack pointer: it is back in place. */
		if (cursor_read(cursor, address, &value))
			cursor_set(cursor, number, value);
		else if (address >= MIN(cursor->stack_start, cursor->registers[machine->sp]))
			cursor_forget(cursor, number);
	}
	if (!cursor_knows(cursor, machine->return_column))
		return STEP_FAILED;
	cursor_set(cursor, machine->sp, cfa);
	cursor->pc = cursor->registers[machine->return_column];
	return STEP_TAKEN;
}

enum step rule_leave_signal(struct cursor *cursor)
{
	/* The DWARF numbers of the registers in x86-64's sigcontext, which is in the sixth word. */
	static const u8 numbers[] = { 8, 9, 10, 11, 12, 13, 14, 15, 5, 4, 6, 3, 1, 0, 2, 7, 16 };
	const struct machine *machine = cursor->machine;
	u64 saved = cursor->registers[machine->sp] + 5 * sizeof(u64), value;

	if (machine->nr_registers != ARRAY_SIZE(numbers))
		return STEP_FAILED;
	for (size_t i = 0; i < ARRAY_SIZE(numbers); i++) {
		if (!cursor_read(cursor, saved + i * sizeof(u64), &value))
			return STEP_FAILED;
		cursor_set(cursor, numbers[i], value);
	}
	cursor->pc = cursor->registers[machine->return_column];
	return STEP_TAKEN;
}
