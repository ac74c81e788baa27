/* --send */
#include <stdlib.h>
#include <sys/socket.h>
#include <unistd.h>

#include "protocol.h"

#define ANSWER_MAX (64 * KIB)

/* The tracer has a working directory of its own, and the user means ours. */
static int add_absolute_path(struct buffer *line, const char *path, struct error *err)
{
	if (path[0] != '/') {
		char *cwd = getcwd(NULL, 0);

		if (!cwd)
			return fail(err, errno, "cannot find the working directory");
		buffer_printf(line, "%s/", strcmp(cwd, "/") ? cwd : "");
		free(cwd);
	}
	buffer_text(line, path);
	return 0;
}

static int build_request(struct buffer *line, const char *command, struct error *err)
{
	struct control_request request;
	char *words = xstrdup(command);
	int ret = control_parse(words, &request, err);

	if (!ret)
		buffer_text(line, control_verb_name(request.verb));
	if (!ret && request.path) {
		buffer_char(line, ' ');
		ret = add_absolute_path(line, request.path, err);
	}
	free(words);
	if (!ret && (line->len >= REQUEST_MAX || memchr(line->data, '\n', line->len)))
		return refuse(err, "the path of a dump must be one line of less than %d bytes",
			      PATH_MAX);
	buffer_char(line, '\n');
	return ret;
}

static int fail_to_reach(const char *path, struct error *err)
{
	int ret = fail(err, errno, "cannot reach a trace at %s", path);

	if (ret == -ENOENT || ret == -ECONNREFUSED)
		err->cure = "it has ended, or was not started with this --control path";
	if (ret == -EACCES)
		err->cure = "only the user who started it may control it";
	return ret;
}

static int exchange(const char *path, const struct buffer *line, struct buffer *reply,
		    struct error *err)
{
	struct sockaddr_un address;
	int fd, ret = control_address(&address, path, err);
	ssize_t got;

	if (ret)
		return ret;
	fd = socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0);
	if (fd < 0)
		return fail_to_reach(path, err);
	if (connect(fd, (struct sockaddr *)&address, sizeof(address)) ||
	    send(fd, line->data, line->len, MSG_NOSIGNAL) < 0)
		ret = fail_to_reach(path, err);
	while (!ret && reply->len < ANSWER_MAX) {
		got = recv(fd, buffer_reserve(reply, KIB), KIB, 0);
		if (got > 0)
			reply->len += got;
		else if (!got || errno != EINTR)
			break;
	}
	close(fd);
	return ret;
}

static int read_reply(const char *path, struct buffer *reply, struct buffer *answer,
		      struct error *err)
{
	char *text = buffer_string(reply);

	/* Whatever listens at that path gets no say on our terminal. */
	for (char *c = text; *c; c++)
		if (((u8)*c < ' ' && *c != '\n') || *c == '\177')
			*c = '?';
	if (!strncmp(text, ANSWER_OK, strlen(ANSWER_OK))) {
		buffer_text(answer, text + strlen(ANSWER_OK));
		return 0;
	}
	if (strncmp(text, ANSWER_ERROR, strlen(ANSWER_ERROR)) != 0)
		return refuse(err, "no trace answered at %s", path);
	text += strlen(ANSWER_ERROR);
	return refuse(err, "%.*s", (int)strcspn(text, "\n"), text);
}

int control_send(const char *path, const char *command, struct buffer *answer, struct error *err)
{
	struct buffer line = { 0 }, reply = { 0 };
	int ret = build_request(&line, command, err);

	if (!ret)
		ret = exchange(path, &line, &reply, err);
	if (!ret)
		ret = read_reply(path, &reply, answer, err);
	buffer_release(&line);
	buffer_release(&reply);
	return ret;
}
