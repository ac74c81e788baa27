/* What a file is, without asking its server, and which name is its home. */
#pragma once

#include "host/proc.h"

/* statx(), from what the kernel has cached. Returns 0 or -errno. */
int stat_cached(int dirfd, const char *path, int flags, struct statx *st);

bool is_same_file(const struct statx *a, const struct statx *b);

/* Returns 0 if @path is a name of @file, -ENOENT if it is not, or another -errno. */
int check_name(int dirfd, const char *path, const struct statx *file);

/* Fills in the kind and the identity of the file called @name. */
void identify_file(struct fd_info *info, struct span name, const struct statx *st);

/*
 * Replaces @home with the home of the file that @tid knows as @name, which mounts.h explains, or
 * empties it. May set FD_FOREIGN.
 */
void find_home(struct fd_info *info, struct span name, const struct statx *st, pid_t tid,
	       struct buffer *home);

/* A link in /proc to a file, such as "12/fd/3", and all that is known of that file. */
struct linked_file {
	struct fd_info info;
	struct span name;
	struct statx st; /* Its mask is 0 if it is not known. */
	char text[FD_NAME_MAX + 1];
};

/* fd.c. Returns false if the file has no name that we can be sure of. */
bool describe_link(struct linked_file *file, pid_t tid, const char *link);
