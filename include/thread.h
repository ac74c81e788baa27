/* Threads that work in the background. */
#pragma once

#include <pthread.h>
#include <semaphore.h>
#include <stdbool.h>

/* pthread_create(), for a thread that takes no signal: those stay with the caller. */
int thread_start(pthread_t *thread, void *(*run)(void *), void *argument);

/* A thread that does the same job each time that its one owner says so. */
struct worker {
	void (*job)(struct worker *worker);
	pthread_t thread;
	sem_t wanted, done;
	bool is_busy; /* The owner's alone. */
};

int worker_start(struct worker *worker, void (*job)(struct worker *worker)); /* 0 or an errno. */

/* Between these two, what the job touches is the worker's. */
void worker_go(struct worker *worker);
void worker_await(struct worker *worker);

void worker_stop(struct worker *worker); /* After any job that it is at. */
