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
