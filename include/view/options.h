/* What the user asks of the views. */
#pragma once

#include "filter/filter.h"
#include "syscalltbl/writer.h"

struct view_ops;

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

enum { DECODE_COMM = 0x01, DECODE_PIDNS = 0x02 };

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
	unsigned int decode_pids; /* -Y */
	unsigned int namespaces; /* -e namespace=new */
	bool explain;
	bool arg_names; /* -N */
	bool always_show_pid;
	bool whole_lines;
	bool string_limit_given; /* Else a replay uses the recording's. */
	struct number_set dump_reads; /* -e read= */
	struct number_set dump_writes;
};

#define REPORTS_MAX 16

struct report_options {
	const struct view_ops *views[REPORTS_MAX]; /* --report */
	size_t count;
	u64 rows; /* --rows, or 0. */
	bool summary; /* -c or -C */
	bool by_process; /* --summary-by-process */
	const char *sort; /* -S, as typed. */
	const char *columns; /* -U, as typed. */
	bool wall_clock; /* -w */
	u64 overhead; /* -O, in nanoseconds. */
	bool top;
	bool top_only_counts; /* --top with -c: the screen has only the tab of syscalls. */
	bool json; /* --format=json */
	const struct view_ops *document; /* Any other --format of a report, or NULL. */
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

struct view_options {
	/* The view of --format. NULL if -c, --report, --top, --gmon or --record replaces it. */
	const struct view_ops *format;
	struct display_options display;
	struct report_options report;
	struct profile_options profile;

	/* What the options of other stages mean for the views. */
	bool like_strace;
	bool is_replay;
	bool is_per_thread; /* -ff */
	bool no_follow;
	bool names_calls; /* -e trace= is given. */
};
