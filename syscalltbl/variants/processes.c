/* The sub-rows of clone, waitid, kcmp, ptrace, and the calls that take a pid or a uid. */
#include <linux/kcmp.h>
#include <linux/ptrace.h>
#include <linux/sched.h>
#include <linux/wait.h>

#include "../rows.h"

#define PIDFD                                               \
	{                                                   \
		"parent_tid", OUT(&type_fd), .hidden = true \
	}
#define CHILD_TID                                             \
	{                                                     \
		"child_tidptr", &type_address, .hidden = true \
	}
#define TLS                                          \
	{                                            \
		"tls", &type_address, .hidden = true \
	}

static const struct variant clone_variants[] = { { CLONE_PIDFD, { PIDFD, CHILD_TID, TLS } } };
static const struct variant tls_first_variants[] = { { CLONE_PIDFD, { PIDFD, TLS, CHILD_TID } } };

const struct selector clone_selector = SELECTOR(0, 2, CLONE_PIDFD, clone_variants);
const struct selector tls_first_clone_selector = SELECTOR(0, 2, CLONE_PIDFD, tls_first_variants);

#define WAIT_FOR(...)                                                     \
	{                                                                 \
		{ "id", __VA_ARGS__ }, { "siginfo", OUT(&type_siginfo) }, \
			{ "options", FLAGS(wait_options) },               \
		{                                                         \
			"usage", OUT(&type_rusage)                        \
		}                                                         \
	}

static const struct variant waitid_variants[] = {
	{ P_PID, WAIT_FOR(&type_pid, AS(CHILD)) },
	{ P_PGID, WAIT_FOR(&type_pid) },
	{ P_PIDFD, WAIT_FOR(&type_fd) },
};

const struct selector waitid_selector = SELECTOR(0, 1, ~0U, waitid_variants);

static const struct type epoll_slot = STRUCT({ "efd", &type_int }, { "tfd", &type_int },
					     { "toff", &type_uint });

/* KCMP_FILE's fds are those of other processes, and so have no names here. */
static const struct variant kcmp_variants[] = {
	{ KCMP_FILE, { { "idx1", &type_int }, { "idx2", &type_int } } },
	{ KCMP_EPOLL_TFD, { { "idx1", &type_int }, { "idx2", IN(&epoll_slot) } } },
	{ KCMP_VM },
	{ KCMP_FILES },
	{ KCMP_FS },
	{ KCMP_SIGHAND },
	{ KCMP_IO },
	{ KCMP_SYSVSEM },
};

const struct selector kcmp_selector = SELECTOR(2, 3, ~0U, kcmp_variants);

#define FOR_PIDS(process, group, ...)                               \
	{                                                           \
		{ process, { { "who", &type_pid }, __VA_ARGS__ } }, \
		{                                                   \
			group,                                      \
			{                                           \
				{ "who", &type_pid }, __VA_ARGS__   \
			}                                           \
		}                                                   \
	}

static const struct variant getpriority_variants[] = FOR_PIDS(K_PRIO_PROCESS, K_PRIO_PGRP);
static const struct variant setpriority_variants[] = FOR_PIDS(K_PRIO_PROCESS, K_PRIO_PGRP,
							      { "prio", &type_int });
static const struct variant ioprio_get_variants[] = FOR_PIDS(K_IOPRIO_WHO_PROCESS,
							     K_IOPRIO_WHO_PGRP);
static const struct variant ioprio_set_variants[] =
	FOR_PIDS(K_IOPRIO_WHO_PROCESS, K_IOPRIO_WHO_PGRP, { "ioprio", &type_ioprio });

const struct selector getpriority_selector = SELECTOR(0, 1, ~0U, getpriority_variants);
const struct selector setpriority_selector = SELECTOR(0, 1, ~0U, setpriority_variants);
const struct selector ioprio_get_selector = SELECTOR(0, 1, ~0U, ioprio_get_variants);
const struct selector ioprio_set_selector = SELECTOR(0, 1, ~0U, ioprio_set_variants);

#define PID                      \
	{                        \
		"pid", &type_pid \
	}
#define WITH(address, ...)                  \
	{                                   \
		PID, { "addr", address },   \
		{                           \
			"data", __VA_ARGS__ \
		}                           \
	}
#define DATA(...) WITH(&type_address, __VA_ARGS__)

static const struct type whole_siginfo = { show_siginfo, .size = BYTES(128) };
static const struct type filter_details = STRUCT({ "filter_off", &type_u64 },
						 { "flags", FLAGS_OF(8, seccomp_filter_flags) });

static const struct variant ptrace_variants[] = {
	{ PTRACE_TRACEME },
	{ PTRACE_ATTACH, { PID } },
	{ PTRACE_INTERRUPT, { PID } },
	{ PTRACE_LISTEN, { PID } },
	{ PTRACE_KILL, { PID } },
	{ PTRACE_SEIZE, DATA(LONG_FLAGS(ptrace_options)) },
	{ PTRACE_SETOPTIONS, DATA(LONG_FLAGS(ptrace_options)) },
	{ PTRACE_CONT, DATA(&type_long_signo) },
	{ PTRACE_SINGLESTEP, DATA(&type_long_signo) },
	{ PTRACE_SYSCALL, DATA(&type_long_signo) },
	{ PTRACE_DETACH, DATA(&type_long_signo) },
	{ PTRACE_PEEKTEXT, DATA(OUT(&type_xlong)) },
	{ PTRACE_PEEKDATA, DATA(OUT(&type_xlong)) },
	{ PTRACE_PEEKUSR, DATA(OUT(&type_xlong)) },
	{ PTRACE_POKETEXT, DATA(&type_xlong) },
	{ PTRACE_POKEDATA, DATA(&type_xlong) },
	{ PTRACE_POKEUSR, DATA(&type_xlong) },
	{ PTRACE_GETEVENTMSG, DATA(OUT(&type_ulong)) },
	{ PTRACE_GETSIGINFO, DATA(OUT(&type_siginfo)) },
	{ PTRACE_SETSIGINFO, DATA(IN(&type_siginfo)) },
	{ PTRACE_GETREGSET, WITH(ENUM(register_sets), OUT(&type_range)) },
	{ PTRACE_SETREGSET, WITH(ENUM(register_sets), IN(&type_range)) },
	{ PTRACE_GETSIGMASK, WITH(&type_ulong, &type_sigset, AT_EXIT, .count = FROM_ARG(2)) },
	{ PTRACE_SETSIGMASK, WITH(&type_ulong, &type_sigset, .count = FROM_ARG(2)) },
	{ PTRACE_GET_SYSCALL_INFO, WITH(&type_ulong, &type_syscall_info, AT_EXIT,
					.count = FROM_RESULT, .room = FROM_ARG(2)) },
	{ K_PTRACE_SET_SYSCALL_INFO, WITH(&type_ulong, &type_syscall_info, .count = FROM_ARG(2)) },
	{ PTRACE_PEEKSIGINFO, WITH(POINTER(&type_peeked_signals), ARRAY(&whole_siginfo), AT_EXIT,
				   .count = FROM_RESULT) },
	{ PTRACE_SECCOMP_GET_FILTER, WITH(&type_ulong, &type_address) },
	{ PTRACE_SECCOMP_GET_METADATA,
	  WITH(&type_ulong, SIZED(&filter_details), AT_EXIT, .count = FROM_RESULT) },
};

const struct selector ptrace_selector = SELECTOR(0, 1, ~0U, ptrace_variants);
