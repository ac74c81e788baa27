/* Building plans: plans.c makes one for each row, and operations.c fills it in. */
#pragma once

#include "rows.h"

struct builder {
	struct buffer plans;
	struct buffer choices;
	const struct plan_request *request;
	enum abi_id abi;
};

static inline struct plan *builder_plan(const struct builder *b, u32 index)
{
	return (struct plan *)b->plans.data + index;
}

/* Returns the index of a copy of @plan. That moves all plans. */
static inline u32 builder_add(struct builder *b, const struct plan *plan)
{
	buffer_add(&b->plans, plan, sizeof(*plan));
	return b->plans.len / sizeof(*plan) - 1;
}

/* Lets the plan at @choice.from select another. */
static inline void builder_add_choice(struct builder *b, struct operand selector, u32 mask,
				      struct plan_choice choice)
{
	struct plan *plan = builder_plan(b, choice.from);

	plan->flags |= PLAN_SELECTS;
	plan->selector = selector;
	plan->mask = mask;
	buffer_add(&b->choices, &choice, sizeof(choice));
}

/*
 * Fills in the operations of @plan, and adds the nested plans that they need to @b. @registers says
 * where each argument is, or is NULL. With @whole_data, data is copied whatever -s says.
 */
void plan_operations(struct builder *b, struct plan *plan, const struct syscall *row,
		     const u8 *registers, bool whole_data);

/* harmless.c: whether what a pointer of @type leads to, in a call of @row, holds no secret. */
bool type_is_harmless(const struct type *type, const struct syscall *row);

/* prefiltering.c: fills in the @prefiltering of a finished plan, and then of those that select
 * others. */
void prefiltering_plan(struct plan *plan, const struct syscall *row);
void prefiltering_settle(struct builder *b);
