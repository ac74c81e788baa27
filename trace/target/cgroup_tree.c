/* Finds the cgroup mounts, lists what is in them, and notices when that changes. */
#include <fcntl.h>
#include <stdlib.h>
#include <sys/inotify.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cgroups.h"
#include "layout.h"
#include "host/mounts.h"
#include "host/proc.h"

#define INITIAL_CGROUP_NAMESPACE_INODE 0xeffffffbU

static bool has_word(const char *list, const char *word, size_t len)
{
	for (; *list; list += *list == ',') {
		if (strcspn(list, ",") == len && !strncmp(list, word, len))
			return true;
		list += strcspn(list, ",");
	}
	return false;
}

/* A v1 mount has its hierarchy's controllers, or its name, among its options. */
static bool is_mount_of(const struct mount *mount, const struct membership *line)
{
	if (!line->hierarchy)
		return !strcmp(mount->type, "cgroup2");
	return !strcmp(mount->type, "cgroup") &&
	       has_word(mount->options, line->controllers, strcspn(line->controllers, ","));
}

/* A mount that another has covered is still listed. */
static bool is_visible(const struct mount *mount)
{
	struct stat st;

	return !stat(mount->point, &st) && st.st_dev == mount->device;
}

static void add_mounts(struct cgroup_tree *tree, const struct membership *line)
{
	struct buffer text = { 0 };
	char *lines = proc_read(&text, getpid(), "mountinfo");
	struct mount mount;

	while (mount_next(&lines, &mount)) {
		struct cgroup top = { line->hierarchy, 0, mount.root, mount.point };

		if (is_mount_of(&mount, line) && is_visible(&mount) &&
		    !cgroup_list_covers(&tree->mounts, &top))
			cgroup_list_add(&tree->mounts, &top);
	}
	buffer_release(&text);
}

/* The file lists the hierarchies from the newest to v2, which is 0. */
static void add_hierarchies(struct cgroup_tree *tree, char *lines)
{
	struct membership line;

	if (!membership_next(&lines, &line))
		return;
	add_hierarchies(tree, lines);
	add_mounts(tree, &line);
}

void cgroup_tree_open(struct cgroup_tree *tree)
{
	struct buffer text = { 0 };
	struct stat st;

	*tree = (struct cgroup_tree){ .inotify = -1 };
	add_hierarchies(tree, proc_read(&text, getpid(), "cgroup"));
	buffer_release(&text);

	tree->partial = !tree->mounts.count || (!fstatat(proc_root(), "self/ns/cgroup", &st, 0) &&
						st.st_ino != INITIAL_CGROUP_NAMESPACE_INODE);
	cgroup_list_for_each(&tree->mounts, top)
		tree->partial |= strcmp(top->path, "/") != 0;
	if (!tree->partial)
		tree->inotify = inotify_init1(IN_NONBLOCK | IN_CLOEXEC);
}

static void stop_watching(struct cgroup_tree *tree)
{
	if (tree->inotify >= 0)
		close(tree->inotify);
	tree->inotify = -1;
}

void cgroup_tree_close(struct cgroup_tree *tree)
{
	stop_watching(tree);
	cgroup_list_release(&tree->mounts);
	cgroup_list_release(&tree->all);
}

static char *join(struct buffer *path, const char *parent, const char *name)
{
	path->len = 0;
	buffer_printf(path, "%s/%s", strcmp(parent, "/") != 0 ? parent : "", name);
	return buffer_string(path);
}

static void walk(struct cgroup_tree *tree, struct cgroup cgroup)
{
	DIR *dir = cgroup_open_directory(AT_FDCWD, cgroup.dir);
	struct buffer path = { 0 }, subdir = { 0 };
	const char *name;
	struct stat st;

	if (!dir)
		return;
	/* Watch first, and list then, so that no child slips between the two. */
	if (tree->inotify >= 0 &&
	    inotify_add_watch(tree->inotify, cgroup.dir, IN_CREATE | IN_DELETE | IN_MOVE) < 0 &&
	    errno != ENOENT)
		stop_watching(tree);
	cgroup.id = fstat(dirfd(dir), &st) ? 0 : st.st_ino;
	cgroup_list_add(&tree->all, &cgroup);
	while ((name = cgroup_next_child(dir)))
		walk(tree, (struct cgroup){ cgroup.hierarchy, 0, join(&path, cgroup.path, name),
					    join(&subdir, cgroup.dir, name) });
	closedir(dir);
	buffer_release(&path);
	buffer_release(&subdir);
}

/* Outside our cgroup namespace, a path starts with "/..". */
static bool is_mounted(const struct cgroup_tree *tree, const struct cgroup *cgroup)
{
	cgroup_list_for_each(&tree->mounts, top) {
		const char *rest = path_below(cgroup->path, top->path);

		if (top->hierarchy == cgroup->hierarchy && rest && !path_below(rest, "/.."))
			return true;
	}
	return false;
}

/* Adds the cgroup at @path and those above it. */
static void add_unmounted(struct cgroup_tree *tree, u32 hierarchy, char *path)
{
	struct cgroup cgroup = { .hierarchy = hierarchy, .path = path };
	char *slash = strrchr(path, '/');

	if (!slash || is_mounted(tree, &cgroup) || cgroup_list_has(&tree->all, &cgroup))
		return;
	*slash = '\0';
	add_unmounted(tree, hierarchy, path);
	*slash = '/';
	cgroup_list_add(&tree->all, &cgroup);
}

static void add_cgroups_of(void *tree, pid_t pid)
{
	struct buffer text = { 0 };
	char *lines = proc_read(&text, pid, "cgroup");
	struct membership line;

	while (membership_next(&lines, &line))
		add_unmounted(tree, line.hierarchy, line.path);
	buffer_release(&text);
}

static bool may_have_changed(const struct cgroup_tree *tree)
{
	bool changed = tree->inotify < 0 || !tree->all.count;
	char events[4 * KIB];

	while (tree->inotify >= 0 && read(tree->inotify, events, sizeof(events)) > 0)
		changed = true;
	return changed;
}

bool cgroup_tree_update(struct cgroup_tree *tree)
{
	if (!may_have_changed(tree))
		return false;
	cgroup_list_release(&tree->all);
	cgroup_list_for_each(&tree->mounts, top)
		walk(tree, *top);
	if (tree->partial)
		proc_for_each_process(add_cgroups_of, tree);
	return true;
}
