/* The option table, and what the files that read it share. */
#pragma once

#include "cli/options.h"

enum takes {
	TAKES_NOTHING,
	TAKES_VALUE,
	TAKES_OPTIONAL, /* After "=", and only in the long form. */
	TAKES_OPTIONAL_WORD, /* The same, or as the next word if that is a choice or a number. */
};

/* What a value names, for completion. */
enum domain {
	DOMAIN_NONE,
	DOMAIN_FILE,
	DOMAIN_DIRECTORY,
	DOMAIN_PID,
	DOMAIN_PROCESS,
	DOMAIN_USER,
	DOMAIN_SYSCALLS,
	DOMAIN_SIGNALS,
	DOMAIN_ERRNOS,
};

struct choice {
	const char *name; /* NULL ends a list. */
	unsigned int value;
	bool unlisted; /* Another spelling, which is understood and not offered. */
};

/* Marks the choices of --absolute-timestamps that are a format, and not a precision. */
#define TIMESTAMP_FORMAT 0x100

struct option_row;

/* One use of an option. */
struct option_use {
	const struct option_row *row;
	char spelling[40]; /* "-o", "--output" or "-e trace", for messages. */
	const char *value;
	struct options *options;
	struct error *err;
};

typedef int option_setter(const struct option_use *use);

#define MODE_BIT(mode) (1U << (mode))

struct option_row {
	const char *name; /* The long form. NULL ends a group. */
	char letter;
	const char *placeholder; /* For the value in --help: "FILE". */
	const char *help;

	option_setter *set;
	size_t field; /* The member of struct options that a general setter fills. */
	enum takes takes;
	const char *bare; /* The value that is meant when none is given. */
	const char *repeats[3]; /* The values that -t, -tt and -ttt stand for. */
	const char *aliases[2];
	const char *qualifiers[4]; /* Its names after -e. */

	const struct choice *choices;
	const struct view_ops *const *views; /* Choices too. */
	enum domain domain;
	bool list; /* Values are joined by commas. */

	unsigned int modes; /* Where it has a meaning. 0 is tracing and replay. */
	bool once; /* A second use would silently undo the first. */
	bool takes_options; /* So its value may well look like one. */
	bool needs_command;
	bool needs_ptrace;
	bool common; /* The short help explains it. */

	/* An option of strace's that we lack: what to use instead. */
	const char *instead;
};

struct option_group {
	const char *title; /* NULL for options that are never listed. */
	const struct option_row *rows; /* NULL ends the table. */
};

extern const struct option_group option_groups[];
extern const struct option_row *const filter_rows;

#define for_each_option(group, row)                                                  \
	for (const struct option_group *group = option_groups; group->rows; group++) \
		for (const struct option_row *row = group->rows; row->name; row++)

/* lookup.c. Each returns NULL if there is no such option. */
const struct option_row *option_by_letter(char letter);
const struct option_row *option_by_name(struct span name); /* Or by a prefix of one only. */
const struct option_row *option_by_qualifier(struct span name);
int option_refuse_unknown(struct span name, struct error *err);
int option_refuse_qualifier(struct span name, struct error *err);
const struct choice *choice_find(const struct choice *choices, struct span name);

/* scan.c: takes the command line apart, for the parser and for completion. */
struct scanner {
	char **words; /* The next one, up to a NULL. */
	const char *letters; /* The rest of a word such as "-ttT". */
};

/*
 * Fills in the row, spelling and value of @use. Returns 1, 0 at the command, or -errno. A value
 * that is missing at the end of the line is left NULL.
 */
int scanner_next(struct scanner *scanner, struct option_use *use);

/* values.c */
#define SAMPLE_HZ_DEFAULT 4000

int option_choose(const struct option_use *use, struct span word, unsigned int *value);
option_setter set_nothing, set_flag, set_text, set_word, set_size, set_seconds, set_milliseconds;
option_setter set_choice, set_choices, set_syscalls, set_numbers, set_view;
option_setter set_column, set_string_limit, set_call_limit, set_sample_rate, set_engine;
option_setter set_follow, set_timestamps, set_relative, set_durations, set_decode_pids;
option_setter set_microseconds, set_injection, set_fault, set_like_strace, set_reports, set_count,
	set_trigger;

/* help.c */
option_setter set_help, set_version;

/* complete.c: the last of @words is the one to complete. */
void options_complete(struct buffer *out, char **words, size_t count);

/* combine.c: refuses what makes no sense together, and fills in what options imply. */
struct option_uses {
	struct option_use *items;
	size_t count;
};

bool option_was_given(const struct option_uses *uses, const char *name);
int options_combine(struct options *options, const struct option_uses *uses, struct error *err);

/* like_strace.c: strace's defaults, for what the user has not said. */
int options_default_to_strace(struct options *options, const struct option_uses *uses,
			      struct error *err);

static inline bool span_is(struct span span, const char *text)
{
	return text && strlen(text) == span.len && !memcmp(span.bytes, text, span.len);
}

static inline bool begins_with(const char *text, struct span prefix)
{
	return text && prefix.len && !strncmp(text, prefix.bytes, prefix.len);
}
