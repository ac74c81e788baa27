/* Our own mounts, by id, by device and by mount point. */
#include <poll.h>
#include <stdlib.h>
#include <sys/sysmacros.h>
#include <unistd.h>

#include "base/tally.h"
#include "host/mounts.h"
#include "host/proc.h"

struct own_mount {
	struct mount mount;
	struct own_mount *next; /* Of the same device, the shortest root first. */
};

static struct {
	int watch; /* An fd of mountinfo, plus one. */
	u64 version;
	struct buffer text;
	struct idmap by_id;
	struct idmap by_device;
	struct tally by_point; /* To a pointer to the mount on top. */
	struct buffer inside;
} table;

u32 mount_device(const struct mount *mount)
{
	return DEVICE_ID(major(mount->device), minor(mount->device));
}

/* For these, mountinfo's root is not the path of the mount's root dentry. */
static bool has_own_idea_of_root(const struct mount *mount)
{
	static const char *const types[] = { "nfs", "cifs", "smb3", "cgroup", "nsfs" };

	for (size_t i = 0; i < ARRAY_SIZE(types); i++)
		if (span_starts_with(span_of_text(mount->type), types[i]))
			return true;
	return false;
}

static void add_mount(const struct mount *mount)
{
	struct own_mount *own = xalloc(sizeof(*own)), **link;
	struct own_mount *first = idmap_get(&table.by_device, mount_device(mount));

	own->mount = *mount;
	idmap_put(&table.by_id, mount->id, own);
	*(struct own_mount **)tally_get(&table.by_point, span_of_text(mount->point),
					sizeof(struct own_mount *)) = own;
	if (has_own_idea_of_root(mount))
		return;
	for (link = &first; *link && strlen((*link)->mount.root) <= strlen(mount->root);)
		link = &(*link)->next;
	own->next = *link;
	*link = own;
	idmap_put(&table.by_device, mount_device(mount), first);
}

void mounts_refresh(void)
{
	struct mount mount;
	char *lines;

	if (!table.watch)
		table.watch = MAX(proc_open(getpid(), "mountinfo"), -1) + 1;
	else if (!fd_is_ready(table.watch - 1, POLLPRI))
		return;
	table.version++;
	idmap_release(&table.by_id, free);
	idmap_release(&table.by_device, NULL);
	tally_release(&table.by_point, NULL);
	lines = proc_read(&table.text, getpid(), "mountinfo");
	/* If mounts change while the file is read, it may list one id twice. */
	while (mount_next(&lines, &mount))
		if (!mounts_find(mount.id))
			add_mount(&mount);
}

u64 mounts_version(void)
{
	return table.version;
}

const struct mount *mounts_next(size_t *cursor)
{
	const struct own_mount *own = idmap_next(&table.by_id, cursor);

	return own ? &own->mount : NULL;
}

const struct mount *mounts_find(u32 id)
{
	const struct own_mount *own = idmap_get(&table.by_id, id);

	return own ? &own->mount : NULL;
}

int mounts_count(u32 device)
{
	const struct own_mount *own = idmap_get(&table.by_device, device);

	return !own ? 0 : own->next ? 2 : 1;
}

/* The mount that the real path @name lies in. */
static const struct own_mount *mount_of(struct span name)
{
	struct own_mount **own;

	while (name.len && !(own = tally_find(&table.by_point, name)))
		name = path_directory(name);
	if (!name.len)
		own = tally_find(&table.by_point, span_of_text("/"));
	return own ? *own : NULL;
}

bool mounts_home(u32 device, struct span inside, struct buffer *home)
{
	struct span rest;

	for (const struct own_mount *own = idmap_get(&table.by_device, device); own;
	     own = own->next) {
		if (!path_is_below(inside, span_of_text(own->mount.root), &rest))
			continue;
		path_assign(home, span_of_text(own->mount.point), rest);
		if (mount_of(span_of(home)) == own)
			return true;
	}
	return false;
}

bool mounts_home_below(const struct mount *mount, struct span below, struct buffer *home)
{
	path_assign(&table.inside, span_of_text(mount->root), below);
	return mounts_home(mount_device(mount), span_of(&table.inside), home);
}

bool mounts_home_of_name(struct span name, u32 device, struct buffer *home)
{
	const struct own_mount *own = mount_of(name);
	struct span below;

	return own && (!device || device == mount_device(&own->mount)) &&
	       path_is_below(name, span_of_text(own->mount.point), &below) &&
	       mounts_home_below(&own->mount, below, home);
}

void mounts_list_homes(struct span name, bool with_mounts_below, struct buffer *list)
{
	struct buffer home = { 0 };
	struct own_mount **own;
	struct span rest;

	mounts_refresh();
	if (mounts_home_of_name(name, 0, &home) && !span_equal(span_of(&home), name))
		list_add(list, span_of(&home));
	tally_for_each(&table.by_point, own) {
		if (with_mounts_below && path_is_below(tally_key(own), name, &rest) && rest.len &&
		    mounts_home_of_name(tally_key(own), 0, &home) &&
		    !path_is_below(span_of(&home), name, &rest))
			list_add(list, span_of(&home));
	}
	buffer_release(&home);
}
