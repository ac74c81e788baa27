#include <stdlib.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "base/caller.h"

static uid_t caller_uid; /* 0 without a caller. */
static gid_t caller_gid, own_gid;
static _Thread_local int depth;

void caller_set(uid_t uid, gid_t gid)
{
	caller_uid = uid;
	caller_gid = gid;
	own_gid = getegid();
}

bool caller_is(uid_t uid)
{
	return caller_uid && uid == caller_uid;
}

/* The C library would change every thread. The saved id stays root's, for the way back. */
static void change_id(long call, id_t id)
{
	int error = errno;

	/* To go on would write with the wrong rights. */
	if (syscall(call, id, id, -1))
		abort();
	errno = error;
}

void caller_begin(void)
{
	if (!caller_uid || depth++)
		return;
	change_id(SYS_setresgid, caller_gid);
	change_id(SYS_setresuid, caller_uid);
}

void caller_end(void)
{
	if (!caller_uid || --depth)
		return;
	change_id(SYS_setresuid, 0);
	change_id(SYS_setresgid, own_gid);
}
