#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/utsname.h>
#include <unistd.h>

#include "buffer.h"
#include "host.h"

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

bool host_kernel_at_least(unsigned int major, unsigned int minor)
{
	struct utsname names;
	unsigned long running;
	char *rest;

	if (uname(&names))
		return false;
	running = strtoul(names.release, &rest, 10);
	if (running != major)
		return running > major;
	return *rest == '.' && strtoul(rest + 1, NULL, 10) >= minor;
}
