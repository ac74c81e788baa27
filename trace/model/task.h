/* The model's own state, shared by its files. */
#pragma once

#include "base/tally.h"
#include "model/model.h"
#include "model/sieve.h"

/* A call that has begun, with the record behind it. */
struct pending {
	struct call call;
	struct buffer entry;
};

struct task {
	struct thread thread;
	struct pending syscall;
	struct tally operations; /* Each is a struct pending, by its id. */
	const struct syscall *restartable; /* What a restart_syscall would resume. */
	struct buffer held_signals;
	struct buffer last_exit; /* One that had EXIT_KILLED, while its call goes on. */
	struct buffer pid_levels; /* Of its ITEM_PID_LEVELS. */
	bool is_zombie; /* A leader whose @death waits for its last thread's, as wait() would. */
	struct record_death death;
};

struct model {
	struct model_sink sink;
	struct sieve *sieve; /* Or NULL. */
	struct idmap tasks;
	struct idmap thread_counts; /* By pid. Each value is a number. */
	struct idmap inner_tasks; /* By inner_key(), for each of their pid levels. */
	struct task *recent;
	size_t operation_bytes;
	/* Operations that cannot be shown, and have not been reported as lost yet. */
	u64 unmatched;
	bool sifts_calls;
	bool follows_aio;
	bool has_late_entries;
	struct idmap aio_threads; /* The task that has each request of AIO in flight, by its id. */
	struct buffer made; /* A record of AIO. */
	u64 serial;
	u64 time;
	struct buffer scratch;
};

/* tasks.c */
struct task *task_add(struct model *model, u32 tid, u32 pid);
void task_remove(struct model *model, struct task *task);
void task_move(struct model *model, struct task *task, u32 tid, u32 pid);
size_t task_siblings(const struct model *model, const struct task *task);
void task_set_pid_levels(struct model *model, struct task *task, struct span levels);
void task_free(void *opaque);

static inline u64 inner_key(u32 namespace, u32 tid)
{
	return (u64) namespace << 32 | tid;
}

/* Visits by tid, so that the order is the same in every run. @visit may remove its own task. */
void tasks_visit(struct model *model, void (*visit)(struct model *model, struct task *task));

static inline struct task *task_find(struct model *model, u32 tid)
{
	if (!model->recent || model->recent->thread.tid != tid)
		model->recent = idmap_get(&model->tasks, tid);
	return model->recent;
}

static inline void pending_keep_entry(struct pending *pending, const struct record *entry)
{
	pending->entry.len = 0;
	record_copy(&pending->entry, entry);
	pending->call.entry = (const struct record_enter *)pending->entry.data;
}

static inline void pending_begin(struct model *model, struct pending *pending,
				 const struct thread *thread, const struct record *entry)
{
	struct call *call = &pending->call;

	pending_keep_entry(pending, entry);
	call->thread = thread;
	call->state = CALL_RUNNING;
	call->result = call->error = 0;
	call->start = call->end = entry->time;
	call->announced = false;
	call->exit = NULL;
	call_bind(call, call->entry);
	if (unlikely(model->sifts_calls))
		pending_keep_entry(pending, sieve_entry(model->sieve, call));
}

static inline void pending_take_result(struct model *model, struct pending *pending,
				       const struct record *exit)
{
	struct call *call = &pending->call;

	call->exit = (const struct record_exit *)exit;
	call->result = call->exit->result;
	if (call->result < 0 && call->result >= -MAX_ERRNO)
		call->error = (int)-call->result;
	if (unlikely(model->sifts_calls))
		call->exit = (const struct record_exit *)sieve_exit(model->sieve, call);
}

/* calls.c */
void calls_enter(struct model *model, struct task *task, const struct record *rec);
void calls_exit(struct model *model, struct task *task, const struct record *rec);
void calls_signal(struct model *model, struct task *task, const struct record *rec);

/* Ends the task's call, if it is in one, and lets go of the signals that waited for that. */
void calls_end(struct model *model, struct task *task, enum call_state state, u64 time);

/* operations.c */
void operations_submit(struct model *model, struct task *task, const struct record *rec);
void operations_complete(struct model *model, struct task *task, const struct record *rec);
void operations_end_all(struct model *model, struct task *task, enum call_state state, u64 time);
/*
 * For every task, before any is detached: a recording has these ends first, and implies the rest.
 */
void operations_end_unseen(struct model *model, struct task *task);
void operations_withdraw(struct model *model, struct task *task, u64 id);
void operations_report_unmatched(struct model *model);
void operations_release(struct task *task);

/* aio.c: makes operations of what the calls of AIO carry. */
void aio_submit(struct model *model, struct task *task, const struct call *call);
void aio_settle(struct model *model, struct task *task, const struct call *call);
void aio_collect(struct model *model, const struct call *call);

/* life.c */
struct task *life_find(struct model *model, u32 tid, u64 time);
void life_thread(struct model *model, const struct record *rec);
void life_exec(struct model *model, const struct record *rec);
void life_death(struct model *model, const struct record *rec);
void life_stop(struct model *model, const struct record *rec);

/* Ends all that the task has in progress, in @state. */
void life_lose_sight(struct model *model, struct task *task, enum call_state state);
void life_finish(struct model *model, struct task *task);

/* exec_memory.c: adds to an exec's entry what could not be read then, from what the exec kept. */
void exec_memory_restore(struct task *task, const struct record_exec *exec);

/* Adds to it the files that the exec loaded. */
void exec_take_places(struct task *task, const struct record_exec *exec);
