#include <dwarf.h>
#include <stdlib.h>

#include "source_lines.h"

#define NESTING_MAX 32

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

static Dwarf_Die *unit_at(const struct source_lines *lines, u64 address)
{
	struct unit_range *range;

	if (!lines->ranges.len)
		return NULL;
	range = bsearch(&address, lines->ranges.data, lines->ranges.len / sizeof(*range),
			sizeof(*range), against_range);
	return range ? &range->unit : NULL;
}

const char *source_lines_find(const struct source_lines *lines, u64 address, u32 *line)
{
	Dwarf_Die *unit = unit_at(lines, address);
	Dwarf_Line *row = unit ? dwarf_getsrc_die(unit, address) : NULL;
	int number;

	if (!row || dwarf_lineno(row, &number) != 0 || number <= 0)
		return NULL;
	*line = number;
	return dwarf_linesrc(row, NULL, NULL);
}

/* These have no addresses of their own, but the functions in them do. */
static bool groups_functions(int tag)
{
	return tag == DW_TAG_namespace || tag == DW_TAG_module || tag == DW_TAG_class_type ||
	       tag == DW_TAG_structure_type || tag == DW_TAG_enumeration_type;
}

/* Moves @scope to the one within it that holds @address. dwarf_getscopes() skips namespaces. */
/* NOLINTNEXTLINE(misc-no-recursion) */
static bool narrow(Dwarf_Die *scope, u64 address, unsigned int depth)
{
	Dwarf_Die child, inner;

	if (depth == NESTING_MAX || dwarf_child(scope, &child) != 0)
		return false;
	do {
		inner = child;
		if (groups_functions(dwarf_tag(&child)) ? narrow(&inner, address, depth + 1) :
							  dwarf_haspc(&child, address) > 0) {
			*scope = inner;
			return true;
		}
	} while (dwarf_siblingof(&child, &child) == 0);
	return false;
}

static const char *text_of(Dwarf_Die *die, unsigned int name)
{
	Dwarf_Attribute attribute;

	return dwarf_formstring(dwarf_attr_integrate(die, name, &attribute));
}

static bool number_of(Dwarf_Die *die, unsigned int name, Dwarf_Word *number)
{
	Dwarf_Attribute attribute;

	return dwarf_formudata(dwarf_attr(die, name, &attribute), number) == 0;
}

static struct inlined_call describe_inlined(Dwarf_Die *unit, Dwarf_Die *die)
{
	struct inlined_call call = { text_of(die, DW_AT_linkage_name) ?: text_of(die, DW_AT_name) };
	Dwarf_Word file, line;
	Dwarf_Files *files;

	if (number_of(die, DW_AT_call_file, &file) && number_of(die, DW_AT_call_line, &line) &&
	    line && line <= INT32_MAX && dwarf_getsrcfiles(unit, &files, NULL) == 0) {
		call.file = dwarf_filesrc(files, file, NULL, NULL);
		call.line = line;
	}
	return call;
}

size_t source_lines_inlined(const struct source_lines *lines, u64 address,
			    struct inlined_call calls[INLINED_MAX])
{
	Dwarf_Die *unit = unit_at(lines, address), scope;
	size_t count = 0;

	if (!unit)
		return 0;
	for (scope = *unit; narrow(&scope, address, 0);) {
		if (dwarf_tag(&scope) != DW_TAG_inlined_subroutine)
			continue;
		/* With some left out, a function would get a line of another. */
		if (count == INLINED_MAX)
			return 0;
		calls[count++] = describe_inlined(unit, &scope);
	}
	return count;
}
