/* The containers of a Kubernetes pod. */
#pragma once

#include "candidates.h"
#include "cgroups.h"

/* Whether @cgroup is a container of the pod @uid that has @name, or an id that starts so. */
bool pod_container_is(const struct cgroup *cgroup, const char *uid, const char *name);

/* Adds the name of the container that @cgroup is, if it is one and has one. */
void pod_container_list(const struct cgroup *cgroup, const char *uid, struct candidates *names);
