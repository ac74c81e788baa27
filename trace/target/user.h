#pragma once

#include <sys/types.h>

#include "base/base.h"

/* Whom -u runs the command as. */
struct user {
	uid_t uid;
	gid_t gid;
	gid_t *groups; /* The caller frees it. */
	int nr_groups;
};

/* @text is a name, a number, or UID:GID. */
int user_find(struct user *user, const char *text, struct error *err);

/* For a forked child. Returns 0 or an errno. */
int user_become(const struct user *user);

/* Whom --as-me stands for, once rights_settle() has run. NULL if that is who we are already. */
const struct user *user_behind_sudo(void);
