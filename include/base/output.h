/* Where text goes: a standard stream, a file, a file for each thread, or a command. */
#pragma once

#include <sys/types.h>

#include "base/buffer.h"

struct output_options {
	const char *path; /* -o: a file, "|command", "-" for stdout, or NULL for the default. */
	bool append; /* -A */
	bool per_thread; /* -ff */
};

struct output;

/*
 * Checks that the output can be written, and destroys nothing: an existing file keeps its contents
 * until output_begin(), and one that did not exist is removed if the output is closed before that.
 */
int output_open(struct output **out, const struct output_options *options, int default_fd,
		struct error *err);
int output_begin(struct output *out, struct error *err);

/*
 * For an output that has begun, when there is a core to spare: if it is a file, another thread
 * writes it. A failed write then shows at a later flush, or at the close.
 */
void output_write_behind(struct output *out);

/* The buffer to append to, for thread @tid or for no thread (0). Valid until the next call. */
struct buffer *output_buffer(struct output *out, u32 tid);

/* Call after appending: writes once enough has gathered. */
void output_appended(struct output *out);

/*
 * What was just appended for @tid is half a line. If anything else is to follow it before
 * output_continue_line(), @ending, a static string, comes first.
 */
void output_leave_line_open(struct output *out, u32 tid, const char *ending);

/* As output_buffer(), if the line that was left open for @tid still is. Else NULL. */
struct buffer *output_continue_line(struct output *out, u32 tid);

/* With -ff, closes the file of a thread that has ended. */
void output_forget(struct output *out, u32 tid);

/* Writes all that is buffered. Returns the first error that any write has met. */
int output_flush(struct output *out, struct error *err);

u64 output_size(const struct output *out); /* Bytes appended so far. */
bool output_is_terminal(const struct output *out);
bool output_is_default(const struct output *out); /* There was no -o. */
int output_fd(const struct output *out); /* -1 with -ff. */
pid_t output_child(const struct output *out); /* The command that it goes to, or 0. */

/* Flushes, waits for a command, and frees. Takes NULL. */
int output_close(struct output *out, struct error *err);
