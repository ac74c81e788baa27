/* Whoever closes a tracepoint's last event waits for an RCU grace period, so a child does that. */
#include <fcntl.h>
#include <stdlib.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "host/perf_events.h"

static int compare_fds(const void *a, const void *b)
{
	return *(const int *)a - *(const int *)b;
}

/* Holds @fds, which are sorted, and no other, until the pipe at @gate closes. */
static void __attribute__((noreturn)) outlast_parent(const int *fds, size_t count, int gate)
{
	unsigned int next = 0;
	char byte;

	for (size_t i = 0; i <= count; i++) {
		unsigned int kept = i < count ? (unsigned int)fds[i] : ~0U;

		if (next < kept && close_range(next, kept - 1, 0))
			_exit(0);
		next = kept + 1;
	}
	if (chdir("/") == 0)
		while (read(gate, &byte, 1) < 0 && errno == EINTR)
			;
	_exit(0);
}

/* The child has no exit signal, which hides it from wait(). */
void close_in_background(struct buffer *fds)
{
	int gate[2] = { -1, -1 };

	if (fds->len && !pipe2(gate, O_CLOEXEC)) {
		buffer_add(fds, &gate[0], sizeof(int));
		qsort(fds->data, fds->len / sizeof(int), sizeof(int), compare_fds);
		if (syscall(SYS_clone, 0, 0, 0, 0, 0) == 0)
			outlast_parent((const int *)fds->data, fds->len / sizeof(int), gate[0]);
	}
	for (size_t i = 0; i < fds->len / sizeof(int); i++)
		close(((const int *)fds->data)[i]);
	if (gate[1] >= 0)
		close(gate[1]);
	buffer_release(fds);
}
