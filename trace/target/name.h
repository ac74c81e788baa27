/* --pgrep: finding a process by its name. */
#pragma once

#include <sys/types.h>

#include "candidates.h"

/* Whether @pattern, a name or a shell pattern, is the whole name or executable of @pid. */
bool name_matches(pid_t pid, const char *pattern);

/* Adds every name that @pid goes by. */
void name_list(pid_t pid, struct candidates *names);
