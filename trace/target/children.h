#pragma once

#include "pids.h"

/* Adds to @found each live process below one of @pids that is neither among them, nor ours. */
void children_find(const struct pid_set *pids, struct pid_set *found);
