#pragma once

#include "record/stream.h"

/*
 * For a kernel engine that has to do without the sampler: works the mappings out from /proc and
 * from the engine's own records, which must include the ACT_MAP calls.
 */
struct mapping_watch;

struct mapping_watch *mapping_watch_create(void);
void mapping_watch_free(struct mapping_watch *watch);

/* Inserts mappings among the records of @batch, from offset @start on. */
void mapping_watch_insert(struct mapping_watch *watch, struct buffer *batch, size_t start);
