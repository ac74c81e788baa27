/* Starting a command, and holding it before its exec until an engine is attached. */
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/buffer.h"
#include "target/target.h"
#include "user.h"

/* As in a shell. */
enum { STATUS_NOT_EXECUTABLE = 126, STATUS_NOT_FOUND = 127 };

#define DEFAULT_PATH "/usr/local/bin:/usr/bin:/bin"

/* All that the child needs, made before the fork. */
struct launch {
	char *path;
	char **argv;
	char **envp;
	const struct user *becomes; /* Or NULL. */
	bool like_strace;
	struct user user;
	command_hook *hook;
	const void *context;
};

static int status_for(int error)
{
	return error == ENOENT || error == ENOTDIR ? STATUS_NOT_FOUND : STATUS_NOT_EXECUTABLE;
}

/* Returns 0 or an errno. */
static int check_program(const char *path)
{
	struct stat st;

	if (stat(path, &st))
		return errno;
	if (!S_ISREG(st.st_mode))
		return S_ISDIR(st.st_mode) ? EISDIR : EACCES;
	return access(path, X_OK) ? errno : 0;
}

/* Leaves the first program called @name in @path, or else the first such file that is none. */
static void search_path(struct buffer *path, const char *name)
{
	const char *dir = getenv("PATH") ?: DEFAULT_PATH;
	struct buffer candidate = { 0 };

	do {
		int len = strcspn(dir, ":");
		int error;

		candidate.len = 0;
		buffer_printf(&candidate, "%.*s%s%s", len ?: 1, len ? dir : ".",
			      len && dir[len - 1] == '/' ? "" : "/", name);
		error = check_program(buffer_string(&candidate));
		if (!error || (error == EACCES && !path->len && !access(candidate.data, F_OK))) {
			path->len = 0;
			buffer_text(path, candidate.data);
		}
		if (!error)
			break;
		dir += len;
	} while (*dir++);
	buffer_release(&candidate);
}

/* strace looks only for a file, and leaves it to the exec to refuse one that cannot run. */
static int find_program_as_strace(struct buffer *path, const char *name, struct error *err)
{
	struct stat st;

	if (strchr(name, '/'))
		buffer_text(path, name);
	else
		search_path(path, name);
	if (!strchr(name, '/') && (!path->len || check_program(buffer_string(path))))
		return refuse(err, "Cannot find executable '%s'", name);
	return stat(buffer_string(path), &st) ? fail(err, errno, "Cannot stat '%s'", name) : 0;
}

static int find_program(struct buffer *path, const char *name, struct error *err)
{
	int error;

	if (strchr(name, '/'))
		buffer_text(path, name);
	else
		search_path(path, name);
	if (!path->len) {
		refuse(err, "cannot run '%s': command not found", name);
		err->cure = "check its spelling and PATH, or give its path";
		err->status = STATUS_NOT_FOUND;
		return -ENOENT;
	}
	error = check_program(buffer_string(path));
	if (!error)
		return 0;
	fail(err, error, "cannot run '%s'", path->data);
	err->status = status_for(error);
	return -error;
}

/* With room for @more. The strings are not copied. */
static char **copy_vector(char *const *vector, size_t more)
{
	size_t count = 0;

	while (vector[count])
		count++;
	return memcpy(xalloc((count + more + 1) * sizeof(char *)), vector, count * sizeof(char *));
}

/* "NAME=VALUE" sets a variable, and "NAME" removes it. */
static void change_environment(char **envp, const char *change)
{
	size_t len = strcspn(change, "=");
	bool to_set = change[len];
	char **kept = envp;

	for (; *envp; envp++) {
		if (strncmp(*envp, change, len) != 0 || (*envp)[len] != '=') {
			*kept++ = *envp;
		} else if (to_set) {
			*kept++ = (char *)change;
			to_set = false;
		}
	}
	if (to_set)
		*kept++ = (char *)change;
	*kept = NULL;
}

static int launch_plan(struct launch *launch, const struct target_options *options,
		       struct error *err)
{
	struct buffer path = { 0 };
	int ret = (options->like_strace ? find_program_as_strace :
					  find_program)(&path, options->command[0], err);

	launch->like_strace = options->like_strace;
	launch->path = buffer_string(&path);
	if (ret)
		return ret;
	launch->argv = copy_vector(options->command, 0);
	if (options->argv0)
		launch->argv[0] = (char *)options->argv0;
	launch->envp = copy_vector(environ, options->environment.count);
	for (size_t i = 0; i < options->environment.count; i++) {
		const char *change = options->environment.items[i];

		if (!strcspn(change, "="))
			return refuse(err, "-E takes NAME=VALUE or NAME, not '%s'", change);
		change_environment(launch->envp, change);
	}
	launch->becomes = options->user ? &launch->user : user_behind_sudo();
	return options->user ? user_find(&launch->user, options->user, err) : 0;
}

static void launch_release(struct launch *launch)
{
	free(launch->path);
	free(launch->argv);
	free(launch->envp);
	free(launch->user.groups);
}

/*
 * The child reports an errno or 0 through @start_socket. It then waits there to be started, and to
 * be told whether to run the hook. If its exec fails, it reports that errno too.
 */
__attribute__((noreturn)) static void run_child(const struct launch *launch, int start_socket)
{
	int error = launch->becomes ? user_become(launch->becomes) : 0;
	bool run_hook;

	/* If the tracer dies, the socket closes. */
	if (send(start_socket, &error, sizeof(error), MSG_NOSIGNAL) < 0 || error ||
	    TEMP_FAILURE_RETRY(read(start_socket, &run_hook, sizeof(run_hook))) <= 0)
		_exit(EXIT_FAILURE);
	if (run_hook && launch->hook)
		launch->hook(launch->context);
	execve(launch->path, launch->argv, launch->envp);
	error = errno;
	send(start_socket, &error, sizeof(error), MSG_NOSIGNAL);
	_exit(launch->like_strace ? EXIT_FAILURE : status_for(error));
}

static int fork_child(struct command *command, const struct launch *launch, struct error *err)
{
	int start_socket[2];
	pid_t pid;

	if (socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, start_socket))
		return fail(err, errno, "cannot start the command");
	pid = fork();
	if (!pid) {
		close(start_socket[0]);
		run_child(launch, start_socket[1]);
	}
	if (pid < 0) {
		int ret = fail(err, errno, "cannot start the command");

		close(start_socket[0]);
		close(start_socket[1]);
		return ret;
	}
	close(start_socket[1]);
	/* The child may keep an ignored SIGCHLD, but in us it would discard the child's status. */
	signal(SIGCHLD, SIG_DFL);
	*command = (struct command){ .pid = pid, .start_socket = start_socket[0] };
	return 0;
}

/* The middle process ends at once, so that the command starts without a child. */
static int fork_tracer(struct command *command, const struct launch *launch, enum daemon daemon,
		       struct error *err)
{
	pid_t own_pid = getpid(), middle, tracer;
	int start_socket[2];

	if (socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, start_socket) ||
	    (middle = fork()) < 0)
		return fail(err, errno, "cannot start the tracer");
	close(start_socket[middle ? 0 : 1]);
	if (middle) {
		TEMP_FAILURE_RETRY(waitpid(middle, NULL, 0));
		/* Yama lets only an ancestor attach, unless it is told of another. */
		if (TEMP_FAILURE_RETRY(read(start_socket[1], &tracer, sizeof(tracer))) > 0)
			prctl(PR_SET_PTRACER, tracer);
		run_child(launch, start_socket[1]);
	}
	tracer = fork();
	if (tracer < 0)
		return fail(err, errno, "cannot start the tracer");
	if (tracer)
		_exit(EXIT_SUCCESS);
	if (daemon == DAEMON_GROUP)
		setpgid(0, 0);
	else if (daemon == DAEMON_SESSION)
		setsid();
	tracer = getpid();
	send(start_socket[0], &tracer, sizeof(tracer), MSG_NOSIGNAL);
	*command = (struct command){ own_pid, start_socket[0], .reaped = true };
	return 0;
}

static int await_child(struct command *command, const char *user, struct error *err)
{
	int error;

	if (TEMP_FAILURE_RETRY(read(command->start_socket, &error, sizeof(error))) !=
	    sizeof(error)) {
		refuse(err, "the command was killed before it could start");
	} else if (error) {
		fail(err, error, "cannot run the command as '%s'", user);
		err->cure = error == EPERM ? "-u needs root" : NULL;
	} else {
		return 0;
	}
	command_abandon(command);
	return -ECHILD;
}

int command_prepare(struct command *command, const struct target_options *options,
		    command_hook *hook, const void *context, struct error *err)
{
	struct launch launch = { .hook = hook, .context = context };
	int ret = launch_plan(&launch, options, err);

	*command = (struct command){ .start_socket = -1 };
	if (!ret && options->daemon)
		ret = fork_tracer(command, &launch, options->daemon, err);
	else if (!ret)
		ret = fork_child(command, &launch, err);
	launch_release(&launch);
	return ret ?: await_child(command, options->user ?: "the caller", err);
}

static void close_start_socket(struct command *command)
{
	close(command->start_socket);
	command->start_socket = -1;
}

void command_release(struct command *command, bool run_hook)
{
	/* This fails only if the child is dead, which its status will show. */
	send(command->start_socket, &run_hook, sizeof(run_hook), MSG_NOSIGNAL);
	command->released = true;
}

int command_exec_error(const struct command *command)
{
	int error;

	if (!command->released ||
	    recv(command->start_socket, &error, sizeof(error), MSG_DONTWAIT) != sizeof(error))
		return 0;
	return error;
}

static void reap(struct command *command, pid_t pid)
{
	int status;

	while (TEMP_FAILURE_RETRY(waitpid(pid, &status, 0)) > 0) {
		if (WIFSTOPPED(status))
			continue;
		if (pid == command->pid && !command->reaped) {
			command->status = status;
			command->reaped = true;
		}
		return;
	}
}

void command_abandon(struct command *command)
{
	if (command->pid <= 0 || command->start_socket < 0)
		return;
	close_start_socket(command);
	if (command->reaped || command->released)
		return;
	kill(command->pid, SIGKILL);
	reap(command, command->pid);
}

/* A child that has ended, or 0. This takes nothing, since it may find a ptrace stop. */
static pid_t peek(idtype_t type, pid_t pid, int flags)
{
	siginfo_t info = { 0 };

	if (waitid(type, pid, &info, WEXITED | WNOHANG | WNOWAIT | flags))
		return 0;
	return info.si_code == CLD_TRAPPED ? 0 : info.si_pid;
}

/* Only a tracee matches both with __WCLONE and without. */
static bool reap_next(struct command *command, idtype_t type, pid_t spared, bool spares_tracees)
{
	pid_t pid = peek(type, command->pid, 0);

	if (!pid || pid == spared || (spares_tracees && peek(P_PID, pid, __WCLONE)))
		return false;
	reap(command, pid);
	return true;
}

void command_reap_children(struct command *command, pid_t spared, bool spares_tracees)
{
	if (command->pid && !command->reaped)
		reap_next(command, P_PID, spared, spares_tracees);
	while (reap_next(command, P_ALL, spared, spares_tracees))
		continue;
}
