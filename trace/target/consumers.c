/* Follows our output through pipes, Unix sockets and terminals, by what is open in /proc. */
#include <fcntl.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/sysmacros.h>
#include <unistd.h>

#include "consumers.h"
#include "host/proc.h"

#define PTS_MAJOR 136

/* A shell holds the pipe itself until it has started the next command of a pipeline. */
#define PIPELINE_START_MS 30

/* Where output comes out again. */
struct outlet {
	mode_t type; /* S_IFIFO, S_IFSOCK, or S_IFCHR for a terminal's master side. */
	dev_t device;
	u64 number; /* An inode's, or the terminal's. */
};

struct hunt {
	struct consumers *consumers;
	struct pid_set ancestors;
	struct buffer outlets;
	struct buffer text;
	pid_t pid; /* Whose fds are being looked at. */
	mode_t reads; /* The type of an outlet that it holds, or 0. */
};

static bool stat_fd(pid_t pid, int fd, struct stat *st)
{
	char link[64];

	snprintf(link, sizeof(link), "%d/fd/%d", pid, fd);
	return proc_stat(link, st);
}

static long fdinfo_number(struct hunt *hunt, int fd, const char *label, int base)
{
	const char *text, *field;
	char name[32];

	snprintf(name, sizeof(name), "fdinfo/%d", fd);
	text = proc_read(&hunt->text, hunt->pid, name);
	field = text ? proc_field(text, label) : NULL;
	return field ? strtol(field, NULL, base) : -1;
}

static u64 peer_of(struct hunt *hunt, pid_t pid, int fd)
{
	const struct item *item;

	hunt->text.len = 0;
	if (!proc_describe_fd(&hunt->text, pid, fd, DESCRIBE_DETAILS))
		return 0;
	item = (const struct item *)hunt->text.data;
	if (item_size(item) == hunt->text.len)
		return 0;
	item = (const struct item *)(hunt->text.data + item_size(item));
	return ((const struct socket_info *)item_payload(item))->peer_inode;
}

static bool is_outlet(const struct hunt *hunt, struct outlet wanted)
{
	const struct outlet *outlets = (const struct outlet *)hunt->outlets.data;

	for (size_t i = 0; i < hunt->outlets.len / sizeof(*outlets); i++) {
		if (outlets[i].type == wanted.type && outlets[i].device == wanted.device &&
		    outlets[i].number == wanted.number)
			return true;
	}
	return false;
}

static bool is_terminal(const struct stat *st)
{
	return S_ISCHR(st->st_mode) && major(st->st_rdev) == PTS_MAJOR;
}

static void follow_output(struct hunt *hunt, pid_t pid, int fd)
{
	struct outlet outlet;
	struct stat st;

	if (!stat_fd(pid, fd, &st))
		return;
	outlet = (struct outlet){ st.st_mode & S_IFMT, st.st_dev, st.st_ino };
	if (is_terminal(&st))
		outlet.number = minor(st.st_rdev);
	else if (S_ISSOCK(st.st_mode))
		outlet.number = peer_of(hunt, pid, fd);
	else if (!S_ISFIFO(st.st_mode))
		return;
	if (!is_outlet(hunt, outlet))
		buffer_add(&hunt->outlets, &outlet, sizeof(outlet));
}

/* Each devpts mount numbers its terminals from 0, and /dev/ptmx leads to the one beside it. */
static bool is_our_master(struct hunt *hunt, int fd, const struct stat *st)
{
	long index = fdinfo_number(hunt, fd, "tty-index", 10);
	struct stat devpts;
	char path[64];

	snprintf(path, sizeof(path), "%d/root/dev/pts", hunt->pid);
	return is_outlet(hunt, (struct outlet){ S_IFCHR, st->st_dev, index }) ||
	       (proc_stat(path, &devpts) &&
		is_outlet(hunt, (struct outlet){ S_IFCHR, devpts.st_dev, index }));
}

static void check_fd(void *context, int fd)
{
	struct hunt *hunt = context;
	struct stat st;
	bool reads;

	if (!stat_fd(hunt->pid, fd, &st))
		return;
	if (S_ISCHR(st.st_mode))
		reads = DEVICE_ID(major(st.st_rdev), minor(st.st_rdev)) == PTMX_DEVICE &&
			is_our_master(hunt, fd, &st);
	else
		reads = is_outlet(hunt,
				  (struct outlet){ st.st_mode & S_IFMT, st.st_dev, st.st_ino }) &&
			(fdinfo_number(hunt, fd, "flags", 8) & O_ACCMODE) != O_WRONLY;
	if (reads)
		hunt->reads = st.st_mode & S_IFMT;
}

/* tmux writes straight to the terminals of its clients. */
static void follow_if_terminal(void *context, int fd)
{
	struct hunt *hunt = context;
	struct stat st;

	if (stat_fd(hunt->pid, fd, &st) && is_terminal(&st))
		follow_output(hunt, hunt->pid, fd);
}

static void check_process(void *context, pid_t pid)
{
	struct hunt *hunt = context;

	if (consumers_include(hunt->consumers, pid))
		return;
	hunt->pid = pid;
	hunt->reads = 0;
	proc_for_each_fd(pid, check_fd, hunt);
	if (!hunt->reads)
		return;
	if (hunt->reads == S_IFIFO && !pid_set_has(&hunt->ancestors, pid))
		pid_set_add(&hunt->consumers->families, pid);
	else
		pid_set_add(&hunt->consumers->loners, pid);
	follow_output(hunt, pid, STDOUT_FILENO);
	if (hunt->reads == S_IFCHR)
		proc_for_each_fd(pid, follow_if_terminal, hunt);
}

static void check_all(struct hunt *hunt)
{
	for (size_t known = 0; known != hunt->outlets.len;) {
		known = hunt->outlets.len;
		proc_for_each_process(check_process, hunt);
	}
}

void consumers_find(struct consumers *consumers, const int *output_fds, size_t count)
{
	struct hunt hunt = { .consumers = consumers };
	struct proc_status status = { .parent = getpid() };

	while (proc_read_status(status.parent, &status) &&
	       pid_set_add(&hunt.ancestors, status.parent))
		;
	pid_set_add(&consumers->families, getpid());
	for (size_t i = 0; i < count; i++)
		follow_output(&hunt, getpid(), output_fds[i]);
	check_all(&hunt);
	if (pid_set_has(&consumers->loners, getppid())) {
		poll(NULL, 0, PIPELINE_START_MS);
		check_all(&hunt);
	}
	pid_set_release(&hunt.ancestors);
	buffer_release(&hunt.outlets);
	buffer_release(&hunt.text);
}

bool consumers_include(const struct consumers *consumers, pid_t pid)
{
	return pid_set_has(&consumers->families, pid) || pid_set_has(&consumers->loners, pid);
}

void consumers_release(struct consumers *consumers)
{
	pid_set_release(&consumers->families);
	pid_set_release(&consumers->loners);
}
