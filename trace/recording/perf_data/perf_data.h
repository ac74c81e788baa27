/*
 * Reading perf.data, in steps:
 *
 *   perf_file.c     the container: a file or a pipe, compressed or not, yields raw events
 *   perf_formats.c  the tracepoint formats in it say where a sample's fields lie
 *   perf_parse.c    a raw event becomes a struct perf_fact
 *   perf_data.c     facts are put in order of time
 *   perf_calls.c    ordered facts become records
 */
#pragma once

#include <linux/perf_event.h>
#include <zstd.h>

#include "../cursor.h"
#include "base/idmap.h"
#include "../reader.h"

/* Types that the perf tool adds to the kernel's. */
enum {
	PERF_TOOL_ATTR = 64,
	PERF_TOOL_TRACING_DATA = 66,
	PERF_TOOL_FINISHED_ROUND = 68,
	PERF_TOOL_AUXTRACE = 71,
	PERF_TOOL_FEATURE = 80,
	PERF_TOOL_COMPRESSED = 81,
	PERF_TOOL_COMPRESSED_PADDED = 83,
};

struct perf_field {
	u32 offset;
	u32 size; /* Of one element: 4 or 8. */
};

struct perf_tracepoint {
	bool known;
	u64 id;
	struct perf_field nr;
	struct perf_field values; /* The arguments, or the result. */
};

/* All that the file says about its events. */
struct perf_layout {
	struct perf_tracepoint enter, exit;
	struct perf_event_attr **attrs;
	size_t nr_attrs;
	struct idmap attr_by_id;
	char machine[16]; /* As uname -m. */
	u64 realtime_offset; /* From the events' clock. 0 if the file does not say. */
};

/* Takes the formats of raw_syscalls from perf's tracing data, as far as they are sound. */
void perf_formats_read(struct perf_layout *layout, struct cursor data);

struct perf_raw {
	u32 type;
	u16 misc;
	struct cursor body; /* Valid until the next event is read. */
};

struct perf_file {
	struct input *input;
	struct damage *damage;
	struct perf_layout layout;
	bool is_pipe;
	u64 data_left;

	ZSTD_DCtx *zstd;
	ZSTD_inBuffer deflated;
	bool inflating;
	struct buffer inflated;
	size_t inflated_used;
};

/* @file is zeroed, but for its first two members. A pipe's layout fills in as it is read. */
int perf_file_open(struct perf_file *file, struct error *err);

/* Returns false at the end, which @file->damage describes if it came early. */
bool perf_file_next(struct perf_file *file, struct perf_raw *raw);

void perf_file_release(struct perf_file *file);

enum perf_fact_kind {
	FACT_ENTER,
	FACT_EXIT,
	FACT_FORK,
	FACT_NAME,
	FACT_EXEC,
	FACT_DEATH,
	FACT_LOSS, /* With a count of 0: a ring starts to overflow. */
	FACT_LOSS_TOTAL, /* What one of the events lost in the whole run. */
	FACT_DAMAGE,
};

struct perf_fact {
	u64 time; /* 0 for what perf found in /proc before it started. */
	u64 place; /* In the file, to order facts of the same time. */
	u32 pid;
	u32 tid;
	s32 nr;
	u16 cpu;
	u8 kind;
	u8 register_bits; /* 32 or 64, or 0 if the sample has no registers. */
	union {
		u64 args[NR_ARGS];
		s64 result;
		u64 count;
		char comm[COMM_SIZE];
		struct {
			u32 pid;
			u32 tid;
		} creator;
	};
};

enum perf_parsed { PARSED_FACT, PARSED_OTHER, PARSED_DAMAGE };

enum perf_parsed perf_parse(const struct perf_layout *layout, const struct perf_raw *raw,
			    struct perf_fact *fact);

/* All zeroes, and then @abi is set. */
struct perf_calls {
	enum abi_id abi; /* The machine's own. */
	struct idmap threads;
	struct idmap processes;
	u64 epoch; /* Rises at each end of a loss. */
};

void perf_calls_add(struct perf_calls *calls, const struct perf_fact *fact, struct buffer *batch);
void perf_calls_release(struct perf_calls *calls);
