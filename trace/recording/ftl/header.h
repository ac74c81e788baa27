/* The body of a recording's first block: lines of "key value". */
#pragma once

#include "record/stream.h"

void header_write(struct buffer *out, const struct stream_info *info);

/* Skips keys that it does not know. Returns the key of a value that is out of range, or NULL. */
const char *header_read(struct span text, struct stream_info *info);
