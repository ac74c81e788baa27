/* --diff: replays two recordings, and compares what they come to. */
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "pipeline.h"
#include "view/diff.h"

struct side {
	struct pipeline pipeline;
	struct replay *replay;
	struct stream_info info;
};

static int read_side(struct side *side, const struct options *options, const char *path,
		     const struct messenger *messenger, struct error *err)
{
	struct options own = *options;

	own.replay = own.recording.replay = path;
	own.view.format = &run_view;
	own.output = (struct output_options){ 0 };
	return pipeline_open(&side->pipeline, &own, messenger, STDOUT_FILENO, err) ?:
		       replay_into(&side->pipeline, &side->replay, &side->info, err);
}

/* Says what the recording lacks. Returns whether that is nothing. */
static bool tell_gaps(const struct side *side, const struct messenger *messenger)
{
	u32 captured = side->info.captured;
	const char *lack =
		loss_any(&side->pipeline.lost) ? "has lost events" :
		captured & CAPTURED_SOME_CALLS ? "was filtered" :
		!(captured & CAPTURED_MEMORY)  ? "has no arguments, environments or long paths" :
		captured & CAPTURED_REDACTED   ? "was redacted" :
		!(captured & CAPTURED_LINKS)   ? "is too old to have environments" :
						 NULL;
	struct buffer message = { 0 };

	if (!lack)
		return true;
	buffer_printf(&message, "%s %s, so the comparison is incomplete",
		      side->pipeline.options.replay, lack);
	messenger->say(buffer_string(&message), NULL);
	buffer_release(&message);
	return false;
}

static int compare(struct side *sides, const struct options *options,
		   const struct messenger *messenger, int *status, struct error *err)
{
	struct view_context context = { &options->view };
	bool is_complete = tell_gaps(&sides[0], messenger);
	int ret = output_open(&context.out, &options->output, STDOUT_FILENO, err) ?:
			  output_begin(context.out, err);
	struct error late;

	is_complete &= tell_gaps(&sides[1], messenger);
	if (!ret && diff_print(sides[0].pipeline.views[0].state, sides[1].pipeline.views[0].state,
			       &context, is_complete))
		*status = W_EXITCODE(1, 0);
	if (!ret)
		return output_close(context.out, err);
	output_close(context.out, &late);
	return ret;
}

int session_diff(const struct options *options, const struct messenger *messenger, int *status,
		 struct error *err)
{
	struct side *sides = xalloc(2 * sizeof(*sides));
	int ret = read_side(&sides[0], options, options->replay, messenger, err)	   ?:
			  read_side(&sides[1], options, options->compared, messenger, err) ?:
			  compare(sides, options, messenger, status, err);

	for (int i = 0; i < 2; i++) {
		ret = pipeline_close(&sides[i].pipeline, ret, err);
		if (sides[i].replay)
			replay_close(sides[i].replay);
	}
	free(sides);
	return ret == -EPIPE ? 0 : ret;
}
