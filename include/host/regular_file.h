/* Opening files that a traced program names, and telling whether they have changed. */
#pragma once

#include <sys/stat.h>

#include "base/base.h"

/*
 * Opens @path for reading if it is a regular file, or returns -1. A FIFO or a device in its place
 * is never opened. A relative path starts in /proc. @flags is 0 or O_NOFOLLOW.
 */
int open_regular_file(const char *path, int flags);

/* In nanoseconds since 1970. */
static inline u64 file_modified(const struct stat *file)
{
	return file->st_mtim.tv_sec * NS_PER_SEC + file->st_mtim.tv_nsec;
}

/* The time of a record, on the clock that files are stamped with. */
u64 realtime_of(u64 time);
