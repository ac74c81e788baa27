/* User space's part of kernel/prefilter.h: its counts, and the calls that it has put off. */
#pragma once

#include "program.h"

struct triage {
	struct program *program;
	const struct source_config *config;
	struct deferral *deferrals; /* NULL if no call is put off. */
	const volatile struct counts *counts; /* NULL if none is counted. */
	struct counts *reported; /* For each syscall, over all CPUs. */
	u64 reported_at;
	u64 mounts_version;
	struct buffer entries; /* Of calls in progress, for the next batch. */
};

int triage_open(struct triage *triage, struct program *program, const struct source_config *config,
		struct error *err);
void triage_close(struct triage *triage); /* Takes a half-opened one. */

/* Lets every call through until the next read, while /proc is asked which calls threads are in. */
void triage_suspend(struct triage *triage);

/* While the program is paused: makes the entries of the calls that are still put off. */
void triage_recall(struct triage *triage);

/* Adds those entries to @batch, and now and then the counts. With @is_last, it adds all that is
 * left. */
void triage_read(struct triage *triage, struct buffer *batch, u64 time, bool is_last);
