/* The machine's cgroups, v1 and v2: which there are, and who is in them. */
#pragma once

#include <dirent.h>

#include "pids.h"

struct cgroup {
	u32 hierarchy; /* As in /proc/PID/cgroup: 0 is v2. */
	u64 id; /* Its kernfs id, or 0 without @dir. */
	char *path; /* As in /proc/PID/cgroup. */
	char *dir; /* NULL if no mount reaches it, and only /proc tells of it. */
};

/* Owns its strings. All zeroes is an empty list. */
struct cgroup_list {
	struct cgroup *items;
	size_t count;
};

#define cgroup_list_for_each(list, each)                \
	for (const struct cgroup *each = (list)->items; \
	     each && each < (list)->items + (list)->count; each++)

void cgroup_list_add(struct cgroup_list *list, const struct cgroup *cgroup);
bool cgroup_list_has(const struct cgroup_list *list, const struct cgroup *cgroup);
void cgroup_list_release(struct cgroup_list *list);

/* Whether @cgroup is one of @list, or below one. */
bool cgroup_list_covers(const struct cgroup_list *list, const struct cgroup *cgroup);

/* Adds the processes in @cgroup and below it. */
void cgroup_add_members(const struct cgroup *cgroup, struct pid_set *members);

/* Going through the cgroups just below one. Both return NULL if there is none. */
DIR *cgroup_open_directory(int parent, const char *name);
const char *cgroup_next_child(DIR *dir);

struct cgroup_tree {
	struct cgroup_list mounts; /* The top of each, v2 first. */
	struct cgroup_list all; /* In the same order, and parents before their children. */
	bool partial; /* Some cgroups may be beyond the mounts. */
	int inotify; /* Or -1. */
};

void cgroup_tree_open(struct cgroup_tree *tree);
void cgroup_tree_close(struct cgroup_tree *tree);

/* Brings @tree->all up to date. Returns false if it is known not to have changed. */
bool cgroup_tree_update(struct cgroup_tree *tree);
