#include <sys/stat.h>

#include "read_ahead.h"
#include "thread.h"

/* Waking the other thread costs as much as unpacking a small batch. */
#define HAND_OVER (2 * MIB)

static void await(sem_t *semaphore)
{
	while (sem_wait(semaphore) && errno == EINTR)
		continue;
}

static void *run(void *opaque)
{
	struct read_ahead *ahead = opaque;

	for (await(&ahead->wanted); !ahead->is_over; await(&ahead->wanted)) {
		do
			ahead->result = replay_read(ahead->replay, &ahead->batch, &ahead->error);
		while (ahead->result > 0 && ahead->batch.len < HAND_OVER);
		sem_post(&ahead->ready);
	}
	return NULL;
}

void read_ahead_start(struct read_ahead *ahead, struct replay *replay, const char *path)
{
	struct stat file;

	*ahead = (struct read_ahead){ .replay = replay };
	sem_init(&ahead->wanted, 0, 1);
	sem_init(&ahead->ready, 0, 0);

	/* A thread that waits on a pipe could not be stopped. */
	if (strcmp(path, "-") != 0 && !stat(path, &file) && S_ISREG(file.st_mode))
		ahead->has_thread = !thread_start(&ahead->thread, run, ahead);
}

int read_ahead_next(struct read_ahead *ahead, struct buffer *batch, struct error *err)
{
	struct buffer used = { batch->data, 0, batch->capacity };
	int result;

	batch->len = 0;
	if (!ahead->has_thread)
		return replay_read(ahead->replay, batch, err);
	await(&ahead->ready);
	*batch = ahead->batch;
	ahead->batch = used;
	result = ahead->result;
	if (result < 0 && !batch->len)
		*err = ahead->error;
	sem_post(result > 0 ? &ahead->wanted : &ahead->ready);
	return batch->len ? 1 : result;
}

void read_ahead_stop(struct read_ahead *ahead)
{
	if (ahead->has_thread) {
		await(&ahead->ready);
		ahead->is_over = true;
		sem_post(&ahead->wanted);
		pthread_join(ahead->thread, NULL);
	}
	sem_destroy(&ahead->wanted);
	sem_destroy(&ahead->ready);
	buffer_release(&ahead->batch);
}
