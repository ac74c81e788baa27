#include <stdlib.h>

#include "source_lines.h"

struct unit_range {
	Dwarf_Addr start;
	Dwarf_Addr end;
	Dwarf_Die unit;
};

static int by_start(const void *left, const void *right)
{
	const struct unit_range *a = left, *b = right;

	return (a->start > b->start) - (a->start < b->start);
}

void source_lines_index(struct source_lines *lines, Dwarf *dwarf)
{
	struct unit_range range;
	Dwarf_CU *unit = NULL;

	while (dwarf_get_units(dwarf, unit, &unit, NULL, NULL, &range.unit, NULL) == 0) {
		ptrdiff_t at = 0;
		Dwarf_Addr base;

		/* Code that the linker discarded stays listed, at address 0. */
		while ((at = dwarf_ranges(&range.unit, at, &base, &range.start, &range.end)) > 0)
			if (range.start && range.start < range.end)
				buffer_add(&lines->ranges, &range, sizeof(range));
	}
	if (lines->ranges.len)
		qsort(lines->ranges.data, lines->ranges.len / sizeof(range), sizeof(range),
		      by_start);
}

void source_lines_release(struct source_lines *lines)
{
	buffer_release(&lines->ranges);
}

static int against_range(const void *key, const void *element)
{
	const struct unit_range *range = element;
	u64 address = *(const u64 *)key;

	return (address >= range->end) - (address < range->start);
}

const char *source_lines_find(const struct source_lines *lines, u64 address, u32 *line)
{
	struct unit_range *range;
	Dwarf_Line *row;
	int number;

	if (!lines->ranges.len)
		return NULL;
	range = bsearch(&address, lines->ranges.data, lines->ranges.len / sizeof(*range),
			sizeof(*range), against_range);
	row = range ? dwarf_getsrc_die(&range->unit, address) : NULL;
	if (!row || dwarf_lineno(row, &number) != 0 || number <= 0)
		return NULL;
	*line = number;
	return dwarf_linesrc(row, NULL, NULL);
}
