/* The tracer's own signals. It tries to look, to a shell, as the command alone would. */
#include <poll.h>
#include <signal.h>
#include <sys/signalfd.h>
#include <unistd.h>

#include "live.h"

/* timeout(1) and killpg() deliver one request twice. A second request is one that comes later. */
#define REPEAT_NS NS_PER_SEC

/* A command that has not stopped this long after Ctrl-Z has chosen not to. */
#define SUSPEND_NS (10 * NS_PER_SEC)

enum { POLL_MS = 20, FLUSH_ROUNDS = 10 };

static const int taken[] = { SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGTSTP, SIGUSR1 };

void signals_mask_one(int how, int signo)
{
	sigset_t set;

	sigemptyset(&set);
	sigaddset(&set, signo);
	pthread_sigmask(how, &set, NULL);
}

int signals_take_over(struct live *live, struct error *err)
{
	sigset_t set;

	sigemptyset(&set);
	for (size_t i = 0; i < ARRAY_SIZE(taken); i++) {
		struct sigaction old;

		/*
		 * nohup means it. A script's "&" ignores SIGINT too, and yet kill -INT should
		 * detach.
		 */
		sigaction(taken[i], NULL, &old);
		if (taken[i] != SIGHUP || old.sa_handler != SIG_IGN)
			sigaddset(&set, taken[i]);
	}
	pthread_sigmask(SIG_BLOCK, &set, NULL);
	signals_mask_one(SIG_BLOCK, SIGCHLD);
	signal(SIGCHLD, SIG_DFL);
	signal(SIGPIPE, SIG_IGN);
	signal(SIGXFSZ, SIG_IGN);
	live->signal_fd = signalfd(-1, &set, SFD_CLOEXEC | SFD_NONBLOCK);
	return live->signal_fd < 0 ? fail(err, errno, "cannot watch for signals") : 0;
}

static bool is_ignored(enum interruption interruption, u32 signo)
{
	return signo != SIGUSR1 &&
	       interruption >= (signo == SIGTSTP ? INTERRUPTION_NOR_STOP : INTERRUPTION_NEVER);
}

static bool next_signal(const struct live *live, struct signalfd_siginfo *info)
{
	while (read(live->signal_fd, info, sizeof(*info)) == sizeof(*info))
		if (!is_ignored(live->options->interruption, info->ssi_signo))
			return true;
	return false;
}

/* An engine that ptraces its tasks reaps them by itself. */
void signals_reap(struct live *live)
{
	command_reap_children(&live->command, live->output_child, live->sources.engine);
}

static bool command_runs(struct live *live)
{
	signals_reap(live);
	return live->command.pid && !live->command.reaped;
}

/* The terminal signals the command itself, along with us. */
static bool is_from_keyboard(const struct signalfd_siginfo *info)
{
	return info->ssi_code == SI_KERNEL && info->ssi_signo != SIGHUP;
}

static void pass_on(struct live *live, const struct signalfd_siginfo *info)
{
	/* The command may have signalled its whole process group. */
	if (!is_from_keyboard(info) && (pid_t)info->ssi_pid != live->command.pid)
		kill(live->command.pid, (int)info->ssi_signo);
}

static void suspend(void)
{
	raise(SIGTSTP);
	signals_mask_one(SIG_UNBLOCK, SIGTSTP);
	signals_mask_one(SIG_BLOCK, SIGTSTP);
}

/* The shell takes the terminal back when we stop, so first the command stops, and that is shown. */
static void suspend_with_command(struct live *live, u64 now)
{
	if (now - live->suspend_request > SUSPEND_NS)
		live->suspend_request = 0;
	if (!live->suspend_request || (command_runs(live) && !live->watch.command_stopped))
		return;
	for (int i = 0; i < FLUSH_ROUNDS && live->pipeline.progress.time < now; i++) {
		poll(NULL, 0, POLL_MS);
		drain_once(live);
	}
	live->suspend_request = 0;
	live->watch.command_stopped = false;
	suspend();
}

static void note_termination(struct live *live, const struct signalfd_siginfo *info, u64 now)
{
	if (info->ssi_signo != SIGTERM || live->deadline.terminated_at)
		return;
	live->deadline.terminated_at = now;
	deadline_wake(&live->deadline);
}

static void ask_to_end(struct live *live, const struct signalfd_siginfo *info, u64 now)
{
	bool ends_at_once = live->options->interruption == INTERRUPTION_ENDS;

	if (ends_at_once && command_runs(live))
		pass_on(live, info);
	if (ends_at_once || !command_runs(live)) {
		note_termination(live, info, now);
		live->ending_signal = (int)info->ssi_signo;
		live->is_ending = true;
		return;
	}
	/* The command decides what the signal means, and its end ends the trace. */
	pass_on(live, info);
	if (is_from_keyboard(info) || (pid_t)info->ssi_pid == live->command.pid)
		return;
	note_termination(live, info, now);
	if (!live->first_request)
		live->first_request = now;
	live->is_ending |= now - live->first_request > REPEAT_NS;
}

void signals_handle(struct live *live)
{
	struct signalfd_siginfo info;
	u64 now = clock_now();

	while (next_signal(live, &info)) {
		if (info.ssi_signo == SIGUSR1 && live->options->recording.keep_last) {
			live->dump_wanted = true;
		} else if (info.ssi_signo == SIGUSR1 || info.ssi_signo == SIGTSTP) {
			if (command_runs(live))
				pass_on(live, &info);
			if (info.ssi_signo == SIGTSTP)
				live->suspend_request = now;
		} else {
			ask_to_end(live, &info, now);
		}
	}
	suspend_with_command(live, now);

	/* Children that outlive a command which was told to end do not keep us. */
	if (live->first_request && !command_runs(live) && now - live->first_request > REPEAT_NS)
		live->is_ending = true;
	if (live->deadline.terminated_at && now - live->deadline.terminated_at > TERMINATION_GRACE)
		live->is_ending = true;
}

/* A view may have a handler that tidies up first, as --top restores the terminal. */
void signals_die_by(int signo)
{
	struct sigaction old;

	sigaction(signo, NULL, &old);
	if (old.sa_handler == SIG_IGN)
		signal(signo, SIG_DFL);
	raise(signo);
	signals_mask_one(SIG_UNBLOCK, signo);
}

/* A seccomp filter outlives the trace, and its calls wait until somebody lets them go on. */
static bool serve_filtered(struct live *live)
{
	struct source *engine = live->sources.engine;

	if (!live->is_filtered || engine->ops->done(engine))
		return false;
	engine->ops->wait(engine, POLL_MS);
	return true;
}

void signals_await_viewer(struct live *live)
{
	u64 since = clock_now();
	struct signalfd_siginfo info;

	live->deadline.awaits_viewer = true;
	while (!viewer_join(&live->viewer, serve_filtered(live) ? 0 : POLL_MS)) {
		signals_reap(live);
		if (!next_signal(live, &info) || info.ssi_signo == SIGUSR1)
			continue;
		if (info.ssi_signo == SIGTSTP) {
			suspend();
		} else if (info.ssi_signo == SIGTERM) {
			ask_to_end(live, &info, clock_now());
		} else if (clock_now() - since > REPEAT_NS) {
			/* The user will not wait for a long backlog, or for a stuck output. */
			signals_die_by((int)info.ssi_signo);
		}
	}
	live->deadline.awaits_viewer = false;
}

static void pass_all_on(struct live *live)
{
	struct signalfd_siginfo info;

	while (next_signal(live, &info)) {
		if (command_runs(live))
			pass_on(live, &info);
		if (info.ssi_signo == SIGTSTP)
			suspend();
	}
}

void signals_await_command(struct live *live)
{
	sigset_t child;

	while (serve_filtered(live)) {
		signals_reap(live);
		pass_all_on(live);
	}
	sources_close(&live->sources);

	sigemptyset(&child);
	sigaddset(&child, SIGCHLD);
	while (command_runs(live)) {
		sigtimedwait(&child, NULL, &(struct timespec){ .tv_nsec = POLL_MS * NS_PER_MS });
		pass_all_on(live);
	}
}
