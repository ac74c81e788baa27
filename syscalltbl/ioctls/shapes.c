/* The shapes that several families of ioctl have in common. */
#include <stdio.h>

#include "ioctls.h"

const struct type type_s8 = { show_number, .size = BYTES(1), .base = BASE_SIGNED };

void show_any_device(const struct decoder *d, const struct value *v)
{
	type_device.show(d, v);
}

const struct type type_device64 = { show_any_device, .size = BYTES(8) };

static void show_uuid(const struct decoder *d, const struct value *v)
{
	char text[40], *end = text;

	for (int i = 0; i < 16; i++)
		end += sprintf(end, i >= 4 && i <= 10 && i % 2 == 0 ? "-%02x" : "%02x",
			       v->bytes[i]);
	put_literal(d, v->name, text, 0);
}

const struct type type_uuid = { show_uuid, .element = &type_u8, .length = 16 };

const char *quote_character(char text[static CHARACTER_SIZE], u8 character)
{
	static const char plain[] = "\f\n\r\t\v\\'", escaped[] = "fnrtv\\'";
	const char *found = memchr(plain, character, sizeof(plain) - 1);

	if (found)
		snprintf(text, CHARACTER_SIZE, "'\\%c'", escaped[found - plain]);
	else if (character >= ' ' && character <= '~')
		snprintf(text, CHARACTER_SIZE, "'%c'", character);
	else
		snprintf(text, CHARACTER_SIZE, "'\\x%02x'", character);
	return text;
}

void show_character(const struct decoder *d, const struct value *v)
{
	char text[CHARACTER_SIZE];

	put_literal(d, v->name, quote_character(text, v->number), v->number);
}

void put_chars(const struct decoder *d, const char *name, const u8 *bytes, size_t room)
{
	show_chars(d, &(struct value){ name, .bytes = bytes, .count = room });
}

void put_terminated(const struct decoder *d, const char *name, u64 addr, u64 room)
{
	struct span found = call_memory_from(d->call, d->when, addr);
	size_t wanted = MIN(room, string_limit(d) + 1ULL);
	size_t len = found.bytes ? strnlen(found.bytes, MIN(found.len, wanted)) : 0;

	if (!addr || (len < wanted && len == found.len))
		put_address(d, name, addr);
	else
		put_string(d, name, len ? found.bytes : "", MIN(len, string_limit(d)),
			   len && len == wanted ? STRING_CUT : 0);
}

/* "..." after the bytes says that there are more, so one more must have been readable. */
static void put_buffer(const struct decoder *d, const struct value *v, const struct type *as)
{
	u32 len = v->type->element->length;

	if (call_memory(d->call, d->when, v->number, MIN(len, string_limit(d) + 1ULL)))
		show_counted(d, v->name, as, v->number, len);
	else
		show_address(d, v);
}

void show_raw_buffer(const struct decoder *d, const struct value *v)
{
	put_buffer(d, v, &type_bytes);
}

void show_hex_buffer(const struct decoder *d, const struct value *v)
{
	put_buffer(d, v, &type_hex_bytes);
}

void show_limited(const struct decoder *d, const struct value *v)
{
	put_elements(d, v->name, v->type->element, v->bytes, MIN(v->type->length, element_limit(d)),
		     v->type->length);
}

void show_bounded(const struct decoder *d, const struct value *v)
{
	struct value bounded = *v;

	bounded.count = MIN(v->count, v->type->length);
	show_array(d, &bounded);
}

void finish_revised(const struct decoder *d, const struct value *v)
{
	struct decoder entry = decoder_at(d, AT_ENTRY);
	u32 size = size_of(d, v->type->element);
	const u8 *before = fetch(&entry, v->number, size), *after = fetch(d, v->number, size);
	const struct field *last = v->type->element->fields;
	struct place place = field_place(last, d->abi->id, 0);

	while (last[1].type && field_applies(last + 1, false))
		place = field_place(++last, d->abi->id, place.offset + place.size);
	if (before && after &&
	    memcmp(before + place.offset, after + place.offset, place.size) != 0) {
		put_changed(d);
		show_at(d, last->name, last->type, after + place.offset);
	}
	finish_answers(d, v);
}

/* As finish_exchange(), but a call that fails has the address for its answer. */
void finish_or_address(const struct decoder *d, const struct value *v)
{
	struct decoder entry = decoder_at(d, AT_ENTRY);

	if (!fetch(&entry, v->number, size_of(d, v->type->element)))
		return;
	put_changed(d);
	show_pointee(d, v);
}
