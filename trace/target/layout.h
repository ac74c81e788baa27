/* How the kernel and the container runtimes spell things. Nothing here looks at the machine. */
#pragma once

#include <sys/types.h>

#include "base/base.h"

/* What is left of @path after @top, which is "" or starts with '/'. NULL if it is elsewhere. */
const char *path_below(const char *path, const char *top);

/* A line of /proc/PID/cgroup. */
struct membership {
	u32 hierarchy;
	char *controllers;
	char *path;
};

/* Takes the next line off *@lines, which may be NULL, and cuts it up in place. */
bool membership_next(char **lines, struct membership *line);

#define ID_SIZE 65 /* Room for a container's id or a pod's UID. */

/* Whether the cgroup called @name is a container's own, or belongs to a pod. */
bool container_id_of(const char *name, char id[ID_SIZE]);
bool pod_uid_of(const char *name, char uid[ID_SIZE]);

/* The container of pod @uid that the kubelet made a mount of @root for. Absent if there is none. */
struct span container_name_of(const char *root, const char *uid);
