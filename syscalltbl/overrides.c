/* The rows that an ABI has in place of the common ones. Sorted by name. */
#include "rows.h"

/* Only x86-64 has the child's tid before the TLS. */
static const struct syscall tls_first[] = {
	{ "clone",
	  RET_PID,
	  CLASS_PROCESS,
	  { { "flags", &type_clone_flags, AT_BOTH },
	    { "child_stack", &type_address, .hidden = true },
	    { "parent_tid", OUT(&type_pid), .hidden = true },
	    { "tls", &type_address, .hidden = true },
	    { "child_tidptr", &type_address, .hidden = true } },
	  ACT_FORK,
	  &tls_first_clone_selector },
};

const struct rows override_rows[NR_ABIS] = {
	[ABI_I386] = { tls_first, ARRAY_SIZE(tls_first) },
	[ABI_AARCH64] = { tls_first, ARRAY_SIZE(tls_first) },
};
