/* A seeded stream of records, with all that can happen to a few threads in no sensible order. */
#pragma once

#include "record/stream.h"

#define MADE_UP_START NS_PER_SEC

/* Each call's first argument is unique, and a call that returns returns that. */
void made_up_stream(struct buffer *batch, unsigned int seed, size_t nr_events);
