/* The ioctls that any file has, and those that filesystems share. */
#include "ioctls.h"

#define DEDUPES_ABBREVIATED 2

static const struct type clone_range =
	STRUCT({ "src_fd", &type_fd }, PADDING(4), { "src_offset", &type_u64 },
	       { "src_length", &type_u64 }, { "dest_offset", &type_u64 });
static const struct type trim_range = STRUCT({ "start", &type_x64 }, { "len", &type_u64 },
					     { "minlen", &type_u64 });

static void show_dedupes(const struct decoder *d, const struct value *v)
{
	u64 copied, wanted = d->abbreviated ? MIN(v->count, DEDUPES_ABBREVIATED) : v->count;
	const u8 *raw = fetch_elements(d, v, size_of(d, v->type->element), &copied);

	if (raw && copied < wanted)
		show_array(d, v);
	else if (raw)
		put_elements(d, v->name, v->type->element, raw, wanted, v->count);
}

static const struct type dedupe = STRUCT({ "dest_fd", &type_fd, FIELD_QUESTION }, PADDING(4),
					 { "dest_offset", &type_u64, FIELD_QUESTION },
					 { "bytes_deduped", &type_u64, FIELD_ANSWER },
					 { "status", &type_int, FIELD_ANSWER }, PADDING(4));
static const struct type dedupes = { show_dedupes, .element = &dedupe, .copy = COPY_ARRAY,
				     .flags = TYPE_IN_PLACE };
static const struct type dedupe_range = STRUCT(
	{ "src_offset", &type_u64, FIELD_QUESTION }, { "src_length", &type_u64, FIELD_QUESTION },
	{ "dest_count", &type_u16, FIELD_QUESTION | FIELD_COUNT }, PADDING(6),
	{ "info", &dedupes });

static const struct type attributes =
	STRUCT({ "fsx_xflags", FLAGS(extended_inode_flags) }, { "fsx_extsize", &type_uint },
	       { "fsx_nextents", &type_uint, FIELD_ANSWER }, { "fsx_projid", &type_xint },
	       { "fsx_cowextsize", &type_uint }, PADDING(8));

static const struct type extent = STRUCT({ "fe_logical", &type_u64 }, { "fe_physical", &type_u64 },
					 { "fe_length", &type_u64 }, PADDING(16),
					 { "fe_flags", FLAGS(extent_flags) }, PADDING(12));
static const struct type extent_map =
	STRUCT({ "fm_start", &type_u64, FIELD_QUESTION },
	       { "fm_length", &type_u64, FIELD_QUESTION }, { "fm_flags", FLAGS(extent_map_flags) },
	       { "fm_mapped_extents", &type_uint, FIELD_ANSWER | FIELD_COUNT },
	       { "fm_extent_count", &type_uint, FIELD_QUESTION }, PADDING(4),
	       { "fm_extents", TRAILING(&extent), FIELD_ANSWER | FIELD_VERBOSE });

/* These two follow their length, which is a byte. */
static void show_fs_uuid(const struct decoder *d, const struct value *v)
{
	put_string(d, v->name, v->bytes + 1, MIN(v->bytes[0], v->count - 1), STRING_HEX);
}

static void show_fs_path(const struct decoder *d, const struct value *v)
{
	put_chars(d, v->name, v->bytes + 1, MIN(v->bytes[0] + 1U, v->count - 1));
}

static const struct type fs_uuid =
	STRUCT({ "len", &type_u8 },
	       { "uuid", TYPE(show_fs_uuid, .element = &type_u8, .length = 17), AT(0) });
static const struct type fs_path =
	STRUCT({ "len", &type_u8 },
	       { "name", TYPE(show_fs_path, .element = &type_u8, .length = 129), AT(0) });

static const struct type block_metadata = STRUCT(
	{ "lbmd_flags", FLAGS(protection_capabilities) }, { "lbmd_interval", &type_u16 },
	{ "lbmd_size", &type_u8 }, { "lbmd_opaque_size", &type_u8 },
	{ "lbmd_opaque_offset", &type_u8 }, { "lbmd_pi_size", &type_u8 },
	{ "lbmd_pi_offset", &type_u8 }, { "lbmd_guard_tag_type", ENUM_OF(1, protection_checksums) },
	{ "lbmd_app_tag_size", &type_u8 }, { "lbmd_ref_tag_size", &type_u8 },
	{ "lbmd_storage_tag_size", &type_u8 });

static const struct variant requests[] = {
	IOCTL(FIONREAD, OUT(&type_int)),
	IOCTL(FIONBIO, IN(&type_int)),
	IOCTL(FIOASYNC, IN(&type_int)),
	REQUEST(FIOCLEX, .action = ACT_SET_CLOEXEC),
	REQUEST(FIONCLEX, .action = ACT_CLEAR_CLOEXEC),
	IOCTL(FICLONE, &type_int),
	IOCTL(FICLONERANGE, IN(&clone_range)),
	IOCTL(FIDEDUPERANGE, EXCHANGE(&dedupe_range)),
	PLAIN(FIFREEZE),
	PLAIN(FITHAW),
	IOCTL(FITRIM, IN(&trim_range)),
	IOCTL(FS_IOC_FIEMAP, EXCHANGE(&extent_map)),
	IOCTL(FS_IOC_GETFLAGS, OUT(FLAGS(inode_attributes))),
	IOCTL(FS_IOC_SETFLAGS, IN(FLAGS(inode_attributes))),
	IOCTL(FS_IOC32_GETFLAGS, OUT(FLAGS(inode_attributes))),
	IOCTL(FS_IOC32_SETFLAGS, IN(FLAGS(inode_attributes))),
	IOCTL(FS_IOC_FSGETXATTR, OUT(&attributes)),
	IOCTL(FS_IOC_FSSETXATTR, IN(&attributes)),
	IOCTL(FS_IOC_GETFSLABEL, OUT(CHARS(256))),
	IOCTL(FS_IOC_SETFSLABEL, IN(CHARS(256))),
	IOCTL(FS_IOC_GETFSUUID, OUT(&fs_uuid)),
	IOCTL(FS_IOC_GETFSSYSFSPATH, OUT(&fs_path)),
	IOCTL(FS_IOC_GETLBMD_CAP, OUT(&block_metadata)),
	IOCTL(FS_IOC_SHUTDOWN, IN(ENUM(shutdown_flags))),
};

FAMILY(file_ioctls, requests);
