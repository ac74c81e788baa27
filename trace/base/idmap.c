/* Open addressing with linear probing. Removal shifts entries back, so there are no tombstones. */
#include <stdlib.h>

#include "base/idmap.h"

enum { MIN_CAPACITY = 8 };

static size_t home_of(const struct idmap *map, u64 id)
{
	u64 hash = id * 0x9e3779b97f4a7c15ULL;

	return (hash ^ hash >> 32) & (map->capacity - 1);
}

/* The slot that holds @id, or the free one where it would go. */
static struct idmap_slot *slot_for(const struct idmap *map, u64 id)
{
	size_t at = home_of(map, id);

	while (map->slots[at].value && map->slots[at].id != id)
		at = (at + 1) & (map->capacity - 1);
	return &map->slots[at];
}

static void resize(struct idmap *map, size_t capacity)
{
	struct idmap old = *map;

	map->slots = xalloc(capacity * sizeof(*map->slots));
	map->capacity = capacity;
	for (size_t i = 0; i < old.capacity; i++)
		if (old.slots[i].value)
			*slot_for(map, old.slots[i].id) = old.slots[i];
	free(old.slots);
}

void *idmap_get(const struct idmap *map, u64 id)
{
	return map->count ? slot_for(map, id)->value : NULL;
}

void *idmap_put(struct idmap *map, u64 id, void *value)
{
	struct idmap_slot *slot;
	void *old;

	if (2 * (map->count + 1) > map->capacity)
		resize(map, MAX(2 * map->capacity, MIN_CAPACITY));
	slot = slot_for(map, id);
	old = slot->value;
	*slot = (struct idmap_slot){ id, value };
	map->count += !old;
	return old;
}

void *idmap_remove(struct idmap *map, u64 id)
{
	size_t mask = map->capacity - 1, hole;
	void *old = idmap_get(map, id);

	if (!old)
		return NULL;
	hole = slot_for(map, id) - map->slots;
	for (size_t at = (hole + 1) & mask; map->slots[at].value; at = (at + 1) & mask) {
		if (((at - home_of(map, map->slots[at].id)) & mask) >= ((at - hole) & mask)) {
			map->slots[hole] = map->slots[at];
			hole = at;
		}
	}
	map->slots[hole].value = NULL;
	if (--map->count < map->capacity / 16 && map->capacity > MIN_CAPACITY)
		resize(map, map->capacity / 2);
	return old;
}

void *idmap_next(const struct idmap *map, size_t *cursor)
{
	while (*cursor < map->capacity) {
		void *value = map->slots[(*cursor)++].value;

		if (value)
			return value;
	}
	return NULL;
}

void idmap_release(struct idmap *map, void (*release)(void *value))
{
	struct idmap old = *map;
	void *value;

	*map = (struct idmap){ 0 };
	if (release) {
		idmap_for_each(&old, value)
			release(value);
	}
	free(old.slots);
}
