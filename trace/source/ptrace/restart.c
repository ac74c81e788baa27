/* Stopping a thread wakes it from the call that it is blocked in. This tells what follows. */
#include <signal.h>
#include <stdlib.h>

#include "tracer.h"

#define SIGNAL_BIT(signo) (1ULL << ((signo)-1))
#define IGNORED_BY_DEFAULT \
	(SIGNAL_BIT(SIGCHLD) | SIGNAL_BIT(SIGCONT) | SIGNAL_BIT(SIGURG) | SIGNAL_BIT(SIGWINCH))

enum { FIRST_RESTART_CODE = 512, LAST_RESTART_CODE = 516 };

bool result_is_restart(s64 result)
{
	return result <= -FIRST_RESTART_CODE && result >= -LAST_RESTART_CODE;
}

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

bool call_waits_forever(const struct registers *call)
{
	enum timeout { NONE, MILLISECONDS, POINTER };
	/* The calls that the kernel never restarts by itself. */
	static const struct {
		const char *name;
		enum timeout timeout;
		int argument;
	} waits[] = {
		{ "epoll_pwait", MILLISECONDS, 3 },
		{ "epoll_pwait2", POINTER, 3 },
		{ "epoll_wait", MILLISECONDS, 3 },
		{ "io_getevents", POINTER, 4 },
		{ "rt_sigtimedwait", POINTER, 2 },
		{ "rt_sigtimedwait_time64", POINTER, 2 },
		{ "semop", NONE },
		{ "semtimedop", POINTER, 3 },
		{ "semtimedop_time64", POINTER, 3 },
	};
	const struct syscall *row = row_of(call);

	for (size_t i = 0; row && i < ARRAY_SIZE(waits); i++) {
		u64 value = call->args[waits[i].argument];

		if (strcmp(waits[i].name, row->name) != 0)
			continue;
		if (waits[i].timeout == MILLISECONDS)
			return (s32)value < 0;
		return waits[i].timeout == NONE || !value;
	}
	return false;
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
