/* What this machine has, and what it allows us. */
#pragma once

#include <linux/capability.h>

#include "base/buffer.h"

/* Whether we have a CAP_* in our own user namespace. */
bool host_has_capability(int capability);

/* BPF and perf events honour only the capabilities of the initial user namespace. */
bool host_in_user_namespace(void);

/* Reads a number from /proc/sys: @name is like "kernel/perf_event_paranoid". False if none. */
bool host_sysctl(const char *name, long *value);

/* Whether lockdown is at "confidentiality", which forbids reading the kernel's memory. */
bool host_locked_down(void);

/* Whether a seccomp filter, such as a container's, stands between us and the kernel. */
bool host_under_seccomp(void);

bool host_has_btf(void);

/* Whether the kernel may preempt a BPF program that runs on a raw tracepoint. */
bool host_preempts_tracepoints(void);

/* Appends the number of each online CPU to @cpus, as an int, in rising order. */
void host_online_cpus(struct buffer *cpus);

/*
 * Mounts a filesystem of @type in no namespace, so that nobody else sees it and it goes with its
 * fd. That takes CAP_SYS_ADMIN. Returns the fd of its root, or -errno.
 */
int host_mount_detached(const char *type);
