/* The lines under a call: the reason for its failure, hex dumps of its data, and its stack. */
#include "record/causes.h"
#include "record/frames.h"
#include "private.h"

#define ROW 16
#define OFFSET_DIGITS 5 /* Enough for PIECE_MAX. */

static void add_hex_digits(struct buffer *out, size_t value, int count)
{
	while (count--)
		buffer_char(out, "0123456789abcdef"[value >> 4 * count & 15]);
}

static void add_row(struct buffer *out, size_t offset, const u8 *bytes, size_t len)
{
	buffer_text(out, " | ");
	add_hex_digits(out, offset, OFFSET_DIGITS);
	for (size_t i = 0; i < ROW; i++) {
		buffer_fill(out, ' ', i % (ROW / 2) ? 1 : 2);
		if (i < len)
			add_hex_digits(out, bytes[i], 2);
		else
			buffer_text(out, "  ");
	}
	buffer_text(out, "  ");
	for (size_t i = 0; i < len; i++)
		buffer_char(out, (char)(bytes[i] >= ' ' && bytes[i] <= '~' ? bytes[i] : '.'));
	buffer_fill(out, ' ', ROW - len);
	buffer_text(out, " |\n");
}

static void dump_buffer(void *context, int index, struct span bytes, u64 len)
{
	struct buffer *out = context;

	if (index >= 0 && len) {
		buffer_text(out, " * ");
		buffer_unsigned(out, len);
		buffer_text(out, " bytes in buffer ");
		buffer_unsigned(out, index);
		buffer_char(out, '\n');
	}
	for (size_t at = 0; at < bytes.len; at += ROW)
		add_row(out, at, (const u8 *)bytes.bytes + at, MIN(ROW, bytes.len - at));
	if (bytes.len < len) {
		buffer_text(out, " | <");
		buffer_unsigned(out, len - bytes.len);
		buffer_text(out, " bytes not copied>\n");
	}
}

static void start_message(void *out, u64 index, u64 nr_buffers)
{
	buffer_printf(out, " = %llu buffers in vector %llu\n", nr_buffers, index);
}

bool appendix_has_data(const struct display_options *display, const struct call *call)
{
	enum action action = call_action(call);
	const struct number_set *fds = action == ACT_READ ? &display->dump_reads :
							    &display->dump_writes;
	int index;

	if (likely(number_set_is_empty(fds)) || (action != ACT_READ && action != ACT_WRITE) ||
	    call->state != CALL_RETURNED)
		return false;
	index = call_arg_with_role(call, ROLE_FD, 0);
	return index >= 0 && (s32)call->args[index] >= 0 &&
	       number_set_has(fds, (u32)call->args[index]);
}

bool appendix_is_possible(const struct view_options *options)
{
	return options->profile.stacks || options->display.explain ||
	       !number_set_is_empty(&options->display.dump_reads) ||
	       !number_set_is_empty(&options->display.dump_writes);
}

void appendix_stack(struct buffer *out, const struct record *rec,
		    const struct view_options *options)
{
	if (options->profile.stacks)
		frames_print(out, frames_of(rec, ITEM_FRAMES), " > ");
}

void appendix_sender(struct buffer *out, const struct record *rec,
		     const struct view_options *options)
{
	struct buffer text = { 0 };
	struct sender sender;

	if (!options->display.explain || !sender_of(rec, &sender))
		return;
	sender_describe(&text, &sender);
	buffer_text(out, " sent by ");
	buffer_escaped(out, text.data, text.len);
	buffer_char(out, '\n');
	buffer_release(&text);
}

static void add_reason(struct buffer *out, const struct record_exit *exit)
{
	struct failure_reason reason;

	if (!reason_of(&exit->head, &reason))
		return;
	buffer_text(out, " because ");
	buffer_escaped(out, reason.text.bytes, reason.text.len);
	buffer_char(out, '\n');
}

void appendix_print(struct buffer *out, const struct call *call, const struct view_options *options)
{
	if (options->display.explain && call->error)
		add_reason(out, call->exit);
	if (appendix_has_data(&options->display, call))
		format_visit_data(call, &(struct data_visitor){ dump_buffer, start_message, out,
								options->like_strace });
	appendix_stack(out, &call->entry->head, options);
}
