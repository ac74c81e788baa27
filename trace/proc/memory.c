#include <sys/uio.h>
#include <unistd.h>

#include "proc.h"

static ssize_t read_through_proc(pid_t tid, u64 addr, void *to, size_t len)
{
	int fd = proc_open(tid, "mem");
	ssize_t got;

	if (fd < 0)
		return -1;
	got = pread(fd, to, len, addr);
	close(fd);
	return got;
}

size_t proc_read_memory(pid_t tid, u64 addr, void *to, size_t len)
{
	struct iovec local = { to, len };
	struct iovec remote = { (void *)addr, len };
	ssize_t got = process_vm_readv(tid, &local, 1, &remote, 1, 0);

	/* Some containers' seccomp filters deny the call, and some kernels are built without it. */
	if (got < 0 && (errno == EPERM || errno == ENOSYS))
		got = read_through_proc(tid, addr, to, len);
	return MAX(got, 0);
}
