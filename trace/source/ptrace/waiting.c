/*
 * Waiting for stops, with a time limit. waitpid() has none, so a timer's signal breaks into it:
 * that costs nothing for each stop, as waiting for SIGCHLD first would.
 */
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#include "tracer.h"

#define TIMER_SIGNAL SIGRTMIN

/* Tracees match either kind of child. This leaves out our other children, such as -o '|cmd'. */
#define ONLY_TRACEES __WCLONE

/* How long to poll for a stop, and the most waits that go without after polls in vain. */
#define POLL_NS 30000
#define MOST_UNPOLLED 256

struct report {
	pid_t tid;
	int status;
};

static void on_timer(int signo)
{
}

int waiting_open(struct tracer *tracer, struct error *err)
{
	struct sigevent event = { .sigev_notify = SIGEV_THREAD_ID, .sigev_signo = TIMER_SIGNAL };
	sigset_t signals;

	event._sigev_un._tid = gettid();
	if (timer_create(CLOCK_MONOTONIC, &event, &tracer->timer))
		return fail(err, errno, "cannot create a timer");
	sigaction(TIMER_SIGNAL, &(struct sigaction){ .sa_handler = on_timer }, NULL);
	sigemptyset(&signals);
	sigaddset(&signals, TIMER_SIGNAL);
	pthread_sigmask(SIG_UNBLOCK, &signals, NULL);
	return 0;
}

void waiting_close(struct tracer *tracer)
{
	timer_delete(tracer->timer);
	buffer_release(&tracer->reports);
}

/* It repeats, in case its first signal comes just before the wait begins. 0 turns it off. */
static void set_timer(struct tracer *tracer, u64 delay)
{
	struct itimerspec times = { .it_interval = { .tv_nsec = NS_PER_MS },
				    .it_value = { delay / NS_PER_SEC, delay % NS_PER_SEC } };

	timer_settime(tracer->timer, 0, &times, NULL);
}

/* The exec of a thread that we do not trace ends its leader without a report. */
static void forget_all(struct tracer *tracer)
{
	struct tracee *tracee;

	while ((tracee = idmap_next(&tracer->tracees, &(size_t){ 0 })))
		tracee_died(tracer, tracee, 0, DEATH_UNKNOWN | DEATH_DETACHED);
}

/*
 * Waking a sleeping tracer is half of what a stop costs, and a busy program's next stop is only
 * microseconds away. Polling fails where the program needs our CPU, so failures make it rarer.
 */
static pid_t await_stop(struct polling *polling, int *status)
{
	u64 deadline = clock_now() + POLL_NS;
	pid_t tid;

	if (polling->to_skip) {
		polling->to_skip--;
		return waitpid(-1, status, ONLY_TRACEES);
	}
	do
		tid = waitpid(-1, status, ONLY_TRACEES | WNOHANG);
	while (!tid && clock_now() < deadline);

	polling->to_skip = tid ? 0 : polling->backoff;
	polling->backoff = tid ? polling->backoff / 2 :
				 MIN(2 * polling->backoff + 1, MOST_UNPOLLED);
	return tid ?: waitpid(-1, status, ONLY_TRACEES);
}

/*
 * Takes all reports before it answers one: else the first threads in the kernel's list starve the
 * rest.
 */
static void serve_round(struct tracer *tracer, int flags)
{
	const struct report *reports;
	struct report report;
	bool none_left;
	size_t count = 0;

	tracer->reports.len = 0;
	do {
		report.tid = count || flags ? waitpid(-1, &report.status, ONLY_TRACEES | WNOHANG) :
					      await_stop(&tracer->polling, &report.status);
		if (report.tid <= 0)
			break;
		buffer_add(&tracer->reports, &report, sizeof(report));
	} while (++count < tracer->tracees.count);
	none_left = report.tid < 0 && errno == ECHILD;

	tracer->now = clock_now();
	reports = (const struct report *)tracer->reports.data;
	for (size_t i = 0; i < count; i++)
		stops_handle(tracer, reports[i].tid, reports[i].status);
	stops_free_orphans(tracer);
	if (none_left)
		forget_all(tracer);
}

void waiting_serve(struct tracer *tracer, u64 deadline, bool (*enough)(const struct tracer *))
{
	tracer->now = clock_now();
	if (tracer->now >= deadline) {
		serve_round(tracer, WNOHANG);
		return;
	}
	set_timer(tracer, deadline - tracer->now);
	while (tracer->tracees.count && tracer->now < deadline && !enough(tracer))
		serve_round(tracer, 0);
	set_timer(tracer, 0);
}
