/* What a running process is doing at this moment, as records. */
#include <stdlib.h>

#include "call_capture.h"
#include "record/profile.h"

struct snapshot {
	struct buffer *batch;
	const struct plans *plans;
	u64 time;
};

static bool same_call(const struct registers *a, const struct registers *b)
{
	return a->nr == b->nr && a->ip == b->ip && !memcmp(a->args, b->args, sizeof(a->args));
}

/* /proc gives no registers but these two, which is enough for most frames. */
static void add_stack(struct buffer *batch, size_t offset, pid_t tid, const struct registers *regs)
{
	struct raw_stack *stack = xalloc(sizeof(*stack) + STACK_BYTES);
	size_t len = proc_read_stack(tid, regs->sp, stack + 1, STACK_BYTES);
	struct item *item;

	stack->ip = regs->ip;
	stack->sp = regs->sp;
	item = item_add(batch, offset, ITEM_STACK, regs->abi, stack, sizeof(*stack) + len);
	if (item)
		item->flags = STACK_PARTIAL;
	free(stack);
}

static void describe(void *context, pid_t tid)
{
	const struct snapshot *snapshot = context;
	struct capture_request request = { snapshot->plans, tid, DESCRIBE_DETAILS | DESCRIBE_HOME };
	struct buffer *batch = snapshot->batch;
	struct registers regs, after;
	size_t offset;

	if (!proc_describe_thread(batch, tid, snapshot->time) || !proc_blocked_call(tid, &regs) ||
	    !capture_is_wanted(&request, &regs))
		return;
	offset = proc_capture_entry(batch, &request, &regs, snapshot->time);
	((struct record *)(batch->data + offset))->flags |= ENTER_ATTACHED;
	if (snapshot->plans->plans[plan_index(regs.abi, regs.nr)].flags & PLAN_STACK)
		add_stack(batch, offset, tid, &regs);

	/*
	 * The thread does not stand still for us. If it has moved on, what we read is another
	 * call's.
	 */
	if (!proc_blocked_call(tid, &after) || !same_call(&regs, &after))
		batch->len = offset;
}

int proc_snapshot(struct buffer *batch, const struct plans *plans, pid_t pid, u64 time)
{
	return proc_for_each_thread(pid, describe, &(struct snapshot){ batch, plans, time });
}
