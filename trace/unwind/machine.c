#include "machine.h"
#include "record/signal_context.h"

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

void cursor_start_at(struct cursor *cursor, enum abi_id abi, const struct raw_stack *raw,
		     bool is_partial, const u64 *args)
{
	const struct machine *machine = &machines[abi];

	*cursor = (struct cursor){ .machine = machine, .pc = raw->ip, .after_call = args };

	/* vfork() keeps its return address in one of these, since the child reuses the stack. */
	for (int i = 0; args && i < NR_ARGS; i++)
		cursor_set(cursor, machine->arguments[i], args[i]);
	cursor_set(cursor, machine->sp, raw->sp);
	if (is_partial)
		return;
	cursor_set(cursor, machine->fp, raw->fp);
	for (int i = 1; i < machine->nr_preserved; i++)
		cursor_set(cursor, machine->preserved[i], raw->saved[i - 1]);
	if (machine->has_link_register)
		cursor_set(cursor, machine->return_column, raw->lr);
}

static void use_copy(struct cursor *cursor, const struct item *item)
{
	const struct raw_stack *raw = item_payload(item);

	cursor->stack_start = raw->sp;
	cursor->stack = (struct span){ (const char *)(raw + 1), item->len - sizeof(*raw) };
}

static const struct item *find_interrupted(const struct record *rec)
{
	record_for_each_item(rec, item)
		if (item->kind == ITEM_STACK && item->flags & STACK_INTERRUPTED)
			return item;
	return NULL;
}

bool cursor_start(struct cursor *cursor, const struct record *rec, const struct item *item)
{
	bool has_args = rec->type == RECORD_ENTER && entry_abi(rec) == item->key;

	if (item->key >= NR_ABIS)
		return false;
	cursor_start_at(cursor, item->key, item_payload(item), item->flags & STACK_PARTIAL,
			has_args ? ((const struct record_enter *)rec)->args : NULL);
	cursor->after_call = rec->type == RECORD_ENTER;
	use_copy(cursor, item);
	cursor->interrupted = find_interrupted(rec);
	return true;
}

void cursor_follow_signal(struct cursor *cursor)
{
	const struct item *item = cursor->interrupted;
	const struct raw_stack *raw = item ? item_payload(item) : NULL;
	u64 sp = cursor->registers[cursor->machine->sp];

	if (raw && item->len > sizeof(*raw) && (raw->sp == sp || raw->sp == PAST_GUARD_PAGE(sp)))
		use_copy(cursor, item);
}
