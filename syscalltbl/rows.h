/* The table as it is written, and as it is looked up. */
#pragma once

#include "decoders/types.h"

#define RET_NUMBER (&type_long)
#define RET_FD (&type_fd)
#define RET_CLOEXEC_FD (&type_cloexec_fd)
#define RET_PID (&type_pid)
#define RET_HEX (&type_xlong)

/* A pointer to what the kernel reads, to what it writes, and to what it does both to. */
#define IN(to) POINTER(to), AT_ENTRY
#define OUT(to) POINTER(to), AT_EXIT
#define IN_OUT(to) UPDATED(to), AT_BOTH

#define AS(what) .role = ROLE_##what
#define CLOEXEC_IF(bit) AS(FLAGS), .cloexec = (bit)
#define REVERSED_BY(index, bits) .links_key = (index), .reverses_links = (bits)
#define ONLY_IF(index, bits) .key = (index), .needs = (bits)

struct rows {
	const struct syscall *list; /* Sorted by name. */
	size_t count;
};

extern const struct rows syscall_rows;
extern const struct rows override_rows[NR_ABIS];

/* How a row differs for one value of its selector. What is left out stays as it is in the row. */
struct variant {
	u32 value;
	struct argument args[NR_ARGS - 1]; /* These replace all from the selector's @first on. */
	const struct type *result;
	enum action action;
	const struct selector *selector;
	u32 narrow_value; /* In a 32-bit ABI, if its selector has @families. */
};

struct variants {
	const struct variant *list;
	size_t count;
};

struct selector {
	u8 arg;
	u8 first;
	u32 mask;
	const struct variant *variants;
	size_t count;
	const struct variants *const *families; /* In place of those two. A NULL ends them. */
};

#define SELECTOR(arg, first, mask, variants)                     \
	{                                                        \
		arg, first, mask, variants, ARRAY_SIZE(variants) \
	}

extern const struct selector arch_prctl_selector, bpf_selector, clone_selector, epoll_ctl_selector,
	fcntl_selector, fsconfig_selector, futex_selector, futex_time64_selector,
	getsockopt_selector, io_uring_enter_selector, io_uring_register_selector, ioctl_selector,
	kcmp_selector, keyctl_selector, landlock_rule_selector, landlock_ruleset_selector,
	msgctl_selector, prctl_selector, ptrace_selector, quotactl_selector, quotactl_fd_selector,
	reboot_selector, seccomp_selector, semctl_selector, setsockopt_selector, shmctl_selector,
	socket_selector, syslog_selector, tls_first_clone_selector, waitid_selector, mknod_selector,
	mknodat_selector, getpriority_selector, setpriority_selector, ioprio_get_selector,
	ioprio_set_selector;

/* An operation of io_uring or AIO. */
struct operation {
	const char *name; /* NULL if the number means nothing. */
	const char *like; /* The syscall that it stands for, or NULL. */
	struct request_layout layout; /* It has as many of the syscall's arguments as this lists. */
	struct syscall changes; /* What is given here replaces that part of the syscall's row. */
};

/* For a slot from FIRST_RING_SLOT on. */
const struct operation *operation_in_slot(u32 slot);

/* A row, with a complete sub-row for each variant of its selector. */
struct node {
	struct syscall row;
	u32 value; /* What selects it in its parent. */
	struct node *children; /* Sorted by @value. */
	size_t nr_children;
};

/* A call that i386 makes through socketcall or ipc. */
struct subcall {
	u32 value; /* Of the first register. */
	const char *name;
	u8 registers[NR_ARGS]; /* For ipc: where each argument is. */
};

/* A multiplexer is a syscall that stands for others, its subcalls, or one whose arguments are in
 * memory. */
struct multiplexer {
	const char *name;
	u32 mask; /* Of the first register, to choose a subcall. */
	bool packed;
	u8 packed_at; /* The register that points to the arguments. */
	const struct subcall *subcalls;
	size_t count;
};

#define NR_MULTIPLEXERS 4
#define MAX_SUBCALLS 20

extern const struct multiplexer i386_multiplexers[NR_MULTIPLEXERS];

/* What a number means in an ABI. */
struct slot {
	const struct node *node; /* NULL if it means nothing. */
	const struct multiplexer *multiplexer;
	const s32 *targets; /* The number that each subcall of @multiplexer leads to. */
	bool made_up; /* The kernel has no such number: only a multiplexer leads here. */
};

/* NR_SLOTS of them. */
const struct slot *slots_of(enum abi_id abi);

/* A 32-bit ABI passes a 64-bit argument in two registers, the low half first. */
static inline bool takes_two_registers(const struct argument *arg, enum abi_id abi)
{
	return arg->type->size[abi] > abis[abi].long_size;
}
