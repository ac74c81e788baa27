/* RECORD_MAPPINGs from /proc, on the source's side: files are read while they are still there. */
#pragma once

#include <sys/types.h>

#include "record/stream.h"

/*
 * Appends a MAPPING_RESET, and then all the code that the process of thread @tid has mapped now.
 * Returns false, and appends nothing, if it has gone or may not be looked at.
 */
bool mappings_describe(struct buffer *batch, pid_t tid, pid_t pid, u64 time);

/* Appends a record that has only @flags: MAPPING_RESET or MAPPING_END. */
void mappings_mark(struct buffer *batch, pid_t pid, u8 flags, u64 time);

/* Releases @batch, which holds only mappings, and lets go of their files. */
void mappings_release(struct buffer *batch);
