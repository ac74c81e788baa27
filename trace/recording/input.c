#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include "input.h"

#define READ_SIZE (256 * KIB)

int input_open(struct input *input, const char *path, struct error *err)
{
	bool is_stdin = !strcmp(path, "-");

	*input = (struct input){ .name = is_stdin ? "standard input" : path };
	input->fd = is_stdin ? fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, STDERR_FILENO + 1) :
			       open(path, O_RDONLY | O_CLOEXEC | O_NOCTTY);
	if (input->fd < 0)
		return fail(err, errno, "cannot read %s", input->name);
	if (isatty(input->fd)) {
		refuse(err, "%s is a terminal, not a recording", input->name);
		err->cure = "name a file, or pipe one in";
		return -EINVAL;
	}
	return 0;
}

void input_close(struct input *input)
{
	if (input->fd >= 0)
		close(input->fd);
	buffer_release(&input->window);
}

static void read_more(struct input *input)
{
	struct buffer *window = &input->window;
	ssize_t got;

	if (window->data && input->used > input_buffered(input)) {
		window->len -= input->used;
		memmove(window->data, window->data + input->used, window->len);
		input->used = 0;
	}
	got = read(input->fd, buffer_reserve(window, READ_SIZE), READ_SIZE);
	if (got > 0) {
		window->len += got;
	} else if (got < 0 && errno == EAGAIN) {
		poll(&(struct pollfd){ .fd = input->fd, .events = POLLIN }, 1, -1);
	} else if (!got || errno != EINTR) {
		input->error = got ? errno : 0;
		input->ended = true;
	}
}

const u8 *input_peek(struct input *input, size_t len)
{
	while (input_buffered(input) < len || !input->window.data) {
		if (input->ended)
			return NULL;
		read_more(input);
	}
	return (const u8 *)input->window.data + input->used;
}

bool input_skip(struct input *input, u64 len)
{
	while (len > input_buffered(input)) {
		len -= input_buffered(input);
		input->used = input->window.len;
		if (!input_peek(input, 1))
			return false;
	}
	input->used += len;
	return true;
}

bool input_seek(struct input *input, u64 offset)
{
	if (offset > INT64_MAX || lseek(input->fd, (off_t)offset, SEEK_SET) < 0)
		return false;
	input->window.len = 0;
	input->used = 0;
	input->ended = input->error;
	return true;
}
