#include "thread_limit.h"

/* The records for which the model takes in a thread that it does not know. */
#define MAKES_THREAD                                                                      \
	(1 << RECORD_ENTER | 1 << RECORD_THREAD | 1 << RECORD_SIGNAL | 1 << RECORD_STOP | \
	 1 << RECORD_SUBMIT)

static void forget(struct thread_limit *limit, u32 tid)
{
	limit->bytes -= (size_t)idmap_remove(&limit->largest, tid);
}

static void count(struct thread_limit *limit, u32 tid, size_t size)
{
	size_t largest = (size_t)idmap_get(&limit->largest, tid);

	if (size <= largest)
		return;
	idmap_put(&limit->largest, tid, (void *)size);
	limit->bytes += size - largest;
}

/* The thread goes on under its leader's tid. */
static void count_exec(struct thread_limit *limit, const struct record_exec *exec)
{
	size_t size = (size_t)idmap_get(&limit->largest, exec->old_tid);

	forget(limit, exec->old_tid);
	count(limit, exec->head.tid, MAX(size, record_size(&exec->head)));
}

bool thread_limit_count(struct thread_limit *limit, const struct buffer *batch, size_t offset)
{
	const struct buffer fresh = { batch->data + offset, batch->len - offset };
	const struct record *rec;

	batch_for_each(&fresh, rec) {
		if (rec->type == RECORD_DEATH)
			forget(limit, rec->tid);
		else if (rec->type == RECORD_EXEC)
			count_exec(limit, (const struct record_exec *)rec);
		else if (MAKES_THREAD >> rec->type & 1)
			count(limit, rec->tid, record_size(rec));
	}
	return limit->largest.count <= LIMIT_THREADS_MAX && limit->bytes <= LIMIT_BYTES_MAX;
}

void thread_limit_release(struct thread_limit *limit)
{
	idmap_release(&limit->largest, NULL);
}
