/* Joins each operation's submission to its completion. Views meet an operation only at its end. */
#include "task.h"

/* Beyond this, a new operation is passed on at once, with its result unknown. */
#define BYTES_MAX (64 * MIB)

static struct span key_of(const u64 *id)
{
	return (struct span){ (const char *)id, sizeof(*id) };
}

static size_t size_of(const struct pending *operation)
{
	return sizeof(*operation) + operation->entry.len;
}

static void release_operation(void *operation)
{
	buffer_release(&((struct pending *)operation)->entry);
}

static void end(struct model *model, struct task *task, struct pending *operation,
		enum call_state state, u64 time)
{
	model->operation_bytes -= size_of(operation);
	operation->call.state = state;
	operation->call.end = MAX(time, operation->call.start);
	model->sink.call(model->sink.context, &operation->call);
	release_operation(operation);
	tally_remove(&task->operations, operation);
}

void operations_submit(struct model *model, struct task *task, const struct record *rec)
{
	struct span key = key_of(&((const struct record_submit *)rec)->id);
	struct pending *operation = tally_find(&task->operations, key);

	/* An id is used again only after its completion, so that has been lost. */
	if (operation)
		end(model, task, operation, CALL_UNAVAILABLE, rec->time);
	operation = tally_get(&task->operations, key, sizeof(*operation));
	pending_begin(operation, &task->thread, rec);
	model->operation_bytes += size_of(operation);
	if (model->operation_bytes > BYTES_MAX)
		end(model, task, operation, CALL_UNAVAILABLE, rec->time);
}

void operations_complete(struct model *model, struct task *task, const struct record *rec)
{
	struct span key = key_of(&((const struct record_complete *)rec)->id);
	struct pending *operation = tally_find(&task->operations, key);
	bool has_result = !(rec->flags & EXIT_UNKNOWN);

	if (!operation)
		return;
	if (has_result)
		pending_take_result(operation, rec);
	end(model, task, operation, has_result ? CALL_RETURNED : CALL_UNAVAILABLE, rec->time);
}

void operations_end_all(struct model *model, struct task *task, enum call_state state, u64 time)
{
	struct pending *operation;

	while ((operation = tally_next(&task->operations, NULL)))
		end(model, task, operation, state, time);
}

void operations_release(struct task *task)
{
	tally_release(&task->operations, release_operation);
}
