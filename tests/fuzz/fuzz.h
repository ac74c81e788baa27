/* What the fuzz targets and the maker of their seeds share. */
#pragma once

#include "../../trace/recording/ftl/block.h"

int LLVMFuzzerTestOneInput(const u8 *data, size_t size);

/* Appends a whole recording, with good checksums, of this header and one block with this body. */
void fuzz_wrap(struct buffer *out, struct span header, struct span body);

/* Appends the body of a block with the records of @batch. */
void fuzz_pack(struct buffer *out, const struct buffer *batch);

/* The header of a recording that has a bit of everything. */
struct span fuzz_header(void);

/* Reads a recording or a perf.data to its end, and aborts at a record that is not sound. */
void fuzz_read(const void *bytes, size_t size);
