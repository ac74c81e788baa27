#include "base/quantity.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>

#include <cmocka.h>

struct example {
	const char *text;
	s64 want; /* The value, or -errno. */
};

static void check(const struct example *examples, size_t count, int (*parse)(const char *, u64 *))
{
	for (size_t i = 0; i < count; i++) {
		u64 value = 0;
		s64 got = parse(examples[i].text, &value);

		if (!got)
			got = value;
		if (got != examples[i].want)
			fail_msg("'%s' is %lld, not %lld", examples[i].text, (long long)got,
				 (long long)examples[i].want);
	}
}

static int parse_seconds(const char *text, u64 *ns)
{
	return parse_duration(text, NS_PER_SEC, ns);
}

static void counts_are_whole_and_decimal(void **state)
{
	static const struct example examples[] = {
		{ "0", 0 },	     { "42", 42 },	   { " +42 ", 42 },
		{ "010", 10 },	     { "", -EINVAL },	   { "-1", -EINVAL },
		{ "1.5", -EINVAL },  { "1.000", -EINVAL }, { "1,000", -EINVAL },
		{ "0x10", -EINVAL }, { "1e3", 1000 },	   { "1e-3", -EINVAL },
		{ "1e30", -ERANGE }, { "1 2", -EINVAL },   { "99999999999999999999", -ERANGE },
	};

	check(examples, ARRAY_SIZE(examples), parse_count);
}

static void sizes_follow_coreutils(void **state)
{
	static const struct example examples[] = {
		{ "4096", 4096 },	 { "512B", 512 },	{ "64K", 65536 },
		{ "64k", 65536 },	 { "64 KiB", 65536 },	{ "64KB", 64000 },
		{ "10Mi", 10485760 },	 { "10mb", 10000000 },	{ "1g", 1073741824 },
		{ "1.5G", 1610612736 },	 { ".5k\r\n", 512 },	{ "K", -EINVAL },
		{ "1,5G", -EINVAL },	 { "4.096", -EINVAL },	{ "1G1M", -EINVAL },
		{ "-1K", -EINVAL },	 { "1.2.3K", -EINVAL }, { "10 bits", -EINVAL },
		{ "9000000T", -ERANGE },
	};

	check(examples, ARRAY_SIZE(examples), parse_size);
}

static void durations_are_exact_and_never_guessed(void **state)
{
	static const struct example examples[] = {
		{ "10", 10000000000 },
		{ "0.1", 100000000 },
		{ "0.000000001", 1 },
		{ "250ms", 250000000 },
		{ "200us", 200000 },
		{ "200\u00b5s", 200000 },
		{ "2m", 120000000000 },
		{ "1h30m", 5400000000000 },
		{ "1 min 30 sec", 90000000000 },
		{ "1D", 86400000000000 },
		{ "0.33333333333333333333333333", 333333333 },
		{ "1m30", -EINVAL },
		{ "30m1h", -EINVAL },
		{ "1s1s", -EINVAL },
		{ "1,5", -EINVAL },
		{ "1:30", -EINVAL },
		{ "inf", -EINVAL },
		{ ".", -EINVAL },
		{ "1 2", -EINVAL },
		{ "999999d", -ERANGE },
	};

	check(examples, ARRAY_SIZE(examples), parse_seconds);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(counts_are_whole_and_decimal),
		cmocka_unit_test(sizes_follow_coreutils),
		cmocka_unit_test(durations_are_exact_and_never_guessed),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
