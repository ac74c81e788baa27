/* The half of the way that a live trace and a replay share: model, filter, unwinder and views. */
#pragma once

#include <stdatomic.h>

#include "model/model.h"
#include "triggers.h"

#define MAX_VIEWS (REPORTS_MAX + 5)

struct view {
	const struct view_ops *ops;
	void *state;
	bool wants_all;
	struct syscall_set calls; /* Unless @wants_all. */
};

/* What another thread may read while the pipeline runs. It is updated at each flush. */
struct progress {
	_Atomic u64 calls;
	_Atomic u64 size;
	_Atomic u64 threads;
	_Atomic u64 time;
};

struct pipeline {
	struct options options; /* A copy, since a replay takes -s from the recording. */
	struct stream_info info;
	struct view_context context;
	struct model *model;
	struct filter *filter;
	struct unwinder *unwinder;
	struct view views[MAX_VIEWS];
	size_t nr_views;
	u32 fact_kinds; /* Those that any view uses. */
	bool uses_execs, uses_links; /* The same. */
	void *recorder; /* Its state, or NULL. */
	u32 recorded_kinds; /* Those that a replay of the recording must be able to work out. */

	struct triggers triggers;
	const struct messenger *messenger;
	const struct command *command; /* NULL unless a live trace stands in for strace. */

	bool keeps_all;
	bool has_hidden; /* The stream may have calls with ITEM_HIDDEN. */
	bool awaits_match; /* The user is to be told if the filters keep no call. */
	const char *hint; /* What to try then, or NULL. */
	u64 out_of_sight; /* The actions that start operations which are wanted but not captured. */
	u64 unseen_actions; /* Those of them that have been used. */
	bool has_limits;
	bool is_over; /* A limit was reached, or a view has had enough. */
	bool was_cut_short;
	u64 calls;
	struct loss lost;
	u32 loss_causes; /* A bit for each enum loss_cause. */
	struct progress progress;
};

/* Checks the filters and the outputs, and destroys nothing. */
int pipeline_open(struct pipeline *pipeline, const struct options *options,
		  const struct messenger *messenger, int default_fd, struct error *err);

/* What the filter and the triggers need to have captured. */
struct filter_needs {
	bool paths, sockets, data, waits, times;
};

struct filter_needs pipeline_filter_needs(const struct options *options);

/* The calls that the views need, and those of them that can be shown. */
void pipeline_needs(const struct pipeline *pipeline, struct syscall_set *needed,
		    struct syscall_set *shown);

/* Opens the views, and only then empties the files that they write to. */
int pipeline_begin(struct pipeline *pipeline, const struct stream_info *info, struct error *err);

void pipeline_feed(struct pipeline *pipeline, const struct buffer *batch);
int pipeline_flush(struct pipeline *pipeline, struct error *err);

/* Takes the @loss of a backlog that there is no time left for. */
void pipeline_cut_short(struct pipeline *pipeline, const struct record *loss);

/* Ends the stream, and has each view report. */
int pipeline_finish(struct pipeline *pipeline, struct error *err);

/* Says so if the filters kept no call. */
void pipeline_tell_absences(const struct pipeline *pipeline, const struct messenger *messenger);

/* Says what was lost, if anything was. */
void pipeline_tell_losses(const struct pipeline *pipeline, const struct messenger *messenger);

/* Takes a half-opened one. Returns @ret, the outcome so far, unless closing has worse to say. */
int pipeline_close(struct pipeline *pipeline, int ret, struct error *err);

/* needs.c: how much of each call's memory the options and the views ask for. */
struct plan_request needs_of_memory(const struct pipeline *pipeline);

/* extent.c */
/* Gives the model the sieve that it needs, and has the stream's description say what is left. */
void extent_settle(struct pipeline *pipeline);
/* Says what a replay is asked for that the recording lacks, and what --redact has kept. */
void extent_tell(const struct pipeline *pipeline, const struct stream_info *given,
		 const struct messenger *messenger);

/* replay.c: feeds the recording that the options name to an open pipeline, to its end. */
int replay_into(struct pipeline *pipeline, struct replay **replay, struct stream_info *info,
		struct error *err);

/* remarks.c */
void remarks_begin(struct pipeline *pipeline, const struct command *command);
void remarks_attached(struct pipeline *pipeline, const struct target *target);
void remarks_thread(struct pipeline *pipeline, const struct thread_event *event);
void remarks_end(struct pipeline *pipeline);

/* dispatch.c */
struct model_sink dispatch_sink(struct pipeline *pipeline);
fact_receiver dispatch_fact; /* Its context is the pipeline. */
u64 pipeline_size(const struct pipeline *pipeline);
