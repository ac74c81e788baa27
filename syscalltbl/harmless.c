/*
 * The memory that is known to hold none of a program's data, and that --redact therefore keeps.
 * Whatever is not named here is left out. A pointer inside a harmless struct is judged by itself.
 */
#include "operations.h"

#define ROLE_BIT(role) (1U << (role))

/* Of iovecs and messages, this covers the headers and the address, and not the data. */
#define HARMLESS_ROLES                                                          \
	(ROLE_BIT(ROLE_PATH) | ROLE_BIT(ROLE_SOCKADDR) | ROLE_BIT(ROLE_IOVEC) | \
	 ROLE_BIT(ROLE_MSGHDR) | ROLE_BIT(ROLE_MMSGHDR))

static const struct type *const pointers[] = {
	&type_cwd,	    &type_name,		  &type_socklen,
	&type_iovec_ranges, &type_iovec_ranges64, &type_pollfds,
	&type_fd_set,	    &type_sigset,	  &type_sigset64,
	&type_signal_frame, &type_wait_status,	  &type_clone_args,
	&type_iocbs,	    &type_io_events,	  &type_io_uring_params,
};

static const struct type *const pointees[] = {
	&type_int,	 &type_pid,	 &type_fd,	   &type_fd_pair,      &type_open_how,
	&type_stat,	 &type_stat64,	 &type_statx,	   &type_statfs,       &type_statfs64,
	&type_flock,	 &type_flock64,	 &type_held_flock, &type_held_flock64, &type_timeval,
	&type_timeval64, &type_timespec, &type_timespec64, &type_itimerspec,   &type_itimerspec64,
	&type_rlimit,	 &type_rlimit64, &type_sigaction,  &type_epoll_event,  &type_futex_waiter,
	&type_sembuf,
};

bool type_is_harmless(const struct type *type, const struct syscall *row)
{
	if (type->copy == COPY_FD || ROLE_BIT(type->role) & HARMLESS_ROLES)
		return true;
	/* The target of a link, the errno of a socket, and a request of AIO. */
	if (row->action == ACT_READ_LINK || row->action == ACT_SOCKET_ERROR ||
	    type == type_iocbs.element || type->flags & TYPE_OF_AIO)
		return true;
	for (size_t i = 0; i < ARRAY_SIZE(pointers); i++)
		if (type == pointers[i])
			return true;
	for (size_t i = 0; i < ARRAY_SIZE(pointees); i++)
		if (type->element == pointees[i])
			return type->copy == COPY_POINTEE || type->copy == COPY_SIZED ||
			       type->copy == COPY_ARRAY;
	return false;
}
