/* Flags and commands of the calls on processes, their limits and their scheduling. */
#include <linux/elf.h>
#include <linux/futex.h>
#include <linux/ioprio.h>
#include <linux/kcmp.h>
#include <linux/personality.h>
#include <linux/ptrace.h>
#include <linux/resource.h>
#include <linux/rseq.h>
#include <linux/sched.h>
#include <linux/wait.h>

#include "define.h"

/* clang-format off */
const struct names clone_flags = {
	LIST(N(CLONE_VM), N(CLONE_FS), N(CLONE_FILES), N(CLONE_SIGHAND), N(CLONE_PIDFD),
	     N(CLONE_PTRACE), N(CLONE_VFORK), N(CLONE_PARENT), N(CLONE_THREAD), N(CLONE_NEWNS),
	     N(CLONE_SYSVSEM), N(CLONE_SETTLS), N(CLONE_PARENT_SETTID), N(CLONE_CHILD_CLEARTID),
	     N(CLONE_UNTRACED), N(CLONE_CHILD_SETTID), N(CLONE_NEWCGROUP), N(CLONE_NEWUTS),
	     N(CLONE_NEWIPC), N(CLONE_NEWUSER), N(CLONE_NEWPID), N(CLONE_NEWNET), N(CLONE_IO),
	     N(CLONE_NEWTIME), { 0x100000000, "CLONE_CLEAR_SIGHAND" },
	     { 0x200000000, "CLONE_INTO_CGROUP" }, { 0x400000000, "CLONE_AUTOREAP" },
	     { 0x800000000, "CLONE_NNP" }, { 0x1000000000, "CLONE_PIDFD_AUTOKILL" },
	     { 0x2000000000, "CLONE_EMPTY_MNTNS" }),
	.hint = "CLONE_???",
};

const struct names unshare_flags = {
	LIST(N(CLONE_NEWTIME), N(CLONE_VM), N(CLONE_FS), N(CLONE_FILES), N(CLONE_SIGHAND),
	     N(CLONE_THREAD), N(CLONE_NEWNS), N(CLONE_SYSVSEM), N(CLONE_NEWCGROUP), N(CLONE_NEWUTS),
	     N(CLONE_NEWIPC), N(CLONE_NEWUSER), N(CLONE_NEWPID), N(CLONE_NEWNET)),
	.hint = "CLONE_???",
};

const struct names namespace_types = {
	LIST(N(CLONE_NEWTIME), N(CLONE_NEWNS), N(CLONE_NEWCGROUP), N(CLONE_NEWUTS), N(CLONE_NEWIPC),
	     N(CLONE_NEWUSER), N(CLONE_NEWPID), N(CLONE_NEWNET)),
	.hint = "CLONE_NEW???",
};

const struct names namespace_kinds = {
	LIST({ 0x80, "TIME_NS" }, { 0x20000, "MNT_NS" }, { 0x2000000, "CGROUP_NS" },
	     { 0x4000000, "UTS_NS" }, { 0x8000000, "IPC_NS" }, { 0x10000000, "USER_NS" },
	     { 0x20000000, "PID_NS" }, { 0x40000000, "NET_NS" }),
	.hint = "???_NS",
};

const struct names wait_options = {
	LIST(N(WNOHANG), N(WEXITED), N(WSTOPPED), N(WCONTINUED), N(WNOWAIT), N(__WCLONE), N(__WALL),
	     N(__WNOTHREAD)),
	.hint = "W???",
};

const struct names wait_targets = {
	LIST(N(P_ALL), N(P_PID), N(P_PGID), N(P_PIDFD)),
	.hint = "P_???",
};

const struct names pidfd_flags = {
	LIST({ 0x800, "PIDFD_NONBLOCK" }, { 0x80, "PIDFD_THREAD" }, { 0x200, "PIDFD_AUTOKILL" }),
	.hint = "PIDFD_???",
};

const struct names pidfd_signal_flags = {
	LIST({ 1, "PIDFD_SIGNAL_THREAD" }, { 2, "PIDFD_SIGNAL_THREAD_GROUP" },
	     { 4, "PIDFD_SIGNAL_PROCESS_GROUP" }),
	.hint = "PIDFD_SIGNAL_???",
};

const struct names resources = {
	LIST(N(RLIMIT_CPU), N(RLIMIT_FSIZE), N(RLIMIT_DATA), N(RLIMIT_STACK), N(RLIMIT_CORE),
	     N(RLIMIT_RSS), N(RLIMIT_NPROC), N(RLIMIT_NOFILE), N(RLIMIT_MEMLOCK), N(RLIMIT_AS),
	     N(RLIMIT_LOCKS), N(RLIMIT_SIGPENDING), N(RLIMIT_MSGQUEUE), N(RLIMIT_NICE),
	     N(RLIMIT_RTPRIO), N(RLIMIT_RTTIME)),
	.hint = "RLIMIT_???",
};

const struct names rusage_targets = {
	LIST(N(RUSAGE_SELF), N(RUSAGE_THREAD), N(RUSAGE_CHILDREN), N(RUSAGE_BOTH)),
	.hint = "RUSAGE_???",
};

const struct names priority_targets = {
	LIST(N(PRIO_PROCESS), N(PRIO_PGRP), N(PRIO_USER)),
	.hint = "PRIO_???",
};

const struct names schedulers = {
	LIST({ 0, "SCHED_OTHER" }, N(SCHED_FIFO), N(SCHED_RR), N(SCHED_BATCH), { 4, "SCHED_ISO" },
	     N(SCHED_IDLE), N(SCHED_DEADLINE), { 7, "SCHED_EXT" }),
	.hint = "SCHED_???",
};

const struct names scheduler_flags = { LIST(N(SCHED_RESET_ON_FORK)) };

const struct names sched_flags = {
	LIST(N(SCHED_FLAG_RESET_ON_FORK), N(SCHED_FLAG_RECLAIM), N(SCHED_FLAG_DL_OVERRUN),
	     N(SCHED_FLAG_KEEP_POLICY), N(SCHED_FLAG_KEEP_PARAMS), N(SCHED_FLAG_UTIL_CLAMP_MIN),
	     N(SCHED_FLAG_UTIL_CLAMP_MAX)),
	.hint = "SCHED_FLAG_???",
};

const struct names ioprio_targets = {
	LIST(N(IOPRIO_WHO_PROCESS), N(IOPRIO_WHO_PGRP), N(IOPRIO_WHO_USER)),
	.hint = "IOPRIO_WHO_???",
};

const struct names ioprio_classes = {
	LIST(N(IOPRIO_CLASS_NONE), N(IOPRIO_CLASS_RT), N(IOPRIO_CLASS_BE), N(IOPRIO_CLASS_IDLE)),
	.hint = "IOPRIO_CLASS_???",
};

const struct names kcmp_types = {
	LIST(N(KCMP_FILE), N(KCMP_VM), N(KCMP_FILES), N(KCMP_FS), N(KCMP_SIGHAND), N(KCMP_IO),
	     N(KCMP_SYSVSEM), N(KCMP_EPOLL_TFD)),
	.hint = "KCMP_???",
};

const struct names futex_ops = {
	LIST(N(FUTEX_WAIT), N(FUTEX_WAKE), N(FUTEX_FD), N(FUTEX_REQUEUE), N(FUTEX_CMP_REQUEUE),
	     N(FUTEX_WAKE_OP), N(FUTEX_LOCK_PI), N(FUTEX_UNLOCK_PI), N(FUTEX_TRYLOCK_PI),
	     N(FUTEX_WAIT_BITSET), N(FUTEX_WAKE_BITSET), N(FUTEX_WAIT_REQUEUE_PI),
	     N(FUTEX_CMP_REQUEUE_PI), N(FUTEX_LOCK_PI2), N(FUTEX_WAIT_PRIVATE),
	     N(FUTEX_WAKE_PRIVATE), { 130, "FUTEX_FD" }, N(FUTEX_REQUEUE_PRIVATE),
	     N(FUTEX_CMP_REQUEUE_PRIVATE), N(FUTEX_WAKE_OP_PRIVATE), N(FUTEX_LOCK_PI_PRIVATE),
	     N(FUTEX_UNLOCK_PI_PRIVATE), N(FUTEX_TRYLOCK_PI_PRIVATE), N(FUTEX_WAIT_BITSET_PRIVATE),
	     N(FUTEX_WAKE_BITSET_PRIVATE), N(FUTEX_WAIT_REQUEUE_PI_PRIVATE),
	     N(FUTEX_CMP_REQUEUE_PI_PRIVATE), N(FUTEX_LOCK_PI2_PRIVATE),
	     { 256, "FUTEX_WAIT|FUTEX_CLOCK_REALTIME" },
	     { 265, "FUTEX_WAIT_BITSET|FUTEX_CLOCK_REALTIME" },
	     { 267, "FUTEX_WAIT_REQUEUE_PI|FUTEX_CLOCK_REALTIME" },
	     { 384, "FUTEX_WAIT_PRIVATE|FUTEX_CLOCK_REALTIME" },
	     { 393, "FUTEX_WAIT_BITSET_PRIVATE|FUTEX_CLOCK_REALTIME" },
	     { 395, "FUTEX_WAIT_REQUEUE_PI_PRIVATE|FUTEX_CLOCK_REALTIME" }),
	.hint = "FUTEX_???",
};

const struct names futex_masks = { LIST(N(FUTEX_BITSET_MATCH_ANY)) };

const struct names futex2_flags = {
	LIST({ 0, "FUTEX2_SIZE_U8", 0x3 }, { 1, "FUTEX2_SIZE_U16", 0x3 },
	     { 2, "FUTEX2_SIZE_U32", 0x3 }, { 3, "FUTEX2_SIZE_U64", 0x3 }, { 4, "FUTEX2_NUMA" },
	     { 8, "FUTEX2_MPOL" }, { 0x80, "FUTEX2_PRIVATE" }),
};

const struct names futex_wake_ops = {
	LIST(N(FUTEX_OP_SET), N(FUTEX_OP_ADD), N(FUTEX_OP_OR), N(FUTEX_OP_ANDN), N(FUTEX_OP_XOR)),
	.hint = "FUTEX_OP_???",
};

const struct names futex_comparisons = {
	LIST(N(FUTEX_OP_CMP_EQ), N(FUTEX_OP_CMP_NE), N(FUTEX_OP_CMP_LT), N(FUTEX_OP_CMP_LE),
	     N(FUTEX_OP_CMP_GT), N(FUTEX_OP_CMP_GE)),
	.hint = "FUTEX_OP_CMP_???",
};

const struct names rseq_flags = {
	LIST(N(RSEQ_FLAG_UNREGISTER), { 2, "RSEQ_FLAG_SLICE_EXT_DEFAULT_ON" }),
	.hint = "RSEQ_FLAG_???",
};

const struct names rseq_section_flags = {
	LIST(N(RSEQ_CS_FLAG_NO_RESTART_ON_PREEMPT), N(RSEQ_CS_FLAG_NO_RESTART_ON_SIGNAL),
	     N(RSEQ_CS_FLAG_NO_RESTART_ON_MIGRATE), { 0x10, "RSEQ_CS_FLAG_SLICE_EXT_AVAILABLE" },
	     { 0x20, "RSEQ_CS_FLAG_SLICE_EXT_ENABLED" }),
	.hint = "RSEQ_CS_FLAG_???",
};

const struct names rseq_cpu_states = {
	LIST(N(RSEQ_CPU_ID_UNINITIALIZED), N(RSEQ_CPU_ID_REGISTRATION_FAILED)),
	.decimal = true,
};

const struct names ptrace_requests = {
	LIST(N(PTRACE_TRACEME), N(PTRACE_PEEKTEXT), N(PTRACE_PEEKDATA), { 3, "PTRACE_PEEKUSER" },
	     N(PTRACE_POKETEXT), N(PTRACE_POKEDATA), { 6, "PTRACE_POKEUSER" }, N(PTRACE_CONT),
	     N(PTRACE_KILL), N(PTRACE_SINGLESTEP), { 0xc, "PTRACE_GETREGS" },
	     { 0xd, "PTRACE_SETREGS" }, { 0xe, "PTRACE_GETFPREGS" }, { 0xf, "PTRACE_SETFPREGS" },
	     N(PTRACE_ATTACH), N(PTRACE_DETACH), { 0x12, "PTRACE_GETFPXREGS" },
	     { 0x13, "PTRACE_SETFPXREGS" }, { 0x15, "PTRACE_OLDSETOPTIONS" }, N(PTRACE_SYSCALL),
	     { 0x19, "PTRACE_GET_THREAD_AREA" }, { 0x1a, "PTRACE_SET_THREAD_AREA" },
	     { 0x1e, "PTRACE_ARCH_PRCTL" }, N(PTRACE_SYSEMU), N(PTRACE_SYSEMU_SINGLESTEP),
	     { 0x21, "PTRACE_SINGLEBLOCK" }, N(PTRACE_SETOPTIONS), N(PTRACE_GETEVENTMSG),
	     N(PTRACE_GETSIGINFO), N(PTRACE_SETSIGINFO), N(PTRACE_GETREGSET), N(PTRACE_SETREGSET),
	     N(PTRACE_SEIZE), N(PTRACE_INTERRUPT), N(PTRACE_LISTEN), N(PTRACE_PEEKSIGINFO),
	     N(PTRACE_GETSIGMASK), N(PTRACE_SETSIGMASK), N(PTRACE_SECCOMP_GET_FILTER),
	     N(PTRACE_SECCOMP_GET_METADATA), N(PTRACE_GET_SYSCALL_INFO),
	     N(PTRACE_GET_RSEQ_CONFIGURATION),
	     { 0x4210, "PTRACE_SET_SYSCALL_USER_DISPATCH_CONFIG" },
	     { 0x4211, "PTRACE_GET_SYSCALL_USER_DISPATCH_CONFIG" },
	     { 0x4212, "PTRACE_SET_SYSCALL_INFO" }),
	.hint = "PTRACE_???",
};

const struct names ptrace_options = {
	LIST(N(PTRACE_O_TRACESYSGOOD), N(PTRACE_O_TRACEFORK), N(PTRACE_O_TRACEVFORK),
	     N(PTRACE_O_TRACECLONE), N(PTRACE_O_TRACEEXEC), N(PTRACE_O_TRACEVFORKDONE),
	     N(PTRACE_O_TRACEEXIT), N(PTRACE_O_TRACESECCOMP), N(PTRACE_O_EXITKILL),
	     N(PTRACE_O_SUSPEND_SECCOMP)),
	.hint = "PTRACE_O_???",
};

const struct names ptrace_events = {
	LIST(N(PTRACE_EVENT_FORK), N(PTRACE_EVENT_VFORK), N(PTRACE_EVENT_CLONE),
	     N(PTRACE_EVENT_EXEC), N(PTRACE_EVENT_VFORK_DONE), N(PTRACE_EVENT_EXIT),
	     N(PTRACE_EVENT_SECCOMP), N(PTRACE_EVENT_STOP)),
	.hint = "PTRACE_EVENT_???",
};

const struct names register_sets = {
	LIST(N(NT_PRSTATUS), { 2, "NT_FPREGSET" }, N(NT_PRPSINFO), { 4, "NT_PRXREG" },
	     { 5, "NT_PLATFORM" }, N(NT_AUXV), { 7, "NT_GWINDOWS" }, N(NT_386_TLS),
	     N(NT_386_IOPERM), N(NT_X86_XSTATE), { 0x204, "NT_X86_SHSTK" },
	     { 0x205, "NT_X86_XSAVE_LAYOUT" }, N(NT_ARM_VFP), N(NT_ARM_TLS), N(NT_ARM_HW_BREAK),
	     N(NT_ARM_HW_WATCH), N(NT_ARM_SYSTEM_CALL), N(NT_ARM_SVE), N(NT_ARM_PAC_MASK),
	     N(NT_ARM_PACA_KEYS), N(NT_ARM_PACG_KEYS), N(NT_ARM_TAGGED_ADDR_CTRL),
	     N(NT_ARM_PAC_ENABLED_KEYS), N(NT_ARM_SSVE), N(NT_ARM_ZA), { 0x40d, "NT_ARM_ZT" },
	     { 0x40e, "NT_ARM_FPMR" }, { 0x40f, "NT_ARM_POE" }),
	.hint = "NT_???",
};

const struct names personalities = {
	LIST(N(PER_LINUX), N(PER_BSD), N(PER_LINUX32), N(PER_RISCOS), N(PER_OSF4), N(PER_HPUX)),
	.hint = "PER_???",
};

const struct names personality_flags = {
	LIST(N(UNAME26), N(ADDR_NO_RANDOMIZE), N(FDPIC_FUNCPTRS), N(MMAP_PAGE_ZERO),
	     N(ADDR_COMPAT_LAYOUT), N(READ_IMPLIES_EXEC), N(ADDR_LIMIT_32BIT), N(SHORT_INODE),
	     N(WHOLE_SECONDS), N(STICKY_TIMEOUTS), N(ADDR_LIMIT_3GB)),
};

/* The members of user_desc's last word. */
const struct names segment_bits = {
	LIST({ 0x01, "seg_32bit" }, { 0x06, "contents" }, { 0x08, "read_exec_only" },
	     { 0x10, "limit_in_pages" }, { 0x20, "seg_not_present" }, { 0x40, "useable" },
	     { 0x80, "lm" }),
};
