/*
 * The prefilter: what a source may leave out, because the filter would surely drop it, and what it
 * may add up by itself. A source is free to ignore it. The BPF program includes this file.
 */
#pragma once

#include "record/record.h"

/* With more names or users than this, a prefilter does not look at them. */
#define PREFILTER_CHOICES 4
#define PREFILTER_ERRNOS 256

/* One component of a path, by its length and its first bytes. */
struct prefilter_name {
	u64 start;
	u64 mask;
	u64 len;
};

/* All zeroes lets everything through. A call must pass each part that is in use. */
struct prefilter {
	bool by_outcome;
	bool keeps_successes;
	bool judges_opens; /* A path that is wanted as it is spelled has one of @names in it. */
	bool counts; /* Whatever passes is needed only as a RECORD_COUNTS. */
	u8 nr_uids, nr_comms, nr_names;
	bool uids_are_unwanted, comms_are_unwanted;
	u64 errnos[PREFILTER_ERRNOS / 64]; /* Those that are kept. So is any higher one. */
	u64 min_duration;
	u32 uids[PREFILTER_CHOICES];
	u64 comms[PREFILTER_CHOICES][COMM_SIZE / 8];
	/* A matching file has one of these in its path. */
	struct prefilter_name names[PREFILTER_CHOICES];
};

/* A macro, since the BPF program's prefilter is volatile. */
#define prefilter_needs_exits(prefilter) \
	((prefilter)->by_outcome || (prefilter)->counts || (prefilter)->judges_opens)

static inline bool prefilter_is_used(const struct prefilter *prefilter)
{
	return prefilter->by_outcome || prefilter->counts || prefilter->nr_uids ||
	       prefilter->nr_comms || prefilter->nr_names;
}
