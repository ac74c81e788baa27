/* The ioctls of raw flash (MTD), and of the volumes on it (UBI). */
#include "ioctls.h"

#define NAME_SIZE 128
#define RENAMES_MAX 32

static const struct type device = STRUCT({ "type", ENUM_OF(1, mtd_types) },
					 { "flags", FLAGS(mtd_flags) }, { "size", &type_xint },
					 { "erasesize", &type_xint }, { "writesize", &type_xint },
					 { "oobsize", &type_xint }, { "padding", &type_x64 });
static const struct type region = STRUCT(
	{ "regionindex", &type_xint, AT(12) }, { "offset", &type_xint, FIELD_ANSWER | AT(0) },
	{ "erasesize", &type_xint, FIELD_ANSWER }, { "numblocks", &type_xint, FIELD_ANSWER });

static const struct type range = STRUCT({ "start", &type_xint }, { "length", &type_xint });
static const struct type range64 = STRUCT({ "start", &type_x64 }, { "length", &type_x64 });
static const struct type otp_range = STRUCT({ "start", &type_xint }, { "length", &type_xint },
					    { "locked", &type_uint });

static const struct type oob = STRUCT({ "start", &type_xint }, { "length", &type_xint },
				      { "ptr", &type_address });
static const struct type oob64 = STRUCT({ "start", &type_x64 }, PADDING(4),
					{ "length", &type_xint }, { "usr_ptr", &type_address64 });
static const struct type write_request =
	STRUCT({ "start", &type_x64 }, { "len", &type_x64 }, { "ooblen", &type_x64 },
	       { "usr_data", &type_address64 }, { "usr_oob", &type_address64 },
	       { "mode", ENUM_OF(1, mtd_oob_modes) }, PADDING(7));

static const struct type oob_layout = STRUCT(
	{ "useecc", ENUM(mtd_ecc_modes) }, { "eccbytes", &type_xint },
	{ "oobfree", LIMITED(ELEMENTS(&type_xint, 2), 8) }, { "eccpos", LIMITED(&type_xint, 32) });
static const struct type free_oob = STRUCT({ "offset", &type_xint }, { "length", &type_xint });
static const struct type ecc_layout =
	STRUCT({ "eccbytes", &type_xint }, { "eccpos", LIMITED(&type_xint, 64) },
	       { "oobavail", &type_xint }, { "oobfree", LIMITED(&free_oob, 8) });
static const struct type ecc_statistics =
	STRUCT({ "corrected", &type_xint }, { "failed", &type_xint }, { "badblocks", &type_xint },
	       { "bbtblocks", &type_xint });

/* Its bytes start with the name's length, and end with the name. */
static void show_name(const struct decoder *d, const struct value *v)
{
	s64 len = load_signed(v->bytes, 2);

	put_chars(d, v->name, v->bytes + v->count - NAME_SIZE, MIN(MAX(len, 0) + 1, NAME_SIZE));
}

#define NAME(offset, gap)                                                                      \
	{ "name_len", &type_s16 },                                                             \
	{                                                                                      \
		"name", TYPE(show_name, .element = &type_u8, .length = 2 + (gap) + NAME_SIZE), \
			AT(offset)                                                             \
	}

static void show_renames(const struct decoder *d, const struct value *v)
{
	struct value renames = *v;

	renames.count = (s32)v->count < 0 ? 0 : v->count;
	show_bounded(d, &renames);
}

static const struct type new_volume =
	STRUCT({ "vol_id", &type_int }, { "alignment", &type_int }, { "bytes", &type_s64 },
	       { "vol_type", ENUM_OF(1, ubi_volume_types) },
	       { "flags", FLAGS_OF(1, ubi_volume_flags) }, NAME(18, 4));
static const struct type new_name = STRUCT({ "vol_id", &type_int }, NAME(4, 2));
static const struct type new_names =
	STRUCT({ "count", &type_int, FIELD_COUNT }, PADDING(12),
	       { "ents", TYPE(show_renames, .element = &new_name, .length = RENAMES_MAX,
			      .copy = COPY_ARRAY, .flags = TYPE_IN_PLACE) });
static const struct type new_size = { show_struct, .size = BYTES(12),
				      .fields = FIELDS({ "bytes", &type_s64 },
						       { "vol_id", &type_int }) };

static const struct type attachment =
	STRUCT({ "ubi_num", &type_int }, { "mtd_num", &type_int }, { "vid_hdr_offset", &type_int },
	       { "max_beb_per1024", &type_s16 }, { "disable_fm", &type_s8 },
	       { "need_resv_pool", &type_s8 }, PADDING(8));
static const struct type block_change = STRUCT({ "lnum", &type_int }, { "bytes", &type_int },
					       { "dtype", ENUM_OF(1, ubi_data_types) }, PADDING(7));
static const struct type block_mapping = STRUCT({ "lnum", &type_int },
						{ "dtype", ENUM_OF(1, ubi_data_types) });
static const struct type property = STRUCT({ "property", ENUM_OF(1, ubi_properties) }, PADDING(7),
					   { "value", &type_x64 });

/* The kernel writes the number of what it made over the first member. */
static void finish_number(const struct decoder *d, const struct value *v)
{
	finish_exchange(d, &(struct value){ v->name, POINTER(&type_int), v->number });
}

#define NUMBERED(to) TYPE(show_pointee, finish_number, to, .copy = COPY_POINTEE), AT_BOTH

static const struct variant requests[] = {
	IOCTL(MEMGETINFO, OUT(&device)),
	IOCTL(MEMGETREGIONCOUNT, OUT(&type_int)),
	IOCTL(MEMGETREGIONINFO, COMPLETE(&region)),
	IOCTL(MEMERASE, IN(&range)),
	IOCTL(MEMERASE64, IN(&range64)),
	IOCTL(MEMLOCK, IN(&range)),
	IOCTL(MEMUNLOCK, IN(&range)),
	IOCTL(MEMISLOCKED, IN(&range)),
	IOCTL(MEMREADOOB, IN(&oob)),
	IOCTL(MEMWRITEOOB, IN(&oob)),
	IOCTL(MEMREADOOB64, IN(&oob64)),
	IOCTL(MEMWRITEOOB64, IN(&oob64)),
	IOCTL(MEMWRITE, IN(&write_request)),
	IOCTL(MEMGETOOBSEL, OUT(&oob_layout)),
	IOCTL(MEMGETBADBLOCK, IN(&type_u64)),
	IOCTL(MEMSETBADBLOCK, IN(&type_u64)),
	IOCTL(OTPSELECT, IN(ENUM(mtd_otp_modes))),
	IOCTL(OTPGETREGIONCOUNT, OUT(&type_uint)),
	IOCTL(OTPGETREGIONINFO, OUT(&otp_range)),
	IOCTL(OTPLOCK, IN(&otp_range)),
	IOCTL(ECCGETLAYOUT, OUT(&ecc_layout)),
	IOCTL(ECCGETSTATS, OUT(&ecc_statistics)),
	IOCTL(MTDFILEMODE, ENUM_OF(0, mtd_file_modes)),

	IOCTL(UBI_IOCATT, NUMBERED(&attachment)),
	IOCTL(UBI_IOCDET, IN(&type_int)),
	IOCTL(UBI_IOCMKVOL, NUMBERED(&new_volume)),
	IOCTL(UBI_IOCRMVOL, IN(&type_int)),
	IOCTL(UBI_IOCRSVOL, IN(&new_size)),
	IOCTL(UBI_IOCRNVOL, IN(&new_names)),
	IOCTL(UBI_IOCRPEB, IN(&type_int)),
	IOCTL(UBI_IOCSPEB, IN(&type_int)),
	IOCTL(UBI_IOCVOLUP, IN(&type_s64)),
	IOCTL(UBI_IOCEBER, IN(&type_int)),
	IOCTL(UBI_IOCEBCH, IN(&block_change)),
	IOCTL(UBI_IOCEBMAP, IN(&block_mapping)),
	IOCTL(UBI_IOCEBUNMAP, IN(&type_int)),
	IOCTL(UBI_IOCEBISMAP, IN(&type_int)),
	IOCTL(UBI_IOCSETVOLPROP, IN(&property)),
	PLAIN(UBI_IOCVOLCRBLK),
	PLAIN(UBI_IOCVOLRMBLK),
};

FAMILY(flash_ioctls, requests);
