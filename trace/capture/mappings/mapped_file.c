/* Finds the file behind a mapping. A path proves nothing: the file may have been replaced since. */
#include <linux/fs.h>
#include <linux/magic.h>
#include <limits.h>
#include <stdarg.h>
#include <stdio.h>
#include <sys/ioctl.h>
#include <sys/vfs.h>
#include <time.h>
#include <unistd.h>

#include "host/regular_file.h"
#include "mapped.h"
#include "host/proc.h"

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
 * Files are stamped by the tick, so a write in the tick of the one before it leaves no sign. What
 * is read while the process still runs is what the process has mapped, but it serves no other.
 */
static struct code_file *read_if_mapped(const struct mapped *mapped, int fd)
{
	u64 mapped_by = realtime_of(mapped->mapped_by);
	struct code_file *file;
	struct stat status;
	bool is_fresh;

	if (fstat(fd, &status) != 0 || !is_same_inode(mapped, fd, &status) ||
	    last_written(&status) > mapped_by)
		return NULL;
	is_fresh = last_written(&status) + clock_tick() > mapped_by;
	file = code_file_get(fd, &status, !is_fresh);
	if (!is_fresh || is_running(mapped->tid))
		return file;
	code_file_put(file);
	return NULL;
}

PRINTF(2, 3) static struct code_file *try_path(const struct mapped *mapped, const char *format, ...)
{
	char path[PATH_MAX + 32];
	struct code_file *file;
	va_list values;
	int fd;

	va_start(values, format);
	vsnprintf(path, sizeof(path), format, values);
	va_end(values);
	errno = 0;
	fd = open_regular_file(path, 0);
	if (fd < 0) {
		if (errno == EMFILE || errno == ENFILE)
			code_files_note_shortage();
		return NULL;
	}
	file = read_if_mapped(mapped, fd);
	close(fd);
	return file;
}

/* A process that has ended has no root, but its forebears in the same container may. */
static struct code_file *try_roots_from(pid_t pid, const struct mapped *mapped)
{
	struct proc_status status = { .parent = pid };
	struct code_file *file = NULL;

	for (int i = 0; !file && status.parent && i < FOREBEARS_MAX; i++) {
		file = try_path(mapped, "%d/root%s", status.parent, mapped->path);
		if (!file && !proc_read_status(status.parent, &status))
			break;
	}
	return file;
}

struct code_file *mapped_read(const struct mapped *mapped)
{
	struct code_file *file = try_path(mapped, "%s", mapped->path);

	if (!file)
		file = try_path(mapped, "%d/root%s", mapped->tid, mapped->path);
	/* These two reach deleted files. The first takes privilege. */
	if (!file)
		file = try_path(mapped, "%d/map_files/%llx-%llx", mapped->tid, mapped->start,
				mapped->end);
	if (!file)
		file = try_path(mapped, "%d/exe", mapped->tid);
	return file ?: try_roots_from(mapped->parent, mapped);
}
