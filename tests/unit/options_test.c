#include "cli/options.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdio.h>

#include <cmocka.h>

static struct options options;
static struct error err;

/* Parses words that single spaces divide. The result lasts until the next call. */
static int parse(const char *line)
{
	static char text[256];
	static char *argv[32];
	char *rest = text;
	int argc = 0;

	options_release(&options);
	snprintf(text, sizeof(text), "ftrace-live%s%s", *line ? " " : "", line);
	while ((argv[argc] = strsep(&rest, " ")))
		argc++;
	return options_parse(&options, argc, argv, &err);
}

static const struct options *parsed(const char *line)
{
	if (parse(line))
		fail_msg("%s: %s", line, err.message);
	return &options;
}

static const char *format_of(const char *line)
{
	return parsed(line)->view.format ? options.view.format->name : "none";
}

static void parsing_stops_at_the_command(void **state)
{
	assert_string_equal(parsed("-T ls -l -o x")->target.command[2], "-o");
	assert_null(options.output.path);
	assert_string_equal(parsed("-- -weird --help")->target.command[0], "-weird");
	assert_int_equal(options.mode, MODE_TRACE);
	assert_int_equal(parsed("-p 1 -p2,3 sleep 1")->target.pids.count, 2);
	assert_string_equal(options.target.pids.items[1], "2,3");
	assert_string_equal(options.target.command[0], "sleep");
	assert_string_equal(parsed("--timestamps time ls")->target.command[0], "time");
	assert_string_equal(parsed("--color never ls")->target.command[0], "ls");
	assert_int_equal(options.view.display.color, COLOR_NEVER);
	assert_int_equal(parsed("--sample 99 ls")->view.profile.sample_hz, 99);
	assert_string_equal(parsed("--sample 7z")->target.command[0], "7z");
	assert_int_equal(parsed("--color ls")->view.display.color, COLOR_ALWAYS);
}

static void repeated_letters_mean_more(void **state)
{
	assert_int_equal(parsed("-t ls")->view.display.time_precision, 0);
	assert_int_equal(parsed("-t -T -t ls")->view.display.time_precision, 6);
	assert_int_equal(options.view.display.time, TIME_OF_DAY);
	assert_int_equal(parsed("-tttt ls")->view.display.time, TIME_UNIX);
	assert_int_equal(parsed("-fy ls")->view.display.decode_fds, DECODE_PATH);
	assert_int_equal(parsed("-yyy ls")->view.display.decode_fds, DECODE_ALL);
	assert_int_equal(parsed("-q ls")->view.display.quiet, QUIET_ATTACH | QUIET_PERSONALITY);
	assert_true(parsed("-qq ls")->view.display.quiet & QUIET_EXIT);
	assert_int_equal(parsed("-qqq ls")->view.display.quiet, QUIET_ALL);
	assert_int_equal(parsed("-x ls")->view.display.hex, HEX_NON_ASCII);
	assert_int_equal(parsed("-xx ls")->view.display.hex, HEX_ALL);
	assert_int_equal(parsed("-kk ls")->view.profile.stacks, 2);
	assert_false(parsed("-fo log ls")->output.per_thread);
	assert_true(parsed("-ffolog ls")->output.per_thread);
	assert_false(parsed("-ff ls")->output.per_thread);
}

static void qualifiers_and_long_forms_are_straces(void **state)
{
	assert_string_equal(parsed("-e open,close ls")->filter.trace, "open,close");
	assert_string_equal(parsed("-e /a=b ls")->filter.trace, "/a=b");
	assert_string_equal(parsed("-e close -et=!%net ls")->filter.trace, "!%net");
	assert_string_equal(parsed("-e s=INT ls")->filter.signals, "INT");
	assert_string_equal(parsed("-e fd=3 ls")->filter.fds, "3");
	assert_string_equal(parsed("-z --failing-only ls")->filter.status, "failed");
	assert_int_equal(parsed("-e q=exit ls")->view.display.quiet, QUIET_EXIT);
	assert_true(number_set_has(&parsed("-e w=1,2 ls")->view.display.dump_writes, 2));
	assert_int_equal(parsed("--decode-fds=!dev ls")->view.display.decode_fds,
			 DECODE_ALL & ~DECODE_DEV);
	assert_int_equal(
		parsed("--timestamps=format:unix,precision:ns ls")->view.display.time_precision, 9);
	assert_int_equal(options.view.display.time, TIME_UNIX);
	assert_int_equal(parsed("--syscall-times=ms ls")->view.display.duration_precision, 3);
	assert_int_equal(parsed("--string-lim 4K ls")->view.display.decode.string_limit, 4096);
	assert_int_equal(parsed("-s9999999 ls")->view.display.decode.string_limit,
			 STRING_LIMIT_MAX);
	assert_false(syscall_set_has(&parsed("-v ls")->view.display.decode.abbreviated, 0, 0));
}

static void each_time_has_its_own_unit(void **state)
{
	parsed("--duration 1.5 --timeout 1.5 -c --interval 250ms ls");
	assert_int_equal(options.filter.min_duration, 1500 * NS_PER_US);
	assert_int_equal(options.limits.timeout, 1500 * NS_PER_MS);
	assert_int_equal(options.view.report.interval, 250 * NS_PER_MS);
}

static void other_views_take_the_place_of_lines(void **state)
{
	const char *lines = format_views[0]->name;

	assert_string_equal(format_of("ls"), lines);
	assert_string_equal(format_of("--record r ls"), "none");
	assert_string_equal(format_of("--record r -o log ls"), lines);
	assert_string_equal(format_of("--record r --format=json ls"), "json");
	assert_string_equal(format_of("--record r -c -o log ls"), "none");
	assert_string_equal(format_of("--top ls"), "none");
	assert_string_equal(format_of("-C ls"), lines);
	assert_true(options.view.report.summary);
	assert_string_equal(format_of("--report files --format JSON ls"), "none");
	assert_true(options.view.report.json);
}

static void profiles_imply_samples_only_when_live(void **state)
{
	assert_int_equal(parsed("--report cpu ls")->view.profile.sample_hz, 4000);
	assert_int_equal(parsed("--gmon d --sample=99 ls")->view.profile.sample_hz, 99);
	assert_int_equal(parsed("--report cpu --replay r")->view.profile.sample_hz, 0);
}

static void a_refusal_names_the_cause_and_the_cure(void **state)
{
	static const struct {
		const char *line, *cause, *cure;
	} cases[] = {
		{ "", "nothing to trace", "-p PID" },
		{ "--pid 1", "only filter", "-p PID" },
		{ "--recrod r ls", "--recrod", "did you mean --record?" },
		{ "--re r ls", "ambiguous", "--replay" },
		{ "\u2013top ls", "typographic dash", "type - or --" },
		{ "-j ls", "unknown option -j", "--help" },
		{ "-record r ls", "-record", "did you mean --record?" },
		{ "-e trcae=open ls", "trcae", "did you mean -e trace=?" },
		{ "-e errno=ENOENT ls", "errno", "did you mean --errno?" },
		{ "--report file ls", "'file'", "did you mean 'files'?" },
		{ "--engine=dtrace ls", "'dtrace'", "auto, bpf, perf, ptrace" },
		{ "--all=yes", "--all", "takes no value" },
		{ "-o", "-o needs", "FILE" },
		{ "--record -- ls", "--record needs", "FILE" },
		{ "-o --top ls", "-o needs", "FILE" },
		{ "--timeout 1,5 ls", "'1,5'", "0.5" },
		{ "--max-size 0 ls", "'0'", "64K" },
		{ "--sample=1000000 ls", "--sample", "100000 at most" },
		{ "--pgrep a --pgrep b", "--pgrep", "only once" },
		{ "-e kvm=vcpu ls", "-e kvm", "use strace" },
		{ "--top -c -o log ls", "--top -c", "leave out" },
		{ "--top -C ls", "--top", "--record" },
		{ "-D --top ls", "-D", "leave out --top" },
		{ "--kill-on-exit -p 1 ls", "--kill-on-exit", "leave out -p" },
		{ "--replay r ls", "--replay", "leave out 'ls'" },
		{ "--replay r -p 1", "--replay", "--pid" },
		{ "--check --replay r", "--check", "leave one" },
		{ "--blocked", "--blocked", "-p PID" },
		{ "-u nobody -p 1", "-u", "command" },
		{ "--wait ls", "--wait", "--pgrep" },
		{ "--unit a --cgroup b", "--unit", "choose one" },
		{ "--keep-last 1M ls", "--keep-last", "--record" },
		{ "--paused ls", "--paused", "--control" },
		{ "--send stop", "--send", "--control" },
		{ "-c -C ls", "-C", "choose one" },
		{ "-c --format=perfetto ls", "table", "--format=json" },
		{ "--interval 1 ls", "--interval", "--report" },
		{ "-ff -o |cat ls", "-ff", "-o" },
		{ "--record - -o - ls", "stdout", "a file" },
		{ "--record x -o x ls", "same file", "its own" },
		{ "--replay x --record x", "overwrite", "another file" },
	};

	for (size_t i = 0; i < ARRAY_SIZE(cases); i++) {
		char said[2048];

		if (!parse(cases[i].line))
			fail_msg("accepted: %s", cases[i].line);
		snprintf(said, sizeof(said), "%s; %s", err.message, err.cure ?: "");
		if (!strstr(said, cases[i].cause) || !strstr(said, cases[i].cure))
			fail_msg("%s: %s", cases[i].line, said);
		assert_int_equal(err.status, 2);
	}
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(parsing_stops_at_the_command),
		cmocka_unit_test(repeated_letters_mean_more),
		cmocka_unit_test(qualifiers_and_long_forms_are_straces),
		cmocka_unit_test(each_time_has_its_own_unit),
		cmocka_unit_test(other_views_take_the_place_of_lines),
		cmocka_unit_test(profiles_imply_samples_only_when_live),
		cmocka_unit_test(a_refusal_names_the_cause_and_the_cure),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
