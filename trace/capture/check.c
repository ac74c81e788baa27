/* --check: has each engine trace a child of ours, and lists what decides whether it can. */
#include <fcntl.h>
#include <signal.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <sys/utsname.h>
#include <sys/wait.h>
#include <unistd.h>

#include "host/machine.h"
#include "capture/source.h"

#define TRIAL_TIME (10 * NS_PER_SEC)
#define TRIAL_STEP_MS 5
#define LABEL_WIDTH 34

/* The child makes one call for each byte that it gets, and ends with its parent. */
static pid_t start_child(int *start_socket)
{
	int ends[2];
	pid_t pid;
	char go;

	if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends))
		return -1;
	pid = fork();
	if (!pid) {
		close(ends[0]);
		while (read(ends[1], &go, 1) > 0)
			syscall(SYS_getppid);
		_exit(0);
	}
	close(ends[1]);
	if (pid < 0)
		close(ends[0]);
	*start_socket = ends[0];
	return pid;
}

static bool sees_call(struct source *source, pid_t pid)
{
	u64 deadline = clock_now() + TRIAL_TIME;
	struct buffer batch = { 0 };
	const struct record *rec;
	bool seen = false;

	while (!seen && clock_now() < deadline) {
		source->ops->wait(source, TRIAL_STEP_MS);
		batch.len = 0;
		source->ops->read(source, clock_now(), &batch);
		batch_for_each(&batch, rec)
			seen |= rec->type == RECORD_ENTER && rec->tid == (u32)pid &&
				((const struct record_enter *)rec)->nr == SYS_getppid;
	}
	buffer_release(&batch);
	return seen;
}

static int trace_child(const struct source_ops *engine, const struct plans *plans, pid_t pid,
		       int start_socket, struct error *err)
{
	struct command command = { .pid = pid, .start_socket = -1 };
	struct target target = { .command = &command, .follow = true, .pids = &pid, .nr_pids = 1 };
	struct source_config config = { .plans = plans };
	struct source *source;
	int ret = engine->open(&source, &config, err);

	if (ret)
		return ret;
	ret = engine->attach(source, &target, err);
	if (!ret) {
		if (send(start_socket, "", 1, MSG_NOSIGNAL) < 0 || !sees_call(source, pid))
			ret = refuse(err, "it starts, but the kernel gives it no calls");
		engine->stop(source);
	}
	engine->close(source);
	return ret;
}

static int try_engine(const struct source_ops *engine, const struct plans *plans, struct error *err)
{
	int start_socket, ret;
	pid_t pid = start_child(&start_socket);

	if (pid < 0)
		return fail(err, errno, "cannot start a process to trace");
	ret = trace_child(engine, plans, pid, start_socket, err);
	close(start_socket);
	waitpid(pid, NULL, 0);
	return ret;
}

static void add_fact(struct buffer *out, const char *label, const char *value)
{
	buffer_printf(out, "%-*s%s\n", LABEL_WIDTH, label, value);
}

static void add_capabilities(struct buffer *out)
{
	static const struct {
		const char *name;
		int number;
	} capabilities[] = {
		{ "CAP_BPF", CAP_BPF },
		{ "CAP_PERFMON", CAP_PERFMON },
		{ "CAP_SYS_ADMIN", CAP_SYS_ADMIN },
		{ "CAP_SYS_PTRACE", CAP_SYS_PTRACE },
	};
	const char *held = host_in_user_namespace() ? "only within a user namespace" : "yes";

	for (size_t i = 0; i < ARRAY_SIZE(capabilities); i++)
		add_fact(out, capabilities[i].name,
			 host_has_capability(capabilities[i].number) ? held : "no");
}

static void add_sysctl(struct buffer *out, const char *label, const char *name)
{
	long value;

	if (host_sysctl(name, &value))
		buffer_printf(out, "%-*s%ld\n", LABEL_WIDTH, label, value);
	else
		add_fact(out, label, "not in this kernel");
}

static void add_facts(struct buffer *out)
{
	struct utsname names;

	if (!uname(&names))
		add_fact(out, "Linux", names.release);
	add_capabilities(out);
	add_sysctl(out, "kernel.perf_event_paranoid", "kernel/perf_event_paranoid");
	add_sysctl(out, "kernel.yama.ptrace_scope (Yama)", "kernel/yama/ptrace_scope");
	add_fact(out, "BTF", host_has_btf() ? "yes" : "no");
	add_fact(out, "lockdown", host_locked_down() ? "confidentiality" : "allows tracing");
	add_fact(out, "seccomp", host_under_seccomp() ? "a filter is in force" : "no filter");
}

int engines_check(struct buffer *out)
{
	struct plan_request request = { 0 };
	struct plans plans;
	int working = 0;

	syscall_set_add(&request.calls, abi_native()->id, SYS_getppid);
	plans_build(&plans, &request);
	for (size_t i = 0; i < NR_ENGINES; i++) {
		struct error err = { 0 };

		buffer_printf(out, "%-8s", engines[i]->name);
		if (try_engine(engines[i], &plans, &err))
			buffer_printf(out, "fails: %s%s%s\n", err.message, err.cure ? "; " : "",
				      err.cure ?: "");
		else
			buffer_text(out, working++ ? "works\n" : "works, and is the default\n");
	}
	plans_release(&plans);
	buffer_char(out, '\n');
	add_facts(out);
	return working;
}
