/*
 * stuck_threads deadlock: two threads take two mutexes in opposite orders, and main joins one.
 * stuck_threads pool: three workers wait for work, while main reads its standard input to the end.
 * stuck_threads futex2: two threads wait for a mutex of main's, with futex_wait and futex_waitv.
 * Each prints "ready" when its threads have started.
 */
#include <linux/futex.h>
#include <pthread.h>
#include <stdio.h>
#include <string.h>
#include <sys/syscall.h>
#include <unistd.h>

enum { WORKERS = 3, CONTENDED = 2, SIZE_U32 = 2, NR_FUTEX_WAITV = 449, NR_FUTEX_WAIT = 455 };

static pthread_mutex_t mutexes[2] = { PTHREAD_MUTEX_INITIALIZER, PTHREAD_MUTEX_INITIALIZER };
static pthread_cond_t work = PTHREAD_COND_INITIALIZER;
static pthread_barrier_t both_hold_one;

static void *take_both(void *first)
{
	pthread_mutex_lock(first);
	pthread_barrier_wait(&both_hold_one);
	pthread_mutex_lock(first == &mutexes[0] ? &mutexes[1] : &mutexes[0]);
	return NULL;
}

static void *await_work(void *unused)
{
	pthread_mutex_lock(&mutexes[0]);
	while (!pthread_cond_wait(&work, &mutexes[0]))
		;
	return NULL;
}

/* Without futex_wait, which came with Linux 6.7, both threads use futex_waitv. */
static void *await_mutex(void *tries_futex_wait)
{
	unsigned long long waiter[] = { CONTENDED, (unsigned long)mutexes,
					SIZE_U32 | FUTEX_PRIVATE_FLAG };

	if (tries_futex_wait)
		syscall(NR_FUTEX_WAIT, mutexes, waiter[0], 0xffffffffUL, waiter[2], NULL, 0L);
	syscall(NR_FUTEX_WAITV, waiter, 1L, 0L, NULL, 0L);
	return NULL;
}

static pthread_t start(const char *name, void *(*run)(void *), void *argument)
{
	pthread_t thread;

	pthread_create(&thread, NULL, run, argument);
	pthread_setname_np(thread, name);
	return thread;
}

int main(int argc, char **argv)
{
	pthread_t left;
	char byte;

	setlinebuf(stdout);
	if (argc > 1 && !strcmp(argv[1], "deadlock")) {
		pthread_barrier_init(&both_hold_one, NULL, 2);
		left = start("left", take_both, &mutexes[0]);
		start("right", take_both, &mutexes[1]);
		puts("ready");
		return pthread_join(left, NULL);
	}
	if (argc > 1 && !strcmp(argv[1], "futex2")) {
		pthread_mutex_lock(mutexes);
		*(int *)mutexes = CONTENDED;
		start("single", await_mutex, mutexes);
		start("vector", await_mutex, NULL);
		printf("ready %p\n", (void *)mutexes);
		return pause();
	}
	for (int i = 0; i < WORKERS; i++)
		start("worker", await_work, NULL);
	puts("ready");
	while (read(STDIN_FILENO, &byte, 1) > 0)
		;
	return 0;
}
