/* From numbers and names to rows, through an index that is built at first use. */
#include <pthread.h>
#include <stdlib.h>

#include "rows.h"

static struct slot slots[NR_ABIS][NR_SLOTS];
static s32 multiplexer_targets[NR_MULTIPLEXERS][MAX_SUBCALLS];
static struct node *shared_nodes; /* One for each of syscall_rows. */

static int compare_name(const void *name, const void *row)
{
	return strcmp(name, ((const struct syscall *)row)->name);
}

static int compare_values(const void *a, const void *b)
{
	u32 first = ((const struct variant *)*(void *const *)a)->value;
	u32 second = ((const struct variant *)*(void *const *)b)->value;

	return (first > second) - (first < second);
}

static const struct syscall *find_row(const struct rows *rows, const char *name)
{
	if (!rows->count)
		return NULL;
	return bsearch(name, rows->list, rows->count, sizeof(*rows->list), compare_name);
}

static struct syscall apply_variant(struct syscall row, const struct variant *variant)
{
	size_t first = row.selector->first;

	memcpy(&row.args[first], variant->args,
	       MIN(sizeof(variant->args), (NR_ARGS - first) * sizeof(*row.args)));
	row.result = variant->result ?: row.result;
	row.action = variant->action ?: row.action;
	row.selector = variant->selector;
	return row;
}

static void index_roles(struct syscall *row)
{
	memset(row->first_with, 0, sizeof(row->first_with));
	for (int i = NR_ARGS; i-- > 0;) {
		if (row->args[i].name) {
			row->first_with[argument_role(&row->args[i])] = FROM_ARG(i);
			row->first_with[row->args[i].role] = FROM_ARG(i);
		}
	}
}

static void complete_node(struct node *node)
{
	const struct selector *selector = node->row.selector;
	const void **sorted;

	index_roles(&node->row);
	if (!selector)
		return;
	sorted = xalloc(selector->count * sizeof(*sorted));
	for (size_t i = 0; i < selector->count; i++)
		sorted[i] = &selector->variants[i];
	qsort(sorted, selector->count, sizeof(*sorted), compare_values);

	node->children = xalloc(selector->count * sizeof(*node->children));
	for (size_t i = 0; i < selector->count; i++) {
		const struct variant *variant = sorted[i];

		node->children[i].row = apply_variant(node->row, variant);
		node->children[i].value = variant->value;
		complete_node(&node->children[i]);
	}
	free(sorted);
}

static void fill_node(struct node *node, const struct syscall *row)
{
	node->row = *row;
	while (node->row.nr_args < NR_ARGS && row->args[node->row.nr_args].name)
		node->row.nr_args++;
	complete_node(node);
}

static const struct node *node_for(enum abi_id abi, const char *name)
{
	const struct syscall *row = find_row(&override_rows[abi], name);
	struct node *node;

	if (row)
		node = xalloc(sizeof(*node));
	else if ((row = find_row(&syscall_rows, name)))
		node = &shared_nodes[row - syscall_rows.list];
	else
		return NULL;

	if (!node->row.name)
		fill_node(node, row);
	return node;
}

static const struct node *node_for_operation(const struct operation *operation)
{
	const struct syscall *changes = &operation->changes;
	struct syscall row = { .result = RET_NUMBER };
	struct node *node = xalloc(sizeof(*node));

	if (operation->like)
		row = *find_row(&syscall_rows, operation->like);
	row.name = operation->name;
	row.classes |= changes->classes | CLASS_ASYNC;
	row.result = changes->result ?: row.result;
	row.action = changes->action ?: row.action;
	row.selector = changes->selector ?: row.selector;
	for (int i = 0; i < NR_ARGS; i++)
		if (changes->args[i].name || !operation->layout.args[i])
			row.args[i] = changes->args[i];
	fill_node(node, &row);
	return node;
}

static s32 find_number(enum abi_id abi, const char *name)
{
	for (s32 nr = 0; nr < NR_SYSCALLS; nr++)
		if (slots[abi][nr].node && !strcmp(slots[abi][nr].node->row.name, name))
			return nr;
	return -1;
}

static void open_multiplexers(void)
{
	for (size_t i = 0; i < NR_MULTIPLEXERS; i++) {
		const struct multiplexer *multiplexer = &i386_multiplexers[i];
		struct slot *slot = &slots[ABI_I386][find_number(ABI_I386, multiplexer->name)];

		for (size_t p = 0; p < multiplexer->count; p++)
			multiplexer_targets[i][p] = find_number(ABI_I386,
								multiplexer->subcalls[p].name);
		slot->multiplexer = multiplexer;
		slot->targets = multiplexer_targets[i];
	}
}

static void build_index(void)
{
	shared_nodes = xalloc(syscall_rows.count * sizeof(*shared_nodes));
	for (enum abi_id abi = 0; abi < NR_ABIS; abi++) {
		for (s32 nr = 0; nr < NR_SYSCALLS; nr++) {
			const char *name = number_name(abi, nr);

			slots[abi][nr].node = name ? node_for(abi, name) : NULL;
			slots[abi][nr].made_up = number_is_made_up(abi, nr);
		}
	}
	open_multiplexers();
	for (u32 slot = FIRST_RING_SLOT; slot < NR_SLOTS; slot++) {
		const struct operation *operation = operation_in_slot(slot);
		const struct node *node = operation->name ? node_for_operation(operation) : NULL;

		for (enum abi_id abi = 0; abi < NR_ABIS; abi++)
			slots[abi][slot].node = node;
	}
}

const struct slot *slots_of(enum abi_id abi)
{
	static pthread_once_t once = PTHREAD_ONCE_INIT;

	pthread_once(&once, build_index);
	return slots[abi];
}

const struct syscall *syscall_in_slot(const struct abi *abi, u32 slot)
{
	const struct node *node = slots_of(abi->id)[slot].node;

	return node ? &node->row : NULL;
}

const struct syscall *syscall_by_number(const struct abi *abi, s32 nr)
{
	return syscall_in_slot(abi, slot_of_syscall(nr));
}

s32 syscall_number(const struct abi *abi, const char *name)
{
	slots_of(abi->id);
	return find_number(abi->id, canonical_name(abi->id, name));
}
