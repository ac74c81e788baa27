/*
 * The benchmark's loads. Each writes "SECONDS CPU_SECONDS" of its own work to stdout.
 *
 *   load spin CALLS         one-byte reads and writes
 *   load churn CALLS DIR    open, read and close over many files in DIR
 *   load run COMMAND...     any command, with its stdout on stderr
 */
#include <err.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { NR_FILES = 1000 };

static double seconds_now(void)
{
	struct timespec now;

	clock_gettime(CLOCK_MONOTONIC, &now);
	return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static double cpu_seconds(int who)
{
	struct rusage usage;

	getrusage(who, &usage);
	return (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
	       (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
}

static void spin(long calls)
{
	int source = open("/dev/zero", O_RDONLY), sink = open("/dev/null", O_WRONLY);
	char byte;

	for (long made = 0; made < calls; made += 2)
		if (read(source, &byte, 1) < 0 || write(sink, &byte, 1) < 0)
			err(1, "spin");
}

static void churn(long calls, const char *dir)
{
	char path[PATH_MAX], byte;

	for (long round = 0; round < calls / 3; round++) {
		int fd;

		snprintf(path, sizeof(path), "%s/file%ld", dir, round % NR_FILES);
		fd = open(path, O_RDONLY | O_CREAT, 0600);
		if (fd < 0 || read(fd, &byte, 1) < 0 || close(fd))
			err(1, "%s", path);
	}
}

static void run(char **command)
{
	pid_t child = fork();
	int status;

	if (!child) {
		dup2(STDERR_FILENO, STDOUT_FILENO);
		execvp(command[0], command);
		err(127, "%s", command[0]);
	}
	if (child < 0 || waitpid(child, &status, 0) < 0 || status)
		errx(1, "%s failed", command[0]);
}

int main(int argc, char **argv)
{
	double start = seconds_now();

	if (argc == 3 && !strcmp(argv[1], "spin"))
		spin(strtol(argv[2], NULL, 10));
	else if (argc == 4 && !strcmp(argv[1], "churn"))
		churn(strtol(argv[2], NULL, 10), argv[3]);
	else if (argc > 2 && !strcmp(argv[1], "run"))
		run(argv + 2);
	else
		errx(2, "usage: load spin CALLS | churn CALLS DIR | run COMMAND...");
	printf("%f %f\n", seconds_now() - start,
	       cpu_seconds(RUSAGE_SELF) + cpu_seconds(RUSAGE_CHILDREN));
	return 0;
}
