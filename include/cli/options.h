/* The command line, parsed and checked. */
#pragma once

#include "filter/filter.h"
#include "base/output.h"
#include "recording/recording.h"
#include "target/target.h"
#include "view/options.h"

enum mode { MODE_TRACE, MODE_REPLAY, MODE_BLOCKED, MODE_CHECK, MODE_SEND, MODE_PRINT };

/* When a trace ends by itself. 0 is "never". */
struct limit_options {
	u64 timeout; /* In nanoseconds. */
	u64 max_size;
	u64 calls; /* --syscall-limit */
};

struct options {
	enum mode mode;
	struct buffer text; /* For MODE_PRINT: what --help, -V and their like print. */

	struct target_options target;
	const char *engine; /* "bpf", "perf", "ptrace", or NULL for auto. */
	u64 buffer_size; /* 0 unless given. */
	u64 spool_size; /* --spool-size; 0 unless given. */
	const char *replay;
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
