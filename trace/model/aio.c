/*
 * Linux AIO needs nothing of an engine but the memory of its syscalls. Each iocb of an io_submit()
 * becomes an operation, and each event of an io_getevents() ends one.
 *
 * An engine copies the array first, and then for each element its iocb and what that leads to.
 */
#include <linux/aio_abi.h>

#include "task.h"

/* The fields after these are not shown. */
#define IOCB_COPIED offsetof(struct iocb, aio_reserved2)

/* An event says no more than this of its request. No id from an engine has the top bit. */
static u64 id_of(const struct call *call, u64 iocb_at, u64 data)
{
	u64 parts[] = { call->thread->pid, call->args[0], iocb_at, data };

	return hash_bytes((struct span){ (const char *)parts, sizeof(parts) }) | 1ULL << 63;
}

static bool is_iocb(const struct item *item, u64 at)
{
	return item->kind == ITEM_MEMORY && item->key == at && item->len == IOCB_COPIED;
}

/* Moves *@cursor on to the iocb from address @at. Returns false if @rec has no more of those. */
static bool find_iocb(const struct record *rec, const struct item **cursor, u64 at)
{
	for (const struct item *item = item_next(rec, *cursor); item; item = item_next(rec, item)) {
		if (is_iocb(item, at)) {
			*cursor = item;
			return true;
		}
	}
	return false;
}

/* Adds to the record that is being made all that follows @iocb, up to the one from @next_at. */
static void add_parts(struct model *model, const struct record *rec, const struct item *iocb,
		      u64 next_at)
{
	for (const struct item *item = item_next(rec, iocb);
	     item && !is_iocb(item, next_at) && item->kind != ITEM_STACK &&
	     item->kind != ITEM_FRAMES;
	     item = item_next(rec, item))
		items_add(&model->made, 0, item, item_size(item));
}

/* The number at @offset in element @index of @array, or 0 past its end. */
static u64 member(struct span array, u64 index, size_t size, size_t offset)
{
	if (index >= array.len / size)
		return 0;
	return load_unsigned((const u8 *)array.bytes + index * size + offset,
			     MIN(size, sizeof(u64)));
}

static u64 iocb_address(const struct call *call, struct span pointers, u64 index)
{
	return member(pointers, index, call->abi->long_size, 0);
}

static void submit_one(struct model *model, struct task *task, const struct call *call,
		       const struct item *item, u64 next_at, const struct item *stack)
{
	const struct record *rec = &call->entry->head;
	const struct iocb *iocb = item_payload(item);
	struct record_submit *submit;

	model->made.len = 0;
	submit = record_add(&model->made, RECORD_SUBMIT, task->thread.tid, call->start);
	submit->entry.head.flags = entry_flags_of_abi(call->abi->id);
	submit->entry.nr = OPERATION_AIO | iocb->aio_lio_opcode;
	submit->entry.uid = call->entry->uid;
	submit->entry.ip = call->entry->ip;
	operation_arguments(submit->entry.nr, item_payload(item), submit->entry.args);
	submit->id = id_of(call, item->key, iocb->aio_data);
	submit->user_data = iocb->aio_data;
	add_parts(model, rec, item, next_at);
	if (stack)
		items_add(&model->made, 0, stack, item_size(stack));
	operations_submit(model, task, (const struct record *)model->made.data);
}

/* At the entry, since another thread may get a result before this call returns. */
void aio_submit(struct model *model, struct task *task, const struct call *call)
{
	const struct record *rec = &call->entry->head;
	const struct item *stack = item_find(rec, ITEM_FRAMES) ?: item_find(rec, ITEM_STACK);
	struct span pointers = call_memory_from(call, AT_ENTRY, call->args[2]);
	const struct item *cursor = NULL;

	for (u64 i = 0;
	     i < call->args[1] && find_iocb(rec, &cursor, iocb_address(call, pointers, i)); i++)
		submit_one(model, task, call, cursor, iocb_address(call, pointers, i + 1), stack);
}

static void begin_result(struct model *model, const struct task *task, u64 id, s64 result, u64 time)
{
	struct record_complete *complete;

	model->made.len = 0;
	complete = record_add(&model->made, RECORD_COMPLETE, task->thread.tid, time);
	complete->exit.result = result;
	complete->id = id;
}

/* The kernel stops at the first request that it refuses. If that is the very first, it says why. */
void aio_settle(struct model *model, struct task *task, const struct call *call)
{
	struct span pointers = call_memory_from(call, AT_ENTRY, call->args[2]);
	u64 taken = call->error ? 0 : call->result, i = 0;
	const struct item *cursor = NULL;

	for (; i < call->args[1] &&
	       find_iocb(&call->entry->head, &cursor, iocb_address(call, pointers, i));
	     i++) {
		const struct iocb *iocb = item_payload(cursor);
		u64 id = id_of(call, cursor->key, iocb->aio_data);

		if (!i && call->error) {
			begin_result(model, task, id, call->result, call->end);
			operations_complete(model, task, (const struct record *)model->made.data);
		} else if (i >= taken) {
			operations_withdraw(model, task, id);
		}
	}
	model->unmatched += taken - MIN(taken, i);
}

void aio_collect(struct model *model, const struct call *call)
{
	struct span events = call_memory_from(call, AT_EXIT, call->args[3]);
	const size_t size = sizeof(struct io_event);
	const struct item *cursor = NULL;

	for (u64 i = 0; !call->error && i < MIN((u64)call->result, events.len / size); i++) {
		u64 at = member(events, i, size, offsetof(struct io_event, obj));
		u64 id = id_of(call, at, member(events, i, size, offsetof(struct io_event, data)));
		struct task *task = idmap_get(&model->aio_threads, id);
		bool has_parts = find_iocb(&call->exit->head, &cursor, at);

		if (!task)
			continue;
		begin_result(model, task, id,
			     (s64)member(events, i, size, offsetof(struct io_event, res)),
			     call->end);
		if (has_parts)
			add_parts(model, &call->exit->head, cursor,
				  member(events, i + 1, size, offsetof(struct io_event, obj)));
		operations_complete(model, task, (const struct record *)model->made.data);
	}
}
