/* fd_scenes GROUP: each way for an fd to come, go or change, each place for one, and each kind. */
#include <poll.h>
#include <sched.h>
#include <signal.h>
#include <sys/epoll.h>
#include <sys/eventfd.h>
#include <sys/inotify.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/select.h>
#include <sys/signalfd.h>
#include <sys/timerfd.h>

#include "ring.h"

static void dups(void)
{
	int a = create("a"), b = create("b"), copy;
	const char *old;

	use(a);
	hold(b);
	copy = must(dup(a));
	expect("dup(%d%s) = %d%s", a, exact_name(a), copy, exact_name(a));
	old = exact_name(copy);
	must(dup3(b, copy, O_CLOEXEC));
	expect("dup3(%d%s, %d%s, O_CLOEXEC) = %d%s", b, exact_name(b), copy, old, copy,
	       exact_name(b));
	use(copy);
	must(dup2(a, copy));
	use(copy);
	must(dup2(copy, copy));
	use(copy);
	must(fcntl(b, F_DUPFD_CLOEXEC, 700));
	expect("fcntl(%d%s, F_DUPFD_CLOEXEC, 700) = 700%s", b, exact_name(b), exact_name(b));
	must(fcntl(b, F_SETFD, 0));
	expect("fcntl(%d%s, F_SETFD, 0) = 0", b, exact_name(b));
	if (dup2(55, a) != -1)
		errx(1, "fd 55 is open");
	hold(a);
}

static void reuse(void)
{
	int fd = create("first"), ends[2];
	const char *name = exact_name(fd);

	hold(fd);
	must(close(fd));
	expect("close(%d%s) = 0", fd, name);
	use(fd);

	/* This succeeds on an fd that is not open, and no result tells of the pipe that follows. */
	must(syscall(SYS_faccessat, (long)fd, "/", F_OK));
	must(pipe(ends));
	expect("faccessat(%d, " MEMORY("\"/\"") ", F_OK) = 0", fd);
	let_tracer_catch_up();
	hold(fd);
}

/* Some errors show that an fd is open, so later pipes cannot be mistaken for it. */
static void refusals(void)
{
	int first[2], second[2], later[2], absent;

	must(pipe(first));
	must(pipe(second));
	use_at(__LINE__, first[0], exact_name(first[0]));
	syscall(SYS_ioctl, (long)first[1], TIOCEXCL, 0L);
	expect("ioctl(%d%s, " ANY " = -1 ENOTTY " ANY, first[1], exact_name(first[1]));
	syscall(SYS_listen, (long)second[0], 1L);
	expect("listen(%d%s, 1) = -1 ENOTSOCK " ANY, second[0], exact_name(second[0]));

	/* This fails on its second fd before it looks at the first, which the next pipe gets. */
	absent = second[1] + 1;
	syscall(SYS_sendfile, (long)absent, (long)second[0], &(long long){ 0 }, 1L);
	must(pipe(later));
	expect("sendfile" ANY "(%d, " ANY " = -1 ESPIPE " ANY, absent);
	let_tracer_catch_up();
}

static void close_ranges(void)
{
	int a = create("a"), b = create("b"), c = create("c"), ends[2];

	use(a);
	use(b);
	hold(c);
	/* Linux 5.10 refuses this flag. Either way, the fds stay open. */
	if (close_range(a, b, CLOSE_RANGE_CLOEXEC) && errno != EINVAL)
		err(1, "close_range");
	use(a);
	must(close_range(a, b, 0));
	must(pipe(ends));
	use(a);
	use(b);
	hold(c);
}

static void close_on_exec(void)
{
	int closed = must(open("closed", O_RDWR | O_CREAT | O_CLOEXEC, 0600));

	use(closed);
	hold(create("kept"));
	execl("/proc/self/exe", "fd_scenes", "--after-exec", NULL);
	err(1, "exec");
}

static void after_exec(void)
{
	int ends[2];

	use(3);
	must(pipe(ends));
	use(3);
	hold(4);
}

static void *replace_with_pipe(void *fd)
{
	int ends[2];

	must(close((long)fd));
	must(pipe(ends));
	use(ends[0]);
	return NULL;
}

static void *unshare_and_replace(void *fd)
{
	must(unshare(CLONE_FILES));
	use((long)fd);
	replace_with_pipe(fd);
	hold((long)fd);
	return NULL;
}

static void *close_range_alone(void *fd)
{
	must(close_range((long)fd, (long)fd, CLOSE_RANGE_UNSHARE));
	hold(create("alone"));
	return NULL;
}

static void threads(void)
{
	int fd = create("shared");

	hold(fd);
	in_thread(unshare_and_replace, fd);
	use(fd);
	in_thread(close_range_alone, fd);
	hold(fd);
	in_thread(replace_with_pipe, fd);
	hold(fd);
}

static void processes(void)
{
	static const long flags[] = { SIGCHLD, SIGCHLD | CLONE_FILES };
	int fd = create("inherited");

	hold(fd);
	for (size_t i = 0; i < ARRAY_SIZE(flags); i++) {
		pid_t child = must(syscall(SYS_clone, flags[i], 0L, 0L, 0L, 0L));

		if (!child) {
			use(fd);
			replace_with_pipe((void *)(long)fd);
			hold(fd);
			_exit(0);
		}
		await(child);
		hold(fd);
	}
}

/* The threads take the same few numbers by turns, with no lock between them. */
static void *churn(void *number)
{
	for (int i = 0; i < 60; i++) {
		int fd = create(text("file-%ld-%d", (long)number, i % 5));

		use(fd);
		if (i % 8 == 0)
			usleep(1500);
		use(fd);
		must(close(fd));
	}
	return NULL;
}

static void racing_threads(void)
{
	pthread_t racers[4];

	for (size_t i = 0; i < ARRAY_SIZE(racers); i++)
		racers[i] = start_thread(churn, i);
	for (size_t i = 0; i < ARRAY_SIZE(racers); i++)
		pthread_join(racers[i], NULL);
}

static void received(void)
{
	int sent = create("sent"), old = create("old"), sockets[2], pidfd, taken;

	must(socketpair(AF_UNIX, SOCK_STREAM, 0, sockets));
	hold(old);
	must(close(old));
	hold(pass_fd(sockets, sent));

	pidfd = must(syscall(SYS_pidfd_open, (long)getpid(), 0L));
	taken = must(syscall(SYS_pidfd_getfd, (long)pidfd, (long)sent, 0L));
	expect("pidfd_getfd(%d" ANY ", 0) = %d%s", pidfd, taken, exact_name(taken));
	let_tracer_catch_up();
}

/* IOSQE_ASYNC hands the work to a kernel thread, which shares the fd table. */
static void io_uring(void)
{
	struct io_uring_sqe open_request = { .opcode = IORING_OP_OPENAT,
					     .flags = IOSQE_ASYNC,
					     .fd = AT_FDCWD,
					     .addr = (unsigned long)"first",
					     .len = 0600,
					     .open_flags = O_RDWR | O_CREAT };
	struct ring ring;
	int fd;

	ring_open(&ring, 8, 0);
	ring_queue(&ring, &open_request);
	fd = ring_wait(&ring).res;
	hold(fd);
	RUN(&ring, IORING_OP_CLOSE, .fd = fd);
	open_request.addr = (unsigned long)"second";
	ring_queue(&ring, &open_request);
	if (ring_wait(&ring).res != fd)
		errx(1, "io_uring did not reuse fd %d", fd);
	use(fd);
	let_tracer_catch_up();
	RUN(&ring, IORING_OP_RENAMEAT, .fd = AT_FDCWD, .addr = AT("second"), .len = AT_FDCWD,
	    .addr2 = AT("rotated"));
	create("second");
	let_tracer_catch_up();
	use(fd);
}

static void many(void)
{
	enum { COUNT = 15000, STEP = 37 };
	struct rlimit limit = { COUNT + 100, COUNT + 100 };

	if (setrlimit(RLIMIT_NOFILE, &limit))
		err(UNSUPPORTED, "ulimit -n %d", COUNT + 100);
	for (int i = 0; i < COUNT; i++)
		create(text("file-%d", i % 100));
	for (int fd = 3; fd < COUNT; fd += STEP)
		use_at(__LINE__, fd, exact_name(fd));
	let_tracer_catch_up();
	must(close_range(LOG_FD + 1, ~0U, 0));
	for (int fd = 3; fd < COUNT; fd += 10 * STEP)
		use(fd);
}

#ifdef __x86_64__
static long call_32(long nr, long fd)
{
	__asm__ volatile("int $0x80" : "+a"(nr) : "b"(fd), "c"(0), "d"(0) : "memory");
	return nr;
}

/* The 32-bit read is 3, as is the 64-bit close. The 32-bit close is 6. */
static void int80(void)
{
	int fd = create("file"), ends[2];
	const char *name = exact_name(fd);

	hold(fd);
	call_32(3, fd);
	expect("read(%d%s, " ANY ", 0) = 0", fd, name);
	call_32(6, fd);
	expect("close(%d%s) = 0", fd, name);
	must(pipe(ends));
	hold(fd);
}
#endif

static void arrays(void)
{
	int ends[2], pair[2], sent = create("sent"), copy;

	must(pipe2(ends, 0));
	expect("pipe2(" MEMORY("[%d%s, %d%s]") ", 0) = 0", ends[0], exact_name(ends[0]), ends[1],
	       exact_name(ends[1]));
	must(socketpair(AF_UNIX, SOCK_STREAM, 0, pair));
	expect("socketpair(AF_UNIX, SOCK_STREAM, 0, " MEMORY("[%d%s, %d%s]") ") = 0", pair[0],
	       exact_name(pair[0]), pair[1], exact_name(pair[1]));
	copy = pass_fd(pair, sent);
	expect("sendmsg(%d%s, " MEMORY(ANY "cmsg_data=[%d%s]" ANY) ", 0) = 1", pair[0],
	       exact_name(pair[0]), sent, exact_name(sent));
	expect("recvmsg(%d%s, " MEMORY(ANY "cmsg_data=[%d%s]" ANY) ", 0) = 1", pair[1],
	       exact_name(pair[1]), copy, exact_name(copy));
	let_tracer_catch_up();
}

static void sets(void)
{
	int file = create("file"), events = must(eventfd(0, 0)), epoll = must(epoll_create1(0));
	struct pollfd polled = { file, POLLIN };
	fd_set selected;
	void *map;

	must(ppoll(&polled, 1, NULL, NULL));
	expect("ppoll(" MEMORY("[{fd=%d%s, events=POLLIN}]") ", 1, NULL, NULL, 8) = 1" ANY, file,
	       exact_name(file));
	FD_ZERO(&selected);
	FD_SET(file, &selected);
	must(pselect(file + 1, &selected, NULL, NULL, NULL, NULL));
	expect("pselect6(%d, " MEMORY("[%d%s]") ", NULL, NULL, NULL, " ANY, file + 1, file,
	       exact_name(file));
	must(epoll_ctl(epoll, EPOLL_CTL_ADD, events, &(struct epoll_event){ EPOLLIN }));
	expect("epoll_ctl(%d%s, EPOLL_CTL_ADD, %d%s, " ANY ") = 0", epoll, exact_name(epoll),
	       events, exact_name(events));
	map = mmap(NULL, 4096, PROT_READ, MAP_SHARED, file, 0);
	expect("mmap(NULL, 4096, PROT_READ, MAP_SHARED, %d%s, 0) = %p", file, exact_name(file),
	       map);
	let_tracer_catch_up();
}

static void kinds(void)
{
	sigset_t none = { 0 };
	const int fds[] = {
		socket(AF_INET, SOCK_DGRAM, 0),
		eventfd(0, 0),
		epoll_create1(0),
		timerfd_create(CLOCK_MONOTONIC, 0),
		signalfd(-1, &none, 0),
		inotify_init1(0),
		(int)syscall(SYS_pidfd_open, (long)getpid(), 0L),
		open("/proc/self/ns/net", O_RDONLY),
		open("/proc/self/ns/mnt", O_RDONLY),
		open("/dev/null", O_RDONLY),
		open("/proc/self/status", O_RDONLY),
		open(".", O_RDONLY),
		mkfifo("fifo", 0600) ? -1 : open("fifo", O_RDWR),
		symlink("nowhere", "link") ? -1 : open("link", O_PATH | O_NOFOLLOW),
	};

	for (size_t i = 0; i < ARRAY_SIZE(fds); i++)
		use_at(__LINE__, must(fds[i]), exact_name(fds[i]));
	let_tracer_catch_up();
}

static const struct scene scenes[] = {
	SCENE("changes", dups),
	SCENE("changes", reuse),
	SCENE("changes", refusals),
	SCENE("changes", close_ranges),
	SCENE("changes", close_on_exec),
	SCENE("changes", threads),
	SCENE("changes", processes),
	SCENE("changes", racing_threads),
	SCENE("changes", received),
	SCENE("places", arrays),
	SCENE("places", sets),
	SCENE("places", kinds),
	SCENE("", io_uring),
	SCENE("", many),
#ifdef __x86_64__
	SCENE("", int80),
#endif
};

int main(int argc, char **argv)
{
	if (argc != 2)
		errx(2, "usage: fd_scenes GROUP");
	if (strcmp(argv[1], "--after-exec") != 0)
		return play_scenes(scenes, ARRAY_SIZE(scenes), argv[1]);
	after_exec();
	return 0;
}
