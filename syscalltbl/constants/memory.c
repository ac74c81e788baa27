/* Flags and commands of the calls on memory. */
#include <linux/membarrier.h>
#include <linux/memfd.h>
#include <linux/mempolicy.h>
#include <linux/mman.h>

#include "define.h"

/* clang-format off */
static const struct names aarch64_protections = {
	LIST(N(PROT_NONE), N(PROT_READ), N(PROT_WRITE), N(PROT_EXEC), N(PROT_SEM),
	     N(PROT_GROWSDOWN), N(PROT_GROWSUP), { 0x10, "PROT_BTI" }, { 0x20, "PROT_MTE" }),
	.hint = "PROT_???",
};

static const struct names aarch64_map_flags = {
	LIST(N(MAP_FIXED), N(MAP_ANONYMOUS), N(MAP_NORESERVE), N(MAP_POPULATE), N(MAP_NONBLOCK),
	     N(MAP_GROWSDOWN), N(MAP_DENYWRITE), N(MAP_EXECUTABLE), N(MAP_LOCKED), N(MAP_STACK),
	     N(MAP_HUGETLB), N(MAP_SYNC), N(MAP_FIXED_NOREPLACE)),
};

const struct names protections = {
	LIST(N(PROT_NONE), N(PROT_READ), N(PROT_WRITE), N(PROT_EXEC), N(PROT_SEM),
	     N(PROT_GROWSDOWN), N(PROT_GROWSUP)),
	.hint = "PROT_???", .aarch64 = &aarch64_protections,
};

const struct names map_types = {
	LIST(N(MAP_FILE), N(MAP_SHARED), N(MAP_PRIVATE), N(MAP_SHARED_VALIDATE),
	     { 8, "MAP_DROPPABLE" }),
	.hint = "MAP_???",
};

const struct names map_flags = {
	LIST(N(MAP_FIXED), N(MAP_ANONYMOUS), { 0x40, "MAP_32BIT" }, { 0x80, "MAP_ABOVE4G" },
	     N(MAP_NORESERVE), N(MAP_POPULATE), N(MAP_NONBLOCK), N(MAP_GROWSDOWN), N(MAP_DENYWRITE),
	     N(MAP_EXECUTABLE), N(MAP_LOCKED), N(MAP_STACK), N(MAP_HUGETLB), N(MAP_SYNC),
	     N(MAP_FIXED_NOREPLACE)),
	.aarch64 = &aarch64_map_flags,
};

const struct names mremap_flags = {
	LIST(N(MREMAP_MAYMOVE), N(MREMAP_FIXED), N(MREMAP_DONTUNMAP)),
	.hint = "MREMAP_???",
};

const struct names msync_flags = {
	LIST(N(MS_SYNC), N(MS_ASYNC), N(MS_INVALIDATE)),
	.hint = "MS_???",
};

const struct names memory_advice = {
	LIST(N(MADV_NORMAL), N(MADV_RANDOM), N(MADV_SEQUENTIAL), N(MADV_WILLNEED), N(MADV_DONTNEED),
	     N(MADV_FREE), N(MADV_REMOVE), N(MADV_DONTFORK), N(MADV_DOFORK), N(MADV_MERGEABLE),
	     N(MADV_UNMERGEABLE), N(MADV_HUGEPAGE), N(MADV_NOHUGEPAGE), N(MADV_DONTDUMP),
	     N(MADV_DODUMP), N(MADV_WIPEONFORK), N(MADV_KEEPONFORK), N(MADV_COLD), N(MADV_PAGEOUT),
	     N(MADV_POPULATE_READ), N(MADV_POPULATE_WRITE), N(MADV_DONTNEED_LOCKED),
	     N(MADV_COLLAPSE), N(MADV_HWPOISON), N(MADV_SOFT_OFFLINE),
	     { 102, "MADV_GUARD_INSTALL" }, { 103, "MADV_GUARD_REMOVE" }),
	.hint = "MADV_???",
};

const struct names mlock_flags = { LIST(N(MLOCK_ONFAULT)), .hint = "MLOCK_???" };

const struct names mlockall_flags = {
	LIST(N(MCL_CURRENT), N(MCL_FUTURE), N(MCL_ONFAULT)),
	.hint = "MCL_???",
};

const struct names memfd_flags = {
	LIST(N(MFD_CLOEXEC), N(MFD_ALLOW_SEALING), N(MFD_HUGETLB), { 8, "MFD_NOEXEC_SEAL" },
	     { 0x10, "MFD_EXEC" }),
	.hint = "MFD_???",
};

const struct names memory_policies = {
	LIST(N(MPOL_DEFAULT), N(MPOL_PREFERRED), N(MPOL_BIND), N(MPOL_INTERLEAVE), N(MPOL_LOCAL),
	     N(MPOL_PREFERRED_MANY), { 6, "MPOL_WEIGHTED_INTERLEAVE" }),
	.hint = "MPOL_???",
};

const struct names memory_policy_flags = {
	LIST(N(MPOL_F_STATIC_NODES), N(MPOL_F_RELATIVE_NODES), N(MPOL_F_NUMA_BALANCING)),
};

const struct names mbind_flags = {
	LIST(N(MPOL_MF_STRICT), N(MPOL_MF_MOVE), N(MPOL_MF_MOVE_ALL)),
	.hint = "MPOL_MF_???",
};

const struct names get_mempolicy_flags = {
	LIST(N(MPOL_F_NODE), N(MPOL_F_ADDR), N(MPOL_F_MEMS_ALLOWED)),
	.hint = "MPOL_F_???",
};

const struct names membarrier_commands = {
	LIST(N(MEMBARRIER_CMD_QUERY), N(MEMBARRIER_CMD_GLOBAL), N(MEMBARRIER_CMD_GLOBAL_EXPEDITED),
	     N(MEMBARRIER_CMD_REGISTER_GLOBAL_EXPEDITED), N(MEMBARRIER_CMD_PRIVATE_EXPEDITED),
	     N(MEMBARRIER_CMD_REGISTER_PRIVATE_EXPEDITED),
	     N(MEMBARRIER_CMD_PRIVATE_EXPEDITED_SYNC_CORE),
	     N(MEMBARRIER_CMD_REGISTER_PRIVATE_EXPEDITED_SYNC_CORE),
	     N(MEMBARRIER_CMD_PRIVATE_EXPEDITED_RSEQ),
	     N(MEMBARRIER_CMD_REGISTER_PRIVATE_EXPEDITED_RSEQ),
	     { 0x200, "MEMBARRIER_CMD_GET_REGISTRATIONS" }),
	.hint = "MEMBARRIER_CMD_???",
};

const struct names membarrier_flags = {
	LIST(N(MEMBARRIER_CMD_FLAG_CPU)),
	.hint = "MEMBARRIER_CMD_FLAG_???",
};

const struct names pkey_rights = {
	LIST({ 0, "PKEY_UNRESTRICTED" }, N(PKEY_DISABLE_ACCESS), N(PKEY_DISABLE_WRITE),
	     { 4, "PKEY_DISABLE_EXECUTE" }),
	.hint = "PKEY_???",
};

const struct names shadow_stack_flags = {
	LIST({ 1, "SHADOW_STACK_SET_TOKEN" }),
	.hint = "SHADOW_STACK_???",
};
