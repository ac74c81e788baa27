/*
 * Counts, sizes and times as people type them. Each parser takes all of @text, and returns 0,
 * -EINVAL if it is no such quantity, or -ERANGE if it is too large.
 */
#pragma once

#include "base/base.h"

/* A whole decimal number. */
int parse_count(const char *text, u64 *count);

/* Bytes: "4096", "64K", "1.5 GiB". As in coreutils, K and KiB are 1024, and KB is 1000. */
int parse_size(const char *text, u64 *bytes);

/* Nanoseconds: "250ms", "1.5s", "1h30m", or a bare number of @unit nanoseconds. */
int parse_duration(const char *text, u64 unit, u64 *ns);
