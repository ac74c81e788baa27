/* The caches from fd to open file, and which threads they belong to. */
#include <stdlib.h>

#include "private.h"

/* A child that inherits more than this looks its fds up again: forking must stay cheap. */
#define MOST_SLOTS_COPIED 256

/*
 * Threads that ended before we could ask whom they share with get a cache each, and after a loss
 * there can be tens of thousands. A close visits every cache that has slots, so those are limited.
 */
#define MOST_FILLED_CACHES 256

struct slot *slot_find(struct fd_user *user, int fd)
{
	return idmap_get(&member_for(user, fd)->cache->slots, (u32)fd);
}

static bool is_being_closed(const struct table *table, u32 fd)
{
	const struct member *closer;

	LIST_FOREACH(closer, &table->closers, of_closers)
		if (closer->closing.first <= fd && fd <= closer->closing.last)
			return true;
	return false;
}

static struct slot *slot_create(struct resolver *resolver, struct cache *cache, int fd,
				struct open_file *file)
{
	struct slot *slot = pool_take(&resolver->slots, sizeof(*slot));

	*slot = (struct slot){ .file = file, .cache = cache, .fd = fd, .round = resolver->round };
	file->refs++;
	LIST_INSERT_HEAD(&file->slots, slot, of_file);
	idmap_put(&cache->slots, (u32)fd, slot);
	if (!cache->is_filled) {
		cache->is_filled = true;
		cache->table->nr_filled++;
		LIST_INSERT_HEAD(&cache->table->filled, cache, of_filled);
	}
	return slot;
}

struct slot *slot_add(struct fd_user *user, int fd, struct open_file *file, u64 time)
{
	struct resolver *resolver = user->resolver;
	struct cache *cache = member_for(user, fd)->cache;
	struct slot *slot;

	if (time <= MAX(resolver->gap_until, cache->table->trusted_after) ||
	    is_being_closed(cache->table, fd))
		return NULL;
	if (!cache->is_filled && cache->table->nr_filled >= MOST_FILLED_CACHES) {
		if (file)
			return NULL;
		member_clear_all(member_for(user, fd));
	}
	slot = slot_create(resolver, cache, fd, file ? file : file_create(resolver));
	slot->since = time;
	slot->state = fd == FD_CWD ? SLOT_OPEN : SLOT_ASSUMED;
	return slot;
}

bool slot_is_suspect(const struct slot *slot)
{
	const struct table *table = slot->cache->table;

	return slot->state == SLOT_DOUBTED &&
	       (table->openers || table->last_hidden_open >= slot->since);
}

static void slot_free(struct resolver *resolver, struct slot *slot)
{
	LIST_REMOVE(slot, of_file);
	file_put(resolver, slot->file);
	pool_give(&resolver->slots, slot);
}

static void cache_clear(struct resolver *resolver, struct cache *cache, struct fd_range range)
{
	struct idmap kept = { 0 };
	struct slot *slot;

	if (range.last - range.first <= cache->slots.count) {
		for (u64 fd = range.first; fd <= range.last; fd++)
			if ((slot = idmap_remove(&cache->slots, fd)))
				slot_free(resolver, slot);
		return;
	}
	idmap_for_each(&cache->slots, slot) {
		if (range.first <= (u32)slot->fd && (u32)slot->fd <= range.last)
			slot_free(resolver, slot);
		else
			idmap_put(&kept, (u32)slot->fd, slot);
	}
	idmap_release(&cache->slots, NULL);
	cache->slots = kept;
}

static void note_emptied(struct cache *cache)
{
	if (!cache->is_filled)
		return;
	cache->is_filled = false;
	cache->table->nr_filled--;
	LIST_REMOVE(cache, of_filled);
}

void member_clear(struct member *member, struct fd_range range)
{
	struct cache *next;

	for (struct cache *cache = LIST_FIRST(&member->cache->table->filled); cache; cache = next) {
		next = LIST_NEXT(cache, of_filled);
		cache_clear(member->user->resolver, cache, range);
		if (!cache->slots.count)
			note_emptied(cache);
	}
}

void member_clear_fd(struct fd_user *user, int fd)
{
	member_clear(member_for(user, fd), (struct fd_range){ fd, fd });
}

void member_clear_all(struct member *member)
{
	member_clear(member, (struct fd_range){ 0, ~0U });
}

void member_mark_cloexec(struct member *member, struct fd_range range)
{
	struct cache *cache;
	struct slot *slot;

	LIST_FOREACH(cache, &member->cache->table->filled, of_filled) {
		if (range.first == range.last) {
			if ((slot = idmap_get(&cache->slots, range.first)))
				slot->outlives_exec = false;
			continue;
		}
		idmap_for_each(&cache->slots, slot)
			slot->outlives_exec &= (u32)slot->fd < range.first ||
					       (u32)slot->fd > range.last;
	}
}

/* The kernel acts at some moment between the entry and the exit. No slot is made meanwhile. */
void member_begin_close(struct member *member, struct fd_range range)
{
	member_clear(member, range);
	member->is_closing = true;
	member->closing = range;
	member->cache->table->closes++;
	LIST_INSERT_HEAD(&member->cache->table->closers, member, of_closers);
}

void member_begin_open(struct member *member)
{
	member->cache->table->openers += !member->is_opening;
	member->is_opening = true;
}

void member_end_call(struct member *member)
{
	member->cache->table->openers -= member->is_opening;
	member->is_opening = false;
	if (!member->is_closing)
		return;
	member->is_closing = false;
	member->cache->table->closes++;
	LIST_REMOVE(member, of_closers);
}

static void cache_free_if_unused(struct resolver *resolver, struct cache *cache)
{
	struct slot *slot;

	if (!cache || !LIST_EMPTY(&cache->members))
		return;
	idmap_for_each(&cache->slots, slot)
		slot_free(resolver, slot);
	idmap_release(&cache->slots, NULL);
	note_emptied(cache);
	if (!--cache->table->nr_caches)
		free(cache->table);
	free(cache);
}

void member_join(struct member *member, struct cache *cache)
{
	struct cache *old = member->cache;

	if (old) {
		member_end_call(member);
		LIST_REMOVE(member, of_cache);
	}
	member->cache = cache;
	if (cache)
		LIST_INSERT_HEAD(&cache->members, member, of_cache);
	cache_free_if_unused(member->user->resolver, old);
}

void member_leave(struct member *member)
{
	member_join(member, NULL);
}

static struct cache *cache_create(struct table *table)
{
	struct cache *cache = xalloc(sizeof(*cache));

	cache->table = table;
	table->nr_caches++;
	return cache;
}

void member_join_alone(struct member *member, struct table *table)
{
	member_join(member, cache_create(table));
}

/* The kernel made its copy during the call: only what has stood since the entry is surely in it. */
static void cache_copy(struct cache *cache, const struct member *original, bool by_exec)
{
	const struct fd_user *user = original->user;
	const struct slot *slot;

	if (original->cache->slots.count > MOST_SLOTS_COPIED)
		return;
	idmap_for_each(&original->cache->slots, slot) {
		struct slot *copy;

		if (slot->state != SLOT_OPEN || slot->since >= user->entered ||
		    (by_exec && !slot->outlives_exec))
			continue;
		copy = slot_create(user->resolver, cache, slot->fd, slot->file);
		copy->state = SLOT_OPEN;
		copy->outlives_exec = slot->outlives_exec;
	}
}

void member_start_table(struct member *member, const struct member *original, bool by_exec)
{
	struct cache *cache = cache_create(xalloc(sizeof(struct table)));

	if (original) {
		cache_copy(cache, original, by_exec);
		cache->table->has_our_root = original->cache->table->has_our_root;
	}
	member_join(member, cache);
}
