/* A stopped thread's registers: all of the engine that depends on the machine. */
#pragma once

#include <sys/ptrace.h>

#include "host/proc.h"
#include "record/profile.h"
#include "syscalltbl/syscall.h"

static inline long ptrace_request(int request, pid_t tid, unsigned long addr, unsigned long data)
{
	return ptrace(request, tid, addr, data);
}

/* ERESTARTSYS and its kin, which a tracer sees and a program never does. */
static inline bool result_is_restart(s64 result)
{
	return result < 0 && result >= -MAX_ERRNO && is_restart_code((int)-result);
}

int abi_of_audit_arch(u32 arch); /* An enum abi_id, or -1. */
u32 audit_arch_of(enum abi_id abi); /* 0 if this machine cannot run it. */

/* Returns the enum abi_id of the code, or -1. */
int registers_read_stack(pid_t tid, struct raw_stack *stack);

/* For a thread that was interrupted in @call. False unless that is over, and will not restart. */
bool registers_read_result(pid_t tid, const struct registers *call, s64 *result);

/* For a thread that was interrupted: whether it is leaving a call with EINTR, if we can tell. */
bool registers_show_eintr(pid_t tid);

/* For a thread that is stopped at a call's entry, and at its exit. With -1, no call is made. */
bool registers_set_number(pid_t tid, s32 nr);
bool registers_set_result(pid_t tid, s64 result);

/* Both return false where the machine does not allow it. */
bool registers_ask_restart(pid_t tid);
bool registers_set_fourth_argument(pid_t tid, enum abi_id abi, u64 value);
