#include <fcntl.h>
#include <pthread.h>
#include <stdlib.h>
#include <time.h>

#include "base/buffer.h"

/* What a time namespace adds to our CLOCK_MONOTONIC, and not to the kernel's stamps. */
static s64 namespace_offset;

static void read_namespace_offset(void)
{
	static const char label[] = "monotonic";
	struct buffer text = { 0 };
	char *field;

	if (!buffer_read_file(&text, AT_FDCWD, "/proc/self/timens_offsets")) {
		field = strstr(buffer_string(&text), label);
		if (field) {
			namespace_offset = strtoll(field + strlen(label), &field, 10) *
					   (s64)NS_PER_SEC;
			namespace_offset += strtoll(field, NULL, 10);
		}
	}
	buffer_release(&text);
}

u64 clock_now(void)
{
	static pthread_once_t once = PTHREAD_ONCE_INIT;
	struct timespec now;

	pthread_once(&once, read_namespace_offset);
	clock_gettime(CLOCK_MONOTONIC, &now);
	return now.tv_sec * NS_PER_SEC + now.tv_nsec - namespace_offset;
}
