/* File locks, as /proc lists them. */
#include <stdio.h>
#include <stdlib.h>

#include "host/holders.h"

bool lock_next(const char **text, struct lock *lock)
{
	while (*text && **text) {
		char line[256], class[16], mode[16], last[24], *rest;
		size_t len = strcspn(*text, "\n");

		snprintf(line, sizeof(line), "%.*s", (int)len, *text);
		*text += len + ((*text)[len] != '\0');
		rest = strstr(line, "->");
		lock->waits = rest;
		rest = rest ? rest + 2 : strstr(line, ": ");
		if (!rest ||
		    sscanf(rest + !lock->waits, "%15s %*s %15s %d %47s %llu %23s", class, mode,
			   &lock->pid, lock->file, &lock->first, last) != 6 ||
		    !strchr(lock->file, ':'))
			continue;
		lock->is_flock = !strcmp(class, "FLOCK");
		lock->exclusive = !strcmp(mode, "WRITE");
		lock->inode = strtoull(strrchr(lock->file, ':') + 1, NULL, 10);
		lock->last = strcmp(last, "EOF") ? strtoull(last, NULL, 10) : UINT64_MAX;
		return true;
	}
	return false;
}

bool locks_conflict(const struct lock *held, const struct lock *wanted)
{
	if (held->waits || held->is_flock != wanted->is_flock)
		return false;
	if (!held->is_flock && held->pid > 0 && held->pid == wanted->pid)
		return false;
	return (held->exclusive || wanted->exclusive) && held->first <= wanted->last &&
	       wanted->first <= held->last;
}
