#include <fcntl.h>
#include <unistd.h>

#include "base/caller.h"
#include "destination.h"

/* A recording holds the program's data. */
#define PRIVATE_MODE 0600

static int open_file(struct destination *to, const char *path, int flags)
{
	int fd;

	flags |= O_WRONLY | O_CREAT | O_CLOEXEC | O_NOCTTY;
	fd = open(path, flags | O_EXCL, PRIVATE_MODE);
	to->unused = fd >= 0;
	return fd < 0 && errno == EEXIST ? open(path, flags, PRIVATE_MODE) : fd;
}

int destination_open(struct destination *to, const char *path, int flags, struct error *err)
{
	bool is_stdout = !strcmp(path, "-");

	*to = (struct destination){ .name = is_stdout ? "standard output" : path,
				    .is_stdout = is_stdout };
	to->fd = is_stdout ? fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, STDERR_FILENO + 1) :
			     AS_CALLER(open_file(to, path, flags));
	if (to->fd < 0 || fstat(to->fd, &to->status))
		return fail(err, errno, "cannot record to %s", to->name);
	if (isatty(to->fd)) {
		refuse(err, "a recording is binary, and %s is a terminal", to->name);
		err->cure = "name a file, or redirect the output";
		return -EINVAL;
	}
	if (is_stdout && dup2(STDERR_FILENO, STDOUT_FILENO) < 0)
		return fail(err, errno, "cannot keep other output out of the recording");
	return 0;
}

bool destination_is(const struct destination *to, const struct stat *other)
{
	return to->name && !S_ISCHR(other->st_mode) && to->status.st_dev == other->st_dev &&
	       to->status.st_ino == other->st_ino;
}

int destination_restart(struct destination *to, struct error *err)
{
	if (S_ISREG(to->status.st_mode) && AS_CALLER(fchmod(to->fd, PRIVATE_MODE)) && !to->unused &&
	    !to->is_stdout && to->status.st_uid != AS_CALLER(geteuid())) {
		int ret = fail(err, errno, "cannot make %s private", to->name);

		err->cure = "record to a file of your own";
		return ret;
	}
	if (destination_can_restart(to) && (ftruncate(to->fd, 0) || lseek(to->fd, 0, SEEK_SET)))
		return fail(err, errno, "cannot empty %s", to->name);
	return 0;
}

int destination_write(struct destination *to, const struct buffer *bytes, struct error *err)
{
	int ret = write_all(to->fd, bytes->data, bytes->len);

	to->unused = false;
	return ret ? fail(err, -ret, "cannot write the recording to %s", to->name) : 0;
}

void destination_close(struct destination *to)
{
	if (to->unused)
		AS_CALLER(unlink(to->name));
	if (to->name && to->fd >= 0)
		close(to->fd);
	*to = (struct destination){ 0 };
}
