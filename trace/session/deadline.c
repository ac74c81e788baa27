/*
 * --timeout lets a backlog be written for as long as the output moves. SIGTERM does not wait for
 * one. After either, a stalled output is made to fail, so that the trace ends in the usual way. If
 * a thread is stuck in the kernel even so, the tracer dies, which lets go of the program.
 */
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <sys/eventfd.h>
#include <sys/signalfd.h>
#include <time.h>
#include <unistd.h>

#include "live.h"
#include "host/proc.h"

/* Since SIGTERM. */
#define HURRY_AFTER (1300 * NS_PER_MS)
#define CUT_AFTER (1500 * NS_PER_MS)
#define DIE_AFTER (1850 * NS_PER_MS)

/* Since the thread that everything waits for last ran. */
#define STALLED_AFTER (1200 * NS_PER_MS)
#define STUCK_AFTER (1700 * NS_PER_MS)
#define STUCK_AFTER_SIGTERM (300 * NS_PER_MS)

#define STEP_MS 25

/* The CPU time that a thread uses this soon after a poke is no sign of progress. */
#define POKE_EFFECT (2 * STEP_MS * NS_PER_MS)

/* Breaks into a write or a wait. */
#define POKE_SIGNAL (SIGRTMIN + 1)

struct observation {
	u64 pending_since; /* Of a SIGTERM that the main thread has not read, or 0. */
	u64 cpu_time;
	u64 last_ran;
	u64 poked_at;
};

static void on_poke(int signo)
{
}

/* A thread that is only waiting for a CPU is not stuck. */
static void watch_progress(const struct deadline *deadline, struct observation *seen, u64 now)
{
	const struct own_thread *thread = deadline->awaits_viewer ? &deadline->viewer->identity :
								    &deadline->main;
	struct proc_status status;
	struct timespec used;
	u64 cpu_time = now;

	if (!clock_gettime(thread->cpu_clock, &used))
		cpu_time = used.tv_sec * NS_PER_SEC + used.tv_nsec;
	if ((cpu_time != seen->cpu_time && now - seen->poked_at > POKE_EFFECT) ||
	    (proc_read_status(thread->tid, &status) && status.state == 'R'))
		seen->last_ran = now;
	seen->cpu_time = cpu_time;
}

/* Stderr comes last: unless the trace goes there too, nothing of the trace is lost with it. */
static void cut_stalled_outputs(struct deadline *deadline, struct observation *seen, u64 now)
{
	bool has_cut = false;

	for (int i = 0; i <= DEADLINE_OUTPUTS; i++) {
		int fd = i < DEADLINE_OUTPUTS ? deadline->outputs[i] : STDERR_FILENO;

		if (fd < 0 || fd_is_ready(fd, POLLOUT))
			continue;
		if (i < DEADLINE_OUTPUTS)
			deadline->has_cut_output = deadline->viewer->must_hurry = true;
		fd_disable(fd);
		has_cut = true;
	}
	if (has_cut)
		seen->last_ran = now;
	else if (now - seen->poked_at < 2 * POKE_EFFECT)
		return;
	seen->poked_at = now;
	tgkill(getpid(), deadline->main.tid, POKE_SIGNAL);
	if (deadline->awaits_viewer)
		tgkill(getpid(), deadline->viewer->identity.tid, POKE_SIGNAL);
}

static void die(const struct deadline *deadline, const struct observation *seen)
{
	if (seen->pending_since && deadline->command->pid && !deadline->command->reaped)
		kill(deadline->command->pid, SIGTERM);
	if (fd_is_ready(STDERR_FILENO, POLLOUT))
		deadline->messenger->say(
			"the tracer is stuck in the kernel, and ends without the rest of its output",
			"look for a file system that does not answer");
	/* A view's handler may get stuck too, on a terminal that is stopped. */
	ualarm(STEP_MS * 1000, 0);
	signals_die_by(SIGTERM);
}

static void enforce(struct deadline *deadline, struct observation *seen, u64 terminated_at, u64 now)
{
	u64 terminated_for = terminated_at ? now - terminated_at : 0;

	watch_progress(deadline, seen, now);
	if (terminated_for >= HURRY_AFTER)
		deadline->viewer->must_hurry = true;
	if (terminated_for >= CUT_AFTER || now - seen->last_ran >= STALLED_AFTER)
		cut_stalled_outputs(deadline, seen, now);
	if (now - seen->last_ran >=
	    (terminated_for >= DIE_AFTER ? STUCK_AFTER_SIGTERM : STUCK_AFTER))
		die(deadline, seen);
}

/* Returns how many milliseconds it may sleep, or -1. */
static int look(struct deadline *deadline, struct observation *seen)
{
	u64 terminated_at = deadline->terminated_at, timeout_at = deadline->timeout_at;
	u64 now = clock_now();

	seen->pending_since = fd_is_ready(deadline->sigterm, POLLIN) ? seen->pending_since ?: now :
								       0;
	terminated_at = terminated_at ?: seen->pending_since;
	if (terminated_at || (timeout_at && now >= timeout_at)) {
		enforce(deadline, seen, terminated_at, now);
		return STEP_MS;
	}
	seen->cpu_time = 0;
	return timeout_at ? (int)MIN((timeout_at - now) / NS_PER_MS + 1, INT32_MAX) : -1;
}

static void *run(void *opaque)
{
	struct deadline *deadline = opaque;
	struct observation seen = { 0 };
	eventfd_t count;

	while (!deadline->must_stop) {
		int timeout_ms = look(deadline, &seen);
		struct pollfd fds[] = { { deadline->wake, POLLIN },
					{ seen.pending_since ? -1 : deadline->sigterm, POLLIN } };

		if (poll(fds, ARRAY_SIZE(fds), timeout_ms) > 0 && fds[0].revents)
			eventfd_read(deadline->wake, &count);
	}
	return NULL;
}

static void close_fds(const struct deadline *deadline)
{
	if (deadline->wake >= 0)
		close(deadline->wake);
	if (deadline->sigterm >= 0)
		close(deadline->sigterm);
}

int deadline_start(struct deadline *deadline, struct error *err)
{
	sigset_t set;
	int ret;

	sigaction(POKE_SIGNAL, &(struct sigaction){ .sa_handler = on_poke }, NULL);
	signals_mask_one(SIG_UNBLOCK, POKE_SIGNAL);
	sigemptyset(&set);
	sigaddset(&set, SIGTERM);
	deadline->main = own_thread_current();
	deadline->wake = eventfd(0, EFD_CLOEXEC);
	deadline->sigterm = signalfd(-1, &set, SFD_CLOEXEC);
	if (deadline->wake < 0 || deadline->sigterm < 0)
		ret = fail(err, errno, "cannot watch for signals");
	else
		ret = background_explain(background_start(&deadline->thread, run, deadline), err);
	deadline->started = !ret;
	if (ret)
		close_fds(deadline);
	return ret;
}

void deadline_wake(struct deadline *deadline)
{
	if (deadline->started)
		eventfd_write(deadline->wake, 1);
}

void deadline_stop(struct deadline *deadline)
{
	if (!deadline->started)
		return;
	deadline->must_stop = true;
	deadline_wake(deadline);
	pthread_join(deadline->thread, NULL);
	close_fds(deadline);
	deadline->started = false;
}
