/*
 * untraced_thread: for --no-follow. Calls lseek(3, 1) on a file and waits for the tracer. Then a
 * thread puts another file in its place, and the first calls lseek(3, 2).
 */
#include "expect.h"

static void *replace(void *fd)
{
	must(dup2(create("second"), (long)fd));
	return NULL;
}

int main(void)
{
	int fd;

	prepare();
	fd = create("first");
	must(lseek(fd, 1, SEEK_SET));
	let_tracer_catch_up();
	in_thread(replace, fd);
	must(lseek(fd, 2, SEEK_SET));
	let_tracer_catch_up();
	return 0;
}
