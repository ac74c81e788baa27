/* The sub-rows of prctl and arch_prctl. */
#include <linux/prctl.h>
#include <linux/seccomp.h>

#include "../rows.h"

/* Newer than our oldest headers. */
enum { SET_MDWE = 65, GET_MDWE };

/* x86's own, which other machines' headers lack. */
enum {
	GET_FS = 0x1003,
	GET_GS,
	GET_CPUID = 0x1011,
	GET_SUPPORTED_FEATURES = 0x1021,
	GET_PERMITTED_FEATURES,
	REQUEST_FEATURE,
};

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
	{ PR_CAP_AMBIENT_IS_SET, { ARG3(ENUM(capabilities)), FROM_ARG4 } },
	{ PR_CAP_AMBIENT_RAISE, { ARG3(ENUM(capabilities)), FROM_ARG4 } },
	{ PR_CAP_AMBIENT_LOWER, { ARG3(ENUM(capabilities)), FROM_ARG4 } },
};

static const struct variant mce_variants[] = {
	{ PR_MCE_KILL_SET, { ARG3(ENUM(mce_policies)), FROM_ARG4 } },
};

static const struct variant prctl_variants[] = {
	{ PR_SET_PDEATHSIG, { ARG2(&type_signo) } },
	{ PR_GET_PDEATHSIG, { ARG2(OUT(&type_signo)) } },
	{ PR_SET_DUMPABLE, { ARG2(ENUM(dumpable_modes)) } },
	{ PR_GET_DUMPABLE, .result = ENUM_RESULT(dumpable_modes) },
	{ PR_SET_KEEPCAPS, { ARG2(&type_ulong) } },
	{ PR_GET_KEEPCAPS },
	{ PR_SET_TIMING, { ARG2(&type_ulong) } },
	{ PR_GET_TIMING },
	{ PR_SET_NAME, { ARG2(&type_thread_name) } },
	{ PR_GET_NAME, { ARG2(&type_thread_name, AT_EXIT) } },
	{ PR_SET_SECCOMP, { ARG2(ENUM(seccomp_modes)), FROM_ARG3 }, BY_ARG2(seccomp_variants) },
	{ PR_GET_SECCOMP },
	{ PR_CAPBSET_READ, { ARG2(ENUM(capabilities)) } },
	{ PR_CAPBSET_DROP, { ARG2(ENUM(capabilities)) } },
	{ PR_SET_TSC, { ARG2(ENUM(tsc_modes)) } },
	{ PR_GET_TSC, { ARG2(OUT(ENUM(tsc_modes))) } },
	{ PR_SET_SECUREBITS, { ARG2(FLAGS(secure_bits)) } },
	{ PR_GET_SECUREBITS, .result = FLAGS_RESULT(secure_bits) },
	{ PR_SET_TIMERSLACK, { ARG2(&type_ulong) } },
	{ PR_GET_TIMERSLACK },
	{ PR_TASK_PERF_EVENTS_DISABLE },
	{ PR_TASK_PERF_EVENTS_ENABLE },
	{ PR_MCE_KILL, { ARG2(ENUM(mce_ops)), FROM_ARG3 }, BY_ARG2(mce_variants) },
	{ PR_MCE_KILL_GET, { FROM_ARG2 }, ENUM_RESULT(mce_policies) },
	{ PR_SET_MM, { ARG2(ENUM(memory_map_fields)), FROM_ARG3 } },
	{ PR_SET_PTRACER, { ARG2(&type_pid) } },
	{ PR_SET_CHILD_SUBREAPER, { ARG2(&type_ulong) } },
	{ PR_GET_CHILD_SUBREAPER, { ARG2(OUT(&type_uint)) } },
	{ PR_SET_NO_NEW_PRIVS, { ARG2(&type_ulong), FROM_ARG3 } },
	{ PR_GET_TID_ADDRESS, { ARG2(OUT(&type_address)) } },
	{ PR_SET_THP_DISABLE, { ARG2(&type_ulong), FROM_ARG3 } },
	{ PR_CAP_AMBIENT, { ARG2(ENUM(ambient_ops)), FROM_ARG3 }, BY_ARG2(ambient_variants) },
	{ PR_SET_SPECULATION_CTRL,
	  { ARG2(ENUM(speculation_features)), ARG3(FLAGS(speculation_states)) } },
	{ PR_GET_SPECULATION_CTRL,
	  { ARG2(ENUM(speculation_features)) },
	  FLAGS_RESULT(speculation_states) },
	{ PR_SET_IO_FLUSHER, { ARG2(&type_ulong), FROM_ARG3 } },
	{ SET_MDWE, { ARG2(FLAGS(mdwe_flags)), FROM_ARG3 } },
	{ GET_MDWE, { FROM_ARG2 }, FLAGS_RESULT(mdwe_flags) },
	{ PR_SET_VMA,
	  { ARG2(ENUM(vma_ops)),
	    ARG3(&type_address),
	    { "arg4", &type_ulong },
	    { "arg5", &type_string } } },
};

const struct selector prctl_selector = SELECTOR(0, 1, ~0U, prctl_variants);

static const struct variant arch_prctl_variants[] = {
	{ GET_FS, { { "addr", OUT(&type_address) } } },
	{ GET_GS, { { "addr", OUT(&type_address) } } },
	{ GET_CPUID },
	{ GET_SUPPORTED_FEATURES, { { "addr", OUT(&type_x64) } } },
	{ GET_PERMITTED_FEATURES, { { "addr", OUT(&type_x64) } } },
	{ REQUEST_FEATURE,
	  { { "addr", TYPE(show_noted, .names = &cpu_features, .base = BASE_HEX) } } },
};

const struct selector arch_prctl_selector = SELECTOR(0, 1, ~0U, arch_prctl_variants);
