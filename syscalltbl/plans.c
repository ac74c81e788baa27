/* The plan for each syscall of each ABI, and the choices that lead to those of sub-rows. */
#include <stdlib.h>
#include <sys/socket.h>
#include <sys/stat.h>

#include "operations.h"

/* How a node is reached. */
struct route {
	u32 slot;
	const u8 *registers; /* Where each argument is, or NULL if they come in order. */
	int selections; /* How many more an engine will make. */
	bool is_netlink;
};

static u8 wanted_flags(const struct builder *b, u32 slot)
{
	if (!syscall_set_has_slot(&b->request->calls, b->abi, slot))
		return 0;
	return PLAN_WANTED |
	       (syscall_set_has_slot(&b->request->stacks, b->abi, slot) ? PLAN_STACK : 0) |
	       (syscall_set_has_slot(&b->request->hidden, b->abi, slot) ? PLAN_HIDDEN : 0);
}

static struct plan plan_for(struct builder *b, const struct node *node, const struct route *route)
{
	struct plan plan = { .flags = wanted_flags(b, route->slot) };
	enum action action = node->row.action;

	if (action == ACT_EXEC || action == ACT_SIGRETURN)
		plan.flags |= PLAN_RESETS;
	if (route->slot >= FIRST_RING_SLOT)
		plan.request = operation_in_slot(route->slot)->layout;
	if (plan.flags & PLAN_WANTED)
		plan_operations(b, &plan, &node->row, route->registers, route->is_netlink);
	if (route->slot < NR_SYSCALLS &&
	    syscall_set_has_slot(&b->request->prefiltered, b->abi, route->slot))
		prefiltering_plan(&plan, &node->row);
	return plan;
}

/* An equal plan among those from @first on, or else a new one. */
static u32 share_plan(struct builder *b, const struct plan *plan, u32 first)
{
	for (u32 i = first; i < b->plans.len / sizeof(*plan); i++)
		if (!memcmp(builder_plan(b, i), plan, sizeof(*plan)))
			return i;
	return builder_add(b, plan);
}

static struct operand in_register(u8 index)
{
	return (struct operand){ index, sizeof(u32) };
}

/* Netlink messages are decoded, and so are copied whole. */
static void plan_netlink(struct builder *b, u32 from, const struct node *node, struct route route)
{
	enum action action = node->row.action;
	struct plan plan;
	u32 to;

	if (!(builder_plan(b, from)->flags & PLAN_WANTED) || !(node->row.classes & CLASS_NET) ||
	    (action != ACT_READ && action != ACT_WRITE) || b->request->memory)
		return;
	route.is_netlink = true;
	plan = plan_for(b, node, &route);
	to = builder_add(b, &plan);
	builder_add_choice(b, in_register(0), ~0U,
			   (struct plan_choice){ from, FD_SELECTOR(S_IFSOCK, AF_NETLINK), to });
	builder_plan(b, from)->flags |= PLAN_BY_FD;
}

/* Adds a choice for each sub-row that needs other copies than the plan at @from makes. */
static void plan_children(struct builder *b, u32 from, const struct node *node, struct route route)
{
	const struct selector *selector = node->row.selector;
	struct plan parent = *builder_plan(b, from);
	u32 first = b->plans.len / sizeof(parent);

	if (!node->children || !(parent.flags & PLAN_WANTED) || !route.selections--)
		return;
	for (size_t i = 0; i < node->nr_children; i++) {
		const struct node *child = &node->children[i];
		struct plan plan = plan_for(b, child, &route);
		u8 source = route.registers ? route.registers[selector->arg] : selector->arg;
		u32 to;

		if (!child->children && !memcmp(&plan, &parent, sizeof(plan)))
			continue;
		to = child->children ? builder_add(b, &plan) : share_plan(b, &plan, first);
		builder_add_choice(b, in_register(source), selector->mask,
				   (struct plan_choice){ from, child->value, to });
		plan_children(b, to, child, route);
	}
}

static void plan_multiplexer(struct builder *b, u32 from, const struct slot *slot)
{
	const struct multiplexer *multiplexer = slot->multiplexer;

	for (size_t i = 0; i < multiplexer->count; i++) {
		const struct node *node = slots_of(b->abi)[slot->targets[i]].node;
		struct route route = { .slot = slot->targets[i] };
		struct plan plan;
		u32 to;

		if (!multiplexer->packed) {
			route.registers = multiplexer->subcalls[i].registers;
			route.selections = PLAN_SELECT_DEPTH - 1;
		}
		plan = plan_for(b, node, &route);
		if (multiplexer->packed) {
			plan.flags |= PLAN_UNPACKS;
			plan.packed_at = multiplexer->packed_at;
			plan.packed = node->row.nr_args;
		}
		to = builder_add(b, &plan);
		builder_add_choice(
			b, in_register(0), multiplexer->mask,
			(struct plan_choice){ from, multiplexer->subcalls[i].value, to });
		builder_plan(b, from)->flags |= plan.flags & PLAN_WANTED;
		plan_children(b, to, node, route);
		plan_netlink(b, to, node, route);
	}
}

static void plan_abi(struct builder *b)
{
	const struct slot *slots = slots_of(b->abi);

	for (s32 nr = 0; nr <= NR_SYSCALLS; nr++) {
		struct route route = { nr, NULL, PLAN_SELECT_DEPTH };
		u32 index = plan_index(b->abi, nr);
		struct plan plan;

		builder_plan(b, index)->flags = wanted_flags(b, nr);
		if (nr == NR_SYSCALLS || !slots[nr].node || slots[nr].made_up)
			continue;
		if (slots[nr].multiplexer) {
			plan_multiplexer(b, index, &slots[nr]);
			continue;
		}
		plan = plan_for(b, slots[nr].node, &route);
		*builder_plan(b, index) = plan;
		plan_children(b, index, slots[nr].node, route);
		plan_netlink(b, index, slots[nr].node, route);
	}
}

/* Engines get the requests of AIO with its syscalls. Their own plans serve the sieve. */
static void plan_requests(struct builder *b)
{
	static const u8 in_order[NR_ARGS] = { 0, 1, 2, 3, 4, 5 };
	static const struct node unknown = { .row.result = RET_NUMBER };

	for (u32 slot = FIRST_RING_SLOT; slot < NR_SLOTS; slot++) {
		const struct node *node = slots_of(b->abi)[slot].node ?: &unknown;
		struct route route = { slot, in_order, PLAN_SELECT_DEPTH };
		u32 index = b->abi * PLANS_PER_ABI + slot;
		struct plan plan = plan_for(b, node, &route);

		*builder_plan(b, index) = plan;
		plan_children(b, index, node, route);
	}
}

/* Of two choices for one value, the first counts. */
static bool add_to_bucket(struct choice_bucket *bucket, const struct plan_choice *choice)
{
	for (struct plan_choice *at = bucket->choices; at < bucket->choices + BUCKET_CHOICES;
	     at++) {
		if (!at->to)
			*at = *choice;
		if (at->from == choice->from && at->value == choice->value)
			return true;
	}
	return false;
}

static bool fill_buckets(struct plans *plans, const struct plan_choice *choices, size_t count)
{
	plans->buckets = xresize(plans->buckets, plans->nr_buckets, sizeof(*plans->buckets));
	memset(plans->buckets, 0, plans->nr_buckets * sizeof(*plans->buckets));
	for (size_t i = 0; i < count; i++) {
		u32 index = choice_bucket_index(choices[i].from, choices[i].value,
						plans->nr_buckets);

		if (!add_to_bucket(&plans->buckets[index], &choices[i]))
			return false;
	}
	return true;
}

static bool machine_runs(enum abi_id abi)
{
	enum abi_id native = abi_native()->id;

	return abi == native || (abi == ABI_I386 && native == ABI_X86_64);
}

void plans_build(struct plans *plans, const struct plan_request *request)
{
	size_t fixed = sizeof(struct plan) * NR_ABIS * PLANS_PER_ABI;
	struct builder b = { .request = request };

	buffer_reserve(&b.plans, 2 * fixed);
	buffer_fill(&b.plans, 0, fixed);
	for (b.abi = 0; b.abi < NR_ABIS; b.abi++) {
		if (request->every_abi || machine_runs(b.abi)) {
			plan_abi(&b);
			plan_requests(&b);
		}
	}

	prefiltering_settle(&b);
	*plans = (struct plans){
		.plans = builder_plan(&b, 0),
		.nr_plans = b.plans.len / sizeof(struct plan),
		.nr_buckets = 1,
	};
	while (!fill_buckets(plans, (struct plan_choice *)b.choices.data,
			     b.choices.len / sizeof(struct plan_choice)))
		plans->nr_buckets *= 2;
	buffer_release(&b.choices);
}

void plans_release(struct plans *plans)
{
	free(plans->plans);
	free(plans->buckets);
	*plans = (struct plans){ 0 };
}

u32 plans_choose(const struct plans *plans, u32 from, u32 value)
{
	u32 index = choice_bucket_index(from, value, plans->nr_buckets);

	return choice_in_bucket(&plans->buckets[index], from, value);
}
