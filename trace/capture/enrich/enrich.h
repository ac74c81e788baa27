/*
 * The enrich stage is the one place that adds this machine's answers to an engine's records. It
 * runs before the queue, while those answers are still fresh.
 */
#pragma once

#include "capture/source.h"

struct enricher;

/* @config is borrowed. Without a sampler, the mappings for stacks come from /proc. */
struct enricher *enrich_create(const struct source_config *config, const struct source_ops *engine,
			       bool has_sampler);
void enrich_free(struct enricher *enricher); /* Takes NULL. */

/* Notes what /proc says of the threads of @pid, and of the calls that they are in. */
void enrich_take_snapshot(struct enricher *enricher, pid_t pid);
void enrich_drop_snapshot(struct enricher *enricher); /* The one that was just taken. */

/* Adds to @batch, with which the engine's stream is complete up to the time @complete. */
void enrich_batch(struct enricher *enricher, struct buffer *batch, u64 complete);
