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

/* A variant, with the value that selects it in one ABI. */
struct option {
	u32 value;
	const struct variant *variant;
};

static int compare_values(const void *a, const void *b)
{
	u32 first = ((const struct option *)a)->value, second = ((const struct option *)b)->value;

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

static void add_options(struct buffer *options, struct variants variants, bool is_narrow)
{
	for (size_t i = 0; i < variants.count; i++) {
		const struct variant *at = &variants.list[i];

		buffer_add(options,
			   &(struct option){ is_narrow ? at->narrow_value : at->value, at },
			   sizeof(struct option));
	}
}

static void complete_node(struct node *node, enum abi_id abi)
{
	const struct selector *selector = node->row.selector;
	struct buffer options = { 0 };

	index_roles(&node->row);
	if (!selector)
		return;
	add_options(&options, (struct variants){ selector->variants, selector->count }, false);
	for (size_t i = 0; selector->families && selector->families[i]; i++)
		add_options(&options, *selector->families[i], abis[abi].long_size == 4);
	node->nr_children = options.len / sizeof(struct option);
	qsort(options.data, node->nr_children, sizeof(struct option), compare_values);

	node->children = xalloc(node->nr_children * sizeof(*node->children));
	for (size_t i = 0; i < node->nr_children; i++) {
		const struct option *option = (const struct option *)options.data + i;

		node->children[i].row = apply_variant(node->row, option->variant);
		node->children[i].value = option->value;
		complete_node(&node->children[i], abi);
	}
	buffer_release(&options);
}

static void fill_node(struct node *node, const struct syscall *row, enum abi_id abi)
{
	node->row = *row;
	while (node->row.nr_args < NR_ARGS && row->args[node->row.nr_args].name)
		node->row.nr_args++;
	complete_node(node, abi);
}

static const struct node *node_for(enum abi_id abi, const char *name)
{
	const struct syscall *own = find_row(&override_rows[abi], name);
	const struct syscall *row = own ?: find_row(&syscall_rows, name);
	struct node *node;

	if (!row)
		return NULL;
	if (own || (row->selector && row->selector->families && abis[abi].long_size == 4))
		node = xalloc(sizeof(*node));
	else
		node = &shared_nodes[row - syscall_rows.list];
	if (!node->row.name)
		fill_node(node, row, abi);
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
	fill_node(node, &row, abi_native()->id);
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
