#include <signal.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/caller.h"
#include "command.h"

enum { SHELL_CANNOT_RUN = 126, SHELL_NOT_FOUND = 127 };

int output_command_start(pid_t *pid, const char *command, int input, struct error *err)
{
	char *argv[] = { "sh", "-c", (char *)command, NULL };
	posix_spawn_file_actions_t actions;
	posix_spawnattr_t attributes;
	sigset_t all, none;
	int error;

	/* What the tracer blocks or ignores, SIGPIPE above all, would outlast the exec. */
	sigfillset(&all);
	sigemptyset(&none);
	posix_spawnattr_init(&attributes);
	posix_spawnattr_setsigdefault(&attributes, &all);
	posix_spawnattr_setsigmask(&attributes, &none);
	posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGDEF | POSIX_SPAWN_SETSIGMASK);
	posix_spawn_file_actions_init(&actions);
	error = posix_spawn_file_actions_adddup2(&actions, input, STDIN_FILENO);
	if (!error)
		error = AS_CALLER(
			posix_spawn(pid, "/bin/sh", &actions, &attributes, argv, environ));
	posix_spawn_file_actions_destroy(&actions);
	posix_spawnattr_destroy(&attributes);
	return error ? fail(err, error, "cannot start /bin/sh for '%s'", command) : 0;
}

int output_command_wait(pid_t pid, const char *command, struct error *err)
{
	int status = 0;

	if (waitpid(pid, &status, 0) < 0 && errno == EINTR)
		return refuse(err, "the trace had to end while '%s' was still at work on it",
			      command);
	if (WIFEXITED(status) &&
	    (WEXITSTATUS(status) == SHELL_CANNOT_RUN || WEXITSTATUS(status) == SHELL_NOT_FOUND))
		return refuse(err, "the shell could not run '%s', so the trace went nowhere",
			      command);
	return 0;
}
