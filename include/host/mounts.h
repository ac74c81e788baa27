/*
 * Mounts, and the one name that we give a file which can be reached through several. That name is
 * the file's home: its path through whichever of our own mounts shows most of its filesystem.
 *
 * All but the first two are for the main thread. A device is a DEVICE_ID().
 */
#pragma once

#include <sys/types.h>

#include "base/span.h"

/* A line of /proc/PID/mountinfo. */
struct mount {
	u32 id;
	dev_t device;
	char *root;
	char *point;
	char *type;
	char *options; /* Of the filesystem. */
};

/* Takes the next line off *@lines, which may be NULL, and cuts it up in place. */
bool mount_next(char **lines, struct mount *mount);
u32 mount_device(const struct mount *mount);

/* Reads our own mounts again if they have changed. The functions below go by the latest reading. */
void mounts_refresh(void);

u64 mounts_version(void); /* Rises with each reading. */
const struct mount *mounts_next(size_t *cursor); /* From 0 on. NULL after the last. */
const struct mount *mounts_find(u32 id); /* NULL if it is not ours. */
int mounts_count(u32 device); /* 0, 1, or 2 for more than one. */

/* Each replaces @home, or returns false. @inside is a path from the root of the filesystem. */
bool mounts_home(u32 device, struct span inside, struct buffer *home);
bool mounts_home_of_name(struct span name, u32 device, struct buffer *home); /* 0 is any device. */

/* The same for a file that is @below the point of @mount, which need not be ours. */
bool mounts_home_below(const struct mount *mount, struct span below, struct buffer *home);

/* Adds to @list the homes that lie outside the real path @name: its own, and its mounts'. */
void mounts_list_homes(struct span name, bool with_mounts_below, struct buffer *list);
