/* What the control socket's commands do, and SIGUSR1. */
#include "live.h"

void remote_set_paused(struct live *live, bool paused)
{
	sources_pause(&live->sources, paused);
	live->paused = paused;
	live->pause_time = clock_now();
}

static void answer_status(struct live *live, const struct control_request *request)
{
	const struct progress *progress = &live->pipeline.progress;
	const struct loss *lost = &live->watch.lost;
	struct buffer text = { 0 };

	buffer_printf(&text, "state: %s\nengine: %s\nseconds: %.1f\n",
		      live->paused ? "paused" : "tracing", live->sources.engine->ops->name,
		      (double)(clock_now() - live->start) / NS_PER_SEC);
	buffer_printf(&text,
		      "threads: %llu\ncalls: %llu\nbytes: %llu\nlost: ", progress->threads + 0,
		      progress->calls + 0, progress->size + 0);
	if (loss_any(lost))
		loss_describe(&text, lost);
	else
		buffer_char(&text, '0');
	buffer_char(&text, '\n');
	control_answer(live->control, true, buffer_string(&text));
	buffer_release(&text);
}

static void answer_pause(struct live *live, const struct control_request *request)
{
	remote_set_paused(live, request->verb == CONTROL_PAUSE);
	drain_once(live);
	control_answer(live->control, true, live->paused ? "paused\n" : "tracing\n");
}

static void answer_dump(struct live *live, const struct control_request *request)
{
	if (!live->options->recording.keep_last) {
		control_answer(live->control, false,
			       "there is nothing to dump; start the tracer with --keep-last SIZE");
		return;
	}
	live->client_awaits_dump = true;
	viewer_ask_dump(&live->viewer, request->path);
}

static void answer_stop(struct live *live, const struct control_request *request)
{
	live->is_ending = live->client_awaits_stop = true;
}

static void (*const answers[])(struct live *live, const struct control_request *request) = {
	[CONTROL_STATUS] = answer_status, [CONTROL_PAUSE] = answer_pause,
	[CONTROL_RESUME] = answer_pause,  [CONTROL_DUMP] = answer_dump,
	[CONTROL_STOP] = answer_stop,
};

static void answer_outcome(struct live *live, int ret, const struct error *err, const char *success)
{
	struct buffer text = { 0 };

	if (ret)
		buffer_printf(&text, "%s%s%s", err->message, err->cure ? "; " : "",
			      err->cure ? err->cure : "");
	control_answer(live->control, !ret, ret ? buffer_string(&text) : success);
	buffer_release(&text);
}

static void finish_dump(struct live *live)
{
	struct viewer *viewer = &live->viewer;

	if (viewer->dump != DUMP_DONE)
		return;
	if (live->client_awaits_dump)
		answer_outcome(live, viewer->dump_result, &viewer->dump_error, "dumped\n");
	else if (viewer->dump_result)
		viewer_say(&live->viewer, viewer->dump_error.message, viewer->dump_error.cure);
	live->client_awaits_dump = false;
	viewer->dump = DUMP_NONE;
}

void remote_serve(struct live *live)
{
	struct control_request request;

	finish_dump(live);
	if (live->viewer.dump != DUMP_NONE)
		return;
	if (live->dump_wanted) {
		live->dump_wanted = false;
		viewer_ask_dump(&live->viewer, NULL);
	} else if (live->control && control_next(live->control, &request)) {
		answers[request.verb](live, &request);
	}
}

void remote_finish(struct live *live, int ret, const struct error *err)
{
	finish_dump(live);
	/* Only now, so that whoever said "stop" can read the files at once. */
	if (live->client_awaits_stop)
		answer_outcome(live, ret, err, "stopped\n");
	control_close(live->control);
	live->control = NULL;
}
