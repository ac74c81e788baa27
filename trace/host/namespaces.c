/* The namespaces that a thread is in, and its number in each pid namespace. */
#include <ctype.h>
#include <fcntl.h>
#include <linux/nsfs.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "host/proc.h"

#define PID_LEVELS_MAX 33
#define PIDFD_OF_THREAD O_EXCL /* PIDFD_THREAD, since Linux 6.9. */

static const char *const kinds[NAMESPACE_KINDS] = { "cgroup", "ipc",  "mnt",  "net",
						    "pid",    "time", "user", "uts" };

void proc_read_namespaces(pid_t tid, struct namespaces *namespaces)
{
	for (size_t i = 0; i < NAMESPACE_KINDS; i++) {
		struct stat st;
		char path[48];

		snprintf(path, sizeof(path), "%d/ns/%s", tid, kinds[i]);
		namespaces->inodes[i] = proc_stat(path, &st) ? st.st_ino : 0;
	}
}

void proc_list_new_namespaces(pid_t tid, const struct namespaces *old, struct buffer *names)
{
	struct namespaces now;

	proc_read_namespaces(tid, &now);
	for (size_t i = 0; i < NAMESPACE_KINDS; i++)
		if (now.inodes[i] && old->inodes[i] && now.inodes[i] != old->inodes[i])
			buffer_printf(names, "%s:[%u]%c", kinds[i], now.inodes[i], 0);
}

/* Reads the NSpid line of a file. Returns how many numbers it has. */
static size_t read_numbers(int dirfd, const char *name, u32 *numbers)
{
	struct buffer text = { 0 };
	size_t count = 0;
	char *at = NULL;

	if (!buffer_read_file(&text, dirfd, name))
		at = (char *)proc_field(buffer_string(&text), "NSpid");
	while (at && isdigit((unsigned char)at[*at == '\t']) && count < PID_LEVELS_MAX)
		numbers[count++] = strtoul(at, &at, 10);
	buffer_release(&text);
	return count;
}

/*
 * Opens the directory of @tid in a /proc that is of an outer pid namespace, as after unshare -pf.
 * The fdinfo of a pidfd has the number that the thread goes by there.
 */
static int open_in_outer_proc(pid_t tid, size_t *our_level)
{
	int pidfd = (int)syscall(SYS_pidfd_open, tid, PIDFD_OF_THREAD);
	u32 numbers[PID_LEVELS_MAX];
	char path[48];
	size_t count;

	if (pidfd < 0)
		return -1;
	*our_level = read_numbers(AT_FDCWD, "/proc/self/status", numbers) - 1;
	snprintf(path, sizeof(path), "/proc/thread-self/fdinfo/%d", pidfd);
	count = read_numbers(AT_FDCWD, path, numbers);
	close(pidfd);
	if (*our_level >= count)
		return -1;
	snprintf(path, sizeof(path), "/proc/%u", numbers[0]);
	return open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
}

/* Finds the numbers of @tid below our namespace, and opens the innermost namespace as @fd. */
static size_t read_levels(pid_t tid, struct pid_level *levels, int *fd)
{
	size_t our_level = 0, count = 0, known;
	int dirfd = proc_root() >= 0 ? proc_open(tid, ".") : open_in_outer_proc(tid, &our_level);
	u32 numbers[PID_LEVELS_MAX];

	if (dirfd < 0)
		return 0;
	known = read_numbers(dirfd, "status", numbers);
	for (size_t i = our_level + 1; i < known; i++)
		levels[count++].tid = numbers[i];
	if (count)
		*fd = openat(dirfd, "ns/pid", O_RDONLY | O_CLOEXEC);
	close(dirfd);
	return count;
}

void proc_describe_pid_levels(struct buffer *items, u32 pid, u32 tid)
{
	struct pid_level levels[PID_LEVELS_MAX];
	int fd = -1;
	size_t count = read_levels((pid_t)tid, levels, &fd), left = count;

	for (struct stat st; fd >= 0;) {
		int parent = -1;

		if (!fstat(fd, &st)) {
			levels[--left].namespace = st.st_ino;
			parent = left ? ioctl(fd, NS_GET_PARENT) : -1;
		}
		close(fd);
		fd = parent;
	}
	/* Another process may have got the number meanwhile. */
	if (count && !left && (!syscall(SYS_tgkill, pid, tid, 0) || errno == EPERM))
		items_append(items, (struct item){ .kind = ITEM_PID_LEVELS },
			     (struct span){ (const char *)levels, count * sizeof(*levels) },
			     (struct span){ 0 });
}
