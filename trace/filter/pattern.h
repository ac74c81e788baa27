/* The paths, directories and globs of -P. */
#pragma once

#include "filter/filter.h"

struct patterns {
	struct pattern *items;
	size_t count;
};

/* With @live, a relative @text starts at our working directory, and its symlinks are followed. */
int patterns_add(struct patterns *patterns, const char *text, bool live, struct error *err);

/* As strace does: @text itself and its real path, and nothing below them. */
void patterns_add_file(struct patterns *patterns, const char *text, bool live);

/* @text, or a copy in @spare with a leading ~ or ~USER replaced, as a shell would have done. */
const char *path_expand_home(const char *text, struct buffer *spare);

void patterns_release(struct patterns *patterns);

/* @name is an absolute path that path_normalize() has folded, or a name such as "pipe:[7]". */
bool patterns_match(const struct patterns *patterns, const char *name);

/* Whether a path argument is, letter for letter, what the user typed. */
bool patterns_spell(const struct patterns *patterns, struct span argument);

/* Gives @prefilter its names, if each pattern has a component that all its files must have. */
void patterns_prefilter(const struct patterns *patterns, struct prefilter *prefilter);
