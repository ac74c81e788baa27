/*
 * A backlog larger than the queue's memory: whatever is dropped is counted, and the rest is true.
 */
#include <setjmp.h>
#include <stdarg.h>
#include <stdlib.h>

#include "capture/queue.h"

#include <cmocka.h>

static const struct syscall_set none_hidden;

enum { THREADS = 5, RECORDS_PER_BATCH = 401, PAYLOAD = 1000, BATCHES = 250 };

/* Each call has a number, as its first argument and as its result. 0 is "in no call". */
struct ledger {
	u64 in_call[THREADS];
	u64 entries, results, latest;
	struct record_loss lost;
};

static void push_batches(struct queue *queue, struct ledger *made, unsigned int *seed, int count)
{
	static const char payload[PAYLOAD];
	struct buffer batch = { 0 };

	while (count--) {
		for (int i = 0; i < RECORDS_PER_BATCH; i++) {
			u32 tid = rand_r(seed) % THREADS;
			size_t offset = batch.len;

			if (made->in_call[tid]) {
				struct record_exit *exit = record_add(&batch, RECORD_EXIT, tid, 1);

				exit->result = (s64)made->in_call[tid];
				made->in_call[tid] = 0;
			} else {
				struct record_enter *entry = record_add(&batch, RECORD_ENTER, tid,
									1);

				entry->args[0] = made->in_call[tid] = ++made->entries;
			}
			item_add(&batch, offset, ITEM_MEMORY, 0, payload, sizeof(payload));
		}
		queue_push(queue, &batch);
	}
	buffer_release(&batch);
}

static void check_record(struct ledger *seen, const struct record *rec)
{
	if (rec->type == RECORD_LOSS) {
		assert_int_equal(rec->flags, LOSS_SPOOL);
		seen->lost.calls += ((const struct record_loss *)rec)->calls;
		seen->lost.results += ((const struct record_loss *)rec)->results;
	} else if (rec->type == RECORD_ENTER) {
		u64 number = ((const struct record_enter *)rec)->args[0];

		assert_true(number > seen->latest);
		assert_int_equal(seen->in_call[rec->tid], 0);
		seen->in_call[rec->tid] = seen->latest = number;
		seen->entries++;
	} else {
		if (rec->flags & EXIT_UNKNOWN)
			seen->results++;
		else
			assert_int_equal(((const struct record_exit *)rec)->result,
					 seen->in_call[rec->tid]);
		seen->in_call[rec->tid] = 0;
	}
}

static void pop_all(struct queue *queue, struct ledger *seen)
{
	struct buffer batch = { 0 };
	const struct record *rec;

	while (!queue_is_empty(queue) && queue_pop(queue, &batch)) {
		batch_for_each(&batch, rec)
			check_record(seen, rec);
	}
	buffer_release(&batch);
}

/* Returns how many calls were lost. */
static u64 stall_twice(u64 spool_size)
{
	struct ledger made = { 0 }, seen = { 0 };
	unsigned int seed = 4;
	struct queue *queue;
	struct error err;

	assert_int_equal(queue_create(&queue, spool_size, &none_hidden, &err), 0);
	push_batches(queue, &made, &seed, BATCHES);
	pop_all(queue, &seen);
	push_batches(queue, &made, &seed, BATCHES);
	queue_close(queue);
	pop_all(queue, &seen);
	queue_free(queue);
	assert_int_equal(seen.entries + seen.lost.calls, made.entries);
	assert_int_equal(seen.lost.results, seen.results);
	return seen.lost.calls;
}

static void a_full_spool_drops_calls_and_counts_them(void **state)
{
	assert_true(stall_twice(1) > 0);
}

static void spooled_batches_come_back_in_order(void **state)
{
	stall_twice(SPOOL_SIZE_DEFAULT);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(a_full_spool_drops_calls_and_counts_them),
		cmocka_unit_test(spooled_batches_come_back_in_order),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
