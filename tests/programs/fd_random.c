/*
 * fd_random SEED STEPS: random operations on fds and names, across threads and forks.
 *
 * One lock is held over each call and the look at /proc that gives its true names. The tracer takes
 * no part in that lock, so an engine that looks later is raced at every step.
 */
#include <sched.h>
#include <sys/mman.h>

#include "expect.h"

enum { FIRST_FD = 3, NR_FDS = 10, TOP_FD = 800, SOCKET_FD, MOST_DEPTH = 2, MOST_CHILDREN = 3 };

static const char *const paths[] = { "a", "b", "c", "a/a", "a/b", "b/a", "b/c", "a/a/c", "c/b" };
static pthread_mutex_t *lock;

struct actor {
	unsigned int seed;
	int steps;
	int depth;
};

static int pick(struct actor *actor, int count)
{
	return rand_r(&actor->seed) % count;
}

static long pick_fd(struct actor *actor)
{
	return FIRST_FD + pick(actor, NR_FDS);
}

static const char *pick_path(struct actor *actor)
{
	return paths[pick(actor, ARRAY_SIZE(paths))];
}

static const char *result(long fd)
{
	return fd < 0 ? "-1 " ANY : text("%ld%s", fd, lazy_name(fd));
}

/* Keeps the numbers few, so that they are soon used again. */
static void trim(long fd)
{
	if (fd >= FIRST_FD + NR_FDS)
		close(fd);
}

static void step_open(struct actor *actor)
{
	long flags = pick(actor, 3) ? O_RDWR | O_CREAT : O_RDONLY;
	long fd = syscall(SYS_openat, (long)TOP_FD, pick_path(actor), flags, 0600L);

	expect("openat(%d%s, " ANY ") = %s", TOP_FD, lazy_name(TOP_FD), result(fd));
	trim(fd);
}

static void step_close(struct actor *actor)
{
	long fd = pick_fd(actor);
	const char *name = lazy_name(fd);

	close(fd);
	expect("close(%ld%s) = " ANY, fd, name);
}

static void step_use(struct actor *actor)
{
	long fd = pick_fd(actor);

	use(fd);
}

static void step_read(struct actor *actor)
{
	long fd = pick_fd(actor);

	syscall(SYS_read, fd, NULL, 0L);
	expect("read(%ld%s, " ANY, fd, lazy_name(fd));
}

static void step_dup(struct actor *actor)
{
	long fd = pick_fd(actor), copy = syscall(SYS_fcntl, fd, (long)F_DUPFD, pick_fd(actor));

	expect("fcntl(%ld%s, F_DUPFD, " ANY ") = %s", fd, lazy_name(fd), result(copy));
	trim(copy);
}

static void step_dup_onto(struct actor *actor)
{
	long fd = pick_fd(actor), onto = pick_fd(actor);
	const char *old = lazy_name(onto);
	long copy = dup3(fd, onto, 0);

	expect("dup3(%ld%s, %ld%s, 0) = %s", fd, lazy_name(fd), onto, old, result(copy));
}

static void step_close_range(struct actor *actor)
{
	long first = pick_fd(actor);

	must(close_range(first, first + pick(actor, 3), pick(actor, 8) ? 0 : CLOSE_RANGE_UNSHARE));
}

static void step_pipe(struct actor *actor)
{
	int ends[2];

	must(pipe(ends));
	trim(ends[0]);
	trim(ends[1]);
}

static void step_receive(struct actor *actor)
{
	long fd = pick_fd(actor);

	if (*exact_name(fd))
		trim(pass_fd((int[]){ SOCKET_FD, SOCKET_FD + 1 }, fd));
}

static void step_rename(struct actor *actor)
{
	const char *from = pick_path(actor);

	renameat2(TOP_FD, from, TOP_FD, pick_path(actor), pick(actor, 4) ? 0 : RENAME_EXCHANGE);
}

static void step_delete(struct actor *actor)
{
	const char *path = pick_path(actor);

	if (unlinkat(TOP_FD, path, 0))
		unlinkat(TOP_FD, path, AT_REMOVEDIR);
}

static void step_mkdir(struct actor *actor)
{
	mkdirat(TOP_FD, pick_path(actor), 0700);
}

static void step_cwd(struct actor *actor)
{
	syscall(SYS_fchdir, pick_fd(actor));
	use(AT_FDCWD);
}

static void step_unshare(struct actor *actor)
{
	if (!pick(actor, 6))
		must(unshare(pick(actor, 2) ? CLONE_FILES : CLONE_FS));
}

/* Gives a lazy engine's lookups a chance to count. Nothing depends on whether they do. */
static void step_nap(struct actor *actor)
{
	usleep(pick(actor, 3000));
}

static void (*const steps[])(struct actor *actor) = {
	step_open,   step_open,	   step_open,	     step_close, step_use,     step_use,
	step_use,    step_use,	   step_read,	     step_read,	 step_dup,     step_dup_onto,
	step_rename, step_delete,  step_close_range, step_pipe,	 step_receive, step_mkdir,
	step_cwd,    step_unshare, step_nap,	     step_nap,
};

static void take_steps(struct actor *actor, int count)
{
	for (int i = 0; i < count; i++) {
		pthread_mutex_lock(lock);
		steps[pick(actor, ARRAY_SIZE(steps))](actor);
		pthread_mutex_unlock(lock);
		sched_yield();
	}
}

static void *act(void *self)
{
	struct actor *actor = self, children[MOST_CHILDREN];
	int nr_children = actor->depth < MOST_DEPTH ? MOST_CHILDREN : 0;
	int share = actor->steps / (nr_children + 1);
	pthread_t threads[MOST_CHILDREN] = { 0 };
	pid_t processes[MOST_CHILDREN] = { 0 };

	for (int i = 0; i < nr_children; i++) {
		children[i] = (struct actor){ rand_r(&actor->seed), actor->steps,
					      actor->depth + 1 };
		take_steps(actor, share);
		if (pick(actor, 3)) {
			threads[i] = start_thread(act, (long)&children[i]);
		} else if (!(processes[i] = must(fork()))) {
			act(&children[i]);
			_exit(0);
		}
	}
	take_steps(actor, share);
	for (int i = 0; i < nr_children; i++) {
		if (processes[i])
			await(processes[i]);
		else
			pthread_join(threads[i], NULL);
	}
	return NULL;
}

static void move_fd(int fd, int to)
{
	must(dup2(fd, to));
	close(fd);
}

int main(int argc, char **argv)
{
	pthread_mutexattr_t shared;
	int pair[2];

	if (argc != 3)
		errx(2, "usage: fd_random SEED STEPS");
	prepare();
	must(mkdir(text("seed-%s", argv[1]), 0700));
	move_fd(must(open(text("seed-%s", argv[1]), O_RDONLY)), TOP_FD);
	must(socketpair(AF_UNIX, SOCK_STREAM, 0, pair));
	move_fd(pair[0], SOCKET_FD);
	move_fd(pair[1], SOCKET_FD + 1);

	lock = mmap(NULL, sizeof(*lock), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
	pthread_mutexattr_init(&shared);
	pthread_mutexattr_setpshared(&shared, PTHREAD_PROCESS_SHARED);
	pthread_mutex_init(lock, &shared);
	act(&(struct actor){ strtoul(argv[1], NULL, 10), (int)strtol(argv[2], NULL, 10), 0 });
	hold(TOP_FD);
	return 0;
}
