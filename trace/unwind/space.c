#include <stdlib.h>

#include "space.h"

#define GONE_MAX 4096

static struct mapping *first_of(const struct buffer *list)
{
	return (struct mapping *)list->data;
}

static size_t count_of(const struct buffer *list)
{
	return list->len / sizeof(struct mapping);
}

/* Replaces @removed mappings from @index on with the @added ones at @mappings. */
static void splice_list(struct buffer *list, size_t index, size_t removed,
			const struct mapping *mappings, size_t added)
{
	size_t size = sizeof(*mappings), after = count_of(list) - index - removed;

	buffer_reserve(list, added * size);
	memmove(first_of(list) + index + added, first_of(list) + index + removed, after * size);
	if (added)
		memcpy(first_of(list) + index, mappings, added * size);
	list->len = (index + added + after) * size;
}

static void put_binaries(const struct buffer *list, size_t count)
{
	for (size_t i = 0; i < count; i++)
		binary_put(first_of(list)[i].binary);
}

struct space *space_create(u32 pid)
{
	struct space *space = xalloc(sizeof(*space));

	space->pid = pid;
	return space;
}

void space_free(struct space *space)
{
	stepper_reset(&space->stepper);
	jit_map_release(&space->jit);
	put_binaries(&space->current, count_of(&space->current));
	put_binaries(&space->gone, count_of(&space->gone));
	buffer_release(&space->current);
	buffer_release(&space->gone);
	free(space);
}

void space_inherit(struct space *child, const struct space *parent)
{
	for (size_t i = 0; i < count_of(&parent->current); i++) {
		const struct mapping *mapping = &first_of(&parent->current)[i];

		binary_hold(mapping->binary);
		space_map(child, *mapping);
	}
}

/* The index of the first current mapping that ends after @address. */
static size_t index_of(const struct space *space, u64 address)
{
	size_t low = 0, high = count_of(&space->current);

	while (low < high) {
		size_t middle = (low + high) / 2;

		if (first_of(&space->current)[middle].end <= address)
			low = middle + 1;
		else
			high = middle;
	}
	return low;
}

static void retire(struct space *space, struct mapping mapping, u64 time)
{
	bool full = count_of(&space->gone) == GONE_MAX;

	if (mapping.binary || full)
		stepper_reset(&space->stepper);
	if (full) {
		put_binaries(&space->gone, GONE_MAX / 2);
		splice_list(&space->gone, 0, GONE_MAX / 2, NULL, 0);
	}
	mapping.until = time;
	buffer_add(&space->gone, &mapping, sizeof(mapping));
}

/* A fresh look at /proc takes every mapping away, and brings most back: those never left. */
static void undo_retirement(struct space *space, struct mapping *mapping)
{
	for (size_t i = count_of(&space->gone); i-- > 0;) {
		const struct mapping *old = &first_of(&space->gone)[i];

		if (old->until != mapping->since)
			return;
		if (old->start == mapping->start && old->end == mapping->end &&
		    old->offset == mapping->offset && old->binary == mapping->binary) {
			mapping->since = old->since;
			binary_put(old->binary);
			splice_list(&space->gone, i, 1, NULL, 0);
			return;
		}
	}
}

static struct mapping part_of(const struct mapping *whole, u64 start, u64 end)
{
	struct mapping part = *whole;

	part.offset += start - whole->start;
	part.start = start;
	part.end = end;
	binary_hold(part.binary);
	return part;
}

void space_map(struct space *space, struct mapping mapping)
{
	const struct mapping *list = first_of(&space->current);
	size_t first = index_of(space, mapping.start), last = first, count = 0, own;
	struct mapping added[3];

	while (last < count_of(&space->current) && list[last].start < mapping.end)
		last++;
	if (last > first && list[first].start < mapping.start)
		added[count++] = part_of(&list[first], list[first].start, mapping.start);
	own = count++;
	if (last > first && list[last - 1].end > mapping.end)
		added[count++] = part_of(&list[last - 1], mapping.end, list[last - 1].end);

	for (size_t i = first; i < last; i++)
		retire(space, list[i], mapping.since);
	undo_retirement(space, &mapping);
	added[own] = mapping;
	splice_list(&space->current, first, last - first, added, count);
}

void space_unmap_all(struct space *space, u64 time)
{
	for (size_t i = 0; i < count_of(&space->current); i++)
		retire(space, first_of(&space->current)[i], time);
	space->current.len = 0;
}

static bool holds(const struct mapping *mapping, u64 address, u64 time)
{
	return mapping->start <= address && address < mapping->end && mapping->since <= time;
}

const struct mapping *space_find(const struct space *space, u64 address, u64 time)
{
	const struct mapping *current = first_of(&space->current), *gone = first_of(&space->gone);
	size_t index = index_of(space, address);

	if (index < count_of(&space->current) && holds(&current[index], address, time))
		return &current[index];
	for (size_t i = count_of(&space->gone); i-- > 0 && gone[i].until > time;)
		if (holds(&gone[i], address, time))
			return &gone[i];
	return NULL;
}
