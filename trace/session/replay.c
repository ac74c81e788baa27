/* --replay: a recording in place of the kernel. */
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

#include "pipeline.h"
#include "read_ahead.h"

static int play(struct pipeline *pipeline, struct replay *replay, struct error *err)
{
	struct buffer batch = { 0 };
	struct read_ahead ahead;
	struct error late;
	int ret = 0, finished;

	output_write_behind(pipeline->context.out);
	read_ahead_start(&ahead, replay, pipeline->options.replay);
	while (!pipeline->is_over && (ret = read_ahead_next(&ahead, &batch, err)) > 0) {
		pipeline_feed(pipeline, &batch);
		ret = pipeline_flush(pipeline, err);
	}
	read_ahead_stop(&ahead);
	buffer_release(&batch);
	finished = pipeline_finish(pipeline, ret < 0 ? &late : err);
	return ret < 0 ? ret : finished;
}

int replay_into(struct pipeline *pipeline, struct replay **replay, struct stream_info *info,
		struct error *err)
{
	signal(SIGPIPE, SIG_IGN);
	signal(SIGXFSZ, SIG_IGN);
	return replay_open(replay, pipeline->options.replay, info, err) ?:
		       pipeline_begin(pipeline, info, err)		?:
		       play(pipeline, *replay, err);
}

int session_replay(const struct options *options, const struct messenger *messenger, int *status,
		   struct error *err)
{
	struct pipeline *pipeline = xalloc(sizeof(*pipeline));
	struct replay *replay = NULL;
	struct stream_info info;
	int ret;

	*status = 0;
	ret = pipeline_open(pipeline, options, messenger, STDOUT_FILENO, err);
	if (!ret)
		ret = replay_into(pipeline, &replay, &info, err);
	if (!ret) {
		extent_tell(pipeline, &info, messenger);
		pipeline_tell_absences(pipeline, messenger);
	}
	ret = pipeline_close(pipeline, ret, err);

	if (replay && replay_damage(replay))
		messenger->say(replay_damage(replay), NULL);
	if (options->mode != MODE_INFO &&
	    (pipeline->loss_causes != 1U << LOSS_DAMAGE || pipeline->lost.calls))
		pipeline_tell_losses(pipeline, messenger);
	if (replay)
		replay_close(replay);
	free(pipeline);

	/* A reader that has seen enough, as head does, is no failure. */
	return ret == -EPIPE ? 0 : ret;
}
