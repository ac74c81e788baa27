/* Adds items to single records: the reasons for failures, senders, and pids of other namespaces. */
#pragma once

#include "capture/source.h"

struct annotator;

/* Returns NULL if @config asks for none of those. */
struct annotator *annotator_create(const struct source_config *config, bool program_waits);
void annotator_free(struct annotator *annotator); /* Takes NULL. */

void annotate_batch(struct annotator *annotator, struct buffer *batch);
