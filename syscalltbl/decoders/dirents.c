/* The entries that getdents returns. */
#include <stdio.h>

#include "decoder.h"

static const struct type old_header = STRUCT({ "d_ino", &type_ulong }, { "d_off", &type_ulong },
					     { "d_reclen", &type_u16 });
static const struct type new_header = STRUCT({ "d_ino", &type_u64 }, { "d_off", &type_u64 },
					     { "d_reclen", &type_u16 });

/* Both kinds start with two numbers of one size, and then their length. */
static size_t length_offset(const struct decoder *d, const struct type *header)
{
	return 2 * size_of(d, header->fields[0].type);
}

/* The length of the entry at @raw, or 0 if it is not all there. */
static size_t entry_length(const u8 *raw, size_t available, size_t offset)
{
	size_t least = offset + 4, len = available < least ? 0 : load_unsigned(raw + offset, 2);

	return len >= least && len <= available ? len : 0;
}

/* The old kind has its type last. */
static void put_entry(const struct decoder *d, const struct type *header, const u8 *raw, size_t len)
{
	size_t start = length_offset(d, header) + 2;
	bool old = header == &old_header;
	const char *name = (const char *)raw + start + !old;

	begin_group(d, NULL, GROUP_STRUCT);
	show_fields(d, header->fields, raw, len);
	if (!old)
		put_enum(d, "d_type", &entry_types, raw[start]);
	put_string(d, "d_name", name, strnlen(name, len - start - 1), 0);
	if (old)
		put_enum(d, "d_type", &entry_types, raw[len - 1]);
	end_group(d);
}

static void show_dirents(const struct decoder *d, const struct value *v)
{
	size_t offset = length_offset(d, v->type->element), at = 0, count = 0;
	char comment[32];
	u64 copied;
	const u8 *raw = fetch_elements(d, v, 1, &copied);

	if (!raw)
		return;
	if (!d->abbreviated)
		begin_group(d, v->name, GROUP_ARRAY);
	for (size_t len; (len = entry_length(raw + at, copied - at, offset)); at += len, count++)
		if (!d->abbreviated)
			put_entry(d, v->type->element, raw + at, len);
	if (d->abbreviated) {
		snprintf(comment, sizeof(comment), "%zu%s entries", count,
			 at < v->count ? "+" : "");
		put_address(d, v->name, v->number);
		put_comment(d, comment);
		return;
	}
	if (at < v->count)
		put_more(d);
	end_group(d);
}

const struct type type_dirents = { show_dirents, .element = &old_header, .limit = PIECE_MAX,
				   .copy = COPY_BYTES };
const struct type type_dirents64 = { show_dirents, .element = &new_header, .limit = PIECE_MAX,
				     .copy = COPY_BYTES };
