/*
 * The stream that every source yields and every recording holds.
 *
 * A record is a fixed part, which its type decides, and then items. Both are multiples of 8 bytes.
 * A call's records carry all that is known about it, paths included, so any part of a stream
 * can be dropped or cut out without making the rest wrong.
 *
 * The BPF program includes this file. Recordings hold these layouts and values: only add to them.
 */
#pragma once

#include "base/types.h"

#define RECORD_MAX (128 * 1024) /* Bytes in one record, items included. */
#define PIECE_MAX (64 * 1024 + 8) /* Bytes in one item's payload. */
#define FD_NAME_MAX 4095 /* As in /proc, which has no answer for a longer name. */
#define FD_CWD (-100) /* AT_FDCWD: the working directory is described as an fd is. */
/* In an operation, this plus a slot of its ring's files. No fd is as high. */
#define FD_FIXED (1 << 30)

enum record_type {
	RECORD_ENTER = 1,
	RECORD_EXIT,
	RECORD_THREAD,
	RECORD_EXEC,
	RECORD_DEATH,
	RECORD_SIGNAL,
	RECORD_STOP,
	RECORD_LOSS,
	RECORD_TICK,
	RECORD_PAUSE,
	RECORD_MAPPING, /* This and the next two are laid out in profile.h. */
	RECORD_SAMPLE,
	RECORD_SCHED,
	RECORD_SUBMIT,
	RECORD_COMPLETE,
	RECORD_COUNTS,
	NR_RECORD_TYPES,
};

/*
 * Three types are a bare header:
 *   RECORD_STOP   a signal, whose number is @flags, stopped the whole process of @tid;
 *   RECORD_TICK   the stream is complete up to @time: the only timer that views have;
 *   RECORD_PAUSE  calls are not captured from here until a RECORD_PAUSE whose @flags is 0.
 */
struct record {
	u16 words; /* The whole record's size, in units of 8 bytes. */
	u8 type;
	u8 flags;
	u32 tid; /* In the tracer's pid namespace, as every id here is. 0 if of no thread. */
	u64 time; /* As clock_now(). */
};

enum {
	ENTER_ABI = 0xc3, /* Mask: an enum abi_id, in two runs of bits. See below. */
	ENTER_FAULTED = 0x04, /* Some memory was unreadable. The exit may bring it, as ITEM_LATE. */
	ENTER_ATTACHED = 0x08, /* The thread was already in this call: its start is unknown. */
	ENTER_INFERRED = 0x10, /* Made up from the registers at the exit, which follows at once. */
	ENTER_REPEATED = 0x20, /* A copy for readers that missed the first. Others ignore it. */
};

#define MAX_ABIS 16
_Static_assert(NR_ABIS <= MAX_ABIS, "an entry's flags must hold its ABI");

static inline u8 entry_flags_of_abi(u32 abi)
{
	return (abi & 3) | abi >> 2 << 6;
}

static inline u32 entry_abi(const struct record *entry)
{
	return (entry->flags & 3) | entry->flags >> 6 << 2;
}

struct record_enter {
	struct record head;
	s32 nr;
	u32 uid; /* The real uid, or UID_UNKNOWN. */
	u64 ip; /* 0 if unknown. */
	u64 args[NR_ARGS]; /* Zero-extended for a 32-bit ABI. */
};

#define UID_UNKNOWN 0xffffffffU

enum {
	EXIT_KILLED = 0x01, /* The thread dies before it can see the result. */
	EXIT_UNKNOWN = 0x02, /* The call ended, but its result was lost. */
	EXIT_GOES_ON = 0x04, /* Of an operation: more results are to come. */
};

/* Belongs to the latest RECORD_ENTER of its thread: a source never lets it meet another's. */
struct record_exit {
	struct record head;
	s64 result; /* Sign-extended from a 32-bit ABI only where it is an error. */
};

/* The first are io_uring's own. */
enum {
	SUBMIT_FIXED_FILE = 0x01,
	SUBMIT_DRAINS = 0x02,
	SUBMIT_ASYNC = 0x10,
	SUBMIT_CHOOSES_BUFFER = 0x20,
	SUBMIT_SKIPS_SUCCESS = 0x40,
	SUBMIT_SQE_FLAGS = 0xff,
	SUBMIT_HAS_FIXED = 0x100, /* Its arguments or its result may have an FD_FIXED. */
};

/*
 * An operation is a request that runs beside its thread, as in io_uring or AIO. Its arguments are
 * those of its row. A thread may have any number in flight, and they complete in any order. Both
 * records have the tid of the thread that submitted it, and an @id that none of that thread's other
 * operations in flight has.
 */
struct record_submit {
	struct record_enter entry;
	u64 id;
	u64 user_data;
	u32 flags;
	u32 options; /* The SQE's ioprio, which most operations take for more flags. */
};

/* An ITEM_FD with ITEM_LATE is the file that the operation really used. It comes first. */
struct record_complete {
	struct record_exit exit;
	u64 id;
	u64 buffer; /* The address of the one that the kernel chose, if that is known. */
	u32 flags; /* Of the CQE. */
	u32 reserved;
};

/*
 * Calls of one syscall that have returned since the last such record, and have no records of their
 * own. It has an ITEM_DURATIONS. No recording holds it.
 */
struct record_counts {
	struct record head;
	s32 nr; /* In the tracing machine's own ABI. */
	u32 reserved;
	u64 calls, errors;
	u64 total; /* Of their durations. */
	u64 shortest, longest; /* Since the trace began, or the period of --interval. */
};

struct duration_count {
	u32 duration;
	u32 calls;
};

enum {
	THREAD_FORKED = 0x01, /* Just made by @creator. Whoever had this tid before is gone. */
	THREAD_SHARES_FDS = 0x02, /* With @creator. Set only where that is known. */
};

/* Introduces a thread, or updates it. May carry ITEM_ARGS. */
struct record_thread {
	struct record head;
	u32 pid;
	u32 parent; /* The parent process, or 0. */
	u32 creator; /* A tid, with THREAD_FORKED. */
	u32 uid;
	char comm[COMM_SIZE]; /* Empty if unknown. */
};

enum { EXEC_INTERPRETED = 0x01 }; /* The kernel put an interpreter in place of argv[0]. */

/* An @old_tid that the source cannot know: that of the last thread besides the leader. */
#define TID_OF_SURVIVOR 0xffffffffU

/*
 * An exec succeeded, and @head.tid is now the pid. Comes between the call's entry, which was under
 * @old_tid, and its exit. May carry ITEM_PROGRAM, ITEM_ARGS, ITEM_ENVIRONMENT, ITEM_VARIABLES and
 * ITEM_LINKS, the ITEM_FD of FD_CWD, and after that an ITEM_PLACE for each file that the kernel
 * loaded.
 */
struct record_exec {
	struct record head;
	u32 old_tid;
	u32 argc; /* Both counts are 0 if unknown. */
	u32 envc;
	u32 uid;
	char comm[COMM_SIZE];
};

enum {
	DEATH_UNKNOWN = 0x01, /* @status is not known. */
	DEATH_OF_GROUP = 0x02, /* @status is the whole process's, not this thread's alone. */
	DEATH_BY_EXEC = 0x04, /* Another thread of the process is in an exec. */
	DEATH_DETACHED = 0x08, /* The thread lives on, out of our sight. */
};

struct record_death {
	struct record head;
	s32 status; /* As from wait(). */
	u32 is_oom_victim; /* The OOM killer had marked its process. */
};

enum {
	SIGNAL_PARTIAL = 0x01, /* Of @info, only the number, errno and code are known. */
	SIGNAL_IGNORED = 0x02, /* Seen when it was sent: the kernel discards it. */
	SIGNAL_FATAL = 0x04, /* Seen when it was sent: the kernel turns it into SIGKILL. */
	SIGNAL_SENT = 0x08, /* Only brings an ITEM_SENDER, and ends at the enrich stage. */
};

#define SIGINFO_SIZE 48

/* SI_USER, SI_QUEUE and SI_TKILL. */
static inline bool signal_code_has_sender(s32 code)
{
	return code == 0 || code == -1 || code == -6;
}

struct record_signal {
	struct record head;
	u8 info[SIGINFO_SIZE]; /* The start of a 64-bit siginfo_t, whatever the thread's ABI. */
};

/* Recordings hold these values. */
enum loss_cause {
	LOSS_RING,
	LOSS_SPOOL,
	LOSS_SKIPPED,
	LOSS_UNSEEN,
	LOSS_DAMAGE,
	LOSS_EVICTED,
	LOSS_UNMATCHED,
	NR_LOSS_CAUSES
};

/* @head.flags is an enum loss_cause. With all counts 0, an unknown amount is missing. */
struct record_loss {
	struct record head;
	u64 calls; /* Calls of which the stream has nothing. */
	u64 results; /* Calls of which it has the entry alone. */
	u64 events; /* All else: signals, forks, exits, samples. */
};

enum item_kind {
	ITEM_MEMORY = 1, /* The program's bytes from address @key on. */
	ITEM_FD, /* A struct fd_info and the name, for fd @key (sign-extended). */
	ITEM_SOCKET, /* A struct socket_info and a Unix address, right after its ITEM_FD. */
	ITEM_PROGRAM, /* The path that an exec was given. */
	ITEM_ARGS, /* NUL-terminated strings, end to end. @key is their size before any cut. */
	ITEM_ENVIRONMENT, /* The same. */
	ITEM_STACK, /* Registers and raw stack: see profile.h, also for the next two. */
	ITEM_FRAMES,
	ITEM_KERNEL_FRAMES,
	ITEM_PLACE, /* As ITEM_FD, for where the path at address @key led, or for a place_key. */
	ITEM_HOME, /* The tracer's own name for the file or socket before it, if that differs. */
	ITEM_HIDDEN, /* Empty. A filter left this call out, but reports must know of it. */
	ITEM_FAULTS, /* Empty. @key has a FAULT_ bit for each thing that the user had done to it. */
	ITEM_CPU_TIME, /* Empty. @key is the nanoseconds that the thread ran for in the call. */
	ITEM_NAMESPACES, /* The names of those that a call entered, each with a NUL: "net:[7]". */
	ITEM_PID_LEVELS, /* A struct pid_level for each of a thread's pid namespaces below ours. */
	ITEM_REASON, /* Why a call failed: a sentence, a NUL and a path. @key is a reason_kind. */
	ITEM_SENDER, /* A struct sender, of a signal or of the one that caused a death. */
	ITEM_CREDENTIALS, /* A struct credentials, in an exit. It ends at the enrich stage. */
	ITEM_VARIABLES, /* An environment without its values: see variables.h. */
	ITEM_LINKS, /* What the path at address @key, or an exec, led through: see below. */
	ITEM_DURATIONS, /* A struct duration_count for each bucket of a histogram that is in use. */
};

/*
 * An ITEM_LINKS is a list of absolute paths, each with a NUL: the symbolic links that were
 * followed, the directories that ".." led out of, and the file that was reached, which an empty
 * string follows. For an exec, the same comes again for each interpreter and for the loader. A path
 * that led straight to its file has no such item. With ITEM_UNRESOLVED, the way is not known.
 */

/* Recordings hold these values. */
enum reason_kind {
	REASON_PERMISSION,
	REASON_MISSING,
	REASON_REMOVED,
	REASON_DANGLING_LINK,
	REASON_WRONG_KIND,
	REASON_NO_INTERPRETER,
	REASON_NO_LOADER,
	REASON_READ_ONLY,
	REASON_NO_EXEC,
	REASON_NO_BLOCKS,
	REASON_NO_INODES,
	REASON_FD_LIMIT,
	REASON_ADDRESS_TAKEN,
	REASON_LOCKED,
	REASON_SECCOMP,
	REASON_CAPABILITY,
	NR_REASON_KINDS,
};

enum sender_kind { SENDER_PROCESS, SENDER_KERNEL, SENDER_OOM_KILLER, NR_SENDER_KINDS };

/* A pid is 0 outside the tracer's pid namespace. A name is empty if it is not known. */
struct sender {
	u32 kind; /* The other members are for SENDER_PROCESS. */
	u32 pid;
	u32 uid; /* Or UID_UNKNOWN. */
	u32 parent;
	char comm[COMM_SIZE];
	char parent_comm[COMM_SIZE];
};

enum {
	CREDENTIALS_OUR_VIEW = 0x01, /* It has the tracer's root, mounts and network. */
	CREDENTIALS_FILTERED = 0x02, /* By seccomp, and the engine misses no entry. */
	CREDENTIALS_LAST_FDS = 0x04, /* One of the two highest fds that it may have is open. */
	CREDENTIALS_DENIED = 0x08, /* In this call, the kernel found that it lacks @denied. */
};

#define CREDENTIALS_GROUPS 32

/* What a thread was allowed when its call failed. */
struct credentials {
	u32 uid, gid;
	u32 fsuid, fsgid;
	u64 capabilities;
	u64 fd_limit;
	u16 flags;
	u16 denied;
	u32 nr_groups; /* It may have more than @groups holds. */
	u32 groups[CREDENTIALS_GROUPS];
};

enum {
	FAULT_RESULT = 0x01, /* The kernel never made the call, and its result is made up. */
	FAULT_MEMORY = 0x02,
	FAULT_DELAY = 0x04,
	FAULT_SIGNAL = 0x08,
};

/* The thread's own namespace comes last. */
struct pid_level {
	u32 namespace; /* Its inode. */
	u32 tid;
};

/* No path lies at these addresses. */
enum place_key {
	PLACE_OF_ROOT, /* Where an absolute path starts, unless that is the tracer's root. */
	PLACE_OF_SCRIPT, /* This and the next two are what an exec loaded. */
	PLACE_OF_EXECUTABLE,
	PLACE_OF_LOADER,
	NR_PLACE_KEYS,
};

enum {
	ITEM_LATE = 0x01, /* In an exit: what the entry should have had. */
	ITEM_CUT = 0x02, /* More was wanted, and a limit of ours ended the copy. */

	/* Of an ITEM_FD, if it is known: what the open that made the fd found. */
	ITEM_WAS_CREATED = 0x04,
	ITEM_WAS_THERE = 0x08,

	/* Of an ITEM_PLACE. */
	ITEM_MISSING = 0x10, /* The directory is exact, and has no such name in it. */
	ITEM_UNRESOLVED = 0x20, /* The end of the name is as it was typed, with any links in it. */
	ITEM_DEAD_END = 0x40, /* That is since its first fd_info.detail bytes name nothing. */
};

struct item {
	u32 len; /* Of the payload, which follows. Padding up to 8 bytes is not counted. */
	u8 kind;
	u8 flags;
	u16 reserved;
	u64 key;
};

/* Recordings hold these values. */
enum fd_kind {
	FD_UNKNOWN,
	FD_FILE,
	FD_DIRECTORY,
	FD_SYMLINK,
	FD_CHAR,
	FD_BLOCK,
	FD_PIPE, /* With or without a name in a directory. */
	FD_SOCKET,
	FD_NAMESPACE,
	FD_EVENTFD,
	FD_EPOLL,
	FD_TIMERFD,
	FD_SIGNALFD,
	FD_INOTIFY,
	FD_PIDFD,
	FD_IO_URING,
	FD_ANONYMOUS, /* Any other anonymous inode. */
	NR_FD_KINDS,
};

enum {
	FD_DELETED = 0x01, /* /proc would add " (deleted)". The name here lacks it. */
	FD_DETAILED = 0x02, /* @detail and @id are known. */
	FD_SEMAPHORE = 0x04, /* Of an eventfd. */
	FD_NAME_ONLY = 0x08, /* It has details, but a late look could not vouch for them. */
	FD_IDENTIFIED = 0x10, /* @id, @detail and @generation tell this file from every other. */
	FD_LINKED = 0x20, /* The file has more than one name. */
	FD_FOREIGN =
		0x40, /* Its mount is not in the tracer's namespace, and it has no home there. */
};

#define MINOR_BITS 20
#define MINOR_MASK ((1U << MINOR_BITS) - 1)
#define DEVICE_ID(major, minor) ((major) << MINOR_BITS | (minor))
#define PTMX_DEVICE DEVICE_ID(5, 2)

/* The name follows, as /proc/PID/fd would give it to the tracer, with no NUL. */
struct fd_info {
	/* A file's inode, an eventfd's count, a signalfd's mask, a pidfd's pid, a ptmx's pts. */
	u64 detail;
	u32 id; /* The DEVICE_ID() of a device or of a file's filesystem, or an eventfd's id. */
	u8 kind;
	u8 flags;
	u16 generation; /* Differs between the files that have had one inode. 0 if unknown. */
};

/* A Unix socket's own address follows, without its family, if it has one. */
struct socket_info {
	u64 inode;
	u64 peer_inode; /* Unix. 0 if there is none. */
	u16 family;
	u16 type;
	u16 protocol;
	u8 state; /* TCP_LISTEN and its kin. */
	u8 reserved;
	u32 port; /* In host order. For netlink, the port id. */
	u32 peer_port;
	u8 address[16]; /* IPv4 uses the first 4 bytes. */
	u8 peer_address[16];
};
