#include <fcntl.h>
#include <linux/futex.h>

#include "meaning.h"
#include "record/frames.h"
#include "report.h"
#include "wait_cause.h"

const char *const cause_names[NR_CAUSES] = {
	[CAUSE_OTHER] = "other",       [CAUSE_SYNC] = "disk sync",
	[CAUSE_FILE] = "file I/O",     [CAUSE_PIPE] = "pipe",
	[CAUSE_TERMINAL] = "terminal", [CAUSE_NETWORK] = "network",
	[CAUSE_LOCK] = "lock",	       [CAUSE_CHILD] = "child",
	[CAUSE_SLEEP] = "sleep",       [CAUSE_EVENTS] = "events",
	[CAUSE_CPU] = "CPU queue",     [CAUSE_PAGE_FAULT] = "page fault",
	[CAUSE_STOPPED] = "stopped",   [CAUSE_OUTSIDE_CALLS] = "kernel",
};

static bool is_terminal(const struct fd_view *fd)
{
	return span_starts_with(fd->name, "/dev/pts/") || span_starts_with(fd->name, "/dev/tty") ||
	       span_starts_with(fd->name, "/dev/ptmx") ||
	       span_starts_with(fd->name, "/dev/console");
}

static enum cause cause_of_fd(const struct fd_view *fd)
{
	if (fd_is(fd, FD_SOCKET))
		return CAUSE_NETWORK;
	if (fd_is(fd, FD_PIPE))
		return CAUSE_PIPE;
	if (fd_is(fd, FD_PIDFD))
		return CAUSE_CHILD;
	if (fd_is(fd, FD_TIMERFD))
		return CAUSE_SLEEP;
	if (fd_has_path(fd))
		return is_terminal(fd) ? CAUSE_TERMINAL : CAUSE_FILE;
	return fd->info ? CAUSE_EVENTS : CAUSE_OTHER;
}

static void wait_on_fd(struct reason *reason, const struct call *call, const struct fd_view *fd,
		       struct sockets *sockets)
{
	const struct endpoint *endpoint = sockets_endpoint(sockets, call, fd);

	reason->cause = call->row->classes & CLASS_NET && !fd->info ? CAUSE_NETWORK :
								      cause_of_fd(fd);
	reason->for_work = reason->cause == CAUSE_EVENTS || call_action(call) == ACT_ACCEPT;
	if (endpoint) {
		reason->detail = sockets_find(sockets, fd)->listens ? "for a client" : NULL;
		buffer_span(&reason->object, endpoint->name);
	} else if (fd->name.len) {
		buffer_span(&reason->object, fd->name);
	} else if (fd->number >= 0) {
		buffer_text(&reason->object, "fd ");
		buffer_signed(&reason->object, fd->number);
	}
}

static void wait_on_file(struct reason *reason, const struct call *call, struct sockets *sockets)
{
	struct fd_view fd = call_action(call) == ACT_OPEN ? call_result_fd(call) :
							    call_first_fd(call);

	if (!fd.info && call_nth_path(call, 0, &reason->object))
		reason->cause = CAUSE_FILE;
	else
		wait_on_fd(reason, call, &fd, sockets);
	if (reason->cause == CAUSE_OTHER && call->row->classes & CLASS_FILE)
		reason->cause = CAUSE_FILE;
}

/* Of several fds, the one that is likeliest to be what the program is after. */
static int interest_in(const struct call *call, const struct fd_view *fd, struct sockets *sockets)
{
	const struct endpoint *endpoint = sockets_endpoint(sockets, call, fd);

	if (endpoint && endpoint->address.len)
		return sockets_find(sockets, fd)->listens ? 4 : 5;
	if (cause_of_fd(fd) == CAUSE_EVENTS || endpoint)
		return 1;
	return cause_of_fd(fd) == CAUSE_FILE ? 2 : 3;
}

static void wait_on_any_fd(struct reason *reason, const struct call *call, struct sockets *sockets)
{
	struct fd_view best = { .number = -1 };
	int most = 0, count = 0;

	record_for_each_item(&call->entry->head, item) {
		struct fd_view fd;
		int interest;

		if (item->kind != ITEM_FD)
			continue;
		fd = fd_from_item(&call->entry->head, item);
		interest = interest_in(call, &fd, sockets);
		count++;
		if (interest > most) {
			most = interest;
			best = fd;
		}
	}
	if (count)
		wait_on_fd(reason, call, &best, sockets);
	else if (call_arg_named(call, "nfds") >= 0 && !(u32)call_value(call, "nfds"))
		reason->cause = CAUSE_SLEEP;
	else
		reason->cause = CAUSE_EVENTS;
	if (count > 1)
		reason->detail = "or another fd";
	reason->for_work = call_action(call) == ACT_POLL && reason->cause != CAUSE_SLEEP &&
			   (most != 5 || count > 1);
}

static bool wait_on_futex(struct reason *reason, const struct call *call)
{
	bool multiplexed = span_starts_with(span_of_text(call->row->name), "futex_time") ||
			   call_is(call, "futex");
	u32 operation = call->args[1] & FUTEX_CMD_MASK, value = call->args[2];
	bool inherits = operation == FUTEX_LOCK_PI || operation == FUTEX_LOCK_PI2;

	if (!multiplexed) {
		if (!span_contains(span_of_text(call->row->name), "wait"))
			return false;
		value = inherits = 0;
	} else if (!inherits && operation != FUTEX_WAIT && operation != FUTEX_WAIT_BITSET &&
		   operation != FUTEX_WAIT_REQUEUE_PI) {
		return false;
	}
	/* The kernel clears a thread's tid when it ends, and wakes that word as a shared futex. */
	if (multiplexed && !inherits && !(call->args[1] & FUTEX_PRIVATE_FLAG) &&
	    (s32)value > MUTEX_CONTENDED) {
		reason->cause = CAUSE_CHILD;
		reason->detail = "joining a thread";
		return true;
	}
	reason->cause = CAUSE_LOCK;
	reason->for_work = !inherits && value != MUTEX_CONTENDED;
	buffer_text(&reason->object, "futex ");
	buffer_hex(&reason->object, call->args[0]);
	return true;
}

bool reason_of_call(struct reason *reason, const struct call *call, struct sockets *sockets)
{
	enum action action = call_action(call);
	struct movement moved;

	*reason = (struct reason){ .object = reason->object };
	reason->object.len = 0;
	if (action == ACT_RESTART)
		action = call->interrupted ? call->interrupted->action : ACT_SLEEP;
	if (call_action(call) == ACT_RESTART && action != ACT_SLEEP) {
		/* The arguments are those of the call that was interrupted, but not its fds. */
		reason->cause = action == ACT_FUTEX ? CAUSE_LOCK : CAUSE_EVENTS;
		return reason->for_work = true;
	}
	switch (action) {
	case ACT_TRANSFER:
		call_movement(call, &moved);
		wait_on_fd(reason, call,
			   cause_of_fd(&moved.from) == CAUSE_FILE ? &moved.to : &moved.from,
			   sockets);
		return true;
	case ACT_READ:
	case ACT_WRITE:
	case ACT_CONNECT:
	case ACT_ACCEPT:
	case ACT_OPEN:
	case ACT_LIST:
	case ACT_LOOKUP:
	case ACT_MODIFY:
	case ACT_CREATE:
	case ACT_DELETE:
	case ACT_RENAME:
		wait_on_file(reason, call, sockets);
		return true;
	case ACT_SYNC:
	case ACT_LOCK:
		wait_on_file(reason, call, sockets);
		reason->cause = action == ACT_SYNC ? CAUSE_SYNC : CAUSE_LOCK;
		return true;
	case ACT_POLL:
	case ACT_IO_URING:
		wait_on_any_fd(reason, call, sockets);
		return true;
	case ACT_FUTEX:
		return wait_on_futex(reason, call);
	case ACT_SEMAPHORE:
		reason->cause = CAUSE_LOCK;
		buffer_text(&reason->object, "semaphore set ");
		buffer_signed(&reason->object, (int)call->args[0]);
		return true;
	case ACT_SLEEP:
		reason->cause = CAUSE_SLEEP;
		reason->for_work = call->row->classes & CLASS_SIGNAL;
		reason->detail = reason->for_work ? "until a signal" : NULL;
		return true;
	case ACT_WAIT_CHILD:
	case ACT_FORK:
		reason->cause = CAUSE_CHILD;
		reason->detail = action == ACT_FORK ? "starting it" : NULL;
		return true;
	case ACT_EXIT:
	case ACT_EXIT_GROUP:
		return false;
	default:
		buffer_text(&reason->object, call->row ? call->row->name : "an unknown call");
		return true;
	}
}

bool reason_of_sleep(struct reason *reason, const struct record_sched *sleep)
{
	struct frames frames = frames_of(&sleep->head, ITEM_KERNEL_FRAMES);
	struct frame frame;

	*reason = (struct reason){ CAUSE_OUTSIDE_CALLS, .object = reason->object };
	reason->object.len = 0;
	if (sleep->state == 'T')
		reason->cause = CAUSE_STOPPED;
	while (reason->cause == CAUSE_OUTSIDE_CALLS && frames_next(&frames, &frame)) {
		if (span_contains(frame.function, "page_fault") ||
		    span_contains(frame.function, "mm_fault"))
			reason->cause = CAUSE_PAGE_FAULT;
		else if (span_contains(frame.function, "_sys_"))
			return false;
	}
	return true;
}

enum lock_try lock_try_of(const struct call *call, struct buffer *path)
{
	enum action action = call_action(call);

	if (action == ACT_LOCK) {
		struct fd_view fd = call_first_fd(call);

		buffer_assign(path, fd.name);
		return call->error == EAGAIN || call->error == EACCES ? LOCK_BUSY : LOCK_TRIED;
	}
	if (action != ACT_CREATE && (action != ACT_OPEN || !(call_open_flags(call) & O_EXCL)))
		return LOCK_NOT_TRIED;
	if (!call_nth_path(call, call_arg_with_role(call, ROLE_PATH, 1) >= 0, path) ||
	    (action == ACT_CREATE && !span_contains(path_base(span_of(path)), "lock")))
		return LOCK_NOT_TRIED;
	return call->error == EEXIST ? LOCK_BUSY : LOCK_TRIED;
}
