#include "record/stream.h"
#include "base/span.h"
#include "record/profile.h"

const u8 record_fixed_size[NR_RECORD_TYPES] = {
	[RECORD_ENTER] = sizeof(struct record_enter),
	[RECORD_EXIT] = sizeof(struct record_exit),
	[RECORD_THREAD] = sizeof(struct record_thread),
	[RECORD_EXEC] = sizeof(struct record_exec),
	[RECORD_DEATH] = sizeof(struct record_death),
	[RECORD_SIGNAL] = sizeof(struct record_signal),
	[RECORD_STOP] = sizeof(struct record),
	[RECORD_LOSS] = sizeof(struct record_loss),
	[RECORD_TICK] = sizeof(struct record),
	[RECORD_PAUSE] = sizeof(struct record),
	[RECORD_MAPPING] = sizeof(struct record_mapping),
	[RECORD_SAMPLE] = sizeof(struct record_sample),
	[RECORD_SCHED] = sizeof(struct record_sched),
	[RECORD_SUBMIT] = sizeof(struct record_submit),
	[RECORD_COUNTS] = sizeof(struct record_counts),
	[RECORD_COMPLETE] = sizeof(struct record_complete),
};

static bool item_is_sound(const struct item *item, size_t available)
{
	const struct fd_info *fd = item_payload(item);

	if (available < sizeof(*item) || item->len > PIECE_MAX || item_size(item) > available)
		return false;
	if (item->kind == ITEM_FD || item->kind == ITEM_PLACE)
		return item->len >= sizeof(*fd) && item->len - sizeof(*fd) <= FD_NAME_MAX &&
		       fd->kind < NR_FD_KINDS;
	if (item->kind == ITEM_SOCKET)
		return item->len >= sizeof(struct socket_info);
	if (item->kind == ITEM_SENDER)
		return item->len >= sizeof(struct sender);
	if (item->kind == ITEM_STACK)
		return item->len >= sizeof(struct raw_stack);
	return true;
}

bool record_is_sound(const struct record *rec, size_t available)
{
	const char *end;

	if (available < sizeof(*rec) || !rec->type || rec->type >= NR_RECORD_TYPES)
		return false;
	if (record_size(rec) < record_fixed_size[rec->type] ||
	    record_size(rec) > MIN(available, (size_t)RECORD_MAX))
		return false;
	if (record_begins_call(rec) && entry_abi(rec) >= NR_ABIS)
		return false;
	if (rec->type == RECORD_LOSS && rec->flags >= NR_LOSS_CAUSES)
		return false;
	end = (const char *)rec + record_size(rec);
	record_for_each_item(rec, item)
		if (!item_is_sound(item, end - (const char *)item))
			return false;
	return true;
}

const struct item *item_find(const struct record *rec, enum item_kind kind)
{
	record_for_each_item(rec, item)
		if (item->kind == kind)
			return item;
	return NULL;
}

void *record_add(struct buffer *batch, enum record_type type, u32 tid, u64 time)
{
	size_t size = record_fixed_size[type];
	struct record *rec = memset(buffer_reserve(batch, size), 0, size);

	*rec = (struct record){ .words = size / 8, .type = type, .tid = tid, .time = time };
	batch->len += size;
	return rec;
}

/* Makes the last record @size bytes longer, and returns those bytes. */
static void *record_extend(struct buffer *batch, size_t offset, size_t size)
{
	char *end;

	if (batch->len - offset + size > (size_t)RECORD_MAX)
		return NULL;
	end = buffer_reserve(batch, size);
	batch->len += size;
	((struct record *)(batch->data + offset))->words = (batch->len - offset) / 8;
	return end;
}

size_t record_copy_bare(struct buffer *batch, const struct record *rec)
{
	size_t offset = batch->len;

	buffer_add(batch, rec, record_fixed_size[rec->type]);
	((struct record *)(batch->data + offset))->words = record_fixed_size[rec->type] / 8;
	return offset;
}

struct item *item_add(struct buffer *batch, size_t offset, enum item_kind kind, u64 key,
		      const void *payload, size_t len)
{
	struct item *item;

	if (len > PIECE_MAX)
		return NULL;
	item = record_extend(batch, offset, sizeof(*item) + ALIGN8(len));
	if (!item)
		return NULL;
	memset((char *)(item + 1) + len, 0, ALIGN8(len) - len);
	*item = (struct item){ .len = len, .kind = kind, .key = key };
	if (payload)
		memcpy(item + 1, payload, len);
	return item;
}

bool items_add(struct buffer *batch, size_t offset, const void *items, size_t size)
{
	void *end = record_extend(batch, offset, size);

	if (end && size)
		memcpy(end, items, size);
	return end;
}

void items_append(struct buffer *items, struct item head, struct span fixed, struct span text)
{
	head.len = fixed.len + text.len;
	buffer_add(items, &head, sizeof(head));
	buffer_span(items, fixed);
	buffer_span(items, text);
	buffer_fill(items, 0, ALIGN8(head.len) - head.len);
}

void file_items_append(struct buffer *items, struct item head, const struct fd_info *info,
		       struct span name, struct span home)
{
	if (name.len > FD_NAME_MAX || home.len > FD_NAME_MAX)
		return;
	items_append(items, head, (struct span){ (const char *)info, sizeof(*info) }, name);
	if (home.len && !span_equal(home, name))
		items_append(items, (struct item){ .kind = ITEM_HOME }, home, (struct span){ 0 });
}
