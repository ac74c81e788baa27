/* The state of a comparison, shared by its files. */
#pragma once

#include "run.h"

enum side { GOOD, BAD, NR_SIDES };

#define for_each_side(each) for (enum side each = GOOD; (each) < NR_SIDES; (each)++)

/* Its key is a list: its kind, its program, its subject, and how that was on each side. */
struct difference {
	u64 order; /* In the bad run. Odd for what falls between two of its events. */
	u64 count;
	bool is_minor; /* One side has not touched the file at all. */
};

struct comparison {
	struct run *runs[NR_SIDES];
	struct tally differences;
	struct tally answers; /* Private to findings.c. */

	/* The parts of the next one. */
	struct buffer subject;
	struct buffer states[NR_SIDES];
};

/* Two programs that stand for each other. */
struct pair {
	struct program *of[NR_SIDES];
};

/* Takes the parts out of @comparison. */
struct difference *difference_add(struct comparison *comparison, const char *kind,
				  struct span program, u64 order);

/* tree.c: matches all programs, and compares each pair. */
void compare_trees(struct comparison *comparison);

/* execs.c */
void compare_execs(struct comparison *comparison, struct pair pair, struct pair parents);
void compare_ends(struct comparison *comparison, struct pair pair);
void common_arguments(struct buffer *out, const struct comparison *comparison, enum side side,
		      const struct program *program);

/* findings.c */
void collect_answers(struct comparison *comparison); /* This comes first. */
/* Also sets the @place of the good program's findings. */
void compare_findings(struct comparison *comparison, struct pair pair);
