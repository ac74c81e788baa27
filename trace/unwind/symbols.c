#include <stdlib.h>

#include "symbols.h"

/* A JIT adds symbols all the time. Up to this many wait to be sorted in. */
#define UNSORTED_MAX 256

static struct code_symbol *entries_of(const struct symbols *symbols)
{
	return (struct code_symbol *)symbols->entries.data;
}

static size_t count_of(const struct symbols *symbols)
{
	return symbols->entries.len / sizeof(struct code_symbol);
}

void symbols_add(struct symbols *symbols, struct code_symbol symbol, const char *name, size_t len)
{
	if (symbol.end <= symbol.start || !len)
		return;
	symbol.name = symbols->names.len;
	buffer_add(&symbols->names, name, len);
	buffer_char(&symbols->names, '\0');
	buffer_add(&symbols->entries, &symbol, sizeof(symbol));
}

static int by_start_and_rank(const void *left, const void *right)
{
	const struct code_symbol *a = left, *b = right;

	if (a->start != b->start)
		return a->start < b->start ? -1 : 1;
	return (a->rank > b->rank) - (a->rank < b->rank);
}

static bool hides(const struct code_symbol *first, const struct code_symbol *second)
{
	if (first->start == second->start)
		return true;
	return !first->unsized && second->start < first->end && first->rank < second->rank;
}

static void sort(struct symbols *symbols)
{
	struct code_symbol *entries = entries_of(symbols);
	size_t count = count_of(symbols), kept = 1;

	qsort(entries, count, sizeof(*entries), by_start_and_rank);
	for (size_t i = 1; i < count; i++)
		if (!hides(&entries[kept - 1], &entries[i]))
			entries[kept++] = entries[i];
	symbols->nr_sorted = kept;
	symbols->entries.len = kept * sizeof(*entries);
}

static const struct code_symbol *find_sorted(const struct symbols *symbols, u64 address)
{
	const struct code_symbol *entries = entries_of(symbols);
	size_t low = 0, high = symbols->nr_sorted;

	while (low < high) {
		size_t middle = (low + high) / 2;

		if (entries[middle].start <= address)
			low = middle + 1;
		else
			high = middle;
	}
	return low && address < entries[low - 1].end ? &entries[low - 1] : NULL;
}

const struct code_symbol *symbols_find(struct symbols *symbols, u64 address)
{
	const struct code_symbol *best;

	if (count_of(symbols) - symbols->nr_sorted > (symbols->nr_sorted ? UNSORTED_MAX : 0))
		sort(symbols);
	best = find_sorted(symbols, address);
	for (size_t i = symbols->nr_sorted; i < count_of(symbols); i++) {
		const struct code_symbol *symbol = &entries_of(symbols)[i];

		if (symbol->start <= address && address < symbol->end &&
		    (!best || symbol->rank < best->rank))
			best = symbol;
	}
	return best;
}

const char *symbols_name(const struct symbols *symbols, const struct code_symbol *symbol)
{
	return symbols->names.data + symbol->name;
}

void symbols_release(struct symbols *symbols)
{
	buffer_release(&symbols->entries);
	buffer_release(&symbols->names);
	symbols->nr_sorted = 0;
}
