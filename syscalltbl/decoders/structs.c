/* Showing what types describe: pointers, arrays and structs. */
#include "decoder.h"

static bool is_compound(const struct type *type)
{
	return type->fields || type->length;
}

static void show_in_memory(const struct decoder *d, struct value *v, u32 size)
{
	if (!is_compound(v->type) && size <= sizeof(u64))
		v->number = type_extend(v->type, load_unsigned(v->bytes, size), size);
	if (v->type->copy < COPY_STRING)
		v->count = size;
	v->type->show(d, v);
}

void show_at(const struct decoder *d, const char *name, const struct type *type, const u8 *bytes)
{
	show_in_memory(d, &(struct value){ name, type, 0, bytes, COUNT_UNKNOWN }, size_of(d, type));
}

const u8 *fetch_or_address(const struct decoder *d, const struct value *v, size_t len)
{
	const u8 *raw = fetch(d, v->number, len);

	if (!raw)
		put_address(d, v->name, v->number);
	return raw;
}

const u8 *fetch_elements(const struct decoder *d, const struct value *v, size_t size, u64 *copied)
{
	struct span found = { "", 0 };

	if (v->count)
		found = call_memory_from(d->call, d->when, v->number);
	*copied = MIN(found.len / size, v->count);
	if (v->number && !v->count)
		return (const u8 *)found.bytes;
	if (v->number && d->verbose && v->count != COUNT_UNKNOWN && *copied)
		return (const u8 *)found.bytes;
	put_address(d, v->name, v->number);
	return NULL;
}

static bool all_zero(const u8 *bytes, size_t len)
{
	return !len || (!bytes[0] && !memcmp(bytes, bytes + 1, len - 1));
}

/* The number in the field that has @flag, wherever in the struct that is. */
static u64 marked_field(const struct decoder *d, const struct field *field, u8 flag,
			const u8 *bytes, size_t len)
{
	for (struct place place = { 0 }; field->type; field++) {
		place = field_place(field, d->abi->id, place.offset + place.size);
		if (field->flags & flag && place.offset + place.size <= len)
			return load_unsigned(bytes + place.offset, place.size);
	}
	return COUNT_UNKNOWN;
}

static bool key_allows(const struct field *field, u64 key)
{
	return !field->mask || ((key & field->mask) == field->match) == field->if_equal;
}

void show_fields(const struct decoder *d, const struct field *fields, const u8 *bytes, size_t len)
{
	u8 left_out = d->abbreviated ? FIELD_VERBOSE : FIELD_TERSE, skipped = 0;
	struct place place = { 0 };
	u32 shown_at = UINT32_MAX;
	u64 key = 0;

	for (const struct field *field = fields; field->type; field++) {
		struct value v = { field->name, field->type, .count = COUNT_UNKNOWN };

		place = field_place(field, d->abi->id, place.offset + place.size);
		if (place.offset + place.size > len)
			continue;
		v.bytes = bytes + place.offset;
		if (field->flags & FIELD_KEY)
			key = load_unsigned(v.bytes, place.size);
		skipped |= field->flags & left_out;
		if (!field->name || field->flags & left_out || !key_allows(field, key))
			continue;
		if (field->flags & FIELD_NONZERO && all_zero(v.bytes, place.size))
			continue;
		if (field->flags & FIELD_OTHERWISE && place.offset == shown_at)
			continue;
		shown_at = place.offset;
		if (field->type->copy >= COPY_STRING)
			v.count = marked_field(d, fields, FIELD_COUNT, bytes, len);
		show_in_memory(d, &v, place.size);
	}
	if (skipped & FIELD_VERBOSE)
		put_more(d);
}

void show_struct(const struct decoder *d, const struct value *v)
{
	begin_group(d, v->name, GROUP_STRUCT);
	show_fields(d, v->type->fields, v->bytes, v->count);
	end_group(d);
}

/* A struct that starts with its own size. The kernel takes 0 for a default. */
void show_self_sized(const struct decoder *d, const struct value *v)
{
	struct value sized = *v;

	sized.count = MIN(v->count, load_unsigned(v->bytes, 4) ?: v->count);
	show_struct(d, &sized);
}

void put_elements(const struct decoder *d, const char *name, const struct type *element,
		  const u8 *bytes, u64 copied, u64 count)
{
	u32 size = size_of(d, element);

	begin_group(d, name, GROUP_ARRAY);
	for (u64 i = 0; i < copied; i++)
		show_in_memory(d,
			       &(struct value){ NULL, element, 0, bytes + i * size, COUNT_UNKNOWN },
			       size);
	if (copied < count)
		put_more(d);
	end_group(d);
}

void show_elements(const struct decoder *d, const struct value *v)
{
	put_elements(d, v->name, v->type->element, v->bytes, v->type->length, v->type->length);
}

void show_array(const struct decoder *d, const struct value *v)
{
	u64 copied;
	const u8 *raw = fetch_elements(d, v, size_of(d, v->type->element), &copied);

	if (raw)
		put_elements(d, v->name, v->type->element, raw, MIN(copied, element_limit(d)),
			     v->count);
}

/* A number behind a pointer is put in brackets. Anything larger has its own. */
static void put_pointee(const struct decoder *d, const struct value *v, const u8 *raw, u32 size)
{
	const struct type *type = v->type->element;
	bool bare = is_compound(type) || size > sizeof(u64);

	if (!bare)
		begin_group(d, v->name, GROUP_POINTEE);
	show_in_memory(d, &(struct value){ bare ? v->name : NULL, type, 0, raw, COUNT_UNKNOWN },
		       size);
	if (!bare)
		end_group(d);
}

void show_pointee(const struct decoder *d, const struct value *v)
{
	u32 size = size_of(d, v->type->element);
	const u8 *raw = fetch_or_address(d, v, size);

	if (raw)
		put_pointee(d, v, raw, size);
}

void finish_pointee(const struct decoder *d, const struct value *v)
{
	struct decoder before = decoder_at(d, AT_ENTRY);
	u32 size = size_of(d, v->type->element);
	const u8 *old = fetch(&before, v->number, size), *raw = fetch(d, v->number, size);

	if (!old || !raw || !memcmp(old, raw, size))
		return;
	put_changed(d);
	put_pointee(d, v, raw, size);
}

/* A struct may have grown since the program was built, and then its last fields are missing. */
void show_sized(const struct decoder *d, const struct value *v)
{
	const struct type *type = v->type->element;
	u32 size = size_of(d, type);
	u32 least = type->fields ? size_of(d, type->fields[0].type) : size;
	const u8 *raw;

	if (v->count == COUNT_UNKNOWN || v->count < least) {
		put_address(d, v->name, v->number);
		return;
	}
	size = MIN(size, v->count);
	raw = fetch_or_address(d, v, size);
	if (raw)
		put_pointee(d, v, raw, size);
}
