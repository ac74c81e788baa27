#include <fcntl.h>
#include <stdio.h>
#include <time.h>
#include <unistd.h>

#include "host/proc.h"
#include "host/regular_file.h"

int open_regular_file(const char *path, int flags)
{
	int handle = openat(proc_root(), path, O_PATH | O_CLOEXEC | flags), fd = -1;
	struct stat file;
	char again[32];

	if (handle < 0)
		return -1;
	/* O_NONBLOCK, so as not to wait for a lease to be given up. */
	snprintf(again, sizeof(again), "self/fd/%d", handle);
	if (fstat(handle, &file) == 0 && S_ISREG(file.st_mode))
		fd = openat(proc_root(), again, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
	close(handle);
	return fd;
}

u64 realtime_of(u64 time)
{
	struct timespec now;

	clock_gettime(CLOCK_REALTIME, &now);
	return now.tv_sec * NS_PER_SEC + now.tv_nsec - (clock_now() - time);
}
