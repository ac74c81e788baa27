/* What each call does to the fds that are followed. */
#include "fd_tables.h"

static bool copies_fd(const struct call *call)
{
	return call_action(call) == ACT_DUP || call_action(call) == ACT_DUP_ONTO;
}

/* A close counts whatever it returns. But another thread may have got the number again by then. */
static void learn_close(struct facts *facts, struct fd_table *table, u32 number)
{
	const struct open_fd *fd = idmap_get(&table->fds, number);

	if (fd && fd->time <= facts->next.call->start) {
		fd_table_end(facts, table, number, FD_CLOSED);
	} else {
		facts->next.fd = (struct fd_fact){ FD_CLOSED };
		facts_pass_on(facts, FACT_FD, FACT_UNKNOWN);
	}
}

static void pass_on_state(struct facts *facts, enum fd_change change, const struct open_fd *fd,
			  const struct fd_view *view, const struct open_fd *original)
{
	const struct socket_state *socket = socket_find(&facts->sockets, view);

	facts->next.fd = (struct fd_fact){
		.change = change,
		.id = fd->opening->id,
		.original = original ? original->opening->id : 0,
		.fd = *view,
		.endpoint = socket ? socket->endpoint : NULL,
		.listens = socket && socket->listens,
	};
	if (!view->name.len && call_action(facts->next.call) == ACT_OPEN &&
	    call_nth_path(facts->next.call, 0, &facts->path))
		facts->next.fd.path = span_of(&facts->path);
	facts_pass_on(facts, FACT_FD, FACT_SEEN);
}

static void learn_address(struct facts *facts, struct fd_table *table, const struct call *call)
{
	struct fd_view view = call_first_fd(call);
	const struct open_fd *fd = idmap_get(&table->fds, (u32)view.number);

	if (fd && socket_find(&facts->sockets, &view))
		pass_on_state(facts, FD_ADDRESSED, fd, &view, NULL);
}

static void learn_new_fd(struct facts *facts, struct fd_table *table, const struct fd_view *view)
{
	const struct call *call = facts->next.call;
	int given = call_first_fd(call).number;
	const struct open_fd *original = NULL;
	enum fd_change change = call_action(call) == ACT_ACCEPT ? FD_ACCEPTED : FD_OPENED;
	struct open_fd *fd;

	/* dup2() onto itself and signalfd() on an old fd return the fd that they were given. */
	if (view->number < 0 || view->number == given || call_fd_is_fixed(call, view->number))
		return;
	fd_table_end(facts, table, view->number, FD_DROPPED);
	if (facts->next.is_hidden) {
		original = copies_fd(call) ? idmap_get(&table->fds, (u32)given) : NULL;
		change = FD_COPIED;
	}
	if ((facts->next.is_hidden && !original) ||
	    !(fd = fd_table_add(facts, table, view->number)))
		return;
	fd->closes_on_exec = call_opens_cloexec(call);
	pass_on_state(facts, change, fd, view, original);
}

static void learn_success(struct facts *facts, struct fd_table *table, const struct call *call)
{
	struct fd_range range;
	struct fd_view view;
	bool closes_on_exec;

	if (call_unshares_fds(call))
		table = fd_table_unshare(facts, call->thread);
	if (syscall_returns_fd(call->row)) {
		view = call_result_fd(call);
		learn_new_fd(facts, table, &view);
	} else if (call_may_store_fds(call)) {
		record_for_each_fd(&call->exit->head, view)
			learn_new_fd(facts, table, &view);
	} else if (call_closes_fds(call, &range)) {
		fd_table_end_range(facts, table, range, false);
	} else if (call_marks_fds(call, &range, &closes_on_exec) && range.first <= range.last) {
		fd_table_mark(table, range, closes_on_exec);
	}
}

void fds_learn(struct facts *facts, const struct call *call)
{
	struct fd_table *table = fd_table_of(facts, call->thread);
	enum action action = call_action(call);
	struct fd_range range;

	if (action == ACT_CLOSE && call_fd_is_fixed(call, (int)call->args[0]))
		return;
	if (action == ACT_CLOSE && call_closes_fds(call, &range))
		learn_close(facts, table, range.first);
	else if (action == ACT_CONNECT || action == ACT_BIND || action == ACT_LISTEN)
		learn_address(facts, table, call);
	else if (call_succeeded(call))
		learn_success(facts, table, call);
}

bool fds_are_concerned(struct facts *facts, const struct call *call)
{
	const struct fd_table *table = fd_table_of(facts, call->thread);
	struct fd_range range;

	if (call_unshares_fds(call))
		return true;
	if (call_action(call) == ACT_CLOSE_RANGE)
		return table->fds.count;
	return idmap_get(&table->fds, (u32)call->args[0]) ||
	       (call_closes_fds(call, &range) && idmap_get(&table->fds, range.first));
}
