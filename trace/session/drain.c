/* The main thread's loop: from the sources to the queue. It waits for the output only in step. */
#include "live.h"

/*
 * How long records may lie in a ring. While they flow, that is short: on a busy machine, a server
 * that shares our CPU stands still while a batch is formatted. The sampler cannot wake us, and the
 * reason for a failure may soon be gone.
 */
enum { BUSY_WAIT_MS = 2, WATCHFUL_WAIT_MS = 10, IDLE_WAIT_MS = 45 };

static void add_marks(struct live *live)
{
	if (live->paused != live->pause_noted && live->complete >= live->pause_time) {
		struct record *mark = record_add(&live->batch, RECORD_PAUSE, 0, live->complete);

		mark->flags = live->pause_noted = live->paused;
	}
	if (live->complete >= live->ticked + TICK_EVERY_NS || live->is_ending) {
		record_add(&live->batch, RECORD_TICK, 0, live->complete);
		live->ticked = live->complete;
	}
}

bool drain_once(struct live *live)
{
	u64 complete = sources_read(&live->sources, clock_now(), &live->batch);
	bool found = live->batch.len;

	live->complete = MAX(live->complete, complete);
	watch_batch(&live->watch, &live->batch);
	add_marks(live);
	queue_push(live->queue, &live->batch);
	return found;
}

static void add_found(void *context, pid_t pid)
{
	struct live *live = context;
	struct error err;
	int ret = sources_add(&live->sources, pid, &err);

	if (ret && ret != -ESRCH && ret != -EEXIST)
		viewer_say(&live->viewer, err.message, err.cure);
}

/* Looks for processes that have joined the target. Returns how long it may wait to look again. */
static int refresh_target(struct live *live, u64 now)
{
	struct target *target = &live->target;
	bool sees_joiners = live->sources.engine->ops->sees_joiners;
	unsigned int version = target->cgroups_version;

	if (!target->open_ended)
		return IDLE_WAIT_MS;
	if (now >= live->next_refresh) {
		bool is_seen = sees_joiners && !live->sources.sampler &&
			       (target->all || target->nr_cgroups);

		live->next_refresh =
			now + target_refresh(target, is_seen ? NULL : add_found, live) * NS_PER_MS;
		if (sees_joiners && target->cgroups_version != version)
			add_found(live, 0);
	}
	return (int)((live->next_refresh - now + NS_PER_MS - 1) / NS_PER_MS);
}

static bool should_end(struct live *live, u64 now)
{
	struct source *engine = live->sources.engine;
	u64 timeout = live->options->limits.timeout;

	return live->is_ending || live->viewer.is_over ||
	       (timeout && now - live->start >= timeout) ||
	       (!live->target.open_ended && engine->ops->done(engine));
}

/* A stalled output then holds the program up, and the loop goes on answering signals. */
static bool output_has_caught_up(struct live *live)
{
	return !live->sources.config.in_step || !live->sources.engine->ops->stops_tasks ||
	       (queue_await_reader(live->queue, IDLE_WAIT_MS * NS_PER_MS) && !live->viewer.is_over);
}

void drain_run(struct live *live)
{
	struct source *engine = live->sources.engine;

	for (u64 served = 0;;) {
		int idle_ms = live->sources.sampler || live->sources.config.effort ?
				      WATCHFUL_WAIT_MS :
				      IDLE_WAIT_MS;
		int wait_ms = drain_once(live) ? BUSY_WAIT_MS : idle_ms;
		int refresh_ms;
		u64 now = clock_now();

		if (now - served >= NS_PER_MS) {
			signals_reap(live);
			signals_handle(live);
			remote_serve(live);
			served = now;
		}
		refresh_ms = refresh_target(live, now);
		if (should_end(live, now))
			break;
		if (output_has_caught_up(live))
			engine->ops->wait(engine, MIN(wait_ms, refresh_ms));
	}
	live->is_ending = true;
	sources_stop(&live->sources);
	drain_once(live);
	queue_close(live->queue);
}
