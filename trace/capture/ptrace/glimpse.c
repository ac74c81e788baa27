/* Stopping one thread for a moment, in such a way that its program cannot tell. */
#include <signal.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/background.h"
#include "capture/glimpse.h"
#include "tracer.h"

/* A thread that has just begun an uninterruptible wait may never stop. */
#define PATIENCE NS_PER_SEC
#define POLL_MICROSECONDS 50

struct glimpse {
	pid_t tid;
	glimpse_visitor *visit;
	void *context;
};

/* A socket may have a timeout, and a terminal may have taken part of what is wanted. */
static bool reads_pipe(pid_t tid, const struct registers *call, const struct syscall *row)
{
	struct stat file;
	char path[48];

	snprintf(path, sizeof(path), "%d/fd/%d", tid, (int)call->args[0]);
	return (!strcmp(row->name, "read") || !strcmp(row->name, "readv")) &&
	       proc_stat(path, &file) && S_ISFIFO(file.st_mode);
}

bool glimpse_spares_call(pid_t tid, const struct registers *call)
{
	/* The kernel restarts these by itself, with the time that is left. */
	static const char *const restarted[] = {
		"clock_nanosleep", "fcntl",  "flock", "futex",	  "nanosleep",
		"pause",	   "poll",   "ppoll", "pselect6", "restart_syscall",
		"rt_sigsuspend",   "select", "wait4", "waitid",
	};
	const struct syscall *row = syscall_by_number(&abis[call->abi], call->nr);

	if (!row)
		return false;
	for (size_t i = 0; i < ARRAY_SIZE(restarted); i++)
		if (!strcmp(row->name, restarted[i]))
			return true;
	return reads_pipe(tid, call, row) || (call->abi != ABI_AARCH64 && restart_is_exact(call));
}

static bool await_stop(pid_t tid, int *status)
{
	u64 deadline = clock_now() + PATIENCE;
	pid_t found;

	while (!(found = waitpid(tid, status, __WALL | WNOHANG)) && clock_now() < deadline)
		usleep(POLL_MICROSECONDS);
	return found == tid && WIFSTOPPED(*status);
}

static void *stop_and_visit(void *opaque)
{
	const struct glimpse *glimpse = opaque;
	pid_t tid = glimpse->tid;
	struct raw_stack registers;
	int status, abi;
	bool is_signal;

	if (ptrace_request(PTRACE_SEIZE, tid, 0, 0) ||
	    ptrace_request(PTRACE_INTERRUPT, tid, 0, 0) || !await_stop(tid, &status))
		return NULL;
	is_signal = status >> 16 != PTRACE_EVENT_STOP;
	/*
	 * After a stop by SIGSTOP the EINTR is due. If a handler runs, it comes in spite of this.
	 */
	if ((is_signal || WSTOPSIG(status) == SIGTRAP) && registers_show_eintr(tid))
		registers_ask_restart(tid);
	abi = registers_read_stack(tid, &registers);
	if (abi >= 0)
		glimpse->visit(glimpse->context, abi, &registers);
	ptrace_request(PTRACE_DETACH, tid, 0, is_signal ? WSTOPSIG(status) : 0);
	proc_forget_memory(tid);
	return NULL;
}

/* Only the end of its tracer frees a thread that has not stopped, so each look has a new one. */
void glimpse_stopped(pid_t tid, glimpse_visitor *visit, void *context)
{
	struct glimpse glimpse = { tid, visit, context };
	pthread_t tracer;

	if (!background_start(&tracer, stop_and_visit, &glimpse))
		pthread_join(tracer, NULL);
}
