/*
 * Reading another task's memory without waiting for it. A page that is not in memory may have to
 * come from a userfaultfd handler or a FUSE server, and that may be a thread that is waiting for
 * us.
 */
#include <stdatomic.h>
#include <stdlib.h>
#include <sys/uio.h>
#include <unistd.h>

#include "host/proc.h"
#include "base/background.h"

#define PAGE_IS_PRESENT (1ULL << 63) /* In /proc/PID/pagemap. */
#define PAGES_PER_LOOK 32
#define PAGEMAPS_KEPT 16

/* For a page that has to be brought in. */
#define PATIENCE (250 * NS_PER_MS)

/* An open pagemap costs a fifth of what opening it does. It keeps no mapping alive. */
static _Thread_local struct pagemap {
	pid_t tid; /* 0 if @fd is not open. */
	int fd;
} pagemaps[PAGEMAPS_KEPT];

/* The thread of a read that we have given up on, until that read ends. */
static _Atomic pid_t overdue;

struct slow_read {
	pid_t tid;
	u64 addr;
	size_t len;
	char bytes[];
};

void proc_forget_memory(pid_t tid)
{
	struct pagemap *pagemap = &pagemaps[tid % PAGEMAPS_KEPT];

	if (pagemap->tid)
		close(pagemap->fd);
	pagemap->tid = 0;
}

/*
 * Reads the entries of @count pages from that of @addr on. Returns how many it got, which is 0
 * beyond the end of the address space, or -1 if the pagemap cannot be read.
 */
static ssize_t read_pagemap(pid_t tid, u64 addr, u64 *entries, size_t count)
{
	struct pagemap *pagemap = &pagemaps[tid % PAGEMAPS_KEPT];
	off_t offset = (off_t)(addr / getpagesize() * sizeof(*entries));
	ssize_t got = pagemap->tid == tid ? pread(pagemap->fd, entries, count * 8, offset) : 0;

	/* The pagemap of an address space that has ended is empty. */
	if (got <= 0) {
		proc_forget_memory(tid);
		pagemap->fd = proc_open(tid, "pagemap");
		if (pagemap->fd < 0)
			return -1;
		pagemap->tid = tid;
		got = pread(pagemap->fd, entries, count * 8, offset);
	}
	return got < 0 ? -1 : got / 8;
}

/* How many bytes from @addr on lie before the first absent page, and up to the last present one. */
struct presence {
	size_t unbroken;
	size_t overall;
};

static struct presence presence_of(pid_t tid, u64 addr, size_t len)
{
	size_t page = getpagesize(), skipped = addr % page;
	size_t wanted = MIN((skipped + len + page - 1) / page, PAGES_PER_LOOK);
	struct presence presence = { 0 };
	u64 entries[PAGES_PER_LOOK];
	ssize_t count = addr < page ? 0 : read_pagemap(tid, addr, entries, wanted);
	bool is_unbroken = true;

	/* Where no page can be, a read fails without waiting. */
	if (count <= 0)
		return (struct presence){ count ? 0 : len, len };
	for (size_t i = 0; i < (size_t)count; i++) {
		is_unbroken &= entries[i] >= PAGE_IS_PRESENT;
		if (entries[i] >= PAGE_IS_PRESENT)
			presence.overall = MIN((i + 1) * page - skipped, len);
		if (is_unbroken)
			presence.unbroken = presence.overall;
	}
	return presence;
}

/* Unlike the call below, this fails at once on a userfaultfd's page. But it ignores PROT_NONE. */
static ssize_t read_through_proc(int fd, u64 addr, void *to, size_t len)
{
	ssize_t got = fd >= 0 ? pread(fd, to, len, addr) : -1;

	if (fd >= 0)
		close(fd);
	return got;
}

static size_t read_directly(pid_t tid, u64 addr, void *to, size_t len)
{
	struct iovec local = { to, len };
	struct iovec remote = { (void *)addr, len };
	ssize_t got = len ? process_vm_readv(tid, &local, 1, &remote, 1, 0) : 0;

	/* Some containers' seccomp filters deny the call, and some kernels are built without it. */
	if (got < 0 && (errno == EPERM || errno == ENOSYS))
		got = read_through_proc(proc_open(tid, "mem"), addr, to, len);
	return MAX(got, 0);
}

/* The first read brings the pages in, and the second heeds their protection. */
static void run_slow_read(void *opaque)
{
	struct slow_read *read = opaque;
	int fd = proc_open(read->tid, "mem");

	if (fd >= 0) {
		ssize_t got = read_through_proc(fd, read->addr, read->bytes, read->len);

		read->len = MAX(got, 0);
	}
	read->len = read_directly(read->tid, read->addr, read->bytes, read->len);
}

static void discard_slow_read(void *read)
{
	overdue = 0;
	free(read);
}

static size_t read_slowly(pid_t tid, u64 addr, void *to, size_t len)
{
	struct slow_read *read;

	if (overdue == tid)
		return 0;
	read = xalloc(sizeof(*read) + len);
	*read = (struct slow_read){ tid, addr, len };
	overdue = tid;
	if (!background_try(run_slow_read, discard_slow_read, read, PATIENCE))
		return 0;
	len = read->len;
	memcpy(to, read->bytes, len);
	discard_slow_read(read);
	return len;
}

size_t proc_read_memory(pid_t tid, u64 addr, void *to, size_t len)
{
	size_t present = len ? presence_of(tid, addr, len).unbroken : 0;
	size_t got = read_directly(tid, addr, to, present);

	if (got == len || got < present)
		return got;
	return got + read_slowly(tid, addr + got, (char *)to + got, len - got);
}

size_t proc_read_stack(pid_t tid, u64 sp, void *to, size_t len)
{
	return proc_read_memory(tid, sp, to, presence_of(tid, sp, len).overall);
}
