/* Stopping a thread wakes it from the call that it is blocked in. This tells what follows. */
#include <signal.h>
#include <stdlib.h>

#include "tracer.h"

#define SIGNAL_BIT(signo) (1ULL << ((signo)-1))
#define IGNORED_BY_DEFAULT \
	(SIGNAL_BIT(SIGCHLD) | SIGNAL_BIT(SIGCONT) | SIGNAL_BIT(SIGURG) | SIGNAL_BIT(SIGWINCH))

#define MILLISECONDS_ARGUMENT 3 /* Of epoll_wait(). */

static const struct syscall *row_of(const struct registers *call)
{
	return syscall_by_number(&abis[call->abi], call->nr);
}

bool restart_is_of(const struct registers *entry, const struct registers *call)
{
	const struct syscall *row = row_of(entry);

	if (entry->ip != call->ip || memcmp(entry->args, call->args, sizeof(call->args)) != 0)
		return false;
	return entry->nr == call->nr || (row && row->action == ACT_RESTART);
}

enum limit { LIMIT_NONE, LIMIT_IN_REGISTER, LIMIT_OTHER };

/* What ends the wait of a call that the kernel never restarts by itself. */
static enum limit limit_of(const struct registers *call)
{
	static const struct {
		const char *name;
		enum limit limit; /* If it is given. */
		int argument;
	} waits[] = {
		{ "epoll_pwait", LIMIT_IN_REGISTER, MILLISECONDS_ARGUMENT },
		{ "epoll_pwait2", LIMIT_OTHER, 3 },
		{ "epoll_wait", LIMIT_IN_REGISTER, MILLISECONDS_ARGUMENT },
		{ "io_getevents", LIMIT_OTHER, 4 },
		{ "rt_sigtimedwait", LIMIT_OTHER, 2 },
		{ "rt_sigtimedwait_time64", LIMIT_OTHER, 2 },
		{ "semop", LIMIT_NONE },
		{ "semtimedop", LIMIT_OTHER, 3 },
		{ "semtimedop_time64", LIMIT_OTHER, 3 },
	};
	const struct syscall *row = row_of(call);

	for (size_t i = 0; row && i < ARRAY_SIZE(waits); i++) {
		u64 value = call->args[waits[i].argument];
		bool given = waits[i].limit == LIMIT_IN_REGISTER ? (s32)value >= 0 : value != 0;

		if (!strcmp(waits[i].name, row->name))
			return given ? waits[i].limit : LIMIT_NONE;
	}
	return LIMIT_OTHER;
}

bool restart_is_exact(const struct registers *call)
{
	return limit_of(call) == LIMIT_NONE;
}

static u64 signal_set(const char *status, const char *label)
{
	return strtoull(proc_field(status, label) ?: "", NULL, 16);
}

bool only_ignored_signals_pend(pid_t tid)
{
	struct buffer buf = { 0 };
	const char *status = proc_read(&buf, tid, "status");
	bool only_ignored = false;

	if (status) {
		u64 pending = signal_set(status, "SigPnd") | signal_set(status, "ShdPnd");
		u64 ignored = signal_set(status, "SigIgn") |
			      (IGNORED_BY_DEFAULT & ~signal_set(status, "SigCgt"));

		only_ignored = !(pending & ~signal_set(status, "SigBlk") & ~ignored);
	}
	buffer_release(&buf);
	return only_ignored;
}

/*
 * A few calls fail with EINTR on any wake-up, and two wake-ups happen only under ptrace: our own
 * interrupts, and signals that are ignored. A restart hides them, but starts a timeout anew. So
 * there must be none, or one that we can shorten, or the call must only just have begun.
 */
bool restart_instead_of_eintr(const struct tracer *tracer, struct tracee *tracee)
{
	enum limit limit = limit_of(&tracee->call);
	bool can_shorten = limit == LIMIT_IN_REGISTER && tracee->entered_at && !tracer->leaving;

	tracee->restarts = (limit == LIMIT_NONE || can_shorten || tracee->prodded) &&
			   only_ignored_signals_pend(tracee->tid) &&
			   registers_ask_restart(tracee->tid);
	return tracee->restarts;
}

void restart_on_entry(const struct tracer *tracer, struct tracee *tracee,
		      const struct registers *entry)
{
	if (!tracee->restarts || !restart_is_of(entry, &tracee->call)) {
		tracee->entered_at = tracer->now;
	} else if (limit_of(entry) == LIMIT_IN_REGISTER && !tracer->leaving) {
		s64 left = (s32)entry->args[MILLISECONDS_ARGUMENT] -
			   (s64)((tracer->now - tracee->entered_at) / NS_PER_MS);

		tracee->shortened = registers_set_fourth_argument(tracee->tid, entry->abi,
								  MAX(left, 0));
	}
	tracee->restarts = false;
}

/* A program may count on a call to leave its registers alone. */
void restart_on_exit(struct tracee *tracee)
{
	if (tracee->shortened)
		registers_set_fourth_argument(tracee->tid, tracee->call.abi,
					      tracee->call.args[MILLISECONDS_ARGUMENT]);
	tracee->shortened = false;
}
