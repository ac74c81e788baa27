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

static void forget(struct model *model, struct task *task, struct pending *operation)
{
	if (operation->call.slot >= FIRST_AIO_SLOT)
		idmap_remove(&model->aio_threads, call_submit(&operation->call)->id);
	model->operation_bytes -= size_of(operation);
	release_operation(operation);
	tally_remove(&task->operations, operation);
}

static void pass_on(struct model *model, struct pending *operation, enum call_state state, u64 time)
{
	size_t size = size_of(operation);

	operation->call.state = state;
	operation->call.end = MAX(time, operation->call.start);
	model->sink.call(model->sink.context, &operation->call);
	model->operation_bytes += size_of(operation) - size;
}

static void end(struct model *model, struct task *task, struct pending *operation,
		enum call_state state, u64 time)
{
	pass_on(model, operation, state, time);
	forget(model, task, operation);
}

void operations_submit(struct model *model, struct task *task, const struct record *rec)
{
	struct span key = key_of(&((const struct record_submit *)rec)->id);
	struct pending *operation = tally_find(&task->operations, key);

	/* An id is used again only after its completion, so that has been lost. */
	if (operation)
		end(model, task, operation, CALL_UNAVAILABLE, rec->time);
	operation = tally_get(&task->operations, key, sizeof(*operation));
	pending_begin(model, operation, &task->thread, rec);
	model->operation_bytes += size_of(operation);
	if (operation->call.slot >= FIRST_AIO_SLOT)
		idmap_put(&model->aio_threads, call_submit(&operation->call)->id, task);
	if (model->operation_bytes > BYTES_MAX)
		end(model, task, operation, CALL_UNAVAILABLE, rec->time);
}

/* Appends to @out a copy of @rec, without the fd of @left_out and what belongs to that. */
static void copy_without(struct buffer *out, const struct record *rec, const struct item *left_out)
{
	size_t offset = out->len;
	bool is_left_out = false;

	memcpy(record_add(out, rec->type, 0, 0), rec, record_fixed_size[rec->type]);
	((struct record *)(out->data + offset))->words = record_fixed_size[rec->type] / 8;
	record_for_each_item(rec, item) {
		if (!item_is_detail(item))
			is_left_out = item->kind == ITEM_FD && item->key == left_out->key &&
				      (item == left_out || rec->type == RECORD_SUBMIT);
		if (!is_left_out)
			items_add(out, offset, item, item_size(item));
	}
}

/* Moves the file that the operation really used to its entry. Returns what is left of @rec. */
static const struct record *take_late_file(struct model *model, struct pending *operation,
					   const struct record *rec)
{
	const struct item *file = item_next(rec, NULL), *item = file;
	struct buffer entry = { 0 };

	if (likely(!file || file->kind != ITEM_FD || !(file->flags & ITEM_LATE)))
		return rec;
	copy_without(&entry, &operation->call.entry->head, file);
	do
		items_add(&entry, 0, item, item_size(item));
	while ((item = item_next(rec, item)) && item_is_detail(item));
	model->operation_bytes += entry.len - operation->entry.len;
	pending_keep_entry(operation, (const struct record *)entry.data);
	buffer_release(&entry);

	model->scratch.len = 0;
	copy_without(&model->scratch, rec, file);
	return (const struct record *)model->scratch.data;
}

/* A program may use its iovecs again as soon as it has submitted them. */
static const struct record *restore_iovecs(struct model *model, const struct call *call,
					   const struct record *rec)
{
	struct span given;
	u64 at;

	if (call_action(call) != ACT_READ || !call_value(call, ROLE_IOVEC, &at))
		return rec;
	if (rec != (const struct record *)model->scratch.data) {
		model->scratch.len = 0;
		record_copy(&model->scratch, rec);
		rec = (const struct record *)model->scratch.data;
	}
	given = call_memory_from(call, AT_ENTRY, at);
	record_for_each_item(rec, item)
		if (item->kind == ITEM_MEMORY && item->key == at && given.len)
			memcpy((void *)item_payload(item), given.bytes, MIN(given.len, item->len));
	return rec;
}

static void take_result(struct model *model, struct pending *operation, const struct record *rec)
{
	const struct record_complete *complete = (const struct record_complete *)rec;
	struct call *call = &operation->call;

	if (complete->buffer)
		call->args[1] = complete->buffer;
	rec = take_late_file(model, operation, rec);
	pending_take_result(model, operation, restore_iovecs(model, call, rec));
}

/* Each result of a multishot operation is a call of its own, which starts where the last ended. */
static void go_on(struct model *model, struct pending *operation, u64 time)
{
	struct call *call = &operation->call;

	pass_on(model, operation, CALL_RETURNED, time);
	((struct record *)operation->entry.data)->time = call->start = call->end;
	call->args[1] = call->entry->args[1];
	call->result = call->error = 0;
	call->exit = NULL;
}

void operations_complete(struct model *model, struct task *task, const struct record *rec)
{
	struct span key = key_of(&((const struct record_complete *)rec)->id);
	struct pending *operation = tally_find(&task->operations, key);

	if (!operation) {
		model->unmatched += (rec->flags & EXIT_GOES_ON) != 0;
	} else if (rec->flags & EXIT_UNKNOWN) {
		end(model, task, operation, CALL_UNAVAILABLE, rec->time);
	} else {
		take_result(model, operation, rec);
		if (rec->flags & EXIT_GOES_ON)
			go_on(model, operation, rec->time);
		else
			end(model, task, operation, CALL_RETURNED, rec->time);
	}
}

void operations_withdraw(struct model *model, struct task *task, u64 id)
{
	struct pending *operation = tally_find(&task->operations, key_of(&id));

	if (operation)
		forget(model, task, operation);
}

void operations_report_unmatched(struct model *model)
{
	struct record_loss loss = { { sizeof(loss) / 8, RECORD_LOSS, LOSS_UNMATCHED, 0,
				      model->time },
				    .calls = model->unmatched };

	model->unmatched = 0;
	if (loss.calls)
		model->sink.other(model->sink.context, NULL, &loss.head);
}

/* Some operations end with no sign of it, so we cannot say that they have not. */
static void end_unseen(struct model *model, struct task *task, u64 time)
{
	struct pending *operation = tally_next(&task->operations, NULL), *next;

	for (; operation; operation = next) {
		next = tally_next(&task->operations, operation);
		if (call_submit(&operation->call)->flags & SUBMIT_SKIPS_SUCCESS ||
		    operation->call.slot >= FIRST_AIO_SLOT)
			end(model, task, operation, CALL_UNAVAILABLE, time);
	}
}

void operations_end_unseen(struct model *model, struct task *task)
{
	end_unseen(model, task, model->time);
}

void operations_end_all(struct model *model, struct task *task, enum call_state state, u64 time)
{
	struct pending *operation;

	end_unseen(model, task, time);
	while ((operation = tally_next(&task->operations, NULL)))
		end(model, task, operation, state, time);
}

void operations_release(struct task *task)
{
	tally_release(&task->operations, release_operation);
}
