/* A call that the compiler replaced with the function's code. */
#pragma once

#include "base/types.h"

#define INLINED_MAX 64

/* The strings live as long as the table that they came from. Each may be NULL. */
struct inlined_call {
	const char *function; /* Mangled. */
	const char *file; /* Where it is called. */
	u32 line;
};
