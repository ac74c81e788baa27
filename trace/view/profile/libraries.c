#include "libraries.h"

/* Samples are taken once a second at the least. Only a damaged recording says otherwise. */
#define PERIOD_MAX (10 * NS_PER_SEC)

void *library_get(struct tally *libraries, const struct frame *frame, size_t size,
		  struct buffer *key)
{
	size_t count = libraries->count;
	struct library *library;

	buffer_assign(key, frame->build_id.len ? frame->build_id : frame->library);
	buffer_char(key, frame->build_id.len ? 'b' : 'p');
	library = tally_get(libraries, span_of(key), size);
	if (libraries->count > count) {
		buffer_assign(&library->path,
			      frame->library.len ? frame->library : span_of_text("[unknown]"));
		buffer_assign(&library->build_id, frame->build_id);
	}
	return library;
}

void library_release(void *value)
{
	struct library *library = value;

	buffer_release(&library->path);
	buffer_release(&library->build_id);
}

bool library_matches(const struct library *library, const char *name)
{
	struct span path = span_of(&library->path), file = path_base(path);

	if (!name || span_equal(path, span_of_text(name)))
		return true;
	if (span_starts_with(file, "[") && file.len >= strlen("[]"))
		file = (struct span){ file.bytes + 1, file.len - 2 };
	return span_starts_with(file, name) &&
	       (file.len == strlen(name) || file.bytes[strlen(name)] == '.' ||
		file.bytes[strlen(name)] == ' ');
}

struct span function_name(const struct frame *frame, struct buffer *spare)
{
	if (frame->function.len)
		return frame->function;
	if (!span_starts_with(frame->library, "/"))
		return span_of_text("[unknown]");
	buffer_assign(spare, span_of_text("["));
	buffer_hex(spare, frame->address - frame->offset);
	buffer_char(spare, ']');
	return span_of(spare);
}

struct frame sample_place(const struct record *sample)
{
	bool in_kernel = sample->flags & SAMPLE_IN_KERNEL;
	struct frames frames = frames_of(sample, in_kernel ? ITEM_KERNEL_FRAMES : ITEM_FRAMES);
	struct frame frame;

	while (frames_next(&frames, &frame))
		if (!frame.is_inlined)
			return frame;
	return (struct frame){ .library = span_of_text(in_kernel ? KERNEL_LIBRARY : "") };
}

u64 sample_time(const struct record *sample)
{
	return MIN(((const struct record_sample *)sample)->period, PERIOD_MAX);
}
