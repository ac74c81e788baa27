/* The names that a JIT gives its code, in /tmp/perf-PID.map. */
#pragma once

#include "record/frames.h"
#include "symbols.h"

/* All zeroes has read nothing. */
struct jit_map {
	struct symbols symbols;
	u64 inode;
	u64 read_to;
	u32 nr_lines;
	u64 fresh_at; /* The file was last looked at then. */
};

/* Catches up with the file as of @time. Process @pid began at @born, or 0 if that is unknown. */
void jit_map_refresh(struct jit_map *map, u32 pid, u64 born, u64 time);

/* The frame at @pc, in anonymous memory. @place is within its instruction. */
struct frame jit_map_frame(struct jit_map *map, u64 pc, u64 place);

void jit_map_release(struct jit_map *map);
