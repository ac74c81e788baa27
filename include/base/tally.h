/* Values by key, in the order in which their keys first came. */
#pragma once

#include <sys/queue.h>

#include "base/idmap.h"
#include "base/span.h"

/* What malloc() takes beside the bytes that it is asked for. */
#define ALLOCATION_OVERHEAD 16

struct tally_entry;

/* All zeroes is an empty tally. */
struct tally {
	struct idmap by_hash;
	TAILQ_HEAD(, tally_entry) entries;
	size_t count;
	size_t bytes; /* That the entries and their index take. */
};

u64 hash_bytes(struct span bytes);

/* A value stays where it is until it is removed. A new one has @size bytes, all zero. */
void *tally_find(const struct tally *tally, struct span key);
void *tally_get(struct tally *tally, struct span key, size_t size);
void tally_remove(struct tally *tally, void *value);

/* Empties the tally, and passes each value to @release unless that is NULL. */
void tally_release(struct tally *tally, void (*release)(void *value));

struct span tally_key(const void *value); /* Aligned, and followed by a NUL. */
u64 tally_id(const void *value); /* The key's hash. */

/* The value after @value, the first if that is NULL, or NULL after the last. */
void *tally_next(const struct tally *tally, const void *value);

#define tally_for_each(tally, value) \
	for ((value) = tally_next(tally, NULL); (value); (value) = tally_next(tally, value))
