/* Generated from prctl.sets by `make constants`. */
#include "../sets.h"

/* clang-format off */

const struct names prctl_ops = { (const struct constant[]){
	{ 0x1, "PR_SET_PDEATHSIG" }, { 0x2, "PR_GET_PDEATHSIG" }, { 0x17, "PR_CAPBSET_READ" },
	{ 0x18, "PR_CAPBSET_DROP" }, { 0x2f, "PR_CAP_AMBIENT" }, { 0x21, "PR_MCE_KILL" },
	{ 0x22, "PR_MCE_KILL_GET" }, { 0x3e, "PR_SCHED_CORE" }, { 0x36, "PR_PAC_RESET_KEYS" },
	{ 0x4d, "PR_TIMER_CREATE_RESTORE_IDS" }, { 0x4e, "PR_FUTEX_HASH" },
	{ 0x4f, "PR_RSEQ_SLICE_EXTENSION" }, { 0x1f, "PR_TASK_PERF_EVENTS_DISABLE" },
	{ 0x20, "PR_TASK_PERF_EVENTS_ENABLE" }, { 0x2b, "PR_MPX_ENABLE_MANAGEMENT" },
	{ 0x2c, "PR_MPX_DISABLE_MANAGEMENT" }, { 0x4c, "PR_LOCK_SHADOW_STACK_STATUS" },
	{ 0x3, "PR_GET_DUMPABLE" }, { 0x4, "PR_SET_DUMPABLE" }, { 0x5, "PR_GET_UNALIGN" },
	{ 0x6, "PR_SET_UNALIGN" }, { 0x7, "PR_GET_KEEPCAPS" }, { 0x8, "PR_SET_KEEPCAPS" },
	{ 0x9, "PR_GET_FPEMU" }, { 0xa, "PR_SET_FPEMU" }, { 0xb, "PR_GET_FPEXC" },
	{ 0xc, "PR_SET_FPEXC" }, { 0xd, "PR_GET_TIMING" }, { 0xe, "PR_SET_TIMING" },
	{ 0xf, "PR_SET_NAME" }, { 0x10, "PR_GET_NAME" }, { 0x13, "PR_GET_ENDIAN" },
	{ 0x14, "PR_SET_ENDIAN" }, { 0x15, "PR_GET_SECCOMP" }, { 0x16, "PR_SET_SECCOMP" },
	{ 0x19, "PR_GET_TSC" }, { 0x1a, "PR_SET_TSC" }, { 0x1b, "PR_GET_SECUREBITS" },
	{ 0x1c, "PR_SET_SECUREBITS" }, { 0x1d, "PR_SET_TIMERSLACK" }, { 0x1e, "PR_GET_TIMERSLACK" },
	{ 0x23, "PR_SET_MM" }, { 0x59616d61, "PR_SET_PTRACER" }, { 0x24, "PR_SET_CHILD_SUBREAPER" },
	{ 0x25, "PR_GET_CHILD_SUBREAPER" }, { 0x26, "PR_SET_NO_NEW_PRIVS" },
	{ 0x27, "PR_GET_NO_NEW_PRIVS" }, { 0x28, "PR_GET_TID_ADDRESS" },
	{ 0x29, "PR_SET_THP_DISABLE" }, { 0x2a, "PR_GET_THP_DISABLE" }, { 0x2d, "PR_SET_FP_MODE" },
	{ 0x2e, "PR_GET_FP_MODE" }, { 0x34, "PR_GET_SPECULATION_CTRL" },
	{ 0x35, "PR_SET_SPECULATION_CTRL" }, { 0x37, "PR_SET_TAGGED_ADDR_CTRL" },
	{ 0x38, "PR_GET_TAGGED_ADDR_CTRL" }, { 0x39, "PR_SET_IO_FLUSHER" },
	{ 0x3a, "PR_GET_IO_FLUSHER" }, { 0x3b, "PR_SET_SYSCALL_USER_DISPATCH" },
	{ 0x41, "PR_SET_MDWE" }, { 0x42, "PR_GET_MDWE" }, { 0x53564d41, "PR_SET_VMA" },
	{ 0x41555856, "PR_GET_AUXV" }, { 0x43, "PR_SET_MEMORY_MERGE" },
	{ 0x44, "PR_GET_MEMORY_MERGE" }, { 0x4a, "PR_GET_SHADOW_STACK_STATUS" },
	{ 0x4b, "PR_SET_SHADOW_STACK_STATUS" }, { 0x50, "PR_GET_CFI" }, { 0x51, "PR_SET_CFI" },
	{ 0x32, "PR_SVE_SET_VL" }, { 0x33, "PR_SVE_GET_VL" }, { 0x3c, "PR_PAC_SET_ENABLED_KEYS" },
	{ 0x3d, "PR_PAC_GET_ENABLED_KEYS" }, { 0x3f, "PR_SME_SET_VL" }, { 0x40, "PR_SME_GET_VL" },
	{ 0x45, "PR_RISCV_V_SET_CONTROL" }, { 0x46, "PR_RISCV_V_GET_CONTROL" },
	{ 0x47, "PR_RISCV_SET_ICACHE_FLUSH_CTX" }, { 0x48, "PR_PPC_GET_DEXCR" },
	{ 0x49, "PR_PPC_SET_DEXCR" },
}, .count = 80, .hint = "PR_???" };

const struct names arch_prctl_ops = { (const struct constant[]){
	{ 0x1001, "ARCH_SET_GS", 0, 3 }, { 0x1002, "ARCH_SET_FS", 0, 3 },
	{ 0x1003, "ARCH_GET_FS", 0, 3 }, { 0x1004, "ARCH_GET_GS", 0, 3 },
	{ 0x1011, "ARCH_GET_CPUID", 0, 3 }, { 0x1012, "ARCH_SET_CPUID", 0, 3 },
	{ 0x1021, "ARCH_GET_XCOMP_SUPP", 0, 3 }, { 0x1022, "ARCH_GET_XCOMP_PERM", 0, 3 },
	{ 0x1023, "ARCH_REQ_XCOMP_PERM", 0, 3 }, { 0x1024, "ARCH_GET_XCOMP_GUEST_PERM", 0, 3 },
	{ 0x1025, "ARCH_REQ_XCOMP_GUEST_PERM", 0, 3 }, { 0x2001, "ARCH_MAP_VDSO_X32", 0, 3 },
	{ 0x2002, "ARCH_MAP_VDSO_32", 0, 3 }, { 0x2003, "ARCH_MAP_VDSO_64", 0, 3 },
	{ 0x4001, "ARCH_GET_UNTAG_MASK", 0, 3 }, { 0x4002, "ARCH_ENABLE_TAGGED_ADDR", 0, 3 },
	{ 0x4003, "ARCH_GET_MAX_TAG_BITS", 0, 3 }, { 0x4004, "ARCH_FORCE_TAGGED_SVA", 0, 3 },
	{ 0x5001, "ARCH_SHSTK_ENABLE", 0, 3 }, { 0x5002, "ARCH_SHSTK_DISABLE", 0, 3 },
	{ 0x5003, "ARCH_SHSTK_LOCK", 0, 3 }, { 0x5004, "ARCH_SHSTK_UNLOCK", 0, 3 },
	{ 0x5005, "ARCH_SHSTK_STATUS", 0, 3 },
}, .count = 23, .hint = "ARCH_???" };

const struct names cpu_features = { (const struct constant[]){
	{ 0x0, "XFEATURE_FP" }, { 0x1, "XFEATURE_SSE" }, { 0x2, "XFEATURE_YMM" },
	{ 0x3, "XFEATURE_BNDREGS" }, { 0x4, "XFEATURE_BNDCSR" }, { 0x5, "XFEATURE_OPMASK" },
	{ 0x6, "XFEATURE_ZMM_Hi256" }, { 0x7, "XFEATURE_Hi16_ZMM" },
	{ 0x8, "XFEATURE_PT_UNIMPLEMENTED_SO_FAR" }, { 0x9, "XFEATURE_PKRU" },
	{ 0xa, "XFEATURE_PASID" }, { 0xf, "XFEATURE_LBR" }, { 0x11, "XFEATURE_XTILE_CFG" },
	{ 0x12, "XFEATURE_XTILE_DATA" },
}, .count = 14, .hint = "XFEATURE_???" };

const struct names capabilities = { (const struct constant[]){
	{ 0x0, "CAP_CHOWN" }, { 0x1, "CAP_DAC_OVERRIDE" }, { 0x2, "CAP_DAC_READ_SEARCH" },
	{ 0x3, "CAP_FOWNER" }, { 0x4, "CAP_FSETID" }, { 0x5, "CAP_KILL" }, { 0x6, "CAP_SETGID" },
	{ 0x7, "CAP_SETUID" }, { 0x8, "CAP_SETPCAP" }, { 0x9, "CAP_LINUX_IMMUTABLE" },
	{ 0xa, "CAP_NET_BIND_SERVICE" }, { 0xb, "CAP_NET_BROADCAST" }, { 0xc, "CAP_NET_ADMIN" },
	{ 0xd, "CAP_NET_RAW" }, { 0xe, "CAP_IPC_LOCK" }, { 0xf, "CAP_IPC_OWNER" },
	{ 0x10, "CAP_SYS_MODULE" }, { 0x11, "CAP_SYS_RAWIO" }, { 0x12, "CAP_SYS_CHROOT" },
	{ 0x13, "CAP_SYS_PTRACE" }, { 0x14, "CAP_SYS_PACCT" }, { 0x15, "CAP_SYS_ADMIN" },
	{ 0x16, "CAP_SYS_BOOT" }, { 0x17, "CAP_SYS_NICE" }, { 0x18, "CAP_SYS_RESOURCE" },
	{ 0x19, "CAP_SYS_TIME" }, { 0x1a, "CAP_SYS_TTY_CONFIG" }, { 0x1b, "CAP_MKNOD" },
	{ 0x1c, "CAP_LEASE" }, { 0x1d, "CAP_AUDIT_WRITE" }, { 0x1e, "CAP_AUDIT_CONTROL" },
	{ 0x1f, "CAP_SETFCAP" }, { 0x20, "CAP_MAC_OVERRIDE" }, { 0x21, "CAP_MAC_ADMIN" },
	{ 0x22, "CAP_SYSLOG" }, { 0x23, "CAP_WAKE_ALARM" }, { 0x24, "CAP_BLOCK_SUSPEND" },
	{ 0x25, "CAP_AUDIT_READ" }, { 0x26, "CAP_PERFMON" }, { 0x27, "CAP_BPF" },
	{ 0x28, "CAP_CHECKPOINT_RESTORE" },
}, .count = 41, .hint = "CAP_???" };

const struct names capability_bits = { (const struct constant[]){
	{ 0x1, "1<<CAP_CHOWN" }, { 0x2, "1<<CAP_DAC_OVERRIDE" }, { 0x4, "1<<CAP_DAC_READ_SEARCH" },
	{ 0x8, "1<<CAP_FOWNER" }, { 0x10, "1<<CAP_FSETID" }, { 0x20, "1<<CAP_KILL" },
	{ 0x40, "1<<CAP_SETGID" }, { 0x80, "1<<CAP_SETUID" }, { 0x100, "1<<CAP_SETPCAP" },
	{ 0x200, "1<<CAP_LINUX_IMMUTABLE" }, { 0x400, "1<<CAP_NET_BIND_SERVICE" },
	{ 0x800, "1<<CAP_NET_BROADCAST" }, { 0x1000, "1<<CAP_NET_ADMIN" },
	{ 0x2000, "1<<CAP_NET_RAW" }, { 0x4000, "1<<CAP_IPC_LOCK" }, { 0x8000, "1<<CAP_IPC_OWNER" },
	{ 0x10000, "1<<CAP_SYS_MODULE" }, { 0x20000, "1<<CAP_SYS_RAWIO" },
	{ 0x40000, "1<<CAP_SYS_CHROOT" }, { 0x80000, "1<<CAP_SYS_PTRACE" },
	{ 0x100000, "1<<CAP_SYS_PACCT" }, { 0x200000, "1<<CAP_SYS_ADMIN" },
	{ 0x400000, "1<<CAP_SYS_BOOT" }, { 0x800000, "1<<CAP_SYS_NICE" },
	{ 0x1000000, "1<<CAP_SYS_RESOURCE" }, { 0x2000000, "1<<CAP_SYS_TIME" },
	{ 0x4000000, "1<<CAP_SYS_TTY_CONFIG" }, { 0x8000000, "1<<CAP_MKNOD" },
	{ 0x10000000, "1<<CAP_LEASE" }, { 0x20000000, "1<<CAP_AUDIT_WRITE" },
	{ 0x40000000, "1<<CAP_AUDIT_CONTROL" }, { 0x80000000, "1<<CAP_SETFCAP" },
	{ 0x100000000, "1<<CAP_MAC_OVERRIDE" }, { 0x200000000, "1<<CAP_MAC_ADMIN" },
	{ 0x400000000, "1<<CAP_SYSLOG" }, { 0x800000000, "1<<CAP_WAKE_ALARM" },
	{ 0x1000000000, "1<<CAP_BLOCK_SUSPEND" }, { 0x2000000000, "1<<CAP_AUDIT_READ" },
	{ 0x4000000000, "1<<CAP_PERFMON" }, { 0x8000000000, "1<<CAP_BPF" },
	{ 0x10000000000, "1<<CAP_CHECKPOINT_RESTORE" },
}, .count = 41, .hint = "CAP_???" };

const struct names dumpable_modes = { (const struct constant[]){
	{ 0x0, "SUID_DUMP_DISABLE" }, { 0x1, "SUID_DUMP_USER" }, { 0x2, "SUID_DUMP_ROOT" },
}, .count = 3, .hint = "SUID_DUMP_???" };

const struct names secure_bits = { (const struct constant[]){
	{ 0x1, "SECBIT_NOROOT" }, { 0x2, "SECBIT_NOROOT_LOCKED" },
	{ 0x4, "SECBIT_NO_SETUID_FIXUP" }, { 0x8, "SECBIT_NO_SETUID_FIXUP_LOCKED" },
	{ 0x10, "SECBIT_KEEP_CAPS" }, { 0x20, "SECBIT_KEEP_CAPS_LOCKED" },
	{ 0x40, "SECBIT_NO_CAP_AMBIENT_RAISE" }, { 0x80, "SECBIT_NO_CAP_AMBIENT_RAISE_LOCKED" },
	{ 0x100, "SECBIT_EXEC_RESTRICT_FILE" }, { 0x200, "SECBIT_EXEC_RESTRICT_FILE_LOCKED" },
	{ 0x400, "SECBIT_EXEC_DENY_INTERACTIVE" }, { 0x800, "SECBIT_EXEC_DENY_INTERACTIVE_LOCKED" },
}, .count = 12, .hint = "SECBIT_???" };

const struct names ambient_ops = { (const struct constant[]){
	{ 0x1, "PR_CAP_AMBIENT_IS_SET" }, { 0x2, "PR_CAP_AMBIENT_RAISE" },
	{ 0x3, "PR_CAP_AMBIENT_LOWER" }, { 0x4, "PR_CAP_AMBIENT_CLEAR_ALL" },
}, .count = 4, .hint = "PR_CAP_AMBIENT_???" };

const struct names seccomp_modes = { (const struct constant[]){
	{ 0x0, "SECCOMP_MODE_DISABLED" }, { 0x1, "SECCOMP_MODE_STRICT" },
	{ 0x2, "SECCOMP_MODE_FILTER" },
}, .count = 3, .hint = "SECCOMP_MODE_???" };

const struct names speculation_features = { (const struct constant[]){
	{ 0x0, "PR_SPEC_STORE_BYPASS" }, { 0x1, "PR_SPEC_INDIRECT_BRANCH" },
	{ 0x2, "PR_SPEC_L1D_FLUSH" },
}, .count = 3, .hint = "PR_SPEC_???" };

const struct names speculation_states = { (const struct constant[]){
	{ 0x0, "PR_SPEC_NOT_AFFECTED" }, { 0x1, "PR_SPEC_PRCTL" }, { 0x2, "PR_SPEC_ENABLE" },
	{ 0x4, "PR_SPEC_DISABLE" }, { 0x8, "PR_SPEC_FORCE_DISABLE" },
	{ 0x10, "PR_SPEC_DISABLE_NOEXEC" },
}, .count = 6 };

const struct names memory_map_fields = { (const struct constant[]){
	{ 0x1, "PR_SET_MM_START_CODE" }, { 0x2, "PR_SET_MM_END_CODE" },
	{ 0x3, "PR_SET_MM_START_DATA" }, { 0x4, "PR_SET_MM_END_DATA" },
	{ 0x5, "PR_SET_MM_START_STACK" }, { 0x6, "PR_SET_MM_START_BRK" }, { 0x7, "PR_SET_MM_BRK" },
	{ 0x8, "PR_SET_MM_ARG_START" }, { 0x9, "PR_SET_MM_ARG_END" },
	{ 0xa, "PR_SET_MM_ENV_START" }, { 0xb, "PR_SET_MM_ENV_END" }, { 0xc, "PR_SET_MM_AUXV" },
	{ 0xd, "PR_SET_MM_EXE_FILE" }, { 0xe, "PR_SET_MM_MAP" }, { 0xf, "PR_SET_MM_MAP_SIZE" },
}, .count = 15, .hint = "PR_SET_MM_???" };

const struct names tsc_modes = { (const struct constant[]){
	{ 0x1, "PR_TSC_ENABLE" }, { 0x2, "PR_TSC_SIGSEGV" },
}, .count = 2, .hint = "PR_TSC_???" };

const struct names mce_ops = { (const struct constant[]){
	{ 0x0, "PR_MCE_KILL_CLEAR" }, { 0x1, "PR_MCE_KILL_SET" },
}, .count = 2, .hint = "PR_MCE_KILL_???" };

const struct names mce_policies = { (const struct constant[]){
	{ 0x0, "PR_MCE_KILL_LATE" }, { 0x1, "PR_MCE_KILL_EARLY" }, { 0x2, "PR_MCE_KILL_DEFAULT" },
}, .count = 3, .hint = "PR_MCE_KILL_???" };

const struct names mdwe_flags = { (const struct constant[]){
	{ 0x1, "PR_MDWE_REFUSE_EXEC_GAIN" }, { 0x2, "PR_MDWE_NO_INHERIT" },
}, .count = 2, .hint = "PR_MDWE_???" };

const struct names vma_ops = { (const struct constant[]){
	{ 0x0, "PR_SET_VMA_ANON_NAME" },
}, .count = 1, .hint = "PR_SET_VMA_???" };

const struct names speculation_settings = { (const struct constant[]){
	{ 0x2, "PR_SPEC_ENABLE" }, { 0x4, "PR_SPEC_DISABLE" }, { 0x8, "PR_SPEC_FORCE_DISABLE" },
	{ 0x10, "PR_SPEC_DISABLE_NOEXEC" },
}, .count = 4, .hint = "PR_SPEC_???" };

const struct names cpu_feature_masks = { (const struct constant[]){
	{ 0x3, "XFEATURE_MASK_FPSSE" }, { 0x1, "XFEATURE_MASK_FP" }, { 0x2, "XFEATURE_MASK_SSE" },
	{ 0x4, "XFEATURE_MASK_YMM" }, { 0x8, "XFEATURE_MASK_BNDREGS" },
	{ 0x10, "XFEATURE_MASK_BNDCSR" }, { 0xe0, "XFEATURE_MASK_AVX512" },
	{ 0x20, "XFEATURE_MASK_OPMASK" }, { 0x40, "XFEATURE_MASK_ZMM_Hi256" },
	{ 0x80, "XFEATURE_MASK_Hi16_ZMM" }, { 0x100, "XFEATURE_MASK_PT" },
	{ 0x200, "XFEATURE_MASK_PKRU" }, { 0x400, "XFEATURE_MASK_PASID" },
	{ 0x8000, "XFEATURE_MASK_LBR" }, { 0x60000, "XFEATURE_MASK_XTILE" },
	{ 0x20000, "XFEATURE_MASK_XTILE_CFG" }, { 0x40000, "XFEATURE_MASK_XTILE_DATA" },
}, .count = 17, .hint = "XFEATURE_MASK_???" };

const struct names fp_modes = { (const struct constant[]){
	{ 0x1, "PR_FP_MODE_FR" }, { 0x2, "PR_FP_MODE_FRE" },
}, .count = 2, .hint = "PR_FP_MODE_???" };

const struct names unaligned_flags = { (const struct constant[]){
	{ 0x1, "PR_UNALIGN_NOPRINT" }, { 0x2, "PR_UNALIGN_SIGBUS" },
}, .count = 2, .hint = "PR_UNALIGN_???" };

const struct names pointer_keys = { (const struct constant[]){
	{ 0x1, "PR_PAC_APIAKEY" }, { 0x2, "PR_PAC_APIBKEY" }, { 0x4, "PR_PAC_APDAKEY" },
	{ 0x8, "PR_PAC_APDBKEY" }, { 0x10, "PR_PAC_APGAKEY" },
}, .count = 5, .hint = "PR_PAC_???" };

const struct names switchable_pointer_keys = { (const struct constant[]){
	{ 0x1, "PR_PAC_APIAKEY" }, { 0x2, "PR_PAC_APIBKEY" }, { 0x4, "PR_PAC_APDAKEY" },
	{ 0x8, "PR_PAC_APDBKEY" },
}, .count = 4, .hint = "PR_PAC_???" };

const struct names dexcr_aspects = { (const struct constant[]){
	{ 0x0, "PR_PPC_DEXCR_SBHE" }, { 0x1, "PR_PPC_DEXCR_IBRTPD" }, { 0x2, "PR_PPC_DEXCR_SRAPD" },
	{ 0x3, "PR_PPC_DEXCR_NPHIE" },
}, .count = 4, .hint = "PR_PPC_DEXCR_???" };

const struct names dexcr_controls = { (const struct constant[]){
	{ 0x1, "PR_PPC_DEXCR_CTRL_EDITABLE" }, { 0x2, "PR_PPC_DEXCR_CTRL_SET" },
	{ 0x4, "PR_PPC_DEXCR_CTRL_CLEAR" }, { 0x8, "PR_PPC_DEXCR_CTRL_SET_ONEXEC" },
	{ 0x10, "PR_PPC_DEXCR_CTRL_CLEAR_ONEXEC" },
}, .count = 5, .hint = "PR_PPC_DEXCR_CTRL_???" };

const struct names icache_contexts = { (const struct constant[]){
	{ 0x0, "PR_RISCV_CTX_SW_FENCEI_ON" }, { 0x1, "PR_RISCV_CTX_SW_FENCEI_OFF" },
}, .count = 2, .hint = "PR_RISCV_CTX_???" };

const struct names icache_scopes = { (const struct constant[]){
	{ 0x0, "PR_RISCV_SCOPE_PER_PROCESS" }, { 0x1, "PR_RISCV_SCOPE_PER_THREAD" },
}, .count = 2, .hint = "PR_RISCV_SCOPE_???" };

const struct names vector_states = { (const struct constant[]){
	{ 0x0, "PR_RISCV_V_VSTATE_CTRL_DEFAULT" }, { 0x1, "PR_RISCV_V_VSTATE_CTRL_OFF" },
	{ 0x2, "PR_RISCV_V_VSTATE_CTRL_ON" },
}, .count = 3 };

const struct names sve_flags = { (const struct constant[]){
	{ 0x40000, "PR_SVE_SET_VL_ONEXEC" }, { 0x20000, "PR_SVE_VL_INHERIT" },
}, .count = 2 };

const struct names sme_flags = { (const struct constant[]){
	{ 0x40000, "PR_SME_SET_VL_ONEXEC" }, { 0x20000, "PR_SME_VL_INHERIT" },
}, .count = 2 };

const struct names tag_checks = { (const struct constant[]){
	{ 0x0, "PR_MTE_TCF_NONE" }, { 0x2, "PR_MTE_TCF_SYNC" }, { 0x4, "PR_MTE_TCF_ASYNC" },
	{ 0x6, "PR_MTE_TCF_MASK" },
}, .count = 4 };

const struct names core_scheduling_ops = { (const struct constant[]){
	{ 0x0, "PR_SCHED_CORE_GET" }, { 0x1, "PR_SCHED_CORE_CREATE" },
	{ 0x2, "PR_SCHED_CORE_SHARE_TO" }, { 0x3, "PR_SCHED_CORE_SHARE_FROM" },
}, .count = 4, .hint = "PR_SCHED_CORE_???" };

const struct names pid_types = { (const struct constant[]){
	{ 0x0, "PIDTYPE_PID" }, { 0x1, "PIDTYPE_TGID" }, { 0x2, "PIDTYPE_PGID" },
	{ 0x3, "PIDTYPE_SID" },
}, .count = 4, .hint = "PIDTYPE_???" };

const struct names dispatch_modes = { (const struct constant[]){
	{ 0x0, "PR_SYS_DISPATCH_OFF" }, { 0x1, "PR_SYS_DISPATCH_EXCLUSIVE_ON" },
	{ 0x2, "PR_SYS_DISPATCH_INCLUSIVE_ON" },
}, .count = 3, .hint = "PR_SYS_DISPATCH_???" };
