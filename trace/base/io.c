#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include "base/buffer.h"

int buffer_read_file(struct buffer *buf, int dirfd, const char *path)
{
	int fd = openat(dirfd, path, O_RDONLY | O_CLOEXEC);
	ssize_t got;
	int ret;

	if (fd < 0)
		return -errno;
	do {
		got = read(fd, buffer_reserve(buf, 4 * KIB), 4 * KIB);
		buf->len += MAX(got, 0);
	} while (got > 0 || (got < 0 && errno == EINTR));
	ret = got ? -errno : 0;
	close(fd);
	return ret;
}

int write_all(int fd, const void *bytes, size_t len)
{
	const char *at = bytes;

	while (len) {
		ssize_t written = write(fd, at, len);

		if (written >= 0) {
			at += written;
			len -= written;
		} else if (errno == EAGAIN) {
			/*
			 * The traced program shares our stderr, and may have made it non-blocking.
			 */
			poll(&(struct pollfd){ .fd = fd, .events = POLLOUT }, 1, -1);
		} else if (errno != EINTR) {
			return -errno;
		}
	}
	return 0;
}

bool fd_is_ready(int fd, short events)
{
	return poll(&(struct pollfd){ fd, events }, 1, 0) != 0;
}

void fd_disable(int fd)
{
	int nothing = open("/", O_PATH | O_CLOEXEC);

	if (nothing >= 0 && nothing != fd) {
		dup3(nothing, fd, O_CLOEXEC);
		close(nothing);
	}
}
