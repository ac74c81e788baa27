/* Asking this machine about a live task: /proc, and the task's memory. */
#pragma once

#include <sys/types.h>

#include "stream.h"
#include "syscall.h"

/*
 * Appends to @items the ITEM_FD for @fd of thread @tid, which may be FD_CWD, and with @details
 * an ITEM_SOCKET where there is one. Returns false, and appends nothing, if there is no answer.
 */
bool proc_describe_fd(struct buffer *items, pid_t tid, int fd, bool details);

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

/* Following a plan from user space, for a thread that stands still. */
struct capture_request {
	const struct plans *plans;
	pid_t tid;
	bool fd_details;
};

/* Append a RECORD_ENTER or a RECORD_EXIT with its items, and return its offset in @batch. */
size_t proc_capture_entry(struct buffer *batch, const struct capture_request *request,
			  const struct registers *regs, u64 time);
size_t proc_capture_exit(struct buffer *batch, const struct capture_request *request,
			 const struct registers *regs, s64 result, u64 time);

/* Copies up to @len bytes of the task's memory, as far as they can be read. Returns how many. */
size_t proc_read_memory(pid_t tid, u64 addr, void *to, size_t len);

/*
 * Appends a RECORD_THREAD for each thread of @pid, and for each that is blocked in a call that the
 * plans want, an entry with ENTER_ATTACHED. Returns 0 or -errno.
 */
int proc_snapshot(struct buffer *batch, const struct plans *plans, pid_t pid, u64 time);
