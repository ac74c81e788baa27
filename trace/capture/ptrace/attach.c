/* Taking hold of a process, with all its threads, and letting go again. */
#include <unistd.h>

#include "host/machine.h"
#include "tracer.h"

/* A thread in an uninterruptible sleep stops only when that ends. */
#define SEIZE_PATIENCE (100 * NS_PER_MS)
#define DETACH_PATIENCE (2 * NS_PER_SEC)
#define DETACH_STEP (20 * NS_PER_MS)

struct seizure {
	struct tracer *tracer;
	size_t count; /* Of threads that one pass took hold of. */
	int error;
	pid_t refused;
};

/* Whether a thread that refuses to be seized has ended, or is ours by its creator's clone. */
static bool needs_no_seizing(pid_t tid)
{
	struct proc_status status;

	if (!proc_read_status(tid, &status))
		return proc_root() >= 0;
	return strchr("ZX", status.state) || status.tracer == gettid();
}

static void seize_thread(void *context, pid_t tid)
{
	struct seizure *seizure = context;
	struct tracer *tracer = seizure->tracer;
	struct tracee *tracee;

	if (seizure->error || idmap_get(&tracer->tracees, tid))
		return;
	if (ptrace_request(PTRACE_SEIZE, tid, 0, tracer->options)) {
		int error = errno;

		if (error != ESRCH && !needs_no_seizing(tid)) {
			seizure->error = error;
			seizure->refused = tid;
		}
		return;
	}
	tracer->now = clock_now();
	tracee = tracee_add(tracer, tid);
	tracee->is_launching = tracer->target->command && tracer->target->command->pid == tid;
	tracee_introduce(tracer, tracee, NULL);
	if (proc_blocked_call(tid, &tracee->call))
		tracee->phase = PHASE_RESTARTING;
	ptrace_request(PTRACE_INTERRUPT, tid, 0, 0);
	tracee->seized = true;
	tracer->nr_seized++;
	seizure->count++;
}

static const char *cure_for_refusal(const struct tracer *tracer, pid_t pid, u32 uid)
{
	const struct command *command = tracer->target->command;
	bool capable = host_has_capability(CAP_SYS_PTRACE);
	bool is_child = command && command->pid == pid;
	long scope = 0;

	host_sysctl("kernel/yama/ptrace_scope", &scope);
	if (scope >= 3)
		return "Yama forbids ptrace until the next boot (kernel.yama.ptrace_scope=3)";
	if (!capable && uid != UID_UNKNOWN && uid != getuid())
		return "it is another user's: run as that user, or as root (CAP_SYS_PTRACE)";
	if (!capable && scope == 2)
		return "Yama wants CAP_SYS_PTRACE (kernel.yama.ptrace_scope=2): run as root";
	if (!capable && scope == 1 && !is_child)
		return "Yama lets you trace only what you start (kernel.yama.ptrace_scope=1): run as root, or set that to 0";
	if (!capable && !is_child)
		return "it has privileges or is not dumpable: run as root (CAP_SYS_PTRACE)";
	if (host_under_seccomp())
		return "a seccomp filter may deny ptrace: in a container, add CAP_SYS_PTRACE";
	return "a security module may deny ptrace";
}

static int explain(const struct seizure *seizure, pid_t pid, struct error *err)
{
	struct proc_status status;

	if (proc_read_status(seizure->refused, &status) && status.tracer) {
		refuse(err, "cannot attach to process %d: process %d already traces it", pid,
		       status.tracer);
		err->cure = "end that tracer, or use the bpf or perf engine";
		return -EBUSY;
	}
	fail(err, seizure->error, "cannot attach to process %d with ptrace", pid);
	err->cure = cure_for_refusal(seizure->tracer, pid, status.uid);
	return in_strace_words(-seizure->error, err, "attach: ptrace(PTRACE_SEIZE, %d): %s", pid,
			       strerror(seizure->error));
}

static bool all_have_stopped(const struct tracer *tracer)
{
	return !tracer->nr_seized;
}

static void await_first_stops(struct tracer *tracer)
{
	tracer->seizing = true;
	waiting_serve(tracer, clock_now() + SEIZE_PATIENCE, all_have_stopped);
	tracer->seizing = false;
}

int seize_process(struct tracer *tracer, pid_t pid, struct error *err)
{
	struct seizure seizure = { .tracer = tracer };
	bool found = idmap_get(&tracer->tracees, pid);

	/* Until a thread has stopped once, its clones may show only in /proc. */
	do {
		seizure.count = 0;
		seize_thread(&seizure, pid);
		proc_for_each_thread(pid, seize_thread, &seizure);
		if (seizure.error)
			return explain(&seizure, pid, err);
		found |= seizure.count;
		if (seizure.count)
			await_first_stops(tracer);
	} while (seizure.count && tracer->target->follow);

	if (tracer->kernel_too_old)
		return refuse(err, "the ptrace engine needs Linux 5.3 (PTRACE_GET_SYSCALL_INFO)");
	return found ? 0 : fail(err, ESRCH, "cannot attach to process %d", pid);
}

static bool never(const struct tracer *tracer)
{
	return false;
}

/* A leader that has ended before its threads will not stop again. */
static bool only_zombies_left(const struct tracer *tracer)
{
	const struct tracee *tracee;
	struct proc_status status;

	idmap_for_each(&tracer->tracees, tracee) {
		if (!proc_read_status(tracee->tid, &status) || status.state != 'Z')
			return false;
	}
	return true;
}

void release_tracees(struct tracer *tracer)
{
	/* Our own end lets go of the rest. But it may wait for a command's, and that for them. */
	u64 deadline = tracer->target->command ? ~0ULL : clock_now() + DETACH_PATIENCE;
	const struct tracee *tracee;

	/* Those that have stopped already need no interrupt, which their next call would feel. */
	stops_release_held(tracer);
	waiting_serve(tracer, 0, never);
	idmap_for_each(&tracer->tracees, tracee)
		ptrace_request(PTRACE_INTERRUPT, tracee->tid, 0, 0);
	while (!only_zombies_left(tracer) && tracer->now < deadline)
		waiting_serve(tracer, clock_now() + DETACH_STEP, never);
}
