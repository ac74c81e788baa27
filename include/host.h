/* What this machine allows us, for an engine that failed to say what it lacks. */
#pragma once

#include <linux/capability.h>

#include "base.h"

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
bool host_kernel_at_least(unsigned int major, unsigned int minor);
