/* Threads that work in the background. */
#pragma once

#include <pthread.h>
#include <semaphore.h>
#include <sys/types.h>

#include "base/base.h"

/* pthread_create(), for a thread that takes no signal: those stay with the caller. */
int background_start(pthread_t *thread, void *(*run)(void *), void *argument);

/* Turns an error from pthread_create() into a message with a cure. Returns 0 for none. */
int background_explain(int errnum, struct error *err);

/*
 * Runs @job on a thread of its own, and returns whether it ended within @timeout nanoseconds. If it
 * did not, @argument stays that thread's, which passes it to @discard in the end.
 */
bool background_try(void (*job)(void *), void (*discard)(void *), void *argument, u64 timeout);

/* pthread_join(), for @timeout nanoseconds at most. Returns whether the thread has ended. */
bool background_join_within(pthread_t thread, u64 timeout);

/* What another thread needs to watch this one. It stays safe to use after the thread has ended. */
struct own_thread {
	pid_t tid;
	clockid_t cpu_clock;
};

struct own_thread own_thread_current(void);

/* Work that is done beside the caller's. If no thread can be had, it is done at the start. */
struct side_job {
	pthread_t thread;
	bool has_thread;
};

void side_job_start(struct side_job *job, void *(*run)(void *), void *argument);
void side_job_finish(struct side_job *job);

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
