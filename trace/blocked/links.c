/* From each kind of call to those who could end it. */
#include <linux/futex.h>
#include <stdlib.h>
#include <unistd.h>

#include "links.h"

enum { POLLED_FDS_MAX = 64, MUTEX_OWNER_OFFSET = 8 };

void link_add(struct inquiry *inquiry, enum relation relation, pid_t pid, pid_t tid)
{
	struct stalled_thread *thread = inquiry->thread;

	/* A program wakes its own poll through a pipe, and we are no part of anyone's hang. */
	if ((inquiry->optional && pid == thread->status.pid) || pid == getpid())
		return;
	for (size_t i = 0; i < thread->nr_links; i++)
		if (thread->links[i].pid == pid && thread->links[i].relation == relation)
			return;
	thread->links = xresize(thread->links, thread->nr_links + 1, sizeof(*thread->links));
	thread->links[thread->nr_links++] = (struct link){
		relation,
		pid,
		tid,
		inquiry->optional,
		inquiry->object.len ? xstrdup(buffer_string(&inquiry->object)) : NULL,
	};
}

struct child_search {
	struct inquiry *inquiry;
	enum relation relation;
};

static void link_if_child(void *context, pid_t pid)
{
	struct child_search *search = context;
	struct proc_status status;

	if (proc_read_status(pid, &status) && status.parent == search->inquiry->thread->status.pid)
		link_add(search->inquiry, search->relation, pid, 0);
}

static void link_children(struct inquiry *inquiry, enum relation relation)
{
	inquiry->object.len = 0;
	proc_for_each_process(link_if_child, &(struct child_search){ inquiry, relation });
}

/* In another pid namespace, the number means some other process to us. */
static void link_awaited_child(struct inquiry *inquiry, pid_t pid)
{
	struct proc_status status;

	if (pid && proc_read_status(pid, &status) && status.parent == inquiry->thread->status.pid)
		link_add(inquiry, IS_CHILD, pid, 0);
	else
		link_children(inquiry, IS_CHILD);
}

static void link_sibling(struct inquiry *inquiry, enum relation relation, pid_t tid)
{
	pid_t pid = inquiry->thread->status.pid;

	if (tid > 0 && proc_process_of(tid) == pid)
		link_add(inquiry, relation, pid, tid);
}

static void link_mutex_owner(struct inquiry *inquiry, const struct wait_fact *wait)
{
	u64 at = wait->address + (wait->awaited == AWAITS_PI_MUTEX ? 0 : MUTEX_OWNER_OFFSET);
	u32 owner = wait->id;

	if (!owner)
		proc_read_memory(inquiry->thread->tid, at, &owner, sizeof(owner));
	link_sibling(inquiry, HOLDS_MUTEX, (pid_t)(owner & FUTEX_TID_MASK));
}

static void link_polled_fd(struct inquiry *inquiry, int fd)
{
	if (inquiry->thread->nr_polled++ >= POLLED_FDS_MAX)
		return;
	link_name_object(inquiry, fd);
	link_other_end(inquiry, fd);
}

static void link_epoll(struct inquiry *inquiry, int fd)
{
	struct holder epoll = { inquiry->thread->tid, fd };
	struct buffer text = { 0 };
	const char *at = holder_read_info(&text, &epoll);

	while (at && (at = proc_field(at, "tfd")))
		link_polled_fd(inquiry, (int)strtol(at, NULL, 10));
	buffer_release(&text);
}

static void link_sleep(struct inquiry *inquiry, const struct wait_fact *wait)
{
	inquiry->optional = true;
	/* Shells and make wait for SIGCHLD rather than in wait4(). */
	if (wait->awaited == AWAITS_SIGNAL || wait->unblocks_signals)
		link_children(inquiry, MAY_BE_CHILD);
	if (wait->awaited != AWAITS_SIGNAL)
		link_possible_lock_holders(inquiry);
}

static void link_fds(struct inquiry *inquiry, const struct call *call, bool is_poll)
{
	struct fd_view fd;

	inquiry->optional = is_poll;
	record_for_each_fd(&call->entry->head, fd) {
		if (fd_is(&fd, FD_EPOLL))
			link_epoll(inquiry, fd.number);
		else if (is_poll)
			link_polled_fd(inquiry, fd.number);
		else
			link_other_end(inquiry, fd.number);
	}
}

void link_call(struct inquiry *inquiry, const struct call *call, const struct wait_fact *wait)
{
	enum awaited awaited = wait->awaited;
	struct socket_address address;

	if (awaited == AWAITS_DATA || (awaited == AWAITS_ANY_FD && wait->nr_objects))
		link_fds(inquiry, call, awaited == AWAITS_ANY_FD);
	else if (awaited == AWAITS_ANY_FD || awaited == AWAITS_TIME || awaited == AWAITS_SIGNAL)
		link_sleep(inquiry, wait);
	else if (awaited == AWAITS_CONNECTION && call_address(call, 0, &address) &&
		 address.path.len)
		link_listener(inquiry, address.path);
	else if (awaited == AWAITS_FILE_LOCK)
		link_lock_holders(inquiry, wait->fd.number);
	else if (awaited == AWAITS_MUTEX || awaited == AWAITS_PI_MUTEX)
		link_mutex_owner(inquiry, wait);
	else if (awaited == AWAITS_THREAD)
		link_sibling(inquiry, IS_JOINED, wait->id);
	else if (awaited == AWAITS_CHILD || awaited == AWAITS_NEW_CHILD)
		link_awaited_child(inquiry, wait->id);
	inquiry->thread->has_unknown_waker = wait->address && !inquiry->thread->nr_links;
}
