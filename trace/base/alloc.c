#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/buffer.h"

/* The kernel undoes all tracing when we exit, so the traced program runs on. */
static void *or_exit(void *memory)
{
	static const char message[] = "ftrace-live: out of memory; the trace ends here. "
				      "Raise ulimit -v, or lower --buffer-size\n";

	if (memory)
		return memory;
	write_all(STDERR_FILENO, message, sizeof(message) - 1);
	_exit(1);
}

void *xalloc(size_t size)
{
	return or_exit(calloc(1, MAX(size, 1)));
}

void *xresize(void *memory, size_t count, size_t size)
{
	return or_exit(reallocarray(memory, MAX(count, 1), MAX(size, 1)));
}

void *xdup(const void *memory, size_t size)
{
	void *copy = xresize(NULL, 1, size);

	return size ? memcpy(copy, memory, size) : copy;
}

char *xstrdup(const char *text)
{
	return xdup(text, strlen(text) + 1);
}
