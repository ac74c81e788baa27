#include "record/frames.h"

#define FRAME_STRING_MAX 4096

struct frames frames_of(const struct record *rec, enum item_kind kind)
{
	const struct item *item = item_find(rec, kind);

	if (!item || item->key == FRAMES_RAW)
		return (struct frames){ 0 };
	return frames_in((struct span){ item_payload(item), item->len }, item->flags & ITEM_CUT);
}

static struct span take(struct frames *frames, size_t len)
{
	struct span taken = { frames->next, len };

	frames->next += len;
	frames->left -= len;
	return taken;
}

static bool give_up(struct frames *frames)
{
	frames->left = 0;
	frames->cut = true;
	return false;
}

bool frames_next(struct frames *frames, struct frame *frame)
{
	struct stored_frame stored;

	if (!frames->left)
		return false;
	if (frames->left < sizeof(stored))
		return give_up(frames);
	memcpy(&stored, take(frames, sizeof(stored)).bytes, sizeof(stored));
	if (frames->left < (size_t)stored.library_len + stored.build_id_len + stored.function_len +
				   stored.file_len)
		return give_up(frames);

	frame->library = take(frames, stored.library_len);
	frame->build_id = take(frames, stored.build_id_len);
	frame->function = take(frames, stored.function_len);
	frame->file = take(frames, stored.file_len);
	frame->line = stored.line & ~LINE_INLINED;
	frame->is_inlined = stored.line & LINE_INLINED;
	frame->offset = stored.offset;
	frame->address = stored.address;
	frame->file_offset = stored.file_offset;
	return true;
}

/* Returns the length that was stored. C++ templates make names of any length. */
static u16 store_string(struct buffer *payload, struct span text)
{
	if (text.len > FRAME_STRING_MAX) {
		buffer_add(payload, text.bytes, FRAME_STRING_MAX - 3);
		buffer_text(payload, "...");
		return FRAME_STRING_MAX;
	}
	if (text.len)
		buffer_add(payload, text.bytes, text.len);
	return text.len;
}

void frame_store(struct buffer *payload, const struct frame *frame)
{
	size_t start = payload->len;
	struct stored_frame stored = {
		.address = frame->address,
		.file_offset = frame->file_offset,
		.offset = frame->offset,
		.line = frame->line | (frame->is_inlined ? LINE_INLINED : 0),
	};

	buffer_fill(payload, 0, sizeof(stored));
	stored.library_len = store_string(payload, frame->library);
	stored.build_id_len = store_string(payload, frame->build_id);
	stored.function_len = store_string(payload, frame->function);
	stored.file_len = store_string(payload, frame->file);
	memcpy(payload->data + start, &stored, sizeof(stored));
}

void frame_print(struct buffer *out, const struct frame *frame)
{
	if (frame->library.len)
		buffer_escaped(out, frame->library.bytes, frame->library.len);
	else
		buffer_text(out, "[unknown]");
	buffer_char(out, '(');
	if (frame->function.len)
		buffer_escaped(out, frame->function.bytes, frame->function.len);
	if (frame->function.len && !frame->is_inlined) {
		buffer_text(out, frame->offset ? "+" : "+0x");
		buffer_hex(out, frame->offset);
	}
	buffer_char(out, ')');
	if (frame->file_offset) {
		buffer_text(out, " [");
		buffer_hex(out, frame->file_offset);
		buffer_char(out, ']');
	}
	if (frame->file.len) {
		buffer_char(out, ' ');
		buffer_escaped(out, frame->file.bytes, frame->file.len);
		buffer_char(out, ':');
		buffer_unsigned(out, frame->line);
	}
	if (frame->is_inlined)
		buffer_text(out, " (inlined)");
}

void frames_print(struct buffer *out, struct frames frames, const char *prefix)
{
	struct frame frame;

	while (frames_next(&frames, &frame)) {
		buffer_text(out, prefix);
		frame_print(out, &frame);
		buffer_char(out, '\n');
	}
	if (frames.cut) {
		buffer_text(out, prefix);
		buffer_text(out, "... (stack cut short)\n");
	}
}

struct span frame_library_name(const struct frame *frame)
{
	struct span path = frame->library;
	const char *slash = path.len ? memrchr(path.bytes, '/', path.len) : NULL;

	if (!slash)
		return path;
	return (struct span){ slash + 1, path.bytes + path.len - (slash + 1) };
}

void frame_name(struct buffer *out, const struct frame *frame)
{
	struct span library = frame_library_name(frame);

	if (frame->function.len) {
		buffer_add(out, frame->function.bytes, frame->function.len);
	} else if (!library.len) {
		buffer_text(out, "[unknown]");
	} else if (library.bytes[0] == '[') {
		buffer_add(out, library.bytes, library.len);
	} else {
		buffer_char(out, '[');
		buffer_add(out, library.bytes, library.len);
		buffer_char(out, ']');
	}
}
