/* --format=folded: a line for each stack, as "outer;inner WEIGHT", which flame graph tools read. */
#include <stdlib.h>

#include "stacks.h"

/* Readers take a second number at the end of a line for a second weight. */
static bool starts_last_number(const char *blank)
{
	return !blank[1 + strspn(blank + 1, "0123456789.")];
}

static void print_level(struct buffer *out, struct level level)
{
	for (const char *c = level.label; *c; c++) {
		if (*c == ';')
			buffer_text(out, "\\073");
		else if (*c == ' ' && starts_last_number(c))
			buffer_text(out, "\\040");
		else
			buffer_char(out, *c);
	}
	if (level.kind == LEVEL_KERNEL)
		buffer_text(out, "_[k]");
}

static void print_stack(struct buffer *out, struct weighted_stack stack)
{
	while (stack.levels.len) {
		print_level(out, level_take(&stack.levels));
		buffer_char(out, stack.levels.len ? ';' : ' ');
	}
	buffer_unsigned(out, stack.weight);
	buffer_char(out, '\n');
}

/* The format has no comments. What was lost has a known weight only if that is calls. */
static void print_loss(struct buffer *out, const struct stacks *stacks)
{
	buffer_text(out, "[lost ");
	loss_describe(out, &stacks->loss);
	buffer_printf(out, "] %llu\n", stacks->weight == WEIGHT_CALLS ? stacks->loss.calls : 0);
}

static int folded_report(void *state, u64 time, struct error *err)
{
	const struct stacks *stacks = state;
	struct weighted_stack *sorted = stacks_sorted(stacks);
	struct output *out = stacks->context->out;

	for (size_t i = 0; i < stacks->weights.count; i++) {
		print_stack(output_buffer(out, 0), sorted[i]);
		output_appended(out);
	}
	free(sorted);
	if (loss_any(&stacks->loss)) {
		print_loss(output_buffer(out, 0), stacks);
		output_appended(out);
	}
	return output_flush(out, err);
}

const struct view_ops folded_view = {
	.name = "folded",
	.summary = "a flame graph's stacks, as text",
	.report = folded_report,
	STACKS_HOOKS,
};
