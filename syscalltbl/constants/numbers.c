/* Each ABI's numbers: libaudit's, and what it lacks or calls otherwise than the kernel does. */
#include <libaudit.h>

#include "sets.h"

const struct abi abis[NR_ABIS] = {
	{ ABI_X86_64, "x86_64", 8 },
	{ ABI_I386, "i386", 4 },
	{ ABI_AARCH64, "aarch64", 8 },
};

static const int audit_machines[NR_ABIS] = { MACH_86_64, MACH_X86, MACH_AARCH64 };

/* New calls have the same number in every ABI. */
#define FIRST_RECENT 451

static const char *const recent_names[] = {
	"cachestat",	     "fchmodat2",	  "map_shadow_stack", "futex_wake",
	"futex_wait",	     "futex_requeue",	  "statmount",	      "listmount",
	"lsm_get_self_attr", "lsm_set_self_attr", "lsm_list_modules", "mseal",
	"setxattrat",	     "getxattrat",	  "listxattrat",      "removexattrat",
	"open_tree_attr",    "file_getattr",	  "file_setattr",     "listns",
	"rseq_slice_yield",
};

#define FIRST_MADE_UP (NR_SYSCALLS - 5)

static const struct {
	enum abi_id abi;
	s32 nr;
	const char *name;
} extra_numbers[] = {
	{ ABI_X86_64, 335, "uretprobe" },
	{ ABI_X86_64, 336, "uprobe" },
	{ ABI_I386, FIRST_MADE_UP, "accept" },
	{ ABI_I386, FIRST_MADE_UP + 1, "recv" },
	{ ABI_I386, FIRST_MADE_UP + 2, "send" },
	{ ABI_I386, FIRST_MADE_UP + 3, "semop" },
	{ ABI_I386, FIRST_MADE_UP + 4, "semtimedop" },
};

#define ANY_ABI NR_ABIS

static const struct {
	enum abi_id abi;
	const char *alias;
	const char *name;
} aliases[] = {
	{ ANY_ABI, "pread", "pread64" },
	{ ANY_ABI, "pwrite", "pwrite64" },
	{ ANY_ABI, "newfstat", "fstat" },
	{ ANY_ABI, "sys_kexec_load", "kexec_load" },
	{ ABI_I386, "sched_rr_get_interval64", "sched_rr_get_interval_time64" },
	{ ABI_AARCH64, "getdents", "getdents64" },
};

const struct abi *abi_native(void)
{
#if defined(__x86_64__)
	return &abis[ABI_X86_64];
#elif defined(__aarch64__)
	return &abis[ABI_AARCH64];
#else
#error "There is no syscall table for this machine."
#endif
}

const char *canonical_name(enum abi_id abi, const char *name)
{
	for (size_t i = 0; i < ARRAY_SIZE(aliases); i++)
		if ((aliases[i].abi == ANY_ABI || aliases[i].abi == abi) &&
		    !strcmp(name, aliases[i].alias))
			return aliases[i].name;
	return name;
}

bool number_is_made_up(enum abi_id abi, s32 nr)
{
	return abi == ABI_I386 && nr >= FIRST_MADE_UP;
}

const char *number_name(enum abi_id abi, s32 nr)
{
	const char *name;

	if (nr >= FIRST_RECENT && nr < FIRST_RECENT + (s32)ARRAY_SIZE(recent_names))
		return recent_names[nr - FIRST_RECENT];
	for (size_t i = 0; i < ARRAY_SIZE(extra_numbers); i++)
		if (extra_numbers[i].abi == abi && extra_numbers[i].nr == nr)
			return extra_numbers[i].name;
	name = audit_syscall_to_name(nr, audit_machines[abi]);
	return name ? canonical_name(abi, name) : NULL;
}
