#include <dirent.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/sysmacros.h>
#include <unistd.h>

#include "host/holders.h"
#include "host/proc.h"

bool holder_of(struct holder *holder, pid_t tid, int fd)
{
	struct statx file;
	char path[48];

	snprintf(path, sizeof(path), "%d/fd/%d", tid, fd);
	/* A server that does not answer may be the very reason for the hang. */
	if (statx(proc_root(), path, AT_STATX_DONT_SYNC, STATX_TYPE | STATX_INO, &file))
		return false;
	*holder = (struct holder){ tid, fd, file.stx_mode,
				   makedev(file.stx_dev_major, file.stx_dev_minor), file.stx_ino };
	return true;
}

static void scan_process(void *context, pid_t pid)
{
	struct holders *holders = context;
	const struct dirent *entry;
	struct holder holder;
	int fd = pid == getpid() ? -ESRCH : proc_open(pid, "fd");
	DIR *directory = fd < 0 ? NULL : fdopendir(fd);

	holders->incomplete |= fd == -EACCES || fd == -EPERM;
	if (!directory) {
		if (fd >= 0)
			close(fd);
		return;
	}
	while ((entry = readdir(directory)))
		if (entry->d_name[0] != '.' && holder_of(&holder, pid, atoi(entry->d_name)))
			buffer_add(&holders->all, &holder, sizeof(holder));
	closedir(directory);
}

const struct holder *holders_next(struct holders *holders, const struct holder *holder)
{
	if (!holders->scanned) {
		buffer_reserve(&holders->all, 1);
		proc_for_each_process(scan_process, holders);
		holders->scanned = true;
	}
	holder = holder ? holder + 1 : (const struct holder *)holders->all.data;
	return (const char *)holder < holders->all.data + holders->all.len ? holder : NULL;
}

char *holder_read_info(struct buffer *text, const struct holder *holder)
{
	char name[32];

	snprintf(name, sizeof(name), "fdinfo/%d", holder->fd);
	return proc_read(text, holder->pid, name);
}

void holders_release(struct holders *holders)
{
	buffer_release(&holders->all);
}
