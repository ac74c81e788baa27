/* A target that is made of cgroups, as they come and go. */
#pragma once

#include "selector.h"

struct group {
	struct cgroup_list cgroups; /* What is traced now, with all below. */
	u32 version; /* Goes up when they change. */
	bool ended; /* It was there, and will not be again. */

	struct cgroup_tree tree;
	struct cgroup_selector selector;
	char *identity; /* NULL until the selector has a match. */
	struct cgroup_list selected;
	const char *container; /* Narrows a pod down, or NULL. */
};

bool group_is_asked_for(const struct target_options *options);

/* Fails if nothing matches, unless the options say to wait. Close the group in either case. */
int group_open(struct group *group, const struct target_options *options, struct error *err);
void group_update(struct group *group);
void group_close(struct group *group);
