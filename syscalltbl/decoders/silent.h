/* A writer that only notes whether a decoder had anything to say. */
#pragma once

#include "syscalltbl/writer.h"

struct silent_writer {
	struct writer writer;
	bool used;
};

/* Takes its options from @model. */
void silent_writer_start(struct silent_writer *silent, const struct writer *model);
