/* One run, boiled down to a tree of programs and what each of them found. */
#pragma once

#include "../report/surroundings.h"
#include "view/view.h"

enum topic { TOPIC_FILE, TOPIC_LIBRARY, TOPIC_ENDPOINT, TOPIC_CALL };

/* Its key is a byte for its topic, and then a path, or the name of a library, endpoint or call. */
struct finding {
	u64 order;
	const char *success; /* "read", or NULL if it never succeeded. */
	int error; /* The first, where any other counts for more than ENOENT. */
	struct span real; /* The file that was opened. */
	u64 place; /* While comparing: its order in the terms of the bad run. */
};

/* What an exec started. The threads and the children that never exec count as part of it. */
struct program {
	struct program *first_child, *last_child, *next_sibling;
	struct program *successor; /* The child that its own process went on to run. */
	struct program *next; /* Of the whole run. */
	struct span name;
	struct span args; /* Absent if they are not known. */
	struct surroundings surroundings;
	u32 pid, uid;
	u64 order, end_order;
	const struct finding *after; /* Its parent's latest when it began, or NULL. */
	struct tally findings;
	const struct finding *latest;
	bool has_status;
	int status;
	struct program *match; /* In the other run. */
};

enum making { NOT_MADE, MADE_PLAINLY, MADE_EXCLUSIVELY };

struct root {
	struct span path;
	char label[32];
};

#define ROOTS_MAX 10

struct run {
	const struct view_context *context;
	struct program top; /* Stands for no exec. Its children are the roots of the tree. */
	struct idmap by_pid;
	struct tally texts;
	struct tally paths; /* All that it named. Each value is an enum making. */
	struct tally names; /* Their components. */
	struct tally endpoints;
	struct idmap numbers; /* Its pids, tids and ports. */
	u64 clock;
	size_t bytes;
	struct buffer key;

	/* names.c fills these in. */
	struct tally coinages; /* The names that it made up, each as far as its first dot. */
	struct root roots[ROOTS_MAX];
	size_t nr_roots;
};

static inline enum topic topic_of(const struct finding *finding)
{
	return (u8)tally_key(finding).bytes[0];
}

static inline struct span subject_of(const struct finding *finding)
{
	struct span key = tally_key(finding);

	return (struct span){ key.bytes + 1, key.len - 1 };
}

static inline struct span start_of(const struct run *run)
{
	return run->top.first_child ? run->top.first_child->surroundings.directory :
				      (struct span){ 0 };
}

/* names.c: seeing through what differs between any two runs. */

/* Finds the directories and the names of @run that have counterparts by other names in @other. */
void names_prepare(struct run *run, const struct run *other);

/* Each appends the form that the same thing has in both runs. */
void names_common_path(struct buffer *out, const struct run *run, const struct run *other,
		       struct span path);
void names_common_word(struct buffer *out, const struct run *run, const struct run *other,
		       const struct program *program, struct span word);
void names_common_endpoint(struct buffer *out, const struct run *other, struct span name);

/* Appends @path, with "." for where the run began and "~" for its home. */
void names_short_path(struct buffer *out, const struct run *run, struct span path);

/* How the run made @path, or a directory above it. */
enum making names_making(const struct run *run, struct span path);

/* Whether a variable with this exact hash holds one of the run's pids or ports. */
bool names_is_own_number(const struct run *run, struct span hash);
