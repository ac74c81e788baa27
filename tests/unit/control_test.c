/* Clients that --send never is: silent, slow, rude or gone. */
#include <stdio.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

#include "session/control.h"

/* Last, since it makes a macro of fail(). */
#include <setjmp.h>
#include <stdarg.h>

#include <cmocka.h>

static char directory[] = "/tmp/control-test-XXXXXX";
static struct sockaddr_un address = { AF_UNIX };

static int open_control(void **state)
{
	struct error err;

	return control_open((struct control **)state, address.sun_path, &err);
}

static int close_control(void **state)
{
	control_close(*state);
	return 0;
}

static void say(int fd, const char *text)
{
	assert_int_equal(write_all(fd, text, strlen(text)), 0);
}

static int connect_and_say(const char *text)
{
	int fd = socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0);

	assert_int_equal(connect(fd, (struct sockaddr *)&address, sizeof(address)), 0);
	say(fd, text);
	return fd;
}

static void assert_answer(int fd, const char *want)
{
	char got[256] = "";

	assert_true(recv(fd, got, sizeof(got) - 1, MSG_DONTWAIT) > 0);
	assert_string_equal(got, want);
	close(fd);
}

/* One look takes in a few connections only. */
static bool request_comes(struct control *control, struct control_request *request)
{
	for (int look = 0; look < 10; look++)
		if (control_next(control, request))
			return true;
	return false;
}

static void silent_clients_keep_nobody_waiting(void **state)
{
	struct control_request request;
	int silent[20], fd;

	for (size_t i = 0; i < ARRAY_SIZE(silent); i++)
		silent[i] = connect_and_say("");
	fd = connect_and_say("status\n");
	assert_true(request_comes(*state, &request));
	assert_int_equal(request.verb, CONTROL_STATUS);
	control_answer(*state, true, "fine");
	assert_answer(fd, "ok\nfine\n");
	for (size_t i = 0; i < ARRAY_SIZE(silent); i++)
		close(silent[i]);
}

static void a_request_may_come_in_pieces(void **state)
{
	struct control_request request;
	int fd = connect_and_say("dump /a ");

	assert_false(request_comes(*state, &request));
	say(fd, "file\r\n");
	assert_true(request_comes(*state, &request));
	assert_string_equal(request.path, "/a file");
	control_answer(*state, false, "no room");
	assert_answer(fd, "error\nno room\n");
}

static void a_request_waits_for_the_answer_before_it(void **state)
{
	int first = connect_and_say("pause\n"), second = connect_and_say("resume\n");
	struct control_request request;

	assert_true(request_comes(*state, &request));
	assert_false(request_comes(*state, &request));
	close(first);
	control_answer(*state, true, "to nobody, and without a SIGPIPE");
	assert_true(request_comes(*state, &request));
	assert_int_equal(request.verb, CONTROL_RESUME);
	close(second);
}

static void nonsense_is_answered_at_once(void **state)
{
	static char endless[8 * KIB];
	const char *const cases[][2] = {
		{ "dump file\n", "error\ndump needs an absolute path\n" },
		{ "\033c\n",
		  "error\nunknown command '\\33c'; send status, pause, resume, dump [FILE] or stop\n" },
		{ memset(endless, 'x', sizeof(endless) - 1), "error\nthe command is too long\n" },
	};

	for (size_t i = 0; i < ARRAY_SIZE(cases); i++) {
		int fd = connect_and_say(cases[i][0]);
		struct control_request request;

		assert_false(request_comes(*state, &request));
		assert_answer(fd, cases[i][1]);
	}
}

#define CONTROL_TEST(test) cmocka_unit_test_setup_teardown(test, open_control, close_control)

int main(void)
{
	const struct CMUnitTest tests[] = {
		CONTROL_TEST(silent_clients_keep_nobody_waiting),
		CONTROL_TEST(a_request_may_come_in_pieces),
		CONTROL_TEST(a_request_waits_for_the_answer_before_it),
		CONTROL_TEST(nonsense_is_answered_at_once),
	};
	int failures;

	if (!mkdtemp(directory))
		return 1;
	snprintf(address.sun_path, sizeof(address.sun_path), "%s/socket", directory);
	failures = cmocka_run_group_tests(tests, NULL, NULL);
	return rmdir(directory) || failures;
}
