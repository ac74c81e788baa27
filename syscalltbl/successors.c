/* The calls that old habits ask for, and those that a C library makes in their place. */
#include "syscalltbl/syscall.h"

#define SUCCESSOR(old, new)                                                             \
	{                                                                               \
#old, #new, "most programs now call " #new " for " #old ", so add that" \
	}

static const struct {
	const char *old, *new, *hint;
} successors[] = {
	SUCCESSOR(open, openat),
	SUCCESSOR(creat, openat),
	SUCCESSOR(stat, newfstatat),
	SUCCESSOR(lstat, newfstatat),
	SUCCESSOR(fstat, newfstatat),
	SUCCESSOR(fork, clone),
	SUCCESSOR(select, pselect6),
	SUCCESSOR(pipe, pipe2),
	SUCCESSOR(accept, accept4),
	SUCCESSOR(send, sendto),
	SUCCESSOR(recv, recvfrom),
	SUCCESSOR(getdents, getdents64),
	SUCCESSOR(unlink, unlinkat),
	SUCCESSOR(rename, renameat2),
	SUCCESSOR(waitpid, wait4),
	SUCCESSOR(nanosleep, clock_nanosleep),
	SUCCESSOR(sigaction, rt_sigaction),
	SUCCESSOR(getrlimit, prlimit64),
	SUCCESSOR(setrlimit, prlimit64),
};

static bool has_in_any_abi(const struct syscall_set *set, const char *name)
{
	for (enum abi_id abi = 0; abi < NR_ABIS; abi++) {
		s32 nr = syscall_number(&abis[abi], name);

		if (nr >= 0 && syscall_set_has(set, abi, nr))
			return true;
	}
	return false;
}

const char *syscall_set_hint(const struct syscall_set *set)
{
	for (size_t i = 0; i < ARRAY_SIZE(successors); i++)
		if (has_in_any_abi(set, successors[i].old) &&
		    !has_in_any_abi(set, successors[i].new))
			return successors[i].hint;
	return NULL;
}
