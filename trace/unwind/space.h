/*
 * A process's code, now and in the recent past: a call's stack may be unwound when the call ends,
 * which is after the exec or the dlclose that it made.
 */
#pragma once

#include "binary.h"
#include "jit.h"
#include "stepper.h"

struct mapping {
	u64 start;
	u64 end;
	u64 offset;
	u64 since;
	u64 until; /* For one that is gone. */
	struct binary *binary; /* NULL for anonymous memory. */
};

struct space {
	u32 pid;
	unsigned int nr_threads;
	u64 born; /* The time of its fork or exec, or 0. */
	bool unwatched; /* Its source will tell of no more changes. */
	struct buffer current; /* Sorted by address. */
	struct buffer gone; /* Sorted by @until. */
	struct stepper stepper;
	struct jit_map jit;
};

struct space *space_create(u32 pid);
void space_free(struct space *space);

/* Gives a new @child the mappings of @parent. */
void space_inherit(struct space *child, const struct space *parent);

/* Adds @mapping in place of what it overlaps, and takes over the caller's use of its binary. */
void space_map(struct space *space, struct mapping mapping);
void space_unmap_all(struct space *space, u64 time);

/* What was at @address at @time, or NULL. */
const struct mapping *space_find(const struct space *space, u64 address, u64 time);
