/* How C lays out a type in each ABI. */
#include "syscalltbl/syscall.h"

static u32 align_up(u32 offset, u32 align)
{
	return (offset + align - 1) & -align;
}

static struct place place_extent(const struct field *field, enum abi_id abi, u32 end,
				 struct extent extent)
{
	u32 offset = field->flags & FIELD_PLACED ? field->at[abi] : align_up(end, extent.align);

	return (struct place){ offset, extent.size };
}

static struct extent struct_extent(const struct field *field, enum abi_id abi)
{
	struct extent whole = { 0, 1 };
	struct place place = { 0 };

	for (; field->type; field++) {
		struct extent extent = type_extent(field->type, abi);

		place = place_extent(field, abi, place.offset + place.size, extent);
		whole.size = MAX(whole.size, place.offset + place.size);
		whole.align = MAX(whole.align, extent.align);
	}
	whole.size = align_up(whole.size, whole.align);
	return whole;
}

struct extent type_extent(const struct type *type, enum abi_id abi)
{
	u32 size = type->size[abi], word = abis[abi].long_size;
	struct extent element;

	/* Nothing is aligned to more than a long: not even a 64-bit number on i386. */
	if (size)
		return (struct extent){ size, MIN(size & -size, word) };
	if (type->fields)
		return struct_extent(type->fields, abi);
	if (!type->length && !(type->flags & TYPE_IN_PLACE))
		return (struct extent){ word, word };
	element = type_extent(type->element, abi);
	return (struct extent){ element.size * type->length, element.align };
}

struct place field_place(const struct field *field, enum abi_id abi, u32 end)
{
	return place_extent(field, abi, end, type_extent(field->type, abi));
}

static struct place find_place(const struct field *field, enum abi_id abi, u16 flag,
			       const char *name)
{
	for (struct place place = { 0 }; field->type; field++) {
		place = field_place(field, abi, place.offset + place.size);
		if (name ? field->name && !strcmp(field->name, name) : field->flags & flag)
			return place;
	}
	return (struct place){ 0 };
}

struct place place_of_marked(const struct field *fields, enum abi_id abi, u16 flag)
{
	return find_place(fields, abi, flag, NULL);
}

struct place place_of_count(const struct field *fields, enum abi_id abi,
			    const struct field *counted)
{
	return find_place(fields, abi, FIELD_COUNT, counted->counted_by);
}
