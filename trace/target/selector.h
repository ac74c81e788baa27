/* --container, --pod, --cgroup and --unit: which cgroups the user's word stands for. */
#pragma once

#include "candidates.h"
#include "cgroups.h"
#include "target/target.h"

struct selector_kind;

struct cgroup_selector {
	const struct selector_kind *kind;
	const char *typed;
	struct buffer wanted; /* The same, in the form that is compared. */
	s64 hierarchy; /* The only one to look in, or -1. */
	bool comes_back; /* It may lose its cgroup, and get a new one. */
};

int selector_init(struct cgroup_selector *selector, const struct target_options *options,
		  const struct cgroup_tree *tree, struct error *err);
void selector_release(struct cgroup_selector *selector);

/* Whether @cgroup is of the thing that @identity, as selector_identify() gave it, names. */
bool selector_picks(const struct cgroup_selector *selector, const struct cgroup *cgroup,
		    const char *identity);

/*
 * Sets @identity to the whole id or path of the one match, which the caller frees. Fails with
 * -ENOENT if there is none, and with -EINVAL if there are several. @err may be NULL.
 */
int selector_identify(const struct cgroup_selector *selector, const struct cgroup_list *all,
		      char **identity, struct error *err);

/* "containerd://ID", as kubectl shows it, without the runtime. */
const char *selector_container_word(const char *typed);
