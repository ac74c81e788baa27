/* The few definitions that the BPF program shares with user space. */
#pragma once

#include <stdbool.h>

typedef unsigned char u8;
typedef unsigned short u16;
typedef unsigned int u32;
typedef unsigned long long u64;
typedef signed char s8;
typedef short s16;
typedef int s32;
typedef long long s64;

#define likely(condition) __builtin_expect(!!(condition), 1)
#define unlikely(condition) __builtin_expect(!!(condition), 0)

#define ALIGN8(size) (((size) + 7) / 8 * 8)

/* Recordings hold these values. */
enum abi_id { ABI_X86_64, ABI_I386, ABI_AARCH64, NR_ABIS };

#define NR_ARGS 6
#define NR_SYSCALLS 512 /* Higher numbers, x32's among them, are calls that no table knows. */
#define COMM_SIZE 16

#define MAX_ERRNO 4095

/* The kernel's own codes for a call that a signal interrupted. No program ever sees them. */
enum { ERESTARTSYS = 512, ERESTARTNOINTR, ERESTARTNOHAND, ERESTART_RESTARTBLOCK = 516 };

/* An operation's number is its io_uring opcode, or this plus its AIO command. */
#define OPERATION_AIO 0x100

/*
 * Sets and plans give each syscall and each operation a slot. The last slot of each of the three
 * kinds stands for all numbers beyond it.
 */
enum { FIRST_RING_SLOT = NR_SYSCALLS + 1, FIRST_AIO_SLOT = 624, NR_SLOTS = 640 };

static inline u32 slot_from(u32 first, u32 end, u32 number)
{
	return number < end - first ? first + number : end - 1;
}

static inline u32 slot_of_syscall(u32 nr)
{
	return slot_from(0, FIRST_RING_SLOT, nr);
}

static inline u32 slot_of_operation(u32 nr)
{
	return nr & OPERATION_AIO ? slot_from(FIRST_AIO_SLOT, NR_SLOTS, nr - OPERATION_AIO) :
				    slot_from(FIRST_RING_SLOT, FIRST_AIO_SLOT, nr);
}
