/*
 * Stacks, mappings, CPU samples and scheduler events. The BPF program includes this file.
 * Recordings hold these layouts, except the raw stack and the mappings, which end at the unwinder.
 */
#pragma once

#include "record.h"

#define STACK_BYTES (32 * 1024)

/* ITEM_STACK: this, and then the stack's bytes from @sp up. The item's key is an enum abi_id. */
struct raw_stack {
	u64 ip;
	u64 sp;
	u64 fp;
	u64 lr; /* aarch64 */
	u64 saved[5]; /* x86-64: rbx and r12 to r15. i386: ebx, esi and edi. */
};

struct record_mapping {
	struct record head;
};

struct record_sample {
	struct record head;
};

struct record_sched {
	struct record head;
};
