/* Generated from processes.sets by `make constants`. */
#include "../sets.h"

/* clang-format off */

const struct names clone_flags = { (const struct constant[]){
	{ 0x100, "CLONE_VM" }, { 0x200, "CLONE_FS" }, { 0x400, "CLONE_FILES" },
	{ 0x800, "CLONE_SIGHAND" }, { 0x1000, "CLONE_PIDFD" }, { 0x2000, "CLONE_PTRACE" },
	{ 0x4000, "CLONE_VFORK" }, { 0x8000, "CLONE_PARENT" }, { 0x10000, "CLONE_THREAD" },
	{ 0x20000, "CLONE_NEWNS" }, { 0x40000, "CLONE_SYSVSEM" }, { 0x80000, "CLONE_SETTLS" },
	{ 0x100000, "CLONE_PARENT_SETTID" }, { 0x200000, "CLONE_CHILD_CLEARTID" },
	{ 0x800000, "CLONE_UNTRACED" }, { 0x1000000, "CLONE_CHILD_SETTID" },
	{ 0x2000000, "CLONE_NEWCGROUP" }, { 0x4000000, "CLONE_NEWUTS" },
	{ 0x8000000, "CLONE_NEWIPC" }, { 0x10000000, "CLONE_NEWUSER" },
	{ 0x20000000, "CLONE_NEWPID" }, { 0x40000000, "CLONE_NEWNET" }, { 0x80000000, "CLONE_IO" },
	{ 0x80, "CLONE_NEWTIME" }, { 0x100000000, "CLONE_CLEAR_SIGHAND" },
	{ 0x200000000, "CLONE_INTO_CGROUP" }, { 0x400000000, "CLONE_AUTOREAP" },
	{ 0x800000000, "CLONE_NNP" }, { 0x1000000000, "CLONE_PIDFD_AUTOKILL" },
	{ 0x2000000000, "CLONE_EMPTY_MNTNS" },
}, .count = 30, .hint = "CLONE_???" };

const struct names unshare_flags = { (const struct constant[]){
	{ 0x80, "CLONE_NEWTIME" }, { 0x100, "CLONE_VM" }, { 0x200, "CLONE_FS" },
	{ 0x400, "CLONE_FILES" }, { 0x800, "CLONE_SIGHAND" }, { 0x10000, "CLONE_THREAD" },
	{ 0x20000, "CLONE_NEWNS" }, { 0x40000, "CLONE_SYSVSEM" }, { 0x2000000, "CLONE_NEWCGROUP" },
	{ 0x4000000, "CLONE_NEWUTS" }, { 0x8000000, "CLONE_NEWIPC" },
	{ 0x10000000, "CLONE_NEWUSER" }, { 0x20000000, "CLONE_NEWPID" },
	{ 0x40000000, "CLONE_NEWNET" },
}, .count = 14, .hint = "CLONE_???" };

const struct names namespace_types = { (const struct constant[]){
	{ 0x80, "CLONE_NEWTIME" }, { 0x20000, "CLONE_NEWNS" }, { 0x2000000, "CLONE_NEWCGROUP" },
	{ 0x4000000, "CLONE_NEWUTS" }, { 0x8000000, "CLONE_NEWIPC" },
	{ 0x10000000, "CLONE_NEWUSER" }, { 0x20000000, "CLONE_NEWPID" },
	{ 0x40000000, "CLONE_NEWNET" },
}, .count = 8, .hint = "CLONE_NEW???" };

const struct names namespace_kinds = { (const struct constant[]){
	{ 0x80, "TIME_NS" }, { 0x20000, "MNT_NS" }, { 0x2000000, "CGROUP_NS" },
	{ 0x4000000, "UTS_NS" }, { 0x8000000, "IPC_NS" }, { 0x10000000, "USER_NS" },
	{ 0x20000000, "PID_NS" }, { 0x40000000, "NET_NS" },
}, .count = 8, .hint = "???_NS" };

const struct names wait_options = { (const struct constant[]){
	{ 0x1, "WNOHANG" }, { 0x4, "WEXITED" }, { 0x2, "WSTOPPED" }, { 0x8, "WCONTINUED" },
	{ 0x1000000, "WNOWAIT" }, { 0x80000000, "__WCLONE" }, { 0x40000000, "__WALL" },
	{ 0x20000000, "__WNOTHREAD" },
}, .count = 8, .hint = "W???" };

const struct names wait_targets = { (const struct constant[]){
	{ 0x0, "P_ALL" }, { 0x1, "P_PID" }, { 0x2, "P_PGID" }, { 0x3, "P_PIDFD" },
}, .count = 4, .hint = "P_???" };

const struct names pidfd_flags = { (const struct constant[]){
	{ 0x800, "PIDFD_NONBLOCK" }, { 0x80, "PIDFD_THREAD" }, { 0x200, "PIDFD_AUTOKILL" },
}, .count = 3, .hint = "PIDFD_???" };

const struct names pidfd_signal_flags = { (const struct constant[]){
	{ 0x1, "PIDFD_SIGNAL_THREAD" }, { 0x2, "PIDFD_SIGNAL_THREAD_GROUP" },
	{ 0x4, "PIDFD_SIGNAL_PROCESS_GROUP" },
}, .count = 3, .hint = "PIDFD_SIGNAL_???" };

const struct names resources = { (const struct constant[]){
	{ 0x0, "RLIMIT_CPU" }, { 0x1, "RLIMIT_FSIZE" }, { 0x2, "RLIMIT_DATA" },
	{ 0x3, "RLIMIT_STACK" }, { 0x4, "RLIMIT_CORE" }, { 0x5, "RLIMIT_RSS" },
	{ 0x6, "RLIMIT_NPROC" }, { 0x7, "RLIMIT_NOFILE" }, { 0x8, "RLIMIT_MEMLOCK" },
	{ 0x9, "RLIMIT_AS" }, { 0xa, "RLIMIT_LOCKS" }, { 0xb, "RLIMIT_SIGPENDING" },
	{ 0xc, "RLIMIT_MSGQUEUE" }, { 0xd, "RLIMIT_NICE" }, { 0xe, "RLIMIT_RTPRIO" },
	{ 0xf, "RLIMIT_RTTIME" },
}, .count = 16, .hint = "RLIMIT_???" };

const struct names rusage_targets = { (const struct constant[]){
	{ 0x0, "RUSAGE_SELF" }, { 0x1, "RUSAGE_THREAD" }, { 0xffffffff, "RUSAGE_CHILDREN" },
	{ 0xfffffffe, "RUSAGE_BOTH" },
}, .count = 4, .hint = "RUSAGE_???" };

const struct names priority_targets = { (const struct constant[]){
	{ 0x0, "PRIO_PROCESS" }, { 0x1, "PRIO_PGRP" }, { 0x2, "PRIO_USER" },
}, .count = 3, .hint = "PRIO_???" };

const struct names schedulers = { (const struct constant[]){
	{ 0x0, "SCHED_OTHER" }, { 0x1, "SCHED_FIFO" }, { 0x2, "SCHED_RR" }, { 0x3, "SCHED_BATCH" },
	{ 0x4, "SCHED_ISO" }, { 0x5, "SCHED_IDLE" }, { 0x6, "SCHED_DEADLINE" },
	{ 0x7, "SCHED_EXT" },
}, .count = 8, .hint = "SCHED_???" };

const struct names scheduler_flags = { (const struct constant[]){
	{ 0x40000000, "SCHED_RESET_ON_FORK" },
}, .count = 1 };

const struct names sched_flags = { (const struct constant[]){
	{ 0x1, "SCHED_FLAG_RESET_ON_FORK" }, { 0x2, "SCHED_FLAG_RECLAIM" },
	{ 0x4, "SCHED_FLAG_DL_OVERRUN" }, { 0x8, "SCHED_FLAG_KEEP_POLICY" },
	{ 0x10, "SCHED_FLAG_KEEP_PARAMS" }, { 0x20, "SCHED_FLAG_UTIL_CLAMP_MIN" },
	{ 0x40, "SCHED_FLAG_UTIL_CLAMP_MAX" },
}, .count = 7, .hint = "SCHED_FLAG_???" };

const struct names ioprio_targets = { (const struct constant[]){
	{ 0x1, "IOPRIO_WHO_PROCESS" }, { 0x2, "IOPRIO_WHO_PGRP" }, { 0x3, "IOPRIO_WHO_USER" },
}, .count = 3, .hint = "IOPRIO_WHO_???" };

const struct names ioprio_classes = { (const struct constant[]){
	{ 0x0, "IOPRIO_CLASS_NONE" }, { 0x1, "IOPRIO_CLASS_RT" }, { 0x2, "IOPRIO_CLASS_BE" },
	{ 0x3, "IOPRIO_CLASS_IDLE" },
}, .count = 4, .hint = "IOPRIO_CLASS_???" };

const struct names kcmp_types = { (const struct constant[]){
	{ 0x0, "KCMP_FILE" }, { 0x1, "KCMP_VM" }, { 0x2, "KCMP_FILES" }, { 0x3, "KCMP_FS" },
	{ 0x4, "KCMP_SIGHAND" }, { 0x5, "KCMP_IO" }, { 0x6, "KCMP_SYSVSEM" },
	{ 0x7, "KCMP_EPOLL_TFD" },
}, .count = 8, .hint = "KCMP_???" };

const struct names futex_ops = { (const struct constant[]){
	{ 0x0, "FUTEX_WAIT" }, { 0x1, "FUTEX_WAKE" }, { 0x2, "FUTEX_FD" }, { 0x3, "FUTEX_REQUEUE" },
	{ 0x4, "FUTEX_CMP_REQUEUE" }, { 0xb, "FUTEX_WAIT_REQUEUE_PI" },
	{ 0xc, "FUTEX_CMP_REQUEUE_PI" }, { 0x83, "FUTEX_REQUEUE_PRIVATE" },
	{ 0x84, "FUTEX_CMP_REQUEUE_PRIVATE" }, { 0x8b, "FUTEX_WAIT_REQUEUE_PI_PRIVATE" },
	{ 0x8c, "FUTEX_CMP_REQUEUE_PI_PRIVATE" }, { 0x5, "FUTEX_WAKE_OP" },
	{ 0x6, "FUTEX_LOCK_PI" }, { 0x7, "FUTEX_UNLOCK_PI" }, { 0x8, "FUTEX_TRYLOCK_PI" },
	{ 0xd, "FUTEX_LOCK_PI2" }, { 0x86, "FUTEX_LOCK_PI_PRIVATE" },
	{ 0x8d, "FUTEX_LOCK_PI2_PRIVATE" }, { 0x87, "FUTEX_UNLOCK_PI_PRIVATE" },
	{ 0x88, "FUTEX_TRYLOCK_PI_PRIVATE" }, { 0x207, "FUTEX_UNLOCK_PI_LIST64" },
	{ 0x287, "FUTEX_UNLOCK_PI_LIST64_PRIVATE" }, { 0x607, "FUTEX_UNLOCK_PI_LIST32" },
	{ 0x687, "FUTEX_UNLOCK_PI_LIST32_PRIVATE" }, { 0x9, "FUTEX_WAIT_BITSET" },
	{ 0xa, "FUTEX_WAKE_BITSET" }, { 0x80, "FUTEX_WAIT_PRIVATE" },
	{ 0x81, "FUTEX_WAKE_PRIVATE" }, { 0x85, "FUTEX_WAKE_OP_PRIVATE" },
	{ 0x89, "FUTEX_WAIT_BITSET_PRIVATE" }, { 0x8a, "FUTEX_WAKE_BITSET_PRIVATE" },
	{ 0x281, "FUTEX_UNLOCK_WAKE_LIST64_PRIVATE" },
	{ 0x681, "FUTEX_UNLOCK_WAKE_LIST32_PRIVATE" },
	{ 0x28a, "FUTEX_UNLOCK_BITSET_LIST64_PRIVATE" },
	{ 0x68a, "FUTEX_UNLOCK_BITSET_LIST32_PRIVATE" }, { 0x201, "FUTEX_UNLOCK_WAKE_LIST64" },
	{ 0x601, "FUTEX_UNLOCK_WAKE_LIST32" }, { 0x20a, "FUTEX_UNLOCK_BITSET_LIST64" },
	{ 0x60a, "FUTEX_UNLOCK_BITSET_LIST32" }, { 0x82, "FUTEX_FD|FUTEX_PRIVATE_FLAG" },
	{ 0x100, "FUTEX_WAIT|FUTEX_CLOCK_REALTIME" },
	{ 0x109, "FUTEX_WAIT_BITSET|FUTEX_CLOCK_REALTIME" },
	{ 0x10b, "FUTEX_WAIT_REQUEUE_PI|FUTEX_CLOCK_REALTIME" },
	{ 0x180, "FUTEX_WAIT_PRIVATE|FUTEX_CLOCK_REALTIME" },
	{ 0x189, "FUTEX_WAIT_BITSET_PRIVATE|FUTEX_CLOCK_REALTIME" },
	{ 0x18b, "FUTEX_WAIT_REQUEUE_PI_PRIVATE|FUTEX_CLOCK_REALTIME" },
}, .count = 46, .hint = "FUTEX_???" };

const struct names futex_masks = { (const struct constant[]){
	{ 0xffffffff, "FUTEX_BITSET_MATCH_ANY" },
}, .count = 1 };

const struct names futex2_flags = { (const struct constant[]){
	{ 0x0, "FUTEX2_SIZE_U8", 0x3 }, { 0x1, "FUTEX2_SIZE_U16", 0x3 },
	{ 0x2, "FUTEX2_SIZE_U32", 0x3 }, { 0x3, "FUTEX2_SIZE_U64", 0x3 }, { 0x4, "FUTEX2_NUMA" },
	{ 0x8, "FUTEX2_MPOL" }, { 0x80, "FUTEX2_PRIVATE" },
}, .count = 7 };

const struct names futex_wake_ops = { (const struct constant[]){
	{ 0x0, "FUTEX_OP_SET" }, { 0x1, "FUTEX_OP_ADD" }, { 0x2, "FUTEX_OP_OR" },
	{ 0x3, "FUTEX_OP_ANDN" }, { 0x4, "FUTEX_OP_XOR" },
}, .count = 5, .hint = "FUTEX_OP_???" };

const struct names futex_comparisons = { (const struct constant[]){
	{ 0x0, "FUTEX_OP_CMP_EQ" }, { 0x1, "FUTEX_OP_CMP_NE" }, { 0x2, "FUTEX_OP_CMP_LT" },
	{ 0x3, "FUTEX_OP_CMP_LE" }, { 0x4, "FUTEX_OP_CMP_GT" }, { 0x5, "FUTEX_OP_CMP_GE" },
}, .count = 6, .hint = "FUTEX_OP_CMP_???" };

const struct names rseq_flags = { (const struct constant[]){
	{ 0x1, "RSEQ_FLAG_UNREGISTER" }, { 0x2, "RSEQ_FLAG_SLICE_EXT_DEFAULT_ON" },
}, .count = 2, .hint = "RSEQ_FLAG_???" };

const struct names rseq_section_flags = { (const struct constant[]){
	{ 0x1, "RSEQ_CS_FLAG_NO_RESTART_ON_PREEMPT" }, { 0x2, "RSEQ_CS_FLAG_NO_RESTART_ON_SIGNAL" },
	{ 0x4, "RSEQ_CS_FLAG_NO_RESTART_ON_MIGRATE" }, { 0x10, "RSEQ_CS_FLAG_SLICE_EXT_AVAILABLE" },
	{ 0x20, "RSEQ_CS_FLAG_SLICE_EXT_ENABLED" },
}, .count = 5, .hint = "RSEQ_CS_FLAG_???" };

const struct names rseq_cpu_states = { (const struct constant[]){
	{ 0xffffffff, "RSEQ_CPU_ID_UNINITIALIZED" },
	{ 0xfffffffe, "RSEQ_CPU_ID_REGISTRATION_FAILED" },
}, .count = 2, .decimal = true };

const struct names ptrace_requests = { (const struct constant[]){
	{ 0x0, "PTRACE_TRACEME" }, { 0x1, "PTRACE_PEEKTEXT" }, { 0x2, "PTRACE_PEEKDATA" },
	{ 0x3, "PTRACE_PEEKUSER" }, { 0x4, "PTRACE_POKETEXT" }, { 0x5, "PTRACE_POKEDATA" },
	{ 0x6, "PTRACE_POKEUSER" }, { 0x7, "PTRACE_CONT" }, { 0x8, "PTRACE_KILL" },
	{ 0x9, "PTRACE_SINGLESTEP" }, { 0xc, "PTRACE_GETREGS", 0, 3 },
	{ 0xd, "PTRACE_SETREGS", 0, 3 }, { 0xe, "PTRACE_GETFPREGS", 0, 3 },
	{ 0xf, "PTRACE_SETFPREGS", 0, 3 }, { 0x10, "PTRACE_ATTACH" }, { 0x11, "PTRACE_DETACH" },
	{ 0x12, "PTRACE_GETFPXREGS", 0, 3 }, { 0x13, "PTRACE_SETFPXREGS", 0, 3 },
	{ 0x15, "PTRACE_OLDSETOPTIONS", 0, 3 }, { 0x18, "PTRACE_SYSCALL" },
	{ 0x19, "PTRACE_GET_THREAD_AREA", 0, 3 }, { 0x1a, "PTRACE_SET_THREAD_AREA", 0, 3 },
	{ 0x1e, "PTRACE_ARCH_PRCTL", 0, 1 }, { 0x1f, "PTRACE_SYSEMU", 0, 3 },
	{ 0x20, "PTRACE_SYSEMU_SINGLESTEP", 0, 3 }, { 0x21, "PTRACE_SINGLEBLOCK", 0, 3 },
	{ 0x4200, "PTRACE_SETOPTIONS" }, { 0x4201, "PTRACE_GETEVENTMSG" },
	{ 0x4202, "PTRACE_GETSIGINFO" }, { 0x4203, "PTRACE_SETSIGINFO" },
	{ 0x4204, "PTRACE_GETREGSET" }, { 0x4205, "PTRACE_SETREGSET" }, { 0x4206, "PTRACE_SEIZE" },
	{ 0x4207, "PTRACE_INTERRUPT" }, { 0x4208, "PTRACE_LISTEN" },
	{ 0x4209, "PTRACE_PEEKSIGINFO" }, { 0x420a, "PTRACE_GETSIGMASK" },
	{ 0x420b, "PTRACE_SETSIGMASK" }, { 0x420c, "PTRACE_SECCOMP_GET_FILTER" },
	{ 0x420d, "PTRACE_SECCOMP_GET_METADATA" }, { 0x420e, "PTRACE_GET_SYSCALL_INFO" },
	{ 0x420f, "PTRACE_GET_RSEQ_CONFIGURATION" },
	{ 0x4210, "PTRACE_SET_SYSCALL_USER_DISPATCH_CONFIG" },
	{ 0x4211, "PTRACE_GET_SYSCALL_USER_DISPATCH_CONFIG" },
	{ 0x4212, "PTRACE_SET_SYSCALL_INFO" },
}, .count = 45, .hint = "PTRACE_???" };

const struct names ptrace_options = { (const struct constant[]){
	{ 0x1, "PTRACE_O_TRACESYSGOOD" }, { 0x2, "PTRACE_O_TRACEFORK" },
	{ 0x4, "PTRACE_O_TRACEVFORK" }, { 0x8, "PTRACE_O_TRACECLONE" },
	{ 0x10, "PTRACE_O_TRACEEXEC" }, { 0x20, "PTRACE_O_TRACEVFORKDONE" },
	{ 0x40, "PTRACE_O_TRACEEXIT" }, { 0x80, "PTRACE_O_TRACESECCOMP" },
	{ 0x100000, "PTRACE_O_EXITKILL" }, { 0x200000, "PTRACE_O_SUSPEND_SECCOMP" },
}, .count = 10, .hint = "PTRACE_O_???" };

const struct names ptrace_events = { (const struct constant[]){
	{ 0x1, "PTRACE_EVENT_FORK" }, { 0x2, "PTRACE_EVENT_VFORK" }, { 0x3, "PTRACE_EVENT_CLONE" },
	{ 0x4, "PTRACE_EVENT_EXEC" }, { 0x5, "PTRACE_EVENT_VFORK_DONE" },
	{ 0x6, "PTRACE_EVENT_EXIT" }, { 0x7, "PTRACE_EVENT_SECCOMP" },
	{ 0x80, "PTRACE_EVENT_STOP" },
}, .count = 8, .hint = "PTRACE_EVENT_???" };

const struct names register_sets = { (const struct constant[]){
	{ 0x1, "NT_PRSTATUS" }, { 0x2, "NT_FPREGSET" }, { 0x3, "NT_PRPSINFO" },
	{ 0x4, "NT_PRXREG" }, { 0x5, "NT_PLATFORM" }, { 0x6, "NT_AUXV" }, { 0x7, "NT_GWINDOWS" },
	{ 0x200, "NT_386_TLS" }, { 0x201, "NT_386_IOPERM" }, { 0x202, "NT_X86_XSTATE" },
	{ 0x204, "NT_X86_SHSTK" }, { 0x205, "NT_X86_XSAVE_LAYOUT" }, { 0x400, "NT_ARM_VFP" },
	{ 0x401, "NT_ARM_TLS" }, { 0x402, "NT_ARM_HW_BREAK" }, { 0x403, "NT_ARM_HW_WATCH" },
	{ 0x404, "NT_ARM_SYSTEM_CALL" }, { 0x405, "NT_ARM_SVE" }, { 0x406, "NT_ARM_PAC_MASK" },
	{ 0x407, "NT_ARM_PACA_KEYS" }, { 0x408, "NT_ARM_PACG_KEYS" },
	{ 0x409, "NT_ARM_TAGGED_ADDR_CTRL" }, { 0x40a, "NT_ARM_PAC_ENABLED_KEYS" },
	{ 0x40b, "NT_ARM_SSVE" }, { 0x40c, "NT_ARM_ZA" }, { 0x40d, "NT_ARM_ZT" },
	{ 0x40e, "NT_ARM_FPMR" }, { 0x40f, "NT_ARM_POE" },
}, .count = 28, .hint = "NT_???" };

const struct names personalities = { (const struct constant[]){
	{ 0x0, "PER_LINUX" }, { 0x6, "PER_BSD" }, { 0x8, "PER_LINUX32" }, { 0xc, "PER_RISCOS" },
	{ 0xf, "PER_OSF4" }, { 0x10, "PER_HPUX" },
}, .count = 6, .hint = "PER_???" };

const struct names personality_flags = { (const struct constant[]){
	{ 0x20000, "UNAME26" }, { 0x40000, "ADDR_NO_RANDOMIZE" }, { 0x80000, "FDPIC_FUNCPTRS" },
	{ 0x100000, "MMAP_PAGE_ZERO" }, { 0x200000, "ADDR_COMPAT_LAYOUT" },
	{ 0x400000, "READ_IMPLIES_EXEC" }, { 0x800000, "ADDR_LIMIT_32BIT" },
	{ 0x1000000, "SHORT_INODE" }, { 0x2000000, "WHOLE_SECONDS" },
	{ 0x4000000, "STICKY_TIMEOUTS" }, { 0x8000000, "ADDR_LIMIT_3GB" },
}, .count = 11 };

const struct names segment_bits = { (const struct constant[]){
	{ 0x1, "seg_32bit" }, { 0x6, "contents" }, { 0x8, "read_exec_only" },
	{ 0x10, "limit_in_pages" }, { 0x20, "seg_not_present" }, { 0x40, "useable" },
	{ 0x80, "lm" },
}, .count = 7 };

const struct names sched_getattr_flags = { (const struct constant[]){
	{ 0x1, "SCHED_GETATTR_FLAG_DL_DYNAMIC" },
}, .count = 1, .hint = "SCHED_GETATTR_FLAG_???" };

const struct names special_namespaces = { (const struct constant[]){
	{ 0xffffffffffffffff, "LISTNS_CURRENT_USER" },
}, .count = 1 };

const struct names syscall_stops = { (const struct constant[]){
	{ 0x0, "PTRACE_SYSCALL_INFO_NONE" }, { 0x1, "PTRACE_SYSCALL_INFO_ENTRY" },
	{ 0x2, "PTRACE_SYSCALL_INFO_EXIT" }, { 0x3, "PTRACE_SYSCALL_INFO_SECCOMP" },
}, .count = 4, .hint = "PTRACE_SYSCALL_INFO_???" };

const struct names peeksiginfo_flags = { (const struct constant[]){
	{ 0x1, "PTRACE_PEEKSIGINFO_SHARED" },
}, .count = 1, .hint = "PTRACE_PEEKSIGINFO_???" };
