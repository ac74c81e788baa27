#include <fnmatch.h>
#include <stdlib.h>

#include "threads.h"

#define DEPTH_MAX 256 /* A recording may make a circle of parents. */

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
		ret = selection_parse(&filter->trees, &options->trees, "--tree", read_pid, err);
	if (!ret)
		ret = selection_parse(&filter->uids, &options->uids, "--uid", read_uid, err);
	/* Only commas divide names, which may have spaces. */
	for (size_t i = 0; i < options->comms.count && !ret; i++)
		ret = list_parse(options->comms.items[i], ",", "--comm", add_comm, filter, err);
	filter->given = options->tids.count || options->pids.count || options->uids.count ||
			options->comms.count || options->trees.count;
	return ret;
}

void thread_filter_release(struct thread_filter *filter)
{
	selection_release(&filter->tids);
	selection_release(&filter->pids);
	selection_release(&filter->trees);
	idmap_release(&filter->parents, NULL);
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

/* The nearest of @pid and its ancestors that --tree names, or 0. */
static u32 root_of(const struct thread_filter *filter, u32 pid)
{
	for (int depth = 0; pid && depth < DEPTH_MAX; depth++) {
		if (number_set_has(&filter->trees.wanted, pid) ||
		    number_set_has(&filter->trees.unwanted, pid))
			return pid;
		pid = (u64)idmap_get(&filter->parents, pid);
	}
	return 0;
}

/* A process stays in its tree when its parent ends, so only its first parent counts. */
void thread_filter_learn(struct thread_filter *filter, const struct thread_event *event)
{
	const struct thread *thread = event->thread;
	u64 parent = thread->parent;

	if (!selection_is_given(&filter->trees))
		return;
	if (event->change == THREAD_BORN && thread->tid == thread->pid) {
		parent = root_of(filter, thread->parent);
		idmap_remove(&filter->parents, thread->pid);
	} else if (event->change != THREAD_FOUND && event->change != THREAD_UPDATED) {
		return;
	}
	if (parent && !idmap_get(&filter->parents, thread->pid))
		idmap_put(&filter->parents, thread->pid, (void *)parent);
}

bool thread_filter_keeps(const struct thread_filter *filter, const struct thread *thread)
{
	return selection_has(&filter->tids, thread->tid) &&
	       selection_has(&filter->pids, thread->pid) &&
	       (!selection_is_given(&filter->trees) ||
		selection_has(&filter->trees, root_of(filter, thread->pid))) &&
	       selection_has(&filter->uids, thread->uid) && keeps_comm(filter, thread->comm);
}

static void prefilter_uids(const struct selection *uids, struct prefilter *prefilter)
{
	const struct number_set *set = uids->wanted.count ? &uids->wanted : &uids->unwanted;

	if (set->count > PREFILTER_CHOICES || uids->wanted.inverted || uids->unwanted.inverted)
		return;
	prefilter->uids_are_unwanted = set == &uids->unwanted;
	for (size_t i = 0; i < set->count; i++)
		prefilter->uids[prefilter->nr_uids++] = set->numbers[i];
}

void thread_filter_prefilter(const struct thread_filter *filter, struct prefilter *prefilter)
{
	prefilter_uids(&filter->uids, prefilter);
	if (!filter->nr_comms || filter->nr_comms > PREFILTER_CHOICES)
		return;
	prefilter->comms_are_unwanted = filter->comms[0].negated;
	for (size_t i = 0; i < filter->nr_comms; i++) {
		const struct comm_rule *rule = &filter->comms[i];

		if (rule->is_glob || rule->negated != prefilter->comms_are_unwanted)
			return;
		memcpy(prefilter->comms[i], rule->name, strnlen(rule->name, COMM_SIZE - 1));
	}
	prefilter->nr_comms = filter->nr_comms;
}
