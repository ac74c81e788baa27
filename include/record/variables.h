/*
 * ITEM_VARIABLES: a list of strings, each "NAME=EXACT:LOOSE", or only "NAME" once it is redacted.
 * Both hashes are the first 64 bits of a SHA-1, in hex. The exact one is of the value. The loose
 * one is of the value without what differs between two runs of one thing.
 */
#pragma once

#include "base/span.h"

#define HASH_DIGITS 16

struct variable {
	struct span name;
	struct span exact; /* Absent, like @loose, if it was redacted. */
	struct span loose;
};

/* Takes the first variable off @list. */
bool variable_next(struct span *list, struct variable *variable);

/* The value of @name in an ITEM_ENVIRONMENT's @strings. Absent if it is not there. */
struct span variable_value(struct span strings, struct span name);

void variable_hash(struct span value, char digits[static HASH_DIGITS + 1]);

/*
 * Appends the list for an ITEM_ENVIRONMENT's @strings. The run began in the directory @start. With
 * @is_inner, the run itself may have set the values, to names that it made up.
 */
void variables_summarize(struct buffer *out, struct span strings, struct span start, bool is_inner);

/* Appends @list without its hashes, and without any name that is not a plain word. */
void variables_redact(struct buffer *out, struct span list);
