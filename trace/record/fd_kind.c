#include <sys/stat.h>

#include "base/span.h"
#include "record/stream.h"

#define ANONYMOUS "anon_inode:"

#define FORMAT_SHIFT 12

#define PREFIX(text)                   \
	{                              \
		text, sizeof(text) - 1 \
	}

static const struct {
	const char *name;
	struct span prefix; /* Of a name that is no path. */
} kinds[NR_FD_KINDS] = {
	[FD_UNKNOWN] = { "unknown" },
	[FD_FILE] = { "file" },
	[FD_DIRECTORY] = { "directory" },
	[FD_SYMLINK] = { "symlink" },
	[FD_CHAR] = { "char" },
	[FD_BLOCK] = { "block" },
	[FD_PIPE] = { "pipe", PREFIX("pipe:[") },
	[FD_SOCKET] = { "socket", PREFIX("socket:[") },
	[FD_NAMESPACE] = { "namespace" },
	[FD_EVENTFD] = { "eventfd", PREFIX(ANONYMOUS "[eventfd]") },
	[FD_EPOLL] = { "epoll", PREFIX(ANONYMOUS "[eventpoll]") },
	[FD_TIMERFD] = { "timerfd", PREFIX(ANONYMOUS "[timerfd]") },
	[FD_SIGNALFD] = { "signalfd", PREFIX(ANONYMOUS "[signalfd]") },
	[FD_INOTIFY] = { "inotify", PREFIX(ANONYMOUS "inotify") },
	[FD_PIDFD] = { "pidfd", PREFIX(ANONYMOUS "[pidfd]") },
	[FD_IO_URING] = { "io_uring", PREFIX(ANONYMOUS "[io_uring]") },
	[FD_ANONYMOUS] = { "anonymous", PREFIX(ANONYMOUS) },
};

static const u8 kinds_of_paths[(S_IFMT >> FORMAT_SHIFT) + 1] = {
	[S_IFREG >> FORMAT_SHIFT] = FD_FILE,	[S_IFDIR >> FORMAT_SHIFT] = FD_DIRECTORY,
	[S_IFLNK >> FORMAT_SHIFT] = FD_SYMLINK, [S_IFCHR >> FORMAT_SHIFT] = FD_CHAR,
	[S_IFBLK >> FORMAT_SHIFT] = FD_BLOCK,	[S_IFIFO >> FORMAT_SHIFT] = FD_PIPE,
	[S_IFSOCK >> FORMAT_SHIFT] = FD_SOCKET,
};

static bool starts_with(struct span name, struct span prefix)
{
	return prefix.len && name.len >= prefix.len && name.bytes[0] == prefix.bytes[0] &&
	       !memcmp(name.bytes, prefix.bytes, prefix.len);
}

enum fd_kind fd_kind_of(struct span name, unsigned int mode)
{
	if (name.len && name.bytes[0] == '/')
		return kinds_of_paths[(mode & S_IFMT) >> FORMAT_SHIFT];
	for (enum fd_kind kind = FD_PIPE; kind < NR_FD_KINDS; kind++)
		if (starts_with(name, kinds[kind].prefix))
			return kind;
	/* What is left of the form "net:[4026531840]". */
	return name.len && name.bytes[name.len - 1] == ']' ? FD_NAMESPACE : FD_UNKNOWN;
}

const char *fd_kind_name(enum fd_kind kind)
{
	return kinds[kind].name;
}

u64 socket_inode(struct span name)
{
	static const char prefix[] = "socket:[";
	u64 inode = 0;

	if (!span_starts_with(name, prefix))
		return 0;
	for (size_t i = strlen(prefix); i + 1 < name.len; i++)
		inode = 10 * inode + (u8)(name.bytes[i] - '0');
	return inode;
}
