/* Opening, locking and seeking in files, and their attributes. */
#include <linux/fcntl.h>
#include <linux/limits.h>

#include "decoder.h"

static void show_open_flags(const struct decoder *d, const struct value *v)
{
	struct symbol symbol;

	symbol_start(&symbol, v->number, BASE_HEX);
	symbol_add(&symbol, name_of(d, &open_modes, v->number & O_ACCMODE), O_ACCMODE);
	if (symbol.rest)
		symbol_add_flags(d, &symbol, &file_flags);
	if (symbol.rest >> 32)
		symbol_add_flags(d, &symbol, &openat2_flags);
	put_symbol(d, v->name, &symbol);
}

const struct type type_open_flags = { show_open_flags, .size = BYTES(4) };

static const struct type wide_mode = { show_number, .size = BYTES(8), .base = BASE_OCTAL };

/* The kernel refuses a mode that it has no use for, so any that is given is shown. */
const struct type type_open_how =
	GROWING(24, 0, { "flags", TYPE(show_open_flags, .size = BYTES(8)), FIELD_KEY },
		{ "mode", &wide_mode, IF_ANY(O_CREAT | __O_TMPFILE) },
		{ "mode", &wide_mode, FIELD_OTHERWISE | FIELD_NONZERO | AT(8) },
		{ "resolve", FLAGS_OF(8, resolve_flags) });

static void finish_status_flags(const struct decoder *d, const struct value *v)
{
	show_as(d, "flags", &type_open_flags, v->number);
}

static void finish_fd_flags(const struct decoder *d, const struct value *v)
{
	if (v->number)
		put_flags(d, "flags", &fd_flags, v->number);
}

static void finish_seals(const struct decoder *d, const struct value *v)
{
	if (v->number)
		put_flags(d, "seals", &seals, v->number);
}

const struct type type_status_flags_result = { show_number, finish_status_flags, .base = BASE_HEX };
const struct type type_fd_flags_result = { show_number, finish_fd_flags, .base = BASE_HEX };
const struct type type_seals_result = { show_number, finish_seals, .base = BASE_HEX };
const struct type type_lease_result = { show_number, finish_enum, .names = &lock_types,
					.base = BASE_HEX };

#define LOCK(offset, holder)                                                                   \
	STRUCT({ "l_type", ENUM_OF(2, lock_types) }, { "l_whence", ENUM_OF(2, seek_whences) }, \
	       { "l_start", offset }, { "l_len", offset }, { holder, &type_pid })

/* Only an answer names the process that holds a lock. */
const struct type type_flock = LOCK(&type_long, NULL);
const struct type type_flock64 = LOCK(&type_s64, NULL);
const struct type type_held_flock = LOCK(&type_long, "l_pid");
const struct type type_held_flock64 = LOCK(&type_s64, "l_pid");

const struct type type_file_owner = STRUCT({ "type", ENUM(owner_types) }, { "pid", &type_pid });
const struct type type_delegation = STRUCT(
	{ "d_flags", &type_xint }, { "d_type", ENUM_OF(2, lock_types) }, { "__pad", &type_x16 });

/* _llseek has the high half first, unlike all other calls. */
static void show_swapped_offset(const struct decoder *d, const struct value *v)
{
	put_signed(d, "offset", (s64)(v->number << 32 | (u32)d->call->args[2]));
}

/* preadv2 and pwritev2 set two registers aside for the offset, even where one holds it. */
static void show_split_offset(const struct decoder *d, const struct value *v)
{
	u64 high = d->abi->long_size == 4 ? d->call->args[4] << 32 : 0;

	put_signed(d, v->name, (s64)(high | v->number));
}

const struct type type_swapped_offset = { show_swapped_offset };
const struct type type_split_offset = { show_split_offset };

/* The offset that sendfile advances: its brackets stay open until the exit. */
static const u8 *fetch_offset(const struct decoder *d, const struct value *v, enum when when)
{
	struct decoder then = decoder_at(d, when);

	return fetch(&then, v->number, size_of(d, v->type->element));
}

static void show_sent_offset(const struct decoder *d, const struct value *v)
{
	const u8 *before = fetch_offset(d, v, AT_ENTRY);

	if (!before) {
		put_address(d, v->name, v->number);
		return;
	}
	begin_group(d, v->name, GROUP_POINTEE);
	show_at(d, NULL, v->type->element, before);
}

static void finish_sent_offset(const struct decoder *d, const struct value *v)
{
	const u8 *after = fetch_offset(d, v, AT_EXIT);

	if (!fetch_offset(d, v, AT_ENTRY))
		return;
	if (after && d->call->result) {
		put_changed(d);
		show_at(d, NULL, v->type->element, after);
	}
	end_group(d);
}

const struct type type_sent_offset = { show_sent_offset, finish_sent_offset, &type_ulong,
				       .copy = COPY_POINTEE };
const struct type type_sent_offset64 = { show_sent_offset, finish_sent_offset, &type_u64,
					 .copy = COPY_POINTEE };

#define HANDLE_HEADER 8
#define HANDLE_MAX 128

static void put_handle(const struct decoder *d, const u8 *raw, u64 addr)
{
	u64 len = MIN(load_unsigned(raw, 4), HANDLE_MAX);
	const u8 *handle = fetch(d, addr + HANDLE_HEADER, len);

	put_signed(d, "handle_type", load_signed(raw + 4, 4));
	if (handle)
		put_string(d, "f_handle", handle, len,
			   STRING_HEX | (len < load_unsigned(raw, 4) ? STRING_CUT : 0));
	else
		put_literal(d, "f_handle", "???", 0);
}

static void show_file_handle(const struct decoder *d, const struct value *v)
{
	const u8 *raw = fetch_or_address(d, v, HANDLE_HEADER);

	if (!raw)
		return;
	begin_group(d, v->name, GROUP_STRUCT);
	put_unsigned(d, "handle_bytes", load_unsigned(raw, 4));
	put_handle(d, raw, v->number);
	end_group(d);
}

/* The entry says how much room there is, and the exit how much is needed, even if it failed. */
static void finish_file_handle(const struct decoder *d, const struct value *v)
{
	struct decoder before = decoder_at(d, AT_ENTRY);
	const u8 *room = fetch_or_address(&before, v, HANDLE_HEADER);
	const u8 *raw = fetch(d, v->number, HANDLE_HEADER);

	if (!room)
		return;
	begin_group(d, v->name, GROUP_STRUCT);
	put_unsigned(d, "handle_bytes", load_unsigned(room, 4));
	if (raw && memcmp(raw, room, 4) != 0) {
		put_changed(d);
		put_unsigned(d, "handle_bytes", load_unsigned(raw, 4));
	}
	if (raw && call_succeeded(d->call))
		put_handle(d, raw, v->number);
	end_group(d);
}

#define HANDLE .element = CHARS(HANDLE_HEADER + HANDLE_MAX), .copy = COPY_POINTEE

const struct type type_file_handle = { show_file_handle, HANDLE };
const struct type type_new_file_handle = { show_nothing, finish_file_handle, HANDLE,
					   .flags = TYPE_ON_FAILURE };

const struct type type_xattr_args = GROWING(
	16, 0,
	{ "value", TYPE(show_text, .size = BYTES(8), .most = XATTR_SIZE_MAX, .copy = COPY_BYTES) },
	{ "size", &type_uint, FIELD_COUNT }, { "flags", FLAGS(xattr_flags) });

static void finish_xattr_result(const struct decoder *d, const struct value *v)
{
	struct decoder before = decoder_at(d, AT_ENTRY);
	u32 size = size_of(d, &type_xattr_args);
	const u8 *raw = v->count >= size ? fetch(&before, v->number, size) : NULL;
	u64 room;

	if (!raw) {
		show_address(d, v);
		return;
	}
	room = load_unsigned(raw + 8, 4);
	begin_group(d, v->name, GROUP_STRUCT);
	show_counted(d, "value", &type_text, load_unsigned(raw, 8),
		     room && call_succeeded(d->call) ? (u64)d->call->result : COUNT_UNKNOWN);
	put_unsigned(d, "size", room);
	put_flags(d, "flags", &xattr_flags, load_unsigned(raw + 12, 4));
	put_surplus(&before, v->number, size, v->count);
	end_group(d);
}

const struct type type_xattr_result = { show_nothing, finish_xattr_result, &type_xattr_args,
					.copy = COPY_SIZED };

#define FILE_ATTR(extents)                                                              \
	GROWING(24, TYPE_FITS_PAGE, { "fa_xflags", FLAGS_OF(8, extended_inode_flags) }, \
		{ "fa_extsize", &type_uint }, { extents, &type_uint },                  \
		{ "fa_projid", &type_xint }, { "fa_cowextsize", &type_uint })

const struct type type_file_attr = FILE_ATTR("fa_nextents");
const struct type type_new_file_attr = FILE_ATTR(NULL);

const struct type type_cachestat_range = STRUCT({ "off", &type_x64 }, { "len", &type_u64 });
const struct type type_cachestat =
	STRUCT({ "nr_cache", &type_u64 }, { "nr_dirty", &type_u64 }, { "nr_writeback", &type_u64 },
	       { "nr_evicted", &type_u64 }, { "nr_recently_evicted", &type_u64 });
