/*
 * Makes every kind of fd that it can, with and without close-on-exec, and runs itself again. Then
 * it prints the numbers of those that the kernel has left open.
 */
#include <linux/close_range.h>
#include <linux/mount.h>
#include <linux/openat2.h>
#include <linux/perf_event.h>
#include <sched.h>
#include <signal.h>
#include <sys/epoll.h>
#include <sys/eventfd.h>
#include <sys/fanotify.h>
#include <sys/inotify.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/signalfd.h>
#include <sys/timerfd.h>

#include "expect.h"

#define MOST_FDS 200

/* A call that this kernel or this user cannot make leaves no fd, and so tests nothing. */
static void open_with_flags(bool closes)
{
	struct perf_event_attr event = { PERF_TYPE_SOFTWARE, sizeof(event), .exclude_kernel = 1 };
	int usual = closes ? O_CLOEXEC : 0, ends[2];

	open("/", usual);
	syscall(SYS_openat2, AT_FDCWD, "/", &(struct open_how){ usual }, sizeof(struct open_how));
	syscall(SYS_open_tree, AT_FDCWD, "/", usual);
	syscall(SYS_fsopen, "tmpfs", closes ? FSOPEN_CLOEXEC : 0);
	syscall(SYS_perf_event_open, &event, 0, -1, -1, closes ? PERF_FLAG_FD_CLOEXEC : 0);
	syscall(SYS_userfaultfd, usual);
	fanotify_init(closes ? FAN_CLOEXEC : 0, O_RDONLY);
	memfd_create("memory", closes ? MFD_CLOEXEC : 0);
	epoll_create1(usual);
	eventfd(0, usual);
	inotify_init1(usual);
	signalfd(-1, &(sigset_t){ 0 }, usual);
	timerfd_create(CLOCK_MONOTONIC, usual);
	ioctl(open("/dev/ptmx", O_RDWR | O_NOCTTY), FIOCLEX);
	socket(AF_INET, SOCK_DGRAM | usual, 0);
	must(socketpair(AF_UNIX, SOCK_STREAM | usual, 0, ends));
	pass_fd(ends, STDERR_FILENO);
	must(pipe2(ends, usual));
	must(dup3(ends[0], MOST_FDS - 1 - closes, usual));
	must(fcntl(ends[0], closes ? F_DUPFD_CLOEXEC : F_DUPFD, 0));
	must(fcntl(must(open("/", O_CLOEXEC - usual)), F_SETFD, closes ? FD_CLOEXEC : 0));
	must(ioctl(must(open("/", O_CLOEXEC - usual)), closes ? FIOCLEX : FIONCLEX));
}

/* What a thread closes in a table of its own stays open for the others. */
static void *close_unshared(void *fd)
{
	must(unshare(CLONE_FILES));
	close((int)(long)fd);
	return NULL;
}

int main(int argc, char **argv)
{
	int marked;

	for (int fd = STDERR_FILENO + 1; argc > 1 && fd < MOST_FDS; fd++)
		if (fcntl(fd, F_GETFD) >= 0)
			printf("%d\n", fd);
	if (argc > 1)
		return 0;
	prepare();
	open_with_flags(false);
	open_with_flags(true);
	syscall(SYS_pidfd_open, getpid(), 0);
	in_thread(close_unshared, create("shared"));
	marked = create("marked");
	close_range(marked, marked, CLOSE_RANGE_CLOEXEC);
	execl("/proc/self/exe", "across_exec", "after", NULL);
	err(1, "exec");
}
