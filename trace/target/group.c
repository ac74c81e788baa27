#include <stdlib.h>

#include "group.h"
#include "pod.h"

bool group_is_asked_for(const struct target_options *options)
{
	return options->container || options->pod || options->cgroup || options->unit;
}

static bool is_populated(const struct cgroup *cgroup)
{
	struct pid_set members = { 0 };
	bool populated;

	cgroup_add_members(cgroup, &members);
	populated = members.count;
	pid_set_release(&members);
	return populated;
}

/* With v1, a runtime makes the same cgroup in many hierarchies. Any one that it uses will do. */
static s64 choose_hierarchy(const struct group *group)
{
	s64 first = -1;

	cgroup_list_for_each(&group->tree.all, cgroup) {
		if (!selector_picks(&group->selector, cgroup, group->identity))
			continue;
		if (is_populated(cgroup))
			return cgroup->hierarchy;
		if (first < 0)
			first = cgroup->hierarchy;
	}
	return first;
}

static void select_cgroups(struct group *group)
{
	if (group->selector.hierarchy < 0)
		group->selector.hierarchy = choose_hierarchy(group);
	cgroup_list_release(&group->selected);
	cgroup_list_for_each(&group->tree.all, cgroup) {
		if (selector_picks(&group->selector, cgroup, group->identity) &&
		    !cgroup_list_covers(&group->selected, cgroup))
			cgroup_list_add(&group->selected, cgroup);
	}
	group->ended = !group->selected.count && !group->selector.comes_back;
}

/* A container that restarts has a new id and cgroup, and the same name. */
static void narrow_to_container(const struct group *group, struct cgroup_list *narrowed)
{
	cgroup_list_for_each(&group->tree.all, cgroup) {
		if (cgroup_list_covers(&group->selected, cgroup) &&
		    !cgroup_list_covers(narrowed, cgroup) &&
		    (cgroup_list_has(&group->cgroups, cgroup) ||
		     pod_container_is(cgroup, group->identity, group->container)))
			cgroup_list_add(narrowed, cgroup);
	}
}

static void publish(struct group *group)
{
	struct cgroup_list now = { 0 };
	bool same;

	if (group->container) {
		narrow_to_container(group, &now);
	} else {
		cgroup_list_for_each(&group->selected, cgroup)
			cgroup_list_add(&now, cgroup);
	}
	same = now.count == group->cgroups.count;
	cgroup_list_for_each(&now, cgroup)
		same &= cgroup_list_has(&group->cgroups, cgroup);
	cgroup_list_release(same ? &now : &group->cgroups);
	if (!same) {
		group->cgroups = now;
		group->version++;
	}
}

/* @err may be NULL. */
static int update(struct group *group, struct error *err)
{
	bool changed = cgroup_tree_update(&group->tree);
	int ret = 0;

	if (changed && !group->identity)
		ret = selector_identify(&group->selector, &group->tree.all, &group->identity, err);
	if (!group->identity)
		return ret;
	if (changed)
		select_cgroups(group);
	publish(group);
	return 0;
}

void group_update(struct group *group)
{
	update(group, NULL);
}

static int explain_no_container(const struct group *group, struct error *err)
{
	struct candidates names = { 0 };

	cgroup_list_for_each(&group->tree.all, cgroup) {
		if (cgroup_list_covers(&group->selected, cgroup))
			pod_container_list(cgroup, group->identity, &names);
	}
	refuse(err, "pod %s has no running container '%s'", group->identity, group->container);
	candidates_append(&names, "it has", err);
	err->cure = "give a container's name or id, or add --wait";
	candidates_release(&names);
	return -ENOENT;
}

int group_open(struct group *group, const struct target_options *options, struct error *err)
{
	int ret;

	*group = (struct group){ 0 };
	if (options->pod && options->container)
		group->container = selector_container_word(options->container);
	cgroup_tree_open(&group->tree);
	ret = selector_init(&group->selector, options, &group->tree, err) ?: update(group, err);
	if (!ret && !group->cgroups.count)
		ret = explain_no_container(group, err);
	return ret == -ENOENT && options->wait ? 0 : ret;
}

void group_close(struct group *group)
{
	cgroup_list_release(&group->cgroups);
	cgroup_list_release(&group->selected);
	cgroup_tree_close(&group->tree);
	selector_release(&group->selector);
	free(group->identity);
}
