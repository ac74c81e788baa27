/* Following a path as another thread would, from its root and its directories. */
#pragma once

#include "file_status.h"

struct lookup {
	pid_t tid;
	bool follows; /* A symbolic link at the end. */
	int root; /* O_PATH fds, or -1. */
	int reached;
	struct buffer rest; /* What is left of the path. It is empty if @reached is the file. */
	u8 flags; /* ITEM_MISSING or ITEM_UNRESOLVED. */
	int links;
	u64 newest_link; /* When the last of them changed, in nanoseconds since 1970. */
};

/* Opens @path with O_PATH, or fails with EAGAIN if that would take more than the kernel's cache. */
int open_cached(int dirfd, const char *path, int flags, u64 resolve);

/* Returns NULL if the path's start is unknown, or if a filesystem does not answer in time. */
struct lookup *lookup_run(pid_t tid, const char *path, int dirfd, bool follows);
void lookup_free(struct lookup *lookup);
