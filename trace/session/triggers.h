/* --dump-on: has the flight recorder write a numbered dump when a call passes a filter. */
#pragma once

#include "session/session.h"

struct pipeline;

struct triggers {
	struct filter **filters;
	size_t count;
	u64 due; /* When to write the next dump, or 0. */
	struct buffer cause; /* Of that dump. */
	u64 nr_written;
	u64 number; /* In the name of the latest. */
};

int triggers_open(struct pipeline *pipeline, struct error *err);
void triggers_close(struct triggers *triggers);

/* Each comes after the recorder has had the event. */
void triggers_call(struct pipeline *pipeline, const struct call *call);
void triggers_signal(struct pipeline *pipeline, const struct thread *thread, int signo, u64 time);

/* Writes the dump that is due by @time. */
void triggers_advance(struct pipeline *pipeline, u64 time);
