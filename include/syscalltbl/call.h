/*
 * A call as filters and views see it: an entry, joined to its exit once there is one. An operation,
 * which record.h explains, is a call too.
 */
#pragma once

#include "base/span.h"
#include "record/stream.h"
#include "syscalltbl/syscall.h"

struct thread;

enum call_state {
	CALL_RUNNING,
	CALL_RETURNED,
	CALL_UNFINISHED, /* The thread ended in it. */
	CALL_UNAVAILABLE, /* It ended, and its result was lost. */
	CALL_DETACHED, /* The trace ended or paused in it. */
};

struct call {
	const struct thread *thread;
	const struct abi *abi;
	const struct syscall *row; /* The deepest sub-row that applies, or NULL if unknown. */
	const struct syscall *interrupted; /* For restart_syscall: what it resumes, if known. */
	s32 nr; /* For a call through socketcall or ipc, the direct call's number if it has one. */
	u32 slot; /* Of @nr. */
	u64 args[NR_ARGS]; /* As @row counts them: unpacked, if the ABI passed them in memory. */

	enum call_state state;
	s64 result; /* These two are 0 unless CALL_RETURNED. */
	int error; /* Positive, the kernel's restart codes included. */
	u64 start; /* For ENTER_ATTACHED, when the trace began. */
	u64 end; /* For CALL_RUNNING, equal to @start. */

	/* Whether views got this call's entry on its own. If not, they meet it only at its end. */
	bool announced;

	const struct record_enter *entry;
	const struct record_exit *exit; /* NULL unless CALL_RETURNED. */
};

/*
 * Sets @abi, @row, @nr, @slot and @args from @entry, with the table's selectors. Leaves the rest.
 */
void call_bind(struct call *call, const struct record_enter *entry);

/* "syscall_0x1f4" or "opcode_99", in @spare. */
const char *call_name_unknown(const struct call *call, char spare[static 24]);

static inline const char *call_name(const struct call *call, char spare[static 24])
{
	return likely(call->row) ? call->row->name : call_name_unknown(call, spare);
}

static inline bool call_is_operation(const struct call *call)
{
	return call->entry->head.type == RECORD_SUBMIT;
}

static inline const struct record_submit *call_submit(const struct call *call)
{
	return (const struct record_submit *)call->entry;
}

/* "io_uring" or "aio", for an operation. */
static inline const char *slot_via(u32 slot)
{
	return slot < FIRST_RING_SLOT ? NULL : slot < FIRST_AIO_SLOT ? "io_uring" : "aio";
}

/* Its name, after "io_uring: " or "aio: " for an operation. Replaces @out. */
struct span call_full_name(const struct call *call, struct buffer *out);

static inline bool call_is_in(const struct call *call, const struct syscall_set *set)
{
	return syscall_set_has_slot(set, call->abi->id, call->slot);
}

/* Whether @number, where the call has an fd, is a slot of its ring's files. */
static inline bool call_fd_is_fixed(const struct call *call, int number)
{
	return number >= FD_FIXED && call_is_operation(call) &&
	       call_submit(call)->flags & SUBMIT_HAS_FIXED;
}

static inline enum action call_action(const struct call *call)
{
	return call->row ? call->row->action : ACT_NONE;
}

static inline u64 call_duration(const struct call *call)
{
	return time_between(call->start, call->end);
}

/* Whether it failed for a reason other than "not now", which is EAGAIN or an interruption. */
static inline bool call_failed(const struct call *call)
{
	return call->error && call->error != EAGAIN && call->error != EINTR &&
	       !is_restart_code(call->error);
}

static inline bool call_succeeded(const struct call *call)
{
	return call->state == CALL_RETURNED && !call->error;
}

/* The FAULT_ bits of what was injected into it. */
u32 call_faults(const struct call *call);

/*
 * In what follows, @when is AT_ENTRY or AT_EXIT: the moment whose memory or fds are meant.
 * What is returned lives as long as the call's records.
 */

/* The @len bytes at @addr, or NULL unless all were copied. They need not be aligned. */
const u8 *call_memory(const struct call *call, enum when when, u64 addr, size_t len);

/* The longest run that was copied from @addr on. */
struct span call_memory_from(const struct call *call, enum when when, u64 addr);

/* Whether the copy that ends at @end does so at a limit of ours, and not at unreadable memory. */
bool call_memory_was_cut(const struct call *call, u64 end);

/* The string at @addr without its NUL. Sets *@whole to whether the NUL was among the bytes. */
struct span call_string(const struct call *call, enum when when, u64 addr, bool *whole);

struct fd_view {
	int number;
	struct span name; /* Absent, like @info, if the engine had no exact answer. */
	const struct fd_info *info;
	const struct socket_info *socket; /* NULL if it is no socket, or nothing more is known. */
	struct span unix_address; /* Starts with a NUL if it is abstract. */
	const struct item *home; /* Its ITEM_HOME, or NULL. */
	u8 flags; /* Of its item. */
	bool is_fixed; /* Only for writers: @number is a slot of a ring's files. */
};

/* The name by which the tracer reaches the file, where that is known. */
static inline struct span fd_home(const struct fd_view *fd)
{
	return fd->home ? (struct span){ item_payload(fd->home), fd->home->len } : fd->name;
}

static inline bool fd_is(const struct fd_view *fd, enum fd_kind kind)
{
	return fd->info && fd->info->kind == kind;
}

static inline bool fd_has_path(const struct fd_view *fd)
{
	return span_starts_with(fd->name, "/");
}

/* What fd @number was at that moment. The entry never answers for the exit: dup2 replaces an fd. */
struct fd_view call_fd(const struct call *call, enum when when, int number);

/*
 * Where the path at address @key led, or a place_key. Its @info is NULL if that was not captured.
 */
struct fd_view call_place(const struct call *call, u64 key);

/* Where a RECORD_EXEC ran, and the file that it loaded. Neither has a name unless it is known. */
struct fd_view exec_directory(const struct record *exec);
struct fd_view exec_executable(const struct record *exec);

/* For an ITEM_FD of @rec. */
struct fd_view fd_from_item(const struct record *rec, const struct item *item);

/* Visits each fd that @rec describes, as the struct fd_view @fd. */
#define record_for_each_fd(rec, fd) \
	for (struct fd_cursor fd##_at = { rec }; fd_cursor_next(&fd##_at, &(fd));)

struct fd_cursor {
	const struct record *rec;
	const struct item *item;
};

static inline bool fd_cursor_next(struct fd_cursor *cursor, struct fd_view *fd)
{
	while ((cursor->item = item_next(cursor->rec, cursor->item))) {
		if (cursor->item->kind == ITEM_FD) {
			*fd = fd_from_item(cursor->rec, cursor->item);
			return true;
		}
	}
	return false;
}

/* The index of the @nth argument with @role, counted from 0. -1 if there is none. */
int call_arg_with_role(const struct call *call, enum role role, int nth);

/* Reads the first argument with @role. Returns false if the call has none. */
static inline bool call_value(const struct call *call, enum role role, u64 *value)
{
	u8 from = call->row ? call->row->first_with[role] : 0;

	*value = from ? call->args[from - FROM_ARG(0)] : 0;
	return from;
}

/* The flags that the call was given or implies. False if they lie in memory that was not copied. */
bool call_read_flags(const struct call *call, u64 *flags);

/* Whether the call is known to have one of @bits among its flags. */
static inline bool call_has_flag(const struct call *call, u64 bits)
{
	u64 flags;

	return call_read_flags(call, &flags) && flags & bits;
}

/* The fd that the ROLE_PATH argument at @index starts from, if it is relative. */
static inline int call_dirfd(const struct call *call, int index)
{
	u8 from = call->row->args[index].dir;

	return from ? (int)call->args[from - FROM_ARG(0)] : FD_CWD;
}

/* Whether a symbolic link at the end of that argument is followed. */
bool call_follows_link(const struct call *call, int index);

/*
 * Appends to @out the absolute form of that argument, with its symbolic links left in. An empty or
 * NULL path is its dirfd. Returns false, and appends nothing, if the path or its start is unknown.
 */
bool call_path(const struct call *call, int index, struct buffer *out);

/*
 * Drops "." and doubled slashes from the absolute path that fills @buf from @start on. A ".." takes
 * away the component before it only within the first @real bytes, which have no symbolic links.
 */
void path_normalize(struct buffer *buf, size_t start, size_t real);

/* Little-endian numbers of 1, 2, 4 or 8 bytes, at any alignment. */
static inline u64 load_unsigned(const u8 *raw, size_t size)
{
	u64 value = 0;

	if (size == 8)
		memcpy(&value, raw, 8);
	else if (size == 4)
		memcpy(&value, raw, 4);
	else
		value = size == 2 ? raw[0] | raw[1] << 8 : raw[0];
	return value;
}

static inline s64 load_signed(const u8 *raw, size_t size)
{
	unsigned int shift = 64 - 8 * size;

	return (s64)(load_unsigned(raw, size) << shift) >> shift;
}
