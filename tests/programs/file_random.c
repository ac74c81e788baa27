/*
 * file_random SEED ARENA: makes random changes to the files in ARENA, which becomes its root. Its
 * paths lead through symbolic links, "..", dirfds, /proc/self, chroots and bind mounts. It keeps no
 * model: every choice comes from reading a directory, and all that it prints comes from the kernel.
 *
 * ARENA has /proc, a copy of this program as /bin/self, and a filesystem of its own at /watched.
 * Files only grow, so that their sizes say how much was written. Without arguments it just exits.
 */
#include <dirent.h>
#include <err.h>
#include <fcntl.h>
#include <limits.h>
#include <sched.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/mount.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <sys/wait.h>
#include <unistd.h>

#define SCRIPT "#!/bin/self\n"

enum { STEPS = 400, CHILD_STEPS = 25, HELD = 12, MOST_HOPS = 5 };

struct path {
	int dirfd;
	char text[512];
};

static struct shared {
	unsigned int seed;
	long serial;
} * shared;

static int held[HELD]; /* Fds of files and directories, or 0. */
static int depth; /* Of forks. */

static unsigned int pick(unsigned int count)
{
	return (unsigned int)rand_r(&shared->seed) % count;
}

static int is_in_play(const struct dirent *entry)
{
	return strcmp(entry->d_name, "proc") != 0 && strcmp(entry->d_name, "bin") != 0;
}

static void append(struct path *path, const char *name)
{
	size_t len = strlen(path->text);

	snprintf(path->text + len, sizeof(path->text) - len, "%s%s",
		 len && path->text[len - 1] != '/' ? "/" : "", name);
}

static bool is_directory(const struct path *path)
{
	struct stat st;

	return !fstatat(path->dirfd, path->text, &st, 0) && S_ISDIR(st.st_mode);
}

static void append_any_entry(struct path *path)
{
	struct dirent **entries;
	int count = scandirat(path->dirfd, path->text, &entries, is_in_play, alphasort);

	if (count > 0)
		append(path, entries[pick(count)]->d_name);
	for (int i = 0; i < count; i++)
		free(entries[i]);
	if (count >= 0)
		free(entries);
}

static struct path any_directory(void)
{
	static const char *const starts[] = { "/", "/watched", ".", "/proc/self/cwd" };
	struct path path = { AT_FDCWD };
	int fd = held[pick(HELD)];

	append(&path, starts[pick(4)]);
	if (fd && pick(2))
		path = (struct path){ fd, "." };
	else if (fd && !pick(4))
		snprintf(path.text, sizeof(path.text), "/proc/self/fd/%d", fd);
	if (!is_directory(&path))
		path = (struct path){ AT_FDCWD, "/" };
	for (unsigned int hops = 2 * pick(MOST_HOPS); hops; hops--) {
		struct path next = path;

		append_any_entry(&next);
		if (is_directory(&next))
			path = next;
	}
	return path;
}

static struct path old_name(void)
{
	struct path path = any_directory();

	append_any_entry(&path);
	return path;
}

/* Few names, so that they come back after they have been deleted. */
static struct path new_name(void)
{
	struct path path = any_directory();
	char name[16];

	snprintf(name, sizeof(name), "n%u", pick(40));
	append(&path, name);
	return path;
}

static struct path any_name(void)
{
	return pick(2) ? old_name() : new_name();
}

static void tell_inode(const char *what, const struct stat *st)
{
	dprintf(STDOUT_FILENO, "%s %lu %lu\n", what, (unsigned long)st->st_dev,
		(unsigned long)st->st_ino);
}

/* Appending ignores the offset, so that can number the call. */
static void write_to(int fd)
{
	static const char data[64] = SCRIPT;
	long serial = ++shared->serial;
	ssize_t written = pwrite(fd, data, strlen(SCRIPT) + pick(40), serial);
	struct stat st;

	if (written > 0 && !fstat(fd, &st))
		dprintf(STDOUT_FILENO, "wrote %lu %ld %zd %d\n", (unsigned long)st.st_dev, serial,
			written, st.st_nlink != 1);
}

static void hold(int fd)
{
	int *slot = &held[pick(HELD)];

	if (fd < 0)
		return;
	if (*slot)
		close(*slot);
	*slot = fd;
}

static void open_file(void)
{
	struct path path = any_name();
	int fd = openat(path.dirfd, path.text, O_WRONLY | O_APPEND | O_CREAT | O_NONBLOCK, 0755);

	if (fd >= 0 && pick(4))
		write_to(fd);
	if (pick(3))
		close(fd);
	else
		hold(fd);
}

static void write_held(void)
{
	int fd = held[pick(HELD)];

	if (fd)
		write_to(fd);
}

static void copy_held(void)
{
	int fd = held[pick(HELD)];

	if (fd)
		hold(pick(2) ? dup(fd) : fcntl(fd, F_DUPFD_CLOEXEC, 100));
}

static void open_directory(void)
{
	struct path path = any_directory();
	int fd = openat(path.dirfd, path.text, O_RDONLY | O_DIRECTORY);

	if (fd >= 0 && pick(2) && fchdir(fd))
		err(1, "fchdir");
	hold(fd);
}

static void make_directory(void)
{
	struct path path = new_name();

	mkdirat(path.dirfd, path.text, 0755);
}

/* ext4 keeps a target in the inode only if it is short. */
static void make_symlink(void)
{
	struct path target = pick(2) ? any_directory() : any_name(), path = new_name();

	if (strlen(target.text) < 60 && !strstr(target.text, "proc") &&
	    symlinkat(target.text, path.dirfd, path.text))
		return;
}

static void make_link(void)
{
	struct path from = old_name(), to = new_name();
	struct stat st;

	if (!linkat(from.dirfd, from.text, to.dirfd, to.text, pick(2) ? AT_SYMLINK_FOLLOW : 0) &&
	    !fstatat(to.dirfd, to.text, &st, AT_SYMLINK_NOFOLLOW))
		tell_inode("linked", &st);
}

static void make_socket(void)
{
	struct sockaddr_un address = { AF_UNIX };
	struct path path = new_name();
	int fd;

	if (path.dirfd != AT_FDCWD || strlen(path.text) >= sizeof(address.sun_path))
		return;
	memcpy(address.sun_path, path.text, strlen(path.text));
	fd = socket(AF_UNIX, SOCK_STREAM, 0);
	if (bind(fd, (struct sockaddr *)&address, sizeof(address)) && fd < 0)
		err(1, "socket");
	close(fd);
}

static void move(void)
{
	struct path from = old_name(), to = any_name();

	renameat2(from.dirfd, from.text, to.dirfd, to.text, pick(6) ? 0 : RENAME_EXCHANGE);
}

static void delete (void)
{
	struct path path = old_name();
	struct stat st;

	if (!fstatat(path.dirfd, path.text, &st, AT_SYMLINK_NOFOLLOW) &&
	    !unlinkat(path.dirfd, path.text, S_ISDIR(st.st_mode) ? AT_REMOVEDIR : 0))
		dprintf(STDOUT_FILENO, "deleted %lu %s %d\n", (unsigned long)st.st_dev,
			basename(path.text), !S_ISDIR(st.st_mode) && st.st_nlink > 1);
}

static bool child_succeeds(pid_t pid)
{
	int status;

	return waitpid(pid, &status, 0) == pid && !status;
}

static void run(void)
{
	struct path path = old_name();
	struct stat st;
	pid_t pid;

	if (path.dirfd != AT_FDCWD || strstr(path.text, "/fd/") || stat(path.text, &st))
		return;
	pid = fork();
	if (!pid) {
		execl(path.text, "script", NULL);
		_exit(1);
	}
	if (child_succeeds(pid))
		tell_inode("ran", &st);
}

static void take_steps(int count);

static void change_view(void)
{
	struct path from = any_directory(), onto = any_directory();

	if (from.dirfd != AT_FDCWD || onto.dirfd != AT_FDCWD)
		return;
	if (pick(2)) {
		if (chroot(from.text) || chdir("/"))
			err(1, "chroot");
	} else if (!unshare(CLONE_NEWNS)) {
		mount(from.text, onto.text, NULL, MS_BIND, NULL);
	}
}

static void work_in_child(void)
{
	pid_t pid;

	if (depth == 2)
		return;
	pid = fork();
	if (pid) {
		if (!child_succeeds(pid))
			errx(1, "a child failed");
		return;
	}
	depth++;
	closefrom(STDERR_FILENO + 1);
	memset(held, 0, sizeof(held));
	change_view();
	take_steps(CHILD_STEPS);
	closefrom(STDERR_FILENO + 1);
	_exit(0);
}

static void take_steps(int count)
{
	static void (*const steps[])(void) = {
		open_file,
		open_file,
		open_file,
		open_file,
		write_held,
		write_held,
		write_held,
		copy_held,
		open_directory,
		make_directory,
		make_directory,
		make_symlink,
		make_symlink,
		make_link,
		make_socket,
		move,
		move,
		move,
		delete,
		delete,
		run,
		run,
		work_in_child,
	};

	while (count--)
		steps[pick(sizeof(steps) / sizeof(*steps))]();
}

static void tell_open_fds(void)
{
	DIR *dir = opendir("/proc/self/fd");
	const struct dirent *entry;

	if (!dir)
		err(1, "/proc/self/fd");
	while ((entry = readdir(dir))) {
		long fd = strtol(entry->d_name, NULL, 10);

		if (fd > STDERR_FILENO && fd != dirfd(dir))
			dprintf(STDOUT_FILENO, "open %ld\n", fd);
	}
	closedir(dir);
}

int main(int argc, char **argv)
{
	if (argc != 3)
		return 0;
	shared = mmap(NULL, sizeof(*shared), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1,
		      0);
	if (shared == MAP_FAILED || chroot(argv[2]) || chdir("/"))
		err(1, "%s", argv[2]);
	shared->seed = strtoul(argv[1], NULL, 10);
	closefrom(STDERR_FILENO + 1);
	take_steps(STEPS);
	tell_open_fds();
	return 0;
}
