#include <sys/stat.h>

#include "stream.h"

#define ANONYMOUS "anon_inode:"

static const struct {
	const char *name;
	const char *prefix; /* Of a name that is no path. */
	unsigned int format; /* Of a name that is one. */
} kinds[NR_FD_KINDS] = {
	[FD_UNKNOWN] = { "unknown" },
	[FD_FILE] = { "file", .format = S_IFREG },
	[FD_DIRECTORY] = { "directory", .format = S_IFDIR },
	[FD_SYMLINK] = { "symlink", .format = S_IFLNK },
	[FD_CHAR] = { "char", .format = S_IFCHR },
	[FD_BLOCK] = { "block", .format = S_IFBLK },
	[FD_PIPE] = { "pipe", "pipe:[", S_IFIFO },
	[FD_SOCKET] = { "socket", "socket:[", S_IFSOCK },
	[FD_NAMESPACE] = { "namespace" },
	[FD_EVENTFD] = { "eventfd", ANONYMOUS "[eventfd]" },
	[FD_EPOLL] = { "epoll", ANONYMOUS "[eventpoll]" },
	[FD_TIMERFD] = { "timerfd", ANONYMOUS "[timerfd]" },
	[FD_SIGNALFD] = { "signalfd", ANONYMOUS "[signalfd]" },
	[FD_INOTIFY] = { "inotify", ANONYMOUS "inotify" },
	[FD_PIDFD] = { "pidfd", ANONYMOUS "[pidfd]" },
	[FD_IO_URING] = { "io_uring", ANONYMOUS "[io_uring]" },
	[FD_ANONYMOUS] = { "anonymous", ANONYMOUS },
};

static bool starts_with(struct span name, const char *prefix)
{
	return prefix && name.len >= strlen(prefix) && !memcmp(name.bytes, prefix, strlen(prefix));
}

enum fd_kind fd_kind_of(struct span name, unsigned int mode)
{
	bool is_path = name.len && name.bytes[0] == '/';

	for (enum fd_kind kind = FD_FILE; kind < NR_FD_KINDS; kind++) {
		if (is_path ? kinds[kind].format && kinds[kind].format == (mode & S_IFMT) :
			      starts_with(name, kinds[kind].prefix))
			return kind;
	}
	/* What is left of the form "net:[4026531840]". */
	return !is_path && name.len && name.bytes[name.len - 1] == ']' ? FD_NAMESPACE : FD_UNKNOWN;
}

const char *fd_kind_name(enum fd_kind kind)
{
	return kinds[kind].name;
}
