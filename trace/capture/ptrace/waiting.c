/*
 * Waiting for stops, with a time limit. waitpid() has none, so a timer's signal breaks into it:
 * that costs nothing for each stop, as waiting for SIGCHLD first would.
 *
 * But a wait for any tracee searches the kernel's list of them all. So with many tracees we ask
 * for those by name that are likely to have stopped, and search only now and then.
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

#define FEW_TRACEES 64
#define MOST_ASKINGS 4
#define MOST_SEARCHES 16

/* The time until the next search, as a multiple of what the last one took. */
#define REST_PER_SEARCH 4
#define LONGEST_REST (20 * NS_PER_MS)

struct expected {
	pid_t tid;
	u32 times_asked;
};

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
	sigemptyset(&signals);
	sigaddset(&signals, SIGCHLD);
	pthread_sigmask(SIG_BLOCK, &signals, NULL);
	return 0;
}

void waiting_close(struct tracer *tracer)
{
	timer_delete(tracer->timer);
	buffer_release(&tracer->reports);
	buffer_release(&tracer->expected);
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

/* Returns whether there was a report. */
static bool take_report(struct tracer *tracer, pid_t which)
{
	struct report report;

	report.tid = waitpid(which, &report.status, ONLY_TRACEES | WNOHANG);
	if (report.tid > 0)
		buffer_add(&tracer->reports, &report, sizeof(report));
	return report.tid > 0;
}

static size_t nr_reports(const struct tracer *tracer)
{
	return tracer->reports.len / sizeof(struct report);
}

/* Returns false if the kernel says that we have no tracee. */
static bool gather_from_few(struct tracer *tracer, bool may_block)
{
	struct report report;

	errno = 0;
	if (may_block) {
		report.tid = await_stop(&tracer->polling, &report.status);
		if (report.tid <= 0)
			return errno != ECHILD;
		buffer_add(&tracer->reports, &report, sizeof(report));
	}
	while (nr_reports(tracer) < tracer->tracees.count && take_report(tracer, -1))
		continue;
	return errno != ECHILD;
}

/* Asks the tracees that were let go lately. Each is asked a few times, and then left to SIGCHLD. */
static void ask_expected(struct tracer *tracer)
{
	struct expected *all = (struct expected *)tracer->expected.data;
	size_t kept = 0;

	for (size_t i = 0; i < tracer->expected.len / sizeof(*all); i++)
		if (!take_report(tracer, all[i].tid) && ++all[i].times_asked < MOST_ASKINGS)
			all[kept++] = all[i];
	tracer->expected.len = kept * sizeof(*all);
}

/* Where many have stopped, asking each is cheaper than a search for each. */
static bool search_all(struct tracer *tracer)
{
	const struct tracee *tracee;
	size_t found = 0;
	u64 start = clock_now(), end;
	bool has_tracees;

	errno = 0;
	while (found < MOST_SEARCHES && take_report(tracer, -1))
		found++;
	has_tracees = errno != ECHILD;
	tracer->search_is_due = found == MOST_SEARCHES;
	if (tracer->search_is_due) {
		idmap_for_each(&tracer->tracees, tracee)
			take_report(tracer, tracee->tid);
	}
	end = clock_now();
	tracer->next_search = end + MIN((end - start) * REST_PER_SEARCH, LONGEST_REST);
	return has_tracees;
}

/*
 * A SIGCHLD names one tracee, and hides any others that stopped while it was pending. A tracee can
 * also vanish without one, so a wait in vain calls for a search too.
 */
static void await_sigchld(struct tracer *tracer, u64 timeout)
{
	siginfo_t info;
	sigset_t set;

	sigemptyset(&set);
	sigaddset(&set, SIGCHLD);
	if (sigtimedwait(&set, &info, &(struct timespec){ .tv_nsec = (long)timeout }) > 0)
		take_report(tracer, info.si_pid);
	tracer->search_is_due = true;
}

static bool gather_from_many(struct tracer *tracer, bool may_block)
{
	u64 now = clock_now();

	ask_expected(tracer);
	if (nr_reports(tracer) || tracer->expected.len)
		tracer->search_is_due = true;
	if (!may_block || (tracer->search_is_due && now >= tracer->next_search))
		return search_all(tracer);
	if (!nr_reports(tracer) && !tracer->expected.len)
		await_sigchld(tracer,
			      tracer->search_is_due ? tracer->next_search - now : NS_PER_SEC - 1);
	return true;
}

bool waiting_is_possible(pid_t tid)
{
	return !waitid(P_PID, tid, &(siginfo_t){ 0 }, WEXITED | WNOHANG | WNOWAIT | __WALL);
}

void waiting_expect(struct tracer *tracer, pid_t tid)
{
	if (tracer->tracees.count > FEW_TRACEES)
		buffer_add(&tracer->expected, &(struct expected){ tid }, sizeof(struct expected));
}

/*
 * Takes all reports before it answers one: else the first threads in the kernel's list starve the
 * rest.
 */
static void serve_round(struct tracer *tracer, bool may_block)
{
	const struct report *reports;
	bool has_tracees;

	tracer->reports.len = 0;
	if (tracer->tracees.count > FEW_TRACEES) {
		has_tracees = gather_from_many(tracer, may_block);
	} else {
		has_tracees = gather_from_few(tracer, may_block);
		tracer->expected.len = 0;
		tracer->search_is_due = true;
	}

	tracer->now = clock_now();
	reports = (const struct report *)tracer->reports.data;
	for (size_t i = 0; i < nr_reports(tracer); i++)
		stops_handle(tracer, reports[i].tid, reports[i].status);
	stops_free_orphans(tracer);
	if (!has_tracees)
		forget_all(tracer);
}

void waiting_serve(struct tracer *tracer, u64 deadline, bool (*enough)(const struct tracer *))
{
	tracer->now = clock_now();
	if (tracer->now >= deadline) {
		serve_round(tracer, false);
		return;
	}
	set_timer(tracer, deadline - tracer->now);
	while (tracer->tracees.count && tracer->now < deadline && !enough(tracer))
		serve_round(tracer, true);
	set_timer(tracer, 0);
}
