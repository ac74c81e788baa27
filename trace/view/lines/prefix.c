#include "model/model.h"
#include "private.h"

#define SECONDS_PER_DAY 86400
#define PID_WIDTH 5
#define RELATIVE_WIDTH 6
#define NUMBER_WIDTH 4

void prefix_init(struct prefix *prefix, const struct view_context *context)
{
	const struct view_options *options = context->options;
	const struct display_options *display = &options->display;

	*prefix = (struct prefix){ .context = context };
	prefix->is_pid_alone = !(display->decode_pids & DECODE_COMM) && !display->time &&
			       !display->relative && !display->numbers && !display->ip;
	if (display->always_show_pid)
		prefix->pid_style = PID_ALWAYS;
	else if (options->is_per_thread)
		prefix->pid_style = PID_NEVER;
	else if (output_is_default(context->out))
		prefix->pid_style = PID_BRACKETED_IF_SEVERAL;
	else
		prefix->pid_style = options->no_follow ? PID_IF_SEVERAL : PID_ALWAYS;
}

static void add_pid(struct prefix *prefix, struct text_writer *text, const struct thread *thread)
{
	bool bracketed = prefix->pid_style == PID_BRACKETED_IF_SEVERAL;
	struct buffer *out = text->out;
	size_t start = out->len;

	if (prefix->pid_style != PID_ALWAYS &&
	    (prefix->pid_style == PID_NEVER || model_thread_count(prefix->context->model) < 2))
		return;
	if (bracketed)
		buffer_text(out, "[pid ");
	buffer_padded(out, thread->tid, bracketed ? PID_WIDTH : 0, ' ');
	if (text->display->decode_pids & DECODE_COMM && thread->comm[0])
		text_comm(text, thread->comm);
	if (bracketed)
		buffer_char(out, ']');
	do
		buffer_char(out, ' ');
	while (out->len - start <= PID_WIDTH);
}

static void add_time(struct buffer *out, const struct view_context *context, u64 time)
{
	const struct display_options *display = &context->options->display;
	u64 ns = stream_realtime(context->info, time);

	if (display->time == TIME_OF_DAY) {
		u64 second = (ns / NS_PER_SEC + context->info->utc_offset) % SECONDS_PER_DAY;

		buffer_padded(out, second / 3600, 2, '0');
		buffer_char(out, ':');
		buffer_padded(out, second / 60 % 60, 2, '0');
		buffer_text(out, second % 60 < 10 ? ":0" : ":");
		ns = second % 60 * NS_PER_SEC + ns % NS_PER_SEC;
	}
	describe_seconds(out, ns, 0, display->time_precision);
	buffer_char(out, ' ');
}

/* A call that is printed whole at its end may have begun before the line above it. */
static void add_relative_time(struct prefix *prefix, struct buffer *out, u64 time)
{
	const struct display_options *display = &prefix->context->options->display;
	u64 previous = prefix->has_previous ? prefix->previous : time;
	char *sign;
	size_t start;

	if (display->time)
		buffer_text(out, "(+");
	start = out->len;
	describe_seconds(out, MAX(time, previous) - MIN(time, previous), RELATIVE_WIDTH,
			 display->relative_precision);
	sign = memrchr(out->data + start, ' ', out->len - start);
	if (time < previous && sign)
		*sign = '-';
	buffer_text(out, display->time ? ") " : " ");
	prefix->previous = time;
	prefix->has_previous = true;
}

static void add_number(struct buffer *out, s32 nr)
{
	buffer_char(out, '[');
	if (nr == -1)
		buffer_text(out, "  -1");
	else
		buffer_padded(out, (u32)nr, NUMBER_WIDTH, ' ');
	buffer_text(out, "] ");
}

static void add_address(struct buffer *out, const struct subject *subject)
{
	buffer_char(out, '[');
	for (int shift = 8 * subject->abi->long_size - 4; shift >= 0; shift -= 4)
		buffer_char(out, subject->ip ? "0123456789abcdef"[subject->ip >> shift & 15] : '?');
	buffer_text(out, "] ");
}

void prefix_print(struct prefix *prefix, struct text_writer *text, const struct subject *subject)
{
	const struct display_options *display = text->display;
	size_t start = text->out->len;

	if (subject->thread)
		add_pid(prefix, text, subject->thread);
	if (display->time)
		add_time(text->out, prefix->context, subject->time);
	if (display->relative)
		add_relative_time(prefix, text->out, subject->time);
	if (display->numbers && subject->thread)
		add_number(text->out, subject->nr);
	if (display->ip && subject->thread)
		add_address(text->out, subject);

	if (prefix->is_pid_alone && subject->thread) {
		prefix->latest.thread = subject->thread;
		prefix->latest.len = text->out->len - start;
		if (prefix->latest.len)
			memcpy(prefix->latest.text, text->out->data + start, prefix->latest.len);
	}
}
