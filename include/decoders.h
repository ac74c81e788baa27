/* The types that rows and structs are written with. */
#pragma once

#include "constants.h"

show_function show_number, show_flags, show_enum, show_pointee, show_sized, show_array;
show_function show_elements, show_struct, show_chars, finish_pointee;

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

/* Pointers. The last two need a count: of bytes, and of elements. */
#define POINTER(to) TYPE(show_pointee, .element = (to), .copy = COPY_POINTEE)
#define UPDATED(to) TYPE(show_pointee, finish_pointee, .element = (to), .copy = COPY_POINTEE)
#define SIZED(to) TYPE(show_sized, .element = (to), .copy = COPY_SIZED)
#define ARRAY(of) TYPE(show_array, .element = (of), .copy = COPY_ARRAY)

/* What lies in place in a struct. */
#define ELEMENTS(of, count) TYPE(show_elements, .element = (of), .length = (count))
#define CHARS(count) TYPE(show_chars, .element = &type_u8, .length = (count))
#define PADDING(count)             \
	{                          \
		NULL, CHARS(count) \
	}
#define AT(...) FIELD_PLACED, __VA_ARGS__

#define FIELDS(...) ((const struct field[]){ __VA_ARGS__, { 0 } })
#define STRUCT(...)                                        \
	{                                                  \
		show_struct, .fields = FIELDS(__VA_ARGS__) \
	}

/* trace/format/scalars.c */
extern const struct type type_u8, type_x8, type_s16, type_u16, type_x16, type_int, type_uint,
	type_xint, type_s64, type_u64, type_x64, type_long, type_ulong, type_xlong,
	type_permissions, type_address, type_address64, type_pid, type_uid, type_old_uid, type_fd,
	type_dirfd, type_fd_pair, type_errno, type_signo;

/* trace/format/strings.c */
extern const struct type type_string, type_path, type_name, type_data, type_bytes, type_hex_bytes,
	type_text, type_cwd, type_argv, type_envp;

extern const struct type type_cachestat, type_cachestat_range, type_cap_data, type_cap_header,
	type_child_rusage, type_clock, type_clock_state, type_clone_args, type_clone_flags,
	type_clone_tid, type_cpu_set, type_dated_timespec, type_dated_timespec64, type_device,
	type_dirents, type_dirents64, type_epoll_change, type_epoll_event, type_fd_set,
	type_file_attr, type_file_handle, type_file_times, type_file_times64, type_futex_mask,
	type_futex_waiter, type_futex_waiter_pair, type_io_event, type_io_uring_params,
	type_io_uring_wait, type_iocb_head, type_ioctl_request, type_ioprio, type_ioprio_result,
	type_iovec, type_iovec_ranges, type_ipc_get_flags, type_ipc_key, type_ipc_message,
	type_itimerspec, type_itimerspec64, type_itimerval, type_landlock_rule,
	type_landlock_ruleset, type_lsm_id, type_map_flags, type_membarrier_result,
	type_memfd_flags, type_memory_policy, type_mmsghdrs, type_mode, type_mount_attr,
	type_mount_data, type_mount_flags, type_mount_request, type_mount_source, type_mount_type,
	type_mq_attr, type_msgctl_command, type_msghdr, type_namespace_request, type_node_mask,
	type_old_mask, type_old_mask_result, type_old_sigaction, type_old_signal_frame,
	type_old_sigset, type_open_how, type_option_bytes, type_page_offset, type_page_status,
	type_perf_event_attr, type_personality, type_personality_result, type_poll_result,
	type_pollfds, type_ppoll_result, type_quota_command, type_recvmmsg_result, type_remaining,
	type_remaining64, type_residency, type_rlimit, type_rlimit64, type_rseq, type_rusage,
	type_sched_attr, type_sched_attr_in, type_scheduler, type_scheduler_result,
	type_select_result, type_sembuf, type_semctl_command, type_sent_mmsghdrs,
	type_shmctl_command, type_shmget_flags, type_sigaction, type_sigevent, type_siginfo,
	type_signal_frame, type_signal_handler, type_signal_result, type_signal_stack, type_sigset,
	type_sigset_argument, type_sockaddr, type_socket_data, type_socket_type, type_socklen,
	type_split_offset, type_stat, type_stat64, type_statfs, type_statfs64, type_statx,
	type_swap_flags, type_swapped_offset, type_sysinfo, type_syslog_action, type_thread_area,
	type_time, type_time_result, type_timespec, type_timespec64, type_timespec64_left,
	type_timespec_left, type_timeval, type_timeval_left, type_timeval_pair, type_timex,
	type_timex64, type_timezone, type_tms, type_user_desc, type_utimbuf, type_utsname,
	type_wait_status, type_xattr_args, type_xattr_result;
