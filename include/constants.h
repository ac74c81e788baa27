/* The sets of named constants. */
#pragma once

#include "writer.h"

struct names {
	const struct constant *list; /* Flags are shown in this order. */
	size_t count;
	const char *hint; /* What a value without a name would be: "F_???". */
	enum base base; /* Of such a value. */
	const struct names *aarch64; /* The set to use there, if it differs. */
};

extern const struct names access_at_flags, access_modes, address_families, arch_prctl_ops, at_flags,
	bpf_commands, cloexec_flag, close_range_flags, delete_module_flags, epoll_flags, epoll_ops,
	eventfd_flags, exec_at_flags, fallocate_modes, fanotify_events, fanotify_init_flags,
	fanotify_mark_flags, fcntl_commands, file_advice, file_flags, flock_ops, fsconfig_commands,
	fsmount_flags, fsopen_flags, fspick_flags, futex2_flags, futex_ops, get_mempolicy_flags,
	getrandom_flags, handle_at_flags, inotify_events, inotify_flags, io_uring_enter_flags,
	io_uring_register_ops, ioprio_targets, ipc_calls, itimers, kcmp_types, kexec_file_flags,
	kexec_flags, key_ids, keyctl_ops, landlock_rule_types, landlock_ruleset_flags,
	listmount_flags, lsm_attributes, lsm_flags, mbind_flags, membarrier_commands,
	membarrier_flags, memory_advice, message_flags, message_queue_flags, mlock_flags,
	mlockall_flags, module_flags, mount_attributes, mount_setattr_flags, move_mount_flags,
	mremap_flags, msync_flags, namespace_types, open_flags, open_tree_flags, perf_open_flags,
	pidfd_flags, pidfd_signal_flags, pkey_rights, prctl_ops, priority_targets, protections,
	ptrace_requests, reboot_commands, reboot_magics, reboot_second_magics, rename_flags,
	resources, rseq_flags, rusage_targets, rw_flags, seccomp_ops, seek_whences,
	shadow_stack_flags, shmat_flags, shutdown_modes, sigmask_ops, signalfd_flags, socket_calls,
	socket_flags, socket_levels, splice_flags, statmount_flags, statx_flags, statx_masks,
	sync_range_flags, timer_flags, timerfd_flags, umount_flags, unshare_flags,
	userfaultfd_flags, wait_options, wait_targets, xattr_flags;
