/* Puts a target together from the options, and keeps it up to date. */
#include <stdlib.h>
#include <unistd.h>

#include "children.h"
#include "consumers.h"
#include "group.h"
#include "name.h"
#include "host/proc.h"

/* Until there is a match, each millisecond may be all of a short life. */
enum { WAITING_INTERVAL_MS = 1, TRACING_INTERVAL_MS = 10, IDLE_INTERVAL_MS = 1000 };

/* On a machine where looking is slow, we spend one part in so many on it. */
#define REST_PER_LOOK 5

struct target_search {
	const char *name; /* --pgrep, or NULL. */
	bool ends_at_match;
	bool has_group;
	struct group group;
	struct consumers consumers;
	struct pid_set seen; /* The matches of the last look. */
};

static void add_to_set(void *set, pid_t pid)
{
	pid_set_add(set, pid);
}

/* The processes that a name chooses from. */
static void list_scope(const struct target_search *search, struct pid_set *scope)
{
	if (!search->has_group)
		proc_for_each_process(add_to_set, scope);
	cgroup_list_for_each(&search->group.cgroups, cgroup)
		cgroup_add_members(cgroup, scope);
}

static bool is_traceable(const struct target *target, pid_t pid)
{
	const struct consumers *consumers = &target->search->consumers;
	struct proc_status status;

	return !consumers_include(consumers, pid) && proc_read_status(pid, &status) &&
	       !status.kernel_thread && !pid_set_has(&consumers->families, status.parent) &&
	       (status.state != 'Z' || status.nr_threads > 1);
}

static void look(struct target *target, void (*found)(void *context, pid_t pid), void *context)
{
	struct target_search *search = target->search;
	struct pid_set scope = { 0 }, matches = { 0 };

	list_scope(search, &scope);
	for (size_t i = 0; i < scope.count; i++) {
		pid_t pid = scope.pids[i];

		if (pid_set_has(&search->seen, pid)) {
			pid_set_add(&matches, pid);
		} else if ((!search->name || name_matches(pid, search->name)) &&
			   is_traceable(target, pid)) {
			pid_set_add(&matches, pid);
			found(context, pid);
		}
	}
	pid_set_release(&scope);
	pid_set_release(&search->seen);
	search->seen = matches;
	if (search->ends_at_match && matches.count)
		target->open_ended = false;
}

/* An engine can watch cgroups for us only if it can watch them all, and no name narrows them. */
static void share_cgroups(struct target *target)
{
	const struct group *group = &target->search->group;
	bool watchable = !target->search->name && group->cgroups.count <= TARGET_CGROUPS;

	cgroup_list_for_each(&group->cgroups, cgroup)
		watchable &= cgroup->id != 0;
	target->cgroups_version = group->version;
	target->nr_cgroups = watchable ? group->cgroups.count : 0;
	for (size_t i = 0; i < target->nr_cgroups; i++) {
		const struct cgroup *cgroup = &group->cgroups.items[i];

		target->cgroups[i] = (struct cgroup_target){ cgroup->hierarchy, cgroup->id,
							     cgroup->dir };
	}
}

static void share_exclusions(struct target *target)
{
	const struct pid_set *families = &target->search->consumers.families;
	const struct pid_set *loners = &target->search->consumers.loners;

	target->excluded = xresize(NULL, families->count + loners->count, sizeof(pid_t));
	for (size_t i = 0; i < families->count; i++)
		target->excluded[target->nr_excluded++] = families->pids[i];
	target->nr_excluded_families = families->count;
	for (size_t i = 0; i < loners->count; i++)
		target->excluded[target->nr_excluded++] = loners->pids[i];
}

static int explain_no_name(const struct target *target, struct error *err)
{
	const struct target_search *search = target->search;
	struct candidates names = { 0 };
	struct pid_set scope = { 0 };
	pid_t consumer = 0;

	list_scope(search, &scope);
	for (size_t i = 0; i < scope.count; i++) {
		if (is_traceable(target, scope.pids[i]))
			name_list(scope.pids[i], &names);
		else if (scope.pids[i] != getpid() &&
			 consumers_include(&search->consumers, scope.pids[i]) &&
			 name_matches(scope.pids[i], search->name))
			consumer = scope.pids[i];
	}
	if (consumer) {
		refuse(err, "the only match for '%s' is process %d, which handles our output",
		       search->name, consumer);
		err->cure = "send the trace to a file with -o";
	} else {
		refuse(err, "no process %smatches '%s'", search->has_group ? "there " : "",
		       search->name);
		if (search->has_group)
			candidates_append(&names, "there are", err);
		else
			candidates_suggest(&names, search->name, err);
		err->cure = "give a whole name, or a pattern such as 'php*', or add --wait";
	}
	candidates_release(&names);
	pid_set_release(&scope);
	return -ESRCH;
}

static int search_start(struct target *target, const struct target_options *options,
			struct pid_set *pids, struct error *err)
{
	struct target_search *search = target->search;

	search->name = options->pgrep;
	search->has_group = group_is_asked_for(options);
	search->ends_at_match = !search->has_group && !options->all;
	target->all = options->all && !options->pgrep;
	target->open_ended = true;
	share_exclusions(target);
	if (search->has_group) {
		int ret = group_open(&search->group, options, err);

		if (ret)
			return ret;
		share_cgroups(target);
	}
	look(target, add_to_set, pids);
	if (search->name && !search->seen.count && !options->wait)
		return explain_no_name(target, err);
	return 0;
}

/* If the target is the shell that runs us, what reads our output is among its children. */
static void look_for_children(struct target *target, const struct target_options *options,
			      struct pid_set *pids, const struct consumers *consumers)
{
	struct pid_set children = { 0 };

	children_find(pids, &children);
	for (size_t i = 0; i < children.count; i++) {
		if (consumers && consumers_include(consumers, children.pids[i]))
			continue;
		if (options->children)
			pid_set_add(pids, children.pids[i]);
		else
			target->untraced_children++;
	}
	pid_set_release(&children);
}

int target_find(struct target *target, const struct target_options *options, const int *output_fds,
		size_t nr_output_fds, struct error *err)
{
	bool searches = options->all || options->pgrep || group_is_asked_for(options);
	struct consumers consumers = { 0 };
	struct pid_set pids = { 0 };
	int ret = 0;

	target->follow = !options->no_follow;
	/*
	 * A process under our filter cannot be let go, and a daemon forks before there are plans.
	 */
	target->seccomp = options->seccomp && !options->detach_on_exec && !options->daemon;
	target->kill_on_exit = options->kill_on_exit;
	target->detach_on_exec = options->detach_on_exec;
	if ((searches || options->pids.count) && proc_root() < 0) {
		ret = refuse(err, "cannot find processes: /proc is not of our pid namespace");
		err->cure = "mount one there, as unshare --mount-proc does";
		return ret;
	}
	if (target->command)
		pid_set_add(&pids, target->command->pid);
	for (size_t i = 0; i < options->pids.count && !ret; i++)
		ret = pid_set_parse(&pids, options->pids.items[i], err);
	if (!ret && searches) {
		target->search = xalloc(sizeof(*target->search));
		consumers_find(&target->search->consumers, output_fds, nr_output_fds);
		ret = search_start(target, options, &pids, err);
	}
	if (!ret && (options->pids.count || options->pgrep)) {
		if (options->children)
			consumers_find(&consumers, output_fds, nr_output_fds);
		look_for_children(target, options, &pids, options->children ? &consumers : NULL);
		consumers_release(&consumers);
	}
	target->pids = pids.count ? xdup(pids.pids, pids.count * sizeof(pid_t)) : NULL;
	target->nr_pids = pids.count;
	pid_set_release(&pids);
	return ret;
}

int target_refresh(struct target *target, void (*found)(void *context, pid_t pid), void *context)
{
	struct target_search *search = target->search;
	u64 start = clock_now(), rest;

	if (!target->open_ended || (target->all && !found))
		return IDLE_INTERVAL_MS;
	if (search->has_group) {
		group_update(&search->group);
		share_cgroups(target);
		target->open_ended = !search->group.ended;
	}
	if (found)
		look(target, found, context);

	rest = (clock_now() - start) * REST_PER_LOOK / NS_PER_MS;
	if (search->seen.count || (!found && target->nr_cgroups))
		return MAX(MIN(rest, IDLE_INTERVAL_MS), TRACING_INTERVAL_MS);
	return MAX(MIN(rest, IDLE_INTERVAL_MS), WAITING_INTERVAL_MS);
}

void target_release(struct target *target)
{
	struct target_search *search = target->search;

	if (search) {
		if (search->has_group)
			group_close(&search->group);
		consumers_release(&search->consumers);
		pid_set_release(&search->seen);
	}
	free(search);
	free(target->pids);
	free(target->excluded);
	*target = (struct target){ 0 };
}
