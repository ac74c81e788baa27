/* The control socket: its server, and --send. */
#pragma once

#include "base/buffer.h"

enum control_verb { CONTROL_STATUS, CONTROL_PAUSE, CONTROL_RESUME, CONTROL_DUMP, CONTROL_STOP };

struct control_request {
	enum control_verb verb;
	const char *path; /* For CONTROL_DUMP: absolute, or NULL. Valid until the answer. */
};

struct control;

int control_open(struct control **result, const char *path, struct error *err);

/*
 * Never blocks. Returns whether a request is there, which the caller answers now or later: until
 * then no other is returned. Requests that make no sense are answered here.
 */
bool control_next(struct control *control, struct control_request *request);
void control_answer(struct control *control, bool ok, const char *text);

void control_close(struct control *control); /* Removes the socket. Takes NULL. */

/*
 * Sends one command. Returns 0 and appends the answer, whole lines or nothing, to @answer; or
 * -errno if it failed at either end.
 */
int control_send(const char *path, const char *command, struct buffer *answer, struct error *err);
