#include <ctype.h>
#include <limits.h>
#include <stdlib.h>
#include <unistd.h>

#include "pids.h"
#include "host/proc.h"

bool pid_set_has(const struct pid_set *set, pid_t pid)
{
	return idmap_get(&set->index, pid);
}

bool pid_set_add(struct pid_set *set, pid_t pid)
{
	if (idmap_put(&set->index, pid, (void *)1))
		return false;
	set->pids = xresize(set->pids, set->count + 1, sizeof(pid_t));
	set->pids[set->count++] = pid;
	return true;
}

void pid_set_release(struct pid_set *set)
{
	idmap_release(&set->index, NULL);
	free(set->pids);
	*set = (struct pid_set){ 0 };
}

/* A thread's id stands for its process. */
static int add_process(struct pid_set *set, pid_t tid, struct error *err)
{
	struct proc_status status;

	if (!proc_read_status(tid, &status))
		return in_strace_words(fail(err, ESRCH, "cannot attach to process %d", tid), err,
				       "attach: ptrace(PTRACE_SEIZE, %d): %s", tid,
				       strerror(ESRCH));
	if (status.pid == getpid())
		return refuse(err, "cannot attach to process %d: that is ftrace-live itself", tid);
	if (status.kernel_thread)
		return refuse(err, "cannot attach to process %d: a kernel thread makes no calls",
			      tid);
	if (status.state == 'Z' && status.nr_threads <= 1)
		return refuse(err, "cannot attach to process %d: it has ended, and is a zombie",
			      tid);
	pid_set_add(set, status.pid);
	return 0;
}

int pid_set_parse(struct pid_set *set, const char *list, struct error *err)
{
	const char *at = list + strspn(list, SEPARATORS);
	int ret;

	do {
		char *end;
		long tid = strtol(at, &end, 10);

		if (!isdigit((unsigned char)*at) || !strchr(SEPARATORS, *end) || tid < 1 ||
		    tid > INT_MAX) {
			ret = refuse(err, "-p takes process ids, not '%s'", list);
			err->cure = isalpha((unsigned char)*at) ? "for a name, use --pgrep" : NULL;
			return in_strace_words(ret, err, "Invalid process id: '%s'", list);
		}
		ret = add_process(set, tid, err);
		at = end + strspn(end, SEPARATORS);
	} while (!ret && *at);
	return ret;
}
