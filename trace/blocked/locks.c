/* The holders of file locks. */
#include <sys/stat.h>

#include "links.h"

/*
 * An fdinfo names every process that shares a lock, where /proc/locks names the one that took it.
 */
static void link_by_fdinfo(struct inquiry *inquiry, const struct holder *file,
			   const struct lock *wanted, enum relation relation)
{
	const struct holder *holder = NULL;
	struct buffer text = { 0 };
	struct lock held;

	while ((holder = holders_next(inquiry->holders, holder))) {
		if (!holders_share_file(holder, file) ||
		    (holder->pid == inquiry->thread->status.pid &&
		     (holder->fd == file->fd || !wanted)))
			continue;
		for (const char *at = holder_read_info(&text, holder); lock_next(&at, &held);)
			if (!wanted || locks_conflict(&held, wanted))
				link_add(inquiry, relation, holder->pid, 0);
	}
	buffer_release(&text);
}

void link_lock_holders(struct inquiry *inquiry, int fd)
{
	struct buffer locks = { 0 };
	struct lock wanted, held;
	struct holder file;
	bool found = false;

	if (holder_of(&file, inquiry->thread->tid, fd) &&
	    !buffer_read_file(&locks, proc_root(), "locks")) {
		for (const char *at = buffer_string(&locks); !found && lock_next(&at, &wanted);)
			found = wanted.waits && wanted.inode == file.inode &&
				(wanted.pid == inquiry->thread->status.pid || wanted.pid == -1);
	}
	if (found)
		link_by_fdinfo(inquiry, &file, &wanted, HOLDS_LOCK);
	if (found && !inquiry->thread->nr_links) {
		for (const char *at = locks.data; lock_next(&at, &held);)
			if (held.pid > 0 && !strcmp(held.file, wanted.file) &&
			    locks_conflict(&held, &wanted))
				link_add(inquiry, HOLDS_LOCK, held.pid, 0);
	}
	buffer_release(&locks);
}

static bool shares_a_lock(const struct holder *file)
{
	struct buffer text = { 0 };
	struct lock held;
	bool shares = false;

	for (const char *at = holder_read_info(&text, file); lock_next(&at, &held);)
		shares |= held.is_flock || held.pid == -1;
	buffer_release(&text);
	return shares;
}

/* SQLite and its like never block on a lock: they try, sleep and try again. */
void link_possible_lock_holders(struct inquiry *inquiry)
{
	const struct holder *file = NULL;

	while ((file = holders_next(inquiry->holders, file))) {
		if (file->pid != inquiry->thread->status.pid || !S_ISREG(file->mode) ||
		    shares_a_lock(file))
			continue;
		link_name_object(inquiry, file->fd);
		link_by_fdinfo(inquiry, file, NULL, MAY_HOLD_LOCK);
	}
}
