/* "Did you mean": the nearest of some words to one that was mistyped. */
#pragma once

#include "base/base.h"

struct suggestion {
	const char *typed;
	const char *best; /* NULL while no candidate is near enough. */
	size_t distance;
};

void suggestion_consider(struct suggestion *suggestion, const char *candidate);
