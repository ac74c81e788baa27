/* The life of each fd: which table it is in, and whether an exec closes it. */
#include <stdlib.h>

#include "private.h"
#include "syscalltbl/fd_effects.h"

#define FOLLOWED_MAX (2 * 1024 * 1024)

static const struct fd_range every_fd = { 0, UINT32_MAX };

struct open_fd {
	u64 id;
	u64 time;
	u32 number;
	bool closes_on_exec;
};

struct fd_table {
	struct fd_memory *owner;
	struct idmap fds; /* By number. */
	u32 pid;
	u32 users;
};

static void drop_table(void *value)
{
	struct fd_table *table = value;

	if (!table || --table->users)
		return;
	table->owner->count -= table->fds.count;
	idmap_release(&table->fds, free);
	free(table);
}

static void pass_on_end(struct facts *facts, enum fd_change change, const struct open_fd *fd)
{
	facts->next.fd = (struct fd_fact){ change, fd ? fd->id : 0 };
	facts_pass_on(facts, FACT_FD, fd ? FACT_SEEN : FACT_UNKNOWN);
}

/* Takes @tid out of its table. If it was the last user, all its fds end with @change. */
static void leave_table(struct facts *facts, u32 tid, enum fd_change change)
{
	struct fd_table *table = idmap_remove(&facts->fds.tables, tid);
	const struct open_fd *fd;

	if (table && table->users == 1) {
		idmap_for_each(&table->fds, fd)
			pass_on_end(facts, change, fd);
	}
	drop_table(table);
}

/* Without a @table, the thread gets a new and empty one. */
static struct fd_table *use_table(struct facts *facts, const struct thread *thread,
				  struct fd_table *table)
{
	if (!table) {
		table = xalloc(sizeof(*table));
		table->owner = &facts->fds;
		table->pid = thread->pid;
	}
	table->users++;
	leave_table(facts, thread->tid, FD_DROPPED);
	idmap_put(&facts->fds.tables, thread->tid, table);
	return table;
}

static struct fd_table *table_of_process(const struct fd_memory *fds, u32 pid)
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

static struct fd_table *table_of(struct facts *facts, const struct thread *thread)
{
	return idmap_get(&facts->fds.tables, thread->tid) ?:
		       use_table(facts, thread, table_of_process(&facts->fds, thread->pid));
}

static void end_fd(struct facts *facts, struct fd_table *table, u32 number, enum fd_change change)
{
	struct open_fd *fd = idmap_remove(&table->fds, number);

	if (!fd)
		return;
	facts->fds.count--;
	pass_on_end(facts, change, fd);
	free(fd);
}

static bool is_within(const struct open_fd *fd, struct fd_range range)
{
	return fd->number >= range.first && fd->number <= range.last;
}

static void end_range(struct facts *facts, struct fd_table *table, struct fd_range range,
		      bool by_exec)
{
	struct buffer numbers = { 0 };
	const struct open_fd *fd;

	idmap_for_each(&table->fds, fd)
		if (is_within(fd, range) && (fd->closes_on_exec || !by_exec))
			buffer_add(&numbers, &fd->number, sizeof(u32));
	for (size_t i = 0; i < numbers.len / sizeof(u32); i++)
		end_fd(facts, table, ((u32 *)numbers.data)[i], by_exec ? FD_DROPPED : FD_CLOSED);
	buffer_release(&numbers);
}

/* A close counts whatever it returns. But another thread may have got the number again by then. */
static void learn_close(struct facts *facts, struct fd_table *table, u32 number)
{
	const struct open_fd *fd = idmap_get(&table->fds, number);

	if (fd && fd->time <= facts->next.call->start)
		end_fd(facts, table, number, FD_CLOSED);
	else
		pass_on_end(facts, FD_CLOSED, NULL);
}

static void mark_range(struct fd_table *table, struct fd_range range, bool closes_on_exec)
{
	struct open_fd *fd = idmap_get(&table->fds, range.first);

	if (fd && range.first == range.last)
		fd->closes_on_exec = closes_on_exec;
	if (range.first >= range.last)
		return;
	idmap_for_each(&table->fds, fd)
		if (is_within(fd, range))
			fd->closes_on_exec = closes_on_exec;
}

static void pass_on_state(struct facts *facts, enum fd_change change, const struct open_fd *fd,
			  const struct fd_view *view)
{
	const struct socket_state *socket = socket_find(&facts->sockets, view);

	facts->next.fd = (struct fd_fact){ change, fd ? fd->id : 0, *view,
					   socket ? socket->endpoint : NULL,
					   socket && socket->listens };
	if (!view->name.len && call_action(facts->next.call) == ACT_OPEN &&
	    call_nth_path(facts->next.call, 0, &facts->path))
		facts->next.fd.path = span_of(&facts->path);
	facts_pass_on(facts, FACT_FD, fd ? FACT_SEEN : FACT_UNKNOWN);
}

static void learn_address(struct facts *facts, struct fd_table *table, const struct call *call)
{
	struct fd_view view = call_first_fd(call);
	const struct open_fd *fd = idmap_get(&table->fds, (u32)view.number);

	if (fd && socket_find(&facts->sockets, &view))
		pass_on_state(facts, FD_ADDRESSED, fd, &view);
}

static void learn_new_fd(struct facts *facts, struct fd_table *table, const struct fd_view *view)
{
	const struct call *call = facts->next.call;
	struct open_fd *fd = NULL;

	/* dup2() onto itself and signalfd() on an old fd return the fd that they were given. */
	if (view->number < 0 || view->number == call_first_fd(call).number)
		return;
	end_fd(facts, table, view->number, FD_DROPPED);
	if (facts->next.is_hidden)
		return;
	if (facts->fds.count < (size_t)FOLLOWED_MAX) {
		fd = xalloc(sizeof(*fd));
		*fd = (struct open_fd){ ++facts->fds.latest_id, call->end, view->number,
					call_opens_cloexec(call) };
		idmap_put(&table->fds, fd->number, fd);
		facts->fds.count++;
	}
	pass_on_state(facts, call_action(call) == ACT_ACCEPT ? FD_ACCEPTED : FD_OPENED, fd, view);
}

static void learn_success(struct facts *facts, struct fd_table *table, const struct call *call)
{
	struct fd_range range;
	struct fd_view view;
	bool closes_on_exec;

	/* As after a fork, the fds that were there are the old table's to close. */
	if (call_unshares_fds(call) && table->users > 1)
		table = use_table(facts, call->thread, NULL);
	if (syscall_returns_fd(call->row)) {
		view = call_result_fd(call);
		learn_new_fd(facts, table, &view);
	} else if (call_may_store_fds(call)) {
		record_for_each_fd(&call->exit->head, view)
			learn_new_fd(facts, table, &view);
	} else if (call_closes_fds(call, &range)) {
		end_range(facts, table, range, false);
	} else if (call_marks_fds(call, &range, &closes_on_exec)) {
		mark_range(table, range, closes_on_exec);
	}
}

void fds_learn(struct facts *facts, const struct call *call)
{
	struct fd_table *table = table_of(facts, call->thread);
	enum action action = call_action(call);
	struct fd_range range;

	if (action == ACT_CLOSE && call_closes_fds(call, &range))
		learn_close(facts, table, range.first);
	else if (action == ACT_CONNECT || action == ACT_BIND || action == ACT_LISTEN)
		learn_address(facts, table, call);
	else if (call_succeeded(call))
		learn_success(facts, table, call);
}

static void follow_birth(struct facts *facts, const struct thread_event *event)
{
	const struct record_thread *birth = (const struct record_thread *)event->rec;
	const struct thread *thread = event->thread;
	struct fd_table *shared = NULL;

	/* What a child inherits is its parent's to close, so its own table starts empty. */
	if (birth && birth->head.flags & THREAD_SHARES_FDS)
		shared = idmap_get(&facts->fds.tables, birth->creator);
	if (!shared && thread->tid != thread->pid)
		shared = table_of_process(&facts->fds, thread->pid);
	use_table(facts, thread, shared);
}

static void follow_exec(struct facts *facts, const struct thread_event *event)
{
	const struct record_exec *exec = (const struct record_exec *)event->rec;
	struct fd_table *table = table_of(facts, event->thread);

	if (exec->old_tid != event->thread->tid)
		leave_table(facts, exec->old_tid, FD_DROPPED);
	end_range(facts, table, every_fd, true);
}

void fds_follow_thread(struct facts *facts, const struct thread_event *event)
{
	if (event->change == THREAD_BORN)
		follow_birth(facts, event);
	else if (event->change == THREAD_EXECED)
		follow_exec(facts, event);
	else if (event->change != THREAD_DIED)
		table_of(facts, event->thread);
	else if (!event->rec || !(event->rec->flags & DEATH_DETACHED))
		leave_table(facts, event->thread->tid, FD_ABANDONED);
}

void fds_release(struct fd_memory *fds)
{
	idmap_release(&fds->tables, drop_table);
}
