/* Who shares a table with whom: through attaching, forks, execs and gaps in the stream. */
#include <linux/kcmp.h>
#include <linux/sched.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "private.h"
#include "host/proc.h"

static const struct {
	u64 clone_flag;
	int kcmp_type;
} spaces[NR_SPACES] = {
	[SPACE_FDS] = { CLONE_FILES, KCMP_FILES },
	[SPACE_CWD] = { CLONE_FS, KCMP_FS },
};

/* Sharing only ever ends, so two that share now have shared all along. False if unknown. */
static bool share_now(u32 tid, u32 other, enum space space)
{
	return syscall(SYS_kcmp, tid, other, spaces[space].kcmp_type, 0, 0) == 0;
}

static void join_beside(struct fd_user *user, struct fd_user *other, enum space space)
{
	struct cache *cache = other->in[space].cache;

	if (share_now(user->tid, other->tid, space))
		member_join(&user->in[space], cache);
	else
		member_join_alone(&user->in[space], cache->table);
}

static void distrust(struct member *member, u64 until)
{
	struct table *table = member->cache->table;

	member_clear_all(member);
	table->has_our_root = false;
	table->trusted_after = MAX(table->trusted_after, until);
}

static struct fd_user *user_create(struct resolver *resolver, u32 tid)
{
	struct fd_user *user = xalloc(sizeof(*user));

	*user = (struct fd_user){
		.resolver = resolver,
		.tid = tid,
		.in = { { .user = user }, { .user = user } },
		.disturbed = resolver->round,
		.changing = CHANGE_NONE,
	};
	idmap_put(&resolver->users, tid, user);
	return user;
}

static void distrust_if_shared(struct fd_user *user, u32 stranger)
{
	for (int space = 0; space < NR_SPACES; space++)
		if (share_now(user->tid, stranger, space))
			distrust(&user->in[space], FOREVER);
}

/* clone() can share a table with another process, whose calls we may not see. */
static void check_relatives(struct fd_user *user)
{
	struct buffer text = { 0 };
	struct proc_status status;
	char name[48], *children;
	u32 child;

	if (proc_read_status(user->tid, &status) && status.parent)
		distrust_if_shared(user, status.parent);
	snprintf(name, sizeof(name), "task/%u/children", user->tid);
	children = proc_read(&text, user->tid, name);
	while (children && (child = strtoul(children, &children, 10)))
		distrust_if_shared(user, child);
	buffer_release(&text);
}

struct fd_user *resolver_adopt(struct resolver *resolver, u32 tid, struct fd_user *sibling)
{
	struct fd_user *user = user_create(resolver, tid);

	for (int space = 0; space < NR_SPACES; space++) {
		if (sibling)
			join_beside(user, sibling, space);
		else
			member_start_table(&user->in[space], NULL, false);
	}
	check_relatives(user);
	return user;
}

struct fd_user *resolver_fork(struct fd_user *creator, u32 tid, u64 clone_flags)
{
	struct fd_user *user = user_create(creator->resolver, tid);

	for (int space = 0; space < NR_SPACES; space++) {
		if (!(clone_flags & spaces[space].clone_flag))
			member_start_table(&user->in[space], &creator->in[space], false);
		else if (creator->entered)
			member_join(&user->in[space], creator->in[space].cache);
		else
			join_beside(user, creator, space); /* In a gap, an unshare goes unseen. */
	}
	if (clone_flags & CLONE_NEWNS || !creator->entered)
		user->in[SPACE_CWD].cache->table->has_our_root = false;
	return user;
}

void resolver_fork_untraced(struct fd_user *creator, u64 clone_flags)
{
	for (int space = 0; space < NR_SPACES; space++)
		if (clone_flags & spaces[space].clone_flag)
			distrust(&creator->in[space], FOREVER);
}

void user_unshare(struct fd_user *user, enum space space)
{
	member_start_table(&user->in[space], &user->in[space], false);
}

void resolver_exec(struct fd_user *user, u32 new_tid)
{
	idmap_remove(&user->resolver->users, user->tid);
	idmap_put(&user->resolver->users, new_tid, user);
	user->tid = new_tid;
	user->disturbed = user->resolver->round;
	member_start_table(&user->in[SPACE_FDS], &user->in[SPACE_FDS], true);
}

void resolver_leave(struct fd_user *user)
{
	call_conclude(user, true);
	for (int space = 0; space < NR_SPACES; space++)
		member_leave(&user->in[space]);
	idmap_remove(&user->resolver->users, user->tid);
	free(user);
}

/*
 * Any member may have left the table unseen. Each stays with the one before it only if it did not.
 */
static void regroup(struct cache *cache, enum space space)
{
	struct member *before = LIST_FIRST(&cache->members), *member = LIST_NEXT(before, of_cache);

	while (member) {
		struct member *next = LIST_NEXT(member, of_cache);

		if (!share_now(member->user->tid, before->user->tid, space))
			member_join_alone(member, cache->table);
		else if (before->cache != cache)
			member_join(member, before->cache);
		before = member;
		member = next;
	}
}

static void outdate_names(struct resolver *resolver)
{
	for (int change = 0; change < NR_CHANGES; change++) {
		resolver->epoch.count[change]++;
		resolver->changes_made[change] += ROUND_TRIP;
	}
}

/* For one thread, the others of its cache are still known to share with each other. */
static void check_still_shares(struct fd_user *user, enum space space)
{
	struct member *member = &user->in[space], *other = LIST_FIRST(&member->cache->members);

	if (other == member)
		other = LIST_NEXT(member, of_cache);
	if (other && !share_now(user->tid, other->user->tid, space))
		member_join_alone(member, member->cache->table);
}

void resolver_gap_of(struct fd_user *user, u64 until)
{
	call_conclude(user, true);
	for (int space = 0; space < NR_SPACES; space++) {
		distrust(&user->in[space], until);
		check_still_shares(user, space);
	}
}

void resolver_missed_call(struct fd_user *user)
{
	resolver_gap_of(user, 0);
	outdate_names(user->resolver);
}

void resolver_gap(struct resolver *resolver, u64 until)
{
	struct fd_user *user;

	resolver->gap_until = MAX(resolver->gap_until, until);
	outdate_names(resolver);
	idmap_for_each(&resolver->users, user) {
		call_conclude(user, true);
		for (int space = 0; space < NR_SPACES; space++) {
			struct member *member = &user->in[space];

			if (member != LIST_FIRST(&member->cache->members))
				continue;
			distrust(member, member->cache->table->uses_io_uring ? FOREVER : 0);
			regroup(member->cache, space);
		}
	}
}

void resolver_io_uring_close(struct fd_user *user)
{
	distrust(&user->in[SPACE_FDS], FOREVER);
}

/* From the first on, one is taken to be in flight, and only two looks that agree give a name. */
void resolver_io_uring_rename(struct fd_user *user)
{
	struct resolver *resolver = user->resolver;

	for (int change = CHANGE_RENAME; change <= CHANGE_UNLINK; change++) {
		resolver->changes_in_flight[change] += !resolver->renames_unseen;
		resolver->changes_made[change] += resolver->renames_unseen;
		resolver->epoch.count[change]++;
	}
	resolver->renames_unseen = true;
}

void resolver_distrust_io_uring(struct resolver *resolver)
{
	resolver->distrusts_io_uring = true;
}
