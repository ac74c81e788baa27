#include <fcntl.h>
#include <gelf.h>
#include <stdio.h>
#include <unistd.h>

/* <elf.h> has a macro, for the auxiliary vector, with the name of one of our constants. */
#undef AT_ENTRY

#include "host/proc.h"
#include "host/program_file.h"

#define HEAD_SIZE 256 /* The kernel reads no more of a script. */

static bool read_interpreter(int fd, char path[static PATH_MAX])
{
	char head[HEAD_SIZE + 1] = "", *name = head + 2;

	if (pread(fd, head, HEAD_SIZE, 0) < 2 || head[0] != '#' || head[1] != '!')
		return false;
	name += strspn(name, " \t");
	snprintf(path, PATH_MAX, "%.*s", (int)strcspn(name, " \t\n"), name);
	return *path;
}

static bool read_loader(int fd, char path[static PATH_MAX])
{
	Elf *elf = elf_version(EV_CURRENT) == EV_NONE ? NULL : elf_begin(fd, ELF_C_READ, NULL);
	ssize_t len = 0;
	GElf_Phdr header;

	for (int i = 0; !len && gelf_getphdr(elf, i, &header); i++)
		if (header.p_type == PT_INTERP)
			len = pread(fd, path, MIN(header.p_filesz, PATH_MAX - 1),
				    (off_t)header.p_offset);
	elf_end(elf);
	path[MAX(len, 0)] = '\0';
	return *path;
}

bool program_file_needs(int file, char path[static PATH_MAX], bool *is_script)
{
	struct stat status;
	char link[32];
	int fd;

	*path = '\0';
	snprintf(link, sizeof(link), "self/fd/%d", file);
	if (fstat(file, &status) || !S_ISREG(status.st_mode) ||
	    (fd = openat(proc_root(), link, O_RDONLY | O_NONBLOCK | O_CLOEXEC)) < 0)
		return false;
	*is_script = read_interpreter(fd, path);
	if (!*is_script)
		read_loader(fd, path);
	close(fd);
	return *path;
}
