/* Pieces of text for output that is made outside a view. They are all safe to print. */
#pragma once

#include "view/view.h"

#define REPORT_JSON_VERSION 1

/* Appends a call as one line without its newline. One that still runs is: read(3</a>, ...) */
void describe_call(struct buffer *out, const struct call *call, const struct view_context *context);

/*
 * Appends what stands between an fd's angle brackets under @decode_fds, a set of DECODE_ bits:
 * "/etc/passwd", "TCP:[127.0.0.1:4242->127.0.0.1:80]". Returns false if there is nothing to say.
 */
bool describe_fd(struct buffer *out, const struct fd_view *fd, unsigned int decode_fds);

/* Appends a command line, whose arguments are divided by NULs, as a shell would take it. */
void print_command(struct buffer *out, struct span args);
