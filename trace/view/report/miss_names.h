/* What the paths of failed lookups say: which belong to one search, and which are routine. */
#pragma once

#include "base/span.h"

/* Whether any program makes the search that tried @path. A library that is never @found matters. */
bool is_routine(struct span path, bool found);

/* Whether a search that tried @a could go on with @b. */
bool names_match(struct span a, struct span b);

/* Whether a search that has just tried @latest might look at @path before it goes on. */
bool is_aside(struct span latest, struct span path);
