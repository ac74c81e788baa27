/* What each call needs from the caches, and what it does to them. */
#include <linux/sched.h>

#include "private.h"

static void begin_change(struct fd_user *user, enum change change)
{
	user->changing = change;
	user->resolver->changes_in_flight[change]++;
}

static void begin_move(struct fd_user *user, const struct call *call)
{
	user->is_moving = true;
	user->disturbed = user->resolver->round;
}

/* Which of several threads gets its way is not known, so an fd only ever loses this. */
static void enter_mark(struct fd_user *user, const struct call *call)
{
	struct fd_range range;
	bool closes_on_exec;

	if (call_marks_fds(call, &range, &closes_on_exec) && closes_on_exec)
		member_mark_cloexec(&user->in[SPACE_FDS], range);
}

static void enter_close(struct fd_user *user, const struct call *call)
{
	struct fd_range range;

	if (call_closes_fds(call, &range))
		member_begin_close(&user->in[SPACE_FDS], range);
	if (call_unshares_fds(call))
		begin_move(user, call);
	enter_mark(user, call);
}

static void enter_chdir(struct fd_user *user, const struct call *call)
{
	member_begin_close(&user->in[SPACE_CWD], (struct fd_range){ FD_CWD, FD_CWD });
}

static void enter_rename(struct fd_user *user, const struct call *call)
{
	begin_change(user, CHANGE_RENAME);
}

/* setns() and pivot_root() replace the working directory. */
static void enter_mount(struct fd_user *user, const struct call *call)
{
	enter_rename(user, call);
	enter_chdir(user, call);
	user->in[SPACE_CWD].cache->table->has_our_root = false;
}

static void enter_open(struct fd_user *user, const struct call *call)
{
	user->epoch_at_entry = epoch_now(user->resolver);
}

static void enter_delete(struct fd_user *user, const struct call *call)
{
	begin_change(user, CHANGE_UNLINK);
}

static void enter_socket_change(struct fd_user *user, const struct call *call)
{
	begin_change(user, CHANGE_SOCKET);
}

static void enter_write(struct fd_user *user, const struct call *call)
{
	struct slot *slot = user->resolver->extras & DESCRIBE_DETAILS ?
				    slot_find(user, (int)call->args[0]) :
				    NULL;

	if (!slot || slot->file->has_sent ||
	    !(syscall_has_role(call->row, ROLE_SOCKADDR) || syscall_takes_messages(call->row)))
		return;
	slot->file->has_sent = true;
	begin_change(user, CHANGE_SOCKET);
}

static void enter_io_uring(struct fd_user *user, const struct call *call)
{
	user->in[SPACE_FDS].cache->table->uses_io_uring = true;
	if (user->resolver->distrusts_io_uring) {
		resolver_io_uring_close(user);
		resolver_io_uring_rename(user);
	}
}

static void after_unshare(struct fd_user *user, const struct call *call)
{
	if (call_unshares_fds(call))
		user_unshare(user, SPACE_FDS);
	if (call_action(call) == ACT_UNSHARE &&
	    call_has_flag(call, CLONE_FS | CLONE_NEWNS | CLONE_NEWUSER))
		user_unshare(user, SPACE_CWD);
	if (call_action(call) == ACT_UNSHARE && call_has_flag(call, CLONE_NEWNS))
		user->in[SPACE_CWD].cache->table->has_our_root = false;
}

/* The source reports an exec too, but in a record that can be lost apart from the call's. */
static void after_exec(struct fd_user *user, const struct call *call)
{
	resolver_exec(user, user->tid);
}

typedef void effect(struct fd_user *user, const struct call *call);

static const struct {
	effect *enter;
	effect *succeed;
} effects[NR_ACTIONS] = {
	[ACT_CLOSE] = { enter_close },
	[ACT_CLOSE_RANGE] = { enter_close, after_unshare },
	[ACT_DUP_ONTO] = { enter_close },
	[ACT_SET_FD_FLAGS] = { enter_mark },
	[ACT_SET_CLOEXEC] = { enter_mark },
	[ACT_OPEN] = { enter_open },
	[ACT_WRITE] = { enter_write },
	[ACT_DELETE] = { enter_delete },
	[ACT_RENAME] = { enter_rename },
	[ACT_MOUNT] = { enter_mount },
	[ACT_CHDIR] = { enter_chdir },
	[ACT_BIND] = { enter_socket_change },
	[ACT_LISTEN] = { enter_socket_change },
	[ACT_CONNECT] = { enter_socket_change },
	[ACT_ANY_SOCKET] = { enter_socket_change },
	[ACT_UNSHARE] = { begin_move, after_unshare },
	[ACT_EXEC] = { begin_move, after_exec },
	[ACT_IO_URING] = { enter_io_uring },
};

void resolver_add_needs(struct syscall_set *calls)
{
	u64 actions = ACTION_BIT(ACT_DUP) | ACTION_BIT(ACT_ACCEPT) | ACTION_BIT(ACT_PAIR) |
		      ACTION_BIT(ACT_FORK);

	for (int action = 0; action < NR_ACTIONS; action++)
		if (effects[action].enter)
			actions |= ACTION_BIT(action);
	/* Only writes with a message matter, and the plain ones are among the commonest calls. */
	actions &= ~ACTION_BIT(ACT_WRITE);
	syscall_set_add_matching(calls, 0, actions);

	for (int abi = 0; abi < NR_ABIS; abi++) {
		for (s32 nr = 0; nr < NR_SYSCALLS; nr++) {
			const struct syscall *row = syscall_by_number(&abis[abi], nr);

			if (row && (syscall_returns_fd(row) || syscall_takes_messages(row)))
				syscall_set_add(calls, abi, nr);
		}
	}
}

void call_conclude(struct fd_user *user, bool took_effect)
{
	struct resolver *resolver = user->resolver;

	for (int space = 0; space < NR_SPACES; space++)
		member_end_call(&user->in[space]);
	if (user->changing != CHANGE_NONE) {
		resolver->changes_in_flight[user->changing]--;
		resolver->epoch.count[user->changing] += took_effect;
		resolver->changes_made[user->changing] += took_effect;
		user->changing = CHANGE_NONE;
	}
	if (user->is_moving)
		user->disturbed = resolver->round;
	user->is_moving = user->has_assumed = false;
	user->entered = 0;
}

/* The fd that @op names in a register, or -1. */
static int fd_of(const struct op *op, const struct plan *plan, const struct call *call)
{
	int fd;

	if (op->kind != OP_FD || op->at.how & OPERAND_LOAD || op->at.source > SOURCE_RESULT)
		return -1;
	if (op->at.source == SOURCE_RESULT)
		fd = (int)call->result;
	else
		fd = plan->flags & PLAN_UNPACKS ? -1 : (int)call->entry->args[op->at.source];
	return fd >= 0 || (fd == FD_CWD && op->flags & OP_DIRFD) ? fd : -1;
}

static void name_fd(struct fd_user *user, int fd, u64 time, size_t offset)
{
	struct slot *slot = slot_find(user, fd);

	if (slot && unlikely(slot_is_suspect(slot))) {
		member_clear_fd(user, fd);
		slot = NULL;
	}
	if (!slot) {
		slot = slot_add(user, fd, NULL, time);
		user->has_assumed = true;
	}
	if (slot)
		slot_use(user->resolver, slot, offset);
}

void resolver_enter(struct fd_user *user, const struct call *call, const struct plan *plan,
		    size_t offset)
{
	effect *enter = effects[call_action(call)].enter;

	if (call->start <= user->resolver->gap_until)
		return;
	user->entered = call->start;
	for (int i = 0; offset != NOT_SHOWN && i < plan->nr_entry; i++) {
		int fd = fd_of(&plan->entry[i], plan, call);

		if (fd != -1)
			name_fd(user, fd, call->start, offset);
	}
	if (enter)
		enter(user, call);
	if (call_may_store_fds(call) || (call->row && syscall_returns_fd(call->row)))
		member_begin_open(&user->in[SPACE_FDS]);
	user->closes_at_entry = user->in[SPACE_FDS].cache->table->closes;
}

/* These errors say that a file is of the wrong kind, but of several files not which. */
static bool refuses_its_file(const struct call *call, const struct plan *plan)
{
	int nr_fds = 0;

	for (int i = 0; i < plan->nr_entry; i++)
		nr_fds += plan->entry[i].kind == OP_FD;
	return nr_fds == 1 &&
	       (call->error == ESPIPE || call->error == ENOTTY || call->error == ENOTSOCK);
}

/* An absolute path ignores its dirfd, an anonymous mapping its fd, and most errors come first. */
static bool proves_open(const struct call *call, const struct plan *plan, const struct op *op)
{
	if (op->flags & OP_DIRFD || call_action(call) == ACT_MAP)
		return false;
	return !call->error || call->error == EAGAIN || call->error == EINTR ||
	       is_restart_code(call->error) || refuses_its_file(call, plan);
}

static void judge_assumptions(struct fd_user *user, const struct call *call,
			      const struct plan *plan)
{
	for (const struct op *op = plan->entry; op < plan->entry + plan->nr_entry; op++) {
		int fd = fd_of(op, plan, call);
		struct slot *slot = fd < 0 ? NULL : slot_find(user, fd);

		if (!slot || slot->state != SLOT_ASSUMED || slot->since != call->start)
			continue;
		if (call->error == EBADF)
			member_clear_fd(user, fd);
		else
			slot->state = proves_open(call, plan, op) ? SLOT_OPEN : SLOT_DOUBTED;
	}
}

/* The file that a dup copied, if no other thread can have replaced either fd during the call. */
static struct open_file *duplicated(struct fd_user *user, const struct call *call)
{
	enum action action = call_action(call);
	struct slot *original;

	if ((action != ACT_DUP && action != ACT_DUP_ONTO) || call->error ||
	    user->closes_at_entry != user->in[SPACE_FDS].cache->table->closes)
		return NULL;
	original = slot_find(user, (int)call->args[0]);
	if (!original || original->since > call->start || original->state != SLOT_OPEN)
		return NULL;
	return original->file;
}

static bool is_known_to_outlive_exec(const struct call *call)
{
	const u64 actions = ACTION_BIT(ACT_OPEN) | ACTION_BIT(ACT_DUP) | ACTION_BIT(ACT_DUP_ONTO) |
			    ACTION_BIT(ACT_SOCKET) | ACTION_BIT(ACT_ACCEPT);
	u64 flags;

	return ACTION_BIT(call_action(call)) & actions && call_read_flags(call, &flags) &&
	       !call_opens_cloexec(call);
}

/* Returns false if another thread met the same number during the call: it may be another file. */
static bool take_new_fd(struct fd_user *user, const struct call *call, struct open_file *file)
{
	int fd = (int)call->result;
	struct slot *slot = slot_find(user, fd);
	bool is_contested = slot && slot->since > call->start;

	if (slot && slot->file == file)
		return true;
	member_clear_fd(user, fd);
	slot = is_contested ? NULL : slot_add(user, fd, file, call->end);
	if (!slot)
		return false;
	slot->state = SLOT_OPEN;
	slot->outlives_exec = is_known_to_outlive_exec(call);
	if (call_action(call) == ACT_ACCEPT) {
		/* A Unix socket's peer gets its inode only now. */
		user->resolver->epoch.count[CHANGE_SOCKET]++;
		slot->file->accepted = true;
	}
	return true;
}

/* A connect() that fails may go on in the background, or leave the socket with a port. */
static bool may_have_taken_effect(const struct call *call)
{
	return !call->error || (call_action(call) == ACT_CONNECT && call->error != ENOENT);
}

void resolver_exit(struct fd_user *user, const struct call *call, const struct plan *plan,
		   size_t offset)
{
	effect *succeed = effects[call_action(call)].succeed;
	struct open_file *original;

	if (unlikely(!user->entered)) {
		resolver_missed_call(user);
		return;
	}
	if (user->has_assumed)
		judge_assumptions(user, call, plan);
	original = duplicated(user, call);
	if (succeed && !call->error)
		succeed(user, call);
	if (!call->error && call_may_store_fds(call))
		user->in[SPACE_FDS].cache->table->last_hidden_open = call->end;
	call_conclude(user, may_have_taken_effect(call));

	if (!call->error && call->row && syscall_returns_fd(call->row) &&
	    (call->result < 0 || !take_new_fd(user, call, original)))
		return;
	for (int i = 0; offset != NOT_SHOWN && !call->error && i < plan->nr_exit; i++) {
		int fd = fd_of(&plan->exit[i], plan, call);
		struct slot *slot = fd == -1 ? NULL : slot_find(user, fd);

		if (slot && !slot_is_suspect(slot))
			slot_use(user->resolver, slot, offset);
	}
}
