/*
 * observer SCENE [ARGUMENT]: looks for a sign of the tracer, and prints on stderr what it finds.
 * That must be the same traced and untraced.
 *
 * The kernel engines act a moment after the program does, so a scene waits for what it expects.
 */
#include <dlfcn.h>
#include <linux/fuse.h>
#include <linux/userfaultfd.h>
#include <sched.h>
#include <signal.h>
#include <sys/file.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <time.h>

#include "expect.h"

#define PATIENCE_SECONDS 20
#define GREETING "hello\n"

static const char *argument;

#define await(what, condition)                                                  \
	do {                                                                    \
		time_t deadline = time(NULL) + PATIENCE_SECONDS;                \
		bool came_true;                                                 \
                                                                                \
		while (!(came_true = (condition)) && time(NULL) < deadline)     \
			usleep(10000);                                          \
		fprintf(stderr, "%s: %s\n", what, came_true ? "yes" : "never"); \
	} while (0)

static void outlive_parent(void)
{
	pid_t parent = getpid();

	if (!must(fork()))
		await("the parent is gone", kill(parent, 0) != 0);
}

static void make_sibling(void)
{
	pid_t sibling = must(syscall(SYS_clone, CLONE_PARENT | SIGCHLD, 0, 0, 0, 0));

	if (!sibling)
		_exit(0);
	await("the sibling is gone", kill(sibling, 0) != 0);
}

/* Those at the other ends of fds 0, 1 and 5 each create a file when their pipe ends. */
static void close_pipes(void)
{
	close(STDIN_FILENO);
	close(STDOUT_FILENO);
	close(5);
	await("the writer of stdin has stopped", !access("ended0", F_OK));
	await("the reader of stdout has finished", !access("ended1", F_OK));
	await("the reader of fd 5 has finished", !access("ended5", F_OK));
}

static bool can_lease(const char *path)
{
	int fd = must(open(path, O_RDONLY));
	bool can = !fcntl(fd, F_SETLEASE, F_WRLCK);

	close(fd);
	return can;
}

/* The working directory is a mount, which has the library. */
static void unmount_library(void)
{
	void *library = dlopen(argument, RTLD_NOW);
	char here[PATH_MAX];

	if (!library || !getcwd(here, sizeof(here)))
		errx(1, "cannot load %s", argument);
	/* Whoever wants the library's symbols has time to open it. */
	usleep(200000);
	dlclose(library);
	signal(SIGIO, SIG_IGN);
	await("the library can be leased", can_lease(argument));
	must(chdir("/"));
	await("its file system can be unmounted", !syscall(SYS_umount2, here, 0));
}

static int faults;
static _Atomic pid_t faulting_thread;

static void *serve_faults(void *unused)
{
	size_t size = getpagesize();
	char *page = strncpy(malloc(size), GREETING, size);
	struct uffd_msg message;

	while (read(faults, &message, sizeof(message)) > 0) {
		struct uffdio_copy copy = { message.arg.pagefault.address & -size, (long)page,
					    size };

		faulting_thread = (pid_t)message.arg.pagefault.feat.ptid;
		must(ioctl(faults, UFFDIO_COPY, &copy));
	}
	free(page);
	return NULL;
}

static void write_missing_page(void)
{
	size_t size = getpagesize();
	char *page = mmap(NULL, size, PROT_READ, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
	pthread_t thread;

	faults = syscall(SYS_userfaultfd, 0);
	if (faults < 0)
		err(UNSUPPORTED, "userfaultfd");
	must(ioctl(faults, UFFDIO_API, &(struct uffdio_api){ UFFD_API, UFFD_FEATURE_THREAD_ID }));
	must(ioctl(
		faults, UFFDIO_REGISTER,
		&(struct uffdio_register){ { (long)page, size }, UFFDIO_REGISTER_MODE_MISSING }));
	pthread_create(&thread, NULL, serve_faults, NULL);
	must(write(STDERR_FILENO, page, strlen(GREETING)));
	fprintf(stderr, "the fault was %s\n", faulting_thread == gettid() ? "ours" : "another's");
}

static void answer(int device, const struct fuse_in_header *request, int error, const void *body,
		   size_t len)
{
	struct fuse_out_header header = { sizeof(header) + len, -error, request->unique };

	/* This fails for a request that has been taken back. */
	if (writev(device, (struct iovec[]){ { &header, sizeof(header) }, { (void *)body, len } },
		   2) < 0 &&
	    errno != ENOENT)
		err(1, "cannot answer a request");
}

/* A file system in which every name is the one file. Nothing of it may be cached. */
static void serve_files(int device)
{
	static __attribute__((aligned(8))) char buffer[2 * FUSE_MIN_READ_BUFFER];
	const struct fuse_in_header *request = (const void *)buffer;
	struct fuse_attr file = {
		.ino = 2, .size = strlen(GREETING), .mode = S_IFREG | 0755, .nlink = 1
	};

	while (read(device, buffer, sizeof(buffer)) > 0) {
		if (request->opcode == FUSE_INIT)
			answer(device, request, 0,
			       &(struct fuse_init_out){ FUSE_KERNEL_VERSION, 31,
							.max_write = 4096 },
			       sizeof(struct fuse_init_out));
		else if (request->opcode == FUSE_LOOKUP)
			answer(device, request, 0,
			       &(struct fuse_entry_out){ file.ino, .attr = file },
			       sizeof(struct fuse_entry_out));
		else if (request->opcode == FUSE_GETATTR)
			answer(device, request, 0, &(struct fuse_attr_out){ .attr = file },
			       sizeof(struct fuse_attr_out));
		else if (request->opcode == FUSE_OPEN)
			answer(device, request, 0, &(struct fuse_open_out){ 0 },
			       sizeof(struct fuse_open_out));
		else if (request->opcode == FUSE_READ)
			answer(device, request, 0, GREETING, file.size);
		else if (request->opcode != FUSE_FORGET && request->opcode != FUSE_BATCH_FORGET)
			answer(device, request, ENOSYS, NULL, 0);
	}
}

/* Run this in a mount namespace of its own. */
static void write_served_page(void)
{
	int device = open("/dev/fuse", O_RDWR), fd;
	pid_t server;
	char *page;

	mkdir("served", 0700);
	if (device < 0 || syscall(SYS_mount, "observer", "served", "fuse", 0,
				  text("fd=%d,rootmode=40000,user_id=0,group_id=0", device)))
		err(UNSUPPORTED, "FUSE");
	server = must(fork());
	if (!server) {
		serve_files(device);
		_exit(0);
	}
	close(device);
	fd = must(open("served/file", O_RDONLY));
	page = mmap(NULL, getpagesize(), PROT_READ | PROT_EXEC, MAP_PRIVATE, fd, 0);
	must(write(STDERR_FILENO, page, strlen(GREETING)));
	kill(server, SIGKILL);
	waitpid(server, NULL, 0);
}

int main(int argc, char **argv)
{
	static const struct {
		const char *name;
		void (*play)(void);
	} scenes[] = {
		{ "parent", outlive_parent },	  { "sibling", make_sibling },
		{ "pipes", close_pipes },	  { "library", unmount_library },
		{ "faults", write_missing_page }, { "fuse", write_served_page },
	};

	argument = argv[argc > 2 ? 2 : 0];
	for (size_t i = 0; argc > 1 && i < ARRAY_SIZE(scenes); i++) {
		if (!strcmp(argv[1], scenes[i].name)) {
			scenes[i].play();
			return 0;
		}
	}
	return 2;
}
