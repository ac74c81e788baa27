/*
 * Carries batches from the thread that drains the kernel to the one that formats them. A backlog
 * waits in bounded memory, then in an unlinked spool file. Past that, calls are dropped and
 * counted.
 */
#pragma once

#include "record/stream.h"
#include "syscalltbl/syscall.h"

#define SPOOL_SIZE_DEFAULT (4096ULL * MIB)

struct queue;

/* The calls in @hidden are never shown, so they are counted as other events. It is borrowed. */
int queue_create(struct queue **out, u64 spool_size, const struct syscall_set *hidden,
		 struct error *err);
void queue_free(struct queue *queue);

/* Never waits for the reader or the disk. Takes the records, and leaves @batch empty. */
void queue_push(struct queue *queue, struct buffer *batch);

/* No more will be pushed. */
void queue_close(struct queue *queue);

/* Waits for the next records, and puts them in place of those in @batch. False after the last. */
bool queue_pop(struct queue *queue, struct buffer *batch);

/* Gives up all that is waiting. In place of the records in @batch, it puts the loss of them. */
void queue_discard(struct queue *queue, struct buffer *batch);

bool queue_is_empty(struct queue *queue);

/* Waits until the reader has dealt with all that was pushed, or has left. False after @timeout. */
bool queue_await_reader(struct queue *queue, u64 timeout);
void queue_leave(struct queue *queue);

/* Raises the calling thread's share of the CPU, if it may. Threads that it starts later keep it. */
void queue_favour_thread(void);
