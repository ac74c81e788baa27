/* Bytes behind a path, for code that opens files by name. */
#pragma once

#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

#include "base/buffer.h"

struct memory_file {
	int fd;
	char path[32];
};

static inline struct memory_file memory_file_open(const void *bytes, size_t len)
{
	struct memory_file file = { .fd = memfd_create("test", MFD_CLOEXEC) };

	if (file.fd < 0 || write_all(file.fd, bytes, len))
		abort();
	snprintf(file.path, sizeof(file.path), "/proc/self/fd/%d", file.fd);
	return file;
}
