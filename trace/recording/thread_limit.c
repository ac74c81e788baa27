#include "thread_limit.h"

/* The records for which the model takes in a thread that it does not know. */
#define MAKES_THREAD \
	(1 << RECORD_ENTER | 1 << RECORD_THREAD | 1 << RECORD_SIGNAL | 1 << RECORD_STOP)

static void forget(struct census *census, u32 tid)
{
	census->bytes -= (size_t)idmap_remove(&census->largest, tid);
}

static void count(struct census *census, u32 tid, size_t size)
{
	size_t largest = (size_t)idmap_get(&census->largest, tid);

	if (size <= largest)
		return;
	idmap_put(&census->largest, tid, (void *)size);
	census->bytes += size - largest;
}

/* The thread goes on under its leader's tid. */
static void count_exec(struct census *census, const struct record_exec *exec)
{
	size_t size = (size_t)idmap_get(&census->largest, exec->old_tid);

	forget(census, exec->old_tid);
	count(census, exec->head.tid, MAX(size, record_size(&exec->head)));
}

bool census_count(struct census *census, const struct buffer *batch, size_t offset)
{
	const struct buffer fresh = { batch->data + offset, batch->len - offset };
	const struct record *rec;

	batch_for_each(&fresh, rec) {
		if (rec->type == RECORD_DEATH)
			forget(census, rec->tid);
		else if (rec->type == RECORD_EXEC)
			count_exec(census, (const struct record_exec *)rec);
		else if (MAKES_THREAD >> rec->type & 1)
			count(census, rec->tid, record_size(rec));
	}
	return census->largest.count <= CENSUS_THREADS_MAX && census->bytes <= CENSUS_BYTES_MAX;
}

void census_release(struct census *census)
{
	idmap_release(&census->largest, NULL);
}
