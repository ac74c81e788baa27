/* Asking this machine about a live task: /proc, and the task's memory. */
#pragma once

#include <sys/stat.h>
#include <sys/types.h>

#include "record/stream.h"
#include "syscalltbl/syscall.h"

/*
 * A directory fd for a /proc that numbers tasks as we do, or -1 if there is none to be had. What is
 * mounted on /proc may be of another pid namespace, so every look at a task starts here.
 */
int proc_root(void);

/* Opens the file @name of @tid for reading. Returns the fd or -errno. */
int proc_open(pid_t tid, const char *name);

/* Replaces the contents of @text with the file @name of @tid. Returns them, or NULL. */
char *proc_read(struct buffer *text, pid_t tid, const char *name);

/* What follows "@label:" and blanks, at the start of a line of @text. NULL if there is none. */
const char *proc_field(const char *text, const char *label);

struct proc_status {
	pid_t pid;
	pid_t parent;
	pid_t tracer;
	u32 uid;
	u32 nr_threads;
	char state; /* As ps shows it. */
	bool kernel_thread;
	char comm[COMM_SIZE];
};

/* False if @tid has gone. */
bool proc_read_status(pid_t tid, struct proc_status *status);

/* What @tid is allowed now. False if it has gone. */
bool proc_read_credentials(pid_t tid, struct credentials *who);

/* Whether @tid gives the same numbers to processes as we do. */
bool proc_has_our_pids(pid_t tid);

/* The nanoseconds that @tid had run for when it last left a CPU, or 0 if that is not known. */
u64 proc_cpu_time(pid_t tid);

#define NAMESPACE_KINDS 8

struct namespaces {
	u32 inodes[NAMESPACE_KINDS]; /* 0 where unknown. */
};

void proc_read_namespaces(pid_t tid, struct namespaces *namespaces);

/* Appends the name of each namespace of @tid that is not among @old, with its NUL: "net:[7]". */
void proc_list_new_namespaces(pid_t tid, const struct namespaces *old, struct buffer *names);

/* Appends the ITEM_PID_LEVELS of a thread to @items, if it is in such a namespace. */
void proc_describe_pid_levels(struct buffer *items, u32 pid, u32 tid);

/* Calls @visit for each process. Returns 0 or -errno. */
int proc_for_each_process(void (*visit)(void *context, pid_t pid), void *context);

/* Calls @visit for each open fd of @pid. Returns 0 or -errno. */
int proc_for_each_fd(pid_t pid, void (*visit)(void *context, int fd), void *context);

/* The type, the inode and both devices of what @path below /proc leads to. It asks no server. */
bool proc_stat(const char *path, struct stat *st);

/* Replaces the contents of @text with the path of the executable, even a deleted one. Or NULL. */
char *proc_read_program(struct buffer *text, pid_t pid);

/* Adds the strings in the file @name, "cmdline" or "environ", to a record. Returns how many. */
u32 proc_add_strings(struct buffer *batch, size_t offset, enum item_kind kind, pid_t tid,
		     const char *name);

/* The kind and the identity of the file that @path leads to. False if there is none. */
bool host_identify(const char *path, struct fd_info *info);

enum { DESCRIBE_DETAILS = 0x01, DESCRIBE_HOME = 0x02 };

/*
 * Appends to @items the ITEM_FD for @fd of thread @tid, which may be FD_CWD, and with
 * DESCRIBE_DETAILS an ITEM_SOCKET where there is one. A netlink socket always gets that, since its
 * protocol says how to read its data. Returns false, and appends nothing, if there is no answer. A
 * socket's state is 0 if only its inode and its sort are known: it has no address yet, or the
 * kernel would not tell.
 */
bool proc_describe_fd(struct buffer *items, pid_t tid, int fd, u32 extras);

/* Appends the ITEM_PLACEs for where @path, at address @key, leads for @tid. */
void proc_describe_place(struct buffer *items, pid_t tid, const char *path, int dirfd, bool follows,
			 u64 key);

/* The same for the files that @pid has loaded, at the end of an exec. */
void proc_describe_loaded(struct buffer *items, pid_t pid, u64 ip);

/* Whether paths mean to @tid what they mean to us. */
bool proc_has_our_root(pid_t tid);

/* A look at our own filesystem, in place of one at an fd that was opened and is closed again. */
struct path_question {
	const char *path; /* Absolute. */
	bool follows;
	u64 since; /* As clock_now(). A symbolic link that has changed since then is no answer. */
	u32 extras;
	bool may_be_slow; /* Otherwise, only a cached path without links has an answer. */
	bool was_slow;
};

/* Appends the items of an fd. Returns 0, -ENOENT, or -EAGAIN if there is no answer. */
int host_describe_path(struct buffer *items, struct path_question *question);

/* Calls @visit for each thread of @pid. Returns 0 or -errno. */
int proc_for_each_thread(pid_t pid, void (*visit)(void *context, pid_t tid), void *context);

/* Appends a RECORD_THREAD for @tid, with ITEM_ARGS if it leads a process. False if it has gone. */
bool proc_describe_thread(struct buffer *batch, pid_t tid, u64 time);

/* The process that thread @tid belongs to, or -errno. */
pid_t proc_process_of(pid_t tid);

/* A call's registers. */
struct registers {
	enum abi_id abi;
	s32 nr;
	u64 args[NR_ARGS];
	u64 ip;
	u64 sp;
};

/* The call that @tid is blocked in. False if it runs, is in none, or may not be looked at. */
bool proc_blocked_call(pid_t tid, struct registers *regs);

/* Sets the ABI from the instruction before @regs->ip. False if that cannot be read. */
bool proc_find_abi(pid_t tid, struct registers *regs);

/* Following a plan from user space, for a thread that stands still. */
struct capture_request {
	const struct plans *plans;
	pid_t tid;
	u32 extras; /* As for proc_describe_fd(). */
	/* An entry may get ENTER_FAULTED, and an exit brings what such an entry lacked. */
	bool may_reread;
};

/* Append a RECORD_ENTER or a RECORD_EXIT with its items, and return its offset in @batch. */
size_t proc_capture_entry(struct buffer *batch, const struct capture_request *request,
			  const struct registers *regs, u64 time);
size_t proc_capture_exit(struct buffer *batch, const struct capture_request *request,
			 const struct registers *regs, s64 result, u64 time);

/*
 * Copies up to @len bytes of the task's memory, as far as they can be read without the help of a
 * userfaultfd handler, and without a long wait. Returns how many.
 */
size_t proc_read_memory(pid_t tid, u64 addr, void *to, size_t len);

/* The same, but only up to the last page in that range that the task has touched. */
size_t proc_read_stack(pid_t tid, u64 sp, void *to, size_t len);

/* Call this after an exec of @tid, from the thread that reads its memory. */
void proc_forget_memory(pid_t tid);

/*
 * Appends a RECORD_THREAD for each thread of @pid, and for each that is blocked in a call that the
 * plans want, an entry with ENTER_ATTACHED. Returns 0 or -errno.
 */
int proc_snapshot(struct buffer *batch, const struct plans *plans, pid_t pid, u64 time);
