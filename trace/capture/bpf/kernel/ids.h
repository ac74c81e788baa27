/* Tasks' ids, as the tracer's pid namespace has them. */
#pragma once

#include "access.h"

INLINE u64 upid_at(u64 pid, u64 level)
{
	return pid + OFFSET(pid, numbers) + level * bpf_core_type_size(struct upid);
}

/* 0 for a pid that the tracer cannot see. */
GLOBAL int pid_number(u64 pid)
{
	u64 upid = upid_at(pid, controls.pid_level);

	if (!pid || READ(pid, pid, level) < controls.pid_level ||
	    READ(upid, upid, ns) != controls.pid_namespace)
		return 0;
	return (int)READ(upid, upid, nr);
}

INLINE u32 tid_of(u64 task)
{
	return pid_number(READ(task, task_struct, thread_pid));
}

INLINE u32 pid_of(u64 task)
{
	return tid_of(READ(task, task_struct, group_leader));
}

INLINE u32 uid_of(u64 task)
{
	return READ(READ(task, task_struct, cred), cred, uid.val);
}

/*
 * Each time that a new verifier meets a pointer in a struct that it trusts, it searches all of the
 * kernel's types for a note about it. Without the cast, that way is the faster one to run.
 */
INLINE u32 uid_of_current(const struct task_struct *task)
{
	return HAS_CAST ? uid_of((u64)task) : task->cred->uid.val;
}

INLINE u32 tid_of_current(const struct task_struct *task)
{
	return likely(!controls.pid_level) ? task->pid : tid_of(bpf_get_current_task());
}
