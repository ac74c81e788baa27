#include <poll.h>
#include <unistd.h>

#include "viewer.h"

/* With a backlog, views are still flushed this often, so that a screen stays alive. */
#define FLUSH_NS (50 * NS_PER_MS)

static void serve_dump(struct viewer *viewer, bool is_last_chance)
{
	if (viewer->dump != DUMP_ASKED ||
	    (!is_last_chance && model_time(viewer->pipeline->model) < viewer->dump_time))
		return;
	viewer->dump_result = recorder_dump(viewer->pipeline->recorder, viewer->dump_path,
					    &viewer->dump_error);
	viewer->dump = DUMP_DONE;
}

void viewer_say(struct viewer *viewer, const char *message, const char *cure)
{
	if (!viewer->started && !viewer->notes.len && fd_is_ready(STDERR_FILENO, POLLOUT)) {
		viewer->messenger->say(message, cure);
		return;
	}
	pthread_mutex_lock(&viewer->notes_lock);
	buffer_printf(&viewer->notes, "%s%c%s%c", message, 0, cure ?: "", 0);
	pthread_mutex_unlock(&viewer->notes_lock);
}

static void say_notes(struct viewer *viewer, bool may_wait)
{
	struct buffer notes = { 0 };

	pthread_mutex_lock(&viewer->notes_lock);
	if (viewer->notes.len && (may_wait || fd_is_ready(STDERR_FILENO, POLLOUT))) {
		notes = viewer->notes;
		viewer->notes = (struct buffer){ 0 };
	}
	pthread_mutex_unlock(&viewer->notes_lock);
	for (size_t at = 0; at < notes.len;) {
		const char *message = notes.data + at, *cure = message + strlen(message) + 1;

		viewer->messenger->say(message, *cure ? cure : NULL);
		at = cure + strlen(cure) + 1 - notes.data;
	}
	buffer_release(&notes);
}

static void give_up_backlog(struct viewer *viewer, struct buffer *batch)
{
	queue_discard(viewer->queue, batch);
	if (batch->len)
		pipeline_cut_short(viewer->pipeline, (const struct record *)batch->data);
}

static void *run(void *opaque)
{
	struct viewer *viewer = opaque;
	struct pipeline *pipeline = viewer->pipeline;
	struct buffer batch = { 0 };
	struct error late;
	u64 flushed = 0;
	int finished;

	viewer->identity = own_thread_current();
	while (!pipeline->is_over && !viewer->must_hurry && queue_pop(viewer->queue, &batch)) {
		pipeline_feed(pipeline, &batch);
		serve_dump(viewer, false);
		if (queue_is_empty(viewer->queue) || clock_now() - flushed > FLUSH_NS) {
			viewer->result = pipeline_flush(pipeline, &viewer->error);
			flushed = clock_now();
			say_notes(viewer, false);
		}
	}
	viewer->is_over = true;
	queue_leave(viewer->queue);
	if (viewer->must_hurry)
		give_up_backlog(viewer, &batch);
	buffer_release(&batch);
	serve_dump(viewer, true);
	finished = pipeline_finish(pipeline, viewer->result ? &late : &viewer->error);
	viewer->result = viewer->result ? viewer->result : finished;
	return NULL;
}

void viewer_init(struct viewer *viewer, struct pipeline *pipeline,
		 const struct messenger *messenger)
{
	*viewer = (struct viewer){ .pipeline = pipeline, .messenger = messenger };
	pthread_mutex_init(&viewer->notes_lock, NULL);
}

int viewer_start(struct viewer *viewer, struct queue *queue, struct error *err)
{
	int ret;

	viewer->queue = queue;
	ret = background_explain(pthread_create(&viewer->thread, NULL, run, viewer), err);
	viewer->started = !ret;
	return ret;
}

void viewer_ask_dump(struct viewer *viewer, const char *path)
{
	viewer->dump_path = path;
	viewer->dump_time = clock_now();
	viewer->dump = DUMP_ASKED;
}

bool viewer_join(struct viewer *viewer, int timeout_ms)
{
	if (viewer->started && !background_join_within(viewer->thread, timeout_ms * NS_PER_MS))
		return false;
	viewer->started = false;
	return true;
}

void viewer_release(struct viewer *viewer)
{
	say_notes(viewer, true);
	pthread_mutex_destroy(&viewer->notes_lock);
}
