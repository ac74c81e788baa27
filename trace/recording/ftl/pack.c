/* Records into columns. Every choice of a slot, a base or a mode here is free to change. */
#include "columns.h"

/* How this writer shares out the slots. */
enum {
	SLOTS_OF_TYPES = 0,
	SLOTS_OF_ENTRIES = 24,
	SLOTS_OF_EXITS = SLOTS_OF_ENTRIES + NR_SYSCALLS,
	SLOTS_OF_FDS = SLOTS_OF_EXITS + NR_SYSCALLS,
	FD_SLOTS = 512,
	SLOTS_OF_SOCKETS = SLOTS_OF_FDS + FD_SLOTS,
	SLOTS_OF_PIECES = SLOTS_OF_SOCKETS + FD_SLOTS,
	PIECE_SLOTS = NR_SLOTS - SLOTS_OF_PIECES,
};

_Static_assert((int)NR_RECORD_TYPES <= (int)SLOTS_OF_ENTRIES, "each type needs a slot");

enum { BASE_CODE = BASE_RECENT, BASE_STACK, BASE_MAPPED, BASE_HEAP };

#define NO_IP SIZE_MAX
#define IP_WORD ((offsetof(struct record_enter, ip) - sizeof(struct record)) / 8)

static u64 zigzag(u64 value)
{
	return value << 1 ^ -(value >> 63);
}

/*
 * Address space randomization moves whole regions, so the step from one address to the next in its
 * region is the same in every run of a program.
 */
static unsigned int choose_base(u64 value, u64 old)
{
	if (value >> 46 && !(value >> 48)) {
		if ((value >> 34 & 0xfff) == 0xfff)
			return BASE_STACK;
		return (value >> 44 & 3) == 3 ? BASE_MAPPED : BASE_HEAP;
	}
	return zigzag(value - old) < zigzag(value) >> 8 ? BASE_SLOT : BASE_ZERO;
}

static u8 *put_number(struct packer *packer, u8 *shape, u64 value, u64 old, unsigned int base)
{
	u64 *bases = packer->history.bases;

	bases[BASE_ZERO] = 0;
	bases[BASE_SLOT] = old;
	varint_add(&packer->columns[COLUMN_NUMBERS], zigzag(value - bases[base]));
	bases[base] = value;
	*shape++ = base;
	return shape;
}

static u64 word_at(const void *words, size_t index)
{
	u64 word;

	memcpy(&word, (const char *)words + index * 8, 8);
	return word;
}

static u8 *put_words(struct packer *packer, u8 *shape, struct slot *slot, const void *words,
		     size_t count, size_t ip_index)
{
	u64 *old = slot_words(slot, count);
	u8 *mask = NULL;

	for (size_t i = 0; i < count; i++) {
		u64 word = word_at(words, i);

		if (i % 8 == 0) {
			mask = shape++;
			*mask = 0;
		}
		if (word == old[i])
			continue;
		*mask |= 1 << i % 8;
		shape = put_number(packer, shape, word, old[i],
				   i == ip_index ? BASE_CODE : choose_base(word, old[i]));
		old[i] = word;
	}
	return shape;
}

/* Whether the payload looks like a struct: half of its words are as before, or else zero. */
static bool suits_words(const struct item *item, const struct buffer *old)
{
	size_t count = item->len / 8, alike = 0;

	if (item->kind != ITEM_MEMORY || !count || item->len % 8 || item->len > 256)
		return false;
	for (size_t i = 0; i < count; i++) {
		u64 word = word_at(item_payload(item), i);

		alike += !(word >> 48) || (old->len == item->len && word == word_at(old->data, i));
	}
	return alike == count || (count > 4 && 4 * alike >= 3 * count);
}

static enum item_mode choose_mode(const struct item *item, const struct buffer *old)
{
	const char *bytes = item_payload(item);

	if (item->len == old->len && (!item->len || !memcmp(bytes, old->data, item->len)))
		return MODE_SAME;
	if (suits_words(item, old))
		return MODE_WORDS;
	if (item->kind != ITEM_MEMORY)
		return item->kind == ITEM_SOCKET ? MODE_DATA : MODE_TEXT;
	return strnlen(bytes, item->len) + 1 == item->len ? MODE_TEXT : MODE_DATA;
}

static u32 choose_item_slot(const struct item *item, u32 record_slot, u32 index)
{
	if (item->kind == ITEM_FD)
		return SLOTS_OF_FDS + item->key % FD_SLOTS;
	if (item->kind == ITEM_SOCKET)
		return SLOTS_OF_SOCKETS + item->key % FD_SLOTS;
	return SLOTS_OF_PIECES + (record_slot + index * 1061) % PIECE_SLOTS;
}

static u8 *put_item(struct packer *packer, u8 *shape, const struct item *item, u32 slot_number)
{
	struct slot *slot = &packer->history.slots[slot_number];
	enum item_mode mode = choose_mode(item, &slot->bytes);

	*shape++ = mode | (item->key != slot->key ? MODE_NEW_KEY : 0);
	shape = varint_put(shape, item->kind | item->flags << 8 | (u32)item->reserved << 16);
	shape = varint_put(shape, slot_number);
	if (item->key != slot->key) {
		shape = put_number(packer, shape, item->key, slot->key,
				   choose_base(item->key, slot->key));
		slot->key = item->key;
	}
	if (mode == MODE_WORDS) {
		*shape++ = item->len / 8;
		return put_words(packer, shape, slot, item_payload(item), item->len / 8, NO_IP);
	}
	if (mode != MODE_SAME) {
		varint_add(&packer->columns[COLUMN_NUMBERS], item->len);
		buffer_add(&packer->columns[mode == MODE_TEXT ? COLUMN_TEXT : COLUMN_DATA],
			   item_payload(item), item->len);
		slot_store(slot, item_payload(item), item->len);
	}
	return shape;
}

/* The low byte of a step in time is noise, which would spoil the statistics of any other column. */
static void put_thread_and_time(struct packer *packer, const struct record *rec)
{
	struct history *history = &packer->history;
	u64 step = rec->time - history->time;

	varint_add(&packer->columns[COLUMN_THREADS], zigzag((u64)rec->tid - history->tid));
	buffer_char(&packer->columns[COLUMN_TIME_LOW], (char)step);
	varint_add(&packer->columns[COLUMN_TIME_HIGH], zigzag((s64)step >> 8));
	history->tid = rec->tid;
	history->time = rec->time;
}

static u32 choose_record_slot(const struct record *rec, u32 nr)
{
	if (rec->type == RECORD_ENTER)
		return SLOTS_OF_ENTRIES + nr % NR_SYSCALLS;
	if (rec->type == RECORD_EXIT)
		return SLOTS_OF_EXITS + nr % NR_SYSCALLS;
	/* Operations take the slots of the highest syscalls, which few programs use. */
	if (rec->type == RECORD_SUBMIT || rec->type == RECORD_COMPLETE)
		return (rec->type == RECORD_SUBMIT ? SLOTS_OF_ENTRIES : SLOTS_OF_EXITS) +
		       NR_SYSCALLS - 1 - nr % 128;
	return SLOTS_OF_TYPES + rec->type;
}

void pack_record(struct packer *packer, const struct record *fixed, const struct record *items,
		 u32 nr)
{
	struct buffer *column = &packer->columns[COLUMN_SHAPE];
	/* No part of a record takes more bytes of shape than it has itself. */
	u8 *shape = (u8 *)buffer_reserve(column, record_size(items));
	size_t count = (record_fixed_size[fixed->type] - sizeof(*fixed)) / 8;
	u32 slot = choose_record_slot(fixed, nr), index = 0;

	put_thread_and_time(packer, fixed);
	*shape++ = fixed->type;
	*shape++ = fixed->flags;
	shape = varint_put(shape, slot);
	*shape++ = count;
	shape = put_words(packer, shape, &packer->history.slots[slot], fixed + 1, count,
			  fixed->type == RECORD_ENTER ? IP_WORD : NO_IP);
	record_for_each_item(items, item)
		shape = put_item(packer, shape, item, choose_item_slot(item, slot, index++));
	*shape++ = MODE_END;
	column->len = (char *)shape - column->data;
	packer->unpacked += record_size(items);
}

void pack_reset(struct packer *packer)
{
	for (int i = 0; i < NR_COLUMNS; i++)
		packer->columns[i].len = 0;
	packer->unpacked = 0;
	history_reset(&packer->history);
}

void pack_release(struct packer *packer)
{
	for (int i = 0; i < NR_COLUMNS; i++)
		buffer_release(&packer->columns[i]);
	history_release(&packer->history);
}
