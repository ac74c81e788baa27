/*
 * Lines as strace prints them. A call's first half is printed at its entry, and the line is left
 * open. If another line comes before the call ends, the call is resumed on a line of its own.
 */
#include <stdlib.h>

#include "base/idmap.h"
#include "model/model.h"
#include "private.h"

/* A thread's own state, which lasts from the first half of a call to the second. */
struct speaker {
	u64 serial;
	struct text_writer text;
	struct format_progress progress;
	size_t origin; /* See column_of(). */
	size_t open_columns; /* Of the line that was left open. */
	const struct abi *abi; /* These two are of its latest call. */
	s32 nr;
};

struct lines {
	struct view_context context;
	const struct display_options *display;
	struct prefix prefix;
	struct palette palette;
	struct text_writer text; /* For lines of no thread, and what each speaker starts from. */
	bool notes_abi;
	bool has_appendices;
	struct idmap speakers; /* By the thread's serial. */
	struct speaker *latest;
	struct speaker operation;
};

static struct speaker *find_speaker(struct lines *lines, const struct thread *thread)
{
	struct speaker *speaker = idmap_get(&lines->speakers, thread->serial);

	if (!speaker) {
		speaker = xalloc(sizeof(*speaker));
		speaker->serial = thread->serial;
		speaker->text = lines->text;
		speaker->abi = &abis[lines->context.info->abi];
		speaker->nr = -1;
		idmap_put(&lines->speakers, thread->serial, speaker);
	}
	return speaker;
}

static inline struct speaker *speaker_of(struct lines *lines, const struct thread *thread)
{
	if (unlikely(!lines->latest || lines->latest->serial != thread->serial))
		lines->latest = find_speaker(lines, thread);
	return lines->latest;
}

static size_t column_of(const struct speaker *speaker)
{
	return speaker->text.out->len - speaker->text.unseen - speaker->origin;
}

static void write_to(struct speaker *speaker, struct buffer *out, size_t column)
{
	speaker->text.out = out;
	speaker->origin = out->len - speaker->text.unseen - column;
}

static inline struct buffer *start_line(struct lines *lines, struct speaker *speaker,
					const struct thread *thread, u64 time, u64 ip)
{
	struct buffer *out = output_buffer(lines->context.out, thread->tid);

	write_to(speaker, out, 0);
	if (!prefix_repeat(&lines->prefix, out, thread))
		prefix_print(&lines->prefix, &speaker->text,
			     &(struct subject){ thread, time, speaker->abi, speaker->nr, ip });
	return out;
}

static void note_abi(struct lines *lines, struct speaker *speaker, const struct call *call)
{
	struct buffer *out;

	speaker->abi = call->abi;
	if (!lines->notes_abi)
		return;
	out = start_line(lines, speaker, call->thread, call->start, call->entry->ip);
	buffer_text(out, "[ Process PID=");
	buffer_unsigned(out, call->thread->tid);
	buffer_text(out, " runs in ");
	buffer_unsigned(out, 8 * call->abi->long_size);
	buffer_text(out, " bit mode. ]\n");
}

static inline void print_first_half(struct lines *lines, struct speaker *speaker,
				    const struct call *call)
{
	speaker->nr = call->entry->nr;
	if (unlikely(call->abi != speaker->abi))
		note_abi(lines, speaker, call);
	start_line(lines, speaker, call->thread, call->start, call->entry->ip);
	speaker->progress = text_call_entry(&speaker->text, call);
}

static void print_resumption(struct lines *lines, struct speaker *speaker, const struct call *call)
{
	struct buffer *out = start_line(lines, speaker, call->thread, call->end, call->entry->ip);
	char spare[24];

	buffer_text(out, "<... ");
	text_paint(&speaker->text, COLOR_SYSCALL);
	buffer_text(out, call_name(call, spare));
	text_paint(&speaker->text, COLOR_PUNCTUATION);
	buffer_text(out, " resumed>");
}

static void print_second_half(struct lines *lines, struct speaker *speaker, const struct call *call)
{
	const struct display_options *display = lines->display;
	struct buffer *out = speaker->text.out;
	size_t column;

	text_call_exit(&speaker->text, call, speaker->progress);
	column = column_of(speaker);
	buffer_fill(out, ' ', column < display->column ? display->column - column : 1);
	text_call_result(&speaker->text, call);
	if (display->durations && call->state == CALL_RETURNED) {
		buffer_text(out, " <");
		describe_seconds(out, call->end - call->start, 0, display->duration_precision);
		buffer_char(out, '>');
	}
	buffer_char(out, '\n');
}

static void lines_enter(void *state, const struct call *call)
{
	struct lines *lines = state;
	struct speaker *speaker;

	if (lines->display->whole_lines)
		return;
	speaker = speaker_of(lines, call->thread);
	print_first_half(lines, speaker, call);
	speaker->open_columns = column_of(speaker);
	output_leave_line_open(lines->context.out, call->thread->tid, " <unfinished ...>\n");
}

static void lines_call(void *state, const struct call *call)
{
	struct lines *lines = state;
	struct speaker *speaker = speaker_of(lines, call->thread);
	struct buffer *open_line;

	/* It may come between the halves of its thread's call, whose state must stay as it is. */
	if (unlikely(call_is_operation(call))) {
		lines->operation.text = lines->text;
		lines->operation.abi = call->abi;
		speaker = &lines->operation;
	}
	if (!call->announced || lines->display->whole_lines)
		print_first_half(lines, speaker, call);
	else if ((open_line = output_continue_line(lines->context.out, call->thread->tid)))
		write_to(speaker, open_line, speaker->open_columns);
	else if (call->state == CALL_DETACHED)
		return; /* Its line already ends in "<unfinished ...>". */
	else
		print_resumption(lines, speaker, call);

	if (call->state == CALL_DETACHED)
		buffer_text(speaker->text.out, " <detached ...>\n");
	else
		print_second_half(lines, speaker, call);
	if (unlikely(lines->has_appendices))
		appendix_print(speaker->text.out, call, lines->context.options);
	output_appended(lines->context.out);
}

static void note_new_tid(struct lines *lines, const struct record_exec *exec)
{
	struct buffer *out = output_continue_line(lines->context.out, exec->old_tid);

	if (out) {
		buffer_text(out, " <pid changed to ");
		buffer_unsigned(out, exec->head.tid);
		buffer_text(out, " ...>\n");
	}
	output_forget(lines->context.out, exec->old_tid);
}

static void lines_thread(void *state, const struct thread_event *event)
{
	const struct thread *thread = event->thread;
	struct lines *lines = state;

	prefix_forget(&lines->prefix);
	if (event->change == THREAD_BORN)
		speaker_of(lines, thread)->abi = thread->abi;
	if (exec_replaced_leader(event))
		note_new_tid(lines, (const struct record_exec *)event->rec);
	if (notice_is_due(event, lines->display->quiet)) {
		notice_thread(start_line(lines, speaker_of(lines, thread), thread, event->time, 0),
			      event, lines->context.options);
		output_appended(lines->context.out);
	}
	if (event->change == THREAD_DIED) {
		free(idmap_remove(&lines->speakers, thread->serial));
		lines->latest = NULL;
		prefix_forget(&lines->prefix);
		output_forget(lines->context.out, thread->tid);
	}
}

static void lines_signal(void *state, const struct thread *thread,
			 const struct record_signal *signal, u64 time)
{
	struct lines *lines = state;
	struct speaker *speaker = speaker_of(lines, thread);
	/* A signal may come between the halves of a call, whose groups must stay as they are. */
	struct text_writer text = lines->text;

	text.caller = thread;
	text.out = start_line(lines, speaker, thread, time, 0);
	notice_signal(&text, signal, lines->context.options);
	output_appended(lines->context.out);
}

/* Starts a line about the trace, under the pid of the record's thread if it has a live one. */
static struct buffer *start_remark(struct lines *lines, const struct record *rec)
{
	const struct thread *thread = model_thread(lines->context.model, rec->tid);

	if (thread)
		return start_line(lines, speaker_of(lines, thread), thread, rec->time, 0);
	lines->text.out = output_buffer(lines->context.out, 0);
	prefix_print(&lines->prefix, &lines->text, &(struct subject){ .time = rec->time });
	return lines->text.out;
}

static void lines_loss(void *state, const struct record_loss *loss)
{
	struct lines *lines = state;

	notice_loss(start_remark(lines, &loss->head), loss);
	output_appended(lines->context.out);
}

static void lines_tick(void *state, const struct record *rec)
{
	if (rec->type == RECORD_PAUSE)
		notice_pause(start_remark(state, rec), rec);
}

static int lines_open(void *state, const struct view_context *context, struct error *err)
{
	struct lines *lines = state;

	lines->context = *context;
	lines->display = &context->options->display;
	/* strace keeps this note out of the file of a command that it started. */
	lines->notes_abi = !(lines->display->quiet & QUIET_PERSONALITY) &&
			   (output_is_default(context->out) || !context->info->command_pid);
	lines->has_appendices = appendix_is_possible(context->options);
	prefix_init(&lines->prefix, &lines->context);
	text_init(&lines->text, context);
	lines->text.palette = palette_choose(&lines->palette, lines->display->color,
					     output_is_terminal(context->out));
	return 0;
}

static void lines_release(void *state)
{
	struct lines *lines = state;

	idmap_release(&lines->speakers, free);
}

const struct view_ops lines_view = {
	.name = "text",
	.summary = "lines as strace prints them",
	.writes_lines = true,
	.state_size = sizeof(struct lines),
	.open = lines_open,
	.enter = lines_enter,
	.call = lines_call,
	.thread = lines_thread,
	.signal = lines_signal,
	.loss = lines_loss,
	.tick = lines_tick,
	.release = lines_release,
};
