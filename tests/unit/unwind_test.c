#include <setjmp.h>
#include <stdarg.h>
#include <stdlib.h>

#include "../../trace/unwind/space.h"

#include <cmocka.h>

enum { PAGES = 24, MOMENTS = 200, PAGE = 4096 };

/* Each page of each moment remembers the file offset that was mapped there, or 0. */
static void a_space_knows_what_was_mapped_when(void **state)
{
	static u64 offsets[MOMENTS][PAGES];
	struct space *space = space_create(1);
	unsigned int seed = 1;

	for (u64 time = 1; time < MOMENTS; time++) {
		u64 first = rand_r(&seed) % PAGES,
		    end = first + 1 + rand_r(&seed) % (PAGES - first);

		if (rand_r(&seed) % 10 == 0)
			space_unmap_all(space, time);
		else
			memcpy(offsets[time], offsets[time - 1], sizeof(offsets[time]));
		space_map(space, (struct mapping){ first * PAGE, end * PAGE, time << 32, time });
		for (u64 page = first; page < end; page++)
			offsets[time][page] = (time << 32) + (page - first) * PAGE;
	}
	for (u64 time = 0; time < MOMENTS; time++) {
		for (u64 page = 0; page < PAGES; page++) {
			const struct mapping *found = space_find(space, page * PAGE, time);

			assert_int_equal(found ? found->offset + page * PAGE - found->start : 0,
					 offsets[time][page]);
		}
	}
	space_free(space);
}

static void a_mapping_outlasts_any_number_of_fresh_looks(void **state)
{
	struct space *space = space_create(1);

	for (u64 time = 1; time < 10000; time++) {
		space_unmap_all(space, time);
		space_map(space, (struct mapping){ PAGE, 2ULL * PAGE, .since = time });
	}
	assert_non_null(space_find(space, PAGE, 1));
	space_free(space);
}

static void add(struct symbols *symbols, const char *name, struct code_symbol symbol)
{
	symbols_add(symbols, symbol, name, strlen(name));
}

static const char *name_at(struct symbols *symbols, u64 address)
{
	const struct code_symbol *symbol = symbols_find(symbols, address);

	return symbol ? symbols_name(symbols, symbol) : "";
}

static void an_address_has_the_best_symbol_that_holds_it(void **state)
{
	struct symbols symbols = { 0 };

	add(&symbols, "alias", (struct code_symbol){ 100, 120, .rank = 5 });
	add(&symbols, "function", (struct code_symbol){ 100, 120, .rank = 4 });
	add(&symbols, "inner_label", (struct code_symbol){ 110, 900, .rank = 8, true });
	add(&symbols, "label", (struct code_symbol){ 200, 900, .rank = 6, true });
	add(&symbols, "next_label", (struct code_symbol){ 300, 900, .rank = 7, true });
	assert_string_equal(name_at(&symbols, 99), "");
	assert_string_equal(name_at(&symbols, 119), "function");
	assert_string_equal(name_at(&symbols, 120), "");
	assert_string_equal(name_at(&symbols, 299), "label");
	assert_string_equal(name_at(&symbols, 300), "next_label");

	add(&symbols, "recompiled", (struct code_symbol){ 90, 115, .rank = 1 });
	assert_string_equal(name_at(&symbols, 105), "recompiled");
	symbols_release(&symbols);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(a_space_knows_what_was_mapped_when),
		cmocka_unit_test(a_mapping_outlasts_any_number_of_fresh_looks),
		cmocka_unit_test(an_address_has_the_best_symbol_that_holds_it),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
