/* Making RECORD_MAPPINGs, each with the file that is mapped or with none: never with another. */
#pragma once

#include "host/code_file.h"
#include "mappings.h"
#include "record/profile.h"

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

/* Both return the file with one more user, or NULL. */
struct code_file *mapped_read(const struct mapped *mapped);
struct code_file *vdso_read(const struct mapped *mapped);
