#include <stdlib.h>

#include "base/background.h"
#include "write_behind.h"

struct write_behind {
	struct worker worker;
	int fd;
	struct buffer text;
	int status;
};

static void write_text(struct worker *worker)
{
	struct write_behind *behind = container_of(worker, struct write_behind, worker);

	if (!behind->status)
		behind->status = write_all(behind->fd, behind->text.data, behind->text.len);
}

struct write_behind *write_behind_start(int fd)
{
	struct write_behind *behind = xalloc(sizeof(*behind));

	behind->fd = fd;
	if (!worker_start(&behind->worker, write_text))
		return behind;
	free(behind);
	return NULL;
}

int write_behind_take(struct write_behind *behind, struct buffer *text, size_t len)
{
	struct buffer full = *text;
	int status;

	worker_await(&behind->worker);
	status = behind->status;
	*text = (struct buffer){ behind->text.data, 0, behind->text.capacity };
	buffer_add(text, full.data + len, full.len - len);
	behind->text = (struct buffer){ full.data, len, full.capacity };
	worker_go(&behind->worker);
	return status;
}

int write_behind_finish(struct write_behind *behind)
{
	int status;

	if (!behind)
		return 0;
	worker_stop(&behind->worker);
	status = behind->status;
	buffer_release(&behind->text);
	free(behind);
	return status;
}
