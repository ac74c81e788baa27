/* The walker: it shows a payload as its layout says. */
#include <stdio.h>

#include "netlink.h"

/*
 * Errors can quote errors, and next hops can have next hops. A layout opens two groups at most, so
 * this also keeps within the depth that writers have room for.
 */
#define DEPTH_MAX 16

struct payload payload_part(struct payload p, size_t offset, size_t len)
{
	size_t skipped = MIN(offset, p.copied);

	p.name = NULL;
	p.address += offset;
	p.len = MIN(p.len - MIN(offset, p.len), len);
	p.bytes += skipped;
	p.copied = MIN(p.copied - skipped, p.len);
	return p;
}

bool payload_fetch(const struct decoder *d, struct payload p, size_t len)
{
	if (p.copied < len)
		put_address(d, p.name, p.address);
	return p.copied >= len;
}

static bool put_hex_bytes(const struct decoder *d, const struct layout *layout, struct payload p)
{
	if (payload_fetch(d, p, MIN(p.len, string_limit(d))))
		put_limited(d, p.name, p.bytes, p.len, STRING_HEX);
	return true;
}

const struct layout nl_bytes = { put_hex_bytes };

void put_payload(const struct decoder *d, const struct layout *layout, struct payload p)
{
	bool fits = layout && p.depth++ < DEPTH_MAX && (!layout->most || p.len <= layout->most);

	if (fits && layout->key_size && p.copied >= layout->key_size)
		p.keys[KEY_LEADING] = load_unsigned(p.bytes, layout->key_size);
	if (!fits || !layout->put(d, layout, p))
		put_hex_bytes(d, NULL, p);
}

static void put_after(const struct decoder *d, const struct layout *layout, struct payload p,
		      size_t size)
{
	if (layout->rest && p.len > netlink_align(size))
		put_payload(d, layout->rest, payload_from(p, netlink_align(size)));
}

/* One value. Anything after it is left out, unless the layout has a @rest. */
bool put_value(const struct decoder *d, const struct layout *layout, struct payload p)
{
	size_t size = size_of(d, layout->type);

	if (p.len < size)
		return false;
	if (payload_fetch(d, p, size)) {
		show_at(d, p.name, layout->type, p.bytes);
		put_after(d, layout, p, size);
	}
	return true;
}

/* A number of as many bytes as its sender chose. */
bool put_any_width(const struct decoder *d, const struct layout *layout, struct payload p)
{
	struct value v = { p.name, layout->type, .bytes = p.bytes, .count = p.len };

	if (p.len > sizeof(v.number))
		return false;
	if (payload_fetch(d, p, p.len)) {
		memcpy(&v.number, p.bytes, p.len);
		v.type->show(d, &v);
	}
	return true;
}

/* A struct whose last member, @rest_name, takes what is left of the payload. */
bool put_prefix(const struct decoder *d, const struct layout *layout, struct payload p)
{
	size_t size = size_of(d, layout->type);
	struct payload rest = payload_from(p, size);

	if (p.len < size)
		return false;
	if (!payload_fetch(d, p, size))
		return true;
	rest.name = layout->rest_name;
	begin_group(d, p.name, GROUP_STRUCT);
	show_fields(d, layout->type->fields, p.bytes, size);
	if (rest.len)
		put_payload(d, layout->rest, rest);
	end_group(d);
	return true;
}

/* The fixed part of a message. A request for a dump may stop after the family. */
bool put_head(const struct decoder *d, const struct layout *layout, struct payload p)
{
	size_t size = size_of(d, layout->type);

	if (p.copied >= size || !p.copied)
		return put_value(d, layout, p);
	begin_group(d, p.name, GROUP_STRUCT);
	show_fields(d, layout->type->fields, p.bytes, 1);
	if (p.len < size)
		put_more(d);
	else
		put_address(d, NULL, p.address + 1);
	end_group(d);
	return true;
}

/* A struct that has grown at its end, and so is shorter from an older kernel. */
bool put_extended(const struct decoder *d, const struct layout *layout, struct payload p)
{
	const struct type *type = layout->type;
	size_t size = MIN(p.len, size_of(d, type));

	if (size < type->least || (size - type->least) % layout->step)
		return false;
	if (payload_fetch(d, p, size))
		type->show(d, &(struct value){ p.name, type, 0, p.bytes, size });
	return true;
}

void format_constant(const struct decoder *d, char *text, size_t size, const char *number,
		     const char *name, const char *hint)
{
	if (name && !d->w->shows_numbers)
		snprintf(text, size, "%s", name);
	else if (d->w->hides_names)
		snprintf(text, size, "%s", number);
	else
		snprintf(text, size, "%s /* %s */", number, name ?: hint);
}

static void put_indexed(const struct decoder *d, const struct layout *layout, size_t index,
			const u8 *bytes)
{
	const char *name = name_of(d, layout->names, index + layout->first_index);
	char number[24], shifted[80], constant[112], label[116];

	snprintf(number, sizeof(number), "%zu", index);
	if (name && layout->first_index) {
		snprintf(shifted, sizeof(shifted), "%s-%u", name, layout->first_index);
		name = shifted;
	}
	format_constant(d, constant, sizeof(constant), number, name, layout->names->hint);
	snprintf(label, sizeof(label), "[%s]", constant);
	show_at(d, label, layout->type, bytes);
}

/* As many whole elements as there are. */
bool put_list(const struct decoder *d, const struct layout *layout, struct payload p)
{
	size_t size = size_of(d, layout->type), count = p.len / size;
	size_t wanted = MIN(count, element_limit(d)), shown = MIN(wanted, p.copied / size);

	if (!count)
		return false;
	if (!payload_fetch(d, p, size))
		return true;
	begin_group(d, p.name, layout->names ? GROUP_INDEXED : GROUP_ARRAY);
	for (size_t i = 0; i < shown; i++) {
		if (layout->names)
			put_indexed(d, layout, i, p.bytes + i * size);
		else
			show_at(d, NULL, layout->type, p.bytes + i * size);
	}
	if (shown < wanted)
		put_rest(d, p.address, size, shown, count);
	else if (shown < count)
		put_more(d);
	end_group(d);
	return true;
}

bool put_chosen(const struct decoder *d, const struct layout *layout, struct payload p)
{
	const struct choice *choice = layout->choices;
	u16 key = p.keys[layout->chosen_by];

	while (choice->layout && (key < choice->first || key > choice->last))
		choice++;
	put_payload(d, choice->layout ?: layout->otherwise, p);
	return true;
}

/* Where the second item of a run starts. A length that is too short ends the run. */
static size_t item_end(const struct framing *framing, struct payload p)
{
	size_t header = framing->header_size;
	size_t size = p.copied < header ? 0 : load_unsigned(p.bytes, framing->length_size);

	return size < header ? p.len : MIN(netlink_align(size), p.len);
}

/* An item that has more than a header is a pair of the two, if @is_paired. */
static void put_item(const struct decoder *d, const struct framing *framing,
		     const struct layout *layout, struct payload p, bool is_paired)
{
	size_t len = load_unsigned(p.bytes, framing->length_size), header = framing->header_size;
	struct payload rest = payload_part(p, header, MAX(len, header) - header);

	is_paired &= rest.len > 0;
	if (is_paired)
		begin_group(d, p.name, GROUP_ARRAY);
	layout = framing->put_header(d, layout, is_paired ? NULL : p.name, p.bytes, &rest);
	if (rest.len)
		put_payload(d, layout, rest);
	if (is_paired)
		end_group(d);
}

/* One item is shown alone, and several as an array. */
void put_run(const struct decoder *d, const struct framing *framing, const struct layout *layout,
	     struct payload p)
{
	bool several = item_end(framing, p) < p.len;
	bool is_array = several || framing->is_always_array;
	u64 left = MAX(element_limit(d), 1);

	if (p.len < framing->header_size) {
		put_payload(d, NULL, p);
		return;
	}
	if (!payload_fetch(d, p, framing->header_size))
		return;
	if (is_array)
		begin_group(d, p.name, GROUP_ARRAY);
	for (size_t at = 0; at < p.len;) {
		struct payload item = payload_from(p, at);

		item.name = is_array ? NULL : p.name;
		item.earlier = (struct span){ (const char *)p.bytes, MIN(at, p.copied) };
		if (!left--) {
			put_more(d);
			break;
		}
		if (item.len < framing->header_size)
			put_payload(d, NULL, item);
		else if (item.copied < framing->header_size)
			put_rest(d, item.address, 1, 0, 1);
		else
			put_item(d, framing, layout, item, several || !is_array);
		at += item_end(framing, item);
	}
	if (is_array)
		end_group(d);
}
