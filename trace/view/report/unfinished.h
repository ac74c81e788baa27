/*
 * The calls that a summary cannot count, since they have not returned. All the time may be in one.
 */
#pragma once

#include "base/tally.h"
#include "report.h"

void unfinished_add(struct tally *sums, const struct call *call, u64 until);

/* Adds a table of those, and of the calls that are still running. Ends the period for @sums. */
void unfinished_describe(struct tally *sums, const struct model *model, struct sheet *sheet);
