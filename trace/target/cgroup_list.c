/* Lists of cgroups, and their members. */
#include <dirent.h>
#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

#include "cgroups.h"
#include "layout.h"
#include "host/proc.h"

void cgroup_list_add(struct cgroup_list *list, const struct cgroup *cgroup)
{
	struct cgroup copy = *cgroup;

	copy.path = xstrdup(cgroup->path);
	copy.dir = cgroup->dir ? xstrdup(cgroup->dir) : NULL;
	list->items = xresize(list->items, list->count + 1, sizeof(copy));
	list->items[list->count++] = copy;
}

bool cgroup_list_has(const struct cgroup_list *list, const struct cgroup *cgroup)
{
	cgroup_list_for_each(list, item) {
		if (item->hierarchy == cgroup->hierarchy && item->id == cgroup->id &&
		    !strcmp(item->path, cgroup->path))
			return true;
	}
	return false;
}

bool cgroup_list_covers(const struct cgroup_list *list, const struct cgroup *cgroup)
{
	cgroup_list_for_each(list, item) {
		if (item->hierarchy == cgroup->hierarchy && path_below(cgroup->path, item->path))
			return true;
	}
	return false;
}

void cgroup_list_release(struct cgroup_list *list)
{
	for (size_t i = 0; i < list->count; i++) {
		free(list->items[i].path);
		free(list->items[i].dir);
	}
	free(list->items);
	*list = (struct cgroup_list){ 0 };
}

/* A process outside our pid namespace is listed as 0. */
static void add_listed(int dirfd, struct pid_set *members)
{
	struct buffer text = { 0 };

	buffer_read_file(&text, dirfd, "cgroup.procs");
	for (char *at = buffer_string(&text); *at; at += *at != '\0') {
		pid_t pid = strtol(at, &at, 10);

		if (pid > 0)
			pid_set_add(members, pid);
	}
	buffer_release(&text);
}

static void add_from_directory(int parent, const char *name, struct pid_set *members)
{
	DIR *dir = cgroup_open_directory(parent, name);
	const char *child;

	if (!dir)
		return;
	add_listed(dirfd(dir), members);
	while ((child = cgroup_next_child(dir)))
		add_from_directory(dirfd(dir), child, members);
	closedir(dir);
}

struct member_search {
	const struct cgroup *cgroup;
	struct pid_set *members;
	struct buffer text;
};

static void add_if_member(void *context, pid_t pid)
{
	struct member_search *search = context;
	char *lines = proc_read(&search->text, pid, "cgroup");
	struct membership line;

	while (membership_next(&lines, &line)) {
		if (line.hierarchy == search->cgroup->hierarchy &&
		    path_below(line.path, search->cgroup->path))
			pid_set_add(search->members, pid);
	}
}

void cgroup_add_members(const struct cgroup *cgroup, struct pid_set *members)
{
	struct member_search search = { cgroup, members };

	if (cgroup->dir)
		add_from_directory(AT_FDCWD, cgroup->dir, members);
	else
		proc_for_each_process(add_if_member, &search);
	buffer_release(&search.text);
}

DIR *cgroup_open_directory(int parent, const char *name)
{
	int fd = openat(parent, name, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
	DIR *dir = fd < 0 ? NULL : fdopendir(fd);

	if (fd >= 0 && !dir)
		close(fd);
	return dir;
}

const char *cgroup_next_child(DIR *dir)
{
	const struct dirent *entry;

	while ((entry = readdir(dir))) {
		if (entry->d_type == DT_DIR && strcmp(entry->d_name, ".") != 0 &&
		    strcmp(entry->d_name, "..") != 0)
			return entry->d_name;
	}
	return NULL;
}
