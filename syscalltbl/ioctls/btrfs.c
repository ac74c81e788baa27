/* The ioctls of Btrfs. */
#include <stdio.h>

#include "ioctls.h"

/* A number that may have a name, or be the largest that there is. */
static void show_bound(const struct decoder *d, const struct value *v)
{
	const char *name = v->type->names ? name_of(d, v->type->names, v->number) : NULL;

	if (v->number == UINT64_MAX)
		name = "UINT64_MAX";
	else if (v->number == UINT32_MAX && size_of(d, v->type) == 4)
		name = "UINT32_MAX";
	put_word(d, v->name, name, v->number, BASE_DECIMAL);
}

static const struct type bound = { show_bound, .size = BYTES(8) };
static const struct type object = { show_bound, .names = &btrfs_objects, .size = BYTES(8) };
static const struct type key_type = { show_bound, .names = &btrfs_key_types, .size = BYTES(4) };

static void show_subvolume_flags(const struct decoder *d, const struct value *v)
{
	put_flags(d, v->name, &btrfs_subvolume_flags, load_unsigned(v->bytes, 8));
}

/* As an array of one, it has no brackets. */
static const struct type subvolume_flags = { show_subvolume_flags, .element = &type_u64,
					     .length = 1 };

static const struct type volume = STRUCT({ "fd", &type_fd }, PADDING(4), { "name", CHARS(4088) });

static const struct type limits = STRUCT({ "flags", FLAGS_OF(8, btrfs_limit_flags) },
					 { "max_rfer", &type_u64 }, { "max_excl", &type_u64 },
					 { "rsv_rfer", &type_u64 }, { "rsv_excl", &type_u64 });
static const struct type inheritance = STRUCT(
	{ "flags", FLAGS_OF(8, btrfs_inherit_flags) }, { "num_qgroups", &type_u64, FIELD_COUNT },
	{ "num_ref_copies", &type_u64 }, { "num_excl_copies", &type_u64 }, { "lim", &limits },
	{ "qgroups", TRAILING(&type_u64), FIELD_VERBOSE });
static const struct type new_subvolume = STRUCT(
	{ "fd", &type_fd, FIELD_QUESTION }, PADDING(4), { "transid", &type_u64, FIELD_ANSWER },
	{ "flags", FLAGS_OF(8, btrfs_subvolume_flags), FIELD_QUESTION | FIELD_KEY },
	{ "size", &type_u64, FIELD_QUESTION, IF_ANY(K_BTRFS_SUBVOL_QGROUP_INHERIT) },
	{ "qgroup_inherit", POINTER(&inheritance), FIELD_QUESTION,
	  IF_ANY(K_BTRFS_SUBVOL_QGROUP_INHERIT) },
	{ "name", CHARS(4040), FIELD_QUESTION | AT(56) });

static void show_time(const struct decoder *d, const struct value *v)
{
	show_struct(d, v);
	comment_date(d, load_signed(v->bytes, 8), load_unsigned(v->bytes + 8, 4), 9);
}

static const struct type date = { show_time,
				  .fields = FIELDS({ "sec", &type_u64 }, { "nsec", &type_uint }) };
static const struct type received = STRUCT(
	{ "uuid", &type_uuid, FIELD_QUESTION }, { "stransid", &type_u64, FIELD_QUESTION },
	{ "rtransid", &type_u64, FIELD_ANSWER }, { "stime", &date, FIELD_QUESTION },
	{ "rtime", &date, FIELD_ANSWER }, { "flags", &type_u64, FIELD_QUESTION }, PADDING(128));

static void show_sources(const struct decoder *d, const struct value *v)
{
	if (d->abbreviated)
		show_address(d, v);
	else
		show_array(d, v);
}

static const struct type sending = STRUCT(
	{ "send_fd", &type_fd }, PADDING(4), { "clone_sources_count", &type_u64, FIELD_COUNT },
	{ "clone_sources", TYPE(show_sources, .element = &object, .copy = COPY_ARRAY) },
	{ "parent_root", &object }, { "flags", FLAGS_OF(8, btrfs_send_flags) }, PADDING(32));

static const struct type defragmentation =
	STRUCT({ "start", &type_u64 }, { "len", &bound },
	       { "flags", FLAGS_OF(8, btrfs_defrag_flags) }, { "extent_thresh", &type_uint },
	       { "compress_type", ENUM(btrfs_compressions) }, PADDING(16));

static const struct type filters =
	STRUCT({ "profiles", FLAGS_OF(8, btrfs_block_groups) }, { "usage", &bound },
	       { "devid", &type_device64 }, { "pstart", &bound }, { "pend", &bound },
	       { "vstart", &bound }, { "vend", &bound }, { "target", &bound },
	       { "flags", FLAGS_OF(8, btrfs_balance_filters) }, PADDING(64));
static const struct type balance =
	STRUCT({ "flags", FLAGS_OF(8, btrfs_balance_flags), FIELD_KEY },
	       { "state", FLAGS_OF(8, btrfs_balance_states), FIELD_ANSWER },
	       { "data", &filters, IF_ANY(K_BTRFS_BALANCE_DATA) },
	       { "meta", &filters, IF_ANY(K_BTRFS_BALANCE_METADATA) },
	       { "sys", &filters, IF_ANY(K_BTRFS_BALANCE_SYSTEM) }, PADDING(600));

/* An abbreviated key leaves out the bounds that take in every file. */
static void show_first_object(const struct decoder *d, const struct value *v)
{
	if (!d->abbreviated || v->number != K_BTRFS_FIRST_FREE_OBJECTID)
		show_as(d, v->name, &object, v->number);
}

static void show_last_object(const struct decoder *d, const struct value *v)
{
	if (!d->abbreviated || v->number != K_BTRFS_LAST_FREE_OBJECTID)
		show_as(d, v->name, &object, v->number);
}

static const struct type search_key =
	STRUCT({ "tree_id", &object, FIELD_QUESTION },
	       { "min_objectid", TYPE(show_first_object, .size = BYTES(8)), FIELD_QUESTION },
	       { "max_objectid", TYPE(show_last_object, .size = BYTES(8)), FIELD_QUESTION },
	       { "min_offset", &bound, FIELD_QUESTION }, { "max_offset", &bound, FIELD_QUESTION },
	       { "min_transid", &bound, FIELD_QUESTION }, { "max_transid", &bound, FIELD_QUESTION },
	       { "min_type", &key_type, FIELD_QUESTION }, { "max_type", &key_type, FIELD_QUESTION },
	       { "nr_items", &type_uint }, PADDING(36));

/* The items that a search found are not decoded. */
static void show_items(const struct decoder *d, const struct value *v)
{
	put_more(d);
}

static const struct type items = { show_items, .element = &type_u8, .flags = TYPE_IN_PLACE };
static const struct type search = STRUCT({ "key", &search_key }, { "buf", &items, FIELD_ANSWER });
static const struct type search_v2 = STRUCT({ "key", &search_key }, { "buf_size", &type_u64 },
					    { "buf", &items, FIELD_ANSWER });

/* A tree of 0 asks which subvolume the fd is in. */
static void show_tree(const struct decoder *d, const struct value *v)
{
	const u8 *asked = call_memory(d->call, AT_ENTRY, d->struct_address, 8);

	if (d->when == AT_ENTRY || (asked && !load_unsigned(asked, 8)))
		show_as(d, v->name, &object, v->number);
}

static const struct type inode_lookup = STRUCT({ "treeid", TYPE(show_tree, .size = BYTES(8)) },
					       { "objectid", &object, FIELD_QUESTION },
					       { "name", CHARS(4080), FIELD_ANSWER });
static const struct type inode_paths = STRUCT({ "inum", &type_u64 }, { "size", &type_u64 },
					      PADDING(32), { "fspath", &type_address64 });

static const struct type owners = STRUCT(
	{ "logical", &type_u64 }, { "size", &type_u64 }, RESERVED("reserved", &type_x64, 3, 0),
	{ "flags", FLAGS_OF(8, btrfs_lookup_flags) }, { "inodes", &type_address64 });

static const struct type space = STRUCT({ "flags", FLAGS_OF(8, btrfs_block_groups) },
					{ "total_bytes", &type_u64 }, { "used_bytes", &type_u64 });
static const struct type spaces =
	STRUCT({ "space_slots", &type_u64, FIELD_QUESTION | FIELD_KEY },
	       { "total_spaces", &type_u64, FIELD_ANSWER | FIELD_COUNT },
	       { "spaces", TRAILING(&space), FIELD_ANSWER | FIELD_VERBOSE, IF_ANY(~0ULL) });

static const struct type progress = STRUCT(
	{ "data_extents_scrubbed", &type_u64 }, { "tree_extents_scrubbed", &type_u64 },
	{ "data_bytes_scrubbed", &type_u64 }, { "tree_bytes_scrubbed", &type_u64 },
	{ "read_errors", &type_u64 }, { "csum_errors", &type_u64 }, { "verify_errors", &type_u64 },
	{ "no_csum", &type_u64 }, { "csum_discards", &type_u64 }, { "super_errors", &type_u64 },
	{ "malloc_errors", &type_u64 }, { "uncorrectable_errors", &type_u64 },
	{ "corrected_errors", &type_u64 }, { "last_physical", &type_u64 },
	{ "unverified_errors", &type_u64 });
static const struct type scrub = STRUCT({ "devid", &type_device64, FIELD_QUESTION },
					{ "start", &type_u64, FIELD_QUESTION },
					{ "end", &bound, FIELD_QUESTION },
					{ "flags", FLAGS_OF(8, btrfs_scrub_flags), FIELD_QUESTION },
					{ "progress", &progress, FIELD_ANSWER });
static const struct type scrub_status = STRUCT({ "devid", &type_device64, FIELD_QUESTION },
					       { "progress", &progress, FIELD_ANSWER | AT(32) });

static const struct type device = STRUCT(
	{ "devid", &type_device64, FIELD_QUESTION }, { "uuid", &type_uuid, FIELD_NONZERO },
	{ "bytes_used", &type_u64, FIELD_ANSWER }, { "total_bytes", &type_u64, FIELD_ANSWER },
	{ "path", CHARS(1024), FIELD_ANSWER | AT(3072) });

/* It lies two words after their count. */
static void show_statistics(const struct decoder *d, const struct value *v)
{
	u64 count = load_unsigned(v->bytes - 16, 8);
	char labels[5][48];

	begin_group(d, NULL, GROUP_INDEXED);
	for (size_t i = 0; i < MIN(count, ARRAY_SIZE(labels)); i++) {
		snprintf(labels[i], sizeof(labels[i]), "[%s]", name_of(d, &btrfs_statistics, i));
		show_at(d, labels[i], &type_u64, v->bytes + 8 * i);
	}
	if (count > ARRAY_SIZE(labels))
		put_more(d);
	end_group(d);
}

static const struct type statistics = STRUCT(
	{ "devid", &type_device64, FIELD_QUESTION }, { "nr_items", &type_u64 },
	{ "flags", FLAGS_OF(8, btrfs_statistics_flags) },
	{ "values", TYPE(show_statistics, .element = &type_u64, .length = 5), FIELD_ANSWER });

static void show_thousandths(const struct decoder *d, const struct value *v)
{
	char comment[32];

	put_unsigned(d, v->name, v->number);
	snprintf(comment, sizeof(comment), "%llu.%llu%%", v->number / 10, v->number % 10);
	if (v->number <= 1000)
		put_comment(d, comment);
}

static void show_seconds(const struct decoder *d, const struct value *v)
{
	put_unsigned(d, v->name, v->number);
	comment_date(d, (s64)v->number, 0, 0);
}

static const struct type seconds = { show_seconds, .size = BYTES(8) };
static const struct type replace_start =
	STRUCT({ "srcdevid", &type_device64 },
	       { "cont_reading_from_srcdev_mode", ENUM_OF(8, btrfs_replace_modes) },
	       { "srcdev_name", CHARS(1025) }, { "tgtdev_name", CHARS(1025) });
static const struct type replace_status =
	STRUCT({ "replace_state", ENUM_OF(8, btrfs_replace_states) },
	       { "progress_1000", TYPE(show_thousandths, .size = BYTES(8)) },
	       { "time_started", &seconds }, { "time_stopped", &seconds },
	       { "num_write_errors", &type_u64 }, { "num_uncorrectable_read_errors", &type_u64 });
static const struct type replacement =
	STRUCT({ "cmd", ENUM_OF(8, btrfs_replace_commands), FIELD_QUESTION | FIELD_KEY },
	       { "result", ENUM_OF(8, btrfs_replace_results), FIELD_ANSWER },
	       { "start", &replace_start, FIELD_QUESTION,
		 IF_IS(~0ULL, K_BTRFS_IOCTL_DEV_REPLACE_CMD_START) },
	       { "status", &replace_status, FIELD_ANSWER | AT(16),
		 IF_IS(~0ULL, K_BTRFS_IOCTL_DEV_REPLACE_CMD_STATUS) });

static const struct type filesystem =
	STRUCT({ NULL, &type_u64, FIELD_KEY | AT(48) }, { "max_id", &type_u64, AT(0) },
	       { "num_devices", &type_u64 }, { "fsid", &type_uuid }, { "nodesize", &type_uint },
	       { "sectorsize", &type_uint }, { "clone_alignment", &type_uint },
	       { "csum_type", ENUM_OF(2, btrfs_checksums), IF_ANY(K_BTRFS_FS_INFO_FLAG_CSUM_INFO) },
	       { "csum_size", &type_u16, IF_ANY(K_BTRFS_FS_INFO_FLAG_CSUM_INFO) },
	       { "flags", FLAGS_OF(8, btrfs_info_flags) },
	       { "generation", &type_u64, IF_ANY(K_BTRFS_FS_INFO_FLAG_GENERATION) },
	       { "metadata_uuid", &type_uuid, IF_ANY(K_BTRFS_FS_INFO_FLAG_METADATA_UUID) });

static const struct type features =
	STRUCT({ "compat_flags", FLAGS_OF(8, btrfs_compatible_features) },
	       { "compat_ro_flags", FLAGS_OF(8, btrfs_read_only_features) },
	       { "incompat_flags", FLAGS_OF(8, btrfs_incompatible_features) });

static void show_supported(const struct decoder *d, const struct value *v)
{
	static const char *const meanings[] = { "supported", "safe to set", "safe to clear" };

	begin_group(d, v->name, GROUP_ARRAY);
	for (size_t i = 0; i < ARRAY_SIZE(meanings); i++) {
		show_at(d, NULL, &features, v->bytes + i * size_of(d, &features));
		put_comment(d, meanings[i]);
	}
	end_group(d);
}

static const struct type supported = { show_supported, .element = &features, .length = 3 };

static const struct type quota_control = STRUCT({ "cmd", ENUM_OF(8, btrfs_quota_commands) },
						PADDING(8));
static const struct type rescan = STRUCT({ "flags", &type_u64 },
					 { "progress", &object, FIELD_ANSWER });
static const struct type assignment = STRUCT({ "assign", &type_u64 }, { "src", &type_u64 },
					     { "dst", &type_u64 });
static const struct type new_group = STRUCT({ "create", &type_u64 }, { "qgroupid", &type_u64 });
static const struct type group_limits = STRUCT({ "qgroupid", &type_u64 }, { "lim", &limits });

static const struct variant requests[] = {
	PLAIN(BTRFS_IOC_TRANS_START),
	PLAIN(BTRFS_IOC_TRANS_END),
	PLAIN(BTRFS_IOC_SYNC),
	IOCTL(BTRFS_IOC_START_SYNC, OUT(&type_u64)),
	IOCTL(BTRFS_IOC_WAIT_SYNC, IN(&type_u64)),
	IOCTL(BTRFS_IOC_FS_INFO, OUT(&filesystem)),
	IOCTL(BTRFS_IOC_SPACE_INFO, EXCHANGE(&spaces)),
	IOCTL(BTRFS_IOC_GET_FEATURES, OUT(&features)),
	IOCTL(BTRFS_IOC_SET_FEATURES, IN(ELEMENTS(&features, 2))),
	IOCTL(BTRFS_IOC_GET_SUPPORTED_FEATURES, OUT(&supported)),
	PLAIN(BTRFS_IOC_DEFRAG),
	IOCTL(BTRFS_IOC_DEFRAG_RANGE, IN(&defragmentation)),
	IOCTL(BTRFS_IOC_TREE_SEARCH, EXCHANGE(&search)),
	IOCTL(BTRFS_IOC_TREE_SEARCH_V2, EXCHANGE(&search_v2)),
	IOCTL(BTRFS_IOC_INO_LOOKUP, EXCHANGE(&inode_lookup)),
	IOCTL(BTRFS_IOC_INO_PATHS, IN(&inode_paths)),
	IOCTL(BTRFS_IOC_LOGICAL_INO, IN(&owners)),

	IOCTL(BTRFS_IOC_SUBVOL_CREATE, IN(&volume)),
	IOCTL(BTRFS_IOC_SUBVOL_CREATE_V2, EXCHANGE(&new_subvolume)),
	IOCTL(BTRFS_IOC_SNAP_CREATE, IN(&volume)),
	IOCTL(BTRFS_IOC_SNAP_CREATE_V2, EXCHANGE(&new_subvolume)),
	IOCTL(BTRFS_IOC_SNAP_DESTROY, IN(&volume)),
	IOCTL(BTRFS_IOC_DEFAULT_SUBVOL, IN(&type_u64)),
	IOCTL(BTRFS_IOC_SUBVOL_GETFLAGS, OUT(&subvolume_flags)),
	IOCTL(BTRFS_IOC_SUBVOL_SETFLAGS, IN(&subvolume_flags)),
	IOCTL(BTRFS_IOC_SEND, IN(&sending)),
	IOCTL(BTRFS_IOC_SET_RECEIVED_SUBVOL, EXCHANGE(&received)),

	IOCTL(BTRFS_IOC_RESIZE, IN(&volume)),
	IOCTL(BTRFS_IOC_SCAN_DEV, IN(&volume)),
	IOCTL(BTRFS_IOC_FORGET_DEV, IN(&volume)),
	IOCTL(BTRFS_IOC_ADD_DEV, IN(&volume)),
	IOCTL(BTRFS_IOC_RM_DEV, IN(&volume)),
	IOCTL(BTRFS_IOC_DEVICES_READY, IN(&volume)),
	IOCTL(BTRFS_IOC_DEV_INFO, EXCHANGE(&device)),
	IOCTL(BTRFS_IOC_GET_DEV_STATS, EXCHANGE(&statistics)),
	IOCTL(BTRFS_IOC_DEV_REPLACE, EXCHANGE(&replacement)),
	PLAIN(BTRFS_IOC_BALANCE),
	IOCTL(BTRFS_IOC_BALANCE_V2, EXCHANGE(&balance)),
	IOCTL(BTRFS_IOC_BALANCE_CTL, ENUM(btrfs_balance_commands)),
	IOCTL(BTRFS_IOC_BALANCE_PROGRESS, OUT(&balance)),
	IOCTL(BTRFS_IOC_SCRUB, EXCHANGE(&scrub)),
	IOCTL(BTRFS_IOC_SCRUB_PROGRESS, EXCHANGE(&scrub_status)),
	PLAIN(BTRFS_IOC_SCRUB_CANCEL),

	IOCTL(BTRFS_IOC_QUOTA_CTL, IN(&quota_control)),
	IOCTL(BTRFS_IOC_QUOTA_RESCAN, IN(&rescan)),
	IOCTL(BTRFS_IOC_QUOTA_RESCAN_STATUS, OUT(&rescan)),
	PLAIN(BTRFS_IOC_QUOTA_RESCAN_WAIT),
	IOCTL(BTRFS_IOC_QGROUP_ASSIGN, IN(&assignment)),
	IOCTL(BTRFS_IOC_QGROUP_CREATE, IN(&new_group)),
	IOCTL(BTRFS_IOC_QGROUP_LIMIT, OUT(&group_limits)),
};

FAMILY(btrfs_ioctls, requests);
