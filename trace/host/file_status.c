#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/sysmacros.h>
#include <unistd.h>

#include "file_status.h"
#include "host/mounts.h"

#define MOUNTS_KEPT 16
#define ANCESTORS_ASKED 4

/* A mount of another namespace. Its root is NULL if no mountinfo has listed it. Its id may have
 * been used again since, so it gives only a first guess. */
static struct other_mount {
	struct mount mount;
	struct buffer text;
	struct buffer point; /* From the top of its namespace, as the names of fds are. */
} other_mounts[MOUNTS_KEPT];

/* A file's server may be dead, or be a thread that we stopped. */
int stat_cached(int dirfd, const char *path, int flags, struct statx *st)
{
	return statx(dirfd, path, flags | AT_STATX_DONT_SYNC | AT_NO_AUTOMOUNT,
		     STATX_TYPE | STATX_NLINK | STATX_INO | STATX_CTIME | STATX_BTIME |
			     STATX_MNT_ID,
		     st) ?
		       -errno :
		       0;
}

bool is_same_file(const struct statx *a, const struct statx *b)
{
	return a->stx_ino == b->stx_ino && a->stx_dev_major == b->stx_dev_major &&
	       a->stx_dev_minor == b->stx_dev_minor;
}

int check_name(int dirfd, const char *path, const struct statx *file)
{
	struct statx named;
	int ret = stat_cached(dirfd, path, AT_SYMLINK_NOFOLLOW, &named);

	if (ret)
		return ret == -ENOTDIR || ret == -ENAMETOOLONG ? -ENOENT : ret;
	return is_same_file(&named, file) ? 0 : -ENOENT;
}

void identify_file(struct fd_info *info, struct span name, const struct statx *st)
{
	u32 born = st->stx_mask & STATX_BTIME ? st->stx_btime.tv_nsec ^ st->stx_btime.tv_sec : 0;

	info->kind = fd_kind_of(name, st->stx_mode);
	if (info->kind == FD_CHAR || info->kind == FD_BLOCK) {
		info->id = DEVICE_ID(st->stx_rdev_major, st->stx_rdev_minor);
		if (info->kind == FD_BLOCK || info->id != PTMX_DEVICE)
			info->flags |= FD_DETAILED;
		return;
	}
	info->flags |= FD_IDENTIFIED;
	info->id = DEVICE_ID(st->stx_dev_major, st->stx_dev_minor);
	info->detail = st->stx_ino;
	info->generation = born ^ born >> 16;
	if (info->kind != FD_DIRECTORY && st->stx_nlink > 1)
		info->flags |= FD_LINKED;
}

bool host_identify(const char *path, struct fd_info *info)
{
	struct statx st;

	*info = (struct fd_info){ 0 };
	if (stat_cached(AT_FDCWD, path, 0, &st))
		return false;
	identify_file(info, span_of_text(path), &st);
	return true;
}

/* A thread's mountinfo has only what is below its root, and counts paths from there. */
static bool find_in_mountinfo(struct other_mount *other, pid_t tid, u32 id)
{
	char link[32], root[FD_NAME_MAX + 1], *lines;
	struct span point;
	ssize_t len;

	snprintf(link, sizeof(link), "%d/root", tid);
	len = readlinkat(proc_root(), link, root, sizeof(root));
	lines = len > 0 ? proc_read(&other->text, tid, "mountinfo") : NULL;
	while (mount_next(&lines, &other->mount)) {
		if (other->mount.id == id &&
		    path_is_below(span_of_text(other->mount.point), span_of_text("/"), &point)) {
			path_assign(&other->point, (struct span){ root, len }, point);
			return true;
		}
	}
	other->mount = (struct mount){ id };
	return false;
}

/* After a chroot, the process that it came from may still see the whole mount. */
static void read_other_mount(struct other_mount *other, pid_t tid, u32 id)
{
	struct proc_status status = { .parent = tid };

	for (int asked = 0; asked < ANCESTORS_ASKED; asked++)
		if (find_in_mountinfo(other, status.parent, id) ||
		    !proc_read_status(status.parent, &status))
			return;
}

/* A mount that is not listed is most often a copy of one of ours, in the same place. */
static bool guess_home(const struct other_mount *other, struct span name, const struct statx *st,
		       struct buffer *home)
{
	struct span below;

	if (!other->mount.root)
		return mounts_home_of_name(name, DEVICE_ID(st->stx_dev_major, st->stx_dev_minor),
					   home);
	return path_is_below(name, span_of(&other->point), &below) &&
	       mounts_home_below(&other->mount, below, home);
}

static bool find_home_of_other(const struct fd_info *info, struct span name, const struct statx *st,
			       pid_t tid, struct buffer *home)
{
	struct other_mount *other = &other_mounts[st->stx_mnt_id % MOUNTS_KEPT];
	bool can_check = !(info->flags & FD_DELETED);

	if (!mounts_count(DEVICE_ID(st->stx_dev_major, st->stx_dev_minor)))
		return false;
	if (other->mount.id == st->stx_mnt_id && can_check && guess_home(other, name, st, home) &&
	    !check_name(AT_FDCWD, buffer_string(home), st))
		return true;
	read_other_mount(other, tid, st->stx_mnt_id);
	return guess_home(other, name, st, home) &&
	       (!can_check || !check_name(AT_FDCWD, buffer_string(home), st));
}

void find_home(struct fd_info *info, struct span name, const struct statx *st, pid_t tid,
	       struct buffer *home)
{
	bool has_home;

	mounts_refresh();
	if (!(st->stx_mask & STATX_MNT_ID) || mounts_find(st->stx_mnt_id)) {
		has_home = mounts_home_of_name(name, 0, home);
	} else {
		has_home = find_home_of_other(info, name, st, tid, home);
		/* Our own mountinfo lacks our root's mount if we are in a chroot. */
		if (!has_home && !(info->flags & FD_DELETED) &&
		    check_name(AT_FDCWD, name.bytes, st))
			info->flags |= FD_FOREIGN;
	}
	if (!has_home)
		home->len = 0;
}
