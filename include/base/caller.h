/* --as-me: making and removing our output files with the rights of the user who ran sudo. */
#pragma once

#include <sys/types.h>

#include "base/base.h"

/* Until this is called, the other functions change nothing. */
void caller_set(uid_t uid, gid_t gid);
bool caller_is(uid_t uid);

/* Between these two, the calling thread alone is that user. They nest, and leave errno alone. */
void caller_begin(void);
void caller_end(void);

#define AS_CALLER(call)                                \
	({                                             \
		caller_begin();                        \
		__auto_type result_as_caller = (call); \
		caller_end();                          \
		result_as_caller;                      \
	})
