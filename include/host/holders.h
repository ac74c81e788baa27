/* Who has a file open or locked, from the fds of every process that we may look at. */
#pragma once

#include <sys/types.h>

#include "base/buffer.h"

struct holder {
	pid_t pid;
	int fd;
	mode_t mode; /* Of the file. */
	dev_t device;
	u64 inode;
};

/* All zeroes is a valid start. /proc is read once, on first use. */
struct holders {
	struct buffer all;
	bool scanned;
	bool incomplete; /* Some process would not show its fds. */
};

/* What @fd of thread @tid is. */
bool holder_of(struct holder *holder, pid_t tid, int fd);

/* The next fd of any process but our own after @holder, the first if that is NULL, or NULL. */
const struct holder *holders_next(struct holders *holders, const struct holder *holder);

static inline bool holders_share_file(const struct holder *a, const struct holder *b)
{
	return a->inode == b->inode && a->device == b->device;
}

/* Replaces @text with the holder's fdinfo. Returns it, or NULL. */
char *holder_read_info(struct buffer *text, const struct holder *holder);

void holders_release(struct holders *holders);

/* A line of /proc/locks, or one after "lock:" in an fdinfo. */
struct lock {
	bool waits;
	bool is_flock; /* Such locks and fcntl's ignore each other. */
	bool exclusive;
	pid_t pid; /* -1 for an open file description's. A flock may have outlived this process. */
	char file[48];
	u64 inode, first, last;
};

/* Reads the next lock at *@text, which may be NULL, and moves past it. */
bool lock_next(const char **text, struct lock *lock);

bool locks_conflict(const struct lock *held, const struct lock *wanted);
