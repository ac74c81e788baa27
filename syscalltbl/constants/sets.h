/* The sets of named constants. The .sets files list them, and `make constants` fills them in. */
#pragma once

#include "syscalltbl/writer.h"

struct names {
	const struct constant *list; /* Flags are shown in this order. */
	size_t count;
	const char *hint; /* What a value without a name would be: "F_???". */
	bool decimal; /* Such a value is an int, not bits. */
	bool sorted; /* By value. Several names may then have one value. */
	const struct names *others; /* Where to look next for a single value. */
};

/* Declares each set, and K_NAME for the value of each of their constants. */
#include <constants.h>

/* The name of a syscall in the table, or NULL. */
const char *number_name(enum abi_id abi, s32 nr);
bool number_is_made_up(enum abi_id abi, s32 nr);

/* The table's name for what may be another name of a syscall. */
const char *canonical_name(enum abi_id abi, const char *name);
