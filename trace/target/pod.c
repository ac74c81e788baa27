#include <stdlib.h>

#include "layout.h"
#include "pod.h"
#include "host/mounts.h"
#include "host/proc.h"

/* A shorter word, such as "db", is taken for a name only. */
#define ID_PREFIX_MIN 4

/* The kubelet mounts each container's termination log from a directory named after it. */
static char *name_from_mounts(pid_t pid, const char *uid)
{
	struct buffer text = { 0 };
	char *lines = proc_read(&text, pid, "mountinfo");
	struct span name = { 0 };
	struct mount mount;
	char *copy = NULL;

	while (!name.bytes && mount_next(&lines, &mount))
		name = container_name_of(mount.root, uid);
	if (name.bytes)
		copy = memcpy(xalloc(name.len + 1), name.bytes, name.len);
	buffer_release(&text);
	return copy;
}

/* NULL for the pause container, and for one whose mounts are not yet made. */
static char *find_name(const struct cgroup *cgroup, const char *uid)
{
	struct pid_set members = { 0 };
	char *name = NULL;

	cgroup_add_members(cgroup, &members);
	for (size_t i = 0; i < members.count && !name; i++)
		name = name_from_mounts(members.pids[i], uid);
	pid_set_release(&members);
	return name;
}

bool pod_container_is(const struct cgroup *cgroup, const char *uid, const char *name)
{
	char id[ID_SIZE], *actual;
	bool same;

	if (!container_id_of(basename(cgroup->path), id))
		return false;
	if (strlen(name) >= ID_PREFIX_MIN && !strncasecmp(id, name, strlen(name)))
		return true;
	actual = find_name(cgroup, uid);
	same = actual && !strcmp(actual, name);
	free(actual);
	return same;
}

void pod_container_list(const struct cgroup *cgroup, const char *uid, struct candidates *names)
{
	char id[ID_SIZE];
	char *name = container_id_of(basename(cgroup->path), id) ? find_name(cgroup, uid) : NULL;

	if (name)
		candidates_add(names, name);
	free(name);
}
