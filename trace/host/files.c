/* Finding /proc, and reading its files and directories. */
#include <ctype.h>
#include <dirent.h>
#include <fcntl.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "host/machine.h"
#include "host/proc.h"

static int root_fd = -1;

const char *proc_field(const char *text, const char *label)
{
	size_t len = strlen(label);

	for (const char *line = text; *line; line += *line == '\n') {
		if (!strncmp(line, label, len) && line[len] == ':')
			return line + len + 1 + strspn(line + len + 1, " \t");
		line = strchrnul(line, '\n');
	}
	return NULL;
}

/* NSpid lists our id in each pid namespace from that of the mount down to our own. */
static bool numbers_tasks_as_we_do(int dirfd)
{
	struct buffer text = { 0 };
	bool same = false;

	if (!buffer_read_file(&text, dirfd, "self/status")) {
		const char *ids = proc_field(buffer_string(&text), "NSpid");

		same = !ids || ids[strcspn(ids, "\t\n")] == '\n';
	}
	buffer_release(&text);
	return same;
}

static void find_root(void)
{
	root_fd = open("/proc", O_PATH | O_DIRECTORY | O_CLOEXEC);
	if (root_fd >= 0 && numbers_tasks_as_we_do(root_fd))
		return;
	if (root_fd >= 0)
		close(root_fd);
	root_fd = host_mount_detached("proc");
	root_fd = MAX(root_fd, -1);
}

int proc_root(void)
{
	static pthread_once_t once = PTHREAD_ONCE_INIT;

	pthread_once(&once, find_root);
	return root_fd;
}

int proc_open(pid_t tid, const char *name)
{
	char path[64];
	int fd;

	snprintf(path, sizeof(path), "%d/%s", tid, name);
	fd = openat(proc_root(), path, O_RDONLY | O_CLOEXEC);
	if (fd < 0)
		return errno == ENOENT ? -ESRCH : -errno;
	return fd;
}

char *proc_read(struct buffer *text, pid_t tid, const char *name)
{
	char path[64];

	snprintf(path, sizeof(path), "%d/%s", tid, name);
	text->len = 0;
	return buffer_read_file(text, proc_root(), path) ? NULL : buffer_string(text);
}

/* Takes over @dirfd. */
static int for_each_number(int dirfd, void (*visit)(void *context, pid_t id), void *context)
{
	DIR *dir = fdopendir(dirfd);
	const struct dirent *entry;

	if (!dir) {
		close(dirfd);
		return -ENOMEM;
	}
	while ((entry = readdir(dir))) {
		if (isdigit((unsigned char)entry->d_name[0]))
			visit(context, strtol(entry->d_name, NULL, 10));
	}
	closedir(dir);
	return 0;
}

int proc_for_each_thread(pid_t pid, void (*visit)(void *context, pid_t tid), void *context)
{
	int fd = proc_open(pid, "task");

	return fd < 0 ? fd : for_each_number(fd, visit, context);
}

int proc_for_each_fd(pid_t pid, void (*visit)(void *context, int fd), void *context)
{
	int fd = proc_open(pid, "fd");

	return fd < 0 ? fd : for_each_number(fd, visit, context);
}

int proc_for_each_process(void (*visit)(void *context, pid_t pid), void *context)
{
	int fd = openat(proc_root(), ".", O_RDONLY | O_DIRECTORY | O_CLOEXEC);

	return fd < 0 ? -errno : for_each_number(fd, visit, context);
}
