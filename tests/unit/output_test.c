/* The output, against real files, pipes and commands in a scratch directory. */
#include <fcntl.h>
#include <ftw.h>
#include <setjmp.h>
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <unistd.h>

#include "base/output.h"

#include <cmocka.h> /* Last: it makes a macro of fail. */

static char directory[] = "/tmp/ftrace-live-output-XXXXXX";
static struct buffer contents;
static struct error err;

static int enter_directory(void **state)
{
	signal(SIGPIPE, SIG_IGN);
	return !mkdtemp(directory) || chdir(directory);
}

static int remove_entry(const char *path, const struct stat *file, int type, struct FTW *place)
{
	return remove(path);
}

static int remove_directory(void **state)
{
	buffer_release(&contents);
	return nftw(directory, remove_entry, 4, FTW_DEPTH | FTW_PHYS);
}

static const char *read_back(const char *path)
{
	contents.len = 0;
	assert_int_equal(buffer_read_file(&contents, AT_FDCWD, path), 0);
	return buffer_string(&contents);
}

static struct output *begin(struct output_options options)
{
	struct output *out;

	assert_int_equal(output_open(&out, &options, STDERR_FILENO, &err), 0);
	assert_int_equal(output_begin(out, &err), 0);
	return out;
}

static void print(struct output *out, u32 tid, const char *text)
{
	buffer_text(output_buffer(out, tid), text);
	output_appended(out);
}

static void write_file(struct output_options options, const char *text)
{
	struct output *out = begin(options);

	print(out, 0, text);
	assert_int_equal(output_close(out, &err), 0);
}

static void nothing_is_destroyed_before_the_trace_begins(void **state)
{
	struct output *out;

	write_file((struct output_options){ "old" }, "precious\n");
	assert_int_equal(output_open(&out, &(struct output_options){ "old" }, -1, &err), 0);
	assert_int_equal(output_close(out, &err), 0);
	assert_string_equal(read_back("old"), "precious\n");

	assert_int_equal(output_open(&out, &(struct output_options){ "new" }, -1, &err), 0);
	assert_int_equal(output_close(out, &err), 0);
	assert_int_equal(access("new", F_OK), -1);
}

static void a_file_is_replaced_or_appended_to(void **state)
{
	write_file((struct output_options){ "log" }, "a long first run\n");
	write_file((struct output_options){ "log" }, "b\n");
	write_file((struct output_options){ "log", .append = true }, "c\n");
	assert_string_equal(read_back("log"), "b\nc\n");
}

static void places_that_cannot_be_written_are_refused(void **state)
{
	static const struct output_options bad[] = {
		{ "" },
		{ "." },
		{ "none/log" },
		{ "| " },
		{ "none/log", .per_thread = true },
		{ "/dev/null/log", .per_thread = true },
		{ "!cat", .per_thread = true },
	};
	struct output *out;

	for (size_t i = 0; i < ARRAY_SIZE(bad); i++)
		assert_true(output_open(&out, &bad[i], -1, &err) < 0);
}

static void a_write_ends_with_a_line_until_a_flush(void **state)
{
	struct output *out = begin((struct output_options){ "log" });

	print(out, 0, "whole\n");
	buffer_fill(output_buffer(out, 0), 'x', MIB);
	output_appended(out);
	assert_string_equal(read_back("log"), "whole\n");
	assert_int_equal(output_flush(out, &err), 0);
	assert_int_equal(strlen(read_back("log")), output_size(out));
	assert_int_equal(output_size(out), strlen("whole\n") + MIB);
	assert_int_equal(output_close(out, &err), 0);
}

static void other_text_ends_an_open_line(void **state)
{
	struct output *out = begin((struct output_options){ "log" });

	print(out, 1, "one");
	output_leave_line_open(out, 1, " ...\n");
	assert_null(output_continue_line(out, 2));
	buffer_text(output_continue_line(out, 1), " goes on");
	output_leave_line_open(out, 1, " ...\n");
	print(out, 0, "report\n");
	assert_null(output_continue_line(out, 1));
	assert_int_equal(output_close(out, &err), 0);
	assert_string_equal(read_back("log"), "one goes on ...\nreport\n");
}

static void threads_may_outnumber_fds(void **state)
{
	enum { THREADS = 200 };
	struct output *out = begin((struct output_options){ "t", .per_thread = true });
	struct rlimit old;
	char name[16];

	write_file((struct output_options){ "t.1" }, "an earlier run\n");
	assert_int_equal(getrlimit(RLIMIT_NOFILE, &old), 0);
	assert_int_equal(setrlimit(RLIMIT_NOFILE, &(struct rlimit){ 32, old.rlim_max }), 0);
	for (u32 tid = 1; tid <= THREADS; tid++)
		print(out, tid, "a\n");
	assert_int_equal(output_flush(out, &err), 0);
	for (u32 tid = 1; tid <= THREADS; tid++) {
		print(out, tid, "b\n");
		output_forget(out, tid);
		print(out, tid, "tid reused\n");
	}
	assert_int_equal(output_size(out), THREADS * strlen("a\nb\ntid reused\n"));
	assert_int_equal(output_close(out, &err), 0);
	assert_int_equal(setrlimit(RLIMIT_NOFILE, &old), 0);

	for (int tid = 1; tid <= THREADS; tid++) {
		snprintf(name, sizeof(name), "t.%d", tid);
		assert_string_equal(read_back(name), "a\nb\ntid reused\n");
	}
	assert_int_equal(access("t", F_OK), -1);
}

static void a_full_disk_is_remembered(void **state)
{
	struct output *out = begin((struct output_options){ "/dev/full" });

	print(out, 0, "lost\n");
	assert_int_equal(output_flush(out, &err), -ENOSPC);
	assert_int_equal(output_close(out, &err), -ENOSPC);
	assert_string_equal(err.message, "cannot write to /dev/full: No space left on device");
}

static void a_command_that_stops_reading_is_a_broken_pipe(void **state)
{
	struct output *out = begin((struct output_options){ "|true" });

	buffer_fill(output_buffer(out, 0), '\n', 2 * MIB);
	assert_int_equal(output_close(out, &err), -EPIPE);
}

static void a_command_that_is_not_found_is_an_error(void **state)
{
	assert_true(output_close(begin((struct output_options){ "|./none 2>/dev/null" }), &err) <
		    0);
	assert_non_null(strstr(err.message, "could not run './none"));
	write_file((struct output_options){ "|grep absent" }, "text\n");
}

static void a_command_starts_with_default_signals(void **state)
{
	const u64 standard_signals = 0x7fffffff;
	sigset_t blocked, old;
	char *next;

	sigemptyset(&blocked);
	sigaddset(&blocked, SIGINT);
	sigprocmask(SIG_BLOCK, &blocked, &old);
	write_file(
		(struct output_options){
			"|exec sed -nE 's/^Sig(Blk|Ign)://p' /proc/self/status - >masks" },
		"SigBlk: 77\n");
	sigprocmask(SIG_SETMASK, &old, NULL);

	assert_int_equal(strtoull(read_back("masks"), &next, 16), 0);
	assert_int_equal(strtoull(next, &next, 16) & standard_signals, 0);
	assert_string_equal(next, "\n 77\n");
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(nothing_is_destroyed_before_the_trace_begins),
		cmocka_unit_test(a_file_is_replaced_or_appended_to),
		cmocka_unit_test(places_that_cannot_be_written_are_refused),
		cmocka_unit_test(a_write_ends_with_a_line_until_a_flush),
		cmocka_unit_test(other_text_ends_an_open_line),
		cmocka_unit_test(threads_may_outnumber_fds),
		cmocka_unit_test(a_full_disk_is_remembered),
		cmocka_unit_test(a_command_that_stops_reading_is_a_broken_pipe),
		cmocka_unit_test(a_command_that_is_not_found_is_an_error),
		cmocka_unit_test(a_command_starts_with_default_signals),
	};

	return cmocka_run_group_tests(tests, enter_directory, remove_directory);
}
