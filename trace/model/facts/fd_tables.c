/* Which thread has which fds, through forks, execs and deaths. */
#include <stdlib.h>

#include "fd_tables.h"

#define FOLLOWED_MAX (256 * 1024)
#define INHERITED_MAX 4096 /* Of one table: a fork must stay cheap. */

static const struct fd_range every_fd = { 0, UINT32_MAX };

static void pass_on_change(struct facts *facts, enum fd_change change, u64 id)
{
	facts->next.fd = (struct fd_fact){ change, id };
	facts_pass_on(facts, FACT_FD, id ? FACT_SEEN : FACT_UNKNOWN);
}

static void free_fd(void *value)
{
	struct open_fd *fd = value;

	if (!--fd->opening->copies)
		free(fd->opening);
	free(fd);
}

/* A child answers for what it inherits only once the process that opened the fd has closed it. */
static void pass_on_end(struct facts *facts, const struct open_fd *fd, enum fd_change change)
{
	struct opening *opening = fd->opening;

	if (opening->has_ended || (fd->is_inherited && opening->copies > 1))
		return;
	opening->has_ended = opening->copies == 1 || change == FD_ABANDONED;
	pass_on_change(facts, opening->has_ended ? change : FD_LEFT_TO_CHILD, opening->id);
}

static void drop_table(void *value)
{
	struct fd_table *table = value;

	if (!table || --table->users)
		return;
	if (idmap_get(&table->owner->by_pid, table->pid) == table)
		idmap_remove(&table->owner->by_pid, table->pid);
	table->owner->count -= table->fds.count;
	idmap_release(&table->fds, free_fd);
	free(table);
}

/* Takes @tid out of its table. If it was the last user, all its fds end with @change. */
static void leave_table(struct facts *facts, u32 tid, enum fd_change change)
{
	struct fd_table *table = idmap_remove(&facts->fds.tables, tid);
	const struct open_fd *fd;

	if (table && table->users == 1) {
		idmap_for_each(&table->fds, fd)
			pass_on_end(facts, fd, change);
	}
	drop_table(table);
}

static struct fd_table *use_table(struct facts *facts, const struct thread *thread,
				  struct fd_table *table)
{
	table->users++;
	leave_table(facts, thread->tid, FD_DROPPED);
	idmap_put(&facts->fds.tables, thread->tid, table);
	if (!idmap_get(&facts->fds.by_pid, table->pid))
		idmap_put(&facts->fds.by_pid, table->pid, table);
	return table;
}

/* @original may be NULL. */
static struct fd_table *copy_table(struct facts *facts, const struct fd_table *original, u32 pid)
{
	struct fd_table *table = xdup(&(struct fd_table){ &facts->fds, .pid = pid },
				      sizeof(*table));
	const struct open_fd *fd;

	if (!original)
		return table;
	if (original->fds.count > INHERITED_MAX ||
	    facts->fds.count + original->fds.count > (size_t)FOLLOWED_MAX) {
		pass_on_change(facts, FD_NOT_FOLLOWED, 0);
		return table;
	}
	idmap_for_each(&original->fds, fd) {
		struct open_fd *copy = xdup(fd, sizeof(*fd));

		copy->is_inherited = true;
		copy->opening->copies++;
		idmap_put(&table->fds, copy->number, copy);
	}
	facts->fds.count += table->fds.count;
	return table;
}

static struct fd_table *table_of_process(struct facts *facts, u32 pid)
{
	return idmap_get(&facts->fds.tables, pid)	  ?:
		       idmap_get(&facts->fds.by_pid, pid) ?:
							    copy_table(facts, NULL, pid);
}

struct fd_table *fd_table_of(struct facts *facts, const struct thread *thread)
{
	return idmap_get(&facts->fds.tables, thread->tid) ?:
		       use_table(facts, thread, table_of_process(facts, thread->pid));
}

struct fd_table *fd_table_unshare(struct facts *facts, const struct thread *thread)
{
	struct fd_table *table = fd_table_of(facts, thread);

	return table->users == 1 ? table :
				   use_table(facts, thread, copy_table(facts, table, thread->pid));
}

struct open_fd *fd_table_add(struct facts *facts, struct fd_table *table, u32 number)
{
	struct opening opening = { ++facts->fds.latest_id, 1 };
	struct open_fd *fd;

	if (facts->fds.count >= (size_t)FOLLOWED_MAX) {
		pass_on_change(facts, FD_NOT_FOLLOWED, 0);
		return NULL;
	}
	fd = xalloc(sizeof(*fd));
	*fd = (struct open_fd){ xdup(&opening, sizeof(opening)), facts->next.time, number };
	idmap_put(&table->fds, number, fd);
	facts->fds.count++;
	return fd;
}

void fd_table_end(struct facts *facts, struct fd_table *table, u32 number, enum fd_change change)
{
	struct open_fd *fd = idmap_remove(&table->fds, number);

	if (!fd)
		return;
	facts->fds.count--;
	pass_on_end(facts, fd, change);
	free_fd(fd);
}

/* Replaces @found with pointers to the fds in @range. */
static void find_range(const struct fd_table *table, struct fd_range range, struct buffer *found)
{
	struct open_fd *fd;

	if (range.last - range.first < table->fds.count) {
		for (u64 number = range.first; number <= range.last; number++)
			if ((fd = idmap_get(&table->fds, number)))
				buffer_add(found, &fd, sizeof(struct open_fd *));
		return;
	}
	idmap_for_each(&table->fds, fd)
		if (fd->number >= range.first && fd->number <= range.last)
			buffer_add(found, &fd, sizeof(struct open_fd *));
}

void fd_table_end_range(struct facts *facts, struct fd_table *table, struct fd_range range,
			bool by_exec)
{
	struct buffer found = { 0 };

	find_range(table, range, &found);
	for (size_t i = 0; i < found.len / sizeof(struct open_fd *); i++) {
		const struct open_fd *fd = ((struct open_fd **)found.data)[i];

		if (fd->closes_on_exec || !by_exec)
			fd_table_end(facts, table, fd->number, by_exec ? FD_DROPPED : FD_CLOSED);
	}
	buffer_release(&found);
}

void fd_table_mark(struct fd_table *table, struct fd_range range, bool closes_on_exec)
{
	struct buffer found = { 0 };

	find_range(table, range, &found);
	for (size_t i = 0; i < found.len / sizeof(struct open_fd *); i++)
		((struct open_fd **)found.data)[i]->closes_on_exec = closes_on_exec;
	buffer_release(&found);
}

static void follow_birth(struct facts *facts, const struct thread_event *event)
{
	const struct record_thread *birth = (const struct record_thread *)event->rec;
	struct fd_table *table = idmap_get(&facts->fds.tables, birth->creator);
	const struct thread *thread = event->thread;

	/* Not every source can tell that a new thread shares its fds. */
	if (!table || !(birth->head.flags & THREAD_SHARES_FDS))
		table = thread->tid != thread->pid ? table_of_process(facts, thread->pid) :
						     copy_table(facts, table, thread->pid);
	use_table(facts, thread, table);
}

static void follow_exec(struct facts *facts, const struct thread_event *event)
{
	const struct record_exec *exec = (const struct record_exec *)event->rec;
	struct fd_table *own = idmap_get(&facts->fds.tables, exec->old_tid);

	if (own && exec->old_tid != event->thread->tid) {
		use_table(facts, event->thread, own);
		leave_table(facts, exec->old_tid, FD_DROPPED);
	}
	fd_table_end_range(facts, fd_table_unshare(facts, event->thread), every_fd, true);
}

void fds_follow_thread(struct facts *facts, const struct thread_event *event)
{
	if (event->change == THREAD_BORN)
		follow_birth(facts, event);
	else if (event->change == THREAD_EXECED)
		follow_exec(facts, event);
	else if (event->change != THREAD_DIED)
		fd_table_of(facts, event->thread);
	else if (!event->rec || !(event->rec->flags & DEATH_DETACHED))
		leave_table(facts, event->thread->tid, FD_ABANDONED);
}

void fds_release(struct fd_memory *fds)
{
	idmap_release(&fds->tables, drop_table);
	idmap_release(&fds->by_pid, NULL);
}
