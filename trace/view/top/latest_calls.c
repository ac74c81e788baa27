#include <stdlib.h>

#include "latest_calls.h"
#include "../table/table.h"
#include "../writer/text.h"

enum { CALLS_KEPT = 24 };

#define BYTES_KEPT (16 * MIB)

/* Calls are turned into text only when someone looks. A copy is this, and then the records. */
struct saved_call {
	struct call call;
	struct thread thread;
};

struct row_calls {
	TAILQ_ENTRY(row_calls) link;
	u64 id;
	u64 count;
	struct buffer calls[CALLS_KEPT];
};

void latest_calls_init(struct latest_calls *latest)
{
	*latest = (struct latest_calls){ 0 };
	TAILQ_INIT(&latest->by_age);
}

static void free_row(void *value)
{
	struct row_calls *row = value;

	for (size_t i = 0; i < CALLS_KEPT; i++)
		buffer_release(&row->calls[i]);
	free(row);
}

static void forget_oldest(struct latest_calls *latest)
{
	struct row_calls *row = TAILQ_FIRST(&latest->by_age);

	TAILQ_REMOVE(&latest->by_age, row, link);
	latest->bytes -= sizeof(*row);
	for (size_t i = 0; i < CALLS_KEPT; i++)
		latest->bytes -= row->calls[i].capacity;
	free_row(idmap_remove(&latest->rows, row->id));
}

void latest_calls_add(struct latest_calls *latest, u64 row_id, const struct call *call)
{
	struct row_calls *row = idmap_get(&latest->rows, row_id);
	struct buffer *copy;

	if (row) {
		TAILQ_REMOVE(&latest->by_age, row, link);
	} else {
		row = xalloc(sizeof(*row));
		row->id = row_id;
		idmap_put(&latest->rows, row_id, row);
		latest->bytes += sizeof(*row);
	}
	TAILQ_INSERT_TAIL(&latest->by_age, row, link);
	copy = &row->calls[row->count++ % CALLS_KEPT];
	latest->bytes -= copy->capacity;
	copy->len = 0;
	buffer_add(copy, &(struct saved_call){ *call, *call->thread }, sizeof(struct saved_call));
	record_copy(copy, &call->entry->head);
	if (call->exit)
		record_copy(copy, &call->exit->head);
	latest->bytes += copy->capacity;
	while (latest->bytes > BYTES_KEPT)
		forget_oldest(latest);
}

static void print_call(struct buffer *out, const struct buffer *copy,
		       const struct view_context *context)
{
	struct saved_call saved = *(const struct saved_call *)copy->data;
	const struct record *entry = (const struct record *)(copy->data + sizeof(saved));
	struct call *call = &saved.call;
	u64 origin = context->info->start_time;

	saved.thread.call = NULL;
	call->thread = &saved.thread;
	call->entry = (const struct record_enter *)entry;
	if (call->exit)
		call->exit = (const struct record_exit *)((const char *)entry + record_size(entry));
	describe_seconds(out, MAX(call->start, origin) - origin, 3, 6);
	buffer_printf(out, " [%u] ", saved.thread.tid);
	describe_call(out, call, context);
	buffer_text(out, " <");
	print_duration(out, call->end - call->start);
	buffer_text(out, ">\n");
}

void latest_calls_print(const struct latest_calls *latest, u64 row_id,
			const struct view_context *context, struct buffer *out)
{
	const struct row_calls *row = idmap_get(&latest->rows, row_id);

	if (!row) {
		buffer_text(out, "No finished call is kept for this row.\n");
		return;
	}
	for (u64 age = 1; age <= MIN(row->count, (u64)CALLS_KEPT); age++)
		print_call(out, &row->calls[(row->count - age) % CALLS_KEPT], context);
}

void latest_calls_release(struct latest_calls *latest)
{
	idmap_release(&latest->rows, free_row);
}
