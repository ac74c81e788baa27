/* From an entry's registers to the row that describes the call, and to that row's arguments. */
#include "rows.h"

/* What is left to show of a call whose arguments are in memory that was not copied. */
static const struct syscall unread_rows[] = {
	{ "mmap", RET_HEX, CLASS_DESC | CLASS_MEMORY, { { "args", &type_address } }, .nr_args = 1 },
	{ "select", RET_NUMBER, CLASS_DESC, { { "args", &type_address } }, .nr_args = 1 },
};

static __attribute__((noinline)) const struct syscall *unread_row(const struct syscall *row)
{
	for (size_t i = 0; i < ARRAY_SIZE(unread_rows); i++)
		if (!strcmp(row->name, unread_rows[i].name))
			return &unread_rows[i];
	return row;
}

static const struct node *choose_child(const struct node *node, const u64 *args)
{
	const struct selector *selector = node->row.selector;
	u32 value = args[selector->arg] & selector->mask;
	size_t low = 0, high = node->nr_children;

	while (low < high) {
		size_t middle = (low + high) / 2;

		if (node->children[middle].value == value)
			return &node->children[middle];
		if (node->children[middle].value < value)
			low = middle + 1;
		else
			high = middle;
	}
	return NULL;
}

static const struct syscall *deepest_row(const struct node *node, const u64 *args)
{
	const struct node *child;

	while (node->children && (child = choose_child(node, args)))
		node = child;
	return &node->row;
}

static bool unpack_arguments(struct call *call, u64 addr, size_t count)
{
	size_t word = call->abi->long_size;
	struct call entered = { .entry = call->entry };
	const u8 *raw = call_memory(&entered, AT_ENTRY, addr, count * word);

	for (size_t i = 0; raw && i < NR_ARGS; i++)
		call->args[i] = i < count ? load_unsigned(raw + i * word, word) : 0;
	return raw;
}

/* Returns the node of the call that a multiplexer stands for, or NULL if that cannot be told. */
static __attribute__((noinline)) const struct node *pass_multiplexer(struct call *call,
								     const struct slot *slot)
{
	const struct multiplexer *multiplexer = slot->multiplexer;
	const u64 *registers = call->entry->args;
	const struct node *node;
	size_t p = 0;

	while (multiplexer->subcalls[p].value != (registers[0] & multiplexer->mask))
		if (++p == multiplexer->count)
			return NULL;
	node = slots_of(call->abi->id)[slot->targets[p]].node;
	call->slot = call->nr = slot->targets[p];

	if (!multiplexer->packed)
		for (size_t i = 0; i < NR_ARGS; i++)
			call->args[i] = registers[multiplexer->subcalls[p].registers[i]];
	else if (!unpack_arguments(call, registers[multiplexer->packed_at], node->row.nr_args))
		return NULL;
	return node;
}

static __attribute__((noinline)) void join_register_pairs(struct call *call)
{
	const struct argument *args = call->row->args;
	size_t from = 0;

	for (size_t i = 0; from < NR_ARGS && args[i].name; i++) {
		call->args[i] = call->args[from++];
		if (from < NR_ARGS && takes_two_registers(&args[i], call->abi->id))
			call->args[i] |= call->args[from++] << 32;
	}
}

static __attribute__((noinline)) void bind_operation(struct call *call)
{
	const struct node *node;

	call->slot = slot_of_operation(call->nr);
	node = slots_of(call->abi->id)[call->slot].node;
	call->row = node ? deepest_row(node, call->args) : NULL;
}

void call_bind(struct call *call, const struct record_enter *entry)
{
	enum abi_id abi = MIN(entry_abi(&entry->head), NR_ABIS - 1);
	const struct slot *slot = (u32)entry->nr < NR_SYSCALLS ? &slots_of(abi)[entry->nr] : NULL;
	const struct node *node;

	call->entry = entry;
	call->abi = &abis[abi];
	call->nr = entry->nr;
	call->row = NULL;
	memcpy(call->args, entry->args, sizeof(call->args));
	call->slot = slot_of_syscall(entry->nr);
	if (unlikely(call_is_operation(call))) {
		bind_operation(call);
		return;
	}
	if (!slot || !slot->node || slot->made_up)
		return;

	node = slot->multiplexer ? pass_multiplexer(call, slot) : slot->node;
	call->row = node ? deepest_row(node, call->args) : unread_row(&slot->node->row);
	if (call->abi->long_size == 4)
		join_register_pairs(call);
}
