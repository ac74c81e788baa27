/* --format=perfetto: a timeline in the Trace Event format, with a track for each thread. */
#include <stdlib.h>

#include "model/meaning.h"
#include "record/frames.h"
#include "base/idmap.h"
#include "../writer/json.h"
#include "labels.h"
#include "model/model.h"
#include "../writer/text.h"

struct track {
	u32 pid;
	u32 tid;
	char comm[COMM_SIZE]; /* As it was last named. */

	/* With --sched, while the thread is off the CPU. */
	const char *wait;
	u64 wait_start;
	struct buffer wait_args;
};

struct timeline {
	const struct view_context *context;
	struct idmap tracks; /* By tid. */
	bool begun;
	u64 operations; /* How many there have been. */
	struct loss loss;
	struct buffer text;
};

static struct buffer *begin_document(struct timeline *timeline)
{
	struct buffer *out = output_buffer(timeline->context->out, 0);

	if (!timeline->begun)
		buffer_text(out, "{\"displayTimeUnit\":\"ns\",\"traceEvents\":[");
	return out;
}

static void add_microseconds(struct buffer *out, const char *key, u64 ns)
{
	buffer_text(out, key);
	buffer_unsigned(out, ns / NS_PER_US);
	buffer_char(out, '.');
	buffer_padded(out, ns % NS_PER_US, 3, '0');
}

struct event {
	const char *phase; /* The value of "ph", and members that go with it. */
	const char *category;
	struct span name;
	u64 start;
	u64 end; /* For a SLICE. */
};

static const char SLICE[] = "\"X\"";
static const char MOMENT[] = "\"i\",\"s\":\"t\"";
static const char GLOBAL_MOMENT[] = "\"i\",\"s\":\"g\"";
static const char ASYNC_BEGIN[] = "\"b\"";
static const char ASYNC_END[] = "\"e\"";
static const char METADATA[] = "\"M\"";

/* Leaves the event's "args" open and empty. */
static struct buffer *begin_event(struct timeline *timeline, u32 pid, u32 tid, struct event event)
{
	struct buffer *out = begin_document(timeline);

	buffer_text(out, timeline->begun ? ",\n{\"ph\":" : "\n{\"ph\":");
	timeline->begun = true;
	buffer_text(out, event.phase);
	buffer_text(out, ",\"cat\":\"");
	buffer_text(out, event.category);
	buffer_text(out, "\",\"name\":");
	json_string(out, event.name.bytes, event.name.len);
	buffer_text(out, ",\"pid\":");
	buffer_unsigned(out, pid);
	buffer_text(out, ",\"tid\":");
	buffer_unsigned(out, tid);
	add_microseconds(
		out, ",\"ts\":", time_between(timeline->context->info->start_time, event.start));
	if (event.phase == SLICE)
		add_microseconds(out, ",\"dur\":", time_between(event.start, event.end));
	if (event.phase == ASYNC_BEGIN || event.phase == ASYNC_END)
		buffer_printf(out, ",\"id2\":{\"local\":\"%#llx\"}", timeline->operations);
	buffer_text(out, ",\"args\":{");
	return out;
}

static void end_event(struct timeline *timeline, struct buffer *out)
{
	buffer_text(out, "}}");
	output_appended(timeline->context->out);
}

static void separate(struct buffer *out)
{
	if (out->len && out->data[out->len - 1] != '{' && out->data[out->len - 1] != '[')
		buffer_char(out, ',');
}

static void add_text(struct buffer *out, const char *key, struct span text)
{
	separate(out);
	json_text_member(out, key, text.bytes, text.len);
}

static void add_stack(struct timeline *timeline, struct buffer *out, const struct record *rec,
		      enum item_kind kind)
{
	struct frames frames = frames_of(rec, kind);
	struct buffer *text = &timeline->text;
	struct frame frame;

	if (!frames.left)
		return;
	separate(out);
	buffer_text(out, kind == ITEM_FRAMES ? "\"stack\":[" : "\"kernel_stack\":[");
	while (frames_next(&frames, &frame)) {
		text->len = 0;
		frame_print(text, &frame);
		separate(out);
		json_string(out, text->data, text->len);
	}
	if (frames.cut) {
		separate(out);
		buffer_text(out, "\"...\"");
	}
	buffer_char(out, ']');
}

static void add_name(struct timeline *timeline, const struct thread *thread, const char *what,
		     const char *name)
{
	struct event event = { METADATA, "__metadata", span_of_text(what) };
	struct buffer *out = begin_event(timeline, thread->pid, thread->tid, event);

	add_text(out, "name", span_of_text(name));
	end_event(timeline, out);
}

/* Names the track when it is first used, and again when its name changes: the last one counts. */
static struct track *track_of(struct timeline *timeline, const struct thread *thread)
{
	struct track *track = idmap_get(&timeline->tracks, thread->tid);
	const struct thread *leader;

	if (!track) {
		track = xalloc(sizeof(*track));
		track->tid = thread->tid;
		idmap_put(&timeline->tracks, thread->tid, track);
	}
	if (track->pid == thread->pid && strcmp(track->comm, thread->comm) == 0)
		return track;
	track->pid = thread->pid;
	memcpy(track->comm, thread->comm, COMM_SIZE);
	leader = model_thread(timeline->context->model, thread->pid) ?: thread;
	add_name(timeline, thread, "process_name", leader->comm);
	add_name(timeline, thread, "thread_name", thread->comm);
	return track;
}

static struct buffer *begin_on_track(struct timeline *timeline, const struct thread *thread,
				     struct event event)
{
	track_of(timeline, thread);
	return begin_event(timeline, thread->pid, thread->tid, event);
}

static void timeline_call(void *state, const struct call *call)
{
	struct timeline *timeline = state;
	struct buffer *text = &timeline->text, *out;
	char spare[24];
	struct event event = { SLICE, "syscall", span_of_text(call_name(call, spare)), call->start,
			       call->end };

	/* Operations overlap, which the slices of one track may not. */
	if (call_is_operation(call)) {
		event.phase = ASYNC_BEGIN;
		event.category = slot_via(call->slot);
		timeline->operations++;
	}
	out = begin_on_track(timeline, call->thread, event);
	if (call_subject(call, text))
		add_text(out, "path", span_of(text));
	text->len = 0;
	describe_call(text, call, timeline->context);
	add_text(out, "call", span_of(text));
	if (call->error) {
		text->len = 0;
		describe_errno(text, call->error);
		add_text(out, "error", span_of(text));
	} else if (call->state == CALL_RETURNED) {
		buffer_text(out, ",\"result\":");
		json_signed(out, call->result);
	}
	add_stack(timeline, out, &call->entry->head, ITEM_FRAMES);
	end_event(timeline, out);
	if (call_is_operation(call)) {
		event.phase = ASYNC_END;
		event.start = call->end;
		end_event(timeline, begin_on_track(timeline, call->thread, event));
	}
}

/* An event with no more to it than the name in @timeline->text. */
static void add_moment(struct timeline *timeline, const struct thread *thread, const char *category,
		       u64 time)
{
	struct event event = { thread ? MOMENT : GLOBAL_MOMENT, category, span_of(&timeline->text),
			       time };

	end_event(timeline, thread ? begin_on_track(timeline, thread, event) :
				     begin_event(timeline, 0, 0, event));
}

static void timeline_signal(void *state, const struct thread *thread,
			    const struct record_signal *signal, u64 time)
{
	struct timeline *timeline = state;

	timeline->text.len = 0;
	describe_signal(&timeline->text, (int)load_signed(signal->info, sizeof(int)));
	add_moment(timeline, thread, "signal", time);
}

static void end_wait(struct timeline *timeline, struct track *track, u64 time)
{
	struct buffer *out;

	if (!track->wait)
		return;
	out = begin_event(timeline, track->pid, track->tid,
			  (struct event){ SLICE, "sched", span_of_text(track->wait),
					  track->wait_start, time });
	buffer_span(out, span_of(&track->wait_args));
	end_event(timeline, out);
	track->wait = NULL;
}

static void add_sched(struct timeline *timeline, const struct thread *thread,
		      const struct record *rec)
{
	struct track *track = track_of(timeline, thread);

	end_wait(timeline, track, rec->time);
	track->wait_start = rec->time;
	track->wait_args.len = 0;
	if (rec->flags == SCHED_SLEEPS) {
		track->wait = "sleeping";
		add_stack(timeline, &track->wait_args, rec, ITEM_KERNEL_FRAMES);
		add_stack(timeline, &track->wait_args, rec, ITEM_FRAMES);
	} else if (rec->flags == SCHED_PREEMPTED || rec->flags == SCHED_WOKEN) {
		track->wait = "waiting for a CPU";
	}
}

static void add_sample(struct timeline *timeline, const struct thread *thread,
		       const struct record *rec)
{
	struct buffer *out = begin_on_track(
		timeline, thread,
		(struct event){ MOMENT, "sample", span_of_text("sample"), rec->time });

	add_stack(timeline, out, rec, ITEM_KERNEL_FRAMES);
	add_stack(timeline, out, rec, ITEM_FRAMES);
	end_event(timeline, out);
}

static void timeline_profile(void *state, const struct thread *thread, const struct record *rec)
{
	if (rec->type == RECORD_SCHED)
		add_sched(state, thread, rec);
	else
		add_sample(state, thread, rec);
}

static void free_track(void *value)
{
	struct track *track = value;

	buffer_release(&track->wait_args);
	free(track);
}

static void timeline_thread(void *state, const struct thread_event *event)
{
	const struct record_death *death = (const struct record_death *)event->rec;
	struct timeline *timeline = state;
	struct track *track;

	if (event->change != THREAD_DIED)
		return;
	if (!event->hidden &&
	    !(death->head.flags & (DEATH_UNKNOWN | DEATH_DETACHED | DEATH_BY_EXEC))) {
		timeline->text.len = 0;
		describe_status(&timeline->text, death->status);
		add_moment(timeline, event->thread, "exit", event->time);
	}
	track = idmap_remove(&timeline->tracks, event->thread->tid);
	if (track) {
		end_wait(timeline, track, event->time);
		free_track(track);
	}
}

/* The event that ends a wait may be among those that are missing. */
static void forget_waits(struct timeline *timeline)
{
	struct track *track;

	idmap_for_each(&timeline->tracks, track)
		track->wait = NULL;
}

static void timeline_loss(void *state, const struct record_loss *rec)
{
	struct timeline *timeline = state;
	struct loss loss = { 0 };

	loss_add(&loss, rec);
	loss_add(&timeline->loss, rec);
	forget_waits(timeline);
	buffer_assign(&timeline->text, span_of_text("lost "));
	loss_describe(&timeline->text, &loss);
	add_moment(timeline, NULL, "loss", rec->head.time);
}

static void timeline_tick(void *state, const struct record *rec)
{
	struct timeline *timeline = state;

	if (rec->type != RECORD_PAUSE)
		return;
	forget_waits(timeline);
	buffer_assign(&timeline->text, span_of_text(rec->flags ? "trace paused" : "trace resumed"));
	add_moment(timeline, NULL, "trace", rec->time);
}

static int timeline_open(void *state, const struct view_context *context, struct error *err)
{
	((struct timeline *)state)->context = context;
	return 0;
}

static int timeline_flush(void *state, struct error *err)
{
	return output_flush(((struct timeline *)state)->context->out, err);
}

static int timeline_report(void *state, u64 time, struct error *err)
{
	struct timeline *timeline = state;
	const struct loss *loss = &timeline->loss;
	struct track *track;

	idmap_for_each(&timeline->tracks, track)
		end_wait(timeline, track, time);
	buffer_printf(begin_document(timeline),
		      "\n],\"otherData\":{\"lost\":"
		      "{\"calls\":%llu,\"results\":%llu,\"events\":%llu,\"gaps\":%llu}}}\n",
		      loss->calls, loss->results, loss->events, loss->gaps);
	output_appended(timeline->context->out);
	return timeline_flush(timeline, err);
}

static void timeline_release(void *state)
{
	struct timeline *timeline = state;

	idmap_release(&timeline->tracks, free_track);
	buffer_release(&timeline->text);
}

const struct view_ops perfetto_view = {
	.name = "perfetto",
	.summary = "a timeline in the Trace Event format, for Perfetto and speedscope",
	.state_size = sizeof(struct timeline),
	.open = timeline_open,
	.call = timeline_call,
	.thread = timeline_thread,
	.signal = timeline_signal,
	.loss = timeline_loss,
	.tick = timeline_tick,
	.profile = timeline_profile,
	.flush = timeline_flush,
	.report = timeline_report,
	.release = timeline_release,
};
