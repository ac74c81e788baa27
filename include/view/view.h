/* Views: all that a user sees, and the recorder. They know nothing of where events come from. */
#pragma once

#include "base/output.h"
#include "model/facts.h"
#include "record/loss.h"
#include "view/options.h"

struct model;

/* What a view may look at. It outlives the view. */
struct view_context {
	const struct view_options *options;
	const struct stream_info *info;
	const struct model *model;
	struct output *out; /* -o, or the default. Shared by the views of one run. */
	struct facts *facts; /* To ask about waits. NULL unless a view uses facts. */
};

/*
 * Any hook may be NULL but @loss. A hook cannot fail: trouble with the output is kept in the
 * output, and other trouble is returned by the next @flush.
 */
struct view_ops {
	const char *name;
	const char *summary; /* One line, for help and completions. */

	/*
	 * What the view uses: kinds of facts, and calls by their classes and actions. With all
	 * three 0, it uses every call, unless it has @only_samples. The source may leave out the
	 * rest.
	 */
	u32 facts;
	u32 classes;
	u64 actions;
	bool only_samples;
	enum memory_need memory;
	u32 data_bytes; /* It needs this much of each buffer, whatever -s says. */
	bool is_binary;
	bool uses_reasons; /* It shows why calls failed, with or without --explain. */
	bool uses_execs; /* It needs their directories, executables and environments. */
	bool uses_links; /* It needs ITEM_LINKS. */
	const char *of_report; /* For a format that is a form of this report, and has no hooks. */
	bool writes_lines; /* It prints each event as it comes. */

	size_t state_size; /* Zeroed before @open. */
	int (*open)(void *state, const struct view_context *context, struct error *err);

	/* A call began, and the filter already knows that it keeps it. */
	void (*enter)(void *state, const struct call *call);
	/* A fact of a kind that the view uses. Those of a call come before @call or @unshown. */
	void (*fact)(void *state, const struct fact *fact);
	/* A kept call ended, in any state but CALL_RUNNING. */
	void (*call)(void *state, const struct call *call);
	/* With this, the view can take calls as sums, if the source adds them up. */
	void (*counts)(void *state, const struct record_counts *counts);
	/* A call that the filter dropped ended. */
	void (*unshown)(void *state, const struct call *call);
	void (*thread)(void *state, const struct thread_event *event);
	/*
	 * @time is when it takes its place in the trace, which for a held signal is after its own.
	 */
	void (*signal)(void *state, const struct thread *thread, const struct record_signal *signal,
		       u64 time);
	void (*loss)(void *state, const struct record_loss *loss);
	/* RECORD_TICK or RECORD_PAUSE. Ticks come at least every TICK_NS. */
	void (*tick)(void *state, const struct record *rec);
	/* RECORD_SAMPLE or RECORD_SCHED, with frames in place of any raw stack. */
	void (*profile)(void *state, const struct thread *thread, const struct record *rec);

	/*
	 * The stream is idle, or a tick has passed: push out what is buffered, and change no bytes.
	 * Returns 0, VIEW_DONE to end the trace, or -errno.
	 */
	int (*flush)(void *state, struct error *err);
	/*
	 * The stream has ended at @time, and every call with it. Not called if the run never began.
	 */
	int (*report)(void *state, u64 time, struct error *err);
	void (*release)(void *state); /* Takes a half-opened state too. */
};

#define EVERY_CLASS (~0U) /* For a view that uses facts, and every call too. */
#define VIEW_DONE 1

/* The choices of --format and of --report. Each ends with NULL; the first format is the default. */
extern const struct view_ops *const format_views[];
extern const struct view_ops *const report_views[];

extern const struct view_ops summary_view; /* -c */
extern const struct view_ops info_view; /* --info */
extern const struct view_ops top_view; /* --top */
extern const struct view_ops top_counts_view; /* --top -c */
extern const struct view_ops gmon_view; /* --gmon */

/* As strace does without -w, where the engine gives that time. */
static inline bool summary_counts_cpu_time(const struct view_options *options)
{
	return options->like_strace && options->report.summary && !options->report.wall_clock;
}
