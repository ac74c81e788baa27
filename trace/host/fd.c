/* What is behind an fd. */
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/sysmacros.h>
#include <unistd.h>

#include "base/span.h"
#include "file_status.h"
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

/* For a name that is a path. Drops a mark of deletion from it. */
static bool describe_path(struct linked_file *file, pid_t tid, const char *link)
{
	struct span *name = &file->name;
	size_t mark = strlen(DELETED);
	bool marked = name->len > mark && !strcmp(name->bytes + name->len - mark, DELETED);
	int deleted;

	if (stat_cached(proc_root(), link, 0, &file->st))
		return !marked;
	deleted = marked ? is_deleted(tid, name->bytes, &file->st) : 0;
	if (deleted < 0)
		return false;
	if (deleted) {
		file->info.flags |= FD_DELETED;
		name->len -= mark;
	}
	identify_file(&file->info, *name, &file->st);
	return true;
}

bool describe_link(struct linked_file *file, pid_t tid, const char *link)
{
	ssize_t len = readlinkat(proc_root(), link, file->text, sizeof(file->text));

	if (len <= 0 || len > FD_NAME_MAX)
		return false;
	file->text[len] = '\0';
	file->name = (struct span){ file->text, len };
	file->info = (struct fd_info){ 0 };
	file->st.stx_mask = 0;
	if (file->text[0] == '/')
		return describe_path(file, tid, link);
	file->info.kind = fd_kind_of(file->name, 0);
	return true;
}

char *proc_read_program(struct buffer *text, pid_t pid)
{
	struct linked_file file;
	char link[LINK_SIZE];

	stpcpy(put_decimal(link, pid), "/exe");
	if (!describe_link(&file, pid, link))
		return NULL;
	buffer_assign(text, file.name);
	return buffer_string(text);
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

static void append_socket(struct buffer *items, pid_t tid, int fd, struct span name)
{
	struct socket_description socket;

	if (!socket_describe(&socket, tid, fd, socket_inode(name)))
		return;
	items_append(items, (struct item){ .kind = ITEM_SOCKET, .key = (s64)fd },
		     (struct span){ (const char *)&socket.info, sizeof(socket.info) },
		     (struct span){ socket.address, socket.address_len });
	if (socket.peer_address_len)
		items_append(items, (struct item){ .kind = ITEM_HOME },
			     (struct span){ socket.peer_address, socket.peer_address_len },
			     (struct span){ 0 });
}

bool proc_describe_fd(struct buffer *items, pid_t tid, int fd, u32 extras)
{
	struct buffer home = { 0 };
	struct linked_file file;
	char link[LINK_SIZE];

	if (fd < 0 && fd != FD_CWD)
		return false;
	name_link(link, tid, fd);
	if (!describe_link(&file, tid, link))
		return false;
	if (extras & DESCRIBE_DETAILS)
		add_details(&file.info, tid, fd);
	if (extras & DESCRIBE_HOME && file.st.stx_mask)
		find_home(&file.info, file.name, &file.st, tid, &home);
	file_items_append(items, (struct item){ .kind = ITEM_FD, .key = (s64)fd }, &file.info,
			  file.name, span_of(&home));
	buffer_release(&home);
	if (socket_inode(file.name) &&
	    (extras & DESCRIBE_DETAILS || socket_family(tid, fd) == AF_NETLINK))
		append_socket(items, tid, fd, file.name);
	return true;
}
