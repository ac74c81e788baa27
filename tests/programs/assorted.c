/*
 * Usage: assorted FIFO. Once the FIFO has a writer, it makes calls that fail, block, or have their
 * files taken from under them. It ends in a read that never returns, and says "blocked" before it.
 */
#include <poll.h>
#include <pthread.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/stat.h>

#include "expect.h"

static int fifo(const char *path)
{
	must(mkfifo(path, 0600));
	return must(open(path, O_RDWR));
}

static void *churn(void *name)
{
	char byte = 0;

	must(prctl(PR_SET_NAME, name));
	for (int i = 0; i < 200; i++) {
		int fd = must(open(i % 2 ? "watched/file" : "other/file", O_RDWR | O_CREAT, 0600));

		must(write(fd, &byte, 1));
		(void)!lseek(fd, i % 7 - 1, SEEK_SET);
		must(close(fd));
		(void)!read(-1, &byte, 1);
		(void)!access("missing", F_OK);
	}
	return NULL;
}

static void *read_byte(void *fd)
{
	char byte;

	/* The first call of a thread is always sent at once. */
	getppid();
	must(read(*(int *)fd, &byte, 1));
	return NULL;
}

/* The reader's fd is given to another file, or its directory is renamed, while it waits. */
static void disturb_reader(const char *path, bool renames)
{
	int fd = fifo(path), copy = must(dup(fd));
	pthread_t reader;

	pthread_create(&reader, NULL, read_byte, &fd);
	poll(NULL, 0, 400);
	must(renames ? rename("before", "after") : dup2(must(open("/dev/null", O_RDONLY)), fd));
	must(write(copy, "x", 1));
	pthread_join(reader, NULL);
}

/*
 * Each leads to or from a watched file, in a way that only its spelling or only its result shows.
 */
static void open_through_links(void)
{
	must(symlink("../watched/file", "other/in") | symlink("../other/file", "watched/out"));
	must(close(must(open("other/in", O_RDONLY))));
	must(close(must(open("watched/out", O_RDONLY))));
	must(close(must(openat(must(open("watched", O_PATH)), "out", O_RDONLY))));
	(void)!open("other/in/below", O_RDONLY);
}

static void *open_fifo(void *path)
{
	getppid();
	must(open(path, O_RDONLY));
	return NULL;
}

static void *poll_for_good(void *fd)
{
	getppid();
	poll(&(struct pollfd){ *(int *)fd, POLLIN }, 1, -1);
	return NULL;
}

/* The kernel has copied the path long before it is written over. */
static void overwrite_path(void)
{
	char path[] = "other/fifo";
	pthread_t opener;

	must(mkfifo(path, 0600));
	pthread_create(&opener, NULL, open_fifo, path);
	poll(NULL, 0, 401);
	path[0] = 'X';
	must(open("other/fifo", O_WRONLY));
	pthread_join(opener, NULL);
}

int main(int argc, char **argv)
{
	pthread_t other;
	int last;

	must(open(argv[1], O_RDONLY));
	must(mkdir("watched", 0700) | mkdir("other", 0700) | mkdir("before", 0700));
	churn("first");
	open_through_links();
	must(unlink("other/in") | unlink("watched/out"));
	pthread_create(&other, NULL, churn, "second");
	churn("first");
	pthread_join(other, NULL);
	open_through_links();
	must(link("watched/file", "other/link"));
	must(fsync(must(open("other/link", O_RDONLY))));
	disturb_reader("replaced", false);
	disturb_reader("before/moved", true);
	overwrite_path();
	last = fifo("watched/silent");
	pthread_create(&other, NULL, poll_for_good, &last);
	dprintf(STDOUT_FILENO, "blocked\n");
	read_byte(&last);
}
