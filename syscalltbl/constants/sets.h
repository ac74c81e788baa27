/* The sets of named constants. */
#pragma once

#include "syscalltbl/writer.h"

struct names {
	const struct constant *list; /* Flags are shown in this order. */
	size_t count;
	const char *hint; /* What a value without a name would be: "F_???". */
	bool decimal; /* Such a value is an int, not bits. */
	const struct names *others; /* Where to look next for a single value. */
	const struct names *aarch64; /* The set to use there, if it differs. */
};

/* The name of a syscall in the table, or NULL. */
const char *number_name(enum abi_id abi, s32 nr);
bool number_is_made_up(enum abi_id abi, s32 nr);

/* The table's name for what may be another name of a syscall. */
const char *canonical_name(enum abi_id abi, const char *name);

/* events.c */
extern const struct names poll_events, epoll_events, epoll_flags, epoll_ops, eventfd_flags,
	signalfd_flags, timerfd_flags, inotify_flags, inotify_events, fanotify_init_flags,
	fanotify_mark_flags, fanotify_events, userfaultfd_flags;

/* files.c */
extern const struct names file_flags, file_types, mode_bits, entry_types, cloexec_flag, open_modes,
	access_modes, at_flags, access_at_flags, exec_at_flags, handle_at_flags, statx_flags,
	statx_masks, statx_attributes, resolve_flags, seek_whences, fcntl_commands, fd_flags,
	lock_types, seals, notify_events, owner_types, write_hints, flock_ops, close_range_flags,
	fallocate_modes, file_advice, rename_flags, rw_flags, splice_flags, sync_range_flags,
	xattr_flags, statfs_flags, filesystem_magics, inode_flags, extent_map_flags,
	extended_inode_flags;

/* filters.c */
extern const struct names filter_classes, filter_loads, filter_arithmetic, filter_jumps,
	filter_returns, filter_moves;

/* ioctls.c */
extern const struct names ioctl_requests;

/* ipc.c */
extern const struct names ipc_get_flags, ipc_keys, shmget_flags, shmat_flags, message_queue_flags,
	semaphore_flags, msgctl_commands, semctl_commands, shmctl_commands, ipc_calls;

/* memory.c */
extern const struct names protections, map_types, map_flags, mremap_flags, msync_flags,
	memory_advice, mlock_flags, mlockall_flags, memfd_flags, memory_policies,
	memory_policy_flags, mbind_flags, get_mempolicy_flags, membarrier_commands,
	membarrier_flags, pkey_rights, shadow_stack_flags;

/* mounts.c */
extern const struct names mount_flags, umount_flags, fsopen_flags, fsconfig_commands, fsmount_flags,
	fspick_flags, mount_attributes, propagation_types, mount_setattr_flags, move_mount_flags,
	open_tree_flags, statmount_flags, statmount_masks, listmount_flags, mount_ids, swap_flags,
	quota_types, quota_commands;

/* netlink.c */
extern const struct names netlink_types, netlink_flags, netlink_get_flags, netlink_new_flags,
	netlink_delete_flags, netlink_ack_flags, attribute_flags, diagnostic_types, route_types,
	link_filters, address_flags, route_scopes, route_tables, route_origins, route_kinds,
	route_flags, neighbour_states;

/* prctl.c */
extern const struct names prctl_ops, arch_prctl_ops, cpu_features, capabilities, capability_bits,
	dumpable_modes, secure_bits, ambient_ops, seccomp_modes, speculation_features,
	speculation_states, memory_map_fields, tsc_modes, mce_ops, mce_policies, mdwe_flags,
	vma_ops;

/* processes.c */
extern const struct names clone_flags, unshare_flags, namespace_types, namespace_kinds,
	wait_options, wait_targets, pidfd_flags, pidfd_signal_flags, resources, rusage_targets,
	priority_targets, schedulers, scheduler_flags, sched_flags, ioprio_targets, ioprio_classes,
	kcmp_types, futex_ops, futex_masks, futex2_flags, futex_wake_ops, futex_comparisons,
	rseq_flags, rseq_section_flags, rseq_cpu_states, ptrace_requests, ptrace_options,
	ptrace_events, register_sets, personalities, personality_flags, segment_bits;

/* rings.c */
extern const struct names io_uring_setup_flags, io_uring_features, io_uring_enter_flags,
	io_uring_register_ops, sqe_flags, cqe_flags, ring_fsync_flags, ring_poll_flags,
	ring_timeout_flags, ring_cancel_flags, ring_messages, aio_commands, perf_open_flags,
	perf_types, perf_attr_sizes, perf_hardware_events, perf_software_events, perf_sample_parts,
	perf_read_formats, bpf_commands, bpf_map_types, bpf_map_flags, bpf_update_modes,
	bpf_program_types, perf_bits, bpf_attach_types;

/* security.c */
extern const struct names capability_versions, seccomp_ops, seccomp_filter_flags, seccomp_actions,
	landlock_ruleset_flags, landlock_rule_types, landlock_file_access, landlock_net_access,
	landlock_scopes, landlock_rule_flags, key_ids, keyctl_ops, key_permissions,
	default_keyrings, lsm_attributes, lsm_flags, lsm_ids, getrandom_flags;

/* signals.c */
extern const struct names sigaction_flags, signal_handlers, sigmask_ops, signal_stack_flags,
	sigevent_methods, sender_codes, child_codes, illegal_codes, arithmetic_codes, segv_codes,
	bus_codes, trap_codes, poll_codes, syscall_codes, audit_arches;

/* socket_options.c */
extern const struct names socket_levels, socket_options, socket_read_options, ip_options,
	ip_read_options, ipv6_options, ipv6_read_options, tcp_options, udp_options, packet_options,
	netlink_options;

/* sockets.c */
extern const struct names address_families, socket_types, socket_flags, ip_protocols,
	netlink_protocols, ethernet_protocols, hardware_types, packet_types, message_flags,
	shutdown_modes, socket_calls, link_flags, socket_control_types, ip_control_types;

/* system.c */
extern const struct names reboot_magics, reboot_second_magics, reboot_commands, kexec_flags,
	kexec_file_flags, module_flags, delete_module_flags, syslog_actions, log_levels;

/* terminals.c */
extern const struct names input_modes, output_modes, control_modes, baud_rates, local_modes,
	line_disciplines, flow_actions, flush_queues, modem_lines;

/* time.c */
extern const struct names clocks, special_times, timer_flags, itimers, timex_modes, timex_states,
	clock_states;
