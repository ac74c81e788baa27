/* Showing what types describe: pointers, arrays and structs. */
#include <stdio.h>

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

static u64 number_at(struct place place, const u8 *bytes, size_t len)
{
	if (!place.size || place.offset + place.size > len)
		return COUNT_UNKNOWN;
	return load_unsigned(bytes + place.offset, place.size);
}

static bool key_allows(const struct field *field, u64 key)
{
	return !field->mask || ((key & field->mask) == field->match) == field->if_equal;
}

/* Shows those that have all of the flags in @needs. */
static inline void put_fields(const struct decoder *d, const struct field *fields, const u8 *bytes,
			      size_t len, u16 needs)
{
	u16 left_out = d->abbreviated ? FIELD_VERBOSE : FIELD_TERSE, skipped = 0;
	u16 not_now = d->when == AT_EXIT ? FIELD_QUESTION : FIELD_ANSWER;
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
			key = place.size <= sizeof(key) ? load_unsigned(v.bytes, place.size) :
							  !all_zero(v.bytes, place.size);
		if ((field->flags & (not_now | needs)) != needs)
			continue;
		skipped |= field->flags & left_out;
		if (!field->name || field->flags & left_out || !key_allows(field, key))
			continue;
		if (field->flags & FIELD_NONZERO && all_zero(v.bytes, place.size))
			continue;
		if (field->flags & FIELD_OTHERWISE && place.offset == shown_at)
			continue;
		shown_at = place.offset;
		if (field->type->copy >= COPY_STRING)
			v.count = number_at(place_of_count(fields, d->abi->id, field), bytes, len);
		if (field->type->flags & TYPE_IN_PLACE)
			show_counted(d, v.name, v.type, d->struct_address + place.offset, v.count);
		else
			show_in_memory(d, &v, place.size);
	}
	if (skipped & FIELD_VERBOSE)
		put_more(d);
}

void show_fields(const struct decoder *d, const struct field *fields, const u8 *bytes, size_t len)
{
	put_fields(d, fields, bytes, len, 0);
}

void show_struct(const struct decoder *d, const struct value *v)
{
	begin_group(d, v->name, GROUP_STRUCT);
	show_fields(d, v->type->fields, v->bytes, v->count);
	end_group(d);
}

static size_t surplus_length(size_t known, size_t size)
{
	return MAX(MIN(size, GROWN_SIZE_MAX), known) - known;
}

bool surplus_is_zero(const struct decoder *d, u64 addr, size_t known, size_t size)
{
	size_t len = surplus_length(known, size);
	const u8 *raw = fetch(d, addr + known, len);

	return raw && all_zero(raw, len);
}

void put_surplus(const struct decoder *d, u64 addr, size_t known, size_t size)
{
	size_t len = surplus_length(known, size);

	if (!surplus_is_zero(d, addr, known, size))
		d->w->ops->surplus(d->w, known, len,
				   (struct span){ (const char *)fetch(d, addr + known, len),
						  MIN(len, string_limit(d)) });
}

void put_rest(const struct decoder *d, u64 addr, size_t size, u64 copied, u64 count)
{
	char text[24];

	if (MIN(copied, element_limit(d)) == count)
		return;
	put_more(d);
	if (copied > element_limit(d) ||
	    call_memory_was_cut(d->call, addr + call_memory_from(d->call, d->when, addr).len))
		return;
	snprintf(text, sizeof(text), "%#llx", addr + copied * size);
	put_comment(d, text);
}

static void put_each(const struct decoder *d, const struct type *element, const u8 *bytes,
		     u64 count)
{
	u32 size = size_of(d, element);

	for (u64 i = 0; i < count; i++)
		show_in_memory(d,
			       &(struct value){ NULL, element, 0, bytes + i * size, COUNT_UNKNOWN },
			       size);
}

void put_elements(const struct decoder *d, const char *name, const struct type *element,
		  const u8 *bytes, u64 copied, u64 count)
{
	begin_group(d, name, GROUP_ARRAY);
	put_each(d, element, bytes, copied);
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
	u32 size = size_of(d, v->type->element);
	u64 copied;
	const u8 *raw;

	if (v->type->most && v->count > v->type->most) {
		show_address(d, v);
		return;
	}
	raw = fetch_elements(d, v, size, &copied);
	if (!raw)
		return;
	begin_group(d, v->name, GROUP_ARRAY);
	put_each(d, v->type->element, raw, MIN(copied, element_limit(d)));
	put_rest(d, v->number, size, copied, v->count);
	end_group(d);
}

static struct decoder decoder_inside(const struct decoder *d, u64 addr)
{
	struct decoder inner = *d;

	inner.struct_address = addr;
	return inner;
}

/* A number behind a pointer is put in brackets. Anything larger has its own. */
static void put_pointee(const struct decoder *d, const struct value *v, const u8 *raw, u32 size)
{
	const struct type *type = v->type->element;
	bool bare = is_compound(type) || size > sizeof(u64);
	struct decoder inner = decoder_inside(d, v->number);

	if (!bare)
		begin_group(d, v->name, GROUP_POINTEE);
	show_in_memory(&inner,
		       &(struct value){ bare ? v->name : NULL, type, 0, raw, COUNT_UNKNOWN }, size);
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

void finish_exchange(const struct decoder *d, const struct value *v)
{
	struct decoder before = decoder_at(d, AT_ENTRY);
	u32 size = size_of(d, v->type->element);
	const u8 *raw = fetch(d, v->number, size);

	if (!raw || !fetch(&before, v->number, size))
		return;
	put_changed(d);
	put_pointee(d, v, raw, size);
}

/* The struct stays open for its answers. */
void show_questions(const struct decoder *d, const struct value *v)
{
	struct decoder inner = decoder_inside(d, v->number);
	u32 size = size_of(d, v->type->element);
	const u8 *raw = fetch_or_address(d, v, size);

	if (!raw)
		return;
	begin_group(d, v->name, GROUP_STRUCT);
	show_fields(&inner, v->type->element->fields, raw, size);
}

void finish_answers(const struct decoder *d, const struct value *v)
{
	struct decoder before = decoder_at(d, AT_ENTRY), inner = decoder_inside(d, v->number);
	u32 size = size_of(d, v->type->element);
	const u8 *raw = fetch(d, v->number, size);

	if (!fetch(&before, v->number, size))
		return;
	if (raw)
		put_fields(&inner, v->type->element->fields, raw, size, FIELD_ANSWER);
	end_group(d);
}

static u32 least_size(const struct decoder *d, const struct type *type)
{
	return type->least ?: size_of(d, type);
}

static bool is_size_taken(const struct decoder *d, const struct type *type, u64 size)
{
	return size != COUNT_UNKNOWN && size >= least_size(d, type) &&
	       (size <= GROWN_SIZE_MAX || !(type->flags & TYPE_FITS_PAGE));
}

/* Shows the fields that lie within @size bytes, which were copied as far as we know the struct. */
static void put_sized(const struct decoder *d, const struct value *v, const u8 *raw, u64 size)
{
	const struct type *type = v->type->element;
	struct decoder inner = decoder_inside(d, v->number);
	u32 known = size_of(d, type);

	if (!(type->flags & TYPE_GROWS)) {
		put_pointee(d, v, raw, MIN(size, known));
		return;
	}
	begin_group(d, v->name, GROUP_STRUCT);
	show_fields(&inner, type->fields, raw, MIN(size, known));
	if (!(type->flags & TYPE_HIDES_SURPLUS))
		put_surplus(d, v->number, known, size);
	else if (size > known)
		put_more(d);
	end_group(d);
}

/* A program may have been built for an older and shorter form of a struct, or for a newer one. */
void show_sized(const struct decoder *d, const struct value *v)
{
	const struct type *type = v->type->element;
	const u8 *raw = is_size_taken(d, type, v->count) ?
				fetch(d, v->number, MIN(size_of(d, type), v->count)) :
				NULL;

	if (raw)
		put_sized(d, v, raw, v->count);
	else
		put_address(d, v->name, v->number);
}

/* If there is no more to show, it shows the fields up to the size. */
void show_self_sized(const struct decoder *d, const struct value *v)
{
	const struct type *type = v->type->element;
	struct place place = place_of_marked(type->fields, d->abi->id, FIELD_SIZE);
	u32 head = place.offset + place.size;
	const u8 *raw = fetch_or_address(d, v, head), *whole;
	u64 size;

	if (!raw)
		return;
	size = load_unsigned(raw + place.offset, place.size);
	if (!size && v->type->flags & TYPE_HAS_DEFAULT_SIZE)
		size = least_size(d, type);
	whole = is_size_taken(d, type, size) ? fetch(d, v->number, MIN(size, size_of(d, type))) :
					       NULL;
	if (whole) {
		put_sized(d, v, whole, size);
		return;
	}
	begin_group(d, v->name, GROUP_STRUCT);
	show_fields(d, type->fields, raw, head);
	if (is_size_taken(d, type, size))
		d->w->ops->surplus(d->w, head, size - head, (struct span){ 0 });
	end_group(d);
}
