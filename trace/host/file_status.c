#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/sysmacros.h>
#include <unistd.h>

#include "file_status.h"
#include "host/mounts.h"

#define MOUNTS_KEPT 16

/* A mount's id is used again after an unmount. */
#define MOUNT_LIFETIME (100 * NS_PER_MS)

/* A mount of another namespace. Its root is NULL if its thread's mountinfo does not list it. */
static struct other_mount {
	struct mount mount;
	u64 read_at;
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
static const struct other_mount *read_other_mount(pid_t tid, u32 id)
{
	struct other_mount *other = &other_mounts[id % MOUNTS_KEPT];
	char link[32], root[FD_NAME_MAX + 1], *lines;
	bool is_listed = false;
	struct span point;
	ssize_t len;

	if (other->mount.id == id && clock_now() - other->read_at < MOUNT_LIFETIME)
		return other;
	snprintf(link, sizeof(link), "%d/root", tid);
	len = readlinkat(proc_root(), link, root, sizeof(root));
	lines = len > 0 ? proc_read(&other->text, tid, "mountinfo") : NULL;
	while (!is_listed && mount_next(&lines, &other->mount))
		is_listed = other->mount.id == id;
	other->read_at = clock_now();
	if (is_listed && path_is_below(span_of_text(other->mount.point), span_of_text("/"), &point))
		path_assign(&other->point, (struct span){ root, len }, point);
	else
		other->mount = (struct mount){ id };
	return other;
}

/* A mount that is not listed is most often a copy of one of ours, in the same place. */
static bool guess_home(struct span name, const struct statx *st, pid_t tid, struct buffer *home)
{
	const struct other_mount *other = read_other_mount(tid, st->stx_mnt_id);
	struct span below;

	if (!other->mount.root)
		return mounts_home_of_name(name, DEVICE_ID(st->stx_dev_major, st->stx_dev_minor),
					   home);
	return path_is_below(name, span_of(&other->point), &below) &&
	       mounts_home_below(&other->mount, below, home);
}

void find_home(struct fd_info *info, struct span name, const struct statx *st, pid_t tid,
	       struct buffer *home)
{
	bool has_home;

	mounts_refresh();
	if (!(st->stx_mask & STATX_MNT_ID) || mounts_find(st->stx_mnt_id)) {
		has_home = mounts_home_of_name(name, 0, home);
	} else {
		has_home = guess_home(name, st, tid, home) &&
			   (info->flags & FD_DELETED ||
			    !check_name(AT_FDCWD, buffer_string(home), st));
		/* Our own mountinfo lacks our root's mount if we are in a chroot. */
		if (!has_home && !(info->flags & FD_DELETED) &&
		    check_name(AT_FDCWD, name.bytes, st))
			info->flags |= FD_FOREIGN;
	}
	if (!has_home)
		home->len = 0;
}
