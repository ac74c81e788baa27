/* What the user may have meant, for the message about a target that is missing or ambiguous. */
#pragma once

#include "base/buffer.h"

#define CANDIDATES_SHOWN 10

/* All zeroes is an empty list. */
struct candidates {
	char **names;
	size_t count;
};

void candidates_add(struct candidates *list, const char *name); /* Unless it is there already. */
void candidates_release(struct candidates *list);

/* Appends " (@label: A, B, C)" to the message, unless the list is empty. */
void candidates_append(const struct candidates *list, const char *label, struct error *err);

/* The same, for only those names that resemble @typed. */
void candidates_suggest(const struct candidates *list, const char *typed, struct error *err);
