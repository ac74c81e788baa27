/* The stat and statfs families. */
#include <linux/stat.h>
#include <stdio.h>

#include "decoder.h"

static void show_mode(const struct decoder *d, const struct value *v)
{
	const char *file_type = name_of(d, &file_types, v->number & S_IFMT);
	struct symbol symbol;

	symbol_start(&symbol, v->number, BASE_OCTAL);
	symbol.show_rest = true;
	if (file_type)
		symbol_add(&symbol, file_type, S_IFMT);
	if (file_type || !(v->number & S_IFMT))
		symbol_add_flags(d, &symbol, &mode_bits);
	put_symbol(d, v->name, &symbol);
}

static void show_device(const struct decoder *d, const struct value *v)
{
	u32 major = (v->number >> 8 & 0xfff) | (v->number >> 32 & 0xfffff000);
	u32 minor = (v->number & 0xff) | (v->number >> 12 & 0xffffff00);
	char text[40];

	if (d->w->shows_numbers) {
		snprintf(text, sizeof(text), "makedev(%#x, %#x)", major, minor);
		put_word(d, v->name, text, v->number, BASE_HEX);
		return;
	}
	begin_function(d, v->name, "makedev");
	put_hex(d, NULL, major);
	put_hex(d, NULL, minor);
	end_group(d);
}

const struct type type_mode = { show_mode, .size = BYTES(2) };
const struct type type_device = { show_device, .size = BYTES(4) };

/* Seconds, with the nanoseconds that follow them in the date. */
static void show_stat_time(const struct decoder *d, const struct value *v)
{
	s64 seconds = load_signed(v->bytes, d->abi->long_size);

	put_signed(d, v->name, seconds);
	comment_date(d, seconds, load_long(d, v->bytes, 1), 9);
}

static const struct type stat_time = { show_stat_time, .element = &type_long, .length = 2 };

/* Under this mask, character and block devices have one value, which nothing else has. */
#define DEVICE_MASK (S_IFMT & ~S_IFDIR)

#define SHOWN(...)          \
	FIELD_PLACED,       \
	{                   \
		__VA_ARGS__ \
	}
#define VERBOSE(...)                  \
	FIELD_PLACED | FIELD_VERBOSE, \
	{                             \
		__VA_ARGS__           \
	}
#define SIZES(...) TYPE(show_number, .size = { __VA_ARGS__ })

const struct type type_stat = {
	show_struct,
	.size = { 144, 64, 128 },
	.fields = FIELDS(
		{ "st_dev", TYPE(show_device), VERBOSE(0, 0, 0) },
		{ "st_ino", &type_ulong, VERBOSE(8, 4, 8) },
		{ "st_mode", &type_mode, FIELD_KEY | SHOWN(24, 8, 16) },
		{ "st_nlink", SIZES(8, 2, 4), VERBOSE(16, 10, 20) },
		{ "st_uid", &type_old_uid, VERBOSE(28, 12, 24) },
		{ "st_gid", &type_old_uid, VERBOSE(32, 14, 28) },
		{ "st_blksize", SIZES(8, 4, 4), VERBOSE(56, 24, 56) },
		{ "st_blocks", &type_ulong, VERBOSE(64, 28, 64) },
		{ "st_rdev", TYPE(show_device), SHOWN(40, 16, 32), IF_IS(DEVICE_MASK, S_IFCHR) },
		{ "st_size", &type_ulong, SHOWN(48, 20, 48), UNLESS(DEVICE_MASK, S_IFCHR) },
		{ "st_atime", &stat_time, VERBOSE(72, 32, 72) },
		{ "st_atime_nsec", &type_ulong, VERBOSE(80, 36, 80) },
		{ "st_mtime", &stat_time, VERBOSE(88, 40, 88) },
		{ "st_mtime_nsec", &type_ulong, VERBOSE(96, 44, 96) },
		{ "st_ctime", &stat_time, VERBOSE(104, 48, 104) },
		{ "st_ctime_nsec", &type_ulong, VERBOSE(112, 52, 112) }),
};

/* Only i386 has it. */
const struct type type_stat64 = {
	show_struct,
	.size = BYTES(96),
	.fields = FIELDS(
		{ "st_dev", TYPE(show_device, .size = BYTES(8)), VERBOSE([ABI_I386] = 0) },
		{ "st_ino", &type_u64, VERBOSE([ABI_I386] = 88) },
		{ "st_mode", &type_mode, FIELD_KEY | SHOWN([ABI_I386] = 16) },
		{ "st_nlink", &type_uint, VERBOSE([ABI_I386] = 20) },
		{ "st_uid", &type_uid, FIELD_VERBOSE }, { "st_gid", &type_uid, FIELD_VERBOSE },
		{ "st_blksize", &type_uint, VERBOSE([ABI_I386] = 52) },
		{ "st_blocks", &type_u64, FIELD_VERBOSE },
		{ "st_rdev", TYPE(show_device, .size = BYTES(8)), SHOWN([ABI_I386] = 32),
		  IF_IS(DEVICE_MASK, S_IFCHR) },
		{ "st_size", &type_u64, SHOWN([ABI_I386] = 44), UNLESS(DEVICE_MASK, S_IFCHR) },
		{ "st_atime", &stat_time, VERBOSE([ABI_I386] = 64) },
		{ "st_atime_nsec", &type_uint, VERBOSE([ABI_I386] = 68) },
		{ "st_mtime", &stat_time, FIELD_VERBOSE },
		{ "st_mtime_nsec", &type_uint, VERBOSE([ABI_I386] = 76) },
		{ "st_ctime", &stat_time, FIELD_VERBOSE },
		{ "st_ctime_nsec", &type_uint, VERBOSE([ABI_I386] = 84) }),
};

static void show_statx_time(const struct decoder *d, const struct value *v)
{
	show_struct(d, v);
	comment_date(d, load_signed(v->bytes, 8), load_unsigned(v->bytes + 8, 4), 9);
}

static const struct type statx_time = { show_statx_time, .size = BYTES(16),
					.fields = FIELDS({ "tv_sec", &type_s64 },
							 { "tv_nsec", &type_uint }) };

/* Bits of the mask that are newer than our oldest headers. */
enum {
	HAS_UNIQUE_MOUNT_ID = 0x4000,
	HAS_SUBVOLUME = 0x8000,
	HAS_ATOMIC_WRITES = 0x10000,
	HAS_READ_ALIGNMENT = 0x20000
};

const struct type type_statx = {
	show_struct,
	.size = BYTES(192),
	.fields = FIELDS(
		{ "stx_mask", FLAGS(statx_masks), FIELD_KEY },
		{ "stx_blksize", &type_uint, FIELD_VERBOSE },
		{ "stx_attributes", FLAGS_OF(8, statx_attributes) },
		{ "stx_nlink", &type_uint, FIELD_VERBOSE, IF_ANY(STATX_NLINK) },
		{ "stx_uid", &type_uid, FIELD_VERBOSE, IF_ANY(STATX_UID) },
		{ "stx_gid", &type_uid, FIELD_VERBOSE, IF_ANY(STATX_GID) },
		{ "stx_mode", &type_mode, IF_ANY(STATX_TYPE | STATX_MODE) },
		{ "stx_ino", &type_u64, FIELD_VERBOSE, IF_ANY(STATX_INO) },
		{ "stx_size", &type_u64, IF_ANY(STATX_SIZE) },
		{ "stx_blocks", &type_u64, FIELD_VERBOSE, IF_ANY(STATX_BLOCKS) },
		{ "stx_attributes_mask", FLAGS_OF(8, statx_attributes), FIELD_VERBOSE },
		{ "stx_atime", &statx_time, FIELD_VERBOSE, IF_ANY(STATX_ATIME) },
		{ "stx_btime", &statx_time, FIELD_VERBOSE, IF_ANY(STATX_BTIME) },
		{ "stx_ctime", &statx_time, FIELD_VERBOSE, IF_ANY(STATX_CTIME) },
		{ "stx_mtime", &statx_time, FIELD_VERBOSE, IF_ANY(STATX_MTIME) },
		{ "stx_rdev_major", &type_uint, FIELD_VERBOSE },
		{ "stx_rdev_minor", &type_uint, FIELD_VERBOSE },
		{ "stx_dev_major", &type_uint, FIELD_VERBOSE },
		{ "stx_dev_minor", &type_uint, FIELD_VERBOSE },
		{ "stx_mnt_id", &type_x64, FIELD_VERBOSE,
		  IF_ANY(STATX_MNT_ID | HAS_UNIQUE_MOUNT_ID) },
		{ "stx_dio_mem_align", &type_uint, FIELD_VERBOSE, IF_ANY(STATX_DIOALIGN) },
		{ "stx_dio_offset_align", &type_uint, FIELD_VERBOSE, IF_ANY(STATX_DIOALIGN) },
		{ "stx_subvol", &type_x64, FIELD_VERBOSE, IF_ANY(HAS_SUBVOLUME) },
		{ "stx_atomic_write_unit_min", &type_uint, FIELD_VERBOSE,
		  IF_ANY(HAS_ATOMIC_WRITES) },
		{ "stx_atomic_write_unit_max", &type_uint, FIELD_VERBOSE,
		  IF_ANY(HAS_ATOMIC_WRITES) },
		{ "stx_atomic_write_segments_max", &type_uint, FIELD_VERBOSE,
		  IF_ANY(HAS_ATOMIC_WRITES) },
		{ "stx_dio_read_offset_align", &type_uint, FIELD_VERBOSE,
		  IF_ANY(HAS_READ_ALIGNMENT) },
		{ "stx_atomic_write_unit_max_opt", &type_uint, FIELD_VERBOSE,
		  IF_ANY(HAS_ATOMIC_WRITES) }),
};

static const struct type filesystem_id = STRUCT({ "val", ELEMENTS(&type_xint, 2) });

#define STATFS(count)                                                                    \
	STRUCT({ "f_type", ENUM_OF(0, filesystem_magics) }, { "f_bsize", &type_ulong },  \
	       { "f_blocks", count }, { "f_bfree", count }, { "f_bavail", count },       \
	       { "f_files", count }, { "f_ffree", count }, { "f_fsid", &filesystem_id }, \
	       { "f_namelen", &type_ulong }, { "f_frsize", &type_ulong },                \
	       { "f_flags", LONG_FLAGS(statfs_flags), FIELD_NONZERO })

const struct type type_statfs = STATFS(&type_ulong);
const struct type type_statfs64 = STATFS(&type_u64);
const struct type type_ustat = STRUCT({ "f_tfree", &type_uint }, { "f_tinode", &type_ulong });
