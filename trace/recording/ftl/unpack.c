/* Columns back into records. Nothing in them is trusted. */
#include "columns.h"

static u64 unzigzag(u64 value)
{
	return value >> 1 ^ -(value & 1);
}

static struct slot *take_slot(struct unpacker *unpacker)
{
	struct cursor *shape = &unpacker->columns[COLUMN_SHAPE];

	return &unpacker->history.slots[cursor_varint(shape) % NR_SLOTS];
}

static u64 take_number(struct unpacker *unpacker, u64 old)
{
	unsigned int base = cursor_byte(&unpacker->columns[COLUMN_SHAPE]) % NR_BASES;
	u64 *bases = unpacker->history.bases;

	bases[BASE_ZERO] = 0;
	bases[BASE_SLOT] = old;
	bases[base] += unzigzag(cursor_varint(&unpacker->columns[COLUMN_NUMBERS]));
	return bases[base];
}

static inline __attribute__((always_inline)) struct span take_words(struct unpacker *unpacker,
								    struct slot *slot)
{
	struct cursor *shape = &unpacker->columns[COLUMN_SHAPE];
	size_t count = cursor_byte(shape);
	u64 *words = slot_words(slot, count);

	for (size_t first = 0; first < count; first += 8) {
		unsigned int mask = cursor_byte(shape);

		for (size_t i = first; mask && i < count; i++, mask >>= 1)
			if (mask & 1)
				words[i] = take_number(unpacker, words[i]);
	}
	return (struct span){ (const char *)words, count * 8 };
}

/* The payload is absent if it cannot be had. */
static struct span take_payload(struct unpacker *unpacker, enum item_mode mode, struct slot *slot)
{
	const u8 *bytes;
	u64 len;

	if (mode == MODE_SAME)
		return (struct span){ slot->bytes.len ? slot->bytes.data : "", slot->bytes.len };
	if (mode == MODE_WORDS)
		return take_words(unpacker, slot);
	if (mode != MODE_TEXT && mode != MODE_DATA)
		return (struct span){ 0 };
	len = cursor_varint(&unpacker->columns[COLUMN_NUMBERS]);
	bytes = cursor_take(&unpacker->columns[mode == MODE_TEXT ? COLUMN_TEXT : COLUMN_DATA], len);
	if (bytes)
		slot_store(slot, bytes, len);
	return (struct span){ (const char *)bytes, len };
}

/* Adds an item to the record at @offset. */
static bool take_item(struct unpacker *unpacker, u8 mode, struct buffer *batch, size_t offset)
{
	u64 label = cursor_varint(&unpacker->columns[COLUMN_SHAPE]);
	struct slot *slot = take_slot(unpacker);
	struct span payload;
	struct item *item;

	if (mode & MODE_NEW_KEY)
		slot->key = take_number(unpacker, slot->key);
	payload = take_payload(unpacker, mode & MODE_MASK, slot);
	if (!payload.bytes)
		return false;
	item = item_add(batch, offset, (u8)label, slot->key, payload.bytes, payload.len);
	if (!item)
		return false;
	item->flags = label >> 8;
	item->reserved = label >> 16;
	if ((item->kind == ITEM_FD || item->kind == ITEM_PLACE) &&
	    item->len >= sizeof(struct fd_info)) {
		struct fd_info *info = (struct fd_info *)(item + 1);

		if (info->kind >= NR_FD_KINDS)
			info->kind = FD_UNKNOWN;
	}
	return true;
}

static void take_thread_and_time(struct unpacker *unpacker)
{
	struct cursor *columns = unpacker->columns;

	unpacker->history.tid += unzigzag(cursor_varint(&columns[COLUMN_THREADS]));
	unpacker->history.time += unzigzag(cursor_varint(&columns[COLUMN_TIME_HIGH])) << 8 |
				  cursor_byte(&columns[COLUMN_TIME_LOW]);
}

/* A fixed part from another release is cut, or filled up with zeroes, to the size known here. */
static void take_fixed_part(struct unpacker *unpacker, enum record_type type, struct buffer *batch)
{
	const struct history *history = &unpacker->history;
	size_t size = record_fixed_size[type];
	struct record *rec = (struct record *)buffer_reserve(batch, size);
	u8 flags = cursor_byte(&unpacker->columns[COLUMN_SHAPE]);
	struct span words = take_words(unpacker, take_slot(unpacker));

	*rec = (struct record){ size / 8, type, flags, history->tid, history->time };
	if (unlikely(words.len < size - sizeof(*rec)))
		memset(rec + 1, 0, size - sizeof(*rec));
	memcpy(rec + 1, words.bytes, MIN(words.len, size - sizeof(*rec)));
	batch->len += size;
	if (type == RECORD_LOSS && rec->flags >= NR_LOSS_CAUSES)
		rec->flags = LOSS_UNSEEN;
}

static bool any_overrun(const struct unpacker *unpacker)
{
	bool overrun = false;

#pragma GCC unroll 8
	for (int i = 0; i < NR_COLUMNS; i++)
		overrun |= unpacker->columns[i].overrun;
	return overrun;
}

bool unpack_record(struct unpacker *unpacker, struct buffer *batch)
{
	struct cursor *shape = &unpacker->columns[COLUMN_SHAPE];
	u8 type = cursor_byte(shape), mode;
	/* A mapping names an fd of the process that made it, and has no place in a file. */
	bool known = type && type < NR_RECORD_TYPES && type != RECORD_MAPPING, good = true;
	size_t offset = batch->len;

	/* A record of an unknown type is still taken apart, since it changes the history. */
	take_thread_and_time(unpacker);
	take_fixed_part(unpacker, known ? type : RECORD_TICK, batch);
	while (good && (mode = cursor_byte(shape)) != MODE_END)
		good = take_item(unpacker, mode, batch, offset);

	unpacker->unpacked += batch->len - offset;
	good = good && !any_overrun(unpacker) && unpacker->unpacked <= UNPACKED_MAX &&
	       record_is_sound((struct record *)(batch->data + offset), batch->len - offset);
	if (!good || !known)
		batch->len = offset;
	if (!good)
		shape->at = shape->end;
	return good;
}

bool unpack_begin(struct unpacker *unpacker, struct cursor body)
{
	u64 sizes[NR_COLUMNS];

	for (int i = 0; i < NR_COLUMNS; i++)
		sizes[i] = cursor_varint(&body);
	for (int i = 0; i < NR_COLUMNS; i++)
		unpacker->columns[i] = cursor_split(&body, sizes[i]);
	if (body.overrun)
		unpacker->columns[COLUMN_SHAPE].at = unpacker->columns[COLUMN_SHAPE].end;
	unpacker->unpacked = 0;
	history_reset(&unpacker->history);
	return !body.overrun;
}
