/*
 * moving_file CALLS: makes calls on a file that another thread moves between a deep directory below
 * "home" and the directory "there". While it is in the latter, "home" is renamed to "away" and
 * back. So no path of the file ever has "away" in it.
 */
#include <pthread.h>

#include "expect.h"

enum { DEPTH = 50 };

static int deep, there;

static void *move_forever(void *unused)
{
	for (;;) {
		must(renameat(deep, "file", there, "file"));
		must(rename("home", "away"));
		must(rename("away", "home"));
		must(renameat(there, "file", deep, "file"));
	}
	return NULL;
}

static int make_directory(int parent, const char *name)
{
	must(mkdirat(parent, name, 0700));
	return must(openat(parent, name, O_PATH));
}

int main(int argc, char **argv)
{
	pthread_t mover;
	int fd;

	if (argc != 2)
		errx(2, "usage: moving_file CALLS");
	there = make_directory(AT_FDCWD, "there");
	deep = make_directory(AT_FDCWD, "home");
	for (int i = 0; i < DEPTH; i++)
		deep = make_directory(deep, "d");
	fd = must(openat(there, "file", O_RDWR | O_CREAT, 0600));
	lseek(fd, 0, SEEK_SET);
	must(renameat(there, "file", deep, "file"));
	pthread_create(&mover, NULL, move_forever, NULL);
	for (long calls = strtol(argv[1], NULL, 10); calls > 0; calls--)
		lseek(fd, 0, SEEK_SET);
	return 0;
}
