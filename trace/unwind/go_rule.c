#include "go_rule.h"

static bool is_named(const struct go_function *function, const char *name)
{
	return strcmp(function->name, name) == 0;
}

/* Without cgo, a signal handler returns to this function of Go's own. */
static bool is_trampoline(const struct go_table *table, u64 address)
{
	struct go_function function;

	return go_table_find(table, address, &function) &&
	       (is_named(&function, "runtime.sigreturn") ||
		is_named(&function, "runtime.sigreturn__sigaction"));
}

/* mcall() leaves its goroutine for good, and starts the scheduler's stack afresh. */
static bool is_outermost(const struct go_function *function, const struct cursor *cursor)
{
	return (is_named(function, "runtime.mcall") && cursor->after_call) ||
	       (function->flags & GO_TOP_FRAME && !is_named(function, "runtime.sigtramp"));
}

/* A signal handler makes it look as if the interrupted code had called these. */
static bool is_injected(const struct go_function *function)
{
	return is_named(function, "runtime.asyncPreempt") || is_named(function, "runtime.sigpanic");
}

static struct rule rule_for_size(const struct machine *machine, s32 size)
{
	struct rule rule = {
		.kind = RULE_OFFSETS,
		.preserves_nothing = true,
		.cfa_register = machine->sp,
		.cfa_offset = machine->has_link_register ? size : size + machine->word,
		.nr_saved = size || !machine->has_link_register,
	};

	/* Go keeps the link register at the bottom of a frame. */
	rule.saved[0].number = machine->return_column;
	rule.saved[0].offset = machine->has_link_register ? -size : -machine->word;
	return rule;
}

/* These align the stack for a call to libc, which keeps their frame pointer on x86-64. */
static bool calls_libc(const struct go_function *function, const struct cursor *cursor)
{
	return span_starts_with(span_of_text(function->name), "runtime.callCgo") &&
	       cursor->after_call && cursor->machine->word == sizeof(u64) &&
	       !cursor->machine->has_link_register;
}

static struct rule rule_for_frame_pointer(const struct machine *machine)
{
	struct rule rule = rule_for_size(machine, machine->word);

	rule.cfa_register = machine->fp;
	return rule;
}

struct rule go_rule_find(const struct go_table *table, const struct cursor *cursor, u64 address)
{
	const struct machine *machine = cursor->machine;
	u64 place = address - cursor->after_call;
	struct go_function function;
	struct rule rule;
	s32 size;

	if (is_trampoline(table, address))
		return (struct rule){ .kind = RULE_SIGNAL_CONTEXT,
				      .signal_frame = true,
				      .starts_at_pc = true };
	if (!go_table_find(table, place, &function))
		return (struct rule){ .kind = RULE_NONE };
	if (is_outermost(&function, cursor))
		return (struct rule){ .kind = RULE_OUTERMOST };
	if (calls_libc(&function, cursor))
		return rule_for_frame_pointer(machine);
	size = go_frame_size(table, &function, place);
	/* Go's linker lists the C functions that it links, but knows nothing of their frames. */
	if (size < 0)
		return (struct rule){ .kind = RULE_NONE };
	if (size > INT32_MAX - machine->word || function.flags & GO_WRITES_SP ||
	    (is_injected(&function) && machine->has_link_register))
		return (struct rule){ .kind = RULE_DEAD_END };
	rule = rule_for_size(machine, size);
	rule.signal_frame = is_injected(&function);
	return rule;
}
