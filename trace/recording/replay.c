/* Chooses the reader for a file, and words what was wrong with it. */
#include <stdlib.h>

#include "thread_limit.h"
#include "reader.h"
#include "recording/recording.h"

static const struct reader_ops *const readers[] = { &recording_reader, &perf_data_reader };

struct replay {
	struct input input;
	const struct reader_ops *ops;
	void *state;
	struct damage damage;
	struct thread_limit limit;
	struct buffer verdict;
};

static int choose_reader(struct replay *replay, struct error *err)
{
	struct input *input = &replay->input;
	const u8 *magic = input_peek(input, READER_MAGIC_SIZE);

	for (size_t i = 0; magic && i < ARRAY_SIZE(readers); i++) {
		if (!memcmp(magic, readers[i]->magic, READER_MAGIC_SIZE)) {
			replay->ops = readers[i];
			replay->state = xalloc(readers[i]->state_size);
			return 0;
		}
	}
	refuse(err, "%s is %s", input->name,
	       input_buffered(input) ? "neither a recording nor a perf.data" :
				       "empty, so it is not a recording");
	err->cure = "make one with --record FILE";
	return -EINVAL;
}

/* A failed read looks like an early end to a reader, so it overrules what the reader says. */
static int unless_read_failed(const struct replay *replay, int ret, struct error *err)
{
	const struct input *input = &replay->input;

	return input->error ? fail(err, input->error, "cannot read %s", input->name) : ret;
}

int replay_open(struct replay **result, const char *path, struct stream_info *info,
		struct error *err)
{
	struct replay *replay = xalloc(sizeof(*replay));
	int ret = input_open(&replay->input, path, err);

	if (!ret)
		ret = choose_reader(replay, err);
	if (!ret)
		ret = replay->ops->open(replay->state, &replay->input, &replay->damage, info, err);
	if (ret) {
		ret = unless_read_failed(replay, ret, err);
		replay_close(replay);
		return ret;
	}
	*result = replay;
	return 0;
}

static void describe_damage(struct buffer *out, const char *name, const struct damage *damage)
{
	const char *subject = name;

	out->len = 0;
	if (damage->places) {
		buffer_printf(out, "%s is damaged: skipped %llu %s", subject, damage->places,
			      damage->places == 1 ? "stretch" : "stretches");
		subject = ". It also";
	}
	if (damage->cut)
		buffer_printf(out, "%s was cut short: the trace is shown up to the cut", subject);
	if (damage->trailing)
		buffer_printf(out, "%s has more after the recording's end, which is not shown",
			      subject);
	buffer_string(out);
}

int replay_read(struct replay *replay, struct buffer *batch, struct error *err)
{
	size_t before = batch->len;
	int ret;

	do
		ret = replay->ops->read(replay->state, batch, err);
	while (ret > 0 && batch->len == before);
	if (ret > 0 && thread_limit_count(&replay->limit, batch, before))
		return ret;
	if (ret > 0) {
		batch->len = before;
		return refuse(
			err,
			"cannot replay the rest of %s: it has more than %d threads, or %zu MiB "
			"of calls in progress, at one time",
			replay->input.name, LIMIT_THREADS_MAX, LIMIT_BYTES_MAX / MIB);
	}
	describe_damage(&replay->verdict, replay->input.name, &replay->damage);
	return unless_read_failed(replay, ret, err);
}

const char *replay_damage(const struct replay *replay)
{
	return replay->verdict.len ? replay->verdict.data : NULL;
}

void replay_close(struct replay *replay)
{
	if (!replay)
		return;
	if (replay->ops)
		replay->ops->release(replay->state);
	free(replay->state);
	thread_limit_release(&replay->limit);
	input_close(&replay->input);
	buffer_release(&replay->verdict);
	free(replay);
}
