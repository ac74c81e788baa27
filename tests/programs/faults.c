/*
 * Programs that are hard on a tracer. Each prints "done" if all went as it would untraced.
 *
 *   faults threads N   N threads, all alive at once, each make one marked call
 *   faults churn N     N short threads, from eight creators that preempt each other, do the same
 *   faults execs N     N execs of itself, each after one marked call
 *   faults forks N     a binary tree of processes, N deep, each make one marked call
 *   faults wild        calls with pointers and lengths that lead nowhere
 *   faults busy FILE   makes marked calls until FILE exists
 *   faults beat FILE   the same, with a pause after each
 *   faults euid        prints the effective uid instead
 *
 * A marked call is lseek(-1, NUMBER, SEEK_SET), which shows its number with any engine.
 */
#include <err.h>
#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <sys/uio.h>
#include <sys/wait.h>
#include <unistd.h>

static pthread_barrier_t all_alive;

static void mark(long number)
{
	if (lseek(-1, number, SEEK_SET) != -1 || errno != EBADF)
		errx(1, "call %ld had the wrong result", number);
}

static void *run_thread(void *number)
{
	pthread_barrier_wait(&all_alive);
	mark((long)number);
	return NULL;
}

static void run_threads(long count)
{
	pthread_t *threads = calloc(count, sizeof(*threads));
	pthread_attr_t small;

	pthread_attr_init(&small);
	pthread_attr_setstacksize(&small, 256 * 1024);
	pthread_barrier_init(&all_alive, NULL, count);
	for (long i = 0; i < count; i++)
		if (!threads || pthread_create(&threads[i], &small, run_thread, (void *)i))
			errx(1, "cannot start thread %ld", i);
	for (long i = 0; i < count; i++)
		pthread_join(threads[i], NULL);
	free(threads);
}

enum { CREATORS = 8 };

static long churn_count;

/* A thread that wakes from a short sleep preempts whoever is running. */
static void *run_briefly(void *number)
{
	usleep(20 + (long)number * 37 % 200);
	mark((long)number);
	return NULL;
}

static void *create_in_turn(void *first)
{
	pthread_t thread;

	for (long number = (long)first; number < churn_count; number += CREATORS) {
		if (pthread_create(&thread, NULL, run_briefly, (void *)number))
			errx(1, "cannot start thread %ld", number);
		pthread_join(thread, NULL);
	}
	return NULL;
}

static void run_churn(long count)
{
	pthread_t creators[CREATORS];

	churn_count = count;
	for (long i = 0; i < CREATORS; i++)
		if (pthread_create(&creators[i], NULL, create_in_turn, (void *)i))
			errx(1, "cannot start a creator");
	for (long i = 0; i < CREATORS; i++)
		pthread_join(creators[i], NULL);
}

static void run_execs(const char *program, long left)
{
	char next[32];

	if (!left)
		return;
	mark(left);
	snprintf(next, sizeof(next), "%ld", left - 1);
	execl(program, program, "execs", next, NULL);
	err(1, "%s", program);
}

static void run_forks(long depth)
{
	long number = 1;
	int status;

	for (int child = 0; child < 2 && depth > 1; child++) {
		pid_t pid = fork();

		if (pid < 0)
			err(1, "fork");
		if (!pid) {
			number = 2 * number + child;
			depth--;
			child = -1;
		}
	}
	mark(number);
	while (wait(&status) > 0)
		if (status)
			exit(1);
	if (number > 1)
		exit(0);
}

static void expect_failure(const char *what, long result)
{
	if (result != -1)
		errx(1, "%s returned %ld", what, result);
}

static void run_wild(void)
{
	long page = sysconf(_SC_PAGESIZE);
	char *text = mmap(NULL, 2 * page, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1,
			  0);
	const long addresses[] = { 1, -1L, -page, (long)(~0UL >> 1), (long)text + page };
	const long lengths[] = { -1L, 1L << 30, 0x7fffffff, 1025 };

	if (text == MAP_FAILED || munmap(text + page, page))
		err(1, "mmap");
	memset(text, 'x', page);
	expect_failure("a name without an end", syscall(SYS_chdir, text + page - 10));

	for (size_t i = 0; i < sizeof(addresses) / sizeof(*addresses); i++) {
		long wild = addresses[i];
		long vector[] = { wild, wild, wild, wild, 0 };

		expect_failure("chdir", syscall(SYS_chdir, wild));
		expect_failure("fstat", syscall(SYS_fstat, 1, wild));
		expect_failure("execve", syscall(SYS_execve, "/no/such/program", vector, wild));
		for (size_t j = 0; j < sizeof(lengths) / sizeof(*lengths); j++) {
			long len = lengths[j];
			struct iovec piece = { (void *)wild, len };
			struct msghdr message = { (void *)wild, len, &piece, 1, (void *)wild, len };

			expect_failure("write", syscall(SYS_write, -1, wild, len));
			expect_failure("write", syscall(SYS_write, -1, text, len));
			expect_failure("writev", syscall(SYS_writev, -1, &piece, 1));
			expect_failure("writev", syscall(SYS_writev, -1, text, len));
			expect_failure("sendmsg", syscall(SYS_sendmsg, -1, &message, 0));
			expect_failure("sendmmsg", syscall(SYS_sendmmsg, -1, text, len, 0));
			expect_failure("connect", syscall(SYS_connect, -1, text, len));
			expect_failure("setsockopt", syscall(SYS_setsockopt, -1, 1, 2, text, len));
			expect_failure("ppoll", syscall(SYS_ppoll, text, len, wild, 0, 0));
		}
	}
}

static void run_until(const char *path, unsigned int pause_us)
{
	alarm(120); /* A test that fails never makes the file. */
	for (long number = 1; access(path, F_OK); number++) {
		mark(number);
		if (pause_us)
			usleep(pause_us);
	}
}

int main(int argc, char **argv)
{
	const char *mode = argc > 1 ? argv[1] : "", *operand = argc > 2 ? argv[2] : "";

	if (!strcmp(mode, "threads"))
		run_threads(strtol(operand, NULL, 10));
	else if (!strcmp(mode, "churn"))
		run_churn(strtol(operand, NULL, 10));
	else if (!strcmp(mode, "execs"))
		run_execs(argv[0], strtol(operand, NULL, 10));
	else if (!strcmp(mode, "forks"))
		run_forks(strtol(operand, NULL, 10));
	else if (!strcmp(mode, "wild"))
		run_wild();
	else if (!strcmp(mode, "busy") || !strcmp(mode, "beat"))
		run_until(operand, strcmp(mode, "beat") ? 0 : 1000);
	else if (!strcmp(mode, "euid"))
		return printf("%u\n", geteuid()) < 0;
	else
		errx(2, "unknown mode '%s'", mode);
	puts("done");
	return 0;
}
