/* The two files that gprof reads: a histogram of addresses, and a list of symbols for its -S. */
#pragma once

#include "base/buffer.h"

/* An address, as linked, at which samples were taken. */
struct hotspot {
	u64 address;
	u64 time;
	u64 function_start;
	struct span function;
};

struct hotspots {
	const struct hotspot *spots; /* Sorted by address. */
	size_t count;
	unsigned int word; /* Bytes in one of the library's pointers. */
	u32 rate; /* Samples a second. */
};

void gmon_histogram(struct buffer *out, const struct hotspots *hotspots);
void gmon_symbols(struct buffer *out, const struct hotspots *hotspots);
