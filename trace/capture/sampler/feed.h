/*
 * The mappings of the traced processes, from perf events. A process may live for less than a
 * millisecond, and its files be out of reach after that, so a thread opens them as they are mapped.
 */
#pragma once

#include <sys/types.h>

#include "base/buffer.h"

struct feed;

int feed_open(struct feed **opened, struct error *err);
void feed_close(struct feed *feed);

/* Reports the mappings that any process makes from now on, followed or not. */
int feed_watch_all(struct feed *feed, struct error *err);

/* Follows process @pid and its descendants. @tids are its threads, as an array of pid_t. */
int feed_follow(struct feed *feed, pid_t pid, const struct buffer *tids, struct error *err);
bool feed_follows(struct feed *feed, pid_t pid);

/* Appends the records up to the time @until. */
void feed_read(struct feed *feed, u64 until, struct buffer *batch);
