/* The vdso is in no file. All processes of an ABI have the same one, so one copy will do. */
#include <elf.h>
#include <fcntl.h>
#include <pthread.h>
#include <stdlib.h>
#include <sys/auxv.h>
#include <sys/mman.h>
#include <unistd.h>

#undef AT_ENTRY /* From <elf.h>. We have a constant of that name. */

#include "regular_file.h"
#include "mapped.h"
#include "proc.h"

#define VDSO_SIZE_MAX MIB

static int copy_from(pid_t tid, u64 address, size_t size, u8 class)
{
	u8 *image = xalloc(size);
	int fd = -1;

	if (proc_read_memory(tid, address, image, size) == size &&
	    memcmp(image, ELFMAG, SELFMAG) == 0 && image[EI_CLASS] == class)
		fd = memfd_create("vdso", MFD_CLOEXEC);
	if (fd >= 0 && write_all(fd, image, size) != 0) {
		close(fd);
		fd = -1;
	}
	free(image);
	return fd;
}

int vdso_open(const struct mapped *mapped, u64 *modified)
{
	static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
	static int copies[2] = { -1, -1 };
	size_t size = mapped->end - mapped->start;
	bool wide = mapped->start > UINT32_MAX;
	struct stat file;
	int copy;

	if (mapped->offset || size > VDSO_SIZE_MAX)
		return -1;
	pthread_mutex_lock(&lock);
	if (copies[wide] < 0 && wide)
		copies[wide] = copy_from(getpid(), getauxval(AT_SYSINFO_EHDR), size, ELFCLASS64);
	else if (copies[wide] < 0)
		copies[wide] = copy_from(mapped->tid, mapped->start, size, ELFCLASS32);
	copy = copies[wide];
	pthread_mutex_unlock(&lock);

	if (copy < 0 || fstat(copy, &file) != 0)
		return -1;
	*modified = file_modified(&file);
	return fcntl(copy, F_DUPFD_CLOEXEC, 0);
}
