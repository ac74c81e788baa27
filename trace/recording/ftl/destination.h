/* The file or pipe that a recording goes to. */
#pragma once

#include <sys/stat.h>

#include "base/buffer.h"

/* All zeroes is a destination that was never opened. */
struct destination {
	const char *name; /* The path, or words for stdout. */
	int fd;
	struct stat status;
	bool is_stdout;
	bool unused; /* We made the file, and nothing was written yet. */
};

/*
 * Destroys nothing. "-" takes over stdout and leaves stderr in its place, so that neither the
 * traced command nor a report can write into the recording. @flags are added to those of open().
 */
int destination_open(struct destination *to, const char *path, int flags, struct error *err);

bool destination_is(const struct destination *to, const struct stat *other);

/* Whether destination_restart() can take back what was written. */
static inline bool destination_can_restart(const struct destination *to)
{
	return S_ISREG(to->status.st_mode) && !to->is_stdout;
}

/* Makes a file private and empty. */
int destination_restart(struct destination *to, struct error *err);

int destination_write(struct destination *to, const struct buffer *bytes, struct error *err);

/* Removes a file that is still unused. */
void destination_close(struct destination *to);
