/* Pieces of text for output that is made outside a view. They are all safe to print. */
#pragma once

#include "record/frames.h"
#include "view/view.h"

#define REPORT_JSON_VERSION 1

/* Appends a call as one line without its newline. One that still runs is: read(3</a>, ...) */
void describe_call(struct buffer *out, const struct call *call, const struct view_context *context);

/*
 * Appends what stands between an fd's angle brackets under @decode_fds, a set of DECODE_ bits:
 * "/etc/passwd", "TCP:[127.0.0.1:4242->127.0.0.1:80]". Returns false if there is nothing to say.
 */
bool describe_fd(struct buffer *out, const struct fd_view *fd, unsigned int decode_fds);

/* Appends @text in quotes, with strace's escapes. */
void describe_string(struct buffer *out, struct span text);

/* Appends a command line, whose arguments are divided by NULs, as a shell would take it. */
void print_command(struct buffer *out, struct span args);

/* Appends the members "stack" and "stack_truncated" to an object that has others before them. */
void describe_stack_in_json(struct buffer *out, struct frames frames);
