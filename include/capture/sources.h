/* The engine and the sampler as one source of records. */
#pragma once

#include "capture/source.h"

struct sources {
	struct plan_request request;
	struct plans plans;
	struct source_config config, sampler_config;
	struct source *engine;
	struct source *sampler; /* Or NULL. */
	struct enricher *enricher;
	struct buffer fallback; /* Why the engine is not the fastest one, or empty. */
	const char *fallback_cure;
	struct buffer samples, spare;
};

/* Makes the plans, with the calls that capture itself needs added as hidden ones. */
void sources_plan(struct sources *sources, const struct plan_request *request,
		  const struct source_config *config);

/* Opens the first engine that works here, or the one called @engine, on @target. */
int sources_attach(struct sources *sources, const char *engine, const struct target *target,
		   struct error *err);

/* Adds a process that turned up later, or with @pid 0 the target's new cgroups. */
int sources_add(struct sources *sources, pid_t pid, struct error *err);

/* Fills the empty @batch. Returns the time up to which the stream is complete. */
u64 sources_read(struct sources *sources, u64 until, struct buffer *batch);

void sources_pause(struct sources *sources, bool paused);
void sources_stop(struct sources *sources);
void sources_close(struct sources *sources); /* Takes half-opened ones, and closed ones. */
