#include <sys/stat.h>

#include "read_ahead.h"

/* Waking the other thread costs as much as unpacking a small batch. */
#define HAND_OVER (2 * MIB)

static void unpack_more(struct worker *worker)
{
	struct read_ahead *ahead = container_of(worker, struct read_ahead, worker);

	do
		ahead->result = replay_read(ahead->replay, &ahead->batch, &ahead->error);
	while (ahead->result > 0 && ahead->batch.len < HAND_OVER);
}

void read_ahead_start(struct read_ahead *ahead, struct replay *replay, const char *path)
{
	struct stat file;

	*ahead = (struct read_ahead){ .replay = replay };

	/* A thread that waits on a pipe could not be stopped. */
	if (strcmp(path, "-") != 0 && !stat(path, &file) && S_ISREG(file.st_mode))
		ahead->has_thread = !worker_start(&ahead->worker, unpack_more);
	if (ahead->has_thread)
		worker_go(&ahead->worker);
}

int read_ahead_next(struct read_ahead *ahead, struct buffer *batch, struct error *err)
{
	struct buffer used = { batch->data, 0, batch->capacity };
	int result;

	batch->len = 0;
	if (!ahead->has_thread)
		return replay_read(ahead->replay, batch, err);
	worker_await(&ahead->worker);
	*batch = ahead->batch;
	ahead->batch = used;
	result = ahead->result;
	if (result < 0 && !batch->len)
		*err = ahead->error;
	if (result > 0)
		worker_go(&ahead->worker);
	return batch->len ? 1 : result;
}

void read_ahead_stop(struct read_ahead *ahead)
{
	if (ahead->has_thread)
		worker_stop(&ahead->worker);
	buffer_release(&ahead->batch);
}
