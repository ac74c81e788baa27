/*
 * perf.data's container. A file has a table of its events in front and of its features behind the
 * data. In a pipe, both travel as events.
 */
#include <stdlib.h>

#include "perf_data.h"

#define ATTRS_MAX 4096
#define IDS_MAX (1024 * 1024)
#define SECTION_MAX (16 * MIB)
#define INFLATE_STEP (128 * KIB)

enum {
	FEATURE_TRACING_DATA = 1,
	FEATURE_ARCH = 6,
	FEATURE_DIRECTORY = 24,
	FEATURE_CLOCK_DATA = 29
};

struct section {
	u64 offset;
	u64 size;
};

struct pipe_header {
	u64 magic;
	u64 size;
};

struct file_header {
	struct pipe_header start;
	u64 attr_size; /* Of an attr with the section of its ids after it. */
	struct section attrs;
	struct section data;
	struct section event_types;
	u64 features[4];
};

/* An event past the limits stays unknown, and its samples count as damage. */
static void add_attr(struct perf_layout *layout, const struct perf_event_attr *attr,
		     struct cursor ids)
{
	struct perf_event_attr *copy;

	if (layout->nr_attrs == ATTRS_MAX)
		return;
	copy = xdup(attr, sizeof(*attr));
	layout->attrs = xresize(layout->attrs, layout->nr_attrs + 1, sizeof(void *));
	layout->attrs[layout->nr_attrs++] = copy;
	while (cursor_left(&ids) >= sizeof(u64) && layout->attr_by_id.count < IDS_MAX)
		idmap_put(&layout->attr_by_id, cursor_number(&ids, sizeof(u64)), copy);
}

/* The struct has grown over time, and says its own size. */
static struct perf_event_attr take_attr(struct cursor *bytes)
{
	struct perf_event_attr attr = { 0 };
	struct cursor start = *bytes, whole;

	cursor_take(&start, offsetof(struct perf_event_attr, size));
	whole = cursor_split(bytes, cursor_number(&start, sizeof(attr.size)));
	if (whole.at)
		memcpy(&attr, whole.at, MIN(cursor_left(&whole), sizeof(attr)));
	return attr;
}

static void read_feature(struct perf_layout *layout, u64 feature, struct cursor data)
{
	if (feature == FEATURE_TRACING_DATA) {
		perf_formats_read(layout, data);
	} else if (feature == FEATURE_ARCH) {
		cursor_take(&data,
			    sizeof(u32)); /* The length, of a text that is padded with NULs. */
		memcpy(layout->machine, data.at,
		       MIN(cursor_left(&data), sizeof(layout->machine) - 1));
	} else if (feature == FEATURE_CLOCK_DATA) {
		u64 realtime;

		cursor_take(&data, 2 * sizeof(u32)); /* A version, and the clock's id. */
		realtime = cursor_number(&data, sizeof(u64));
		layout->realtime_offset = realtime - cursor_number(&data, sizeof(u64));
	}
}

/* The next @size bytes, valid until the input is next read. Overrun if they cannot be had. */
static struct cursor peek_bytes(struct input *input, u64 size)
{
	static const u8 nothing[1];
	const u8 *bytes = size <= SECTION_MAX ? input_peek(input, size) : NULL;

	return bytes ? (struct cursor){ bytes, bytes + size } :
		       (struct cursor){ nothing, nothing, true };
}

static struct cursor peek_section(struct input *input, struct section section)
{
	return peek_bytes(input, input_seek(input, section.offset) ? section.size : UINT64_MAX);
}

static struct section take_section(struct cursor *bytes)
{
	u64 offset = cursor_number(bytes, sizeof(u64));

	return (struct section){ offset, cursor_number(bytes, sizeof(u64)) };
}

static bool read_attrs(struct perf_file *file, const struct file_header *header)
{
	u64 count = header->attr_size ? header->attrs.size / header->attr_size : 0, id_bytes = 0;

	if (count > ATTRS_MAX || header->attr_size > 4 * KIB)
		return false;
	for (u64 i = 0; i < count; i++) {
		struct section place = { header->attrs.offset + i * header->attr_size,
					 header->attr_size };
		struct cursor bytes = peek_section(file->input, place);
		struct perf_event_attr attr = take_attr(&bytes);
		struct section ids = take_section(&bytes);

		if (bytes.overrun || ids.size > IDS_MAX * sizeof(u64) - id_bytes)
			return false;
		id_bytes += ids.size;
		add_attr(&file->layout, &attr, peek_section(file->input, ids));
	}
	return true;
}

/* After the data comes a section for each bit that is set. */
static bool read_features(struct perf_file *file, const struct file_header *header)
{
	static const int wanted[] = { FEATURE_TRACING_DATA, FEATURE_ARCH, FEATURE_CLOCK_DATA };
	u64 table = header->data.offset + header->data.size, present = header->features[0];

	for (size_t i = 0; i < ARRAY_SIZE(wanted); i++) {
		u64 bit = 1ULL << wanted[i], index = __builtin_popcountll(present & (bit - 1));
		struct section entry = { table + index * sizeof(entry), sizeof(entry) };
		struct cursor bytes;

		if (!(present & bit))
			continue;
		bytes = peek_section(file->input, entry);
		entry = take_section(&bytes);
		if (!bytes.overrun)
			bytes = peek_section(file->input, entry);
		if (bytes.overrun)
			return false;
		read_feature(&file->layout, wanted[i], bytes);
	}
	return true;
}

int perf_file_open(struct perf_file *file, struct error *err)
{
	struct input *input = file->input;
	struct file_header header = { 0 };
	const u8 *raw = input_peek(input, sizeof(header.start));

	if (raw)
		memcpy(&header.start, raw, sizeof(header.start));
	if (header.start.size == sizeof(header.start)) {
		file->is_pipe = true;
		file->data_left = UINT64_MAX;
		input_skip(input, sizeof(header.start));
		return 0;
	}
	raw = input_peek(input, sizeof(header));
	if (raw)
		memcpy(&header, raw, sizeof(header));
	if (!input_seek(input, 0)) {
		refuse(err, "cannot replay %s: this kind of perf.data has its formats at its end",
		       input->name);
		err->cure = "name the file instead of piping it, or use perf record -o -";
		return -EINVAL;
	}
	if (header.features[0] >> FEATURE_DIRECTORY & 1) {
		refuse(err,
		       "cannot replay %s: perf record --threads keeps its events in the files beside it",
		       input->name);
		err->cure = "record without --threads";
		return -EINVAL;
	}
	/* perf fills in the data's size last. */
	if (!header.data.size || !read_attrs(file, &header) || !read_features(file, &header) ||
	    !input_seek(input, header.data.offset))
		return refuse(err,
			      "cannot replay %s: it is damaged or cut short, and lacks the formats "
			      "that perf writes when it ends",
			      input->name);
	file->data_left = header.data.size;
	return 0;
}

/* Events have no marker to find the next one by, so nothing after a bad size can be trusted. */
static bool give_up(struct perf_file *file)
{
	file->damage->cut = true;
	file->data_left = 0;
	file->inflating = false;
	file->inflated.len = file->inflated_used = 0;
	return false;
}

/* Returns the event's size, which is only in order if it is at least that of the header. */
static size_t take_header(struct perf_raw *raw, const u8 *bytes)
{
	struct perf_event_header header;

	memcpy(&header, bytes, sizeof(header));
	raw->type = header.type;
	raw->misc = header.misc;
	return header.size;
}

static bool consume(struct perf_file *file, u64 size, struct cursor *bytes)
{
	if (size > file->data_left)
		return give_up(file);
	if (bytes)
		*bytes = peek_bytes(file->input, size);
	if ((bytes && bytes->overrun) || !input_skip(file->input, size))
		return give_up(file);
	file->data_left -= size;
	return true;
}

static bool next_stored(struct perf_file *file, struct perf_raw *raw)
{
	const size_t header_size = sizeof(struct perf_event_header);
	struct cursor header;
	size_t size;

	if (!file->data_left || (file->is_pipe && !input_peek(file->input, 1)))
		return file->inflated_used < file->inflated.len ? give_up(file) : false;
	if (!consume(file, header_size, &header))
		return false;
	size = take_header(raw, header.at);
	return size < header_size ? give_up(file) : consume(file, size - header_size, &raw->body);
}

static void inflate_more(struct perf_file *file)
{
	struct buffer *inflated = &file->inflated;
	ZSTD_outBuffer out = { .size = INFLATE_STEP };

	buffer_reserve(inflated, INFLATE_STEP);
	inflated->len -= file->inflated_used;
	memmove(inflated->data, inflated->data + file->inflated_used, inflated->len);
	file->inflated_used = 0;
	out.dst = inflated->data + inflated->len;

	if (!file->zstd)
		file->zstd = ZSTD_createDCtx();
	if (!file->zstd || ZSTD_isError(ZSTD_decompressStream(file->zstd, &out, &file->deflated))) {
		give_up(file);
		return;
	}
	inflated->len += out.pos;
	file->inflating = out.pos == out.size || file->deflated.pos < file->deflated.size;
}

/* All compressed events are one zstd stream, and an event in it may span two of them. */
static bool next_inflated(struct perf_file *file, struct perf_raw *raw)
{
	const size_t header_size = sizeof(struct perf_event_header);

	for (;; inflate_more(file)) {
		size_t left = file->inflated.len - file->inflated_used;

		if (left >= header_size) {
			const u8 *start = (const u8 *)file->inflated.data + file->inflated_used;
			size_t size = take_header(raw, start);

			if (size < header_size)
				return give_up(file);
			if (size <= left) {
				raw->body = (struct cursor){ start + header_size, start + size };
				file->inflated_used += size;
				return true;
			}
		}
		if (!file->inflating)
			return false;
	}
}

/* Returns false if the event is not about the container or the layout. */
static bool absorb(struct perf_file *file, const struct perf_raw *raw)
{
	struct cursor body = raw->body;

	if (raw->type == PERF_TOOL_COMPRESSED || raw->type == PERF_TOOL_COMPRESSED_PADDED) {
		if (raw->type == PERF_TOOL_COMPRESSED_PADDED)
			body = cursor_split(&body, cursor_number(&body, sizeof(u64)));
		file->deflated = (ZSTD_inBuffer){ body.at, cursor_left(&body) };
		file->inflating = true;
	} else if (raw->type == PERF_TOOL_ATTR) {
		struct perf_event_attr attr = take_attr(&body);

		add_attr(&file->layout, &attr, body);
	} else if (raw->type == PERF_TOOL_FEATURE) {
		u64 feature = cursor_number(&body, sizeof(u64));

		read_feature(&file->layout, feature, body);
	} else if (raw->type == PERF_TOOL_TRACING_DATA) {
		/* This and the next are followed by bytes that their header does not count. */
		if (consume(file, cursor_number(&body, sizeof(u32)), &body))
			perf_formats_read(&file->layout, body);
	} else if (raw->type == PERF_TOOL_AUXTRACE) {
		consume(file, cursor_number(&body, sizeof(u64)), NULL);
	} else {
		return false;
	}
	return true;
}

bool perf_file_next(struct perf_file *file, struct perf_raw *raw)
{
	while (!next_inflated(file, raw)) {
		if (!next_stored(file, raw))
			return false;
		if (!absorb(file, raw))
			break;
	}
	return true;
}

void perf_file_release(struct perf_file *file)
{
	for (size_t i = 0; i < file->layout.nr_attrs; i++)
		free(file->layout.attrs[i]);
	free(file->layout.attrs);
	idmap_release(&file->layout.attr_by_id, NULL);
	ZSTD_freeDCtx(file->zstd);
	buffer_release(&file->inflated);
}
