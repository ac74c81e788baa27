/* Whole calls and signals as text: what stands around the values that decoders write. */
#include "private.h"

static __attribute__((noinline)) void add_resumption(struct text_writer *text,
						     const struct call *call)
{
	if (call_is_in(call, &text->writer.options->raw))
		return;
	buffer_text(text->out, "<... resuming interrupted ");
	buffer_text(text->out, call->interrupted ? call->interrupted->name : "system call");
	buffer_text(text->out, " ...>");
}

struct format_progress text_call_entry(struct text_writer *text, const struct call *call)
{
	struct marks assignment = text->display->arg_names ? MARKS("=") : MARKS("");
	char spare[24];

	text->caller = call->thread;
	if (unlikely(call_is_operation(call))) {
		buffer_text(text->out, slot_via(call->slot));
		buffer_text(text->out, ": ");
	}
	text_paint(text, COLOR_SYSCALL);
	buffer_word(text->out, call_name(call, spare));
	text_paint(text, COLOR_PUNCTUATION);
	buffer_char(text->out, '(');
	if (unlikely(call_action(call) == ACT_RESTART))
		add_resumption(text, call);
	text_start_list(text, text->compact ? MARKS(": ") : assignment, COLOR_VALUE);
	return format_entry(&text->writer, call);
}

void text_call_exit(struct text_writer *text, const struct call *call,
		    struct format_progress progress)
{
	if (progress.state != FORMAT_COMPLETE && call->state == CALL_UNFINISHED)
		buffer_text(text->out, " <unfinished ...>");
	else if (progress.state != FORMAT_COMPLETE)
		format_exit(&text->writer, call, progress);
	buffer_char(text->out, ')');
}

static __attribute__((noinline)) void add_error(struct text_writer *text, int error)
{
	const char *name = errno_name(error), *meaning = errno_text(error);
	struct buffer *out = text->out;

	text_paint(text, COLOR_RESULT);
	buffer_text(out, is_restart_code(error) ? "? " : "-1 ");
	text_paint(text, COLOR_ERROR);
	if (name && meaning) {
		buffer_text(out, name);
		buffer_text(out, " (");
		buffer_text(out, meaning);
	} else {
		buffer_text(out, "(errno ");
		buffer_signed(out, error);
	}
	buffer_char(out, ')');
	text_paint(text, COLOR_PUNCTUATION);
}

static void add_success(struct text_writer *text, const struct call *call)
{
	text_start_list(text, MARKS(""), COLOR_RESULT);
	if (likely(!format_result(&text->writer, call)))
		return;
	buffer_text(text->out, " (");
	text_start_list(text, MARKS(" "), COLOR_VALUE);
	format_result_detail(&text->writer, call);
	buffer_char(text->out, ')');
}

static __attribute__((noinline)) void add_namespaces(struct buffer *out, const struct call *call)
{
	const struct item *item = item_find(&call->exit->head, ITEM_NAMESPACES);
	struct span names = { item ? item_payload(item) : "", item ? item->len : 0 }, name;
	const char *before = " (";

	for (; list_next(&names, &name); before = ", ") {
		buffer_text(out, before);
		quote(out, name, QUOTE_ANGLED, HEX_NEVER);
	}
	if (*before == ',')
		buffer_char(out, ')');
}

/* strace has no mark for a signal: the signal's own line follows. */
static __attribute__((noinline)) void add_faults(struct text_writer *text, const struct call *call)
{
	u32 faults = call_faults(call);

	if (faults & FAULT_MEMORY)
		buffer_text(text->out, faults & FAULT_RESULT ? " (INJECTED: args, retval)" :
							       " (INJECTED: args)");
	else if (faults & FAULT_RESULT)
		buffer_text(text->out, " (INJECTED)");
	if (faults & FAULT_DELAY)
		buffer_text(text->out, " (DELAYED)");
	if (faults & FAULT_SIGNAL && !text->like_strace)
		buffer_text(text->out, " (SIGNALLED)");
}

void text_call_result(struct text_writer *text, const struct call *call)
{
	buffer_text(text->out, "= ");
	if (call->state == CALL_UNAVAILABLE)
		buffer_text(text->out, "? <unavailable>");
	else if (call->state != CALL_RETURNED)
		buffer_char(text->out, '?');
	else if (call->error)
		add_error(text, call->error);
	else
		add_success(text, call);
	if (unlikely(text->display->namespaces) && call->exit)
		add_namespaces(text->out, call);
	if (unlikely(text->writer.info && text->writer.info->captured & CAPTURED_FAULTS))
		add_faults(text, call);
	if (unlikely(call_is_operation(call)) &&
	    !call_is_in(call, &text->writer.options->abbreviated)) {
		buffer_char(text->out, ' ');
		text_start_list(text, MARKS(""), COLOR_VALUE);
		format_request(&text->writer, call);
	}
}

void text_signal(struct text_writer *text, const struct record_signal *signal)
{
	describe_signal(text->out, (int)load_signed(signal->info, sizeof(s32)));
	buffer_char(text->out, ' ');
	text_start_list(text, MARKS(""), COLOR_VALUE);
	format_signal(&text->writer, signal);
}

static bool is_in_progress(const struct call *call)
{
	return call->state == CALL_RUNNING || call->state == CALL_DETACHED;
}

void text_call(struct text_writer *text, const struct call *call)
{
	struct format_progress progress = text_call_entry(text, call);

	if (!is_in_progress(call)) {
		text_call_exit(text, call, progress);
		return;
	}
	if (progress.state != FORMAT_COMPLETE)
		text->writer.ops->more(&text->writer);
	while (text->depth)
		text->writer.ops->end(&text->writer);
	buffer_char(text->out, ')');
}

void describe_call(struct buffer *out, const struct call *call, const struct view_context *context)
{
	struct text_writer text;

	text_init(&text, context);
	text.out = out;
	text_call(&text, call);
	if (is_in_progress(call))
		return;
	buffer_char(out, ' ');
	text_call_result(&text, call);
}
