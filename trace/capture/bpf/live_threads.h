/*
 * Makes up for deaths that the BPF program missed, because the kernel skipped it or its ring was
 * full. We keep the set of threads that the stream says are alive, and compare it with a census,
 * which is the kernel's own list of them. A thread that two censuses in a row lack has died unseen.
 */
#pragma once

#include "base/idmap.h"
#include "program.h"

struct live_threads {
	struct program *program;
	struct idmap members; /* By tid. */

	struct buffer census;
	u64 census_end; /* The census is judged when the stream has got this far. 0 without one. */
	u64 census_births;
	u64 census_cost;
	u64 next_census;
	u64 interval;
	bool found_nobody;
};

/* Takes a census soon, and then ever more rarely. */
void live_threads_doubt(struct live_threads *threads);

/*
 * Follows the records of @batch from offset @start on, which make the stream complete up to @time.
 * Appends a RECORD_DEATH for each thread that has died unseen, and returns how many.
 */
u64 live_threads_update(struct live_threads *threads, struct buffer *batch, size_t start, u64 time);

/* Whether every traced thread has ended. */
bool live_threads_all_ended(const struct live_threads *threads);

void live_threads_release(struct live_threads *threads);
