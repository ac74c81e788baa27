/* The command line, parsed and checked. */
#pragma once

#include "filter/filter.h"
#include "base/output.h"
#include "recording/recording.h"
#include "target/target.h"
#include "syscalltbl/writer.h"

enum mode { MODE_TRACE, MODE_REPLAY, MODE_BLOCKED, MODE_CHECK, MODE_SEND, MODE_PRINT };

enum time_format { TIME_NONE, TIME_OF_DAY, TIME_UNIX };
enum hex_mode { HEX_NEVER, HEX_NON_ASCII_CHARS, HEX_NON_ASCII, HEX_ALL };
enum constant_style { CONSTANTS_ABBREV, CONSTANTS_RAW, CONSTANTS_VERBOSE };
enum color_mode { COLOR_AUTO, COLOR_ALWAYS, COLOR_NEVER };

enum {
	DECODE_PATH = 0x01,
	DECODE_SOCKET = 0x02,
	DECODE_DEV = 0x04,
	DECODE_PIDFD = 0x08,
	DECODE_EVENTFD = 0x10,
	DECODE_SIGNALFD = 0x20,
	DECODE_ALL = 0x3f,
};

enum {
	QUIET_ATTACH = 0x01,
	QUIET_EXIT = 0x02,
	QUIET_PATH_RESOLUTION = 0x04,
	QUIET_PERSONALITY = 0x08,
	QUIET_THREAD_EXECVE = 0x10,
	QUIET_ALL = 0x1f,
};

#define STRING_LIMIT_MAX 65536

/* How calls look. A precision is a number of decimals: 0, 3, 6 or 9. */
struct display_options {
	struct decode_options decode;
	unsigned int decode_fds; /* DECODE_PATH by default. */
	unsigned int quiet;
	enum time_format time; /* -t */
	u8 time_precision;
	bool relative; /* -r */
	u8 relative_precision;
	bool durations; /* -T */
	u8 duration_precision;
	enum hex_mode hex;
	enum constant_style constants; /* -X */
	enum color_mode color;
	unsigned int column; /* -a */
	bool numbers; /* -n */
	bool ip; /* -i */
	bool comms; /* -Y */
	bool arg_names; /* -N */
	bool always_show_pid;
	bool whole_lines;
	bool string_limit_given; /* Else a replay uses the recording's. */
	struct number_set dump_reads; /* -e read= */
	struct number_set dump_writes;
};

struct report_options {
	const struct view_ops *view; /* --report, or NULL. */
	bool summary; /* -c or -C */
	bool by_process; /* --summary-by-process */
	const char *sort; /* -S, as typed. */
	const char *columns; /* -U, as typed. */
	bool top;
	bool json; /* --format=json */
	u64 interval; /* In nanoseconds, or 0. */
};

enum weight { WEIGHT_AUTO, WEIGHT_TIME, WEIGHT_CALLS, WEIGHT_BYTES, WEIGHT_SAMPLES };

struct profile_options {
	unsigned int stacks; /* 1 for -k, 2 for -kk. */
	bool sched;
	u32 sample_hz; /* 0 without --sample. */
	const char *library;
	const char *gmon;
	enum weight weight; /* --weight */
};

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

	/*
	 * The view of --format, or NULL if -c, --report, --top, --gmon or --record take its place.
	 */
	const struct view_ops *format;
	struct display_options display;
	struct report_options report;
	struct profile_options profile;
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
