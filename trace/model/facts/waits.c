/* Why a call waits, and for what. */
#include <fcntl.h>
#include <linux/futex.h>

#include "model/wait.h"
#include "private.h"
#include "record/frames.h"

/* What glibc and Rust put in the futex of a mutex that has waiters. */
#define MUTEX_CONTENDED 2

#define MAY_IDLE                                                                            \
	(ACTION_BIT(ACT_POLL) | ACTION_BIT(ACT_ACCEPT) | ACTION_BIT(ACT_FUTEX_WAIT) |       \
	 ACTION_BIT(ACT_WAIT_SIGNAL) | ACTION_BIT(ACT_RESTART) | ACTION_BIT(ACT_IO_URING) | \
	 ACTION_BIT(ACT_READ))

/* A struct futex_waitv, which is the same in every ABI. */
struct listed_futex {
	u64 expected;
	u64 address;
	u32 flags;
	u32 reserved;
};

/* How likely a polled fd is to be what the program is after. */
enum interest { NO_FD, WAKE_UP_FD, FILE_FD, STREAM_FD, LISTENER_FD, CONNECTION_FD };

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

static void wait_on_fd(struct facts *facts, const struct call *call, const struct fd_view *fd,
		       struct wait_fact *wait)
{
	struct socket_state *socket = socket_find(&facts->sockets, fd);

	wait->fd = *fd;
	wait->endpoint = socket ? endpoint_of(&facts->sockets, socket, call, 0, fd) : NULL;
	wait->listens = socket && socket->listens;
	if (wait->endpoint)
		endpoints_note_role(&facts->sockets, call, wait->endpoint);
	wait->cause = call->row->classes & CLASS_NET && !fd->info ? CAUSE_NETWORK : cause_of_fd(fd);
	wait->is_idle = wait->cause == CAUSE_EVENTS || call_action(call) == ACT_ACCEPT;
}

static void wait_on_file(struct facts *facts, const struct call *call, struct wait_fact *wait)
{
	enum action action = call_action(call);
	struct fd_view fd = action == ACT_OPEN ? call_result_fd(call) : call_first_fd(call);

	if (!fd.info && call_nth_path(call, 0, &facts->path))
		wait->path = span_of(&facts->path);
	else
		wait_on_fd(facts, call, &fd, wait);
	if (action == ACT_SYNC || action == ACT_LOCK)
		wait->cause = action == ACT_SYNC ? CAUSE_SYNC : CAUSE_LOCK;
	else if (wait->cause == CAUSE_OTHER && (wait->path.len || call->row->classes & CLASS_FILE))
		wait->cause = CAUSE_FILE;
}

/* A file is rarely the slow side. */
static void wait_on_transfer(struct facts *facts, const struct call *call, struct wait_fact *wait)
{
	struct movement moved;

	call_movement(call, &moved);
	wait_on_fd(facts, call, cause_of_fd(&moved.from) == CAUSE_FILE ? &moved.to : &moved.from,
		   wait);
	wait->certainty = FACT_INFERRED;
}

static enum interest interest_in(struct facts *facts, const struct call *call,
				 const struct fd_view *fd)
{
	struct socket_state *socket = socket_find(&facts->sockets, fd);

	if (socket && endpoint_of(&facts->sockets, socket, call, 0, fd)->address.len)
		return socket->listens ? LISTENER_FD : CONNECTION_FD;
	if (cause_of_fd(fd) == CAUSE_EVENTS || socket)
		return WAKE_UP_FD;
	return cause_of_fd(fd) == CAUSE_FILE ? FILE_FD : STREAM_FD;
}

static void wait_on_any_fd(struct facts *facts, const struct call *call, struct wait_fact *wait)
{
	struct fd_view fd, best = wait->fd;
	enum interest most = NO_FD;
	u64 given;

	wait->nr_objects = 0;
	record_for_each_fd(&call->entry->head, fd) {
		enum interest interest = interest_in(facts, call, &fd);

		wait->nr_objects++;
		if (interest > most) {
			most = interest;
			best = fd;
		}
	}
	if (wait->nr_objects) {
		wait_on_fd(facts, call, &best, wait);
	} else if (call_value(call, ROLE_FD_COUNT, &given) && !(u32)given) {
		wait->cause = CAUSE_SLEEP;
		wait->awaited = AWAITS_TIME;
	}
	wait->certainty = wait->nr_objects > 1 ? FACT_INFERRED : FACT_SEEN;
	wait->unblocks_signals = syscall_has_role(call->row, ROLE_SIGNAL_MASK);
	wait->is_idle = call_action(call) == ACT_POLL && wait->cause != CAUSE_SLEEP &&
			(most != CONNECTION_FD || wait->nr_objects > 1);
}

/* Reads the call's futex, or the first of its list. Returns false if that was not copied. */
static bool read_futex(const struct call *call, struct listed_futex *futex, u32 *count)
{
	int list = call_arg_with_role(call, ROLE_FUTEX_LIST, 0);
	const u8 *raw;

	if (list < 0) {
		futex->flags = call_has_flag(call, FUTEX_PRIVATE_FLAG) ? FUTEX_PRIVATE_FLAG : 0;
		call_value(call, ROLE_EXPECTED, &futex->expected);
		return call_value(call, ROLE_FUTEX, &futex->address);
	}
	*count = call->args[call->row->args[list].count - FROM_ARG(0)];
	raw = call_memory(call, AT_ENTRY, call->args[list], sizeof(*futex));
	if (raw)
		memcpy(futex, raw, sizeof(*futex));
	return raw;
}

/* What a futex stands for is a convention of the C library, and shows in the value it expects. */
static void wait_on_futex(struct facts *facts, const struct call *call, struct wait_fact *wait)
{
	struct listed_futex futex = { 0 };
	bool is_known = read_futex(call, &futex, &wait->nr_objects);
	bool is_shared = !(futex.flags & FUTEX_PRIVATE_FLAG);
	u32 expected = futex.expected;

	wait->address = futex.address;
	if (wait->awaited == AWAITS_PI_MUTEX)
		return;
	wait->certainty = is_known ? FACT_INFERRED : FACT_UNKNOWN;
	if (expected == MUTEX_CONTENDED) {
		wait->awaited = AWAITS_MUTEX;
	} else if (is_shared && expected & FUTEX_WAITERS) {
		/* A robust mutex holds its owner's tid. */
		wait->awaited = AWAITS_MUTEX;
		wait->id = (s32)(expected & FUTEX_TID_MASK);
	} else if (is_shared && expected > MUTEX_CONTENDED) {
		/* When a thread ends, the kernel clears its tid, and wakes it as a shared futex. */
		wait->awaited = AWAITS_THREAD;
		wait->cause = CAUSE_CHILD;
		wait->id = (s32)(expected & FUTEX_TID_MASK);
	} else {
		wait->is_idle = true;
	}
}

static void wait_on_id(struct facts *facts, const struct call *call, struct wait_fact *wait)
{
	u64 id;

	if (call_value(call, ROLE_SEMAPHORE_SET, &id) ||
	    (call_value(call, ROLE_CHILD, &id) && (s32)id > 0))
		wait->id = (s32)id;
}

static void wait_on_signal(struct facts *facts, const struct call *call, struct wait_fact *wait)
{
	wait->is_idle = true;
}

/* The arguments are those of the call that was interrupted, but its fds are not described. */
static void wait_again(struct facts *facts, const struct call *call, struct wait_fact *wait)
{
	enum action action = call->interrupted ? call->interrupted->action : ACT_SLEEP;

	wait->certainty = call->interrupted ? FACT_SEEN : FACT_UNKNOWN;
	if (action == ACT_SLEEP)
		return;
	wait->awaited = AWAITS_RESUMED;
	wait->cause = action == ACT_FUTEX_WAIT ? CAUSE_LOCK : CAUSE_EVENTS;
	wait->is_idle = true;
}

#define ON_FILE                                        \
	{                                              \
		AWAITS_FILE, CAUSE_OTHER, wait_on_file \
	}

static const struct {
	enum awaited awaited;
	enum cause cause;
	void (*refine)(struct facts *facts, const struct call *call, struct wait_fact *wait);
} waits[NR_ACTIONS] = {
	[ACT_READ] = { AWAITS_DATA, CAUSE_OTHER, wait_on_file },
	[ACT_WRITE] = { AWAITS_DATA, CAUSE_OTHER, wait_on_file },
	[ACT_TRANSFER] = { AWAITS_DATA, CAUSE_OTHER, wait_on_transfer },
	[ACT_CONNECT] = { AWAITS_CONNECTION, CAUSE_OTHER, wait_on_file },
	[ACT_ACCEPT] = { AWAITS_CONNECTION, CAUSE_OTHER, wait_on_file },
	[ACT_OPEN] = ON_FILE,
	[ACT_LIST] = ON_FILE,
	[ACT_LOOKUP] = ON_FILE,
	[ACT_READ_LINK] = ON_FILE,
	[ACT_MODIFY] = ON_FILE,
	[ACT_RESIZE] = ON_FILE,
	[ACT_CREATE] = ON_FILE,
	[ACT_LINK] = ON_FILE,
	[ACT_DELETE] = ON_FILE,
	[ACT_RENAME] = ON_FILE,
	[ACT_SYNC] = ON_FILE,
	[ACT_LOCK] = { AWAITS_FILE_LOCK, CAUSE_LOCK, wait_on_file },
	[ACT_POLL] = { AWAITS_ANY_FD, CAUSE_EVENTS, wait_on_any_fd },
	[ACT_IO_URING] = { AWAITS_RING, CAUSE_EVENTS, wait_on_any_fd },
	[ACT_FUTEX_WAIT] = { AWAITS_FUTEX, CAUSE_LOCK, wait_on_futex },
	[ACT_FUTEX_LOCK] = { AWAITS_PI_MUTEX, CAUSE_LOCK, wait_on_futex },
	[ACT_SEMAPHORE] = { AWAITS_SEMAPHORE, CAUSE_LOCK, wait_on_id },
	[ACT_WAIT_CHILD] = { AWAITS_CHILD, CAUSE_CHILD, wait_on_id },
	[ACT_FORK] = { AWAITS_NEW_CHILD, CAUSE_CHILD },
	[ACT_SLEEP] = { AWAITS_TIME, CAUSE_SLEEP },
	[ACT_WAIT_SIGNAL] = { AWAITS_SIGNAL, CAUSE_SLEEP, wait_on_signal },
	[ACT_RESTART] = { AWAITS_TIME, CAUSE_SLEEP, wait_again },
};

/* An epoll does not say what is in it. That of a mere client waits for an answer. */
static bool awaits_clients(const struct facts *facts, const struct call *call,
			   const struct wait_fact *wait)
{
	u64 roles = (u64)idmap_get(&facts->sockets.roles, call->thread->pid);

	if (wait->listens || call_action(call) == ACT_ACCEPT)
		return true;
	if (fd_is(&wait->fd, FD_EPOLL))
		return roles != PROCESS_CONNECTS;
	return roles & PROCESS_SERVES &&
	       (wait->awaited == AWAITS_SIGNAL || wait->awaited == AWAITS_ANY_FD ||
		wait->awaited == AWAITS_RING);
}

bool wait_of_call(struct facts *facts, const struct call *call, struct wait_fact *wait)
{
	enum action action = call_action(call);

	if (action == ACT_FUTEX || action == ACT_EXIT || action == ACT_EXIT_GROUP)
		return false;
	*wait = (struct wait_fact){
		.cause = waits[action].cause,
		.awaited = waits[action].awaited,
		.certainty = waits[action].awaited == AWAITS_UNKNOWN ? FACT_UNKNOWN : FACT_SEEN,
		.nr_objects = 1,
		.fd.number = -1,
	};
	if (waits[action].refine)
		waits[action].refine(facts, call, wait);
	wait->serves = (wait->is_idle || wait->awaited == AWAITS_RING) &&
		       awaits_clients(facts, call, wait);
	return true;
}

bool call_is_idle(struct facts *facts, const struct call *call)
{
	struct wait_fact wait;

	return ACTION_BIT(call_action(call)) & MAY_IDLE && wait_of_call(facts, call, &wait) &&
	       (wait.serves || (wait.is_idle && call->thread->tid != call->thread->pid));
}

bool wait_of_sleep(const struct record_sched *sleep, enum cause *cause)
{
	struct frames frames = frames_of(&sleep->head, ITEM_KERNEL_FRAMES);
	struct frame frame;

	*cause = sleep->state == 'T' ? CAUSE_STOPPED : CAUSE_OUTSIDE_CALLS;
	while (*cause == CAUSE_OUTSIDE_CALLS && frames_next(&frames, &frame)) {
		if (span_contains(frame.function, "page_fault") ||
		    span_contains(frame.function, "mm_fault"))
			*cause = CAUSE_PAGE_FAULT;
		else if (span_contains(frame.function, "_sys_"))
			return false;
	}
	return true;
}

enum lock_try lock_try_of(const struct call *call, struct buffer *path)
{
	enum action action = call_action(call);

	if (action == ACT_LOCK) {
		buffer_assign(path, call_first_fd(call).name);
		return call->error == EAGAIN || call->error == EACCES ? LOCK_BUSY : LOCK_TRIED;
	}
	if (action != ACT_CREATE && action != ACT_LINK &&
	    (action != ACT_OPEN || !call_has_flag(call, O_EXCL)))
		return LOCK_NOT_TRIED;
	if (!call_nth_path(call, action == ACT_LINK, path) ||
	    (action != ACT_OPEN && !span_contains(path_base(span_of(path)), "lock")))
		return LOCK_NOT_TRIED;
	return call->error == EEXIST ? LOCK_BUSY : LOCK_TRIED;
}
