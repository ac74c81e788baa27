/* The base library and the merge, each against a plainer way to get the same answer. */
#include <setjmp.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "syscalltbl/call.h"
#include "base/idmap.h"
#include "base/merge.h"
#include "base/suggest.h"

#include <cmocka.h>

#include "between.h"

static u64 random_number(unsigned int *seed)
{
	u64 value = (u64)rand_r(seed) << 33 ^ (u64)rand_r(seed) << 11 ^ rand_r(seed);

	return value >> rand_r(seed) % 64;
}

static void numbers_print_as_printf_prints_them(void **state)
{
	struct buffer got = { 0 };
	unsigned int seed = 1;
	char want[128];

	for (int i = 0; i < 5000; i++) {
		u64 value = i ? random_number(&seed) : 1ULL << 63;
		s64 negated = (s64)-value;

		got.len = 0;
		buffer_unsigned(&got, value);
		buffer_signed(&got, negated);
		buffer_hex(&got, value);
		buffer_octal(&got, value);
		buffer_padded(&got, value, 6, '0');
		snprintf(want, sizeof(want), "%llu%lld%#llx%#03llo%06llu", value, negated, value,
			 value, value);
		assert_string_equal(buffer_string(&got), want);
	}
	buffer_release(&got);
}

static void escapes_cannot_be_misread(void **state)
{
	static const char name[] = "a\\\n\033[\0337\377";
	struct buffer got = { 0 };

	buffer_escaped(&got, name, sizeof(name) - 1);
	assert_string_equal(buffer_string(&got), "a\\\\\\n\\33[\\0337\\377");
	buffer_release(&got);
}

static void a_map_agrees_with_an_array_and_shrinks(void **state)
{
	enum { IDS = 700 };
	static char values[IDS];
	void *want[IDS] = { 0 };
	struct idmap map = { 0 };
	unsigned int seed = 2;

	for (int i = 0; i < 100000; i++) {
		u64 id = rand_r(&seed) % IDS;
		void *next = rand_r(&seed) % 2 ? &values[i % IDS] : NULL;

		assert_ptr_equal(next ? idmap_put(&map, id << 20, next) :
					idmap_remove(&map, id << 20),
				 want[id]);
		want[id] = next;
	}
	for (u64 id = 0; id < IDS; id++)
		assert_ptr_equal(idmap_remove(&map, id << 20), want[id]);
	assert_int_equal(map.count, 0);
	assert_between(map.capacity, 1, 32);
	idmap_release(&map, NULL);
}

static void paths_fold_as_text(void **state)
{
	static const char *const cases[][2] = {
		{ "/", "/" },
		{ "//a///b/", "/a/b" },
		{ "/a/./b/.", "/a/b" },
		{ "/a/../b", "/b" },
		{ "/../..", "/" },
		{ "/a/b/../../c/..", "/" },
		{ "/.../..a", "/.../..a" },
	};
	struct buffer path = { 0 };

	for (size_t i = 0; i < ARRAY_SIZE(cases); i++) {
		path.len = 0;
		buffer_printf(&path, "x%s", cases[i][0]);
		path_normalize(&path, 1, SIZE_MAX);
		assert_string_equal(buffer_string(&path) + 1, cases[i][1]);
	}
	buffer_assign(&path, span_of_text("/real/dir/../link/./../x"));
	path_normalize(&path, 0, strlen("/real/dir"));
	assert_string_equal(buffer_string(&path), "/real/link/../x");
	buffer_release(&path);
}

static const char *nearest(const char *typed)
{
	static const char *const words[] = { "open", "openat", "read", "write" };
	struct suggestion suggestion = { typed };

	for (size_t i = 0; i < ARRAY_SIZE(words); i++)
		suggestion_consider(&suggestion, words[i]);
	return suggestion.best;
}

static void only_a_near_word_is_suggested(void **state)
{
	assert_string_equal(nearest("opnat"), "openat");
	assert_string_equal(nearest("WIRTE"), "write");
	assert_null(nearest("socket"));
}

enum { NR_LANES = 9, LANE_LENGTH = 200 };

struct numbers {
	struct merge_input input;
	u64 times[LANE_LENGTH];
	size_t count, taken;
};

struct merged {
	u64 last;
	size_t count;
};

static u64 advance_numbers(struct merge_input *input, u64 until, void *context)
{
	struct numbers *numbers = container_of(input, struct numbers, input);
	struct merged *merged = context;

	for (; numbers->taken < numbers->count; numbers->taken++) {
		u64 time = numbers->times[numbers->taken];

		if (time > until)
			return time;
		assert_true(time >= merged->last);
		merged->last = time;
		merged->count++;
	}
	return MERGE_INPUT_EMPTY;
}

static void lanes_merge_in_order_up_to_a_time(void **state)
{
	static struct numbers all[NR_LANES];
	struct merge_input *inputs[NR_LANES];
	struct merged merged = { 0 };
	unsigned int seed = 3;
	size_t early = 0, total = 0;

	for (size_t i = 0; i < NR_LANES; i++) {
		u64 time = 1;

		all[i] = (struct numbers){ { advance_numbers },
					   .count = i * LANE_LENGTH / NR_LANES };
		for (size_t j = 0; j < all[i].count; j++, total++) {
			all[i].times[j] = time += rand_r(&seed) % 20;
			early += time <= 500;
		}
		inputs[i] = &all[i].input;
	}
	merge_by_time(inputs, NR_LANES, 500, &merged);
	assert_int_equal(merged.count, early);
	merge_by_time(inputs, NR_LANES, ~0ULL, &merged);
	assert_int_equal(merged.count, total);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(numbers_print_as_printf_prints_them),
		cmocka_unit_test(escapes_cannot_be_misread),
		cmocka_unit_test(a_map_agrees_with_an_array_and_shrinks),
		cmocka_unit_test(paths_fold_as_text),
		cmocka_unit_test(only_a_near_word_is_suggested),
		cmocka_unit_test(lanes_merge_in_order_up_to_a_time),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
