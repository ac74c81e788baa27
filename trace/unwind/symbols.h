/* Named ranges of addresses: an ELF file's functions, the kernel's, or a JIT's. */
#pragma once

#include "base/buffer.h"

struct code_symbol {
	u64 start;
	u64 end;
	size_t name; /* Private. */
	u32 rank; /* Of two that claim an address, the lower rank has it. */
	bool unsized; /* @end is only a bound: the next symbol ends this one. */
};

/* All zeroes is an empty table. */
struct symbols {
	struct buffer entries;
	struct buffer names;
	size_t nr_sorted;
};

void symbols_add(struct symbols *symbols, struct code_symbol symbol, const char *name, size_t len);

/* The symbol that holds @address, or NULL. Valid until the table is next used. */
const struct code_symbol *symbols_find(struct symbols *symbols, u64 address);
const char *symbols_name(const struct symbols *symbols, const struct code_symbol *symbol);

void symbols_release(struct symbols *symbols);
