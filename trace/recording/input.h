/* The file or pipe that is being replayed. */
#pragma once

#include "base/buffer.h"

struct input {
	const char *name; /* For messages. */
	int fd;
	int error; /* The errno of a read that failed, after which the input seems to end. */
	bool ended;
	struct buffer window;
	size_t used; /* Bytes at the window's start that were skipped. */
};

/* Takes "-" for stdin. */
int input_open(struct input *input, const char *path, struct error *err);
void input_close(struct input *input);

/* The next @len bytes, valid until the next peek, or NULL if the input ends before them. */
const u8 *input_peek(struct input *input, size_t len);

/* The bytes that can be peeked at without reading. */
static inline size_t input_buffered(const struct input *input)
{
	return input->window.len - input->used;
}

/* Returns false if the input ends first. */
bool input_skip(struct input *input, u64 len);

/* Returns false for a pipe. */
bool input_seek(struct input *input, u64 offset);
