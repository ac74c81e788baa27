#pragma once

#include <sys/types.h>

#include "base/idmap.h"

/* All zeroes is an empty set. Keeps the order in which pids were added. */
struct pid_set {
	pid_t *pids;
	size_t count;
	struct idmap index;
};

bool pid_set_has(const struct pid_set *set, pid_t pid);
bool pid_set_add(struct pid_set *set, pid_t pid); /* Returns whether @pid is new. */
void pid_set_release(struct pid_set *set);

/* Adds the processes in an argument of -p. */
int pid_set_parse(struct pid_set *set, const char *list, struct error *err);
