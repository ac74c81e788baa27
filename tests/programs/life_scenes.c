/*
 * life_scenes GROUP: calls that have no entry, no exit or unreadable memory, signals, and births.
 */
#include <linux/filter.h>
#include <linux/sched.h>
#include <linux/seccomp.h>
#include <signal.h>
#include <stddef.h>
#include <sys/mman.h>
#include <sys/prctl.h>

#include "expect.h"

#define SELF "/proc/self/exe"
#define EXECVE(argument) \
	"execve(" MEMORY("\"" SELF "\"") ", " MEMORY("[\"life_scenes\", \"" argument "\"]") ", " ANY

static char *const no_environment[] = { NULL };
static int wake_up[2];

/* A copy of @string that the kernel has yet to fault in. */
static char *untouched(const char *string)
{
	int fd = must(memfd_create("strings", 0));

	must(write(fd, string, strlen(string) + 1));
	return (char *)must(mmap(NULL, 4096, PROT_READ, MAP_PRIVATE, fd, 0));
}

static void untouched_page(void)
{
	must(mkdirat(AT_FDCWD, untouched("never read"), 0700));
	expect("mkdirat(AT_FDCWD%s, " MEMORY("\"never read\"") ", 0700) = 0", lazy_name(AT_FDCWD));
}

static void untouched_exec(void)
{
	char *const argv[] = { untouched("life_scenes"), untouched("--execed"), NULL };

	must(execve(untouched(SELF), argv, no_environment));
}

static void failed_exec(void)
{
	execve("missing", (char *[]){ "a", NULL }, no_environment);
	expect("execve(" MEMORY("\"missing\"") ", " MEMORY(
		"[\"a\"]") ", " ANY ") = -1 ENOENT (No such file or directory)");
	use(create("still here"));
}

static void denied(void)
{
	struct sock_filter deny_mkdir[] = {
		BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, nr)),
		BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_mkdirat, 0, 1),
		BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | EPERM),
		BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW),
	};

	must(prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0));
	must(prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER,
		   &(struct sock_fprog){ ARRAY_SIZE(deny_mkdir), deny_mkdir }));
	mkdirat(AT_FDCWD, "denied", 0750);
	mkdirat(AT_FDCWD, "denied", 0750);
	for (int i = 0; i < 2; i++)
		expect("mkdirat(AT_FDCWD%s, " MEMORY(
			       "\"denied\"") ", 0750)"
					     " = -1 EPERM (Operation not permitted)",
		       lazy_name(AT_FDCWD));
}

/* A thread that is stopped by ptrace is in its call too, but does not sleep. */
static void await_sleep_in(pid_t tid, long nr)
{
	for (;; usleep(1000)) {
		char call[32] = "", status[256] = "";
		int call_fd = must(open(text("/proc/%d/syscall", tid), O_RDONLY));
		int status_fd = must(open(text("/proc/%d/stat", tid), O_RDONLY));

		must(read(call_fd, call, sizeof(call) - 1));
		must(read(status_fd, status, sizeof(status) - 1));
		close(call_fd);
		close(status_fd);
		if (call[0] != 'r' && strtol(call, NULL, 10) == nr && strstr(status, ") S "))
			return;
	}
}

static void on_signal(int number)
{
	syscall(SYS_write, (long)wake_up[1], "x", 1L);
}

static void *interrupt_read(void *tid)
{
	await_sleep_in((long)tid, SYS_read);
	must(tgkill(getpid(), (long)tid, SIGUSR1));
	return NULL;
}

static void handler_in_read(void)
{
	pthread_t thread;
	char byte;

	must(pipe(wake_up));
	must(sigaction(SIGUSR1,
		       &(struct sigaction){ .sa_handler = on_signal, .sa_flags = SA_RESTART },
		       NULL));
	thread = start_thread(interrupt_read, gettid());
	must(read(wake_up[0], &byte, 1));
	pthread_join(thread, NULL);
	expect("read(%d%s, %p, 1) = ? ERESTARTSYS (" ANY, wake_up[0], lazy_name(wake_up[0]), &byte);
	expect("--- SIGUSR1 {si_signo=SIGUSR1, si_code=SI_TKILL" ANY "} ---");
	expect("write(%d%s, " MEMORY("\"x\"") ", 1) = 1", wake_up[1], lazy_name(wake_up[1]));
	expect("rt_sigreturn(" ANY ") = " ANY);
	expect("read(%d%s, " MEMORY("\"x\"") ", 1) = 1", wake_up[0], lazy_name(wake_up[0]));
}

static void unhandled_child(void)
{
	pid_t child = must(fork());

	if (!child)
		_exit(0);
	await(child);
	expect("--- SIGCHLD {si_signo=SIGCHLD, si_code=CLD_EXITED" ANY "} ---");
}

static void *exec_now(void *unused)
{
	must(execve(SELF, (char *[]){ "life_scenes", "--execed", NULL }, no_environment));
	return NULL;
}

static void *sleep_on(void *unused)
{
	pause();
	return NULL;
}

static void exec_from_thread(void)
{
	start_thread(sleep_on, 0);
	in_thread(exec_now, 0);
}

static void vforked(void)
{
	char *const argv[] = { "life_scenes", "--execed", NULL };
	pid_t child = vfork(); /* NOLINT(clang-analyzer-security.insecureAPI.vfork) */

	if (!child) {
		execve(SELF, argv, no_environment);
		_exit(1);
	}
	await(must(child));
	expect(ANY ") = %d", child); /* vfork() is a clone on some machines. */
}

static void cloned(void)
{
	struct clone_args args = { .exit_signal = SIGCHLD };
	int fd = create("file");
	pid_t child = must(syscall(SYS_clone3, &args, sizeof(args)));

	use(fd);
	if (!child)
		_exit(0);
	await(child);
}

static void end_with_others_asleep(void)
{
	start_thread(sleep_on, 0);
	start_thread(sleep_on, 0);
	use(create("file"));
}

static const struct scene scenes[] = {
	SCENE("hard", untouched_page),
	SCENE("hard", untouched_exec),
	SCENE("hard", failed_exec),
	SCENE("hard", handler_in_read),
	SCENE("hard", unhandled_child),
	SCENE("births", exec_from_thread),
	SCENE("births", vforked),
	SCENE("births", cloned),
	SCENE("births", end_with_others_asleep),
	SCENE("", denied),
};

int main(int argc, char **argv)
{
	if (argc != 2)
		errx(2, "usage: life_scenes GROUP");
	if (strcmp(argv[1], "--execed") != 0)
		return play_scenes(scenes, ARRAY_SIZE(scenes), argv[1]);
	expect(EXECVE("--execed") ") = 0");
	return 0;
}
