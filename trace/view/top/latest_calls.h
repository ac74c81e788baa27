/* The latest calls of each row. When memory runs short, the rows longest at rest lose theirs. */
#pragma once

#include <sys/queue.h>

#include "base/idmap.h"
#include "view/view.h"

struct latest_calls {
	struct idmap rows;
	TAILQ_HEAD(, row_calls) by_age;
	size_t bytes;
};

void latest_calls_init(struct latest_calls *latest);
void latest_calls_add(struct latest_calls *latest, u64 row_id, const struct call *call);

/* Appends a line for each call, the latest first. */
void latest_calls_print(const struct latest_calls *latest, u64 row_id,
			const struct view_context *context, struct buffer *out);

void latest_calls_release(struct latest_calls *latest);
