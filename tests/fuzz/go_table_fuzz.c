/* Go's table of functions. The input is the table, and serves as the functions' data too. */
#include <stdlib.h>

#include "../../trace/unwind/go_table.h"
#include "fuzz.h"

enum { ADDRESSES_TRIED = 64 };

static void check_text(const char *text, size_t size)
{
	if (text && strlen(text) >= size)
		abort();
}

static void look_up(const struct go_table *table, u64 address, size_t size)
{
	struct inlined_call calls[INLINED_MAX];
	struct go_function function;
	u32 line;

	if (!go_table_find(table, address, &function))
		return;
	check_text(function.name, size);
	go_frame_size(table, &function, address);
	check_text(go_source_line(table, &function, address, &line), size);
	for (size_t left = go_inlined(table, &function, address, calls); left--;) {
		check_text(calls[left].function, size);
		check_text(calls[left].file, size);
	}
}

int LLVMFuzzerTestOneInput(const u8 *data, size_t size)
{
	struct span bytes = { (const char *)data, size };
	struct go_table table;

	if (!go_table_open(&table, bytes))
		return 0;
	table.function_data = bytes;
	for (u64 offset = 0; offset < ADDRESSES_TRIED; offset++)
		look_up(&table, table.text + offset, size);
	return 0;
}
