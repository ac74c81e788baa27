/* Short scenes whose lines are known in advance. The first argument names one. */
#include <fcntl.h>
#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/syscall.h>
#include <sys/uio.h>
#include <unistd.h>

enum { READ_END = 50, WRITE_END, FILE_FD };

static atomic_int reader_tid;

static void need(int succeeded)
{
	if (!succeeded)
		exit(99);
}

static void *read_pipe(void *unused)
{
	char byte;

	reader_tid = gettid();
	need(readv(READ_END, &(struct iovec){ &byte, 1 }, 1) == 1);
	return NULL;
}

static int reader_is_blocked(void)
{
	char path[64], text[256] = "";
	int fd;

	if (!reader_tid)
		return 0;
	snprintf(path, sizeof(path), "/proc/self/task/%d/wchan", reader_tid);
	fd = open(path, O_RDONLY);
	need(fd >= 0 && read(fd, text, sizeof(text) - 1) >= 0);
	close(fd);
	return strstr(text, "pipe") != NULL;
}

static pthread_t start_reader(void)
{
	pthread_t reader;

	need(!pthread_create(&reader, NULL, read_pipe, NULL));
	while (!reader_is_blocked())
		usleep(1000);
	return reader;
}

/* One thread's writev comes in the middle of another's readv. */
static void overlap(void)
{
	pthread_t reader = start_reader();

	syscall(SYS_getsid, 0);
	need(writev(WRITE_END, &(struct iovec){ "x", 1 }, 1) == 1);
	pthread_join(reader, NULL);
}

static void abandon(void)
{
	start_reader();
	exit(3);
}

static void block(void)
{
	read_pipe(NULL);
}

static void *exec_true(void *unused)
{
	while (!reader_is_blocked())
		usleep(1000);
	execlp("true", "true", NULL);
	exit(99);
}

static void supersede(void)
{
	pthread_t thread;

	need(!pthread_create(&thread, NULL, exec_true, NULL));
	read_pipe(NULL);
}

static void data(void)
{
	struct iovec parts[] = { { "hello, this is a long line\n", 27 }, { "\0\377", 2 } };
	char bytes[64];

	need(writev(WRITE_END, parts, 2) == 29);
	need(read(READ_END, bytes, sizeof(bytes)) == 29);
}

static void odd(void)
{
	static const char name[] = "a\377\033<\"\303\251";

	need(dup2(open(name, O_RDWR | O_CREAT, 0600), FILE_FD) == FILE_FD);
	need(write(FILE_FD, "\0\200z", 3) == 3);
	need(!unlink(name));
	posix_fadvise(FILE_FD, 0x7ffffffffffffff1, 1, POSIX_FADV_RANDOM);
}

static void on_signal(int signo)
{
}

/* Calls that fail in two ways, one that succeeds, a slow one, and two signals. */
static void outcomes(void)
{
	fsync(READ_END);
	fsync(999);
	syscall(SYS_getsid, 0);
	usleep(200000);
	signal(SIGWINCH, on_signal);
	raise(SIGWINCH);
	raise(SIGTERM);
}

int main(int argc, char **argv)
{
	static const struct {
		const char *name;
		void (*play)(void);
	} scenes[] = {
		{ "overlap", overlap },	    { "abandon", abandon }, { "block", block },
		{ "supersede", supersede }, { "data", data },	    { "odd", odd },
		{ "outcomes", outcomes },
	};
	int ends[2];

	need(argc == 2 && !pipe(ends) && dup2(ends[0], READ_END) >= 0 &&
	     dup2(ends[1], WRITE_END) >= 0);
	for (size_t i = 0; i < sizeof(scenes) / sizeof(scenes[0]); i++) {
		if (!strcmp(argv[1], scenes[i].name)) {
			scenes[i].play();
			return 0;
		}
	}
	return 99;
}
