/* What the BPF program needs of the kernel's BTF, gathered in one pass over it. */
#pragma once

#include <bpf/btf.h>

#include "base.h"

/* See kernel/access.h for these two. */
#define CAST_FUNCTION "bpf_rdonly_cast"
#define CAST_TYPE "ftrace_stacks"

enum { NR_KERNEL_IDS = 5 };

struct kernel_types {
	/*
	 * A file with only the structs that the program reads. libbpf goes through all types for
	 * each struct, and the kernel has over a hundred thousand.
	 */
	char path[32];
	int fd;
	u32 ids[NR_KERNEL_IDS];
};

/* @program is the BPF object's own BTF. Returns 0, or -EBADMSG if the kernel's is unreadable. */
int kernel_types_load(struct kernel_types *types, const struct btf *program);
void kernel_types_release(struct kernel_types *types);

/* The kernel's id for the cast, its type or a place to attach to. 0 if it has none. */
u32 kernel_types_id(const struct kernel_types *types, const char *name);
