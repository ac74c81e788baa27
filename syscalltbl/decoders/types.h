/* The types that rows and structs are written with. */
#pragma once

#include "../constants/sets.h"

show_function show_number, show_flags, show_enum, show_pointee, show_sized, show_array;
show_function show_elements, show_struct, show_chars, show_noted, show_noted_flags, show_nothing,
	show_string, show_siginfo;
show_function show_self_sized, show_questions, finish_answers, finish_exchange;
show_function finish_pointee, finish_flags, finish_enum;

#define TYPE(...) (&(const struct type){ __VA_ARGS__ })

/* Sizes and offsets for each ABI. */
#define BYTES(count)                \
	{                           \
		count, count, count \
	}
#define BY_WORD(wide, narrow)      \
	{                          \
		wide, narrow, wide \
	}

#define FLAGS_OF(bytes, set) TYPE(show_flags, .names = &(set), .size = BYTES(bytes))
#define ENUM_OF(bytes, set) TYPE(show_enum, .names = &(set), .size = BYTES(bytes))
#define FLAGS(set) FLAGS_OF(4, set)
#define ENUM(set) ENUM_OF(4, set)
#define LONG_FLAGS(set) FLAGS_OF(0, set)
#define LONG_ENUM(set) ENUM_OF(0, set)

/* A string of which the kernel reads at most this many bytes. */
#define SHORT_STRING(bytes) TYPE(show_string, .most = (bytes), .copy = COPY_STRING)

/* A number, with its name as a comment. */
#define NOTED(set) TYPE(show_noted, .names = &(set), .size = BYTES(4), .base = BASE_SIGNED)

/* Results, with their names in brackets. */
#define FLAGS_RESULT(set) TYPE(show_number, finish_flags, .names = &(set), .base = BASE_HEX)
#define ENUM_RESULT(set) TYPE(show_number, finish_enum, .names = &(set))

/* Pointers. SIZED() needs a count of bytes, and ARRAY() one of elements. */
#define POINTER(to) TYPE(show_pointee, .element = (to), .copy = COPY_POINTEE)
#define UPDATED(to) TYPE(show_pointee, finish_pointee, .element = (to), .copy = COPY_POINTEE)
#define SIZED(to) TYPE(show_sized, .element = (to), .copy = COPY_SIZED)
#define SELF_SIZED(to) TYPE(show_self_sized, .element = (to), .copy = COPY_SELF_SIZED)
#define ARRAY(of) TYPE(show_array, .element = (of), .copy = COPY_ARRAY)
#define SHORT_ARRAY(of, count) \
	TYPE(show_array, .element = (of), .most = (count), .copy = COPY_ARRAY)

/* To a struct that the kernel reads and then fills in: "{a=1} => {b=2}", and "{a=1, b=2}". */
#define EXCHANGED(to) TYPE(show_pointee, finish_exchange, .element = (to), .copy = COPY_POINTEE)
#define COMPLETED(to) TYPE(show_questions, finish_answers, .element = (to), .copy = COPY_POINTEE)

/* Pointers that take 64 bits in every ABI. */
#define POINTER64(to) TYPE(show_pointee, .element = (to), .size = BYTES(8), .copy = COPY_POINTEE)
#define ARRAY64(of) TYPE(show_array, .element = (of), .size = BYTES(8), .copy = COPY_ARRAY)

/* What lies in place in a struct. */
#define ELEMENTS(of, count) TYPE(show_elements, .element = (of), .length = (count))
#define CHARS(count) TYPE(show_chars, .element = &type_u8, .length = (count))
#define TRAILING(of) TYPE(show_array, .element = (of), .copy = COPY_ARRAY, .flags = TYPE_IN_PLACE)
#define PADDING(count)             \
	{                          \
		NULL, CHARS(count) \
	}

/* Conditions on a field, by the struct's key. */
#define IF_ANY(bits) .mask = (bits)
#define IF_IS(bits, value) .mask = (bits), .match = (value), .if_equal = true
#define UNLESS(bits, value) .mask = (bits), .match = (value)

#define FIELDS(...) ((const struct field[]){ __VA_ARGS__, { 0 } })
#define STRUCT(...)                                        \
	{                                                  \
		show_struct, .fields = FIELDS(__VA_ARGS__) \
	}

/*
 * One whose size is an argument or a FIELD_SIZE. It had @first bytes when the kernel first took it.
 */
#define GROWING(first, traits, ...)                                           \
	{                                                                     \
		show_struct, .fields = FIELDS(__VA_ARGS__), .least = (first), \
			     .flags = TYPE_GROWS | (traits)                   \
	}

#define AT(offset) FIELD_PLACED, BYTES(offset)

/* ../bpf/ */
extern const struct type type_bpf_command;

/* dirents.c */
extern const struct type type_dirents, type_dirents64;

/* files.c */
extern const struct type type_open_flags, type_open_how, type_status_flags_result,
	type_fd_flags_result, type_seals_result, type_lease_result, type_flock, type_flock64,
	type_held_flock, type_held_flock64, type_file_owner, type_delegation, type_swapped_offset,
	type_split_offset, type_sent_offset, type_sent_offset64, type_file_handle,
	type_new_file_handle, type_xattr_args, type_xattr_result, type_file_attr,
	type_new_file_attr, type_cachestat_range, type_cachestat;

/* ../ioctls/ */
extern const struct type type_ioctl_request;

/* ipc.c */
extern const struct type type_ipc_key, type_ipc_get_flags, type_shmget_flags, type_msgctl_command,
	type_semctl_command, type_shmctl_command, type_ipc_message, type_sembuf, type_message_queue,
	type_new_message_queue, type_message_limits, type_segment, type_new_segment,
	type_segment_limits, type_segment_usage, type_semaphore_set, type_new_semaphore_set,
	type_semaphore_limits, type_mq_attr;

/* memory.c */
extern const struct type type_map_flags, type_memfd_flags, type_page_offset, type_memory_policy,
	type_long_memory_policy, type_node_mask, type_residency;

/* mounts.c */
extern const struct type type_mount_flags, type_mount_type, type_mount_data, type_mount_attr,
	type_mount_request, type_statmount_request, type_statmount, type_swap_flags, type_ids;

/* polling.c */
extern const struct type type_pollfds, type_poll_result, type_ppoll_result, type_fd_set,
	type_select_result, type_recvmmsg_result, type_epoll_event;

/* processes.c */
extern const struct type type_clone_flags, type_clone_args, type_wait_status, type_child_rusage,
	type_personality, type_personality_result, type_thread_name, type_new_thread_name,
	type_padded_hex, type_user_desc, type_segment_result, type_rseq, type_namespace_request;

/* prctl.c */
extern const struct type type_sve_length, type_sve_result, type_sme_length, type_sme_result,
	type_address_tags, type_address_tags_result, type_vector_control,
	type_vector_control_result, type_ptracer;

/* ptrace.c */
extern const struct type type_syscall_info, type_peeked_signals;

/* quotas.c */
extern const struct type type_quota_command, type_quota, type_next_quota, type_quota_info,
	type_xfs_quota, type_xfs_quota_state, type_xfs_quota_state2;

/* resources.c */
extern const struct type type_rlimit, type_rlimit64, type_rusage, type_sysinfo, type_utsname,
	type_sysctl, type_kexec_segment, type_kexec_flags;

/* ../rings/ and perf_events.c */
extern const struct type type_io_uring_params, type_io_uring_wait, type_iocb_head, type_iocbs,
	type_io_event, type_io_events, type_perf_event_attr, type_perf_event_argument,
	type_ring_register_op;

/* scalars.c */
extern const struct type type_u8, type_x8, type_s16, type_u16, type_x16, type_int, type_uint,
	type_xint, type_s64, type_u64, type_x64, type_long, type_ulong, type_xlong,
	type_permissions, type_address, type_address64, type_pid, type_uid, type_old_uid, type_fd,
	type_cloexec_fd, type_dirfd, type_fd_pair, type_errno, type_negative_errno, type_signo,
	type_long_signo, type_marked_dirfd;

/* scheduling.c */
extern const struct type type_scheduler, type_scheduler_result, type_sched_param, type_sched_attr,
	type_new_sched_attr, type_cpu_set, type_ioprio, type_ioprio_result, type_futex_wake_op,
	type_futex_mask, type_long_futex_mask, type_futex_waiter, type_futex_waiter_pair;

/* security.c */
extern const struct type type_cap_header, type_cap_data, type_seccomp_sizes, type_landlock_ruleset,
	type_landlock_path, type_landlock_port, type_lsm_context, type_lsm_contexts, type_lsm_room,
	type_key_capabilities;

/* filters.c */
extern const struct type type_socket_filter, type_seccomp_filter, type_socket_instructions;

/* siginfo.c */
extern const struct type type_siginfo;

/* signals.c */
extern const struct type type_old_mask, type_old_mask_result, type_sigset, type_sigset64,
	type_old_sigset, type_sigset_argument, type_signal_frame, type_old_signal_frame,
	type_signal_handler, type_sigaction, type_old_sigaction, type_signal_stack,
	type_signal_result, type_sigevent;

/* sockets.c and ../sockets/ */
extern const struct type type_port, type_ipv4, type_ipv6, type_interface, type_ethernet_protocol,
	type_sockaddr, type_inner_sockaddr, type_socklen, type_socket_type, type_socket_data,
	type_option_bytes, type_credentials;

/* stat.c */
extern const struct type type_mode, type_device, type_stat, type_stat64, type_statx, type_statfs,
	type_statfs64, type_ustat;

/* strings.c */
extern const struct type type_string, type_path, type_link_path, type_name, type_data, type_bytes,
	type_hex_bytes, type_text, type_xattr_list, type_xattr_value, type_xattr_setting,
	type_setting_bytes, type_optional_bytes, type_cwd, type_argv, type_envp;

/* time.c */
extern const struct type type_time, type_time_result, type_ticks, type_tms, type_timeval,
	type_timeval64, type_timespec, type_timespec64, type_timezone, type_itimerval,
	type_itimerspec, type_itimerspec64, type_timeval_left, type_timespec_left,
	type_timespec64_left, type_remaining, type_remaining64, type_timeval_pair, type_file_times,
	type_file_times64, type_utimbuf, type_timex, type_timex64;

/* vectors.c */
extern const struct type type_iovec, type_iovec_ranges, type_iovec64, type_iovec_ranges64,
	type_range, type_msghdr, type_mmsghdrs, type_sent_mmsghdrs;
