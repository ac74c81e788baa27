#include <stdlib.h>

#include "../mappings/mappings.h"
#include "annotate.h"
#include "connections.h"
#include "enrich.h"
#include "host/proc.h"
#include "mapping_watch.h"
#include "splice.h"

struct enricher {
	const struct source_config *config;
	const struct source_ops *engine;
	bool describes_mappings;
	struct mapping_watch *mapping_watch; /* Or NULL. */
	struct connections connections;
	struct annotator *annotator; /* Or NULL. */

	struct buffer snapshots; /* They wait here until the stream has caught up with them. */
	size_t latest_snapshot; /* Its offset. */
	u64 snapshots_time;
	struct buffer ready, spare;
};

struct enricher *enrich_create(const struct source_config *config, const struct source_ops *engine,
			       bool has_sampler)
{
	struct enricher *enricher = xalloc(sizeof(*enricher));

	enricher->config = config;
	enricher->engine = engine;
	enricher->annotator = annotator_create(config, engine->stops_tasks);
	enricher->describes_mappings = config->stacks && !has_sampler;
	if (enricher->describes_mappings && !engine->stops_tasks)
		enricher->mapping_watch = mapping_watch_create();
	return enricher;
}

void enrich_free(struct enricher *enricher)
{
	if (!enricher)
		return;
	if (enricher->mapping_watch)
		mapping_watch_free(enricher->mapping_watch);
	annotator_free(enricher->annotator);
	buffer_release(&enricher->snapshots);
	buffer_release(&enricher->ready);
	buffer_release(&enricher->spare);
	free(enricher);
}

void enrich_take_snapshot(struct enricher *enricher, pid_t pid)
{
	u64 now = clock_now();

	enricher->latest_snapshot = enricher->snapshots.len;
	if (enricher->describes_mappings)
		mappings_describe(&enricher->snapshots, pid, pid, now);
	proc_snapshot(&enricher->snapshots, enricher->config->plans, pid, now);
	enricher->snapshots_time = clock_now();
}

void enrich_drop_snapshot(struct enricher *enricher)
{
	enricher->snapshots.len = enricher->latest_snapshot;
}

void enrich_batch(struct enricher *enricher, struct buffer *batch, u64 complete)
{
	if (enricher->snapshots.len) {
		splice_snapshots(&enricher->ready, &enricher->snapshots, batch,
				 enricher->engine->stops_tasks ||
					 complete >= enricher->snapshots_time);
		splice_by_time(batch, &enricher->ready, &enricher->spare);
	}
	if (enricher->config->fd_details)
		connections_complete(&enricher->connections, batch);
	if (enricher->annotator)
		annotate_batch(enricher->annotator, batch);
	if (enricher->mapping_watch)
		mapping_watch_insert(enricher->mapping_watch, batch, 0);
}
