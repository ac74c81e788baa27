/* Showing the attributes of any command of bpf(), as far as the program's size reaches. */
#include <stdio.h>

#include "attributes.h"

/* It takes no room. */
const struct type bpf_version_mark = { show_nothing, .fields = (const struct field[]){ { 0 } } };

bool attribute_view_open(struct attribute_view *view, const struct decoder *d, u64 addr, u64 size)
{
	struct decoder entry = decoder_at(d, AT_ENTRY);
	const u8 *before = size && size <= GROWN_SIZE_MAX ? fetch(&entry, addr, size) : NULL, *now;
	size_t len = MIN(size, ATTRIBUTES_MAX);

	if (!before)
		return false;
	now = d->when == AT_EXIT ? fetch(d, addr, len) : NULL;
	*view = (struct attribute_view){ *d, .size = size };
	memcpy(view->before, before, len);
	memcpy(view->now, now ?: before, len);
	return true;
}

size_t attribute_view_show(struct attribute_view *view, const struct field *fields)
{
	size_t reach = ATTRIBUTES_MAX, end = 0;
	struct place place = { 0 };

	for (const struct field *field = fields; field->type; field++) {
		place = field_place(field, view->d.abi->id, place.offset + place.size);
		end = MAX(end, place.offset + place.size);
		if (field->type == &bpf_version_mark && place.offset >= view->size)
			reach = MIN(reach, place.offset);
	}
	view->fields = fields;
	show_fields(&view->d, fields, view->now, reach);
	return end;
}

void put_unknown_attributes(const struct decoder *d, const struct value *v, size_t known)
{
	struct decoder entry = decoder_at(d, AT_ENTRY);
	size_t len = v->count > known ? v->count - known : 0;
	const u8 *raw = len ? fetch(&entry, v->number + known, len) : NULL;
	char text[56];

	if (!raw || (!raw[0] && !memcmp(raw, raw + 1, len - 1)))
		return;
	if (d->abbreviated) {
		put_more(d);
		return;
	}
	snprintf(text, sizeof(text), "bytes %zu..%zu", known, known + len - 1);
	put_string(d, "extra_data", raw, len, STRING_HEX);
	put_comment(d, text);
}

static void end_command(const struct decoder *d, const struct value *v, size_t known)
{
	if (container_of(v->type, const struct bpf_command, type)->member)
		end_group(d);
	put_unknown_attributes(d, v, known);
	end_group(d);
}

/* The struct stays open if it has answers. */
void show_bpf_command(const struct decoder *d, const struct value *v)
{
	const struct bpf_command *command = container_of(v->type, const struct bpf_command, type);
	struct attribute_view view;
	size_t known;

	if (!attribute_view_open(&view, d, v->number, v->count)) {
		show_address(d, v);
		return;
	}
	begin_group(d, v->name, GROUP_STRUCT);
	if (command->member)
		begin_group(d, command->member, GROUP_STRUCT);
	known = attribute_view_show(&view, command->questions);
	if (!command->answers)
		end_command(d, v, known);
}

void finish_bpf_command(const struct decoder *d, const struct value *v)
{
	const struct bpf_command *command = container_of(v->type, const struct bpf_command, type);
	struct attribute_view view;

	if (attribute_view_open(&view, d, v->number, v->count))
		end_command(d, v, attribute_view_show(&view, command->answers));
}

static size_t offset_in_view(const struct decoder *d, const struct value *v)
{
	return v->bytes - attribute_view_of(d)->now;
}

static void show_changing_count(const struct decoder *d, const struct value *v)
{
	u64 before = load_unsigned(attribute_view_of(d)->before + offset_in_view(d, v), v->count);

	put_unsigned(d, v->name, before);
	if (before != v->number) {
		put_changed(d);
		put_unsigned(d, v->name, v->number);
	}
}

const struct type bpf_changing_count = { show_changing_count, .size = BYTES(4) };

u64 filled_count(const struct decoder *d, const struct value *v)
{
	const struct attribute_view *view = attribute_view_of(d);
	const struct field *field = view->fields;
	struct place count;

	while (field->name != v->name)
		field++;
	count = place_of_count(view->fields, d->abi->id, field);
	return MIN(v->count, load_unsigned(view->before + count.offset, count.size));
}

void show_filled(const struct decoder *d, const struct value *v)
{
	struct value filled = *v;

	filled.count = filled_count(d, v);
	show_array(d, &filled);
}

/* The program's size may end inside the name. */
static void show_object_name(const struct decoder *d, const struct value *v)
{
	size_t offset = offset_in_view(d, v), size = attribute_view_of(d)->size;
	struct value given = *v;

	if (size > offset)
		given.count = MIN(v->count, size - offset);
	show_chars(d, &given);
}

const struct type bpf_object_name = { show_object_name, .element = &type_u8, .length = 16 };

/* A program is attached to an fd or to a network interface, as the attach type says. */
static void put_target(const struct decoder *d, const struct value *v, const u8 *attach_type)
{
	if (name_of(d, &bpf_device_attach_types, load_unsigned(attach_type, 4)))
		show_as(d, "target_ifindex", &type_interface, v->number);
	else
		show_fd(d, v);
}

static void show_target(const struct decoder *d, const struct value *v)
{
	put_target(d, v, attribute_view_of(d)->now + 8);
}

static void show_query_target(const struct decoder *d, const struct value *v)
{
	put_target(d, v, attribute_view_of(d)->now + 4);
}

const struct type bpf_target = { show_target, .size = BYTES(4), .copy = COPY_FD };
const struct type bpf_query_target = { show_query_target, .size = BYTES(4), .copy = COPY_FD };
