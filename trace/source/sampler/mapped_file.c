/* Finds the file behind a mapping. A path proves nothing: the file may have been replaced since. */
#include <linux/fs.h>
#include <linux/magic.h>
#include <limits.h>
#include <stdarg.h>
#include <stdio.h>
#include <sys/ioctl.h>
#include <sys/vfs.h>
#include <unistd.h>

#include "regular_file.h"
#include "mapped.h"
#include "proc.h"

#define FOREBEARS_MAX 4

/* For these, stat() gives a layer's or a subvolume's device, and a mapping the filesystem's. */
static bool has_many_devices(int fd)
{
	struct statfs filesystem;

	return fstatfs(fd, &filesystem) == 0 && (filesystem.f_type == OVERLAYFS_SUPER_MAGIC ||
						 (u32)filesystem.f_type == BTRFS_SUPER_MAGIC);
}

static bool is_same_inode(const struct mapped *mapped, int fd, const struct stat *file)
{
	long generation = 0;

	/* An overlay may keep the number of the layer in the upper bits. */
	if (file->st_dev != mapped->device || file->st_ino != mapped->inode)
		return (u32)file->st_ino == (u32)mapped->inode && has_many_devices(fd);
	/* ext4 gives a deleted file's number to the very next one. */
	return !mapped->generation || ioctl(fd, FS_IOC_GETVERSION, &generation) != 0 ||
	       (u32)generation == mapped->generation;
}

/* An mtime can be set to any date, so a ctime that is early enough will also do. */
static bool is_unchanged(const struct mapped *mapped, const struct stat *file)
{
	u64 changed = file->st_ctim.tv_sec * NS_PER_SEC + file->st_ctim.tv_nsec;

	return MIN(file_modified(file), changed) <= realtime_of(mapped->mapped_by);
}

static int PRINTF(3, 4)
	try_path(const struct mapped *mapped, u64 *modified, const char *format, ...)
{
	char path[PATH_MAX + 32];
	struct stat file;
	va_list values;
	int fd;

	va_start(values, format);
	vsnprintf(path, sizeof(path), format, values);
	va_end(values);
	fd = open_regular_file(path, 0);
	if (fd < 0)
		return -1;
	if (fstat(fd, &file) != 0 || !is_same_inode(mapped, fd, &file) ||
	    !is_unchanged(mapped, &file)) {
		close(fd);
		return -1;
	}
	*modified = file_modified(&file);
	return fd;
}

/* A process that has ended has no root, but its forebears in the same container may. */
static int try_roots_from(pid_t pid, const struct mapped *mapped, u64 *modified)
{
	struct proc_status status = { .parent = pid };
	int fd = -1;

	for (int i = 0; fd < 0 && status.parent && i < FOREBEARS_MAX; i++) {
		fd = try_path(mapped, modified, "%d/root%s", status.parent, mapped->path);
		if (fd < 0 && !proc_read_status(status.parent, &status))
			break;
	}
	return fd;
}

int mapped_open(const struct mapped *mapped, u64 *modified)
{
	int fd = try_path(mapped, modified, "%s", mapped->path);

	if (fd < 0)
		fd = try_path(mapped, modified, "%d/root%s", mapped->tid, mapped->path);
	/* These two reach deleted files. The first takes privilege. */
	if (fd < 0)
		fd = try_path(mapped, modified, "%d/map_files/%llx-%llx", mapped->tid,
			      mapped->start, mapped->end);
	if (fd < 0)
		fd = try_path(mapped, modified, "%d/exe", mapped->tid);
	if (fd < 0)
		fd = try_roots_from(mapped->parent, mapped, modified);
	return fd;
}
