/*
 * A thread is a member of a cache, which maps fds to slots, which refer to open files.
 * Threads that are known to share an fd table share a cache. Caches that may be of one table are in
 * one struct table, and a close clears them all. Working directories have tables of their own.
 */
#pragma once

#include <sys/queue.h>

#include "base/idmap.h"
#include "host/proc.h"
#include "resolver.h"
#include "syscalltbl/fd_effects.h"

#define FOREVER (~0ULL)

/* What can make an answer stale while its fd stays open. */
enum change { CHANGE_NONE = -1, CHANGE_RENAME, CHANGE_UNLINK, CHANGE_SOCKET, NR_CHANGES };

/* The fewest changes that can bring a name back. */
#define ROUND_TRIP 2

/* An epoch is a moment, told by how many changes of each sort the traced threads have made. */
struct epoch {
	u64 count[NR_CHANGES];
};

/* A moment before or after a look, with the number of calls that made, or may make, a change. */
struct look_epoch {
	struct epoch epoch;
	u64 made[NR_CHANGES];
	u64 begun[NR_CHANGES]; /* Those that are made, and those in flight. */
};

struct open_file {
	unsigned int refs;
	bool asked; /* It is in the list for the next lookups. */
	bool is_priming; /* The next look is ahead of any use. */
	bool is_primed; /* It was looked at before any use, so its first use looks again. */
	bool accepted; /* A socket that was born connected. */
	bool has_sent; /* Sending gives a datagram socket an address, the first time. */
	LIST_HEAD(, slot) slots;
	struct epoch wanted; /* Of its latest use that had no answer. */

	/* As from proc_describe_fd(), or empty. True from one epoch to the other, both included. */
	struct buffer items;
	struct buffer by_path; /* The same from a look at its path, until the round confirms it. */
	struct epoch from;
	struct epoch to;
	u64 made_before_look[NR_CHANGES];
};

/* A call may name an fd that is not open. One that is opened later must not lend it a name. */
enum slot_state {
	SLOT_ASSUMED, /* A call that is in progress names it. */
	SLOT_DOUBTED, /* That call ended, and might have done so without the fd. */
	SLOT_OPEN,
};

struct slot {
	LIST_ENTRY(slot) of_file;
	struct open_file *file;
	struct cache *cache;
	int fd;
	enum slot_state state;
	bool outlives_exec; /* It is known not to be close-on-exec. */
	u64 since; /* A time. */
	u64 round;
};

struct cache {
	LIST_ENTRY(cache) of_filled;
	bool is_filled; /* It may have slots. */
	LIST_HEAD(, member) members;
	struct table *table;
	struct idmap slots;
};

struct table {
	LIST_HEAD(, cache) filled;
	size_t nr_filled;
	size_t nr_caches;
	LIST_HEAD(, member) closers;
	u64 closes; /* Counts their entries and their exits. */
	u64 trusted_after; /* No answers for calls up to this time. */
	u64 last_hidden_open; /* When a call last returned fds in memory, which we cannot see. */
	u32 openers; /* Threads in a call that may have made an fd, and has yet to say so. */
	bool uses_io_uring;
	bool has_our_root; /* Of working directories: absolute paths mean what they mean to us. */
};

struct member {
	LIST_ENTRY(member) of_cache;
	LIST_ENTRY(member) of_closers;
	struct cache *cache;
	struct fd_user *user;
	bool is_opening;
	bool is_closing;
	struct fd_range closing;
};

enum space { SPACE_FDS, SPACE_CWD, NR_SPACES };

struct fd_user {
	struct resolver *resolver;
	u32 tid;
	struct member in[NR_SPACES];
	u64 disturbed; /* The last round in which its /proc entry may have shown another table. */

	/* Of the call in progress. */
	u64 entered; /* Its time, or 0. */
	u64 closes_at_entry;
	struct epoch epoch_at_entry; /* Of an open. */
	enum change changing;
	bool is_moving; /* It may leave its tables. */
	bool has_assumed; /* It made a SLOT_ASSUMED. */
};

/* Objects of one size that are not in use, so that a steady load allocates nothing. */
struct pool {
	void *spare;
};

/* Records that wait for names. */
struct held {
	struct buffer records;
	struct buffer uses;
	struct buffer opens; /* By paths, which are in @paths. */
	struct buffer paths;
};

struct resolver {
	u32 extras;
	bool distrusts_io_uring;
	bool renames_unseen; /* One that io_uring makes may be under way. */
	size_t nr_primed;
	struct idmap users;
	u64 gap_until;
	struct epoch epoch;
	u64 changes_made[NR_CHANGES];
	u32 changes_in_flight[NR_CHANGES];

	u64 round;
	struct held fresh;
	struct held sealed;
	struct buffer asked; /* Pointers to open files. */
	struct buffer lookups;
	struct buffer answers;
	struct look_epoch lookup_epoch;

	struct pool files;
	struct pool slots;
};

/* The buffer holds an array of what @element points to. */
#define buffer_for_each(buf, element)                                                    \
	for (size_t at = 0; at < (buf)->len && ((element) = (void *)((buf)->data + at)); \
	     at += sizeof(__typeof__(*(element))))

static inline struct member *member_for(struct fd_user *user, int fd)
{
	return &user->in[fd == FD_CWD ? SPACE_CWD : SPACE_FDS];
}

/* pool.c. The object is zeroed. */
void *pool_take(struct pool *pool, size_t size);
void pool_give(struct pool *pool, void *object);
void pool_release(struct pool *pool);

/* file.c */
struct epoch epoch_now(struct resolver *resolver);
struct look_epoch look_epoch_now(struct resolver *resolver);
struct open_file *file_create(struct resolver *resolver);
void file_put(struct resolver *resolver, struct open_file *file);

/* Its name at @epoch, or absent. */
struct span file_name_at(const struct open_file *file, const struct epoch *epoch);

/* Takes the @items that /proc gave at some moment between @before and @after. */
void file_learn(struct open_file *file, struct span items, const struct look_epoch *before,
		const struct look_epoch *after);

/* Whether all that can be known of the file at @epoch is known. */
bool file_is_known(const struct open_file *file, const struct epoch *epoch);

/* Adds what is known for @epoch to the last record of @batch, which is at @offset. */
void file_annotate(const struct open_file *file, const struct epoch *epoch, int fd,
		   struct buffer *batch, size_t offset);

/* table.c */
struct slot *slot_find(struct fd_user *user, int fd);

/* Returns NULL if the fd may be changing at @time. Without @file, makes a new one. */
struct slot *slot_add(struct fd_user *user, int fd, struct open_file *file, u64 time);

/* Whether the fd may have been opened only after the call that made the slot. */
bool slot_is_suspect(const struct slot *slot);

/* Clears @range in every cache that may be of the same table. */
void member_clear(struct member *member, struct fd_range range);
void member_clear_fd(struct fd_user *user, int fd);
void member_clear_all(struct member *member);
void member_mark_cloexec(struct member *member, struct fd_range range);
void member_begin_close(struct member *member, struct fd_range range);
void member_begin_open(struct member *member);
void member_end_call(struct member *member);

/* Each of these three first takes the member out of where it was. */
void member_join(struct member *member, struct cache *cache);
void member_join_alone(struct member *member, struct table *table);
void member_start_table(struct member *member, const struct member *original, bool by_exec);
void member_leave(struct member *member);

/* users.c: the user now has a table of its own, which the kernel copied during the call. */
void user_unshare(struct fd_user *user, enum space space);

/* calls.c: undoes what the entry began. @took_effect may be true when in doubt. */
void call_conclude(struct fd_user *user, bool took_effect);

/* paths.c: for the sealed records. The first returns whether it has anything to confirm. */
bool paths_look_up(struct resolver *resolver);
void paths_confirm(struct resolver *resolver, const struct look_epoch *now);

/* rounds.c */
void slot_ask(struct resolver *resolver, struct slot *slot, const struct epoch *epoch);
void slot_use(struct resolver *resolver, struct slot *slot, size_t offset);
