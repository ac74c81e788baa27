#include <stdlib.h>

#include "roster.h"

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

static void enrol(struct roster *roster, u32 tid, u32 pid)
{
	struct member member = { tid, pid };

	free(idmap_put(&roster->members, tid, xdup(&member, sizeof(member))));
}

static void remove_all(struct roster *roster, struct buffer *tids)
{
	for (size_t i = 0; i < tids->len / sizeof(u32); i++)
		free(idmap_remove(&roster->members, ((const u32 *)tids->data)[i]));
	buffer_release(tids);
}

static void follow_exec(struct roster *roster, const struct record_exec *exec)
{
	struct buffer gone = { 0 };
	const struct member *member;

	if (exec->old_tid == TID_OF_SURVIVOR) {
		idmap_for_each(&roster->members, member)
			if (member->pid == exec->head.tid)
				buffer_add(&gone, &member->tid, sizeof(member->tid));
	} else {
		buffer_add(&gone, &exec->old_tid, sizeof(exec->old_tid));
	}
	remove_all(roster, &gone);
	enrol(roster, exec->head.tid, exec->head.tid);
}

static void follow(struct roster *roster, const struct buffer *records)
{
	const struct record *rec;

	batch_for_each(records, rec) {
		if (likely(rec->type == RECORD_ENTER || rec->type == RECORD_EXIT))
			continue;
		if (rec->type == RECORD_THREAD)
			enrol(roster, rec->tid, ((const struct record_thread *)rec)->pid);
		else if (rec->type == RECORD_EXEC)
			follow_exec(roster, (const struct record_exec *)rec);
		else if (rec->type == RECORD_DEATH)
			free(idmap_remove(&roster->members, rec->tid));
	}
}

void roster_doubt(struct roster *roster)
{
	roster->interval = MAX(SHORTEST_INTERVAL, LEAST_COSTS * roster->census_cost);
	roster->next_census = MIN(roster->next_census, clock_now() + roster->interval);
}

static void take_census(struct roster *roster)
{
	volatile struct controls *controls = roster->program->controls;
	u64 start = clock_now(), end;
	bool is_whole;

	roster->census_births = controls->births;
	roster->found_nobody = false;
	is_whole = !sweep_once(roster->program, &roster->census);
	controls->reintroduce = false;
	end = clock_now();
	roster->census_end = is_whole ? end : 0;
	roster->census_cost = end - start;
	roster->interval = MIN(2 * roster->interval,
			       MAX(LONGEST_INTERVAL, MOST_COSTS * roster->census_cost));
	roster->next_census = end + roster->interval;
}

/* One absence proves nothing: the thread may have been born, or changed its tid, during the sweep.
 */
static u64 judge_census(struct roster *roster, struct buffer *batch, u64 time)
{
	struct idmap listed = { 0 };
	struct buffer gone = { 0 };
	struct member *member;
	u64 nr_gone;

	for (size_t i = 0; i < roster->census.len / sizeof(u32); i++)
		idmap_put(&listed, ((const u32 *)roster->census.data)[i], roster);
	idmap_for_each(&roster->members, member) {
		bool is_absent = !idmap_get(&listed, member->tid) &&
				 !idmap_get(&listed, member->pid | CENSUS_IN_EXEC);

		if (is_absent && member->was_absent) {
			((struct record *)record_add(batch, RECORD_DEATH, member->tid, time))
				->flags = DEATH_UNKNOWN;
			buffer_add(&gone, &member->tid, sizeof(member->tid));
		} else if (is_absent) {
			roster_doubt(roster);
		}
		member->was_absent = is_absent;
	}
	idmap_release(&listed, NULL);
	nr_gone = gone.len / sizeof(u32);
	remove_all(roster, &gone);
	roster->found_nobody = !roster->census.len;
	roster->census_end = 0;
	return nr_gone;
}

u64 roster_update(struct roster *roster, struct buffer *batch, size_t start, u64 time)
{
	if (batch->len > start)
		follow(roster, &(struct buffer){ batch->data + start, batch->len - start });
	if (!roster->program->links[HOOK_SWEEP])
		return 0;
	if (roster->census_end)
		return time >= roster->census_end ? judge_census(roster, batch, time) : 0;

	if (!roster->interval) {
		roster->interval = LONGEST_INTERVAL;
		roster->next_census = time + LONGEST_INTERVAL;
	}
	if (!roster->members.count && !roster_all_ended(roster))
		roster_doubt(roster);
	if (time >= roster->next_census)
		take_census(roster);
	return 0;
}

/* The program's own count is too high for good once it has missed a death. */
bool roster_all_ended(const struct roster *roster)
{
	const volatile struct controls *controls = roster->program->controls;

	return !controls->alive || (roster->found_nobody && !roster->members.count &&
				    controls->births == roster->census_births);
}

void roster_release(struct roster *roster)
{
	idmap_release(&roster->members, free);
	buffer_release(&roster->census);
}
