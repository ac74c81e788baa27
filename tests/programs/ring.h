/* The least that a program needs to use io_uring. */
#pragma once

#include <linux/io_uring.h>
#include <stdint.h>
#include <sys/mman.h>

#include "expect.h"

#define AT(pointer) ((unsigned long)(pointer))
#define QUEUE(ring, ...) ring_queue(ring, &(struct io_uring_sqe){ __VA_ARGS__ })
#define RUN(ring, ...) (QUEUE(ring, __VA_ARGS__), ring_wait(ring).res)

/* A CQE. The kernel's own struct ends with a flexible array, which a result should not. */
struct ring_result {
	uint64_t user_data;
	int res;
	unsigned int flags;
};

struct ring {
	int fd;
	struct io_uring_params layout;
	struct io_uring_sqe *requests;
	char *queues;
	unsigned int unsubmitted;
};

static inline unsigned int *ring_word(const struct ring *ring, unsigned int offset)
{
	return (unsigned int *)(ring->queues + offset);
}

static inline void ring_open(struct ring *ring, unsigned int entries, unsigned int flags)
{
	const int access = PROT_READ | PROT_WRITE;

	*ring = (struct ring){ .layout.flags = flags };
	ring->fd = (int)syscall(SYS_io_uring_setup, (long)entries, &ring->layout);
	if (ring->fd < 0)
		err(UNSUPPORTED, "io_uring");
	ring->queues = mmap(NULL, ring->layout.sq_off.array + entries * sizeof(int), access,
			    MAP_SHARED, ring->fd, IORING_OFF_SQ_RING);
	ring->requests = mmap(NULL, entries * sizeof(*ring->requests), access, MAP_SHARED, ring->fd,
			      IORING_OFF_SQES);
	/* Backwards, so that a tracer must follow this array too. */
	for (unsigned int i = 0; i < entries; i++)
		ring_word(ring, ring->layout.sq_off.array)[i] = entries - 1 - i;
}

static inline void ring_queue(struct ring *ring, const struct io_uring_sqe *request)
{
	unsigned int *tail = ring_word(ring, ring->layout.sq_off.tail);

	ring->requests[ring->layout.sq_entries - 1 - *tail % ring->layout.sq_entries] = *request;
	__atomic_store_n(tail, *tail + 1, __ATOMIC_RELEASE);
	ring->unsubmitted++;
}

static inline void ring_submit(struct ring *ring, long results)
{
	long flags = (results ? IORING_ENTER_GETEVENTS : 0) | IORING_ENTER_SQ_WAKEUP;

	must(syscall(SYS_io_uring_enter, (long)ring->fd, (long)ring->unsubmitted, results, flags,
		     NULL, 0L));
	ring->unsubmitted = 0;
}

/* Submits what has been queued, and takes the next result. */
static inline struct ring_result ring_wait(struct ring *ring)
{
	const struct io_cqring_offsets *at = &ring->layout.cq_off;
	unsigned int head = *ring_word(ring, at->head);
	struct ring_result result;

	while (ring->unsubmitted ||
	       head == __atomic_load_n(ring_word(ring, at->tail), __ATOMIC_ACQUIRE))
		ring_submit(ring, 1);
	result = ((struct ring_result *)(ring->queues + at->cqes))[head % ring->layout.cq_entries];
	__atomic_store_n(ring_word(ring, at->head), head + 1, __ATOMIC_RELEASE);
	return result;
}

static inline void ring_skip(struct ring *ring, int results)
{
	while (results--)
		ring_wait(ring);
}

static inline void ring_register(const struct ring *ring, long what, const void *items, long count)
{
	if (syscall(SYS_io_uring_register, (long)ring->fd, what, items, count) < 0)
		err(UNSUPPORTED, "io_uring_register");
}
