/* Reading the kernel's memory, and the globals that user space sets. */
#pragma once

#include "layouts.h"

#include <bpf/bpf_helpers.h>
#include <bpf/bpf_core_read.h>

#include "../shared.h"

#define INLINE static __always_inline

/*
 * A global function is verified once, however often it is called. The price: to the verifier its
 * pointers may be NULL, and it must return a number.
 *
 * The verifier knows nothing of its body where it is called. Being weak, neither does clang, which
 * would otherwise leave out an unused argument, or rely on a result being 0 or 1.
 */
#define GLOBAL __weak __noinline

/* What a program on a perf event returns. With 0, every other user of that event would lose it. */
#define PASS_EVENT_ON 1

const volatile struct settings settings SEC(".rodata.settings");
struct controls controls SEC(".data.controls");

/* A quarter of the structs serve only cgroups and files' details, so one build leaves those out. */
#ifdef LEAN
#define IS_LEAN true
#else
#define IS_LEAN false
#endif

INLINE bool wants_fd_details(void)
{
	return !IS_LEAN && settings.fd_details;
}

INLINE bool wants_identities(void)
{
	return !IS_LEAN && settings.identities;
}

INLINE bool wants_credentials(void)
{
	return !IS_LEAN && settings.credentials;
}

INLINE bool wants_senders(void)
{
	return !IS_LEAN && settings.senders;
}

#define OFFSET(type, member) ((u64)__builtin_preserve_field_info(((struct type *)0)->member, 0))
#define HAS(type, member) __builtin_preserve_field_info(((struct type *)0)->member, 2)
#define SIZE(type, member) sizeof(((struct type *)0)->member)

/*
 * Kernel addresses travel as plain numbers, and a bad one reads as 0. From Linux 6.2 on,
 * bpf_rdonly_cast() turns reading one into a single load, where the helper costs many times that.
 * The program is built both ways.
 */
#ifndef WITHOUT_CAST

#define HAS_CAST 1

/*
 * The type that is cast to is 32 KiB of numbers, so the verifier allows any member's offset, and
 * takes what is loaded for a number. Being const, one cast serves all of a struct's members.
 */
extern void *bpf_rdonly_cast(const void *addr, u32 type) __ksym __attribute__((const));

#define CAST(addr) \
	bpf_rdonly_cast((const void *)(addr), bpf_core_type_id_kernel(struct ftrace_stacks))

#define READ(addr, type, member)                                   \
	((u64)((const volatile struct type *)CAST(addr))->member & \
	 ~0ULL >> (64 - 8 * SIZE(type, member)))

INLINE u64 kernel_word(u64 addr, u32 index)
{
	return ((const volatile u64 *)CAST(addr))[index];
}

#else

#define HAS_CAST 0

INLINE u64 kernel_value(u64 addr, u32 size)
{
	u64 value = 0;

	bpf_probe_read_kernel(&value, size, (void *)addr);
	return value;
}

#define READ(addr, type, member) kernel_value((addr) + OFFSET(type, member), SIZE(type, member))

INLINE u64 kernel_word(u64 addr, u32 index)
{
	return kernel_value(addr + index * sizeof(u64), sizeof(u64));
}

#endif
