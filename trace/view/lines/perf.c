/*
 * Lines in the style of perf trace. The duration comes before the call, so a call is printed when
 * it ends. One that keeps its thread waiting is printed at a tick as well.
 */
#include "model/model.h"
#include "private.h"

#define WAITING_NS (TICK_NS / 2)
#define TIME_WIDTH 6
#define DURATION_WIDTH 2
#define RESULT_COLUMN 70 /* From the start of the call's name. */
#define NO_DURATION UINT64_MAX

struct perf_lines {
	struct view_context context;
	struct palette palette;
	struct text_writer text;
	u64 last_tick;
};

static void add_milliseconds(struct buffer *out, u64 ns, unsigned int width)
{
	buffer_padded(out, ns / NS_PER_MS, width, ' ');
	buffer_char(out, '.');
	buffer_padded(out, ns % NS_PER_MS / NS_PER_US, 3, '0');
}

static struct buffer *start_line(struct perf_lines *lines, const struct thread *thread, u64 time,
				 u64 duration)
{
	struct buffer *out = output_buffer(lines->context.out, thread ? thread->tid : 0);
	u64 start = lines->context.info->start_time;

	lines->text.out = out;
	add_milliseconds(out, MAX(time, start) - start, TIME_WIDTH);
	if (duration == NO_DURATION) {
		buffer_text(out, " (         ): ");
	} else {
		buffer_text(out, " (");
		add_milliseconds(out, duration, DURATION_WIDTH);
		buffer_text(out, " ms): ");
	}
	if (!thread)
		return out;
	if (thread->comm[0])
		buffer_escaped(out, thread->comm, strlen(thread->comm));
	else
		buffer_char(out, '?');
	buffer_char(out, '/');
	buffer_unsigned(out, thread->tid);
	buffer_char(out, ' ');
	return out;
}

static bool was_waiting_at(const struct call *call, u64 time)
{
	return call->announced && time >= call->start && time - call->start >= WAITING_NS;
}

static bool was_shown_waiting(const struct perf_lines *lines, const struct call *call)
{
	return !lines->text.display->whole_lines && was_waiting_at(call, lines->last_tick);
}

static void print_call(struct perf_lines *lines, const struct call *call)
{
	bool returned = call->state == CALL_RETURNED;
	struct text_writer *text = &lines->text;
	struct buffer *out = start_line(lines, call->thread, call->start,
					returned ? call->end - call->start : NO_DURATION);
	size_t origin = out->len - text->unseen, column;

	if (was_shown_waiting(lines, call))
		buffer_text(out, " ... [continued]: ");
	text_call(text, call);
	column = out->len - text->unseen - origin;
	buffer_fill(out, ' ', column < RESULT_COLUMN ? RESULT_COLUMN - column : 1);
	if (call->state == CALL_RUNNING)
		buffer_text(out, "...");
	else if (call->state == CALL_DETACHED)
		buffer_text(out, "<detached ...>");
	else
		text_call_result(text, call);
	buffer_char(out, '\n');
	if (call->state != CALL_RUNNING)
		appendix_print(out, call, lines->context.options);
	output_appended(lines->context.out);
}

static void perf_call(void *state, const struct call *call)
{
	print_call(state, call);
}

static void perf_thread(void *state, const struct thread_event *event)
{
	struct perf_lines *lines = state;

	if (notice_is_due(event, lines->text.display->quiet)) {
		notice_thread(start_line(lines, event->thread, event->time, NO_DURATION), event,
			      lines->context.options);
		output_appended(lines->context.out);
	}
	if (event->change == THREAD_DIED)
		output_forget(lines->context.out, event->thread->tid);
}

static void perf_signal(void *state, const struct thread *thread,
			const struct record_signal *signal, u64 time)
{
	struct perf_lines *lines = state;

	start_line(lines, thread, time, NO_DURATION);
	notice_signal(&lines->text, signal, lines->context.options);
	output_appended(lines->context.out);
}

static void perf_loss(void *state, const struct record_loss *loss)
{
	struct perf_lines *lines = state;
	const struct thread *thread = model_thread(lines->context.model, loss->head.tid);

	notice_loss(start_line(lines, thread, loss->head.time, NO_DURATION), loss);
	output_appended(lines->context.out);
}

static void perf_tick(void *state, const struct record *rec)
{
	struct perf_lines *lines = state;
	const struct thread *thread;
	size_t cursor = 0;

	if (rec->type == RECORD_PAUSE) {
		notice_pause(start_line(lines, NULL, rec->time, NO_DURATION), rec);
		return;
	}
	if (lines->text.display->whole_lines)
		return;
	while ((thread = model_next_thread(lines->context.model, &cursor))) {
		const struct call *call = thread->call;

		if (call && was_waiting_at(call, rec->time) && !was_shown_waiting(lines, call))
			print_call(lines, call);
	}
	lines->last_tick = MAX(lines->last_tick, rec->time);
}

static int perf_open(void *state, const struct view_context *context, struct error *err)
{
	struct perf_lines *lines = state;

	lines->context = *context;
	text_init(&lines->text, context);
	lines->text.compact = true;
	lines->text.palette = palette_choose(&lines->palette, context->options->display.color,
					     output_is_terminal(context->out));
	return 0;
}

const struct view_ops perf_view = {
	.name = "perf",
	.summary = "lines in the compact style of perf trace",
	.writes_lines = true,
	.state_size = sizeof(struct perf_lines),
	.open = perf_open,
	.call = perf_call,
	.thread = perf_thread,
	.signal = perf_signal,
	.loss = perf_loss,
	.tick = perf_tick,
};
