/* Where a process ran and with what, as its latest exec says. */
#pragma once

#include "base/tally.h"
#include "record/stream.h"

/* Most processes have the same ones as many others, so each text is kept once, in a tally. */
struct surroundings {
	struct span directory;
	struct span executable;
	struct span variables; /* An ITEM_VARIABLES. Like the others, it is absent if unknown. */
	struct span values; /* An ITEM_ENVIRONMENT. */
	bool lacks_variables; /* There were more. */
};

/* The result points into @texts. If that is very large already, what is new stays unknown. */
struct surroundings surroundings_of(const struct record *exec, struct tally *texts);
