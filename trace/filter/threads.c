#include <fnmatch.h>
#include <stdlib.h>

#include "threads.h"

struct comm_rule {
	char *name;
	bool is_glob;
	bool negated;
};

static int add_comm(void *context, const char *word, bool negated, struct error *err)
{
	struct thread_filter *filter = context;

	filter->comms = xresize(filter->comms, filter->nr_comms + 1, sizeof(*filter->comms));
	filter->comms[filter->nr_comms++] = (struct comm_rule){ xstrdup(word), strpbrk(word, "*?["),
								negated };
	return 0;
}

int thread_filter_parse(struct thread_filter *filter, const struct filter_options *options,
			struct error *err)
{
	int ret = selection_parse(&filter->tids, &options->tids, "--tid", read_pid, err);

	if (!ret)
		ret = selection_parse(&filter->pids, &options->pids, "--pid", read_pid, err);
	if (!ret)
		ret = selection_parse(&filter->uids, &options->uids, "--uid", read_uid, err);
	/* Only commas divide names, which may have spaces. */
	for (size_t i = 0; i < options->comms.count && !ret; i++)
		ret = list_parse(options->comms.items[i], ",", "--comm", add_comm, filter, err);
	filter->given = options->tids.count || options->pids.count || options->uids.count ||
			options->comms.count;
	return ret;
}

void thread_filter_release(struct thread_filter *filter)
{
	selection_release(&filter->tids);
	selection_release(&filter->pids);
	selection_release(&filter->uids);
	for (size_t i = 0; i < filter->nr_comms; i++)
		free(filter->comms[i].name);
	free(filter->comms);
}

/* The kernel cuts a name short, and the user may have typed all of it. */
static bool comm_matches(const struct comm_rule *rule, const char *comm)
{
	return !strncmp(rule->name, comm, COMM_SIZE - 1) ||
	       (rule->is_glob && !fnmatch(rule->name, comm, 0));
}

static bool keeps_comm(const struct thread_filter *filter, const char *comm)
{
	bool must_be_named = false, named = false;

	for (size_t i = 0; i < filter->nr_comms; i++) {
		const struct comm_rule *rule = &filter->comms[i];
		bool matches = comm_matches(rule, comm);

		if (matches && rule->negated)
			return false;
		must_be_named |= !rule->negated;
		named |= matches;
	}
	return named || !must_be_named;
}

bool thread_filter_keeps(const struct thread_filter *filter, const struct thread *thread)
{
	return selection_has(&filter->tids, thread->tid) &&
	       selection_has(&filter->pids, thread->pid) &&
	       selection_has(&filter->uids, thread->uid) && keeps_comm(filter, thread->comm);
}
