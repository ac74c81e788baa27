#include <fcntl.h>
#include <linux/mount.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/utsname.h>
#include <unistd.h>

#include "host/machine.h"

#define INITIAL_USER_NAMESPACE_INODE 0xeffffffdU

bool host_has_capability(int capability)
{
	struct __user_cap_header_struct header = { .version = _LINUX_CAPABILITY_VERSION_3 };
	struct __user_cap_data_struct sets[_LINUX_CAPABILITY_U32S_3] = { 0 };

	return !syscall(SYS_capget, &header, sets) &&
	       sets[capability / 32].effective >> (capability % 32) & 1;
}

bool host_in_user_namespace(void)
{
	struct stat st;

	return !stat("/proc/self/ns/user", &st) && st.st_ino != INITIAL_USER_NAMESPACE_INODE;
}

bool host_sysctl(const char *name, long *value)
{
	struct buffer text = { 0 };
	char path[128];
	bool found;

	snprintf(path, sizeof(path), "/proc/sys/%s", name);
	found = !buffer_read_file(&text, AT_FDCWD, path) && text.len;
	if (found)
		*value = strtol(buffer_string(&text), NULL, 10);
	buffer_release(&text);
	return found;
}

bool host_locked_down(void)
{
	struct buffer text = { 0 };
	bool locked = !buffer_read_file(&text, AT_FDCWD, "/sys/kernel/security/lockdown") &&
		      strstr(buffer_string(&text), "[confidentiality]");

	buffer_release(&text);
	return locked;
}

bool host_under_seccomp(void)
{
	return prctl(PR_GET_SECCOMP) > 0;
}

bool host_has_btf(void)
{
	return !access("/sys/kernel/btf/vmlinux", R_OK);
}

/* glibc has functions for these calls only from version 2.36 on. */
int host_mount_detached(const char *type)
{
	int context = syscall(SYS_fsopen, type, FSOPEN_CLOEXEC), dir = -1;

	if (context < 0)
		return -errno;
	if (!syscall(SYS_fsconfig, context, FSCONFIG_CMD_CREATE, NULL, NULL, 0))
		dir = syscall(SYS_fsmount, context, FSMOUNT_CLOEXEC, MOUNT_ATTR_RDONLY);
	if (dir < 0)
		dir = -errno;
	close(context);
	return dir;
}

/*
 * debugfs has the mode that is in force. Where that is closed to us, the command line has the mode
 * that was asked for, which a kernel may have refused.
 */
static bool preemption_is_off(void)
{
	int debugfs = host_mount_detached("debugfs");
	struct buffer text = { 0 };
	bool is_off = false;

	if (debugfs >= 0 && !buffer_read_file(&text, debugfs, "sched/preempt"))
		is_off = strstr(buffer_string(&text), "(none)") || strstr(text.data, "(voluntary)");
	else if (!buffer_read_file(&text, AT_FDCWD, "/proc/cmdline"))
		is_off = strstr(buffer_string(&text), "preempt=none") ||
			 strstr(text.data, "preempt=voluntary");
	if (debugfs >= 0)
		close(debugfs);
	buffer_release(&text);
	return is_off;
}

/* Before Linux 7.0, tracepoints turn preemption off. Nothing but the version shows that. */
bool host_preempts_tracepoints(void)
{
	struct utsname names;

	return !uname(&names) && strtoul(names.release, NULL, 10) >= 7 &&
	       strstr(names.version, "PREEMPT") && !preemption_is_off();
}

void host_online_cpus(struct buffer *cpus)
{
	struct buffer list = { 0 };
	char *at;

	/* A list such as "0-3,8". */
	if (buffer_read_file(&list, AT_FDCWD, "/sys/devices/system/cpu/online"))
		buffer_printf(&list, "0-%ld", sysconf(_SC_NPROCESSORS_ONLN) - 1);
	at = buffer_string(&list);
	do {
		int first = strtol(at, &at, 10),
		    last = *at == '-' ? strtol(at + 1, &at, 10) : first;

		for (int cpu = first; cpu <= last; cpu++)
			buffer_add(cpus, &cpu, sizeof(cpu));
	} while (*at++ == ',');
	buffer_release(&list);
}
