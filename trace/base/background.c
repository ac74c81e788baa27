#include <errno.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

#include "base/background.h"

int background_start(pthread_t *thread, void *(*run)(void *), void *argument)
{
	sigset_t all, before;
	int error;

	sigfillset(&all);
	pthread_sigmask(SIG_SETMASK, &all, &before);
	error = pthread_create(thread, NULL, run, argument);
	pthread_sigmask(SIG_SETMASK, &before, NULL);
	return error;
}

int background_explain(int errnum, struct error *err)
{
	int ret = errnum ? fail(err, errnum, "cannot start a thread") : 0;

	if (ret)
		err->cure = "raise ulimit -u or ulimit -v";
	return ret;
}

bool background_join_within(pthread_t thread, u64 timeout)
{
	struct timespec deadline;

	clock_gettime(CLOCK_REALTIME, &deadline);
	timeout += deadline.tv_nsec;
	deadline.tv_sec += (time_t)(timeout / NS_PER_SEC);
	deadline.tv_nsec = (long)(timeout % NS_PER_SEC);
	return !pthread_timedjoin_np(thread, NULL, &deadline);
}

struct attempt {
	void (*job)(void *);
	void (*discard)(void *);
	void *argument;
	atomic_bool is_settled; /* By the job's end or by the timeout, whichever comes first. */
};

static void *run_attempt(void *opaque)
{
	struct attempt *attempt = opaque;

	attempt->job(attempt->argument);
	if (atomic_exchange(&attempt->is_settled, true)) {
		attempt->discard(attempt->argument);
		free(attempt);
	}
	return NULL;
}

bool background_try(void (*job)(void *), void (*discard)(void *), void *argument, u64 timeout)
{
	struct attempt *attempt = xdup(&(struct attempt){ job, discard, argument },
				       sizeof(*attempt));
	pthread_t thread;

	if (background_start(&thread, run_attempt, attempt)) {
		job(argument);
	} else if (!background_join_within(thread, timeout)) {
		pthread_detach(thread);
		if (!atomic_exchange(&attempt->is_settled, true))
			return false;
	}
	free(attempt);
	return true;
}

struct own_thread own_thread_current(void)
{
	struct own_thread identity = { .tid = gettid() };

	pthread_getcpuclockid(pthread_self(), &identity.cpu_clock);
	return identity;
}

void side_job_start(struct side_job *job, void *(*run)(void *), void *argument)
{
	job->has_thread = !background_start(&job->thread, run, argument);
	if (!job->has_thread)
		run(argument);
}

void side_job_finish(struct side_job *job)
{
	if (job->has_thread)
		pthread_join(job->thread, NULL);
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
	return background_start(&worker->thread, work, worker);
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
