/*
 * The part of the kernel's BTF that the program uses. libbpf scans all types once for each struct
 * that it relocates, and with the whole BTF that is a third of our start-up.
 */
#pragma once

#include <bpf/btf.h>

#include "base.h"

struct kernel_types {
	int fd; /* A file with the trimmed BTF. */
	char path[32];
	bool has_cast; /* The kernel has bpf_rdonly_cast(). */
	u32 word_type; /* The kernel's id of a struct that starts with a 64-bit number. */
};

/* Keeps the structs that @program, the program's own BTF, names. Returns 0 or -errno. */
int kernel_types_load(struct kernel_types *types, const struct btf *program);
void kernel_types_release(struct kernel_types *types);
