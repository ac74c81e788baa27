/* The command line, parsed and checked. */
#pragma once

#include "fault/fault.h"
#include "filter/filter.h"
#include "base/output.h"
#include "recording/recording.h"
#include "target/target.h"
#include "view/options.h"

enum mode {
	MODE_TRACE,
	MODE_REPLAY,
	MODE_BLOCKED,
	MODE_CHECK,
	MODE_SEND,
	MODE_INFO,
	MODE_DIFF,
	MODE_PRINT
};

/* As with diff, --diff ends with 1 for a difference, and so with another status for trouble. */
enum { STATUS_USAGE = 2, STATUS_TROUBLE = 2 };

/* -I: what SIGINT, SIGTERM and their kin do to the tracer. */
enum interruption {
	INTERRUPTION_DEFAULT, /* They are passed on to the command, or else end the trace. */
	INTERRUPTION_ENDS,
	INTERRUPTION_NEVER,
	INTERRUPTION_NOR_STOP, /* Ctrl-Z is ignored too. */
};

/* When a trace ends by itself. 0 is "never". */
struct limit_options {
	u64 timeout; /* In nanoseconds. */
	u64 max_size;
	u64 calls; /* --syscall-limit */
};

/* --dump-on */
struct trigger_options {
	struct trigger_filter {
		const char *text; /* As typed. */
		char **words; /* Which @options points into. */
		struct filter_options options;
	} * filters;
	size_t count;
	u64 after; /* In nanoseconds. */
	u64 most; /* 0 unless given. */
};

struct options {
	enum mode mode;
	struct buffer text; /* For MODE_PRINT: what --help, -V and their like print. */

	/* The name to speak under, if we stand in for strace. Otherwise NULL. */
	const char *strace_name;

	struct target_options target;
	struct faults faults;
	struct trigger_options triggers;
	enum interruption interruption;
	const char *engine; /* "bpf", "perf", "ptrace", or NULL for auto. */
	u64 buffer_size; /* 0 unless given. */
	u64 spool_size; /* --spool-size; 0 unless given. */
	const char *replay; /* Also the file of --info, and the first of --diff. */
	const char *compared; /* The second of --diff. */
	bool redact;
	struct filter_options filter;
	struct limit_options limits;

	struct view_options view;
	struct output_options output;
	struct recording_options recording;

	const char *control;
	const char *send;
	bool paused;
};

/* Sets the defaults: all that a test of one stage needs. */
void options_init(struct options *options);

/* Strings in @options point into @argv. A bad command line sets @err->status to 2. */
int options_parse(struct options *options, int argc, char **argv, struct error *err);
void options_release(struct options *options);
