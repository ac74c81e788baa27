/* The BPF program in the kernel: loading it, attaching it, and telling it whom to trace. */
#pragma once

#include <bpf/bpf.h>
#include <bpf/libbpf.h>

#include "shared.h"
#include "capture/source.h"

/* The programs of the BPF object, by their jobs. */
enum hook {
	HOOK_ENTER,
	HOOK_EXIT,
	HOOK_BIRTH,
	HOOK_EXEC,
	HOOK_DEATH,
	HOOK_RENAME,
	HOOK_DELIVERY,
	HOOK_SENDING,
	HOOK_SUBMIT, /* This and the next three are for io_uring. */
	HOOK_COMPLETE,
	HOOK_REFUSAL,
	HOOK_OVERFLOW,
	HOOK_CAPABILITY,
	HOOK_MIGRATION,
	HOOK_SWEEP,
	HOOK_FIND_TRACER,
	NR_HOOKS,
};

enum map {
	MAP_RINGS,
	MAP_EVENTS,
	MAP_STATES,
	MAP_MARKS,
	MAP_PLANS,
	MAP_CHOICES,
	MAP_REQUESTS,
	MAP_DENIALS,
	MAP_DEFERRALS,
	MAP_COUNTS,
	MAP_CONTROLS,
	NR_MAPS
};

/* The object is loaded up to this many times side by side, each time with some of its programs. */
#define MAX_PARTS 2

struct program {
	struct settings settings;
	bool wants_requests;
	size_t nr_rings;
	size_t ring_stride;
	int maps[NR_MAPS];
	volatile struct controls *controls;

	struct bpf_object *parts[MAX_PARTS];
	int nr_parts;
	struct bpf_program *hooks[NR_HOOKS];
	struct bpf_link *links[NR_HOOKS];
	int events[NR_HOOKS]; /* The perf event that a hook goes on, or -1. */
};

/* load.c */
int program_load(struct program *program, const struct source_config *config, struct error *err);
void program_unload(struct program *program); /* Takes a half-loaded one. */

/* maps.c. Those that return an int return 0 or -errno. */
void maps_choose_sizes(struct program *program, size_t buffer_size);
int maps_create(struct program *program, const struct plans *plans);
void *maps_map(const struct program *program, enum map map, size_t size); /* Or NULL. */
int maps_lend(const struct program *program, struct bpf_object *object);
void maps_close(struct program *program);

/* dentry_table.c */
void dentry_table_find(volatile struct controls *controls);

/* hooks.c */
void hooks_choose(struct program *program); /* Before the load. */
int hooks_select(struct program *program, struct bpf_object *object, int part); /* 0 or -errno. */
int hooks_attach(struct program *program, bool with_calls, struct error *err);
bool hooks_attach_requests(struct program *program); /* Returns whether it could. */
int hooks_watch_cgroups(struct program *program, const struct target *target, struct error *err);
u64 hooks_skipped_runs(const struct program *program, enum hook hook);
void hooks_detach(struct program *program);

/*
 * sweep.c: marks every thread of @pids as @mark says, and whatever else the controls ask for.
 * Returns how many threads are newly traced, or -errno.
 */
int sweep_mark(struct program *program, const pid_t *pids, size_t count, enum mark mark,
	       struct error *err);

/* Fills @census with the u32s that CENSUS_IN_EXEC describes. Returns 0 or -errno. */
int sweep_once(struct program *program, struct buffer *census);

/* requirements.c */
bool requirements_privileged(void);

/* Fails with what this machine lacks, or else with "cannot @what" and @errnum. */
int requirements_explain(struct error *err, int errnum, const char *what);
