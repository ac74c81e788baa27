/* The manual, --help and the completions against the option table. Run at the top of the tree. */
#include "../../trace/cli/option.h"

#include <ctype.h>
#include <fcntl.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdio.h>

#include <cmocka.h>

static struct buffer manual;
static struct options options;

/* Reads the man page as plain text: without font changes, and with "\-" as "-". */
static int read_manual(void **state)
{
	struct buffer source = { 0 };
	int ret = buffer_read_file(&source, AT_FDCWD, "docs/ftrace-live.1");

	for (const char *at = buffer_string(&source); *at; at++) {
		if (at[0] == '\\' && at[1] == 'f' && at[2])
			at += 2;
		else if (at[0] != '\\')
			buffer_char(&manual, *at);
	}
	buffer_release(&source);
	return ret;
}

/* What ftrace-live prints for up to three arguments. */
static const char *printed(const char *first, const char *second, const char *third)
{
	char *argv[] = { "ftrace-live", (char *)first, (char *)second, (char *)third, NULL };
	struct error err;

	options_release(&options);
	assert_int_equal(options_parse(&options, 2 + !!second + !!third, argv, &err), 0);
	return buffer_string(&options.text);
}

static bool is_word_part(char c)
{
	return isalnum((u8)c) || c == '-';
}

static void expect_word(const char *text, const char *where, const char *prefix, const char *name)
{
	char word[64];
	size_t len = snprintf(word, sizeof(word), "%s%s", prefix, name);

	for (const char *at = text; (at = strstr(at, word)); at++)
		if ((at == text || !is_word_part(at[-1])) && !is_word_part(at[len]))
			return;
	fail_msg("%s lacks %s", where, word);
}

/* The paragraph that explains @row, in @entry. */
static const char *manual_entry(struct buffer *entry, const struct option_row *row)
{
	const char *begin, *end;

	entry->len = 0;
	if (row->letter)
		buffer_printf(entry, ".TP\n-%c, --%s", row->letter, row->name);
	else
		buffer_printf(entry, ".TP\n--%s", row->name);
	begin = buffer_string(&manual);
	while ((begin = strstr(begin + 1, buffer_string(entry))) && is_word_part(begin[entry->len]))
		continue;
	if (!begin) {
		fail_msg("the manual has no entry for --%s", row->name);
		return "";
	}
	end = strstr(begin + 1, ".TP\n-") ?: begin + strlen(begin);
	entry->len = 0;
	buffer_add(entry, begin, end - begin);
	return buffer_string(entry);
}

static void expect_choices(const char *text, const struct option_row *row, bool with_all)
{
	for (const struct choice *choice = row->choices; choice && choice->name; choice++) {
		bool is_all = !strcmp(choice->name, "all") || !strcmp(choice->name, "none");

		if (!choice->unlisted && (with_all || !is_all))
			expect_word(text, row->name, "", choice->name);
	}
	for (const struct view_ops *const *view = row->views; view && *view; view++)
		expect_word(text, row->name, "", (*view)->name);
}

static void the_manual_explains_every_option_and_choice(void **state)
{
	struct buffer entry = { 0 };

	for_each_option(group, row) {
		if (row->instead)
			expect_word(buffer_string(&manual), "the manual", "--", row->name);
		else
			expect_choices(manual_entry(&entry, row), row, false);
	}
	for (const struct syscall_class *set = syscall_classes; set->name; set++)
		if (set->name[0] == '%' && strcmp(set->name, "%network") != 0)
			expect_word(buffer_string(&manual), "the manual", "", set->name);
	buffer_release(&entry);
}

static void the_manual_names_no_other_option(void **state)
{
	for (const char *at = buffer_string(&manual); (at = strstr(at, "--")); at += 2) {
		struct span name = { at + 2, strspn(at + 2, "abcdefghijklmnopqrstuvwxyz0-") };
		const struct option_row *row = option_by_name(name);

		if (name.len && (!row || !span_is(name, row->name)))
			fail_msg("there is no --%.*s", (int)name.len, name.bytes);
	}
}

static void help_names_every_option(void **state)
{
	for_each_option(group, row) {
		if (row->instead)
			continue;
		expect_word(printed("--help=all", NULL, NULL), "--help=all", "--", row->name);
		expect_word(printed("--help", NULL, NULL), "--help", row->letter ? "-" : "--",
			    row->letter ? (char[]){ row->letter, '\0' } : row->name);
	}
}

static void completion_offers_every_option_and_choice(void **state)
{
	for_each_option(group, row) {
		char word[64];

		if (row->instead)
			continue;
		expect_word(printed("--complete", "-", NULL), "completion", "--", row->name);
		snprintf(word, sizeof(word), "--%s=", row->name);
		expect_choices(printed("--complete", word, NULL), row, true);
	}
}

static void no_two_options_share_a_name(void **state)
{
	for_each_option(group, row) {
		assert_ptr_equal(option_by_name(span_of_text(row->name)), row);
		if (row->letter)
			assert_ptr_equal(option_by_letter(row->letter), row);
		for (size_t i = 0; i < ARRAY_SIZE(row->qualifiers) && row->qualifiers[i]; i++)
			assert_ptr_equal(option_by_qualifier(span_of_text(row->qualifiers[i])),
					 row);
	}
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(the_manual_explains_every_option_and_choice),
		cmocka_unit_test(the_manual_names_no_other_option),
		cmocka_unit_test(help_names_every_option),
		cmocka_unit_test(completion_offers_every_option_and_choice),
		cmocka_unit_test(no_two_options_share_a_name),
	};

	return cmocka_run_group_tests(tests, read_manual, NULL);
}
