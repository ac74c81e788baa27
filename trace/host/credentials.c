/* What a live thread is allowed, for the engines that do not capture that at the call. */
#include <stdio.h>
#include <stdlib.h>

#include "host/proc.h"

#define SECCOMP_FILTER 2

static bool shares_namespace(pid_t tid, const char *kind)
{
	struct stat theirs, ours;
	char path[48], own[32];

	snprintf(path, sizeof(path), "%d/ns/%s", tid, kind);
	snprintf(own, sizeof(own), "self/ns/%s", kind);
	return proc_stat(path, &theirs) && proc_stat(own, &ours) && theirs.st_ino == ours.st_ino;
}

bool proc_has_our_pids(pid_t tid)
{
	return shares_namespace(tid, "pid");
}

/* The line has the real, the effective, the saved and the filesystem's id. */
static bool read_ids(const char *line, u32 *real, u32 *of_files)
{
	return line && sscanf(line, "%u %*u %*u %u", real, of_files) == 2;
}

static void read_groups(const char *line, struct credentials *who)
{
	for (char *end; line && *line != '\n' && *line; line = end + strspn(end, " ")) {
		u32 group = strtoul(line, &end, 10);

		if (end == line)
			return;
		if (who->nr_groups++ < CREDENTIALS_GROUPS)
			who->groups[who->nr_groups - 1] = group;
	}
}

static void read_fd_limit(pid_t tid, struct buffer *text, struct credentials *who)
{
	static const char label[] = "Max open files";
	const char *line = strstr(proc_read(text, tid, "limits") ?: "", label);
	struct stat unused;
	char path[48];

	who->fd_limit = line ? strtoull(line + strlen(label), NULL, 10) : 0;
	for (u64 below = 1; below <= MIN(who->fd_limit, 2); below++) {
		snprintf(path, sizeof(path), "%d/fd/%llu", tid, who->fd_limit - below);
		who->flags |= proc_stat(path, &unused) ? CREDENTIALS_LAST_FDS : 0;
	}
}

bool proc_read_credentials(pid_t tid, struct credentials *who)
{
	struct buffer buf = { 0 };
	const char *text = proc_read(&buf, tid, "status") ?: "";
	bool is_known;

	*who = (struct credentials){ 0 };
	is_known = read_ids(proc_field(text, "Uid"), &who->uid, &who->fsuid) &&
		   read_ids(proc_field(text, "Gid"), &who->gid, &who->fsgid);
	if (is_known) {
		read_groups(proc_field(text, "Groups"), who);
		who->capabilities = strtoull(proc_field(text, "CapEff") ?: "", NULL, 16);
		if (strtol(proc_field(text, "Seccomp") ?: "", NULL, 10) == SECCOMP_FILTER)
			who->flags |= CREDENTIALS_FILTERED;
		read_fd_limit(tid, &buf, who);
		if (shares_namespace(tid, "mnt") && shares_namespace(tid, "net") &&
		    proc_has_our_root(tid))
			who->flags |= CREDENTIALS_OUR_VIEW;
	}
	buffer_release(&buf);
	return is_known;
}
