#include <stdlib.h>

#include "live_threads.h"

/*
 * The time between two censuses. A census visits every task on the machine, so where that is slow
 * the time is a multiple of its cost.
 */
#define SHORTEST_INTERVAL (5 * NS_PER_MS)
#define LONGEST_INTERVAL NS_PER_SEC
enum { LEAST_COSTS = 10, MOST_COSTS = 2000 };

struct member {
	u32 tid;
	u32 pid;
	bool was_absent;
};

static void enrol(struct live_threads *threads, u32 tid, u32 pid)
{
	struct member member = { tid, pid };

	free(idmap_put(&threads->members, tid, xdup(&member, sizeof(member))));
}

static void remove_all(struct live_threads *threads, struct buffer *tids)
{
	for (size_t i = 0; i < tids->len / sizeof(u32); i++)
		free(idmap_remove(&threads->members, ((const u32 *)tids->data)[i]));
	buffer_release(tids);
}

static void follow_exec(struct live_threads *threads, const struct record_exec *exec)
{
	struct buffer gone = { 0 };
	const struct member *member;

	if (exec->old_tid == TID_OF_SURVIVOR) {
		idmap_for_each(&threads->members, member)
			if (member->pid == exec->head.tid)
				buffer_add(&gone, &member->tid, sizeof(member->tid));
	} else {
		buffer_add(&gone, &exec->old_tid, sizeof(exec->old_tid));
	}
	remove_all(threads, &gone);
	enrol(threads, exec->head.tid, exec->head.tid);
}

static void follow(struct live_threads *threads, const struct buffer *records)
{
	const struct record *rec;

	batch_for_each(records, rec) {
		if (likely(rec->type == RECORD_ENTER || rec->type == RECORD_EXIT))
			continue;
		if (rec->type == RECORD_THREAD)
			enrol(threads, rec->tid, ((const struct record_thread *)rec)->pid);
		else if (rec->type == RECORD_EXEC)
			follow_exec(threads, (const struct record_exec *)rec);
		else if (rec->type == RECORD_DEATH)
			free(idmap_remove(&threads->members, rec->tid));
	}
}

void live_threads_doubt(struct live_threads *threads)
{
	threads->interval = MAX(SHORTEST_INTERVAL, LEAST_COSTS * threads->census_cost);
	threads->next_census = MIN(threads->next_census, clock_now() + threads->interval);
}

static void take_census(struct live_threads *threads)
{
	volatile struct controls *controls = threads->program->controls;
	u64 start = clock_now(), end;
	bool is_whole;

	threads->census_births = controls->births;
	threads->found_nobody = false;
	is_whole = !sweep_once(threads->program, &threads->census);
	controls->reintroduce = false;
	end = clock_now();
	threads->census_end = is_whole ? end : 0;
	threads->census_cost = end - start;
	threads->interval = MIN(2 * threads->interval,
				MAX(LONGEST_INTERVAL, MOST_COSTS * threads->census_cost));
	threads->next_census = end + threads->interval;
}

/*
 * One absence proves nothing, since the thread may have been born during the sweep, or have changed
 * its tid.
 */
static u64 judge_census(struct live_threads *threads, struct buffer *batch, u64 time)
{
	struct idmap listed = { 0 };
	struct buffer gone = { 0 };
	struct member *member;
	u64 nr_gone;

	for (size_t i = 0; i < threads->census.len / sizeof(u32); i++)
		idmap_put(&listed, ((const u32 *)threads->census.data)[i], threads);
	idmap_for_each(&threads->members, member) {
		bool is_absent = !idmap_get(&listed, member->tid) &&
				 !idmap_get(&listed, member->pid | CENSUS_IN_EXEC);

		if (is_absent && member->was_absent) {
			((struct record *)record_add(batch, RECORD_DEATH, member->tid, time))
				->flags = DEATH_UNKNOWN;
			buffer_add(&gone, &member->tid, sizeof(member->tid));
		} else if (is_absent) {
			live_threads_doubt(threads);
		}
		member->was_absent = is_absent;
	}
	idmap_release(&listed, NULL);
	nr_gone = gone.len / sizeof(u32);
	remove_all(threads, &gone);
	threads->found_nobody = !threads->census.len;
	threads->census_end = 0;
	return nr_gone;
}

u64 live_threads_update(struct live_threads *threads, struct buffer *batch, size_t start, u64 time)
{
	if (batch->len > start)
		follow(threads, &(struct buffer){ batch->data + start, batch->len - start });
	if (!threads->program->links[HOOK_SWEEP])
		return 0;
	if (threads->census_end)
		return time >= threads->census_end ? judge_census(threads, batch, time) : 0;

	if (!threads->interval) {
		threads->interval = LONGEST_INTERVAL;
		threads->next_census = time + LONGEST_INTERVAL;
	}
	if (!threads->members.count && !live_threads_all_ended(threads))
		live_threads_doubt(threads);
	if (time >= threads->next_census)
		take_census(threads);
	return 0;
}

/* The program's own count is too high for good once it has missed a death. */
bool live_threads_all_ended(const struct live_threads *threads)
{
	const volatile struct controls *controls = threads->program->controls;

	return !controls->alive || (threads->found_nobody && !threads->members.count &&
				    controls->births == threads->census_births);
}

void live_threads_release(struct live_threads *threads)
{
	idmap_release(&threads->members, free);
	buffer_release(&threads->census);
}
