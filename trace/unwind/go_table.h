/* The table of functions that Go's runtime keeps for itself, and that strip therefore leaves. */
#pragma once

#include "base/span.h"
#include "inlined.h"

/* What differs between versions of Go. */
struct go_layout {
	u8 description_size;
	u8 inlined_size, inlined_name, inlined_caller; /* An entry of a tree of inlined calls. */
	u8 module_function_data; /* The word of the runtime's moduledata that has its address. */
};

/* All zeroes is an empty one. Each span reaches to the end of the table. */
struct go_table {
	struct span names, units, files, values, functions;
	struct span function_data; /* It lies outside the table, so the caller sets it if it can. */
	u32 nr_functions;
	u64 text; /* The link-time address that functions count from. It may be 0 in the file. */
	u8 word;
	u8 instruction_size;
	const struct go_layout *layout;
};

enum {
	GO_TOP_FRAME = 0x01, /* A stack begins with it. */
	GO_WRITES_SP = 0x02, /* It moves the stack pointer in a way that the table does not tell. */
};

struct go_function {
	u64 start;
	const char *name;
	u8 flags;
	struct span description; /* Private. */
};

/* False unless @bytes start with a table of Go 1.18 or later. They must outlive @table. */
bool go_table_open(struct go_table *table, struct span bytes);

bool go_table_find(const struct go_table *table, u64 address, struct go_function *function);

/* How far @function has lowered the stack pointer at @address, or a negative number. */
s32 go_frame_size(const struct go_table *table, const struct go_function *function, u64 address);

/* The file of the code at @address, or NULL. */
const char *go_source_line(const struct go_table *table, const struct go_function *function,
			   u64 address, u32 *line);

/* Lists the inlined calls that @address is in, outermost first. Returns how many. */
size_t go_inlined(const struct go_table *table, const struct go_function *function, u64 address,
		  struct inlined_call calls[INLINED_MAX]);
