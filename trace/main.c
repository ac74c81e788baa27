/* Reads the command line, runs one mode, and ends as that says. Only this file prints errors. */
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "session/control.h"
#include "host/install.h"
#include "session/session.h"
#include "capture/source.h"

/* A message may quote any name. Text in UTF-8 passes, and what could steer a terminal does not. */
static void add_harmless(struct buffer *line, const char *text)
{
	for (const u8 *at = (const u8 *)text; *at; at++) {
		bool is_c1 = at[0] == 0xc2 && at[1] >= 0x80 && at[1] < 0xa0;
		bool is_stray = *at >= 0x80 && *at < 0xc0 &&
				(at == (const u8 *)text || at[-1] < 0x80);

		if (is_c1)
			buffer_escaped(line, (const char *)at++, 2);
		else if (*at < ' ' || *at == 0x7f || is_stray)
			buffer_escaped(line, (const char *)at, 1);
		else
			buffer_char(line, (char)*at);
	}
}

static const char *speaker = "ftrace-live";

static void say(const char *message, const char *cure)
{
	struct buffer line = { 0 };

	add_harmless(&line, speaker);
	buffer_text(&line, ": ");
	add_harmless(&line, message);
	if (cure)
		buffer_printf(&line, "; %s", cure);
	buffer_char(&line, '\n');
	write_all(STDERR_FILENO, line.data, line.len);
	buffer_release(&line);
}

/* Returns the exit status. strace has one for every failure of its own. */
static int say_as_strace(const struct error *err)
{
	struct buffer line = { 0 };

	if (*err->strace_message) {
		say(err->strace_message, NULL);
		return 1;
	}
	say(err->message, err->cure);
	if (err->status == STATUS_USAGE) {
		buffer_text(&line, "Try '");
		add_harmless(&line, speaker);
		buffer_text(&line, " -h' for more information.\n");
		write_all(STDERR_FILENO, line.data, line.len);
		buffer_release(&line);
	}
	return 1;
}

static int print(const struct buffer *text, struct error *err)
{
	int ret = write_all(STDOUT_FILENO, text->data, text->len);

	return ret ? fail(err, -ret, "cannot write to stdout") : 0;
}

static int run_print(const struct options *options, const struct messenger *messenger, int *status,
		     struct error *err)
{
	return print(&options->text, err);
}

static int run_check(const struct options *options, const struct messenger *messenger, int *status,
		     struct error *err)
{
	struct buffer text = { 0 };
	int ret;

	*status = engines_check(&text) ? 0 : W_EXITCODE(1, 0);
	ret = print(&text, err);
	buffer_release(&text);
	return ret;
}

static int run_send(const struct options *options, const struct messenger *messenger, int *status,
		    struct error *err)
{
	struct buffer answer = { 0 };
	int ret = control_send(options->control, options->send, &answer, err);

	if (!ret)
		ret = print(&answer, err);
	buffer_release(&answer);
	return ret;
}

static int (*const modes[])(const struct options *options, const struct messenger *messenger,
			    int *status, struct error *err) = {
	[MODE_TRACE] = session_trace,	  [MODE_REPLAY] = session_replay,
	[MODE_BLOCKED] = session_blocked, [MODE_CHECK] = run_check,
	[MODE_SEND] = run_send,		  [MODE_PRINT] = run_print,
	[MODE_INFO] = session_replay,	  [MODE_DIFF] = session_diff,
};

/*
 * Fills any gap among fds 0 to 2, so that none of our files gets there. The command keeps the gap.
 */
static void reserve_standard_fds(void)
{
	int fd;

	do {
		fd = open("/", O_PATH | O_CLOEXEC);
	} while (fd >= 0 && fd <= STDERR_FILENO);
	if (fd >= 0)
		close(fd);
}

/* Our core would take the place of the command's. */
static void die_by(int signo)
{
	sigset_t set;

	setrlimit(RLIMIT_CORE, &(struct rlimit){ 0, 0 });
	signal(signo, SIG_DFL);
	sigemptyset(&set);
	sigaddset(&set, signo);
	raise(signo);
	pthread_sigmask(SIG_UNBLOCK, &set, NULL);
}

int main(int argc, char **argv)
{
	static const struct messenger messenger = { say };
	struct options options;
	struct error err = { 0 };
	int status = 0, ret;

	if (installed_with_privilege()) {
		say("refusing to run set-uid, set-gid or with file capabilities, since any user could then read any process",
		    "remove them, and run it with sudo");
		return 1;
	}
	reserve_standard_fds();
	ret = options_parse(&options, argc, argv, &err);
	speaker = options.strace_name ?: speaker;
	if (!ret)
		ret = rights_settle(&options.target, &err);
	if (!ret)
		ret = modes[options.mode](&options, &messenger, &status, &err);
	if (ret && options.strace_name) {
		status = W_EXITCODE(say_as_strace(&err), 0);
	} else if (ret) {
		say(err.message, err.cure);
		status = W_EXITCODE(err.status			      ?:
					    options.mode == MODE_DIFF ? STATUS_TROUBLE :
									1,
				    0);
	}
	options_release(&options);
	if (!WIFSIGNALED(status))
		return WEXITSTATUS(status);
	die_by(WTERMSIG(status));
	return 128 + WTERMSIG(status);
}
