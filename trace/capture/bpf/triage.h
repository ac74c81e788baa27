/* User space's part of kernel/prefilter.h: its counts, and the calls that it has put off. */
#pragma once

#include "program.h"

struct triage {
	struct program *program;
	const struct source_config *config;
	struct deferral *deferrals; /* NULL if no call is put off. */
	volatile struct counts *counts; /* NULL if none is counted. */
	struct counts *reported; /* For each syscall, over all CPUs. */
	u64 reported_at;
	u64 period_start,
		period_end; /* Past its end, every call is sent until the counts are read. */
	u64 mounts_version;
	struct buffer entries; /* Of calls in progress, for the next batch. */
};

int triage_open(struct triage *triage, struct program *program, const struct source_config *config,
		struct error *err);
void triage_close(struct triage *triage); /* Takes a half-opened one. */
void triage_start(struct triage *triage); /* Once the config has its start. */

/* Lets every call through until the next read, while /proc is asked which calls threads are in. */
void triage_suspend(struct triage *triage);

/* While the program is paused: makes the entries of the calls that are still put off. */
void triage_recall(struct triage *triage);

/* Adds those entries to @batch. */
void triage_read(struct triage *triage, struct buffer *batch);

/*
 * Adds the counts, if they are due or @is_last. The stream is complete up to @time, which must not
 * be past the end of the period.
 */
void triage_read_counts(struct triage *triage, struct buffer *batch, u64 time, bool is_last);
