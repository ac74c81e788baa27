/*
 * What both ends share. A request is one line: a verb, and for dump a space and an absolute path.
 * The answer is "ok" or "error", a newline, and text up to the end of the connection.
 */
#pragma once

#include <limits.h>
#include <sys/un.h>

#include "session/control.h"

#define REQUEST_MAX (PATH_MAX + 16)
#define ANSWER_OK "ok\n"
#define ANSWER_ERROR "error\n"

int control_address(struct sockaddr_un *address, const char *path, struct error *err);

/* Parses @line in place, which the request's path then points into. */
int control_parse(char *line, struct control_request *request, struct error *err);

const char *control_verb_name(enum control_verb verb);
