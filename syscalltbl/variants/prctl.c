/* The sub-rows of prctl and arch_prctl. */
#include <linux/prctl.h>
#include <linux/seccomp.h>

#include "../rows.h"

#define ARG2(...)                   \
	{                           \
		"arg2", __VA_ARGS__ \
	}
#define ARG3(...)                   \
	{                           \
		"arg3", __VA_ARGS__ \
	}

/* Arguments that must be 0. */
#define FROM_ARG4                   \
	{ "arg4", &type_xlong },    \
	{                           \
		"arg5", &type_xlong \
	}
#define FROM_ARG3 ARG3(&type_xlong), FROM_ARG4
#define FROM_ARG2 ARG2(&type_xlong), FROM_ARG3

#define BY_ARG2(variants) .selector = &(const struct selector)SELECTOR(1, 2, ~0U, variants)

static const struct variant seccomp_variants[] = {
	{ SECCOMP_MODE_STRICT },
	{ SECCOMP_MODE_FILTER, { ARG3(IN(&type_seccomp_filter)) } },
};

static const struct variant ambient_variants[] = {
	{ PR_CAP_AMBIENT_IS_SET, { ARG3(LONG_ENUM(capabilities)), FROM_ARG4 } },
	{ PR_CAP_AMBIENT_RAISE, { ARG3(LONG_ENUM(capabilities)), FROM_ARG4 } },
	{ PR_CAP_AMBIENT_LOWER, { ARG3(LONG_ENUM(capabilities)), FROM_ARG4 } },
};

static const struct variant mce_variants[] = {
	{ PR_MCE_KILL_SET, { ARG3(LONG_ENUM(mce_policies)), FROM_ARG4 } },
};

static const struct variant speculation_variants[] = {
	{ PR_SPEC_STORE_BYPASS, { ARG3(LONG_ENUM(speculation_settings)) } },
	{ PR_SPEC_INDIRECT_BRANCH, { ARG3(LONG_ENUM(speculation_settings)) } },
	{ K_PR_SPEC_L1D_FLUSH, { ARG3(LONG_ENUM(speculation_settings)) } },
};

static const struct variant speculation_questions[] = {
	{ PR_SPEC_STORE_BYPASS, .result = FLAGS_RESULT(speculation_states) },
	{ PR_SPEC_INDIRECT_BRANCH, .result = FLAGS_RESULT(speculation_states) },
	{ K_PR_SPEC_L1D_FLUSH, .result = FLAGS_RESULT(speculation_states) },
};

static const struct variant vma_variants[] = {
	{ K_PR_SET_VMA_ANON_NAME,
	  { ARG3(&type_address), { "arg4", &type_ulong }, { "arg5", &type_string } } },
};

#define CORE_OF(...)                                                                           \
	ARG3(&type_pid),                                                                       \
		{ "arg4",                                                                      \
		  TYPE(show_noted, .names = &pid_types, .size = BYTES(4), .base = BASE_HEX) }, \
	{                                                                                      \
		"arg5", __VA_ARGS__                                                            \
	}

static const struct variant core_variants[] = {
	{ K_PR_SCHED_CORE_GET, { CORE_OF(OUT(&type_x64)) } },
};

static const struct variant prctl_variants[] = {
	{ PR_GET_ENDIAN, { ARG2(OUT(&type_uint)) } },
	{ PR_SET_ENDIAN, { ARG2(&type_ulong) } },
	{ PR_GET_FPEMU, { ARG2(OUT(&type_uint)) } },
	{ PR_SET_FPEMU, { ARG2(&type_ulong) } },
	{ PR_GET_FPEXC, { ARG2(OUT(&type_uint)) } },
	{ PR_SET_FPEXC, { ARG2(&type_ulong) } },
	{ PR_GET_FP_MODE, .result = FLAGS_RESULT(fp_modes) },
	{ PR_SET_FP_MODE, { ARG2(FLAGS(fp_modes)) } },
	{ PR_GET_UNALIGN, { ARG2(OUT(FLAGS(unaligned_flags))) } },
	{ PR_SET_UNALIGN, { ARG2(FLAGS(unaligned_flags)) } },
	{ PR_SVE_SET_VL, { ARG2(&type_sve_length) }, &type_sve_result },
	{ PR_SVE_GET_VL, .result = &type_sve_result },
	{ K_PR_SME_SET_VL, { ARG2(&type_sme_length) }, &type_sme_result },
	{ K_PR_SME_GET_VL, .result = &type_sme_result },
	{ PR_PAC_RESET_KEYS, { ARG2(LONG_FLAGS(pointer_keys)), FROM_ARG3 } },
	{ K_PR_PAC_SET_ENABLED_KEYS,
	  { ARG2(LONG_FLAGS(switchable_pointer_keys)), ARG3(LONG_FLAGS(switchable_pointer_keys)),
	    FROM_ARG4 } },
	{ K_PR_PAC_GET_ENABLED_KEYS, { FROM_ARG2 }, FLAGS_RESULT(switchable_pointer_keys) },
	{ PR_SET_TAGGED_ADDR_CTRL, { ARG2(&type_address_tags), FROM_ARG3 } },
	{ PR_GET_TAGGED_ADDR_CTRL, { FROM_ARG2 }, &type_address_tags_result },
	{ K_PR_PPC_SET_DEXCR,
	  { ARG2(LONG_ENUM(dexcr_aspects)), ARG3(LONG_FLAGS(dexcr_controls)), FROM_ARG4 } },
	{ K_PR_PPC_GET_DEXCR,
	  { ARG2(LONG_ENUM(dexcr_aspects)), FROM_ARG3 },
	  FLAGS_RESULT(dexcr_controls) },
	{ K_PR_RISCV_V_SET_CONTROL, { ARG2(&type_vector_control) } },
	{ K_PR_RISCV_V_GET_CONTROL, .result = &type_vector_control_result },
	{ K_PR_RISCV_SET_ICACHE_FLUSH_CTX,
	  { ARG2(LONG_ENUM(icache_contexts)), ARG3(LONG_ENUM(icache_scopes)) } },
	{ K_PR_SCHED_CORE,
	  { ARG2(ENUM(core_scheduling_ops)), CORE_OF(&type_xlong) },
	  BY_ARG2(core_variants) },
	{ K_PR_SET_SYSCALL_USER_DISPATCH,
	  { ARG2(LONG_ENUM(dispatch_modes)),
	    ARG3(&type_xlong),
	    { "arg4", &type_xlong },
	    { "arg5", &type_address } } },
	{ K_PR_SET_MEMORY_MERGE, { ARG2(&type_xlong), FROM_ARG3 } },
	{ PR_SET_PDEATHSIG, { ARG2(&type_long_signo) } },
	{ PR_GET_PDEATHSIG, { ARG2(OUT(&type_signo)) } },
	{ PR_SET_DUMPABLE, { ARG2(LONG_ENUM(dumpable_modes)) } },
	{ PR_GET_DUMPABLE, .result = ENUM_RESULT(dumpable_modes) },
	{ PR_SET_KEEPCAPS, { ARG2(&type_ulong) } },
	{ PR_GET_KEEPCAPS },
	{ PR_SET_TIMING, { ARG2(&type_ulong) } },
	{ PR_GET_TIMING },
	{ PR_SET_NAME, { ARG2(&type_new_thread_name) } },
	{ PR_GET_NAME, { ARG2(&type_thread_name, AT_EXIT) } },
	{ PR_SET_SECCOMP,
	  { ARG2(LONG_ENUM(seccomp_modes)), FROM_ARG3 },
	  BY_ARG2(seccomp_variants) },
	{ PR_GET_SECCOMP },
	{ PR_CAPBSET_READ, { ARG2(LONG_ENUM(capabilities)) } },
	{ PR_CAPBSET_DROP, { ARG2(LONG_ENUM(capabilities)) } },
	{ PR_SET_TSC, { ARG2(ENUM(tsc_modes)) } },
	{ PR_GET_TSC, { ARG2(OUT(ENUM(tsc_modes))) } },
	{ PR_SET_SECUREBITS, { ARG2(LONG_FLAGS(secure_bits)) } },
	{ PR_GET_SECUREBITS, .result = FLAGS_RESULT(secure_bits) },
	{ PR_SET_TIMERSLACK, { ARG2(&type_ulong) } },
	{ PR_GET_TIMERSLACK },
	{ PR_TASK_PERF_EVENTS_DISABLE },
	{ PR_TASK_PERF_EVENTS_ENABLE },
	{ PR_MCE_KILL, { ARG2(LONG_ENUM(mce_ops)), FROM_ARG3 }, BY_ARG2(mce_variants) },
	{ PR_MCE_KILL_GET, { FROM_ARG2 }, ENUM_RESULT(mce_policies) },
	{ PR_SET_MM, { ARG2(LONG_ENUM(memory_map_fields)), FROM_ARG3 } },
	{ PR_SET_PTRACER, { ARG2(&type_ptracer) } },
	{ PR_SET_CHILD_SUBREAPER, { ARG2(&type_ulong) } },
	{ PR_GET_CHILD_SUBREAPER, { ARG2(OUT(&type_uint)) } },
	{ PR_SET_NO_NEW_PRIVS, { ARG2(&type_ulong), FROM_ARG3 } },
	{ PR_GET_TID_ADDRESS, { ARG2(OUT(&type_address)) } },
	{ PR_SET_THP_DISABLE, { ARG2(&type_ulong), FROM_ARG3 } },
	{ PR_CAP_AMBIENT, { ARG2(LONG_ENUM(ambient_ops)), FROM_ARG3 }, BY_ARG2(ambient_variants) },
	{ PR_SET_SPECULATION_CTRL,
	  { ARG2(LONG_ENUM(speculation_features)), ARG3(&type_xlong) },
	  BY_ARG2(speculation_variants) },
	{ PR_GET_SPECULATION_CTRL,
	  { ARG2(LONG_ENUM(speculation_features)) },
	  BY_ARG2(speculation_questions) },
	{ PR_SET_IO_FLUSHER, { ARG2(&type_ulong), FROM_ARG3 } },
	{ K_PR_SET_MDWE, { ARG2(LONG_FLAGS(mdwe_flags)), FROM_ARG3 } },
	{ K_PR_GET_MDWE, { FROM_ARG2 }, FLAGS_RESULT(mdwe_flags) },
	{ PR_SET_VMA, { ARG2(LONG_ENUM(vma_ops)), FROM_ARG3 }, BY_ARG2(vma_variants) },
};

const struct selector prctl_selector = SELECTOR(0, 1, ~0U, prctl_variants);

#define FEATURES                                                                        \
	{                                                                               \
		{                                                                       \
			"addr", OUT(TYPE(show_noted_flags, .names = &cpu_feature_masks, \
					 .size = BYTES(8)))                             \
		}                                                                       \
	}
#define FEATURE                                                                            \
	{                                                                                  \
		{                                                                          \
			"addr", TYPE(show_noted, .names = &cpu_features, .base = BASE_HEX) \
		}                                                                          \
	}

static const struct variant arch_prctl_variants[] = {
	{ K_ARCH_GET_FS, { { "addr", OUT(&type_address) } } },
	{ K_ARCH_GET_GS, { { "addr", OUT(&type_address) } } },
	{ K_ARCH_GET_CPUID },
	{ K_ARCH_GET_XCOMP_SUPP, FEATURES },
	{ K_ARCH_GET_XCOMP_PERM, FEATURES },
	{ K_ARCH_GET_XCOMP_GUEST_PERM, FEATURES },
	{ K_ARCH_REQ_XCOMP_PERM, FEATURE, FLAGS_RESULT(cpu_feature_masks) },
	{ K_ARCH_REQ_XCOMP_GUEST_PERM, FEATURE, FLAGS_RESULT(cpu_feature_masks) },
};

const struct selector arch_prctl_selector = SELECTOR(0, 1, ~0U, arch_prctl_variants);
