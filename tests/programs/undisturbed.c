/* Programs that notice what ptrace does to them. Each exits with 0 if it noticed nothing. */
#include <errno.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <pthread.h>
#include <signal.h>
#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/epoll.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

/* Waits for stdin in a call that the kernel never restarts. */
static int wait_in_epoll(void)
{
	struct epoll_event event = { .events = EPOLLIN };
	int epoll = epoll_create1(0);

	if (epoll_ctl(epoll, EPOLL_CTL_ADD, STDIN_FILENO, &event))
		return 2;
	return epoll_wait(epoll, &event, 1, -1) != 1;
}

/* Ignored signals keep coming, so a wait whose timeout began anew with each would never end. */
static int wait_among_signals(void)
{
	struct sigevent ignored = { .sigev_notify = SIGEV_SIGNAL, .sigev_signo = SIGWINCH };
	struct timespec period = { .tv_nsec = 10000000 };
	struct epoll_event event;
	timer_t timer;

	if (timer_create(CLOCK_MONOTONIC, &ignored, &timer) ||
	    timer_settime(timer, 0, &(struct itimerspec){ period, period }, NULL))
		return 2;
	alarm(30);
	return epoll_wait(epoll_create1(0), &event, 1, 300) != 0;
}

static void *return_at_once(void *unused)
{
	return NULL;
}

/* Each thread starts the next and ends, until the file "stop" appears. */
static void *relay(void *unused)
{
	pthread_t next;

	pthread_detach(pthread_self());
	if (!access("stop", F_OK))
		exit(0);
	usleep(100);
	if (pthread_create(&next, NULL, relay, NULL))
		exit(2);
	return NULL;
}

static int run_relay(void)
{
	pthread_t first;

	pthread_create(&first, NULL, relay, NULL);
	for (;;)
		pause();
	return 2;
}

static void *read_then_exit(void *unused)
{
	char byte;

	exit(read(STDIN_FILENO, &byte, 1) != 1);
}

static int outlive_leader(void)
{
	pthread_t thread;

	pthread_create(&thread, NULL, read_then_exit, NULL);
	pthread_exit(NULL);
}

/* Kills children in the middle of their clones. */
static int kill_creators(void)
{
	for (int i = 0; i < 50; i++) {
		pid_t pid = fork();
		pthread_t thread;

		while (!pid) {
			if (!fork())
				_exit(0);
			pthread_create(&thread, NULL, return_at_once, NULL);
		}
		usleep(i * 40);
		kill(pid, SIGKILL);
		waitpid(pid, NULL, 0);
	}
	return 0;
}

static int deny_own_call(void)
{
	struct sock_filter code[] = {
		BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, nr)),
		BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_chdir, 0, 1),
		BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | EPERM),
		BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW),
	};
	struct sock_fprog program = { sizeof(code) / sizeof(code[0]), code };

	if (prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) ||
	    prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &program))
		return 2;
	return !chdir("/");
}

__attribute__((noinline)) static void burn_cpu(unsigned int rounds)
{
	for (volatile unsigned int i = 0; i < rounds; i++)
		;
}

/* Goes in and out of a timed wait, so that some interrupts arrive just as it enters. */
static int compute_and_wait(void)
{
	int epoll = epoll_create1(0);
	struct epoll_event event;

	while (clock() < CLOCKS_PER_SEC / 4) {
		burn_cpu(300000);
		if (epoll_wait(epoll, &event, 1, 1))
			return 1;
	}
	return 0;
}

int main(int argc, char **argv)
{
	static const struct {
		const char *name;
		int (*run)(void);
	} modes[] = {
		{ "epoll", wait_in_epoll },
		{ "relay", run_relay },
		{ "outlive", outlive_leader },
		{ "kill-creators", kill_creators },
		{ "deny", deny_own_call },
		{ "compute", compute_and_wait },
		{ "timed-epoll", wait_among_signals },
	};

	/* Under Yama, only an ancestor may attach unless the program agrees. */
	prctl(PR_SET_PTRACER, PR_SET_PTRACER_ANY);
	for (size_t i = 0; argc == 2 && i < sizeof(modes) / sizeof(modes[0]); i++) {
		if (!strcmp(argv[1], modes[i].name))
			return modes[i].run();
	}
	return 2;
}
