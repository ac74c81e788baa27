/* A hash map from numbers to pointers that are not NULL. All zeroes is an empty map. */
#pragma once

#include "base/base.h"

struct idmap_slot {
	u64 id;
	void *value;
};

struct idmap {
	struct idmap_slot *slots;
	size_t capacity;
	size_t count;
};

void *idmap_get(const struct idmap *map, u64 id);

/* Both return the value that @id had, or NULL. */
void *idmap_put(struct idmap *map, u64 id, void *value);
void *idmap_remove(struct idmap *map, u64 id);

/*
 * The next value from *@cursor on, which starts at 0, or NULL. The map must not change meanwhile.
 */
void *idmap_next(const struct idmap *map, size_t *cursor);

#define idmap_for_each(map, value) \
	for (size_t value##_cursor = 0; ((value) = idmap_next(map, &value##_cursor));)

/* Empties the map, and passes each value to @release unless that is NULL. */
void idmap_release(struct idmap *map, void (*release)(void *value));
