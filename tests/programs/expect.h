/*
 * For programs that print the lines that their own trace must have, which check_trace then checks.
 * An fd's expected name is what /proc tells the program itself.
 */
#pragma once

#include <err.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <pthread.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/uio.h>
#include <sys/wait.h>
#include <unistd.h>

#include "pattern.h"

#define ARRAY_SIZE(array) (sizeof(array) / sizeof((array)[0]))
#define UNSUPPORTED 77 /* The exit status when the kernel lacks what a scene needs. */
#define LOG_FD 900 /* The trace so far, if the engine is lazy. */
#define TEXT_MAX (4 * PATH_MAX + 256)

#define must(result) checked((long)(result), #result, __LINE__)
#define expect(...) expect_at(__LINE__, __VA_ARGS__)
#define use(fd) use_at(__LINE__, fd, lazy_name(fd))
#define hold(fd) hold_at(__LINE__, fd, exact_name(fd))
#define hold_as(fd, name) hold_at(__LINE__, fd, name)

static inline long checked(long result, const char *what, int line)
{
	if (result == -1)
		err(1, "line %d: %s", line, what);
	return result;
}

/* The result lasts for a few more calls by the same thread. */
__attribute__((format(printf, 1, 2))) static inline const char *text(const char *format, ...)
{
	static __thread char texts[8][TEXT_MAX];
	static __thread unsigned int next;
	char *result = texts[next++ % ARRAY_SIZE(texts)];
	va_list args;

	va_start(args, format);
	vsnprintf(result, TEXT_MAX, format, args);
	va_end(args);
	return result;
}

/* Call this after the call that it is about. */
__attribute__((format(printf, 2, 3))) static inline void expect_at(int line, const char *format,
								   ...)
{
	char head[64], pattern[2 * TEXT_MAX];
	struct iovec parts[] = { { head }, { pattern }, { "\n", 1 } };
	va_list args;

	parts[0].iov_len = snprintf(head, sizeof(head), "%d %.32s:%d ", gettid(),
				    program_invocation_short_name, line);
	va_start(args, format);
	parts[1].iov_len = vsnprintf(pattern, sizeof(pattern), format, args);
	va_end(args);
	must(writev(STDOUT_FILENO, parts, ARRAY_SIZE(parts)));
}

static inline const char *escaped(const char *name)
{
	static const char special[] = "\"\\\f\n\r\t\v", letters[] = "\"\\fnrtv";
	char result[TEXT_MAX], *end = result;

	for (const unsigned char *c = (const unsigned char *)name; *c; c++) {
		const char *found = strchr(special, *c);

		if (found)
			end += sprintf(end, "\\%c", letters[found - special]);
		else if (*c < ' ' || *c > '~' || *c == '<' || *c == '>')
			end += sprintf(end, c[1] >= '0' && c[1] <= '7' ? "\\%03o" : "\\%o", *c);
		else
			*end++ = (char)*c;
	}
	return text("%.*s", (int)(end - result), result);
}

/* "<NAME>", or nothing if /proc has no answer. No scene has a file called "... (deleted)". */
static inline const char *exact_name(int fd)
{
	char link[64] = "/proc/thread-self/cwd", name[PATH_MAX + 1] = "", *deleted;

	if (fd != AT_FDCWD)
		snprintf(link, sizeof(link), "/proc/thread-self/fd/%d", fd);
	if (readlink(link, name, PATH_MAX) < 0)
		return "";
	deleted = fd == AT_FDCWD ? NULL : strstr(name, " (deleted)");
	if (deleted)
		*deleted = '\0';
	return text("<%s>%s", escaped(name), deleted ? "(deleted)" : "");
}

static inline const char *lazy_name(int fd)
{
	return text(LAZY("%s"), exact_name(fd));
}

static inline bool engine_is_lazy(void)
{
	const char *engine = getenv("ENGINE");

	return engine && !strcmp(engine, "perf");
}

/* Returns once a lazy engine has shown all that this thread did, and so has made its lookups. */
static inline void let_tracer_catch_up(void)
{
	static __thread unsigned int count;
	long mark = gettid() * 256L + count++ % 256;
	char wanted[48], chunk[65536];
	struct stat log;
	off_t at;

	if (!engine_is_lazy())
		return;
	must(fstat(LOG_FD, &log));
	at = log.st_size;
	syscall(SYS_lseek, -1L, mark, SEEK_SET);
	snprintf(wanted, sizeof(wanted), "lseek(-1, %ld,", mark);
	for (int naps = 0; naps < 6000;) {
		ssize_t len = must(pread(LOG_FD, chunk, sizeof(chunk), at));

		if (memmem(chunk, len, wanted, strlen(wanted)))
			return;
		if (len == sizeof(chunk))
			at += len - (off_t)sizeof(wanted);
		else
			naps += !usleep(5000);
	}
	errx(1, "the trace never showed %s", wanted);
}

/* Makes a call on @fd that works on any kind, and changes nothing. */
static inline void use_at(int line, int fd, const char *name)
{
	if (fd == AT_FDCWD) {
		syscall(SYS_faccessat, (long)AT_FDCWD, NULL, F_OK);
		expect_at(line, "faccessat(AT_FDCWD%s, NULL, F_OK) = " ANY, name);
	} else {
		syscall(SYS_lseek, (long)fd, 0L, SEEK_CUR);
		expect_at(line, "lseek(%d%s, 0, SEEK_CUR) = " ANY, fd, name);
	}
}

/* The same, and then waits, so that every engine must know the name and may have cached it. */
static inline void hold_at(int line, int fd, const char *name)
{
	use_at(line, fd, name);
	let_tracer_catch_up();
}

static inline int create(const char *name)
{
	return must(open(name, O_RDWR | O_CREAT, 0600));
}

/* Passes @fd through a socket, and returns the copy. */
static inline int pass_fd(const int sockets[2], int fd)
{
	char control[CMSG_SPACE(sizeof(int))] __attribute__((aligned(8))) = { 0 }, byte = 'x';
	struct msghdr message = { .msg_iov = &(struct iovec){ &byte, 1 },
				  .msg_iovlen = 1,
				  .msg_control = control,
				  .msg_controllen = sizeof(control) };
	struct cmsghdr *rights = (struct cmsghdr *)control;

	*rights = (struct cmsghdr){ CMSG_LEN(sizeof(int)), SOL_SOCKET, SCM_RIGHTS };
	memcpy(CMSG_DATA(rights), &fd, sizeof(fd));
	must(sendmsg(sockets[0], &message, 0));
	must(recvmsg(sockets[1], &message, 0));
	memcpy(&fd, CMSG_DATA(rights), sizeof(fd));
	return fd;
}

static inline pthread_t start_thread(void *(*run)(void *), long argument)
{
	pthread_t thread;

	if (pthread_create(&thread, NULL, run, (void *)argument))
		errx(1, "cannot start a thread");
	return thread;
}

static inline void in_thread(void *(*run)(void *), long argument)
{
	pthread_join(start_thread(run, argument), NULL);
}

/* Passes a child's failure on. */
static inline void await(pid_t child)
{
	int status;

	must(waitpid(child, &status, __WALL));
	if (status)
		errx(WIFEXITED(status) ? WEXITSTATUS(status) : 1, "a child ended with %#x", status);
}

/* The program starts with nothing but its three streams, and with a lazy engine its trace. */
static inline void prepare(void)
{
	closefrom(STDERR_FILENO + 1);
	if (engine_is_lazy()) {
		int log = must(open("log", O_RDONLY));

		must(dup2(log, LOG_FD));
		close(log);
	}
}

struct scene {
	const char *group;
	const char *name;
	void (*play)(void);
};

#define SCENE(group, name)         \
	{                          \
		group, #name, name \
	}

/*
 * Plays each scene that has @choice as its group or name, in a process and a directory of its own.
 */
static inline int play_scenes(const struct scene *scenes, size_t count, const char *choice)
{
	prepare();
	for (const struct scene *scene = scenes; scene < scenes + count; scene++) {
		pid_t child;

		if (strcmp(scene->group, choice) != 0 && strcmp(scene->name, choice) != 0)
			continue;
		child = must(fork());
		if (!child) {
			must(mkdir(scene->name, 0700));
			must(chdir(scene->name));
			scene->play();
			_exit(0);
		}
		await(child);
	}
	return 0;
}
