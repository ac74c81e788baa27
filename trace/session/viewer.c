#include <time.h>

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

static void *run(void *opaque)
{
	struct viewer *viewer = opaque;
	struct pipeline *pipeline = viewer->pipeline;
	struct buffer batch = { 0 };
	struct error late;
	u64 flushed = 0;
	int finished;

	while (!pipeline->is_over && queue_pop(viewer->queue, &batch)) {
		pipeline_feed(pipeline, &batch);
		serve_dump(viewer, false);
		if (queue_is_empty(viewer->queue) || clock_now() - flushed > FLUSH_NS) {
			viewer->result = pipeline_flush(pipeline, &viewer->error);
			flushed = clock_now();
		}
	}
	viewer->is_over = true;
	buffer_release(&batch);
	serve_dump(viewer, true);
	finished = pipeline_finish(pipeline, viewer->result ? &late : &viewer->error);
	viewer->result = viewer->result ? viewer->result : finished;
	return NULL;
}

int viewer_start(struct viewer *viewer, struct pipeline *pipeline, struct queue *queue,
		 struct error *err)
{
	int ret;

	viewer->pipeline = pipeline;
	viewer->queue = queue;
	ret = pthread_create(&viewer->thread, NULL, run, viewer);
	viewer->started = !ret;
	if (ret) {
		ret = fail(err, ret, "cannot start a thread");
		err->cure = "raise ulimit -u or ulimit -v";
	}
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
	struct timespec deadline;
	u64 ns;

	clock_gettime(CLOCK_REALTIME, &deadline);
	ns = deadline.tv_nsec + timeout_ms * NS_PER_MS;
	deadline.tv_sec += (time_t)(ns / NS_PER_SEC);
	deadline.tv_nsec = (long)(ns % NS_PER_SEC);
	if (viewer->started && !pthread_timedjoin_np(viewer->thread, NULL, &deadline))
		viewer->started = false;
	return !viewer->started;
}
