#include "machine.h"

static const struct machine machines[NR_ABIS] = {
	[ABI_X86_64] = { .word = 8,
			 .sp = 7,
			 .fp = 6,
			 .return_column = 16,
			 .nr_registers = 17,
			 .nr_preserved = 6,
			 .preserved = { 6, 3, 12, 13, 14, 15 },
			 .arguments = { 5, 4, 1, 10, 8, 9 },
			 .code_mask = ~0ULL },
	[ABI_I386] = { .word = 4,
		       .sp = 4,
		       .fp = 5,
		       .return_column = 8,
		       .nr_registers = 9,
		       .nr_preserved = 4,
		       .preserved = { 5, 3, 6, 7 },
		       .arguments = { 3, 1, 2, 6, 7, 5 },
		       .code_mask = 0xffffffffULL },
	[ABI_AARCH64] = { .word = 8,
			  .sp = 31,
			  .fp = 29,
			  .return_column = 30,
			  .has_link_register = true,
			  .nr_registers = 32,
			  .nr_preserved = 1,
			  .preserved = { 29 },
			  .arguments = { 0, 1, 2, 3, 4, 5 },
			  .code_mask = (1ULL << 48) - 1 },
};

bool cursor_start(struct cursor *cursor, const struct record *rec, const struct item *item)
{
	const struct raw_stack *raw = item_payload(item);
	const struct machine *machine;

	if (item->key >= NR_ABIS)
		return false;
	machine = &machines[item->key];
	cursor->machine = machine;
	cursor->pc = raw->ip;
	cursor->after_call = rec->type == RECORD_ENTER;
	cursor->known = 0;
	cursor->stack_start = raw->sp;
	cursor->stack = (struct span){ (const char *)(raw + 1), item->len - sizeof(*raw) };

	/* vfork() keeps its return address in one of these, since the child reuses the stack. */
	if (rec->type == RECORD_ENTER && entry_abi(rec) == item->key)
		for (int i = 0; i < NR_ARGS; i++)
			cursor_set(cursor, machine->arguments[i],
				   ((const struct record_enter *)rec)->args[i]);
	cursor_set(cursor, machine->sp, raw->sp);
	if (item->flags & STACK_PARTIAL)
		return true;
	cursor_set(cursor, machine->fp, raw->fp);
	for (int i = 1; i < machine->nr_preserved; i++)
		cursor_set(cursor, machine->preserved[i], raw->saved[i - 1]);
	if (machine->has_link_register)
		cursor_set(cursor, machine->return_column, raw->lr);
	return true;
}
