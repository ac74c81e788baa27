/* A thread that writes one buffer to a file while its caller fills the next. */
#pragma once

#include "base/buffer.h"

struct write_behind;

struct write_behind *write_behind_start(int fd); /* NULL if there is no thread to be had. */

/* Takes the first @len bytes out of @text. Returns 0, or the -errno of an earlier write. */
int write_behind_take(struct write_behind *behind, struct buffer *text, size_t len);

/* Waits for the last write, and frees. Returns as above. Takes NULL. */
int write_behind_finish(struct write_behind *behind);
