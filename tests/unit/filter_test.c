/* The filter's verdicts on calls that are built by hand, and what it says to bad input. */
#include <setjmp.h>
#include <signal.h>
#include <stdarg.h>

#include "filter/filter.h"

#include <cmocka.h> /* Last: it makes a macro of fail. */

#define WORDS(...)                                                                             \
	{                                                                                      \
		(const char *[]){ __VA_ARGS__ }, ARRAY_SIZE(((const char *[]){ __VA_ARGS__ })) \
	}
#define PATH_ADDRESS 0x1000
#define START (50 * NS_PER_SEC)

/* The stream starts at 23:59:50 in a zone that is an hour ahead of UTC. */
static const struct stream_info info = {
	.start_time = START,
	.start_realtime = 1700002790 * NS_PER_SEC,
	.utc_offset = 3600,
};

static const struct thread thread = { .tid = 11, .pid = 10, .uid = 0, .comm = "a-very-long-nam" };
static struct buffer entry, exit_record;
static struct filter *filter;
static struct call call;

static int release(void **state)
{
	filter_free(filter);
	buffer_release(&entry);
	buffer_release(&exit_record);
	return 0;
}

static void use(struct filter_options options)
{
	struct error err;

	filter_free(filter);
	assert_int_equal(filter_create(&filter, &options, false, &err), 0);
	filter_begin(filter, &info, NULL);
}

static void name_fd(struct buffer *record, int fd, const char *name)
{
	struct item *item = item_add(record, 0, ITEM_FD, fd, NULL,
				     sizeof(struct fd_info) + strlen(name));

	memset(item + 1, 0, sizeof(struct fd_info));
	memcpy((char *)(item + 1) + sizeof(struct fd_info), name,
	       item->len - sizeof(struct fd_info));
}

/* A running call whose arguments are @fd, which is open on @fd_name, and the address of @path. */
static void enter(const char *name, int fd, const char *fd_name, const char *path)
{
	struct record_enter *rec;

	entry.len = 0;
	rec = record_add(&entry, RECORD_ENTER, thread.tid, START);
	rec->head.flags = entry_flags_of_abi(abi_native()->id);
	rec->nr = syscall_number(abi_native(), name);
	rec->args[0] = fd;
	rec->args[1] = PATH_ADDRESS;
	if (fd_name)
		name_fd(&entry, fd, fd_name);
	if (path)
		item_add(&entry, 0, ITEM_MEMORY, PATH_ADDRESS, path, strlen(path) + 1);
	call = (struct call){ &thread, .start = START, .end = START,
			      .entry = (const void *)entry.data };
	call_bind(&call, call.entry);
}

static void leave(s64 result, const char *fd_name, u64 duration)
{
	exit_record.len = 0;
	record_add(&exit_record, RECORD_EXIT, thread.tid, START + duration);
	if (fd_name)
		name_fd(&exit_record, (int)result, fd_name);
	call.exit = (const void *)exit_record.data;
	call.state = CALL_RETURNED;
	call.result = result;
	call.error = result < 0 ? (int)-result : 0;
	call.end = START + duration;
}

static void paths_match_by_name_directory_or_glob(void **state)
{
	static const struct {
		const char *pattern, *name;
		bool kept;
	} cases[] = {
		{ "/etc/passwd", "/etc/passwd", true },
		{ "/etc/passwd", "/etc/passwd-", false },
		{ "/etc", "/etc/a/b", true },
		{ "//etc/./x/../", "/etc/a", true },
		{ "/etc", "/etcetera", false },
		{ "/", "/a", true },
		{ "/", "pipe:[7]", false },
		{ "*.conf", "/etc/a/b.conf", true },
		{ "*.conf", "/etc/a.conf/b", false },
		{ "/etc/*.conf", "/etc/b.conf", true },
		{ "/etc/*.conf", "/etc/a/b.conf", false },
		{ "/etc/**.conf", "/etc/a/b.conf", true },
		{ "/proc/*/fd", "/proc/1/fd/3", true },
		{ "**/a/*.c", "/x/y/a/b.c", true },
		{ "/a[1]", "/a[1]/b", true },
		{ "pipe:[71]", "pipe:[71]", true },
		{ "socket:*", "socket:[7]", true },
		{ "src/main.c", "/home/me/src/main.c", true },
		{ "src/main.c", "/home/me/mysrc/main.c", false },
	};

	for (size_t i = 0; i < ARRAY_SIZE(cases); i++) {
		use((struct filter_options){ .paths = WORDS(cases[i].pattern) });
		enter("fsync", 3, cases[i].name, NULL);
		if (filter_call(filter, &call) != (cases[i].kept ? VERDICT_KEEP : VERDICT_DROP))
			fail_msg("-P %s on %s", cases[i].pattern, cases[i].name);
	}
}

/* Only the exit can tell that a path does not lead there through a link. */
static void a_directory_counts_only_as_the_start_of_a_path(void **state)
{
	static const struct {
		s64 dirfd;
		const char *directory, *path;
		enum verdict want;
	} cases[] = {
		{ FD_CWD, "/work", "a", VERDICT_KEEP },
		{ FD_CWD, "/work", "/etc/a", VERDICT_AT_END },
		{ FD_CWD, "/work", "../a", VERDICT_AT_END },
		{ FD_CWD, "/tmp", "../work/a", VERDICT_KEEP },
		{ FD_CWD, "/work", NULL, VERDICT_AT_END },
		{ 3, "/work", "/etc/a", VERDICT_AT_END },
		{ 3, "/work/a", "", VERDICT_KEEP },
		{ 3, "/work/a", NULL, VERDICT_KEEP },
		{ 3, NULL, "/work/a", VERDICT_KEEP },
		{ 3, NULL, "work", VERDICT_AT_END },
	};

	use((struct filter_options){ .paths = WORDS("/work") });
	for (size_t i = 0; i < ARRAY_SIZE(cases); i++) {
		enter("unlinkat", cases[i].dirfd, cases[i].directory, cases[i].path);
		if (filter_call(filter, &call) != cases[i].want)
			fail_msg("case %zu", i);
	}
}

static void an_open_may_match_by_its_result(void **state)
{
	use((struct filter_options){ .paths = WORDS("/target") });
	enter("openat", FD_CWD, "/", "link");
	assert_int_equal(filter_call(filter, &call), VERDICT_AT_END);
	leave(3, "/target", 0);
	assert_int_equal(filter_call(filter, &call), VERDICT_KEEP);
	leave(3, "/other", 0);
	assert_int_equal(filter_call(filter, &call), VERDICT_DROP);
}

static void outcomes_are_decided_at_the_end(void **state)
{
	const struct {
		struct filter_options options;
		s64 kept, dropped;
	} cases[] = {
		{ { .status = "failed" }, -EIO, 0 },
		{ { .status = "!failed" }, 0, -EIO },
		{ { .errnos = WORDS("enoent,13") }, -EACCES, -EIO },
		{ { .errnos = WORDS("EIO", "EWOULDBLOCK") }, -EAGAIN, 0 },
		{ { .errnos = WORDS("!EAGAIN") }, -EIO, 0 },
		{ { .errnos = WORDS("!EAGAIN") }, -EIO, -EAGAIN },
	};

	for (size_t i = 0; i < ARRAY_SIZE(cases); i++) {
		use(cases[i].options);
		enter("fsync", 3, NULL, NULL);
		assert_int_equal(filter_call(filter, &call), VERDICT_AT_END);
		leave(cases[i].kept, NULL, 0);
		assert_int_equal(filter_call(filter, &call), VERDICT_KEEP);
		leave(cases[i].dropped, NULL, 0);
		assert_int_equal(filter_call(filter, &call), VERDICT_DROP);
	}
	use((struct filter_options){ .min_duration = NS_PER_MS });
	leave(0, NULL, NS_PER_MS);
	assert_int_equal(filter_call(filter, &call), VERDICT_KEEP);
	leave(0, NULL, NS_PER_MS - 1);
	assert_int_equal(filter_call(filter, &call), VERDICT_DROP);
}

static void threads_pass_every_list(void **state)
{
	const struct {
		struct filter_options options;
		bool kept;
	} cases[] = {
		{ { .pids = WORDS("9,10") }, true },
		{ { .pids = WORDS("9\n10 ") }, true },
		{ { .pids = WORDS("11") }, false },
		{ { .tids = WORDS("9", "11") }, true },
		{ { .tids = WORDS("!9,11") }, false },
		{ { .pids = WORDS("10"), .tids = WORDS("!11") }, false },
		{ { .uids = WORDS("root") }, true },
		{ { .uids = WORDS("!0") }, false },
		{ { .comms = WORDS("sh,a-very-long-name-indeed") }, true },
		{ { .comms = WORDS("a-very") }, false },
		{ { .comms = WORDS("!sh") }, true },
		{ { .comms = WORDS("a*") }, true },
		{ { .comms = WORDS("a*", "!*long*") }, false },
	};

	for (size_t i = 0; i < ARRAY_SIZE(cases); i++) {
		use(cases[i].options);
		assert_false(filter_keeps_all_calls(filter));
		if (filter_thread(filter, &thread) != cases[i].kept)
			fail_msg("case %zu", i);
	}
}

static void signals_go_by_name_or_number(void **state)
{
	use((struct filter_options){ .signals = "!chld,SIGINT,10" });
	assert_true(filter_keeps_all_calls(filter));
	assert_true(filter_signal(filter, SIGTERM));
	assert_false(filter_signal(filter, SIGCHLD) || filter_signal(filter, SIGINT) ||
		     filter_signal(filter, 10));
	use((struct filter_options){ .signals = "none" });
	assert_false(filter_signal(filter, SIGTERM));
}

static void times_are_offsets_or_as_printed(void **state)
{
	static const struct {
		const char *since, *until;
		u64 first, last;
	} cases[] = {
		{ "200ms", "2m", 200 * NS_PER_MS, 120 * NS_PER_SEC },
		{ "1.5", "+2s", 1500 * NS_PER_MS, 2 * NS_PER_SEC },
		{ "23:59:51.5", "00:01", 1500 * NS_PER_MS, 70 * NS_PER_SEC + 999 },
		{ "1700002791.000001", "1700002792.000000001", NS_PER_SEC + 1000,
		  2 * NS_PER_SEC + 1 },
	};

	for (size_t i = 0; i < ARRAY_SIZE(cases); i++) {
		use((struct filter_options){ .since = cases[i].since, .until = cases[i].until });
		assert_false(filter_time(filter, START + cases[i].first - 1));
		assert_true(filter_time(filter, START + cases[i].first));
		assert_true(filter_time(filter, START + cases[i].last));
		assert_false(filter_time(filter, START + cases[i].last + 1));
	}
	use((struct filter_options){ .since = "23:00" });
	assert_true(filter_time(filter, START));
	use((struct filter_options){ .until = "23:00" });
	assert_false(filter_time(filter, START));
}

static void bad_input_is_named_with_a_cure(void **state)
{
	const struct {
		struct filter_options options;
		const char *want;
	} cases[] = {
		{ { .errnos = WORDS("EACCESS") }, "did you mean 'EACCES'?" },
		{ { .errnos = WORDS("0") }, "no error '0'" },
		{ { .errnos = WORDS("EIO"), .status = "successful" }, "choose one" },
		{ { .signals = "SIGCHILD" }, "did you mean 'SIGCHLD'?" },
		{ { .signals = "trem" }, "did you mean 'TERM'?" },
		{ { .status = "success" }, "did you mean 'successful'?" },
		{ { .uids = WORDS("roto") }, "did you mean 'root'?" },
		{ { .pids = WORDS("12x") }, "'12x'" },
		{ { .tids = WORDS("!") }, "--tid needs a list" },
		{ { .comms = WORDS("") }, "--comm needs a list" },
		{ { .fds = "-1" }, "--trace-fds" },
		{ { .paths = WORDS("") }, "-P needs" },
		{ { .since = "24:00" }, "'24:00'" },
		{ { .until = "12:00:60" }, "'12:00:60'" },
		{ { .since = "2s", .until = "1s" }, "is after" },
	};

	for (size_t i = 0; i < ARRAY_SIZE(cases); i++) {
		struct filter *refused;
		struct error err;

		assert_int_equal(filter_create(&refused, &cases[i].options, false, &err), -EINVAL);
		assert_int_equal(err.status, 2);
		if (!strstr(err.message, cases[i].want))
			fail_msg("%s", err.message);
	}
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(paths_match_by_name_directory_or_glob),
		cmocka_unit_test(a_directory_counts_only_as_the_start_of_a_path),
		cmocka_unit_test(an_open_may_match_by_its_result),
		cmocka_unit_test(outcomes_are_decided_at_the_end),
		cmocka_unit_test(threads_pass_every_list),
		cmocka_unit_test(signals_go_by_name_or_number),
		cmocka_unit_test(times_are_offsets_or_as_printed),
		cmocka_unit_test(bad_input_is_named_with_a_cure),
	};

	return cmocka_run_group_tests(tests, NULL, release);
}
