/* Generated from ioctl_processes.sets by `make constants`. */
#include "../sets.h"

/* clang-format off */

const struct names pidfd_info_parts = { (const struct constant[]){
	{ 0x1, "PIDFD_INFO_PID" }, { 0x2, "PIDFD_INFO_CREDS" }, { 0x4, "PIDFD_INFO_CGROUPID" },
	{ 0x8, "PIDFD_INFO_EXIT" }, { 0x10, "PIDFD_INFO_COREDUMP" },
	{ 0x20, "PIDFD_INFO_SUPPORTED_MASK" }, { 0x40, "PIDFD_INFO_COREDUMP_SIGNAL" },
	{ 0x80, "PIDFD_INFO_COREDUMP_CODE" },
}, .count = 8, .hint = "PIDFD_INFO_???" };

const struct names pidfd_coredump_flags = { (const struct constant[]){
	{ 0x1, "PIDFD_COREDUMPED" }, { 0x2, "PIDFD_COREDUMP_SKIP" }, { 0x4, "PIDFD_COREDUMP_USER" },
	{ 0x8, "PIDFD_COREDUMP_ROOT" },
}, .count = 4, .hint = "PIDFD_COREDUMP_???" };

const struct names seccomp_response_flags = { (const struct constant[]){
	{ 0x1, "SECCOMP_USER_NOTIF_FLAG_CONTINUE" },
}, .count = 1, .hint = "SECCOMP_USER_NOTIF_FLAG_???" };

const struct names seccomp_listener_flags = { (const struct constant[]){
	{ 0x1, "SECCOMP_USER_NOTIF_FD_SYNC_WAKE_UP" },
}, .count = 1, .hint = "SECCOMP_USER_NOTIF_???" };

const struct names seccomp_new_fd_flags = { (const struct constant[]){
	{ 0x1, "SECCOMP_ADDFD_FLAG_SETFD" }, { 0x2, "SECCOMP_ADDFD_FLAG_SEND" },
}, .count = 2, .hint = "SECCOMP_ADDFD_FLAG_???" };

const struct names perf_ioctl_flags = { (const struct constant[]){
	{ 0x1, "PERF_IOC_FLAG_GROUP" },
}, .count = 1, .hint = "PERF_IOC_FLAG_???" };

const struct names uffd_features = { (const struct constant[]){
	{ 0x1, "UFFD_FEATURE_PAGEFAULT_FLAG_WP" }, { 0x2, "UFFD_FEATURE_EVENT_FORK" },
	{ 0x4, "UFFD_FEATURE_EVENT_REMAP" }, { 0x8, "UFFD_FEATURE_EVENT_REMOVE" },
	{ 0x10, "UFFD_FEATURE_MISSING_HUGETLBFS" }, { 0x20, "UFFD_FEATURE_MISSING_SHMEM" },
	{ 0x40, "UFFD_FEATURE_EVENT_UNMAP" }, { 0x80, "UFFD_FEATURE_SIGBUS" },
	{ 0x100, "UFFD_FEATURE_THREAD_ID" }, { 0x200, "UFFD_FEATURE_MINOR_HUGETLBFS" },
	{ 0x400, "UFFD_FEATURE_MINOR_SHMEM" }, { 0x800, "UFFD_FEATURE_EXACT_ADDRESS" },
	{ 0x1000, "UFFD_FEATURE_WP_HUGETLBFS_SHMEM" }, { 0x2000, "UFFD_FEATURE_WP_UNPOPULATED" },
	{ 0x4000, "UFFD_FEATURE_POISON" }, { 0x8000, "UFFD_FEATURE_WP_ASYNC" },
	{ 0x10000, "UFFD_FEATURE_MOVE" },
}, .count = 17, .hint = "UFFD_FEATURE_???" };

const struct names uffd_ioctls = { (const struct constant[]){
	{ 0x1, "1<<_UFFDIO_REGISTER" }, { 0x2, "1<<_UFFDIO_UNREGISTER" },
	{ 0x8000000000000000, "1<<_UFFDIO_API" },
}, .count = 3, .hint = "1<<_UFFDIO_???" };

const struct names uffd_range_ioctls = { (const struct constant[]){
	{ 0x4, "1<<_UFFDIO_WAKE" }, { 0x8, "1<<_UFFDIO_COPY" }, { 0x10, "1<<_UFFDIO_ZEROPAGE" },
	{ 0x20, "1<<_UFFDIO_MOVE" }, { 0x40, "1<<_UFFDIO_WRITEPROTECT" },
	{ 0x80, "1<<_UFFDIO_CONTINUE" }, { 0x100, "1<<_UFFDIO_POISON" },
}, .count = 7, .hint = "1<<_UFFDIO_???" };

const struct names uffd_register_modes = { (const struct constant[]){
	{ 0x1, "UFFDIO_REGISTER_MODE_MISSING" }, { 0x2, "UFFDIO_REGISTER_MODE_WP" },
	{ 0x4, "UFFDIO_REGISTER_MODE_MINOR" },
}, .count = 3, .hint = "UFFDIO_REGISTER_MODE_???" };

const struct names uffd_copy_modes = { (const struct constant[]){
	{ 0x1, "UFFDIO_COPY_MODE_DONTWAKE" }, { 0x2, "UFFDIO_COPY_MODE_WP" },
}, .count = 2, .hint = "UFFDIO_COPY_MODE_???" };

const struct names uffd_zeropage_modes = { (const struct constant[]){
	{ 0x1, "UFFDIO_ZEROPAGE_MODE_DONTWAKE" },
}, .count = 1, .hint = "UFFDIO_ZEROPAGE_MODE_???" };

const struct names uffd_writeprotect_modes = { (const struct constant[]){
	{ 0x1, "UFFDIO_WRITEPROTECT_MODE_WP" }, { 0x2, "UFFDIO_WRITEPROTECT_MODE_DONTWAKE" },
}, .count = 2, .hint = "UFFDIO_WRITEPROTECT_MODE_???" };

const struct names uffd_continue_modes = { (const struct constant[]){
	{ 0x1, "UFFDIO_CONTINUE_MODE_DONTWAKE" }, { 0x2, "UFFDIO_CONTINUE_MODE_WP" },
}, .count = 2, .hint = "UFFDIO_CONTINUE_MODE_???" };

const struct names uffd_poison_modes = { (const struct constant[]){
	{ 0x1, "UFFDIO_POISON_MODE_DONTWAKE" },
}, .count = 1, .hint = "UFFDIO_POISON_MODE_???" };
