/* Follows a plan once more, through the memory that a call's records hold. */
#include <sys/stat.h>

#include "allowance.h"
#include "syscalltbl/interpreter_state.h"

struct capture {
	struct interpreter interpreter;
	const struct plans *plans;
	const struct call *call;
	enum when when;
};

struct draft {
	struct idmap *bytes;
};

static bool capture_peek(struct capture *c, u64 addr, void *to, size_t len)
{
	const u8 *raw = call_memory(c->call, c->when, addr, len) ?:
				call_memory(c->call, AT_ENTRY + AT_EXIT - c->when, addr, len);

	if (raw)
		memcpy(to, raw, len);
	return raw;
}

static int capture_memory(struct capture *c, struct draft *d, u64 addr, u64 len, u32 limit)
{
	uintptr_t bytes = MIN(len, limit);

	if (bytes > (uintptr_t)idmap_get(d->bytes, addr))
		idmap_put(d->bytes, addr, (void *)bytes);
	return 0;
}

static int capture_string(struct capture *c, struct draft *d, u64 addr, u32 limit)
{
	bool whole;

	return capture_memory(c, d, addr, call_string(c->call, c->when, addr, &whole).len + 1,
			      limit);
}

static int capture_fd(struct capture *c, struct draft *d, s32 fd)
{
	return 0;
}

static int capture_place(struct capture *c, struct draft *d, const struct path_argument *path)
{
	return 0;
}

static u32 capture_used(const struct capture *c, const struct draft *d)
{
	return 0;
}

static u32 capture_fd_selector(struct capture *c, s32 fd)
{
	const struct socket_info *socket = call_fd(c->call, AT_ENTRY, fd).socket;

	return socket ? FD_SELECTOR(S_IFSOCK, socket->family) : 0;
}

static const struct plan *capture_plan(struct capture *c, u32 index)
{
	return &c->plans->plans[index];
}

static u32 capture_choose(struct capture *c, u32 index, u32 value)
{
	return plans_choose(c->plans, index, value);
}

#define INTERPRETER_FUNCTION __attribute__((unused)) static
#include "syscalltbl/interpreter.h"

static void run_ops(struct capture *c, struct idmap *bytes, const struct op *ops, u32 count)
{
	struct draft d = { bytes };

	for (u32 i = 0; i < count; i++)
		interpreter_run_op(c, &d, &ops[i], 0);
}

static const struct plan *select_plan(struct capture *c)
{
	const struct call *call = c->call;
	const struct item *piece = item_find(&call->entry->head, ITEM_MEMORY);
	const struct plan *plan;

	/* An operation's arguments have the buffer that the kernel chose. */
	memcpy(c->interpreter.values, call_is_operation(call) ? call->args : call->entry->args,
	       sizeof(call->args));
	c->interpreter.word = call->abi->long_size;
	c->interpreter.plan = call_is_operation(call) ?
				      plan_index_of_operation(call->abi->id, call->entry->nr) :
				      plan_index(call->abi->id, call->entry->nr);
	interpreter_select(c);
	plan = capture_plan(c, c->interpreter.plan);
	/* No record has the stack pointer, but a signal frame is its call's only piece. */
	if (piece)
		c->interpreter.values[SOURCE_STACK] = piece->key - plan->entry[0].at.offset;
	return plan;
}

void allowance_find(struct allowance *allowance, const struct plans *plans, const struct call *call,
		    enum when when)
{
	struct capture c = { .plans = plans, .call = call, .when = AT_ENTRY };
	const struct plan *plan = select_plan(&c);
	struct idmap *of_entry = when == AT_ENTRY ? &allowance->bytes : &allowance->late_bytes;

	allowance_release(allowance);
	capture_memory(&c, &(struct draft){ of_entry }, c.interpreter.packed_at,
		       c.interpreter.packed_len, PIECE_MAX);
	run_ops(&c, of_entry, plan->entry, plan->nr_entry);
	if (when == AT_ENTRY)
		return;
	c.when = AT_EXIT;
	interpreter_set_result(&c, call->result);
	run_ops(&c, &allowance->bytes, plan->exit, plan->nr_exit);
}

size_t allowance_of(const struct allowance *allowance, const struct item *piece)
{
	return (uintptr_t)idmap_get(
		piece->flags & ITEM_LATE ? &allowance->late_bytes : &allowance->bytes, piece->key);
}

void allowance_release(struct allowance *allowance)
{
	idmap_release(&allowance->bytes, NULL);
	idmap_release(&allowance->late_bytes, NULL);
}
