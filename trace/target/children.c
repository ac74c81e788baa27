/* The descendants of processes. Not every kernel lists children, so each process is asked. */
#include <unistd.h>

#include "children.h"
#include "host/proc.h"

static void note_parent(void *parents, pid_t pid)
{
	struct proc_status status;

	if (proc_read_status(pid, &status) && status.parent && !status.kernel_thread &&
	    (status.state != 'Z' || status.nr_threads > 1))
		idmap_put(parents, pid, (void *)(intptr_t)status.parent);
}

struct search {
	const struct pid_set *pids;
	struct pid_set *found;
	struct idmap parents;
};

/* Pids may be used again while /proc is read, so a chain of parents can be a circle. */
static void add_if_below(void *context, pid_t pid)
{
	struct search *search = context;
	pid_t above = pid;

	for (size_t steps = 0; above && above != getpid() && steps <= search->parents.count;
	     steps++) {
		if (pid_set_has(search->pids, above) || pid_set_has(search->found, above)) {
			if (above != pid)
				pid_set_add(search->found, pid);
			return;
		}
		above = (pid_t)(intptr_t)idmap_get(&search->parents, above);
	}
}

void children_find(const struct pid_set *pids, struct pid_set *found)
{
	struct search search = { pids, found };

	proc_for_each_process(note_parent, &search.parents);
	proc_for_each_process(add_if_below, &search);
	idmap_release(&search.parents, NULL);
}
