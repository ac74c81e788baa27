/*
 * Makes over 300 different syscalls, with the same arguments each time. It does so as nobody, in
 * namespaces and a filesystem of its own, so those that could do harm fail. Exits with 77 if it
 * cannot be so confined.
 */
#include <fcntl.h>
#include <grp.h>
#include <linux/aio_abi.h>
#include <linux/bpf.h>
#include <linux/capability.h>
#include <linux/filter.h>
#include <linux/futex.h>
#include <linux/io_uring.h>
#include <linux/kcmp.h>
#include <linux/keyctl.h>
#include <linux/landlock.h>
#include <linux/membarrier.h>
#include <linux/mempolicy.h>
#include <linux/mount.h>
#include <linux/openat2.h>
#include <linux/perf_event.h>
#include <linux/rtnetlink.h>
#include <linux/sched.h>
#include <linux/seccomp.h>
#include <mqueue.h>
#include <net/if.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <sched.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/epoll.h>
#include <sys/eventfd.h>
#include <sys/fanotify.h>
#include <sys/file.h>
#include <sys/inotify.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/msg.h>
#include <sys/prctl.h>
#include <sys/ptrace.h>
#include <sys/random.h>
#include <sys/resource.h>
#include <sys/sem.h>
#include <sys/shm.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/time.h>
#include <sys/timerfd.h>
#include <sys/uio.h>
#include <sys/un.h>
#include <sys/wait.h>
#include <sys/xattr.h>
#include <unistd.h>

#define NOBODY 65534
#define SKIPPED 77
#define PAGE 65536 /* A multiple of every machine's. */

/* Every register is set, and in full: a tracer may show those that the call ignores. */
#define MNT_DETACH 2 /* Before glibc 2.36, its header clashes with the kernel's. */

#define SIX(name, a, b, c, d, e, f, ...) \
	syscall(SYS_##name, (long)(a), (long)(b), (long)(c), (long)(d), (long)(e), (long)(f))
#define CALL(...) SIX(__VA_ARGS__, 0, 0, 0, 0, 0, 0, 0)

/* Calls that are newer than our oldest headers. They have one number everywhere. */
enum {
	SYS_NEW_cachestat = 451,
	SYS_NEW_fchmodat2,
	SYS_NEW_map_shadow_stack,
	SYS_NEW_futex_wake,
	SYS_NEW_futex_wait,
	SYS_NEW_futex_requeue,
	SYS_NEW_statmount,
	SYS_NEW_listmount,
	SYS_NEW_lsm_get_self_attr,
	SYS_NEW_lsm_set_self_attr,
	SYS_NEW_lsm_list_modules,
	SYS_NEW_mseal,
	SYS_NEW_setxattrat,
	SYS_NEW_getxattrat,
	SYS_NEW_listxattrat,
	SYS_NEW_removexattrat,
	SYS_NEW_open_tree_attr,
	SYS_NEW_file_getattr,
	SYS_NEW_file_setattr,
	SYS_NEW_listns,
	SYS_NEW_rseq_slice_yield,
};

static _Alignas(16) char room[8192];
static char hello[] = "hello", world[] = ", world\n";
static struct iovec greeting[] = { { hello, 5 }, { world, 8 } };
static struct iovec halves[] = { { room, 4 }, { room + 4, 64 } };
static struct timespec instant = { 0, 1000 };
static const unsigned long usr1 = 1UL << (SIGUSR1 - 1);
static int file, directory;

static int write_file(const char *path, const char *text)
{
	int fd = open(path, O_WRONLY);

	return fd < 0 || write(fd, text, strlen(text)) < 0 || close(fd);
}

static int confine(void)
{
	char uids[32], gids[32];

	if (!geteuid() && (setgroups(0, NULL) || setgid(NOBODY) || setuid(NOBODY)))
		return -1;
	prctl(PR_SET_DUMPABLE, 1);
	snprintf(uids, sizeof(uids), "0 %u 1", geteuid());
	snprintf(gids, sizeof(gids), "0 %u 1", getegid());
	return unshare(CLONE_NEWUSER | CLONE_NEWNS | CLONE_NEWIPC | CLONE_NEWUTS | CLONE_NEWNET) ||
	       write_file("/proc/self/setgroups", "deny") ||
	       write_file("/proc/self/uid_map", uids) || write_file("/proc/self/gid_map", gids) ||
	       syscall(SYS_mount, "none", "/", NULL, MS_REC | MS_PRIVATE, NULL) ||
	       syscall(SYS_mount, "scratch", "/tmp", "tmpfs", MS_NOSUID, "size=4m") ||
	       chdir("/tmp");
}

static void close_others(void)
{
	CALL(close_range, directory + 1, ~0U, 0);
}

static void contents(void)
{
	struct flock lock = { .l_type = F_WRLCK, .l_start = 2, .l_len = 3 };
	int copy = CALL(openat, AT_FDCWD, "copy", O_RDWR | O_CREAT | O_TRUNC, 0600), ends[2];
	off_t offset = 1;

	CALL(write, file, "first line\n", 11);
	CALL(writev, file, greeting, 2);
	CALL(pwrite64, file, "F", 1, 0);
	CALL(pwritev, file, greeting, 1, 24);
	CALL(pwritev2, file, greeting, 1, 29, 0, RWF_DSYNC);
	CALL(lseek, file, 0, SEEK_SET);
	CALL(read, file, room, 6);
	CALL(readv, file, halves, 2);
	CALL(pread64, file, room, 100, 0);
	CALL(preadv, file, halves, 1, 6);
	CALL(preadv2, file, halves, 1, 11, 0, 0);
	CALL(sendfile, copy, file, &offset, 4);
	CALL(copy_file_range, file, &offset, copy, NULL, 4, 0);
	CALL(pipe2, ends, O_NONBLOCK);
	CALL(splice, file, &offset, ends[1], NULL, 2, SPLICE_F_MORE);
	CALL(vmsplice, ends[1], greeting, 1, 0);
	CALL(tee, ends[0], copy, 2, 0);
	CALL(ioctl, ends[0], FIONREAD, room);
	CALL(ioctl, file, TCGETS, room);
	CALL(fallocate, copy, FALLOC_FL_KEEP_SIZE, 0, 4096);
	CALL(ftruncate, copy, 2);
	CALL(truncate, "copy", 1);
	CALL(fadvise64, file, 0, 16, POSIX_FADV_SEQUENTIAL);
	CALL(readahead, file, 0, 16);
	CALL(fsync, file);
	CALL(fdatasync, file);
	CALL(sync_file_range, file, 0, 16, SYNC_FILE_RANGE_WRITE);
	CALL(syncfs, file);
	CALL(flock, file, LOCK_EX | LOCK_NB);
	CALL(fcntl, file, F_SETLK, &lock);
	CALL(fcntl, copy, F_GETLK, &lock);
	CALL(fcntl, file, F_GETFL);
	CALL(fcntl, file, F_DUPFD_CLOEXEC, 20);
	CALL(fcntl, 20, F_GETFD);
	CALL(dup, file);
	CALL(dup3, copy, 20, O_CLOEXEC);
	CALL(close, 20);
	CALL(NEW_cachestat, file, ((long[]){ 0, 16 }), room, 0);
}

static void names(void)
{
	struct open_how how = { .flags = O_RDONLY, .resolve = RESOLVE_BENEATH };
	struct timespec times[] = { { 0, UTIME_OMIT }, { 1500000000, 5 } };
	struct file_handle *handle = (struct file_handle *)room;

	CALL(mkdirat, directory, "dir", 0755);
	CALL(mknodat, directory, "fifo", S_IFIFO | 0600, 0);
	CALL(mknodat, directory, "null", S_IFCHR | 0600, 0x103);
	CALL(symlinkat, "file", directory, "symlink");
	CALL(readlinkat, directory, "symlink", room, 64);
	CALL(linkat, directory, "file", directory, "link", 0);
	CALL(renameat, directory, "link", directory, "dir/link");
	CALL(renameat2, directory, "dir/link", directory, "file", RENAME_NOREPLACE);
	CALL(unlinkat, directory, "dir/link", 0);
	CALL(faccessat, directory, "file", R_OK | W_OK);
	CALL(faccessat2, directory, "absent", F_OK, AT_EACCESS);
	CALL(fchmod, file, 0640);
	CALL(fchmodat, directory, "file", 04644);
	CALL(fstat, file, room);
	CALL(NEW_fchmodat2, directory, "copy", 0644, AT_SYMLINK_NOFOLLOW);
	CALL(fchown, file, 0, -1);
	CALL(fchownat, directory, "file", -1, 0, AT_SYMLINK_NOFOLLOW);
	CALL(utimensat, directory, "file", times, 0);
	CALL(newfstatat, AT_FDCWD, "/dev/null", room, 0);
	CALL(statx, directory, "symlink", AT_SYMLINK_NOFOLLOW, STATX_BASIC_STATS, room);
	CALL(statfs, ".", room);
	CALL(fstatfs, file, room);
	CALL(getdents64, directory, room, 1024);
	CALL(openat2, directory, "file", &how, sizeof(how));
	CALL(fchdir, directory);
	CALL(chdir, ".");
	CALL(getcwd, room, 64);
	CALL(NEW_file_getattr, directory, "file", room, 24, 0);
	CALL(NEW_file_setattr, directory, "absent", ((long[]){ 0x80, 0, 0 }), 24, 0);
	handle->handle_bytes = 64;
	CALL(name_to_handle_at, directory, "file", handle, room + 512, 0);
	CALL(open_by_handle_at, directory, handle, O_RDONLY);
}

static void attributes(void)
{
	CALL(setxattr, "file", "user.a", "one", 3, XATTR_CREATE);
	CALL(lsetxattr, "file", "user.b", "two", 3, 0);
	CALL(fsetxattr, file, "user.c", "three", 5, 0);
	CALL(NEW_setxattrat, directory, "file", 0, "user.d", ((long[]){ (long)hello, 5 }), 16);
	CALL(getxattr, "file", "user.a", room, 64);
	CALL(lgetxattr, "file", "user.b", NULL, 0);
	CALL(fgetxattr, file, "user.absent", room, 64);
	CALL(NEW_getxattrat, directory, "file", 0, "user.d", ((long[]){ (long)room, 64 }), 16);
	CALL(removexattr, "file", "user.a");
	CALL(lremovexattr, "file", "user.b");
	CALL(NEW_removexattrat, directory, "file", 0, "user.d");
	CALL(listxattr, "file", room, 64);
	CALL(llistxattr, "file", NULL, 0);
	CALL(flistxattr, file, room, 64);
	CALL(NEW_listxattrat, directory, "file", 0, room, 64);
	CALL(fremovexattr, file, "user.c");
}

static void mounts(void)
{
	struct mount_attr attr = { .attr_set = MOUNT_ATTR_RDONLY };
	int context = CALL(fsopen, "tmpfs", FSOPEN_CLOEXEC), mounted;

	CALL(fsconfig, context, FSCONFIG_SET_STRING, "size", "1m", 0);
	CALL(fsconfig, context, FSCONFIG_CMD_CREATE, NULL, NULL, 0);
	mounted = CALL(fsmount, context, FSMOUNT_CLOEXEC, MOUNT_ATTR_NOEXEC);
	CALL(move_mount, mounted, "", directory, "dir", MOVE_MOUNT_F_EMPTY_PATH);
	CALL(mount_setattr, directory, "dir", AT_RECURSIVE, &attr, sizeof(attr));
	CALL(fspick, directory, "dir", FSPICK_CLOEXEC);
	CALL(open_tree, directory, "dir", OPEN_TREE_CLOEXEC);
	CALL(NEW_open_tree_attr, directory, "absent", OPEN_TREE_CLONE, &attr, sizeof(attr));
	CALL(mount, "copy", "file", NULL, MS_BIND, NULL);
	CALL(umount2, "file", MNT_DETACH);
	CALL(umount2, "dir", MNT_DETACH);
	CALL(NEW_listmount, ((long[]){ 24, -1, 0 }), room, 2, 0);
	CALL(NEW_statmount, ((long[]){ 24, *(long *)room, 3 }), room, 512, 0);
	CALL(NEW_listns, ((long[]){ 32, 0, CLONE_NEWUTS, 0 }), room, 1, 0);
	CALL(pivot_root, "absent", "absent/old");
	CALL(chroot, "absent");
	CALL(setns, file, CLONE_NEWNET);
	CALL(unshare, CLONE_FS);
	CALL(quotactl, 0x80000700, "absent", 5, room);
	CALL(quotactl_fd, file, 0x80000100, 0, NULL);
}

static void memory(void)
{
	char *page = (char *)CALL(mmap, NULL, PAGE, PROT_READ | PROT_WRITE,
				  MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
	struct iovec range = { page, PAGE };
	int self = CALL(pidfd_open, getpid(), 0);
	unsigned long nodes = 1;

	CALL(brk, NULL);
	CALL(mprotect, page, PAGE, PROT_READ);
	CALL(madvise, page, PAGE, MADV_DONTNEED);
	CALL(process_madvise, self, &range, 1, MADV_COLD, 0);
	CALL(mincore, page, 8192, room);
	CALL(msync, page, PAGE, MS_ASYNC);
	CALL(mlock, page, 1);
	CALL(mlock2, page, 1, MLOCK_ONFAULT);
	CALL(munlock, page, 1);
	CALL(mlockall, MCL_FUTURE | MCL_ONFAULT);
	CALL(munlockall);
	CALL(mbind, page, PAGE, MPOL_BIND, &nodes, 8, 0);
	CALL(set_mempolicy, MPOL_DEFAULT, NULL, 0);
	CALL(get_mempolicy, room, NULL, 0, NULL, 0);
	CALL(set_mempolicy_home_node, page, PAGE, 0, 0);
	CALL(migrate_pages, 0, 64, &nodes, &nodes);
	CALL(move_pages, 0, 1, &page, NULL, room, 0);
	CALL(remap_file_pages, page, PAGE, 0, 0, 0);
	CALL(pkey_alloc, 1, PKEY_DISABLE_WRITE);
	CALL(pkey_mprotect, page, PAGE, PROT_NONE, -1);
	CALL(pkey_free, 15);
	CALL(munmap, CALL(mremap, page, PAGE, 2 * PAGE, MREMAP_MAYMOVE), 2 * PAGE);
	CALL(NEW_mseal, CALL(mmap, NULL, 16, PROT_READ, MAP_SHARED, file, 0), 16, 0);
	CALL(NEW_map_shadow_stack, NULL, 0, 1);
	CALL(fcntl, CALL(memfd_create, "scratch", MFD_ALLOW_SEALING), F_ADD_SEALS, F_SEAL_GROW);
	CALL(membarrier, MEMBARRIER_CMD_QUERY, 0);
	CALL(process_vm_readv, getpid(), halves, 1, greeting, 1, 0);
	CALL(process_vm_writev, getpid(), greeting, 1, halves, 1, 0);
	CALL(process_mrelease, self, 0);
	CALL(pidfd_getfd, self, file, 0);
	CALL(pidfd_send_signal, self, 0, NULL, 0);
	CALL(memfd_secret, O_CLOEXEC);
	CALL(userfaultfd, O_CLOEXEC | 1);
}

static void identity(void)
{
	struct __user_cap_header_struct header = { _LINUX_CAPABILITY_VERSION_3 };
	struct __user_cap_data_struct fewer[2] = { { 1 << CAP_KILL,
						     1 << CAP_KILL | 1 << CAP_CHOWN } };
	struct rlimit no_core = { 0, 0 };

	CALL(getuid);
	CALL(geteuid);
	CALL(getgid);
	CALL(getegid);
	CALL(setuid, 0);
	CALL(setgid, 0);
	CALL(setreuid, -1, 0);
	CALL(setregid, 0, -1);
	CALL(setresuid, -1, 0, -1);
	CALL(setresgid, 0, 0, 0);
	CALL(getresuid, room, room + 4, room + 8);
	CALL(getresgid, room, room + 4, room + 8);
	CALL(setfsuid, 0);
	CALL(setfsgid, 0);
	CALL(getgroups, 0, NULL);
	CALL(setgroups, 2, ((gid_t[]){ 1, 2 }));
	CALL(sethostname, "here", 4);
	CALL(setdomainname, "nowhere", 7);
	CALL(uname, room);
	CALL(capset, &header, fewer);
	CALL(capget, &header, room);
	CALL(getpid);
	CALL(getppid);
	CALL(gettid);
	CALL(getpgid, 0);
	CALL(getsid, 0);
	CALL(setpgid, 0, 0);
	CALL(setsid);
	CALL(prctl, PR_SET_NAME, "many calls");
	CALL(prctl, PR_GET_NAME, room);
	CALL(prctl, PR_CAPBSET_READ, CAP_SYS_ADMIN);
	CALL(personality, 0xffffffff);
	CALL(setrlimit, RLIMIT_CORE, &no_core);
	CALL(getrlimit, RLIMIT_CORE, room);
	CALL(prlimit64, 0, RLIMIT_STACK, NULL, room);
	CALL(getrusage, RUSAGE_CHILDREN, room);
	CALL(sysinfo, room);
	CALL(times, room);
	CALL(getrandom, room, 4, GRND_NONBLOCK);
	CALL(get_robust_list, 0, room, room + 8);
	CALL(kcmp, getpid(), getpid(), KCMP_FILE, file, directory);
}

static void scheduling(void)
{
	struct futex_waitv waiter = { .val = 1, .uaddr = (long)room, .flags = FUTEX_32 };
	int priority = 0;

	CALL(sched_yield);
	CALL(sched_get_priority_min, SCHED_FIFO);
	CALL(sched_get_priority_max, SCHED_RR);
	CALL(sched_setscheduler, 0, SCHED_BATCH, &priority);
	CALL(sched_getscheduler, 0);
	CALL(sched_setparam, 0, &priority);
	CALL(sched_getparam, 0, &priority);
	CALL(sched_rr_get_interval, 0, room);
	CALL(sched_getattr, 0, room, 56, 0);
	CALL(sched_setattr, 0, room, 0);
	CALL(sched_setaffinity, 0, CALL(sched_getaffinity, 0, 1024, room), room);
	CALL(getcpu, room, room + 4, NULL);
	CALL(setpriority, PRIO_PROCESS, 0, 19);
	CALL(getpriority, PRIO_PROCESS, 0);
	CALL(ioprio_set, 1, 0, 2 << 13 | 7);
	CALL(ioprio_get, 1, 0);
	CALL(NEW_rseq_slice_yield);

	memset(room, 0, 8);
	CALL(futex, room, FUTEX_WAIT_PRIVATE, 0, &instant);
	CALL(futex, room, FUTEX_WAKE_BITSET, 1, NULL, NULL, FUTEX_BITSET_MATCH_ANY);
	CALL(futex, room, FUTEX_WAKE_OP_PRIVATE, 1, 2, room + 4,
	     FUTEX_OP(FUTEX_OP_ADD, 1, FUTEX_OP_CMP_GT, 2));
	CALL(futex_waitv, &waiter, 1, 0, &instant, CLOCK_MONOTONIC);
	CALL(NEW_futex_wake, room, 0xffffffff, 1, FUTEX_32);
	CALL(NEW_futex_wait, room, 1, 0xffffffff, FUTEX_32, &instant, CLOCK_MONOTONIC);
	CALL(NEW_futex_requeue, ((struct futex_waitv[]){ waiter, waiter }), 0, 1, 1);
}

static void clocks(void)
{
	struct itimerspec hourly = { { 3600, 0 }, { 3600, 0 } };
	struct sigevent event = { .sigev_signo = SIGUSR2, .sigev_value.sival_int = 7 };
	int timer = 0, fd = CALL(timerfd_create, CLOCK_MONOTONIC, TFD_NONBLOCK);

	CALL(clock_gettime, CLOCK_BOOTTIME, room);
	CALL(clock_getres, CLOCK_MONOTONIC, room);
	CALL(gettimeofday, room, NULL);
	CALL(nanosleep, &instant, NULL);
	CALL(clock_nanosleep, CLOCK_MONOTONIC, TIMER_ABSTIME, &instant, NULL);
	CALL(setitimer, ITIMER_VIRTUAL, &hourly, room);
	CALL(getitimer, ITIMER_PROF, room);
	CALL(timer_create, CLOCK_MONOTONIC, &event, &timer);
	CALL(timer_gettime, timer, room);
	CALL(timer_settime, timer, 0, &hourly, NULL);
	CALL(timer_getoverrun, timer);
	CALL(timer_delete, timer);
	CALL(timerfd_gettime, fd, room);
	CALL(timerfd_settime, fd, 0, &hourly, room);
	memset(room, 0, 256);
	CALL(adjtimex, room);
	CALL(clock_adjtime, CLOCK_REALTIME, room);
}

static void ignore_signal(int signo)
{
}

static void signals(void)
{
	siginfo_t info = { .si_signo = SIGUSR1, .si_code = SI_QUEUE };
	stack_t no_stack = { .ss_flags = SS_DISABLE };
	unsigned long none = 0;

	info.si_value.sival_int = 7;
	sigaction(SIGUSR1,
		  &(struct sigaction){ .sa_handler = ignore_signal, .sa_flags = SA_RESTART }, NULL);
	CALL(sigaltstack, &no_stack, room);
	CALL(rt_sigprocmask, SIG_SETMASK, &usr1, NULL, 8);
	CALL(kill, getpid(), SIGUSR1);
	CALL(rt_sigpending, room, 8);
	CALL(rt_sigtimedwait, &usr1, room, &instant, 8);
	CALL(rt_sigqueueinfo, getpid(), SIGUSR1, &info);
	CALL(rt_sigsuspend, &none, 8);
	CALL(tkill, getpid(), 0);
	CALL(tgkill, getpid(), getpid(), 0);
	CALL(rt_tgsigqueueinfo, getpid(), getpid(), SIGUSR1, &info);
	CALL(rt_sigtimedwait, &usr1, room, NULL, 8);
	CALL(signalfd4, -1, &usr1, 8, O_CLOEXEC);
}

static void events(void)
{
	int counter = CALL(eventfd2, 1, EFD_CLOEXEC), set = CALL(epoll_create1, EPOLL_CLOEXEC);
	int watcher = CALL(inotify_init1, IN_NONBLOCK);
	struct epoll_event event = { EPOLLIN | EPOLLET, { .u64 = 42 } };
	struct pollfd polled[] = { { counter, POLLIN }, { -1 }, { watcher, POLLIN | POLLPRI } };
	unsigned long readable = 1UL << counter | 1UL << watcher;

	CALL(epoll_ctl, set, EPOLL_CTL_ADD, counter, &event);
	CALL(epoll_pwait, set, room, 4, 0, &usr1, 8);
	CALL(epoll_pwait2, set, room, 4, &instant, NULL, 8);
	CALL(ppoll, polled, 3, NULL, &usr1, 8);
	CALL(pselect6, watcher + 1, &readable, NULL, NULL, NULL, ((long[]){ (long)&usr1, 8 }));
	CALL(inotify_rm_watch, watcher,
	     CALL(inotify_add_watch, watcher, "file", IN_MODIFY | IN_ONESHOT));
	CALL(fanotify_init, FAN_CLASS_CONTENT | FAN_CLOEXEC, O_RDONLY);
	CALL(fanotify_mark, watcher, FAN_MARK_ADD, FAN_OPEN, directory, "file");
}

static void rings(void)
{
	struct iocb request = { .aio_lio_opcode = IOCB_CMD_PWRITE,
				.aio_fildes = file,
				.aio_buf = (long)hello,
				.aio_nbytes = 5 };
	struct perf_event_attr counter = { PERF_TYPE_SOFTWARE, sizeof(counter), PERF_COUNT_SW_DUMMY,
					   .disabled = 1 };
	struct io_uring_params params = { .flags = IORING_SETUP_CLAMP };
	aio_context_t context = 0;
	int ring;

	CALL(io_setup, 2, &context);
	CALL(io_submit, context, 1, &(struct iocb *){ &request });
	CALL(io_getevents, context, 1, 1, room, NULL);
	CALL(io_pgetevents, context, 0, 1, room, &instant, NULL);
	CALL(io_cancel, context, &request, room);
	CALL(io_destroy, context);
	ring = CALL(io_uring_setup, 2, &params);
	CALL(io_uring_register, ring, IORING_REGISTER_FILES, &file, 1);
	CALL(io_uring_enter, ring, 0, 0, IORING_ENTER_GETEVENTS, &usr1, 8);
	CALL(perf_event_open, &counter, 0, -1, -1, PERF_FLAG_FD_CLOEXEC);
	CALL(bpf, BPF_MAP_CREATE, ((int[]){ BPF_MAP_TYPE_ARRAY, 4, 8, 0 }), 16);
}

static void internet_sockets(void)
{
	struct sockaddr_in address = { AF_INET, htons(4242), { htonl(INADDR_LOOPBACK) } };
	struct sockaddr_in6 address6 = { AF_INET6, htons(4343), 0, IN6ADDR_LOOPBACK_INIT };
	struct ifreq loopback = { .ifr_name = "lo", .ifr_flags = IFF_UP };
	int server = CALL(socket, AF_INET, SOCK_STREAM | SOCK_CLOEXEC, IPPROTO_TCP);
	int client = CALL(socket, AF_INET, SOCK_STREAM, 0), peer;

	CALL(ioctl, server, SIOCSIFFLAGS, &loopback);
	CALL(ioctl, server, SIOCGIFADDR, &loopback);
	CALL(ioctl, server, SIOCGIFHWADDR, &loopback);
	CALL(ioctl, server, SIOCGIFCONF, (&(struct ifconf){ 80, { room } }));
	CALL(setsockopt, server, SOL_SOCKET, SO_LINGER, (&(struct linger){ 1, 0 }), 8);
	CALL(setsockopt, client, IPPROTO_TCP, TCP_NODELAY, &(int){ 1 }, 4);
	CALL(bind, server, &address, sizeof(address));
	CALL(listen, server, 8);
	CALL(connect, client, &address, sizeof(address));
	CALL(getsockopt, client, SOL_SOCKET, SO_ERROR, room, &(int){ 4 });
	peer = CALL(accept4, server, room, &(int){ 128 }, SOCK_CLOEXEC);
	CALL(accept, client, NULL, NULL);
	CALL(getsockname, server, room, &(int){ 16 });
	CALL(getpeername, client, room, &(int){ 128 });
	CALL(sendto, client, hello, 5, MSG_NOSIGNAL, NULL, 0);
	CALL(recvfrom, peer, room, 64, 0, NULL, NULL);
	CALL(shutdown, client, SHUT_WR);
	CALL(connect, client, &address6, sizeof(address6));
}

static void local_sockets(void)
{
	struct {
		size_t len;
		int level, type, fd;
	} rights = { CMSG_LEN(sizeof(int)), SOL_SOCKET, SCM_RIGHTS, file };
	struct mmsghdr out = { { .msg_iov = greeting, .msg_iovlen = 2 } };
	struct mmsghdr in = { { .msg_iov = halves, .msg_iovlen = 2 } };
	struct {
		struct nlmsghdr header;
		struct ifaddrmsg body;
	} request = { { sizeof(request), RTM_GETADDR, NLM_F_REQUEST | NLM_F_DUMP, 1 },
		      { AF_INET } };
	int pair[2], route = CALL(socket, AF_NETLINK, SOCK_RAW, NETLINK_ROUTE);

	CALL(sendto, route, &request, sizeof(request), 0, (&(struct sockaddr_nl){ AF_NETLINK }),
	     12);
	CALL(recvfrom, route, room, sizeof(room), 0, NULL, NULL);
	CALL(socketpair, AF_UNIX, SOCK_DGRAM, 0, pair);
	CALL(bind, pair[0], (&(struct sockaddr_un){ AF_UNIX, "\0abstract" }), 11);
	CALL(bind, pair[1], (&(struct sockaddr_un){ AF_UNIX, "socket" }),
	     sizeof(struct sockaddr_un));
	CALL(sendmmsg, pair[0], &out, 1, 0);
	CALL(recvmmsg, pair[1], &in, 1, MSG_DONTWAIT, NULL);
	out.msg_hdr.msg_control = in.msg_hdr.msg_control = &rights;
	out.msg_hdr.msg_controllen = in.msg_hdr.msg_controllen = sizeof(rights);
	in.msg_hdr.msg_name = room + 128;
	in.msg_hdr.msg_namelen = 128;
	CALL(sendmsg, pair[0], &out, 0);
	CALL(recvmsg, pair[1], &in, MSG_CMSG_CLOEXEC);
	CALL(recvmsg, pair[1], &in, MSG_DONTWAIT);
}

static void queues(void)
{
	struct {
		long type;
		char text[8];
	} message = { 3, "letter" };
	int queue = CALL(msgget, IPC_PRIVATE, IPC_CREAT | 0600),
	    set = CALL(semget, 0x1234, 2, IPC_CREAT | 0600);
	int segment = CALL(shmget, IPC_PRIVATE, 4096, 0600);
	int posix = CALL(mq_open, "queue", O_RDWR | O_CREAT, 0600, (&(struct mq_attr){ 0, 2, 16 }));

	CALL(msgsnd, queue, &message, 6, IPC_NOWAIT);
	CALL(msgrcv, queue, room, 6, 0, IPC_NOWAIT);
	CALL(msgctl, queue, IPC_STAT, room);
	CALL(semop, set, (&(struct sembuf){ 1, 2, SEM_UNDO }), 1);
	CALL(semtimedop, set, (&(struct sembuf){ 0, -1, 0 }), 1, &instant);
	CALL(semctl, set, 0, IPC_STAT, room);
	CALL(shmdt, CALL(shmat, segment, NULL, SHM_RDONLY));
	CALL(shmctl, segment, IPC_STAT, room);
	CALL(mq_timedsend, posix, hello, 5, 7, &instant);
	CALL(mq_getsetattr, posix, NULL, room);
	CALL(mq_timedreceive, posix, room, 16, room + 16, &instant);
	CALL(mq_notify, posix, NULL);
	CALL(mq_unlink, "queue");
}

static void security(void)
{
	struct sock_filter allow = BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW);
	struct landlock_path_beneath_attr rule = { LANDLOCK_ACCESS_FS_MAKE_BLOCK, directory };
	int ruleset = CALL(landlock_create_ruleset, &rule, 8, 0);
	int key = CALL(add_key, "user", "name", "secret", 6, KEY_SPEC_THREAD_KEYRING);

	CALL(request_key, "user", "name", NULL, 0);
	CALL(keyctl, KEYCTL_READ, key, room, 64);
	CALL(prctl, PR_SET_NO_NEW_PRIVS, 1);
	CALL(landlock_add_rule, ruleset, LANDLOCK_RULE_PATH_BENEATH, &rule, 0);
	CALL(landlock_restrict_self, ruleset, 0);
	CALL(seccomp, SECCOMP_SET_MODE_FILTER, 0, (&(struct sock_fprog){ 1, &allow }));
	CALL(NEW_lsm_list_modules, room, &(int){ 128 }, 0);
	CALL(NEW_lsm_get_self_attr, 100, room, &(int){ 512 }, 0);
	CALL(NEW_lsm_set_self_attr, 0, ((long[]){ 0, 0, 32, 0 }), 32, 0);
}

/* These need privilege, and their arguments are wrong as well. */
static void refused(void)
{
	CALL(reboot, 0, 0, 0x1234567);
	CALL(kexec_load, NULL, 99, NULL, 1);
	CALL(kexec_file_load, -1, -1, 6, "quiet", 4);
	CALL(init_module, NULL, 0, "a=1");
	CALL(finit_module, -1, "a=1", 1);
	CALL(delete_module, "no such module", O_NONBLOCK);
	CALL(swapon, "absent", 0x8005);
	CALL(swapoff, "absent");
	CALL(acct, "absent");
	CALL(settimeofday, (&(struct timeval){ -1, 0 }), NULL);
	CALL(clock_settime, CLOCK_MONOTONIC, &instant);
	CALL(syslog, 10, NULL, 0);
	CALL(ptrace, PTRACE_CONT, 0, NULL, SIGINT);
	CALL(lookup_dcookie, 1, room, 16);
	CALL(execve, "absent", ((char *[]){ hello, NULL }), ((char *[]){ world, NULL }));
	CALL(execveat, directory, "dir", ((char *[]){ hello, NULL }), NULL, AT_SYMLINK_NOFOLLOW);
}

static void children(void)
{
	struct clone_args args = { .exit_signal = SIGCHLD };

	if (!CALL(clone, SIGCHLD))
		CALL(exit, 3);
	CALL(wait4, -1, room, 0, NULL);
	if (!CALL(clone3, &args, sizeof(args)))
		CALL(kill, getpid(), SIGTERM);
	CALL(waitid, P_ALL, 0, room, WEXITED, NULL);
}

/* Newer ABIs do without these. */
static void old_calls(void)
{
#ifdef __x86_64__
	struct timeval times[] = { { 1500000000, 5 }, { 0, 0 } };
	int ends[2], set = CALL(epoll_create, 1);

	CALL(creat, "old", 0600);
	CALL(dup2, CALL(open, "old", O_RDONLY | O_NOFOLLOW), 30);
	CALL(access, "old", X_OK);
	CALL(chmod, "old", 0400);
	CALL(chown, "old", 0, 0);
	CALL(lchown, "old", -1, -1);
	CALL(utime, "old", times);
	CALL(utimes, "old", times);
	CALL(futimesat, directory, "old", NULL);
	CALL(stat, "old", room);
	CALL(lstat, "symlink", room);
	CALL(link, "old", "older");
	CALL(rename, "older", "oldest");
	CALL(unlink, "oldest");
	CALL(symlink, "old", "pointer");
	CALL(readlink, "pointer", room, 64);
	CALL(mkdir, "empty", 0700);
	CALL(getdents, CALL(open, "empty", O_DIRECTORY), room, 1024);
	CALL(rmdir, "empty");
	CALL(mknod, "pipe", S_IFIFO | 0600, 0);
	CALL(pipe, ends);
	CALL(poll, (&(struct pollfd){ ends[0], POLLIN }), 1, 0);
	CALL(select, ends[1] + 1, NULL, &(long){ 1L << ends[1] }, NULL, &times[1]);
	CALL(epoll_wait, set, room, 1, 0);
	CALL(eventfd, 5);
	CALL(signalfd, -1, &usr1, 8);
	CALL(inotify_init);
	CALL(alarm, 0);
	CALL(time, room);
	CALL(getpgrp);
	CALL(arch_prctl, 0x1003, room);
	CALL(modify_ldt, 2, NULL, 0);
	CALL(ustat, 0, room);
	CALL(sysfs, 3);
	CALL(uselib, "absent");
	CALL(iopl, 4);
	CALL(ioperm, 0x10000, 1, 0);
	if (!CALL(fork))
		_exit(0);
	wait(NULL);
#endif
}

int main(void)
{
	static void (*const groups[])(void) = {
		contents,  names,    attributes, mounts,	   memory,	  clocks,
		signals,   events,   rings,	 internet_sockets, local_sockets, queues,
		old_calls, children, scheduling, identity,	   security,	  refused,
	};

	if (confine())
		return SKIPPED;
	CALL(close_range, 3, ~0U, 0);
	CALL(umask, 022);
	file = CALL(openat, AT_FDCWD, "file", O_RDWR | O_CREAT | O_EXCL, 0644);
	directory = CALL(openat, AT_FDCWD, ".", O_RDONLY | O_DIRECTORY | O_CLOEXEC);
	for (size_t i = 0; i < sizeof(groups) / sizeof(*groups); i++) {
		groups[i]();
		close_others();
	}
	return 0;
}
