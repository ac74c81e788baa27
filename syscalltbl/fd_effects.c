#include <fcntl.h>
#include <linux/close_range.h>
#include <linux/sched.h>

#include "syscalltbl/fd_effects.h"

bool call_closes_fds(const struct call *call, struct fd_range *range)
{
	u64 replaced;

	*range = (struct fd_range){ call->args[0], call->args[0] };
	switch (call_action(call)) {
	case ACT_CLOSE:
		return !call_is_operation(call) ||
		       (call->error != ECANCELED && call->error != EINVAL);
	case ACT_CLOSE_RANGE:
		range->last = call->args[1];
		return range->first <= range->last && !call_has_flag(call, CLOSE_RANGE_CLOEXEC);
	case ACT_DUP_ONTO:
		call_value(call, ROLE_DESTINATION, &replaced);
		*range = (struct fd_range){ replaced, replaced };
		return (u32)replaced != (u32)call->args[0];
	default:
		return false;
	}
}

bool call_marks_fds(const struct call *call, struct fd_range *range, bool *closes_on_exec)
{
	enum action action = call_action(call);

	*range = (struct fd_range){ call->args[0], call->args[action == ACT_CLOSE_RANGE] };
	*closes_on_exec = action != ACT_CLEAR_CLOEXEC &&
			  (action != ACT_SET_FD_FLAGS || call_has_flag(call, FD_CLOEXEC));
	return action == ACT_SET_FD_FLAGS || action == ACT_SET_CLOEXEC ||
	       action == ACT_CLEAR_CLOEXEC ||
	       (action == ACT_CLOSE_RANGE && call_has_flag(call, CLOSE_RANGE_CLOEXEC));
}

bool call_unshares_fds(const struct call *call)
{
	if (call_action(call) == ACT_CLOSE_RANGE)
		return call_has_flag(call, CLOSE_RANGE_UNSHARE);
	return call_action(call) == ACT_UNSHARE && call_has_flag(call, CLONE_FILES);
}

bool call_may_store_fds(const struct call *call)
{
	enum action action = call_action(call);

	if (action == ACT_READ)
		return syscall_takes_messages(call->row);
	return action == ACT_PAIR || action == ACT_FORK || action == ACT_ANY_SOCKET ||
	       action == ACT_IO_URING;
}

bool call_opens_cloexec(const struct call *call)
{
	int index = call_arg_with_role(call, ROLE_FLAGS, 0);

	/* The only fd that a fork makes is a pidfd. */
	if (call->row->result->flags & TYPE_CLOEXEC || call_action(call) == ACT_FORK)
		return true;
	return index >= 0 && call_has_flag(call, call->row->args[index].cloexec);
}
