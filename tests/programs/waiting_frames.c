/*
 * Threads that wait in known functions, whose frames only the frame pointer can unwind. It prints
 * "ready", and then nothing unless one of the waits ends.
 */
#include <alloca.h>
#include <pthread.h>
#include <semaphore.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/epoll.h>
#include <unistd.h>

#define FRAME __attribute__((noinline, used)) static
#define KEEP(value) __asm__ volatile("" : : "r"(value) : "memory")

enum { POOL_SIZE = 3, DEPTH = 600, HOUR_MS = 3600 * 1000 };

static volatile size_t room_size = 200;

static void *woken(const char *call)
{
	perror(call);
	exit(1);
}

FRAME void *in_pool(void *unused)
{
	sem_t own;

	KEEP(alloca(room_size));
	sem_init(&own, 0, 0);
	sem_wait(&own);
	return woken("sem_wait");
}

FRAME void *in_epoll(void *timeout)
{
	struct epoll_event event;

	KEEP(alloca(room_size));
	epoll_wait(epoll_create1(0), &event, 1, *(int *)timeout);
	return woken("epoll_wait");
}

FRAME void *in_loop(void *unused)
{
	pthread_setname_np(pthread_self(), "spinner");
	for (;;)
		KEEP(unused);
	return NULL;
}

FRAME void recurse(int depth)
{
	KEEP(alloca(room_size));
	if (depth)
		recurse(depth - 1);
	else
		pause();
	KEEP(depth);
}

int main(int argc, char **argv)
{
	static int forever = -1, hour = HOUR_MS;
	pthread_t thread;

	for (int i = 0; i < POOL_SIZE; i++)
		pthread_create(&thread, NULL, in_pool, NULL);
	pthread_create(&thread, NULL, in_epoll, &forever);
	pthread_create(&thread, NULL, in_epoll, &hour);
	if (argc > 1)
		pthread_create(&thread, NULL, in_loop, NULL);
	puts("ready");
	fflush(stdout);
	recurse(DEPTH);
	woken("pause");
}
