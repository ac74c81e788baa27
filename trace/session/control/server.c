/* The tracer's end of the control socket. Nothing here waits for a client. */
#include <stdlib.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/caller.h"
#include "protocol.h"

/* One more pushes out the client that has been silent for longest. */
#define CLIENTS_MAX 8

struct client {
	int fd;
	size_t len;
	char line[REQUEST_MAX + 1];
};

struct control {
	int fd;
	struct sockaddr_un address;
	struct stat file; /* Tells our socket from one that has since taken its name. */
	struct client *clients[CLIENTS_MAX]; /* Oldest first. */
	size_t nr_clients;
	struct client *asking; /* Waits for its answer, and is not among @clients. */
};

static int open_socket(void)
{
	return socket(AF_UNIX, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
}

static bool is_abandoned(const struct sockaddr_un *address)
{
	int fd = open_socket();
	bool refused;

	if (fd < 0)
		return false;
	refused = connect(fd, (const struct sockaddr *)address, sizeof(*address)) &&
		  errno == ECONNREFUSED;
	close(fd);
	return refused;
}

/* Removes the socket that a killed tracer left behind, and nothing else. */
static int clear_path(const struct sockaddr_un *address, struct error *err)
{
	const char *path = address->sun_path;
	struct stat file;

	if (lstat(path, &file))
		return 0;
	if (!S_ISSOCK(file.st_mode))
		refuse(err, "%s exists, and is not a socket", path);
	else if (!is_abandoned(address))
		refuse(err, "the socket %s is in use", path);
	else
		return unlink(path) ? fail(err, errno, "cannot replace the socket %s", path) : 0;
	err->cure = "give --control another path";
	return -EINVAL;
}

/* Linux gives the new file the socket's own mode, so it is never open to others. */
static int start_listening(struct control *control, struct error *err)
{
	const char *path = control->address.sun_path;

	control->fd = open_socket();
	if (control->fd < 0 || fchmod(control->fd, 0600) ||
	    bind(control->fd, (struct sockaddr *)&control->address, sizeof(control->address)) ||
	    lstat(path, &control->file) || listen(control->fd, SOMAXCONN))
		return fail(err, errno, "cannot serve the control socket %s", path);
	return 0;
}

int control_open(struct control **result, const char *path, struct error *err)
{
	struct control *control = xalloc(sizeof(*control));
	int ret = control_address(&control->address, path, err);

	control->fd = -1;
	if (!ret)
		ret = AS_CALLER(clear_path(&control->address, err));
	if (!ret)
		ret = AS_CALLER(start_listening(control, err));
	if (ret) {
		control_close(control);
		return ret;
	}
	*result = control;
	return 0;
}

/* Answers and hangs up. An answer is far smaller than a socket's buffer. */
static void dismiss(struct client *client, bool ok, const char *text)
{
	struct buffer answer = { 0 };

	buffer_text(&answer, ok ? ANSWER_OK : ANSWER_ERROR);
	buffer_text(&answer, text);
	if (answer.data[answer.len - 1] != '\n')
		buffer_char(&answer, '\n');
	send(client->fd, answer.data, answer.len, MSG_NOSIGNAL);
	buffer_release(&answer);
	close(client->fd);
	free(client);
}

static struct client *take_client(struct control *control, size_t index)
{
	struct client *client = control->clients[index];

	control->nr_clients--;
	for (size_t i = index; i < control->nr_clients; i++)
		control->clients[i] = control->clients[i + 1];
	return client;
}

/* The file's mode can be changed, and a dump writes files in our name. */
static bool is_owner(int fd)
{
	struct ucred peer;
	socklen_t size = sizeof(peer);

	return !getsockopt(fd, SOL_SOCKET, SO_PEERCRED, &peer, &size) &&
	       (peer.uid == geteuid() || !peer.uid || caller_is(peer.uid));
}

static bool accept_client(struct control *control)
{
	int fd = accept4(control->fd, NULL, NULL, SOCK_NONBLOCK | SOCK_CLOEXEC);
	struct client *client;

	if (fd < 0)
		return false;
	if (control->nr_clients == CLIENTS_MAX)
		dismiss(take_client(control, 0), false, "too many connections");
	client = xalloc(sizeof(*client));
	client->fd = fd;
	control->clients[control->nr_clients++] = client;
	return true;
}

/* Returns whether the client has said all that it will. */
static bool read_line(struct client *client)
{
	ssize_t got;

	do {
		got = recv(client->fd, client->line + client->len, REQUEST_MAX - client->len, 0);
		client->len += MAX(got, 0);
	} while (got > 0 && client->len < REQUEST_MAX && !strchr(client->line, '\n'));
	return got >= 0 || (errno != EAGAIN && errno != EINTR);
}

static int check_request(struct client *client, struct control_request *request, struct error *err)
{
	char *end = strchrnul(client->line, '\n');
	int ret;

	if (!is_owner(client->fd))
		return refuse(err, "only the user who started the trace may control it");
	if (!*end && client->len == REQUEST_MAX)
		return refuse(err, "the command is too long");
	*end = '\0';
	ret = control_parse(client->line, request, err);
	if (!ret && request->path && request->path[0] != '/')
		return refuse(err, "dump needs an absolute path");
	return ret;
}

static void dismiss_with_error(struct client *client, const struct error *err)
{
	struct buffer text = { 0 };

	buffer_text(&text, err->message);
	if (err->cure)
		buffer_printf(&text, "; %s", err->cure);
	dismiss(client, false, buffer_string(&text));
	buffer_release(&text);
}

static bool find_request(struct control *control, struct control_request *request)
{
	for (size_t i = 0; i < control->nr_clients;) {
		struct client *client;
		struct error err;

		if (!read_line(control->clients[i])) {
			i++;
			continue;
		}
		client = take_client(control, i);
		if (!check_request(client, request, &err)) {
			control->asking = client;
			return true;
		}
		dismiss_with_error(client, &err);
	}
	return false;
}

bool control_next(struct control *control, struct control_request *request)
{
	if (control->asking)
		return false;
	/* Bounded, so that a flood of connections cannot keep the caller from its rings. */
	for (int i = 0; i < CLIENTS_MAX; i++) {
		if (find_request(control, request))
			return true;
		if (!accept_client(control))
			break;
	}
	return false;
}

void control_answer(struct control *control, bool ok, const char *text)
{
	if (control->asking)
		dismiss(control->asking, ok, text ? text : "");
	control->asking = NULL;
}

void control_close(struct control *control)
{
	static const char farewell[] = "the trace has ended";
	struct stat file;

	if (!control)
		return;
	if (!lstat(control->address.sun_path, &file) && file.st_dev == control->file.st_dev &&
	    file.st_ino == control->file.st_ino)
		AS_CALLER(unlink(control->address.sun_path));
	control_answer(control, false, farewell);
	while (control->nr_clients)
		dismiss(take_client(control, 0), false, farewell);
	if (control->fd >= 0)
		close(control->fd);
	free(control);
}
