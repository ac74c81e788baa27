#include <stdlib.h>

#include "base/tally.h"

struct tally_entry {
	TAILQ_ENTRY(tally_entry) link;
	struct tally_entry *same_hash;
	u64 hash;
	struct span key; /* Stored after the value. */
	u64 value[];
};

static struct tally_entry *entry_of(const void *value)
{
	return container_of(value, struct tally_entry, value);
}

static size_t size_of(const struct tally_entry *entry)
{
	return entry->key.bytes + entry->key.len - (const char *)entry + ALLOCATION_OVERHEAD +
	       3 * sizeof(struct idmap_slot);
}

u64 hash_bytes(struct span bytes)
{
	u64 hash = bytes.len;

	for (size_t at = 0; at < bytes.len; at += sizeof(u64)) {
		u64 word = 0;

		if (bytes.len - at >= sizeof(word))
			memcpy(&word, bytes.bytes + at, sizeof(word));
		else
			memcpy(&word, bytes.bytes + at, bytes.len - at);
		hash = (hash * 31 ^ word) * 0x9e3779b97f4a7c15ULL;
		hash ^= hash >> 29;
	}
	return hash;
}

static void *find(const struct tally *tally, struct span key, u64 hash)
{
	struct tally_entry *entry = idmap_get(&tally->by_hash, hash);

	while (entry && !span_equal(entry->key, key))
		entry = entry->same_hash;
	return entry ? entry->value : NULL;
}

void *tally_find(const struct tally *tally, struct span key)
{
	return find(tally, key, hash_bytes(key));
}

void *tally_get(struct tally *tally, struct span key, size_t size)
{
	u64 hash = hash_bytes(key);
	void *value = find(tally, key, hash);
	struct tally_entry *entry;
	char *copy;

	if (value)
		return value;
	entry = xalloc(sizeof(*entry) + ALIGN8(size) + key.len + 1);
	copy = (char *)entry->value + ALIGN8(size);
	if (key.len)
		memcpy(copy, key.bytes, key.len);
	entry->key = (struct span){ copy, key.len };
	entry->hash = hash;
	tally->bytes += size_of(entry);
	entry->same_hash = idmap_put(&tally->by_hash, hash, entry);
	if (!tally->count++)
		TAILQ_INIT(&tally->entries);
	TAILQ_INSERT_TAIL(&tally->entries, entry, link);
	return entry->value;
}

void tally_remove(struct tally *tally, void *value)
{
	struct tally_entry *entry = entry_of(value);
	struct tally_entry *first = idmap_remove(&tally->by_hash, entry->hash), **link = &first;

	while (*link != entry)
		link = &(*link)->same_hash;
	*link = entry->same_hash;
	if (first)
		idmap_put(&tally->by_hash, entry->hash, first);
	TAILQ_REMOVE(&tally->entries, entry, link);
	tally->count--;
	tally->bytes -= size_of(entry);
	free(entry);
}

void tally_release(struct tally *tally, void (*release)(void *value))
{
	for (struct tally_entry *entry = TAILQ_FIRST(&tally->entries), *next; entry; entry = next) {
		next = TAILQ_NEXT(entry, link);
		if (release)
			release(entry->value);
		free(entry);
	}
	idmap_release(&tally->by_hash, NULL);
	*tally = (struct tally){ 0 };
}

struct span tally_key(const void *value)
{
	return entry_of(value)->key;
}

u64 tally_id(const void *value)
{
	return entry_of(value)->hash;
}

void *tally_next(const struct tally *tally, const void *value)
{
	struct tally_entry *next = value ? TAILQ_NEXT(entry_of(value), link) :
					   TAILQ_FIRST(&tally->entries);

	return next ? next->value : NULL;
}
