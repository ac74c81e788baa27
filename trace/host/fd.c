/* What is behind an fd. */
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/sysmacros.h>
#include <unistd.h>

#include "socket.h"

#define DELETED " (deleted)"

#define LINK_SIZE 32

static char *put_decimal(char *to, unsigned int value)
{
	size_t len = 1;

	for (unsigned int rest = value; rest >= 10; rest /= 10)
		len++;
	for (size_t i = len; i--; value /= 10)
		to[i] = '0' + value % 10;
	to[len] = '\0';
	return to + len;
}

static void name_link(char link[LINK_SIZE], pid_t tid, int fd)
{
	char *end = put_decimal(link, tid);

	if (fd == FD_CWD)
		stpcpy(end, "/cwd");
	else
		put_decimal(stpcpy(end, "/fd/"), fd);
}

/* Takes what the kernel has cached: a file's server may be dead, or be a thread that we stopped. */
static int stat_cached(int dirfd, const char *path, int flags, struct statx *st)
{
	return statx(dirfd, path, flags | AT_STATX_DONT_SYNC | AT_NO_AUTOMOUNT,
		     STATX_TYPE | STATX_NLINK | STATX_INO, st) ?
		       -errno :
		       0;
}

bool proc_stat(const char *path, struct stat *st)
{
	struct statx cached;

	if (stat_cached(proc_root(), path, 0, &cached))
		return false;
	*st = (struct stat){ .st_mode = cached.stx_mode,
			     .st_ino = cached.stx_ino,
			     .st_dev = makedev(cached.stx_dev_major, cached.stx_dev_minor),
			     .st_rdev = makedev(cached.stx_rdev_major, cached.stx_rdev_minor) };
	return true;
}

/* Returns 0 if @path is a name of @file, -ENOENT if it is not, or another -errno. */
static int check_name(int dirfd, const char *path, const struct statx *file)
{
	struct statx named;
	int ret = stat_cached(dirfd, path, AT_SYMLINK_NOFOLLOW, &named);

	if (ret)
		return ret == -ENOTDIR || ret == -ENAMETOOLONG ? -ENOENT : ret;
	if (named.stx_ino != file->stx_ino || named.stx_dev_major != file->stx_dev_major ||
	    named.stx_dev_minor != file->stx_dev_minor)
		return -ENOENT;
	return 0;
}

/* For a @name that ends in DELETED: 1 if the kernel added that, 0 if not, or -errno. */
static int is_deleted(pid_t tid, const char *name, const struct statx *file)
{
	char path[LINK_SIZE + PATH_MAX];
	int here, there;

	if (!file->stx_nlink)
		return 1;
	/* The file has another link, or this is its name: in the task's mounts, or in ours. */
	snprintf(path, sizeof(path), "%d/root%s", tid, name);
	there = check_name(proc_root(), path, file);
	here = there ? check_name(AT_FDCWD, name, file) : 0;
	if (!here)
		return 0;
	return there == -ENOENT ? 1 : there;
}

/* Fills in @info for a name that is a path, and drops a mark of deletion from @name. */
static bool describe_path(struct fd_info *info, struct span *name, pid_t tid, const char *link)
{
	size_t mark = strlen(DELETED);
	bool marked = name->len > mark && !strcmp(name->bytes + name->len - mark, DELETED);
	struct statx st;
	int deleted;

	if (stat_cached(proc_root(), link, 0, &st))
		return !marked;
	deleted = marked ? is_deleted(tid, name->bytes, &st) : 0;
	if (deleted < 0)
		return false;
	if (deleted) {
		info->flags |= FD_DELETED;
		name->len -= mark;
	}
	info->kind = fd_kind_of(*name, st.stx_mode);
	if (info->kind == FD_CHAR || info->kind == FD_BLOCK) {
		info->id = DEVICE_ID(st.stx_rdev_major, st.stx_rdev_minor);
		if (info->kind == FD_BLOCK || info->id != PTMX_DEVICE)
			info->flags |= FD_DETAILED;
	}
	return true;
}

/* The name, or absent. It is kept in @text, which has room for FD_NAME_MAX bytes and a NUL. */
static struct span describe_link(struct fd_info *info, char *text, pid_t tid, const char *link)
{
	ssize_t len = readlinkat(proc_root(), link, text, FD_NAME_MAX + 1);
	struct span name = { text, len };

	if (len <= 0 || len > FD_NAME_MAX)
		return (struct span){ 0 };
	text[len] = '\0';
	if (text[0] != '/')
		info->kind = fd_kind_of(name, 0);
	else if (!describe_path(info, &name, tid, link))
		return (struct span){ 0 };
	return name;
}

char *proc_read_program(struct buffer *text, pid_t pid)
{
	char link[LINK_SIZE];

	stpcpy(put_decimal(link, pid), "/exe");
	text->len = 0;
	buffer_reserve(text, FD_NAME_MAX + 1);
	text->len = describe_link(&(struct fd_info){ 0 }, text->data, pid, link).len;
	return text->len ? buffer_string(text) : NULL;
}

static bool parse_field(const char *text, const char *label, int base, u64 *value)
{
	const char *field = proc_field(text, label);

	if (!field || *field == '-')
		return false;
	*value = strtoull(field, NULL, base);
	return true;
}

static void add_eventfd_details(struct fd_info *info, const char *text)
{
	u64 value;

	if (parse_field(text, "eventfd-id", 10, &value))
		info->id = value;
	if (parse_field(text, "eventfd-semaphore", 10, &value) && value)
		info->flags |= FD_SEMAPHORE;
}

static void add_details(struct fd_info *info, pid_t tid, int fd)
{
	static const struct {
		const char *label;
		int base;
	} fields[NR_FD_KINDS] = {
		[FD_CHAR] = { "tty-index", 10 },
		[FD_EVENTFD] = { "eventfd-count", 16 },
		[FD_SIGNALFD] = { "sigmask", 16 },
		[FD_PIDFD] = { "Pid", 10 },
	};
	struct buffer buf = { 0 };
	char file[LINK_SIZE];
	const char *text;

	if (!fields[info->kind].label || info->flags & FD_DETAILED)
		return;
	put_decimal(stpcpy(file, "fdinfo/"), fd);
	text = proc_read(&buf, tid, file);
	if (text &&
	    parse_field(text, fields[info->kind].label, fields[info->kind].base, &info->detail)) {
		info->flags |= FD_DETAILED;
		if (info->kind == FD_EVENTFD)
			add_eventfd_details(info, text);
	}
	buffer_release(&buf);
}

static void append_item(struct buffer *items, enum item_kind kind, int fd, struct span fixed,
			struct span name)
{
	struct item item = { .len = fixed.len + name.len, .kind = kind, .key = (s64)fd };

	buffer_add(items, &item, sizeof(item));
	buffer_add(items, fixed.bytes, fixed.len);
	buffer_add(items, name.bytes, name.len);
	buffer_fill(items, 0, ALIGN8(item.len) - item.len);
}

static void append_socket(struct buffer *items, pid_t tid, int fd, const char *name)
{
	u64 inode = strtoull(name + strlen("socket:["), NULL, 10);
	struct socket_description socket;

	if (socket_describe(&socket, tid, fd, inode))
		append_item(items, ITEM_SOCKET, fd,
			    (struct span){ (const char *)&socket.info, sizeof(socket.info) },
			    (struct span){ socket.address, socket.address_len });
}

bool proc_describe_fd(struct buffer *items, pid_t tid, int fd, bool details)
{
	char link[LINK_SIZE], text[FD_NAME_MAX + 1];
	struct fd_info info = { 0 };
	struct span name;

	if (fd < 0 && fd != FD_CWD)
		return false;
	name_link(link, tid, fd);
	name = describe_link(&info, text, tid, link);
	if (!name.bytes)
		return false;
	if (details)
		add_details(&info, tid, fd);
	append_item(items, ITEM_FD, fd, (struct span){ (const char *)&info, sizeof(info) }, name);
	if (info.kind == FD_SOCKET && text[0] != '/' &&
	    (details || socket_family(tid, fd) == AF_NETLINK))
		append_socket(items, tid, fd, text);
	return true;
}
