/* How much of each piece of a call's memory a set of plans would have copied. */
#pragma once

#include "base/idmap.h"
#include "syscalltbl/call.h"

struct allowance {
	struct idmap bytes; /* By address. Each value is a number. */
	struct idmap late_bytes; /* The same for the pieces with ITEM_LATE. */
};

/* Replaces @allowance with that for the entry of @call, or for its exit. */
void allowance_find(struct allowance *allowance, const struct plans *plans, const struct call *call,
		    enum when when);
size_t allowance_of(const struct allowance *allowance, const struct item *piece);
void allowance_release(struct allowance *allowance);
