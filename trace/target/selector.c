#include <limits.h>
#include <stdlib.h>

#include "layout.h"
#include "selector.h"

#define SHORT_ID_LEN 12

struct selector_kind {
	const char *noun;
	const char *cure_for_none;
	const char *cure_for_many;
	/*
	 * What tells the thing that @cgroup is from others of its kind. NULL if it is no such
	 * thing.
	 */
	const char *(*identity)(const struct cgroup *cgroup, char room[ID_SIZE]);
	bool (*accepts)(const char *identity, const char *wanted);
	/* Adds to the message what there is instead. */
	void (*hint)(const struct candidates *identities, const char *wanted, struct error *err);
};

static const char *container_identity(const struct cgroup *cgroup, char room[ID_SIZE])
{
	return container_id_of(basename(cgroup->path), room) ? room : NULL;
}

static const char *pod_identity(const struct cgroup *cgroup, char room[ID_SIZE])
{
	return pod_uid_of(basename(cgroup->path), room) ? room : NULL;
}

static const char *path_identity(const struct cgroup *cgroup, char room[ID_SIZE])
{
	return cgroup->path;
}

static bool has_prefix(const char *identity, const char *wanted)
{
	return !strncasecmp(identity, wanted, strlen(wanted));
}

static bool is_same(const char *identity, const char *wanted)
{
	return !strcmp(identity, wanted);
}

static bool has_basename(const char *identity, const char *wanted)
{
	return !strcmp(basename(identity), wanted);
}

static void hint_short_ids(const struct candidates *identities, const char *wanted,
			   struct error *err)
{
	struct candidates short_ids = { 0 };
	char id[SHORT_ID_LEN + 1] = "";

	for (size_t i = 0; i < identities->count; i++)
		candidates_add(&short_ids, memcpy(id, identities->names[i], SHORT_ID_LEN));
	candidates_append(&short_ids, "there are", err);
	candidates_release(&short_ids);
}

static void hint_all(const struct candidates *identities, const char *wanted, struct error *err)
{
	candidates_append(identities, "there are", err);
}

static void hint_basenames(const struct candidates *identities, const char *wanted,
			   struct error *err)
{
	struct candidates names = { 0 };

	for (size_t i = 0; i < identities->count; i++)
		candidates_add(&names, basename(identities->names[i]));
	candidates_suggest(&names, wanted, err);
	candidates_release(&names);
}

static const struct selector_kind container_kind = {
	.noun = "container",
	.cure_for_none = "give an id from docker ps, podman ps or crictl ps, or add --wait",
	.cure_for_many = "give more of its id",
	.identity = container_identity,
	.accepts = has_prefix,
	.hint = hint_short_ids,
};

static const struct selector_kind pod_kind = {
	.noun = "pod",
	.cure_for_none = "give the pod's metadata.uid, on the node that runs it, or add --wait",
	.cure_for_many = "give more of its UID",
	.identity = pod_identity,
	.accepts = has_prefix,
	.hint = hint_all,
};

static const struct selector_kind unit_kind = {
	.noun = "running unit",
	.cure_for_none = "start it first, or add --wait",
	.cure_for_many = "give one of these to --cgroup",
	.identity = path_identity,
	.accepts = has_basename,
	.hint = hint_basenames,
};

static const struct selector_kind cgroup_kind = {
	.noun = "cgroup",
	.cure_for_none = "give its directory, or its path as in /proc/PID/cgroup, or add --wait",
	.identity = path_identity,
	.accepts = is_same,
	.hint = candidates_suggest,
};

/* Without a type, a unit is a service. */
static void want_unit(struct cgroup_selector *selector)
{
	static const char *const types[] = { ".service", ".scope", ".slice",
					     ".socket",	 ".mount", ".swap" };
	const char *type = strrchr(selector->typed, '.') ?: "";

	buffer_text(&selector->wanted, selector->typed);
	for (size_t i = 0; i < ARRAY_SIZE(types); i++) {
		if (!strcmp(type, types[i]))
			return;
	}
	buffer_text(&selector->wanted, types[0]);
}

static void add_components(struct buffer *path, const char *more)
{
	while (*(more += strspn(more, "/"))) {
		size_t len = strcspn(more, "/");

		buffer_char(path, '/');
		buffer_add(path, more, len);
		more += len;
	}
}

/* The directory need not exist yet, but the way to it may lead through a symbolic link. */
static void resolve_directory(struct buffer *resolved, const char *typed)
{
	char *known = xstrdup(typed), *slash;
	char real[PATH_MAX];

	while (!realpath(known, real)) {
		slash = strrchr(known, '/');
		if (!slash) {
			real[0] = known[0] = '\0';
			break;
		}
		*slash = '\0';
	}
	add_components(resolved, real);
	add_components(resolved, typed + strlen(known));
	free(known);
}

/* A directory in a cgroup mount, or else a path from the root of any hierarchy. */
static void want_cgroup(struct cgroup_selector *selector, const struct cgroup_tree *tree)
{
	const char *path = selector->typed;
	struct buffer dir = { 0 };

	resolve_directory(&dir, path);
	cgroup_list_for_each(&tree->mounts, top) {
		const char *rest = path_below(buffer_string(&dir), top->dir);

		if (rest) {
			selector->hierarchy = top->hierarchy;
			add_components(&selector->wanted, top->path);
			path = rest;
			break;
		}
	}
	if (!strncmp(path, "0::", strlen("0::"))) {
		selector->hierarchy = 0;
		path += strlen("0::");
	}
	add_components(&selector->wanted, path);
	if (!selector->wanted.len)
		buffer_char(&selector->wanted, '/');
	buffer_release(&dir);
}

const char *selector_container_word(const char *typed)
{
	const char *separator = strstr(typed, "://");

	return separator ? separator + strlen("://") : typed;
}

static int want_id(struct cgroup_selector *selector, const char *digits, struct error *err)
{
	const char *id = selector_container_word(selector->typed);

	for (const char *at = id; *at; at++)
		buffer_char(&selector->wanted, *at == '_' ? '-' : *at);
	if (*id && !id[strspn(id, digits)])
		return 0;
	refuse(err, "'%s' is not the hexadecimal id of a %s", selector->typed,
	       selector->kind->noun);
	err->cure =
		selector->kind == &pod_kind ?
			"kubectl get pod NAME -o jsonpath='{.metadata.uid}' shows it" :
			"docker ps, podman ps or crictl ps shows the id (a name works only with --pod)";
	return -EINVAL;
}

int selector_init(struct cgroup_selector *selector, const struct target_options *options,
		  const struct cgroup_tree *tree, struct error *err)
{
	int ret = 0;

	if (options->pod) {
		*selector = (struct cgroup_selector){ &pod_kind, options->pod, .hierarchy = -1 };
		ret = want_id(selector, "0123456789abcdefABCDEF-_", err);
	} else if (options->container) {
		*selector = (struct cgroup_selector){ &container_kind, options->container,
						      .hierarchy = -1 };
		ret = want_id(selector, "0123456789abcdefABCDEF", err);
	} else if (options->unit) {
		*selector = (struct cgroup_selector){ &unit_kind, options->unit, .hierarchy = -1,
						      .comes_back = true };
		want_unit(selector);
	} else {
		*selector = (struct cgroup_selector){ &cgroup_kind, options->cgroup,
						      .hierarchy = -1 };
		want_cgroup(selector, tree);
	}
	buffer_string(&selector->wanted);
	return ret;
}

void selector_release(struct cgroup_selector *selector)
{
	buffer_release(&selector->wanted);
}

static const char *identity_of(const struct cgroup_selector *selector, const struct cgroup *cgroup,
			       char room[ID_SIZE])
{
	if (selector->hierarchy >= 0 && selector->hierarchy != cgroup->hierarchy)
		return NULL;
	return selector->kind->identity(cgroup, room);
}

bool selector_picks(const struct cgroup_selector *selector, const struct cgroup *cgroup,
		    const char *identity)
{
	char room[ID_SIZE];
	const char *actual = identity_of(selector, cgroup, room);

	return actual && !strcmp(actual, identity);
}

/* Users' managers and containers have units too, and those lie below a service or a scope. */
static bool is_system_unit(const char *path)
{
	for (const char *slash = path; (slash = strchr(slash + 1, '/'));) {
		if (slash - path < (long)strlen(".slice") ||
		    strncmp(slash - strlen(".slice"), ".slice", strlen(".slice")) != 0)
			return false;
	}
	return true;
}

static const char *choose(const struct cgroup_selector *selector, const struct candidates *matches)
{
	if (matches->count == 1)
		return matches->names[0];
	for (size_t i = 0; i < matches->count && selector->kind == &unit_kind; i++) {
		if (is_system_unit(matches->names[i]))
			return matches->names[i];
	}
	return NULL;
}

static int explain_none(const struct cgroup_selector *selector, const struct cgroup_list *all,
			struct error *err)
{
	struct candidates identities = { 0 };
	char room[ID_SIZE];

	cgroup_list_for_each(all, cgroup) {
		const char *identity = identity_of(selector, cgroup, room);

		if (identity)
			candidates_add(&identities, identity);
	}
	refuse(err, "no %s matches '%s'", selector->kind->noun, selector->typed);
	selector->kind->hint(&identities, selector->wanted.data, err);
	err->cure = selector->kind->cure_for_none;
	candidates_release(&identities);
	return -ENOENT;
}

int selector_identify(const struct cgroup_selector *selector, const struct cgroup_list *all,
		      char **identity, struct error *err)
{
	struct candidates matches = { 0 };
	const char *chosen;
	char room[ID_SIZE];
	int ret = 0;

	cgroup_list_for_each(all, cgroup) {
		const char *candidate = identity_of(selector, cgroup, room);

		if (candidate && selector->kind->accepts(candidate, selector->wanted.data))
			candidates_add(&matches, candidate);
	}
	chosen = choose(selector, &matches);
	if (chosen) {
		*identity = xstrdup(chosen);
	} else if (!matches.count) {
		ret = err ? explain_none(selector, all, err) : -ENOENT;
	} else if (err) {
		ret = refuse(err, "'%s' is ambiguous", selector->typed);
		candidates_append(&matches, "it matches", err);
		err->cure = selector->kind->cure_for_many;
	} else {
		ret = -EINVAL;
	}
	candidates_release(&matches);
	return ret;
}
