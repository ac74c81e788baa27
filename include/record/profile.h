/*
 * Stacks, mappings, CPU samples and scheduler events. The BPF program includes this file.
 * Recordings hold these layouts, except the raw stacks and the mappings, which end at the unwinder.
 */
#pragma once

#include "record/record.h"

#define STACK_BYTES (32 * 1024)

/*
 * ITEM_STACK: this, and then the stack's bytes from @sp up. The item's key is an enum abi_id.
 * With no bytes, only the place of @ip is wanted.
 */
struct raw_stack {
	u64 ip;
	u64 sp;
	u64 fp;
	u64 lr; /* aarch64 */
	u64 saved[5]; /* x86-64: rbx and r12 to r15. i386: ebx, esi and edi. */
};

/* Among the item's flags: only @ip and @sp are known, as from /proc/PID/syscall. */
#define STACK_PARTIAL 0x80

/* A second ITEM_STACK, with only @sp: what a handler on an alternate signal stack interrupted. */
#define STACK_INTERRUPTED 0x40

enum {
	MAPPING_RESET = 0x01, /* No mapping: an exec, or a fresh look, voids all earlier ones. */
	MAPPING_END = 0x02, /* No mapping: the process has ended, or is out of sight. */
};

/*
 * Code that process @pid has mapped, in place of whatever was there. ITEM_PROGRAM is its path, or
 * a name such as "[vdso]"; anonymous memory has none.
 *
 * The unwinder must get every one of these, whatever is known of the thread, since it lets go of
 * @file.
 */
struct record_mapping {
	struct record head;
	u64 start;
	u64 end;
	u64 offset; /* Of @start in the file. */
	struct code_file *file; /* That very file, or NULL. The record is one of its users. */
	u32 pid;
	u32 reserved;
};

enum { SAMPLE_IN_KERNEL = 0x01 };

/*
 * The thread was on a CPU. Its frames say where: the kernel's with SAMPLE_IN_KERNEL, and its own.
 * Without -k, each stack has its innermost frame only.
 */
struct record_sample {
	struct record head;
	u64 period; /* The CPU time that the sample stands for, in nanoseconds. */
};

/* Recordings hold these values. */
enum sched_change {
	SCHED_SLEEPS, /* It left the CPU to wait. Has kernel frames, and with -k its own. */
	SCHED_PREEMPTED, /* It left the CPU, and still wants one. */
	SCHED_WOKEN, /* Its sleep is over, and it wants a CPU. SCHED_RUNS may come without this. */
	SCHED_RUNS,
};

/* @head.flags is an enum sched_change. */
struct record_sched {
	struct record head;
	u32 waker; /* SCHED_WOKEN: the thread that woke it. 0 for an interrupt. */
	u8 state; /* SCHED_SLEEPS: as ps shows it, 'S', 'D', 'T' or 't'. */
	u8 reserved[3];
};

/* The key of ITEM_KERNEL_FRAMES before the unwinder, when its payload is 64-bit addresses. */
#define FRAMES_RAW 0x100

/*
 * ITEM_FRAMES and ITEM_KERNEL_FRAMES are a run of these, innermost first, unaligned. Each is
 * followed by its four strings, with no NULs. ITEM_CUT says that outer frames are missing.
 * The key of ITEM_FRAMES is an enum abi_id. Read them through frames.h.
 */
struct stored_frame {
	u64 address;
	u64 file_offset;
	u32 offset;
	u32 line; /* With LINE_INLINED. */
	u16 library_len;
	u16 build_id_len;
	u16 function_len;
	u16 file_len;
};

#define LINE_INLINED 0x80000000U
