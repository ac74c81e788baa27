/* One run of the program: the only place where the stages are wired together. */
#pragma once

#include "cli/options.h"

/* What a session has to tell the user, beside its views. main() does the printing. */
struct messenger {
	void (*say)(const char *message, const char *cure); /* @cure may be NULL. */
};

/*
 * Each returns 0, or -errno with @err set. *@status is how to end, as from wait(): the command's
 * own status where there is one.
 */
int session_trace(const struct options *options, const struct messenger *messenger, int *status,
		  struct error *err);
int session_replay(const struct options *options, const struct messenger *messenger, int *status,
		   struct error *err);
int session_blocked(const struct options *options, const struct messenger *messenger, int *status,
		    struct error *err);
int session_diff(const struct options *options, const struct messenger *messenger, int *status,
		 struct error *err);
