/* Filesystems that are read-only, full, or mounted noexec. */
#include <sys/statvfs.h>
#include <unistd.h>

#include "host/mounts.h"
#include "inquiry.h"

/* A filesystem keeps some blocks back for its own needs, so it is full before none is left. */
#define NEARLY_NOTHING MIB

static const char *find_mount_point(struct buffer *text, pid_t tid, const struct sighting *file)
{
	char *lines = proc_read(text, tid, "mountinfo");
	struct mount mount;

	while (mount_next(&lines, &mount))
		if (mount.id == file->st.stx_mnt_id)
			return mount.point;
	return NULL;
}

static bool explain_space(struct inquiry *inquiry, const struct statvfs *fs, const char *point)
{
	enum action action = call_action(&inquiry->call);
	u64 left = (u64)fs->f_bavail * fs->f_frsize, all = (u64)fs->f_blocks * fs->f_frsize;
	bool needs_inode = action == ACT_OPEN || action == ACT_CREATE || action == ACT_LINK ||
			   action == ACT_BIND;

	if (needs_inode && fs->f_files && !fs->f_favail)
		return inquiry_answer(inquiry, REASON_NO_INODES, span_of_text(point),
				      "the filesystem at %s is out of inodes: all %llu are in use",
				      point, (u64)fs->f_files);
	return all && left <= MIN(NEARLY_NOTHING, all / 50) &&
	       inquiry_answer(
		       inquiry, REASON_NO_BLOCKS, span_of_text(point),
		       "the filesystem at %s is out of blocks: %llu KiB of %llu KiB are free",
		       point, left / KIB, all / KIB);
}

static bool explain_mount(struct inquiry *inquiry, const struct statvfs *fs, const char *point)
{
	int error = inquiry->call.error;

	if (error == EROFS && fs->f_flag & ST_RDONLY)
		return inquiry_answer(inquiry, REASON_READ_ONLY, span_of_text(point),
				      "the filesystem at %s is mounted read-only", point);
	if (error == EACCES && fs->f_flag & ST_NOEXEC)
		return inquiry_answer(inquiry, REASON_NO_EXEC, span_of_text(point),
				      "the filesystem at %s is mounted noexec", point);
	return error == ENOSPC && explain_space(inquiry, fs, point);
}

bool filesystems_explain(struct inquiry *inquiry, const struct sighting *file)
{
	int error = inquiry->call.error;
	struct buffer text = { 0 };
	const char *point;
	struct statvfs fs;
	bool is_explained;

	if ((error != EROFS && error != EACCES && error != ENOSPC) || fstatvfs(file->fd, &fs))
		return false;
	point = find_mount_point(&text, getpid(), file) ?:
			find_mount_point(&text, (pid_t)inquiry->thread.tid, file);
	is_explained = point && explain_mount(inquiry, &fs, point);
	buffer_release(&text);
	return is_explained;
}
