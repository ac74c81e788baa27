/* Hands each record to the part of the model that it concerns. */
#include <stdlib.h>

#include "task.h"

static void pass_on(struct model *model, const struct thread *thread, const struct record *rec)
{
	model->sink.other(model->sink.context, thread, rec);
}

static void feed_enter(struct model *model, const struct record *rec)
{
	calls_enter(model, task_find(model, rec->tid) ?: life_find(model, rec->tid, rec->time),
		    rec);
}

static void feed_exit(struct model *model, const struct record *rec)
{
	struct task *task = task_find(model, rec->tid);

	if (task)
		calls_exit(model, task, rec);
}

static void feed_submit(struct model *model, const struct record *rec)
{
	operations_submit(model, life_find(model, rec->tid, rec->time), rec);
}

static void feed_complete(struct model *model, const struct record *rec)
{
	struct task *task = task_find(model, rec->tid);

	if (task)
		operations_complete(model, task, rec);
}

static void feed_signal(struct model *model, const struct record *rec)
{
	calls_signal(model, life_find(model, rec->tid, rec->time), rec);
}

static void feed_of_no_thread(struct model *model, const struct record *rec)
{
	pass_on(model, NULL, rec);
}

static void abandon_call(struct model *model, struct task *task)
{
	life_lose_sight(model, task, CALL_UNAVAILABLE);
}

/* After any other loss, the stream itself keeps an exit from meeting the wrong entry. */
static void feed_loss(struct model *model, const struct record *rec)
{
	const struct record_loss *loss = (const struct record_loss *)rec;

	if (rec->flags == LOSS_SPOOL && !loss->calls && !loss->results && !loss->events)
		tasks_visit(model, abandon_call);
	pass_on(model, NULL, rec);
}

static void feed_tick(struct model *model, const struct record *rec)
{
	operations_report_unmatched(model);
	pass_on(model, NULL, rec);
}

static void detach_call(struct model *model, struct task *task)
{
	life_lose_sight(model, task, CALL_DETACHED);
}

static void feed_pause(struct model *model, const struct record *rec)
{
	if (rec->flags) {
		tasks_visit(model, operations_end_unseen);
		tasks_visit(model, detach_call);
	}
	pass_on(model, NULL, rec);
}

/* A thread is sampled and scheduled for a moment after its death. That must not bring it back. */
static void feed_profile(struct model *model, const struct record *rec)
{
	struct task *task = task_find(model, rec->tid);

	if (task)
		pass_on(model, &task->thread, rec);
}

static void (*const feeders[NR_RECORD_TYPES])(struct model *model, const struct record *rec) = {
	[RECORD_ENTER] = feed_enter,
	[RECORD_EXIT] = feed_exit,
	[RECORD_THREAD] = life_thread,
	[RECORD_EXEC] = life_exec,
	[RECORD_DEATH] = life_death,
	[RECORD_SIGNAL] = feed_signal,
	[RECORD_STOP] = life_stop,
	[RECORD_LOSS] = feed_loss,
	[RECORD_TICK] = feed_tick,
	[RECORD_PAUSE] = feed_pause,
	[RECORD_MAPPING] = feed_of_no_thread,
	[RECORD_COUNTS] = feed_of_no_thread,
	[RECORD_SAMPLE] = feed_profile,
	[RECORD_SCHED] = feed_profile,
	[RECORD_SUBMIT] = feed_submit,
	[RECORD_COMPLETE] = feed_complete,
};

void model_feed(struct model *model, const struct record *rec)
{
	model->time = MAX(model->time, rec->time);
	if (likely(rec->type == RECORD_ENTER))
		feed_enter(model, rec);
	else if (likely(rec->type == RECORD_EXIT))
		feed_exit(model, rec);
	else
		feeders[rec->type](model, model->sieve ? sieve_other(model->sieve, rec) : rec);
}

void model_finish(struct model *model)
{
	operations_report_unmatched(model);
	tasks_visit(model, operations_end_unseen);
	tasks_visit(model, life_finish);
}

void model_sift(struct model *model, const struct sieve_options *options)
{
	model->sieve = sieve_create(options);
	model->sifts_calls = options->request;
}

void model_expect_late_entries(struct model *model)
{
	model->has_late_entries = true;
}

void model_follow_aio(struct model *model)
{
	model->follows_aio = true;
}

struct model *model_create(const struct model_sink *sink)
{
	struct model *model = xalloc(sizeof(*model));

	model->sink = *sink;
	return model;
}

void model_free(struct model *model)
{
	if (!model)
		return;
	sieve_free(model->sieve);
	idmap_release(&model->tasks, task_free);
	idmap_release(&model->thread_counts, NULL);
	idmap_release(&model->inner_tasks, NULL);
	idmap_release(&model->aio_threads, NULL);
	buffer_release(&model->scratch);
	buffer_release(&model->made);
	free(model);
}

const struct thread *model_thread(const struct model *model, u32 tid)
{
	const struct task *task = idmap_get(&model->tasks, tid);

	return task ? &task->thread : NULL;
}

const struct thread *model_thread_seen_by(const struct model *model, const struct thread *viewer,
					  u32 tid)
{
	const struct task *task;

	if (!viewer || !viewer->pid_namespace)
		return model_thread(model, tid);
	task = idmap_get(&model->inner_tasks, inner_key(viewer->pid_namespace, tid));
	return task ? &task->thread : NULL;
}

size_t model_thread_count(const struct model *model)
{
	return model->tasks.count;
}

const struct thread *model_next_thread(const struct model *model, size_t *cursor)
{
	const struct task *task = idmap_next(&model->tasks, cursor);

	return task ? &task->thread : NULL;
}

u64 model_time(const struct model *model)
{
	return model->time;
}
