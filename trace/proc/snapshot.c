/* What a running process is doing at this moment, as records. */
#include "capture.h"

struct snapshot {
	struct buffer *batch;
	const struct plans *plans;
	u64 time;
};

static bool same_call(const struct registers *a, const struct registers *b)
{
	return a->nr == b->nr && a->ip == b->ip && !memcmp(a->args, b->args, sizeof(a->args));
}

static void describe(void *context, pid_t tid)
{
	const struct snapshot *snapshot = context;
	struct capture_request request = { snapshot->plans, tid, .fd_details = true };
	struct buffer *batch = snapshot->batch;
	struct registers regs, after;
	size_t offset;

	if (!proc_describe_thread(batch, tid, snapshot->time) || !proc_blocked_call(tid, &regs) ||
	    !capture_is_wanted(&request, &regs))
		return;
	offset = proc_capture_entry(batch, &request, &regs, snapshot->time);
	((struct record *)(batch->data + offset))->flags |= ENTER_ATTACHED;

	/* The thread does not stand still for us. If it has moved on, what we read is another
	 * call's. */
	if (!proc_blocked_call(tid, &after) || !same_call(&regs, &after))
		batch->len = offset;
}

int proc_snapshot(struct buffer *batch, const struct plans *plans, pid_t pid, u64 time)
{
	return proc_for_each_thread(pid, describe, &(struct snapshot){ batch, plans, time });
}
