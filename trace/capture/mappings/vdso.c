/* The vdso is in no file. All processes of an ABI have the same one, so one copy will do. */
#include <elf.h>
#include <pthread.h>
#include <stdlib.h>
#include <sys/auxv.h>
#include <sys/mman.h>
#include <unistd.h>

#include "mapped.h"
#include "host/proc.h"

#define VDSO_SIZE_MAX MIB

static struct code_file *copy_from(pid_t tid, u64 address, size_t size, u8 class)
{
	struct code_file *file = NULL;
	u8 *image = xalloc(size);
	struct stat status;
	int fd = -1;

	if (proc_read_memory(tid, address, image, size) == size &&
	    memcmp(image, ELFMAG, SELFMAG) == 0 && image[EI_CLASS] == class)
		fd = memfd_create("vdso", MFD_CLOEXEC);
	if (fd >= 0 && write_all(fd, image, size) == 0 && fstat(fd, &status) == 0)
		file = code_file_get(fd, &status, false);
	if (fd >= 0)
		close(fd);
	free(image);
	return file;
}

struct code_file *vdso_read(const struct mapped *mapped)
{
	static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
	static struct code_file *copies[2];
	size_t size = mapped->end - mapped->start;
	bool wide = mapped->start > UINT32_MAX;
	struct code_file *copy;

	if (mapped->offset || size > VDSO_SIZE_MAX)
		return NULL;
	pthread_mutex_lock(&lock);
	if (!copies[wide]) {
		pid_t tid = wide ? getpid() : mapped->tid;

		copies[wide] = copy_from(tid, wide ? getauxval(AT_SYSINFO_EHDR) : mapped->start,
					 size, wide ? ELFCLASS64 : ELFCLASS32);
		proc_forget_memory(tid);
	}
	copy = copies[wide];
	pthread_mutex_unlock(&lock);

	if (copy)
		code_file_hold(copy);
	return copy;
}
