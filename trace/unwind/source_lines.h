/* From an address to a file and line. */
#pragma once

#include "base/buffer.h"
#include "elfutils.h"
#include "inlined.h"

/* All zeroes knows no lines. */
struct source_lines {
	struct buffer ranges;
};

/* Lists the code of each compilation unit. libdw would need .debug_aranges, which clang omits. */
void source_lines_index(struct source_lines *lines, Dwarf *dwarf);
void source_lines_release(struct source_lines *lines);

/* The file, which lives as long as the Dwarf, or NULL. */
const char *source_lines_find(const struct source_lines *lines, u64 address, u32 *line);

/* Lists the inlined calls that @address is in, outermost first. Returns how many. */
size_t source_lines_inlined(const struct source_lines *lines, u64 address,
			    struct inlined_call calls[INLINED_MAX]);
