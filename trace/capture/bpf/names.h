#pragma once

#include "record/stream.h"

/* Room to work in. All zeroes is a valid start. */
struct name_buffers {
	struct buffer name, home, items;
};

/* This many bytes after a record must be readable, as they are in a ring. */
#define NAMES_MARGIN 48

/* Appends @rec to @batch, with each ITEM_RAW_FD turned into an ITEM_FD or an ITEM_PLACE. */
void names_copy_record(struct name_buffers *names, struct buffer *batch, const struct record *rec);
void names_release(struct name_buffers *names);
