/*
 * Why a call failed. A reason comes from a look at this machine shortly after the call, and is
 * given only if what that look finds accounts for the error.
 */
#pragma once

#include "model/thread.h"

enum effort {
	EFFORT_NONE,
	EFFORT_SPARE, /* Nobody has asked yet, but a replay may. */
	EFFORT_ASKED,
	EFFORT_ANY, /* The program waits for us, so time spent looking loses no event. */
};

struct explainer;

struct explainer *explainer_create(enum effort effort);
void explainer_free(struct explainer *explainer); /* Takes NULL. */

/* The calls that an explainer must see if they succeed. */
#define EXPLAINER_LEARNS_FROM (ACTION_BIT(ACT_DELETE) | ACTION_BIT(ACT_RENAME))

void explainer_learn(struct explainer *explainer, const struct call *call);

/* A quick test that most calls end at. */
static inline bool result_may_have_reason(s64 result)
{
	return result < 0 && result != -EINTR && result > -ETIMEDOUT;
}

/*
 * Appends an ITEM_REASON to @items, if there is one. @missed_entry says that the thread was outside
 * any call before this one, whose entry the engine nevertheless did not see.
 */
void explainer_look(struct explainer *explainer, const struct call *call, bool missed_entry,
		    struct buffer *items);
