#include <errno.h>
#include <signal.h>

#include "thread.h"

int thread_start(pthread_t *thread, void *(*run)(void *), void *argument)
{
	sigset_t all, before;
	int error;

	sigfillset(&all);
	pthread_sigmask(SIG_SETMASK, &all, &before);
	error = pthread_create(thread, NULL, run, argument);
	pthread_sigmask(SIG_SETMASK, &before, NULL);
	return error;
}

static void await(sem_t *semaphore)
{
	while (sem_wait(semaphore) && errno == EINTR)
		continue;
}

static void *work(void *opaque)
{
	struct worker *worker = opaque;

	for (await(&worker->wanted); worker->job; await(&worker->wanted)) {
		worker->job(worker);
		sem_post(&worker->done);
	}
	return NULL;
}

int worker_start(struct worker *worker, void (*job)(struct worker *worker))
{
	*worker = (struct worker){ .job = job };
	sem_init(&worker->wanted, 0, 0);
	sem_init(&worker->done, 0, 0);
	return thread_start(&worker->thread, work, worker);
}

void worker_go(struct worker *worker)
{
	worker->is_busy = true;
	sem_post(&worker->wanted);
}

void worker_await(struct worker *worker)
{
	if (worker->is_busy)
		await(&worker->done);
	worker->is_busy = false;
}

void worker_stop(struct worker *worker)
{
	worker_await(worker);
	worker->job = NULL;
	sem_post(&worker->wanted);
	pthread_join(worker->thread, NULL);
	sem_destroy(&worker->wanted);
	sem_destroy(&worker->done);
}
