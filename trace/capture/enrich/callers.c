#include <stdlib.h>

#include "callers.h"

static void caller_free(void *opaque)
{
	struct caller *caller = opaque;

	buffer_release(&caller->kept_entry);
	free(caller);
}

static struct caller *find(struct callers *callers, u32 tid)
{
	struct caller *caller = idmap_get(&callers->by_tid, tid);

	if (!caller) {
		caller = xalloc(sizeof(*caller));
		caller->thread = (struct thread){ tid, tid, .uid = UID_UNKNOWN };
		idmap_put(&callers->by_tid, tid, caller);
	}
	buffer_add(&callers->borrowers, &tid, sizeof(tid));
	return caller;
}

static void rename_thread(struct thread *thread, const char comm[COMM_SIZE], u32 uid)
{
	memcpy(thread->comm, comm, COMM_SIZE - 1);
	thread->uid = uid;
}

struct caller *callers_follow(struct callers *callers, const struct record *rec)
{
	const struct record_thread *introduction = (const struct record_thread *)rec;
	const struct record_exec *exec = (const struct record_exec *)rec;
	struct caller *caller = callers->latest;

	callers->has_gap |= rec->type == RECORD_LOSS;
	if (!rec->tid)
		return NULL;
	if (!caller || caller->thread.tid != rec->tid)
		caller = callers->latest = find(callers, rec->tid);
	if (rec->type == RECORD_ENTER) {
		caller->entry = (const struct record_enter *)rec;
		caller->missed_entry = rec->flags & ENTER_INFERRED && caller->is_in_sight &&
				       !callers->has_gap;
		caller->is_in_sight = true;
	} else if (rec->type == RECORD_THREAD) {
		caller->thread.pid = introduction->pid ?: rec->tid;
		caller->thread.parent = introduction->parent;
		caller->is_in_sight |= rec->flags & THREAD_FORKED;
		rename_thread(&caller->thread, introduction->comm, introduction->uid);
	} else if (rec->type == RECORD_EXEC) {
		caller->entry = NULL;
		caller->is_in_sight = true;
		rename_thread(&caller->thread, exec->comm, exec->uid);
		if (exec->old_tid != rec->tid)
			callers_forget(callers, exec->old_tid);
	}
	return caller;
}

void callers_forget(struct callers *callers, u32 tid)
{
	struct caller *caller = idmap_remove(&callers->by_tid, tid);

	if (caller)
		caller_free(caller);
	callers->latest = NULL;
}

void callers_keep_entries(struct callers *callers)
{
	const u32 *tids = (const u32 *)callers->borrowers.data;

	for (size_t i = 0; i < callers->borrowers.len / sizeof(*tids); i++) {
		struct caller *caller = idmap_get(&callers->by_tid, tids[i]);

		if (!caller || !caller->entry || (char *)caller->entry == caller->kept_entry.data)
			continue;
		caller->kept_entry.len = 0;
		record_copy(&caller->kept_entry, &caller->entry->head);
		caller->entry = (const struct record_enter *)caller->kept_entry.data;
	}
	callers->borrowers.len = 0;
	callers->latest = NULL;
}

void callers_release(struct callers *callers)
{
	idmap_release(&callers->by_tid, caller_free);
	buffer_release(&callers->borrowers);
}
