/* What a thread was allowed when its call failed. It may have ended before user space can ask. */
#pragma once

#include "fds.h"
#include "registers.h"
#include "tasks.h"

#define EINTR 4
#define EAGAIN 11
#define ETIMEDOUT 110
#define RLIMIT_NOFILE 7
#define SECCOMP_MODE_FILTER 2

/* By tid. */
struct {
	__uint(type, BPF_MAP_TYPE_LRU_HASH);
	__type(key, u32);
	__type(value, struct denial);
	__uint(max_entries, MAX_DENIALS);
} denials SEC(".maps");

/* Tells the running task's call from its others, so that no entry has to clear an old denial. */
INLINE u32 hash_of_call(void)
{
	const struct task_struct *task = bpf_get_current_task_btf();
	const struct user_registers *regs = registers_of(task);
	u64 args[NR_ARGS], hash = saved_number(regs);

	saved_arguments(regs, call_abi(task), args);
#pragma unroll
	for (u32 i = 0; i < NR_ARGS; i++)
		hash = (hash ^ args[i]) * 0x9e3779b97f4a7c15ULL;
	return hash >> 32;
}

/* The arguments are the credentials, two namespaces, the capability, and the outcome. */
SEC("raw_tp/cap_capable")
int on_capability(const u64 *arguments)
{
	u32 tid = bpf_get_current_pid_tgid();

	if ((s32)arguments[4] && state_of_task(bpf_get_current_task()) & STATE_TRACED)
		bpf_map_update_elem(&denials, &tid,
				    &(struct denial){ hash_of_call(), arguments[3] }, 0);
	return 0;
}

INLINE void add_denial(struct credentials *who)
{
	u32 tid = bpf_get_current_pid_tgid();
	const struct denial *denial = bpf_map_lookup_elem(&denials, &tid);

	if (denial && denial->call == hash_of_call()) {
		who->flags |= CREDENTIALS_DENIED;
		who->denied = denial->capability;
	}
	if (denial)
		bpf_map_delete_elem(&denials, &tid);
}

INLINE void add_surroundings(struct credentials *who, u64 task)
{
	u64 fs = READ(task, task_struct, fs), file;

	who->fd_limit = kernel_word(READ(task, task_struct, signal) + OFFSET(signal_struct, rlim),
				    2 * RLIMIT_NOFILE);
	if (path_of_fd(task, (s32)who->fd_limit - 1, &file) ||
	    path_of_fd(task, (s32)who->fd_limit - 2, &file))
		who->flags |= CREDENTIALS_LAST_FDS;
	if (READ(task, task_struct, nsproxy) == controls.namespaces &&
	    READ(fs, fs_struct, root.dentry) == controls.root_dentry &&
	    READ(fs, fs_struct, root.mnt) - OFFSET(mount, mnt) == controls.root_mount)
		who->flags |= CREDENTIALS_OUR_VIEW;
	if (HAS(task_struct, seccomp.mode) && !settings.calls_get_skipped &&
	    READ(task, task_struct, seccomp.mode) == SECCOMP_MODE_FILTER)
		who->flags |= CREDENTIALS_FILTERED;
}

GLOBAL int add_credentials(struct capture *c, struct draft *d)
{
	u64 task = bpf_get_current_task(), cred = READ(task, task_struct, cred), groups, size;
	struct item *item = c && d ? item_begin(c, d, sizeof(struct credentials)) : NULL;
	struct credentials *who;

	if (!item)
		return 0;
	who = (struct credentials *)(item + 1);
	who->uid = READ(cred, cred, uid.val);
	who->gid = READ(cred, cred, gid.val);
	who->fsuid = READ(cred, cred, fsuid.val);
	who->fsgid = READ(cred, cred, fsgid.val);
	who->capabilities = kernel_word(cred + OFFSET(cred, cap_effective), 0);
	who->flags = 0;
	groups = READ(cred, cred, group_info);
	who->nr_groups = size = READ(groups, group_info, ngroups);
	size = size < CREDENTIALS_GROUPS ? size * sizeof(u32) : sizeof(who->groups);
	barrier_var(size);
	if (size <= sizeof(who->groups))
		bpf_probe_read_kernel(who->groups, size,
				      (void *)(groups + OFFSET(group_info, gid)));
	add_surroundings(who, task);
	add_denial(who);
	item_end(c, item, ITEM_CREDENTIALS, 0, 0, sizeof(*who));
	return 0;
}

/* A busy server's calls often end in EAGAIN, and only that of a lock has a reason. */
INLINE bool needs_credentials(s64 result)
{
	return wants_credentials() && unlikely(result < 0) && result != -EAGAIN &&
	       result != -EINTR && result > -ETIMEDOUT;
}
