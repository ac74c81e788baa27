#include <fcntl.h>
#include <linux/close_range.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/socket.h>

#include "meaning.h"
#include "open_fds.h"

#define BYTES_MAX (256 * MIB)

struct fd_table {
	struct open_fds *owner;
	struct idmap fds;
	u32 pid;
	u32 users;
	u64 latest_visit;
};

static void free_fd(void *value)
{
	struct open_fd *fd = value;

	if (!fd)
		return;
	buffer_release(&fd->name);
	buffer_release(&fd->stack);
	free(fd);
}

static size_t size_of(const struct open_fd *fd)
{
	return fd ? sizeof(*fd) + fd->name.capacity + fd->stack.capacity : 0;
}

static void drop_table(void *value)
{
	struct fd_table *table = value;
	struct open_fd *fd;

	if (!table || --table->users)
		return;
	idmap_for_each(&table->fds, fd)
		table->owner->bytes -= size_of(fd);
	idmap_release(&table->fds, free_fd);
	free(table);
}

static struct fd_table *use_table(struct open_fds *fds, const struct thread *thread,
				  struct fd_table *table)
{
	if (!table) {
		table = xalloc(sizeof(*table));
		table->owner = fds;
		table->pid = thread->pid;
	}
	table->users++;
	drop_table(idmap_put(&fds->tables, thread->tid, table));
	return table;
}

static struct fd_table *table_of_process(const struct open_fds *fds, u32 pid)
{
	struct fd_table *table = idmap_get(&fds->tables, pid);

	if (table)
		return table;
	/* The main thread has ended, or has not been seen yet. */
	idmap_for_each(&fds->tables, table)
		if (table->pid == pid)
			return table;
	return NULL;
}

static struct fd_table *table_of(struct open_fds *fds, const struct thread *thread)
{
	return idmap_get(&fds->tables, thread->tid) ?:
		       use_table(fds, thread, table_of_process(fds, thread->pid));
}

static void forget(struct open_fds *fds, struct fd_table *table, int number)
{
	struct open_fd *fd = idmap_remove(&table->fds, (u32)number);

	fds->bytes -= size_of(fd);
	if (fd && !fds->spare)
		fds->spare = fd;
	else
		free_fd(fd);
}

/* Another thread may get the number again before the close has returned. */
static void note_close(struct open_fds *fds, struct fd_table *table, const struct call *call)
{
	struct open_fd *fd = idmap_get(&table->fds, (u32)call->args[0]);

	if (fd && fd->time <= call->start)
		forget(fds, table, fd->number);
}

static void close_marked(struct open_fds *fds, struct fd_table *table, u32 first, u32 last,
			 bool only_on_exec)
{
	struct buffer numbers = { 0 };
	struct open_fd *fd;

	idmap_for_each(&table->fds, fd)
		if ((u32)fd->number >= first && (u32)fd->number <= last &&
		    (fd->closes_on_exec || !only_on_exec))
			buffer_add(&numbers, &fd->number, sizeof(int));
	for (size_t i = 0; i < numbers.len / sizeof(int); i++)
		forget(fds, table, ((int *)numbers.data)[i]);
	buffer_release(&numbers);
}

static void note_close_range(struct open_fds *fds, struct fd_table *table, const struct call *call)
{
	u32 first = call->args[0], last = call->args[1];
	struct open_fd *fd;

	if (!(call->args[2] & CLOSE_RANGE_CLOEXEC)) {
		close_marked(fds, table, first, last, false);
		return;
	}
	idmap_for_each(&table->fds, fd)
		fd->closes_on_exec |= (u32)fd->number >= first && (u32)fd->number <= last;
}

static bool is_fcntl(const struct call *call)
{
	return call_is(call, "fcntl") || call_is(call, "fcntl64");
}

static bool opens_close_on_exec(const struct call *call)
{
	static const char *const like_open[] = {
		"dup",	    "eventfd",	      "epoll_create", "inotify_init",
		"signalfd", "timerfd_create", "userfaultfd",
	};
	enum action action = call_action(call);
	u64 flags = call_value(call, "flags");

	if (action == ACT_OPEN)
		return call_open_flags(call) & O_CLOEXEC;
	if (action == ACT_READ)
		return flags & MSG_CMSG_CLOEXEC;
	if (is_fcntl(call))
		return (int)call->args[1] == F_DUPFD_CLOEXEC;
	if (call_is(call, "memfd_create"))
		return flags & MFD_CLOEXEC;
	if (action == ACT_PAIR || call->row->classes & CLASS_NET)
		return (flags | call_value(call, "type")) & O_CLOEXEC;
	for (size_t i = 0; i < ARRAY_SIZE(like_open); i++)
		if (span_starts_with(span_of_text(call->row->name), like_open[i]))
			return flags & O_CLOEXEC;
	/* The newer kinds of fd are always so, or nearly always asked to be. */
	return true;
}

static void note_fd_flags(struct fd_table *table, const struct call *call)
{
	struct open_fd *fd = idmap_get(&table->fds, (u32)call->args[0]);
	u32 operation = call->args[1];

	if (fd && operation == F_SETFD && is_fcntl(call))
		fd->closes_on_exec = call->args[2] & FD_CLOEXEC;
	else if (fd && (operation == FIOCLEX || operation == FIONCLEX) && call_is(call, "ioctl"))
		fd->closes_on_exec = operation == FIOCLEX;
}

static void note_endpoint(struct open_fds *fds, struct open_fd *fd, const struct fd_view *view)
{
	const struct socket_state *socket = sockets_find(&fds->sockets, view);

	if (fd && socket) {
		fd->endpoint = socket->endpoint;
		fd->listens = socket->listens;
	}
}

static void note_new_fd(struct open_fds *fds, const struct call *call, const struct fd_view *view,
			bool shown)
{
	struct fd_table *table = table_of(fds, call->thread);
	struct open_fd *fd;

	forget(fds, table, view->number);
	/* A standard stream that is redirected is meant to stay open. */
	if (!shown || view->number <= 2)
		return;
	if (fds->bytes > BYTES_MAX) {
		fds->untracked++;
		return;
	}
	fd = fds->spare ?: xalloc(sizeof(*fd));
	fds->spare = NULL;
	*fd = (struct open_fd){
		.number = view->number,
		.closes_on_exec = opens_close_on_exec(call),
		.kind = view->info ? view->info->kind : FD_UNKNOWN,
		.time = call->end,
		.opener = actor_of(fds->collector, call->thread),
		.syscall = call->row->name,
		.name = fd->name,
		.stack = fd->stack,
	};
	buffer_assign(&fd->name, view->name);
	if (!view->name.len && call_action(call) == ACT_OPEN)
		call_nth_path(call, 0, &fd->name);
	fd->stack.len = 0;
	stack_copy(&fd->stack, &call->entry->head, ITEM_FRAMES);
	note_endpoint(fds, fd, view);
	fds->bytes += size_of(fd);
	idmap_put(&table->fds, (u32)fd->number, fd);
}

/* A pipe's two ends, or the fds in a message, are the fds of the exit. */
static void note_stored_fds(struct open_fds *fds, const struct call *call, bool shown)
{
	record_for_each_item(&call->exit->head, item) {
		struct fd_view view;

		if (item->kind != ITEM_FD)
			continue;
		view = fd_from_item(&call->exit->head, item);
		if (view.number >= 0 && view.number != call_first_fd(call).number)
			note_new_fd(fds, call, &view, shown);
	}
}

static bool returns_new_fd(const struct call *call)
{
	/* dup2() onto itself and signalfd() on an old fd return the fd that they were given. */
	return syscall_returns_fd(call->row) && call->result != call_first_fd(call).number;
}

void open_fds_call(struct open_fds *fds, const struct call *call, bool shown)
{
	struct fd_table *table = table_of(fds, call->thread);
	enum action action = call_action(call);
	struct fd_view view;

	sockets_observe(&fds->sockets, call);
	if (action == ACT_CLOSE) {
		note_close(fds, table, call);
	} else if (action == ACT_CONNECT || action == ACT_BIND || action == ACT_LISTEN) {
		view = call_first_fd(call);
		note_endpoint(fds, idmap_get(&table->fds, (u32)view.number), &view);
	} else if (!call_succeeded(call) || !call->row) {
		return;
	} else if (action == ACT_CLOSE_RANGE) {
		note_close_range(fds, table, call);
	} else if (action == ACT_PAIR || (action == ACT_READ && call->row->classes & CLASS_NET)) {
		note_stored_fds(fds, call, shown);
	} else if (returns_new_fd(call)) {
		view = call_result_fd(call);
		note_new_fd(fds, call, &view, shown);
	} else {
		note_fd_flags(table, call);
	}
}

static void visit_table(const struct fd_table *table, fd_visitor *visit, void *context)
{
	struct open_fd *fd;

	idmap_for_each(&table->fds, fd)
		visit(context, fd);
}

static void note_birth(struct open_fds *fds, const struct thread_event *event)
{
	const struct record_thread *birth = (const struct record_thread *)event->rec;
	const struct thread *thread = event->thread;
	struct fd_table *shared = NULL;

	/* What a child inherits is its parent's to close, so its own table starts empty. */
	if (birth && birth->head.flags & THREAD_SHARES_FDS)
		shared = idmap_get(&fds->tables, birth->creator);
	if (!shared && thread->tid != thread->pid)
		shared = table_of_process(fds, thread->pid);
	use_table(fds, thread, shared);
}

static void note_exec(struct open_fds *fds, const struct thread_event *event)
{
	const struct record_exec *exec = (const struct record_exec *)event->rec;
	struct fd_table *table = table_of(fds, event->thread);

	if (exec->old_tid != event->thread->tid)
		drop_table(idmap_remove(&fds->tables, exec->old_tid));
	close_marked(fds, table, 0, UINT32_MAX, true);
}

void open_fds_thread(struct open_fds *fds, const struct thread_event *event, fd_visitor *abandoned,
		     void *context)
{
	struct fd_table *table;

	if (event->change == THREAD_BORN) {
		note_birth(fds, event);
	} else if (event->change == THREAD_EXECED) {
		note_exec(fds, event);
	} else if (event->change != THREAD_DIED) {
		table_of(fds, event->thread);
	} else if (!event->rec || !(event->rec->flags & DEATH_DETACHED)) {
		table = idmap_remove(&fds->tables, event->thread->tid);
		if (table && table->users == 1)
			visit_table(table, abandoned, context);
		drop_table(table);
	}
}

void open_fds_visit(struct open_fds *fds, fd_visitor *visit, void *context)
{
	struct fd_table *table;

	fds->nr_visits++;
	idmap_for_each(&fds->tables, table) {
		if (table->latest_visit != fds->nr_visits)
			visit_table(table, visit, context);
		table->latest_visit = fds->nr_visits;
	}
}

void open_fds_release(struct open_fds *fds)
{
	idmap_release(&fds->tables, drop_table);
	sockets_release(&fds->sockets);
	free_fd(fds->spare);
}
