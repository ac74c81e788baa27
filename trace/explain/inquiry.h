/* One look into one failed call. It runs on a thread of its own, and owns all that it uses. */
#pragma once

#include <sys/stat.h>

#include "explain/explain.h"
#include "host/lookup.h"
#include "host/proc.h"

struct inquiry {
	struct thread thread;
	struct call call;
	struct buffer records; /* Those of @call. */
	struct credentials who;
	u64 time; /* Of the call's end, in nanoseconds since 1970. */

	/* The answer. */
	bool has_reason;
	enum reason_kind kind;
	struct buffer text;
	struct buffer path;
};

/* Gives the answer, and returns true. The caller may add to its text. */
bool inquiry_answer(struct inquiry *inquiry, enum reason_kind kind, struct span path,
		    const char *format, ...) PRINTF(4, 5);

/* A file that a look has reached. */
struct sighting {
	int fd; /* O_PATH, and borrowed. */
	struct statx st;
	char name[PATH_MAX + 1];
};

bool sighting_take(struct sighting *file, int fd);

/* Whether its status has changed since the call. Then it proves nothing about that call. */
bool sighting_is_newer(const struct inquiry *inquiry, const struct sighting *file);

/* Each of these returns whether it has given the answer. */

/* paths.c */
bool paths_explain(struct inquiry *inquiry);

/* @path starts from the working directory, and is to be run as a part of the call's exec. */
bool paths_explain_program(struct inquiry *inquiry, const char *path, int depth);

/* permissions.c. @wanted has the bits R_OK, W_OK and X_OK. */
bool permissions_deny(const struct credentials *who, const struct sighting *file, int wanted);
bool permissions_explain(struct inquiry *inquiry, const struct sighting *file, int wanted);
bool permissions_explain_removal(struct inquiry *inquiry, const struct sighting *directory,
				 const struct sighting *file);

/* programs.c */
bool programs_explain(struct inquiry *inquiry, const struct sighting *file, int depth);

/* filesystems.c */
bool filesystems_explain(struct inquiry *inquiry, const struct sighting *file);

/* rivals.c */
bool rivals_explain_port(struct inquiry *inquiry);
bool rivals_explain_lock(struct inquiry *inquiry);
