/* Finds the file behind a mapping. A path proves nothing: the file may have been replaced since. */
#include <linux/fs.h>
#include <linux/magic.h>
#include <limits.h>
#include <stdarg.h>
#include <stdio.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/sendfile.h>
#include <sys/vfs.h>
#include <time.h>
#include <unistd.h>

#include "regular_file.h"
#include "mapped.h"
#include "proc.h"

#define FOREBEARS_MAX 4
#define COPY_MAX ((off_t)(256 * MIB))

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

/* An mtime can be set to any date. */
static u64 last_written(const struct stat *file)
{
	return MIN(file_modified(file), file->st_ctim.tv_sec * NS_PER_SEC + file->st_ctim.tv_nsec);
}

static u64 clock_tick(void)
{
	struct timespec tick = { 0 };

	clock_getres(CLOCK_REALTIME_COARSE, &tick);
	return tick.tv_nsec;
}

static bool is_running(pid_t tid)
{
	char path[32];

	snprintf(path, sizeof(path), "%d/exe", tid);
	return faccessat(proc_root(), path, F_OK, 0) == 0;
}

/*
 * Files are stamped by the tick, so a write in the tick of the one before it leaves no sign. A copy
 * that is made while the process still runs is what the process has mapped.
 */
static int copy_while_mapped(const struct mapped *mapped, int fd, struct stat *file)
{
	int copy = file->st_size <= COPY_MAX ? memfd_create("mapped", MFD_CLOEXEC) : -1;

	if (copy >= 0 && (sendfile(copy, fd, NULL, file->st_size) != file->st_size ||
			  !is_running(mapped->tid) || fstat(copy, file) != 0)) {
		close(copy);
		copy = -1;
	}
	close(fd);
	return copy;
}

static int PRINTF(3, 4)
	try_path(const struct mapped *mapped, u64 *modified, const char *format, ...)
{
	u64 mapped_by = realtime_of(mapped->mapped_by);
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
	    last_written(&file) > mapped_by) {
		close(fd);
		return -1;
	}
	if (last_written(&file) + clock_tick() > mapped_by)
		fd = copy_while_mapped(mapped, fd, &file);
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
