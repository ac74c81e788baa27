/* The parts that the reports are built from. */
#include <setjmp.h>
#include <stdarg.h>
#include <stdlib.h>

#include "base/histogram.h"
#include "base/tally.h"
#include "../../trace/view/report/name_tree.h"
#include "../../trace/view/table/table.h"

#include <cmocka.h>

#include "between.h"

static int compare(const void *a, const void *b)
{
	return (*(const u64 *)a > *(const u64 *)b) - (*(const u64 *)a < *(const u64 *)b);
}

static void percentiles_are_within_two_percent(void **state)
{
	enum { COUNT = 5000 };
	static u64 values[COUNT];
	struct histogram halves[2] = { 0 };
	unsigned int seed = 1;

	for (size_t i = 0; i < COUNT; i++) {
		values[i] = (u64)rand_r(&seed) >> rand_r(&seed) % 28;
		histogram_add(&halves[i % 2], values[i]);
	}
	histogram_merge(&halves[0], &halves[1]);
	qsort(values, COUNT, sizeof(*values), compare);
	for (unsigned int percent = 1; percent <= 100; percent++) {
		u64 exact = values[COUNT / 100 * percent - 1];

		assert_between(histogram_percentile(&halves[0], percent), exact - exact / 50,
			       exact + exact / 50);
	}
	histogram_release(&halves[0]);
	histogram_release(&halves[1]);
}

static void a_tally_keeps_its_order_through_removals(void **state)
{
	struct tally tally = { 0 };
	int expected = 1, *value;

	for (int i = 0; i < 1000; i++)
		*(int *)tally_get(&tally, (struct span){ (char *)&i, sizeof(i) }, sizeof(i)) = i;
	for (int i = 0; i < 1000; i += 2)
		tally_remove(&tally, tally_find(&tally, (struct span){ (char *)&i, sizeof(i) }));
	tally_for_each(&tally, value) {
		assert_int_equal(*value, expected);
		assert_ptr_equal(tally_find(&tally, tally_key(value)), value);
		expected += 2;
	}
	assert_int_equal(expected, 1001);
	tally_release(&tally, NULL);
}

static struct name_node *node_at(struct name_tree *tree, const char *path)
{
	return name_tree_find(tree, 0, span_of_text(path), true);
}

static void assert_paths(const struct name_node *node, const char *now, const char *former)
{
	struct buffer path = { 0 };

	name_node_path(node, &path);
	assert_string_equal(buffer_string(&path), now);
	name_node_former_path(node, &path);
	assert_string_equal(buffer_string(&path), former);
	buffer_release(&path);
}

static void files_follow_their_directory(void **state)
{
	struct name_tree tree = { 0 };
	struct name_node *deep = node_at(&tree, "/a/x/file"), *beside = node_at(&tree, "/ab/file");
	struct name_node *other = node_at(&tree, "/c/file");

	name_tree_move(&tree, node_at(&tree, "/a"), node_at(&tree, "/b"));
	assert_paths(deep, "/b/x/file", "/a/x/file");
	name_tree_exchange(&tree, node_at(&tree, "/b"), node_at(&tree, "/c"));
	assert_null(name_tree_find(&tree, 0, span_of_text("/a/x/file"), false));
	assert_ptr_equal(node_at(&tree, "/c/x/file"), deep);
	assert_paths(deep, "/c/x/file", "/b/x/file");
	assert_paths(beside, "/ab/file", "");
	assert_paths(other, "/b/file", "/c/file");
	assert_paths(node_at(&tree, "/c/later"), "/c/later", "");
	name_tree_release(&tree);
}

static void quantities_have_three_digits(void **state)
{
	static const struct {
		void (*print)(struct buffer *out, u64 value);
		u64 value;
		const char *want;
	} cases[] = {
		{ print_bytes, 99999, "99999" },
		{ print_bytes, 100000, "97.7K" },
		{ print_bytes, 1023 * KIB, "1.00M" },
		{ print_bytes, UINT64_MAX, "16.0E" },
		{ print_duration, 0, "0" },
		{ print_duration, 999499, "999us" },
		{ print_duration, 999500, "1.00ms" },
		{ print_duration, 12500 * NS_PER_MS, "12.5s" },
		{ print_duration, 3725 * NS_PER_SEC, "1h02m" },
	};
	struct buffer text = { 0 };

	for (size_t i = 0; i < ARRAY_SIZE(cases); i++) {
		text.len = 0;
		cases[i].print(&text, cases[i].value);
		assert_string_equal(buffer_string(&text), cases[i].want);
	}
	buffer_release(&text);
}

static void a_table_prints_as_text_and_as_json(void **state)
{
	static const struct column columns[] = {
		{ "size", "SIZE", CELL_BYTES, IN_ALL },
		{ "unused", "UNUSED", CELL_COUNT, IN_ALL, COLUMN_OPTIONAL },
		{ "argv", "COMMAND", CELL_COMMAND, IN_ALL },
		{ "note", "see", CELL_TEXT, IN_ALL, COLUMN_BELOW },
	};
	struct table *table = table_create("rows", columns, ARRAY_SIZE(columns));
	struct buffer out = { 0 };

	table_add_row(table, 1);
	table_set_number(table, 0, 7);
	table_set_data(table, 2, "echo\0it's\0", 11);
	table_add_row(table, 2);
	table_set_number(table, 0, 12345);
	table_set_text(table, 3, "\033");
	table_sort(table, 0, false);
	table_print_text(&out, table);
	assert_string_equal(buffer_string(&out), " SIZE  COMMAND\n"
						 "12345\n"
						 "         see \\33\n"
						 "    7  echo 'it'\\''s' ''\n");
	out.len = 0;
	table_print_json(&out, table);
	assert_string_equal(buffer_string(&out), "[{\"size\":12345,\"note\":\"\\u001b\"},"
						 "{\"size\":7,\"argv\":[\"echo\",\"it's\",\"\"]}]");
	table_free(table);
	buffer_release(&out);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(percentiles_are_within_two_percent),
		cmocka_unit_test(a_tally_keeps_its_order_through_removals),
		cmocka_unit_test(files_follow_their_directory),
		cmocka_unit_test(quantities_have_three_digits),
		cmocka_unit_test(a_table_prints_as_text_and_as_json),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
