/* The syscall table, and the ABIs whose numbers lead to its rows. */
#pragma once

#include <string.h>

#include "base/base.h"
#include "syscalltbl/plan.h"
#include "syscalltbl/type.h"

struct selector; /* The sub-rows that an argument chooses from. */

struct abi {
	enum abi_id id;
	const char *name; /* "x86_64", "i386", "aarch64" */
	u8 long_size;
};

extern const struct abi abis[NR_ABIS];
const struct abi *abi_native(void);

enum when { AT_ENTRY, AT_EXIT, AT_BOTH };

/* What a call does, for all that must know without knowing the call. A sub-row has its own. */
enum action {
	ACT_NONE,
	ACT_OPEN, /* Opens a path, and returns the fd. */
	ACT_CLOSE, /* The first argument. */
	ACT_CLOSE_RANGE, /* From the first argument to the second, as the third says. */
	ACT_DUP, /* Returns a copy of the first argument. */
	ACT_DUP_ONTO, /* The same, in place of the second. */
	ACT_SET_FD_FLAGS, /* Sets close-on-exec if ROLE_FLAGS has FD_CLOEXEC, and else clears it. */
	ACT_SET_CLOEXEC,
	ACT_CLEAR_CLOEXEC,
	ACT_PAIR, /* Stores two new fds in memory. */
	ACT_READ, /* From the first fd argument. Returns bytes, or messages with ROLE_MMSGHDR. */
	ACT_WRITE,
	ACT_TRANSFER, /* From ROLE_SOURCE to ROLE_DESTINATION. */
	ACT_LIST, /* Reads a directory. */
	ACT_LOOKUP, /* Asks about a file, as stat and access do. */
	ACT_READ_LINK,
	ACT_MODIFY, /* Changes a file's attributes. */
	ACT_RESIZE,
	ACT_CREATE, /* Makes its path argument: mkdir, mknod, symlink. */
	ACT_LINK, /* Makes the second path argument a name of the first. */
	ACT_DELETE,
	ACT_RENAME, /* The first path argument to the second. */
	ACT_MOUNT, /* Changes what any path means: mount, chroot, pivot_root, setns. */
	ACT_CHDIR,
	ACT_SYNC,
	ACT_LOCK, /* Takes or drops a lock on a file. */
	ACT_MAP,
	ACT_SOCKET, /* Returns a new socket. */
	ACT_BIND,
	ACT_LISTEN,
	ACT_CONNECT,
	ACT_ACCEPT,
	ACT_SOCKET_ERROR, /* Takes the pending error of a socket, into ROLE_OPTION_VALUE. */
	ACT_ANY_SOCKET, /* A socketcall whose arguments were not copied. */
	ACT_POLL, /* Waits for any of several fds. */
	ACT_FUTEX, /* Any operation on a futex that does not wait. */
	ACT_FUTEX_WAIT,
	ACT_FUTEX_LOCK, /* Takes a futex with priority inheritance, which holds its owner's tid. */
	ACT_SEMAPHORE,
	ACT_SLEEP, /* Waits for time to pass. */
	ACT_WAIT_SIGNAL,
	ACT_WAIT_CHILD,
	ACT_FORK,
	ACT_UNSHARE,
	ACT_EXEC,
	ACT_EXIT, /* Ends the thread. */
	ACT_EXIT_GROUP,
	ACT_SIGRETURN,
	ACT_RESTART, /* restart_syscall */
	ACT_SET_UID,
	ACT_IO_URING,
	ACT_AIO, /* Submits requests of Linux AIO. */
	ACT_AIO_RESULTS,
	NR_ACTIONS,
};

#define ACTION_BIT(action) (1ULL << (action))

/* strace's classes. A row without any is in none. */
enum {
	CLASS_CLOCK = 1 << 0,
	CLASS_CREDS = 1 << 1,
	CLASS_DESC = 1 << 2,
	CLASS_FILE = 1 << 3,
	CLASS_FSTAT = 1 << 4,
	CLASS_FSTATFS = 1 << 5,
	CLASS_IPC = 1 << 6,
	CLASS_LSTAT = 1 << 7,
	CLASS_MEMORY = 1 << 8,
	CLASS_NET = 1 << 9,
	CLASS_PROCESS = 1 << 10,
	CLASS_PURE = 1 << 11,
	CLASS_SIGNAL = 1 << 12,
	CLASS_STAT = 1 << 13,
	CLASS_ANY_STAT = 1 << 14,
	CLASS_STATFS = 1 << 15,
	CLASS_ANY_STATFS = 1 << 16,
	CLASS_ASYNC = 1 << 17, /* Our own: every operation. */
};

struct syscall_class {
	const char *name; /* As typed: "%file", "%%stat", and old spellings such as "file". */
	u32 mask;
};

extern const struct syscall_class syscall_classes[]; /* Ends with a NULL name. */

/* In a row, where a length or a directory comes from. 0 is "nowhere". */
#define FROM_ARG(index) ((index) + 1)
#define FROM_RESULT FROM_ARG(SOURCE_RESULT)

struct argument {
	const char *name; /* NULL past the last. */
	const struct type *type;
	enum when when;
	u8 count;
	u8 count_at; /* If that argument points to a struct: the offset of its 32-bit count. */
	u8 room; /* With a count FROM_RESULT: the buffer's size, which the result may exceed. */
	u8 dir;
	bool hidden; /* Unused by the kernel, or shown as part of another argument. */
	u8 key; /* With @needs: shown only if that argument has one of those bits. */
	u32 needs;
	u8 role; /* An enum role, beside the one that its type has. */
	u32 cloexec; /* Of ROLE_FLAGS: the bit that makes the call's new fds close on exec. */
	u8 links_key; /* Of a path: that argument's @reverses_links reverse TYPE_KEEPS_LINK. */
	u32 reverses_links;
};

struct syscall {
	const char *name;
	const struct type *result;
	u32 classes;
	struct argument args[NR_ARGS];
	enum action action;
	const struct selector *selector;
	u32 implied_flags; /* For a call that acts as if it had been given these. */

	/* The tables leave these out. */
	u8 nr_args; /* Of the whole syscall, where a sub-row may list fewer. */
	u8 first_with[NR_ROLES]; /* As FROM_ARG(): the first argument with each role. */
};

/*
 * The row for a number, with the ABI's overrides. NULL if the number is unknown. The few calls that
 * i386 reaches only through socketcall or ipc have numbers here that the kernel does not use.
 */
const struct syscall *syscall_by_number(const struct abi *abi, s32 nr);

/* The same for a syscall's or an operation's slot. */
const struct syscall *syscall_in_slot(const struct abi *abi, u32 slot);

/* Fills @args from the SQE or iocb of operation @nr. */
void operation_arguments(s32 nr, const u64 *request, u64 args[NR_ARGS]);

/* The number for a name or an alias, or -1. */
s32 syscall_number(const struct abi *abi, const char *name);

static inline enum role argument_role(const struct argument *arg)
{
	return arg->type->role;
}

static inline bool syscall_has_role(const struct syscall *row, enum role role)
{
	return row->first_with[role];
}

static inline bool syscall_takes_messages(const struct syscall *row)
{
	return syscall_has_role(row, ROLE_MSGHDR) || syscall_has_role(row, ROLE_MMSGHDR);
}

/* Whether a result that is no error is a new fd. */
static inline bool syscall_returns_fd(const struct syscall *row)
{
	return row->result->role == ROLE_FD;
}

static inline bool is_restart_code(int error)
{
	return (error >= ERESTARTSYS && error <= ERESTARTNOHAND) || error == ERESTART_RESTARTBLOCK;
}

/* "ENOENT" and "No such file or directory", the kernel's restart codes too. NULL if unknown. */
const char *errno_name(int error);
const char *errno_text(int error);
int errno_number(const char *name); /* Or 0. */

const char *capability_name(u32 number); /* Or NULL. */

const char *signal_name(int signo); /* "SIGINT", "SIGRT_2"; or NULL. */
int signal_number(const char *name); /* With or without "SIG", in any case; or 0. */

/* A set of syscalls and operations, by their slots. */
struct syscall_set {
	u64 bits[NR_ABIS][NR_SLOTS / 64];
};

static inline bool syscall_set_has_slot(const struct syscall_set *set, enum abi_id abi, u32 slot)
{
	return set->bits[abi][slot / 64] >> (slot % 64) & 1;
}

static inline bool syscall_set_has(const struct syscall_set *set, enum abi_id abi, s32 nr)
{
	return syscall_set_has_slot(set, abi, slot_of_syscall(nr));
}

static inline bool syscall_set_is_empty(const struct syscall_set *set)
{
	static const struct syscall_set none;

	return !memcmp(set, &none, sizeof(none));
}

/* Whether it has any slot from @first up to, but without, @end. */
bool syscall_set_has_any(const struct syscall_set *set, u32 first, u32 end);

static inline bool syscall_set_has_rings(const struct syscall_set *set)
{
	return syscall_set_has_any(set, FIRST_RING_SLOT, FIRST_AIO_SLOT);
}

static inline bool syscall_set_has_aio(const struct syscall_set *set)
{
	return syscall_set_has_any(set, FIRST_AIO_SLOT, NR_SLOTS);
}

void syscall_set_add_unknown(struct syscall_set *set); /* The numbers that have no row. */
void syscall_set_drop_operations(struct syscall_set *set);
void syscall_set_fill(struct syscall_set *set);
void syscall_set_unite(struct syscall_set *set, const struct syscall_set *other);
void syscall_set_intersect(struct syscall_set *set, const struct syscall_set *other);
void syscall_set_subtract(struct syscall_set *set, const struct syscall_set *other);
void syscall_set_add(struct syscall_set *set, enum abi_id abi, s32 nr);

/* Adds each call that has one of @classes, or that has or can select one of @actions. */
void syscall_set_add_matching(struct syscall_set *set, u32 classes, u64 actions);

/* Replaces @set with one in strace's syntax: names, %classes, /regex, ?, @64, !, all, none. */
int syscall_set_parse(struct syscall_set *set, const char *text, struct error *err);

/* If @set has a call that programs have given up, and not its successor: words that say so. */
const char *syscall_set_hint(const struct syscall_set *set);

/* Each takes less than the one before. */
enum memory_need {
	MEMORY_ALL,
	MEMORY_WITHOUT_DATA, /* Not what is read, written or listed. */
	MEMORY_HARMLESS, /* Only paths, addresses, sizes and times. */
	MEMORY_NONE, /* Nor any fd. */
};

/* How much a trace needs. */
struct plan_request {
	struct syscall_set
		calls; /* i386's socketcall and ipc follow the calls that they stand for. */
	struct syscall_set hidden; /* Those of @calls that get PLAN_HIDDEN. */
	struct syscall_set stacks; /* Those that get PLAN_STACK. */
	enum memory_need memory;
	struct syscall_set
		prefiltered; /* Those that nothing needs once the filter has dropped them. */
	bool every_abi; /* Also those that this machine cannot run, as for a recording. */
	u32 string_limit; /* -s. Also bounds the elements of an array. */
	bool unabbreviated; /* -v: the environment, and arrays in full. */
	bool whole_reads; /* -e read=: data up to PIECE_MAX, whatever -s says. */
	bool whole_writes;
	bool aio; /* Every request and result of AIO, with its data, whatever -s says. */
	bool places; /* Where each path argument leads. */
};

struct plans {
	struct plan *plans; /* First those that plan_index() counts, then what choices lead to. */
	size_t nr_plans;
	struct choice_bucket *buckets;
	u32 nr_buckets;
};

void plans_build(struct plans *plans, const struct plan_request *request);
void plans_release(struct plans *plans);

/* The plan that the one at @from chooses for @value, or @from itself. */
u32 plans_choose(const struct plans *plans, u32 from, u32 value);
