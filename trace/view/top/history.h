/* The latest calls of each row. When memory runs short, the rows longest at rest lose theirs. */
#pragma once

#include <sys/queue.h>

#include "idmap.h"
#include "view.h"

struct history {
	struct idmap rows;
	TAILQ_HEAD(, row_history) by_age;
	size_t bytes;
};

void history_init(struct history *history);
void history_add(struct history *history, u64 row_id, const struct call *call);

/* Appends a line for each call, the latest first. */
void history_print(const struct history *history, u64 row_id, const struct view_context *context,
		   struct buffer *out);

void history_release(struct history *history);
