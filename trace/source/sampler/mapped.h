/* Making RECORD_MAPPINGs, each with the file that is mapped or with none: never with another. */
#pragma once

#include "mappings.h"
#include "profile.h"

/* What the kernel says about a mapping. */
struct mapped {
	pid_t pid;
	pid_t tid;
	pid_t parent; /* Or 0. */
	u64 start;
	u64 end;
	u64 offset;
	dev_t device;
	u64 inode;
	u32 generation; /* Or 0. */
	u64 mapped_by; /* A time at which the mapping was there. */
	const char *path; /* From the process's root, or from ours. */
};

void mapped_add(struct buffer *batch, const struct mapped *mapped, u64 time);

/* Appends a record that has only @flags: MAPPING_RESET or MAPPING_END. */
void mapped_mark(struct buffer *batch, pid_t pid, u8 flags, u64 time);

/* Opens the file, or returns -1. Sets *@modified to its mtime. */
int mapped_open(const struct mapped *mapped, u64 *modified);

/* An fd with a copy of the vdso, or -1. */
int vdso_open(const struct mapped *mapped, u64 *modified);
