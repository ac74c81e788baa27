#pragma once

#include "record/stream.h"

/* Appends a record from a ring to @batch, with an ITEM_FD in place of each ITEM_RAW_FD. */
void names_copy_record(struct buffer *batch, const struct record *rec);
