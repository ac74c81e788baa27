/* Following a path as another thread would, from its root and its directories. */
#pragma once

#include <limits.h>
#include <sys/types.h>

#include "base/buffer.h"

struct lookup {
	pid_t tid;
	bool follows; /* A symbolic link at the end. */
	int root; /* O_PATH fds, or -1. */
	int reached;
	struct buffer rest; /* What is left of the path. It is empty if @reached is the file. */
	u8 flags; /* ITEM_MISSING or ITEM_UNRESOLVED. */
	int links;
	u64 newest_link; /* When the last of them changed, in nanoseconds since 1970. */
	bool keeps_way;
	struct buffer way; /* A list of the links that it followed, and of what ".." led out of. */

	/* For lookup_follow(). */
	bool (*may_search)(void *context,
			   int directory); /* If it may not, the lookup ends there. */
	void *context;
	int link; /* The last one that was followed, or -1. */
	size_t after_link; /* The length of what followed that link in the path. */
	int error; /* Why the next component could not be opened. */
};

/* Opens @path with O_PATH, or fails with EAGAIN if that would take more than the kernel's cache. */
int open_cached(int dirfd, const char *path, int flags, u64 resolve);

/* Returns NULL if the path's start is unknown, or if a filesystem does not answer in time. */
struct lookup *lookup_run(pid_t tid, const char *path, int dirfd, bool follows);

/* The same for an absolute path of our own. It fills in @way. */
struct lookup *lookup_retrace(const char *path, bool follows);

/* For a caller that may wait. It takes over both fds, and lookup_follow() then goes all the way. */
struct lookup *lookup_create(pid_t tid, int root, int start, const char *path, bool follows);
void lookup_follow(struct lookup *lookup);

/* The name of one of our own fds, in @text. It is empty if there is none. */
struct span path_of_own_fd(int fd, char text[static PATH_MAX]);

void lookup_free(struct lookup *lookup);
