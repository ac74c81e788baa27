/* From each kind of call to those who could end it. */
#include <linux/futex.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "links.h"
#include "../view/report/report.h"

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

static void link_awaited_child(struct inquiry *inquiry, const struct call *call)
{
	bool by_type = !strcmp(call->row->name, "waitid");
	pid_t pid = by_type ? (call->args[0] == P_PID ? (pid_t)call->args[1] : 0) :
			      (pid_t)call->args[0];
	struct proc_status status;

	/* In another pid namespace, the number means some other process to us. */
	if (call_action(call) == ACT_WAIT_CHILD && pid > 0 && proc_read_status(pid, &status) &&
	    status.parent == inquiry->thread->status.pid)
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

/* glibc keeps a mutex's owner beside the futex, and a joined thread's futex holds its tid. */
static void link_futex(struct inquiry *inquiry, const struct call *call)
{
	u32 operation = call->args[1] & FUTEX_CMD_MASK, expected = call->args[2], word = 0;
	pid_t tid = inquiry->thread->tid;

	if (operation == FUTEX_LOCK_PI || operation == FUTEX_LOCK_PI2) {
		proc_read_memory(tid, call->args[0], &word, sizeof(word));
		link_sibling(inquiry, HOLDS_MUTEX, (pid_t)(word & FUTEX_TID_MASK));
	} else if (expected == MUTEX_CONTENDED) {
		proc_read_memory(tid, call->args[0] + MUTEX_OWNER_OFFSET, &word, sizeof(word));
		link_sibling(inquiry, HOLDS_MUTEX, (pid_t)word);
	} else if (!(call->args[1] & FUTEX_PRIVATE_FLAG)) {
		link_sibling(inquiry, expected & FUTEX_WAITERS ? HOLDS_MUTEX : IS_JOINED,
			     (pid_t)(expected & FUTEX_TID_MASK));
	}
}

static void link_polled_fd(struct inquiry *inquiry, int fd)
{
	link_name_object(inquiry, fd);
	link_other_end(inquiry, fd);
}

static void link_epoll(struct inquiry *inquiry, int fd)
{
	struct holder epoll = { inquiry->thread->tid, fd };
	struct buffer text = { 0 };
	const char *at = holder_read_info(&text, &epoll);

	for (int count = 0; at && count < POLLED_FDS_MAX && (at = proc_field(at, "tfd")); count++)
		link_polled_fd(inquiry, (int)strtol(at, NULL, 10));
	buffer_release(&text);
}

static void link_sleep(struct inquiry *inquiry, const struct call *call)
{
	inquiry->optional = true;
	/* Shells and make wait for SIGCHLD rather than in wait4(). */
	if (call->row->classes & CLASS_SIGNAL || !strncmp(call->row->name, "pselect", 7))
		link_children(inquiry, MAY_BE_CHILD);
	if (!(call->row->classes & CLASS_SIGNAL))
		link_possible_lock_holders(inquiry);
}

static void link_fds(struct inquiry *inquiry, const struct call *call)
{
	const struct record *entry = &call->entry->head;
	int count = 0;

	inquiry->optional = call_action(call) == ACT_POLL;
	record_for_each_item(entry, item) {
		if (item->kind != ITEM_FD || count++ >= POLLED_FDS_MAX)
			continue;
		if (fd_from_item(entry, item).info->kind == FD_EPOLL)
			link_epoll(inquiry, (int)item->key);
		else if (inquiry->optional)
			link_polled_fd(inquiry, (int)item->key);
		else
			link_other_end(inquiry, (int)item->key);
	}
	if (!count && inquiry->optional)
		link_sleep(inquiry, call);
}

static void link_connect(struct inquiry *inquiry, const struct call *call)
{
	struct span address = call_memory_from(call, AT_ENTRY, call->args[1]);
	size_t skip = sizeof(sa_family_t);

	if (address.len <= skip || load_unsigned((const u8 *)address.bytes, skip) != AF_UNIX)
		return;
	address = (struct span){ address.bytes + skip, address.len - skip };
	if (address.bytes[0])
		address.len = strnlen(address.bytes, address.len);
	link_listener(inquiry, address);
}

static void link_lock(struct inquiry *inquiry, const struct call *call)
{
	link_lock_holders(inquiry, (int)call->args[0]);
}

void link_call(struct inquiry *inquiry, const struct call *call)
{
	static void (*const finders[NR_ACTIONS])(struct inquiry *, const struct call *) = {
		[ACT_READ] = link_fds,
		[ACT_WRITE] = link_fds,
		[ACT_TRANSFER] = link_fds,
		[ACT_POLL] = link_fds,
		[ACT_CONNECT] = link_connect,
		[ACT_LOCK] = link_lock,
		[ACT_FUTEX] = link_futex,
		[ACT_SLEEP] = link_sleep,
		[ACT_WAIT_CHILD] = link_awaited_child,
		[ACT_FORK] = link_awaited_child,
	};

	if (finders[call_action(call)])
		finders[call_action(call)](inquiry, call);
}
