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
 */
#define GLOBAL __noinline

const volatile struct settings settings;
struct controls controls;

/*
 * Kernel addresses travel as plain numbers, and a bad one reads as 0. From Linux 6.2 on, a cast
 * turns reading one into a single load, where the helper costs many times that. The program is
 * built both ways: merely naming a function that the kernel lacks takes CAP_SYS_ADMIN.
 */
#ifndef WITHOUT_CAST

#define HAS_CAST true

extern void *bpf_rdonly_cast(const void *object, u32 btf_id) __ksym;

INLINE u64 kernel_value(u64 addr, u32 size)
{
	const volatile void *cast = bpf_rdonly_cast((void *)addr, settings.word_type);

	if (size == 8)
		return *(const volatile u64 *)cast;
	if (size == 4)
		return *(const volatile u32 *)cast;
	return size == 2 ? *(const volatile u16 *)cast : *(const volatile u8 *)cast;
}

#else

#define HAS_CAST false

INLINE u64 kernel_value(u64 addr, u32 size)
{
	u64 value = 0;

	bpf_probe_read_kernel(&value, size, (void *)addr);
	return value;
}

#endif

INLINE u64 kernel_word(u64 addr)
{
	return kernel_value(addr, sizeof(u64));
}

#define OFFSET(type, member) ((u64)__builtin_preserve_field_info(((struct type *)0)->member, 0))
#define HAS(type, member) __builtin_preserve_field_info(((struct type *)0)->member, 2)
#define READ(addr, type, member) \
	kernel_value((addr) + OFFSET(type, member), sizeof(((struct type *)0)->member))
