/* The holders of file locks. */
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "links.h"

/* A line of /proc/locks, or one after "lock:" in an fdinfo. */
struct lock {
	bool waits;
	bool is_flock; /* Such locks and fcntl's ignore each other. */
	bool exclusive;
	pid_t pid; /* -1 for an open file description's. A flock may have outlived this process. */
	char file[48];
	u64 inode, first, last;
};

/* Reads the next lock at *@text, and moves past it. */
static bool next_lock(const char **text, struct lock *lock)
{
	while (*text && **text) {
		char line[256], class[16], mode[16], last[24], *rest;
		size_t len = strcspn(*text, "\n");

		snprintf(line, sizeof(line), "%.*s", (int)len, *text);
		*text += len + ((*text)[len] != '\0');
		rest = strstr(line, "->");
		lock->waits = rest;
		rest = rest ? rest + 2 : strstr(line, ": ");
		if (!rest ||
		    sscanf(rest + !lock->waits, "%15s %*s %15s %d %47s %llu %23s", class, mode,
			   &lock->pid, lock->file, &lock->first, last) != 6 ||
		    !strchr(lock->file, ':'))
			continue;
		lock->is_flock = !strcmp(class, "FLOCK");
		lock->exclusive = !strcmp(mode, "WRITE");
		lock->inode = strtoull(strrchr(lock->file, ':') + 1, NULL, 10);
		lock->last = strcmp(last, "EOF") ? strtoull(last, NULL, 10) : UINT64_MAX;
		return true;
	}
	return false;
}

static bool conflicts(const struct lock *held, const struct lock *wanted)
{
	if (held->waits || held->is_flock != wanted->is_flock)
		return false;
	if (!held->is_flock && held->pid > 0 && held->pid == wanted->pid)
		return false;
	return (held->exclusive || wanted->exclusive) && held->first <= wanted->last &&
	       wanted->first <= held->last;
}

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
		for (const char *at = holder_read_info(&text, holder); next_lock(&at, &held);)
			if (!wanted || conflicts(&held, wanted))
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
		for (const char *at = buffer_string(&locks); !found && next_lock(&at, &wanted);)
			found = wanted.waits && wanted.inode == file.inode &&
				(wanted.pid == inquiry->thread->status.pid || wanted.pid == -1);
	}
	if (found)
		link_by_fdinfo(inquiry, &file, &wanted, HOLDS_LOCK);
	if (found && !inquiry->thread->nr_links) {
		for (const char *at = locks.data; next_lock(&at, &held);)
			if (held.pid > 0 && !strcmp(held.file, wanted.file) &&
			    conflicts(&held, &wanted))
				link_add(inquiry, HOLDS_LOCK, held.pid, 0);
	}
	buffer_release(&locks);
}

static bool shares_a_lock(const struct holder *file)
{
	struct buffer text = { 0 };
	struct lock held;
	bool shares = false;

	for (const char *at = holder_read_info(&text, file); next_lock(&at, &held);)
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
