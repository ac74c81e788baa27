/* Keeping the tracer's privilege from the command and from the files that it leaves. */
#include <grp.h>
#include <linux/capability.h>
#include <pwd.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "base/caller.h"
#include "target/target.h"
#include "user.h"

static struct user caller;

const struct user *user_behind_sudo(void)
{
	return caller.uid ? &caller : NULL;
}

/* A capability that is not inheritable is not ambient either. We keep the use of it. */
static void keep_capabilities_to_ourselves(void)
{
	static const int tracing[] = { CAP_BPF, CAP_PERFMON, CAP_SYS_ADMIN, CAP_SYS_PTRACE };
	struct __user_cap_header_struct header = { _LINUX_CAPABILITY_VERSION_3 };
	struct __user_cap_data_struct sets[_LINUX_CAPABILITY_U32S_3];

	if (syscall(SYS_capget, &header, sets) || !(sets[0].inheritable | sets[1].inheritable))
		return;
	for (size_t i = 0; i < ARRAY_SIZE(tracing); i++)
		sets[CAP_TO_INDEX(tracing[i])].inheritable &= ~CAP_TO_MASK(tracing[i]);
	syscall(SYS_capset, &header, sets);
}

static void restore_environment(void)
{
	static const char *const marks[] = { "SUDO_COMMAND", "SUDO_USER",  "SUDO_UID",
					     "SUDO_GID",     "SUDO_HOME",  "SUDO_TTY",
					     "DOAS_USER",    "PKEXEC_UID", "MAIL" };
	const struct passwd *entry = getpwuid(caller.uid);
	const char *name = entry ? entry->pw_name : getenv("SUDO_USER") ?: "";

	setenv("USER", name, true);
	setenv("LOGNAME", name, true);
	setenv("HOME", getenv("SUDO_HOME") ?: entry ? entry->pw_dir : "/", true);
	if (entry && *entry->pw_shell)
		setenv("SHELL", entry->pw_shell, true);
	for (size_t i = 0; i < ARRAY_SIZE(marks); i++)
		unsetenv(marks[i]);
}

/* sudo names the caller's group too, which after newgrp is not the one in the password file. */
static int find_caller(struct error *err)
{
	const char *who = getenv("SUDO_UID") ?: getenv("DOAS_USER") ?: getenv("PKEXEC_UID");
	struct user exact = { 0 };
	char ids[64];

	if (!who) {
		refuse(err, "--as-me cannot tell who you are, since SUDO_UID is not set");
		err->cure = "run ftrace-live with sudo, or name a user with -u";
		return -EINVAL;
	}
	snprintf(ids, sizeof(ids), "%s:%s", who, getenv("SUDO_GID") ?: "");
	if (user_find(&caller, who, err) && user_find(&caller, ids, err))
		return refuse(err, "--as-me: the environment names the user '%s', who is unknown",
			      who);
	if (!user_find(&exact, ids, err))
		caller.gid = exact.gid;
	*err = (struct error){ 0 };
	return 0;
}

int rights_settle(const struct target_options *options, struct error *err)
{
	int ret;

	keep_capabilities_to_ourselves();
	if (!options->as_me || geteuid())
		return 0;
	ret = find_caller(err);
	if (ret || !caller.uid)
		return ret;
	/* Root needs no groups, so we can have the caller's for good. */
	if (setgroups(caller.nr_groups, caller.groups))
		return fail(err, errno, "--as-me cannot take on your groups");
	caller_set(caller.uid, caller.gid);
	restore_environment();
	return 0;
}
