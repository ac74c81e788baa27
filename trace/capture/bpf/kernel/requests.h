/*
 * The requests of io_uring that are in flight, by their addresses. No tracepoint says that a ring
 * has gone, or that a request has succeeded without a result. So they are kept in a table of fixed
 * size, where a place that is never freed is taken over, and not in a map that would grow.
 */
#pragma once

#include "access.h"

struct {
	__uint(type, BPF_MAP_TYPE_ARRAY);
	__uint(key_size, sizeof(u32));
	__uint(value_size, sizeof(struct request_bucket));
	__uint(max_entries, 1);
} requests SEC(".maps");

/* In the low bits of a key. */
enum {
	KEY_MAY_GO = 0x01, /* Its request may have ended unseen. */
	KEY_OF_ALIAS = 0x02,
};

/* An id is one more than the index of a place in the table. */
INLINE struct request_bucket *bucket_of_id(u32 id)
{
	u32 index = (id - 1) / BUCKET_REQUESTS;

	return bpf_map_lookup_elem(&requests, &index);
}

INLINE struct request *request_at(u32 id)
{
	struct request_bucket *bucket = bucket_of_id(id);

	if (!bucket)
		return NULL;
	barrier_var(bucket);
	return &bucket->requests[(id - 1) % BUCKET_REQUESTS];
}

INLINE void request_free(u32 id)
{
	struct request_bucket *bucket = bucket_of_id(id);

	barrier();
	if (bucket)
		bucket->keys[(id - 1) % BUCKET_REQUESTS] = 0;
}

INLINE u32 first_id_for(u64 key)
{
	u32 hash = (key | KEY_MAY_GO) * 0x9e3779b97f4a7c15ULL >> 40;

	return (hash & (settings.nr_request_buckets - 1)) * BUCKET_REQUESTS + 1;
}

/* Returns the id, or 0. */
GLOBAL int request_find(u64 key)
{
	u32 first = first_id_for(key);
	const struct request_bucket *bucket = bucket_of_id(first);

#pragma unroll
	for (u32 i = 0; i < BUCKET_REQUESTS; i++)
		if (bucket && (bucket->keys[i] ^ key) <= KEY_MAY_GO)
			return (int)(first + i);
	return 0;
}

/* Takes a place whose key has the bits in @mask as they are in @match. Returns its id, or 0. */
GLOBAL int request_take(u64 key, u64 mask, u64 match)
{
	u32 first = first_id_for(key);
	struct request_bucket *bucket = bucket_of_id(first);

#pragma unroll
	for (u32 i = 0; i < BUCKET_REQUESTS; i++) {
		u64 old = bucket ? bucket->keys[i] : 0;

		if (bucket && (old & mask) == match &&
		    __sync_val_compare_and_swap(&bucket->keys[i], old, key) == old)
			return (int)(first + i);
	}
	return 0;
}

/* For a key that is not in the table. */
INLINE u32 request_add(u64 key)
{
	return request_take(key, ~0ULL, 0) ?: request_take(key, KEY_MAY_GO, KEY_MAY_GO);
}

/*
 * All results of a multishot request but the last come with no more than a ring and user_data. An
 * alias leads from those to the request, unless several have them. Its arguments say the following.
 */
enum { ALIAS_REQUEST, ALIAS_USERS };

INLINE u64 alias_key(u64 ring, u64 user_data)
{
	u64 mixed = (user_data ^ user_data >> 32) * 0x9e3779b97f4a7c15ULL;

	return ((ring ^ mixed) << 2) | KEY_OF_ALIAS;
}

/* Returns the id of the request that has this ring and user_data, or 0. */
GLOBAL int request_find_alike(u64 key, u64 ring, u64 user_data)
{
	u32 id = request_find(key);
	const struct request *request = request_at(id);

	return request && request->ring == ring && request->user_data == user_data ? (int)id : 0;
}

GLOBAL int alias_add(u64 ring, u64 user_data, u64 req)
{
	u64 key = alias_key(ring, user_data);
	struct request *alias = request_at(request_find_alike(key, ring, user_data));

	if (alias && (!alias->args[ALIAS_REQUEST] ||
		      (alias->args[ALIAS_REQUEST] != req &&
		       request_find_alike(alias->args[ALIAS_REQUEST], ring, user_data)))) {
		alias->args[ALIAS_REQUEST] = 0;
		alias->args[ALIAS_USERS]++;
		return 0;
	}
	alias = alias ?: request_at(request_add(key));
	if (alias) {
		alias->args[ALIAS_REQUEST] = req;
		alias->args[ALIAS_USERS] = 1;
		alias->ring = ring;
		alias->user_data = user_data;
	}
	return 0;
}

GLOBAL int alias_drop(u64 ring, u64 user_data)
{
	u32 id = request_find_alike(alias_key(ring, user_data), ring, user_data);
	struct request *alias = request_at(id);

	if (alias && !--alias->args[ALIAS_USERS])
		request_free(id);
	return 0;
}

/* The request's address, or 0. */
INLINE u64 alias_follow(u64 ring, u64 user_data)
{
	const struct request *alias =
		request_at(request_find_alike(alias_key(ring, user_data), ring, user_data));

	return alias ? alias->args[ALIAS_REQUEST] : 0;
}
