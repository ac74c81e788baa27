#include <ctype.h>
#include <limits.h>
#include <stdlib.h>
#include <unistd.h>

#include "proc.h"
#include "target.h"

#define SEPARATORS ", \t\n"

static void add_pid(struct target *target, pid_t pid)
{
	for (size_t i = 0; i < target->nr_pids; i++) {
		if (target->pids[i] == pid)
			return;
	}
	target->pids = xresize(target->pids, target->nr_pids + 1, sizeof(pid_t));
	target->pids[target->nr_pids++] = pid;
}

static int add_list(struct target *target, const char *list, struct error *err)
{
	for (const char *at = list; *(at += strspn(at, SEPARATORS));) {
		char *end;
		long tid = strtol(at, &end, 10);
		pid_t pid;

		if (!isdigit((unsigned char)*at) || !strchr(SEPARATORS, *end) || tid > INT_MAX)
			return refuse(err, "-p takes process ids, not '%s'", list);
		pid = proc_process_of(tid);
		if (pid < 0)
			return fail(err, ESRCH, "cannot attach to process %ld", tid);
		add_pid(target, pid);
		at = end;
	}
	return 0;
}

int target_find(struct target *target, const struct target_options *options, const int *output_fds,
		size_t nr_output_fds, struct error *err)
{
	int ret = 0;

	target->follow = !options->no_follow;
	target->seccomp = options->seccomp;
	if (target->command)
		add_pid(target, target->command->pid);
	for (size_t i = 0; i < options->pids.count && !ret; i++)
		ret = add_list(target, options->pids.items[i], err);
	return ret;
}

int target_refresh(struct target *target, void (*found)(void *context, pid_t pid), void *context)
{
	return 1000;
}

void target_release(struct target *target)
{
	free(target->pids);
}
