/* Weights by stack: the state and the hooks that folded text and the flame graph share. */
#pragma once

#include "base/tally.h"
#include "view/options.h"
#include "view/view.h"

enum level_kind { LEVEL_THREAD, LEVEL_USER, LEVEL_SYSCALL, LEVEL_PATH, LEVEL_KERNEL, LEVEL_REMARK };

struct level {
	const char *label; /* As label_add() makes them. */
	enum level_kind kind;
};

struct weighted_stack {
	struct span levels; /* Outermost first. Read them with level_take(). */
	u64 weight;
};

struct stacks {
	const struct view_context *context;
	enum weight weight; /* Never WEIGHT_AUTO. */
	struct tally weights;
	size_t size; /* Of their keys. */
	struct loss loss;
	struct buffer key, name, frames;
};

int stacks_open(void *state, const struct view_context *context, struct error *err);
void stacks_call(void *state, const struct call *call);
void stacks_profile(void *state, const struct thread *thread, const struct record *rec);
void stacks_loss(void *state, const struct record_loss *loss);
void stacks_release(void *state);

/* All of a struct view_ops but its name, its summary and its @report. */
#define STACKS_HOOKS                                                                   \
	.state_size = sizeof(struct stacks), .open = stacks_open, .call = stacks_call, \
	.profile = stacks_profile, .loss = stacks_loss, .release = stacks_release

/* All @stacks->weights.count of them, to be freed. Those that start alike are adjacent. */
struct weighted_stack *stacks_sorted(const struct stacks *stacks);

/* Takes the outermost level off @levels, which must have one. */
struct level level_take(struct span *levels);
