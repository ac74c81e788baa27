/* The BPF program in the kernel: loading it, attaching it, and telling it whom to trace. */
#pragma once

#include "hooks.h"
#include "shared.h"
#include "source.h"

struct program {
	struct trace_bpf *skeleton;
	volatile struct controls *controls;
	struct hooks hooks;
	int sweep; /* The link of the iterator over tasks. */

	int rings_fd, events_fd;
	size_t nr_rings;
	size_t ring_size; /* Of the data. */
	size_t ring_stride;
	size_t events_size;
};

int program_load(struct program *program, const struct source_config *config, struct error *err);
int program_attach(struct program *program, struct error *err);
int program_watch_cgroups(struct program *program, const struct target *target, struct error *err);

/*
 * Marks every thread of @pids as @wish says, and whatever else the controls ask for. Returns how
 * many threads are newly traced, or -errno.
 */
int program_sweep(struct program *program, const pid_t *pids, size_t count, enum wish wish,
		  struct error *err);

void program_unload(struct program *program); /* Takes a half-loaded one. */
