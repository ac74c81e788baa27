/*
 * job_control [--suspend] COMMAND...: runs a command as a shell does, and prints how it ended.
 *
 * The command runs as the foreground job of a new terminal. With --suspend it must write its pid to
 * the file "pid" and then be cat. It gets a line, Ctrl-Z, "fg", another line and Ctrl-D.
 */
#include <pty.h>
#include <signal.h>
#include <sys/ioctl.h>
#include <termios.h>

#include "expect.h"

static void type(int terminal, const char *keys)
{
	must(write(terminal, keys, strlen(keys)));
}

static void await_echo(int terminal, const char *word)
{
	char screen[4096] = "";

	for (size_t len = 0; !strstr(screen, word) && len < sizeof(screen) - 1;)
		len += must(read(terminal, screen + len, sizeof(screen) - 1 - len));
}

static const char *contents(const char *path)
{
	char bytes[512] = "";
	int fd = must(open(path, O_RDONLY));

	must(read(fd, bytes, sizeof(bytes) - 1));
	close(fd);
	return text("%s", bytes);
}

static void suspend_and_resume(int terminal, pid_t job)
{
	int status;
	long pid;

	type(terminal, "before\n");
	await_echo(terminal, "before");
	pid = strtol(contents("pid"), NULL, 10);
	type(terminal, "\032");
	must(waitpid(job, &status, WUNTRACED));
	if (!WIFSTOPPED(status))
		errx(1, "Ctrl-Z ended the job with %#x", status);
	while (!strcasestr(contents(text("/proc/%ld/stat", pid)), ") T "))
		usleep(1000);
	printf("stopped by %d\n", WSTOPSIG(status));

	must(kill(-job, SIGCONT));
	type(terminal, "after\n");
	await_echo(terminal, "after");
	type(terminal, "\004");
}

static void __attribute__((noreturn)) become_job(int line, char **command)
{
	must(setpgid(0, 0));
	signal(SIGTTOU, SIG_IGN);
	must(tcsetpgrp(line, getpid()));
	signal(SIGTTOU, SIG_DFL);
	signal(SIGTSTP, SIG_DFL);
	must(dup2(line, STDIN_FILENO));
	must(dup2(line, STDOUT_FILENO));
	closefrom(STDERR_FILENO + 1);
	execvp(command[0], command);
	err(1, "%s", command[0]);
}

int main(int argc, char **argv)
{
	bool suspends = argc > 1 && !strcmp(argv[1], "--suspend");
	int terminal, line, status;
	struct termios modes;
	pid_t job;

	if (argc < 2 + suspends)
		errx(2, "usage: job_control [--suspend] COMMAND...");
	job = must(fork());
	if (job) {
		await(job); /* A process group's leader cannot start a session. */
		return 0;
	}
	alarm(120);
	must(setsid());
	must(openpty(&terminal, &line, NULL, NULL, NULL));
	must(ioctl(line, TIOCSCTTY, 0));
	must(tcgetattr(line, &modes));
	modes.c_lflag &= ~ECHO;
	must(tcsetattr(line, TCSANOW, &modes));

	job = must(fork());
	if (!job)
		become_job(line, argv + 1 + suspends);
	if (suspends)
		suspend_and_resume(terminal, job);
	must(waitpid(job, &status, 0));
	if (WIFSIGNALED(status))
		printf("killed by %d\n", WTERMSIG(status));
	else
		printf("exited with %d\n", WEXITSTATUS(status));
	return 0;
}
