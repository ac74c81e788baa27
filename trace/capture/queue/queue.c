/* A list of chunks. A thread of its own moves chunks to the spool, since a disk can block. */
#include <pthread.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <unistd.h>

#include "overflow.h"
#include "capture/queue.h"
#include "spool.h"
#include "base/background.h"

/* Memory in waiting chunks: from the first on they are spooled, and from the second on dropped. */
#define SPOOL_FROM (24 * MIB)
#define DROP_FROM (56 * MIB)

/* From this much on, the reader gets a larger share of the CPU until it has caught up. */
#define HURRY_FROM (4 * MIB)

enum { MAX_SPARES = 8, FAVOURED_NICE = -20, HURRY_NICE = -5 };

enum chunk_state { IN_MEMORY, BEING_SPOOLED, IN_SPOOL };

struct chunk {
	struct chunk *next;
	enum chunk_state state;
	struct buffer records;
	struct spool_place place;
	struct record_loss contents; /* Of one in the spool: what giving it up would lose. */
};

struct queue {
	pthread_mutex_t lock;
	pthread_cond_t readable, crowded, idle;
	struct chunk *first, *last;
	struct chunk *spooled; /* The last that has left memory, or NULL. */
	struct chunk *spares;
	size_t nr_spares;
	size_t memory;
	bool closed;
	bool reader_is_idle, reader_has_left;
	bool reader_hurries;
	int usual_nice; /* The reader's. */

	pthread_t spooler;
	struct spool spool;
	struct overflow overflow; /* Only the pushing thread changes it. */
};

static void chunks_free(struct chunk *chunk)
{
	while (chunk) {
		struct chunk *next = chunk->next;

		buffer_release(&chunk->records);
		free(chunk);
		chunk = next;
	}
}

static void swap_buffers(struct buffer *a, struct buffer *b)
{
	struct buffer old = *a;

	*a = *b;
	*b = old;
}

/* Keeps a buffer for reuse: fresh memory costs a page fault for every 4 KiB. */
static void recycle(struct queue *queue, struct buffer *records)
{
	struct chunk *spare;

	if (queue->nr_spares == MAX_SPARES || records->capacity > 2 * MIB) {
		buffer_release(records);
		return;
	}
	spare = xalloc(sizeof(*spare));
	swap_buffers(&spare->records, records);
	spare->records.len = 0;
	spare->next = queue->spares;
	queue->spares = spare;
	queue->nr_spares++;
}

/* The oldest chunk in memory that the reader does not need next, and that is no longer growing. */
static struct chunk *chunk_to_spool(const struct queue *queue)
{
	struct chunk *before = queue->spooled ? queue->spooled : queue->first;

	if (queue->memory < SPOOL_FROM || !before || before->next == queue->last)
		return NULL;
	return before->next;
}

static void *run_spooler(void *opaque)
{
	struct queue *queue = opaque;

	queue_favour_thread();
	pthread_mutex_lock(&queue->lock);
	while (!queue->closed) {
		struct chunk *chunk = chunk_to_spool(queue);
		bool written = false;

		if (chunk) {
			chunk->state = BEING_SPOOLED;
			pthread_mutex_unlock(&queue->lock);
			chunk->contents = overflow_weigh(&queue->overflow, &chunk->records);
			written = spool_write(&queue->spool, &chunk->records, &chunk->place);
			pthread_mutex_lock(&queue->lock);
			chunk->state = written ? IN_SPOOL : IN_MEMORY;
			pthread_cond_signal(&queue->readable);
		}
		if (written) {
			queue->spooled = chunk;
			queue->memory -= chunk->records.capacity;
			recycle(queue, &chunk->records);
		} else if (!queue->closed) {
			pthread_cond_wait(&queue->crowded, &queue->lock);
		}
	}
	pthread_mutex_unlock(&queue->lock);
	return NULL;
}

static void append(struct queue *queue, struct buffer *batch)
{
	struct chunk *chunk = queue->last;

	/* While the reader is stalled, small batches share a chunk. */
	if (chunk && chunk->records.capacity - chunk->records.len > batch->len) {
		buffer_add(&chunk->records, batch->data, batch->len);
		batch->len = 0;
		return;
	}
	if (queue->spares) {
		chunk = queue->spares;
		queue->spares = chunk->next;
		queue->nr_spares--;
		chunk->next = NULL;
	} else {
		chunk = xalloc(sizeof(*chunk));
	}
	swap_buffers(&chunk->records, batch);
	queue->memory += chunk->records.capacity;
	*(queue->last ? &queue->last->next : &queue->first) = chunk;
	queue->last = chunk;
}

static void push(struct queue *queue, struct buffer *batch, bool is_last)
{
	bool is_full;

	pthread_mutex_lock(&queue->lock);
	is_full = queue->memory >= DROP_FROM && !is_last;
	pthread_mutex_unlock(&queue->lock);
	if (is_full)
		overflow_drop(&queue->overflow, batch);
	else if (overflow_is_active(&queue->overflow))
		overflow_recover(&queue->overflow, batch);

	pthread_mutex_lock(&queue->lock);
	if (batch->len)
		append(queue, batch);
	queue->closed = is_last;
	if (queue->memory >= SPOOL_FROM || is_last)
		pthread_cond_signal(&queue->crowded);
	pthread_mutex_unlock(&queue->lock);
	pthread_cond_signal(&queue->readable);
}

void queue_push(struct queue *queue, struct buffer *batch)
{
	if (batch->len)
		push(queue, batch, false);
}

void queue_close(struct queue *queue)
{
	struct buffer rest = { 0 };

	push(queue, &rest, true);
	buffer_release(&rest);
}

static struct chunk *take_first(struct queue *queue, struct buffer *used)
{
	struct chunk *chunk;

	pthread_mutex_lock(&queue->lock);
	while (queue->first ? queue->first->state == BEING_SPOOLED : !queue->closed) {
		queue->reader_is_idle = true;
		pthread_cond_signal(&queue->idle);
		pthread_cond_wait(&queue->readable, &queue->lock);
		queue->reader_is_idle = false;
	}
	chunk = queue->first;
	if (chunk) {
		queue->first = chunk->next;
		if (queue->last == chunk)
			queue->last = NULL;
		if (queue->spooled == chunk)
			queue->spooled = NULL;
		queue->memory -= chunk->records.capacity;
		if (chunk->state == IN_MEMORY)
			recycle(queue, used);
	}
	pthread_mutex_unlock(&queue->lock);
	return chunk;
}

/*
 * On a busy machine the reader may fall behind only for want of CPU time. It needs that time sooner
 * or later, and half as much again if its records have to go through the spool.
 */
static void pace_reader(struct queue *queue)
{
	bool hurries;

	pthread_mutex_lock(&queue->lock);
	hurries = queue->reader_hurries ? queue->first != NULL : queue->memory >= HURRY_FROM;
	pthread_mutex_unlock(&queue->lock);
	if (hurries == queue->reader_hurries)
		return;
	if (hurries)
		queue->usual_nice = getpriority(PRIO_PROCESS, gettid());
	setpriority(PRIO_PROCESS, gettid(), queue->usual_nice + (hurries ? HURRY_NICE : 0));
	queue->reader_hurries = hurries;
}

bool queue_pop(struct queue *queue, struct buffer *batch)
{
	struct chunk *chunk;

	pace_reader(queue);
	chunk = take_first(queue, batch);
	batch->len = 0;
	if (!chunk)
		return false;
	if (chunk->state == IN_MEMORY) {
		*batch = chunk->records;
	} else if (!spool_read(&queue->spool, &chunk->place, batch)) {
		struct record *gap = record_add(batch, RECORD_LOSS, 0, 0);

		gap->flags = LOSS_SPOOL;
	}
	free(chunk);
	return true;
}

void queue_discard(struct queue *queue, struct buffer *batch)
{
	struct record_loss total = { 0 }, *loss;

	while (!queue_is_empty(queue)) {
		struct buffer none = { 0 };
		struct chunk *chunk = take_first(queue, &none);

		if (chunk->state == IN_MEMORY)
			chunk->contents = overflow_weigh(&queue->overflow, &chunk->records);
		total.calls += chunk->contents.calls;
		total.results += chunk->contents.results;
		total.events += chunk->contents.events;
		chunk->next = NULL;
		chunks_free(chunk);
	}
	batch->len = 0;
	if (!total.calls && !total.results && !total.events)
		return;
	loss = record_add(batch, RECORD_LOSS, 0, 0);
	total.head = loss->head;
	total.head.flags = LOSS_SPOOL;
	*loss = total;
}

bool queue_is_empty(struct queue *queue)
{
	bool is_empty;

	pthread_mutex_lock(&queue->lock);
	is_empty = !queue->first;
	pthread_mutex_unlock(&queue->lock);
	return is_empty;
}

bool queue_await_reader(struct queue *queue, u64 timeout)
{
	struct timespec deadline;
	bool is_done;

	clock_gettime(CLOCK_MONOTONIC, &deadline);
	timeout += deadline.tv_nsec;
	deadline.tv_sec += (time_t)(timeout / NS_PER_SEC);
	deadline.tv_nsec = (long)(timeout % NS_PER_SEC);
	pthread_mutex_lock(&queue->lock);
	while (!(is_done = queue->reader_has_left || (queue->reader_is_idle && !queue->first)) &&
	       !pthread_cond_clockwait(&queue->idle, &queue->lock, CLOCK_MONOTONIC, &deadline))
		continue;
	pthread_mutex_unlock(&queue->lock);
	return is_done;
}

void queue_leave(struct queue *queue)
{
	pthread_mutex_lock(&queue->lock);
	queue->reader_has_left = true;
	pthread_mutex_unlock(&queue->lock);
	pthread_cond_signal(&queue->idle);
}

void queue_favour_thread(void)
{
	setpriority(PRIO_PROCESS, gettid(), FAVOURED_NICE);
}

int queue_create(struct queue **out, u64 spool_size, const struct syscall_set *hidden,
		 struct error *err)
{
	struct queue *queue = xalloc(sizeof(*queue));
	int error;

	pthread_mutex_init(&queue->lock, NULL);
	pthread_cond_init(&queue->readable, NULL);
	pthread_cond_init(&queue->crowded, NULL);
	pthread_cond_init(&queue->idle, NULL);
	queue->overflow.hidden = hidden;
	spool_init(&queue->spool, spool_size);
	error = pthread_create(&queue->spooler, NULL, run_spooler, queue);
	if (error) {
		free(queue);
		return background_explain(error, err);
	}
	*out = queue;
	return 0;
}

void queue_free(struct queue *queue)
{
	if (!queue)
		return;
	queue_close(queue);
	pthread_join(queue->spooler, NULL);
	chunks_free(queue->first);
	chunks_free(queue->spares);
	spool_release(&queue->spool);
	overflow_release(&queue->overflow);
	free(queue);
}
