/* What the paths of failed lookups say: which belong to one search, and which are routine. */
#pragma once

#include "span.h"

enum noise { NOISE_NONE, NOISE_LOADER, NOISE_LOCALE, NR_NOISES };

/* For a search that tried @path. A library that is never @found is no noise. */
enum noise noise_of(struct span path, bool found);

/* Whether a search that tried @a could go on with @b. */
bool names_match(struct span a, struct span b);

/* Whether a search that has just tried @latest might look at @path before it goes on. */
bool is_aside(struct span latest, struct span path);
