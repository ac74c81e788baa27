/*
 * Mappings without perf events: /proc is read again after each exec and each mapping of code. That
 * is late, so a process that has ended by then has none.
 */
#include <stdlib.h>
#include <sys/mman.h>

#include "syscalltbl/call.h"
#include "base/idmap.h"
#include "../mappings/mapped.h"
#include "host/proc.h"
#include "mapping_watch.h"

struct watched_thread {
	pid_t pid;
	bool maps_code; /* In its current call. */
};

struct mapping_watch {
	struct idmap threads;
	struct buffer records; /* The batch as it came. */
	struct idmap last_exec; /* By pid, within that batch, as is the next. */
	struct idmap described;
};

struct mapping_watch *mapping_watch_create(void)
{
	return xalloc(sizeof(struct mapping_watch));
}

void mapping_watch_free(struct mapping_watch *watch)
{
	if (!watch)
		return;
	idmap_release(&watch->threads, free);
	buffer_release(&watch->records);
	free(watch);
}

static struct watched_thread *add_thread(struct mapping_watch *watch, u32 tid, pid_t pid)
{
	struct watched_thread *thread = xalloc(sizeof(*thread));

	thread->pid = pid;
	free(idmap_put(&watch->threads, tid, thread));
	return thread;
}

/* What /proc shows now says nothing about the time before a later exec. */
static void describe(struct mapping_watch *watch, struct buffer *batch, pid_t pid,
		     struct record *rec)
{
	const struct record *exec = idmap_get(&watch->last_exec, pid);

	if (pid <= 0 || (exec && exec > rec) || idmap_put(&watch->described, pid, rec))
		return;
	mappings_describe(batch, rec->tid, pid, rec->time);
}

static bool maps_code(const struct record_enter *entry)
{
	struct call call = { 0 };
	u64 protection;

	call_bind(&call, entry);
	return call_value(&call, ROLE_PROTECTION, &protection) && protection & PROT_EXEC;
}

static void see_call(struct mapping_watch *watch, struct buffer *batch, struct record *rec)
{
	struct watched_thread *thread = idmap_get(&watch->threads, rec->tid);
	bool is_new = !thread;

	if (is_new)
		thread = add_thread(watch, rec->tid, proc_process_of(rec->tid));
	if (is_new || thread->maps_code)
		describe(watch, batch, thread->pid, rec);
	thread->maps_code = rec->type == RECORD_ENTER && maps_code((struct record_enter *)rec);
}

static void see(struct mapping_watch *watch, struct buffer *batch, struct record *rec)
{
	if (rec->type == RECORD_ENTER || rec->type == RECORD_EXIT) {
		see_call(watch, batch, rec);
	} else if (rec->type == RECORD_THREAD && rec->flags & THREAD_FORKED) {
		add_thread(watch, rec->tid, ((struct record_thread *)rec)->pid);
	} else if (rec->type == RECORD_EXEC) {
		free(idmap_remove(&watch->threads, ((struct record_exec *)rec)->old_tid));
		add_thread(watch, rec->tid, rec->tid);
		mappings_mark(batch, rec->tid, MAPPING_RESET, rec->time);
		describe(watch, batch, rec->tid, rec);
	} else if (rec->type == RECORD_DEATH) {
		free(idmap_remove(&watch->threads, rec->tid));
	}
}

void mapping_watch_insert(struct mapping_watch *watch, struct buffer *batch, size_t start)
{
	struct record *rec;

	if (batch->len == start)
		return;
	watch->records.len = 0;
	buffer_add(&watch->records, batch->data + start, batch->len - start);
	batch->len = start;

	batch_for_each(&watch->records, rec)
		if (rec->type == RECORD_EXEC)
			idmap_put(&watch->last_exec, rec->tid, rec);
	batch_for_each(&watch->records, rec) {
		see(watch, batch, rec);
		record_copy(batch, rec);
	}
	idmap_release(&watch->last_exec, NULL);
	idmap_release(&watch->described, NULL);
}
