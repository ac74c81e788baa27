/* Mounts, swap areas and quotas. */
#include <linux/mount.h>

#include "decoder.h"

#define MOUNT_FLAGS_ARG 3
#define CHANGES_PROPAGATION (MS_SHARED | MS_PRIVATE | MS_SLAVE | MS_UNBINDABLE)
#define SWAP_PRIORITY 0x7fff
#define QUOTA_SHIFT 8

static u64 without_magic(u64 flags)
{
	return (flags & MS_MGC_MSK) == MS_MGC_VAL ? flags & ~(u64)MS_MGC_MSK : flags;
}

static void show_mount_flags(const struct decoder *d, const struct value *v)
{
	u64 flags = without_magic(v->number);

	begin_group(d, v->name, GROUP_OR);
	if (flags != v->number)
		put_word(d, NULL, "MS_MGC_VAL", MS_MGC_VAL, BASE_HEX);
	if (flags || !v->number)
		put_flags(d, NULL, &mount_flags, flags);
	end_group(d);
}

/* The kernel ignores some arguments for some operations, and they may then hold anything. */
static void put_unless(const struct decoder *d, const struct value *v, u64 operations)
{
	if (without_magic(d->call->args[MOUNT_FLAGS_ARG]) & operations)
		show_address(d, v);
	else
		show_string(d, v);
}

static void show_mount_type(const struct decoder *d, const struct value *v)
{
	put_unless(d, v, MS_REMOUNT | MS_BIND | MS_MOVE | CHANGES_PROPAGATION);
}

static void show_mount_data(const struct decoder *d, const struct value *v)
{
	bool remounts = without_magic(d->call->args[MOUNT_FLAGS_ARG]) & MS_REMOUNT;

	put_unless(d, v, remounts ? 0 : MS_BIND | MS_MOVE | CHANGES_PROPAGATION);
}

const struct type type_mount_flags = { show_mount_flags };
const struct type type_mount_type = { show_mount_type, .copy = COPY_STRING };
const struct type type_mount_data = { show_mount_data, .copy = COPY_STRING };

const struct type type_mount_attr =
	STRUCT({ "attr_set", FLAGS_OF(8, mount_attributes), FIELD_KEY },
	       { "attr_clr", FLAGS_OF(8, mount_attributes) },
	       { "propagation", ENUM_OF(8, propagation_types) },
	       { "userns_fd", &type_u64, UNLESS(MOUNT_ATTR_IDMAP, MOUNT_ATTR_IDMAP) },
	       { "userns_fd", &type_fd, FIELD_PLACED, BYTES(24), IF_ANY(MOUNT_ATTR_IDMAP) });

#define REQUEST(parameter)                                                  \
	FIELDS({ "size", &type_uint }, { "mnt_ns_fd", &type_fd },           \
	       { "mnt_id", ENUM_OF(8, mount_ids) }, { "param", parameter }, \
	       { "mnt_ns_id", &type_x64 })

const struct type type_mount_request = { show_self_sized, .fields = REQUEST(&type_x64) };
const struct type type_statmount_request = { show_self_sized,
					     .fields = REQUEST(FLAGS_OF(8, statmount_masks)) };

enum { HAS_SUPERBLOCK = 0x01, HAS_MOUNT = 0x02, HAS_PROPAGATION_SOURCE = 0x04 };

const struct type type_statmount = STRUCT(
	{ "size", &type_uint }, PADDING(4), { "mask", FLAGS_OF(8, statmount_masks), FIELD_KEY },
	{ "sb_dev_major", &type_uint, IF_ANY(HAS_SUPERBLOCK) },
	{ "sb_dev_minor", &type_uint, IF_ANY(HAS_SUPERBLOCK) },
	{ "sb_magic", ENUM_OF(8, filesystem_magics), FIELD_PLACED, BYTES(24),
	  IF_ANY(HAS_SUPERBLOCK) },
	{ "sb_flags", FLAGS(mount_flags), IF_ANY(HAS_SUPERBLOCK) }, PADDING(4),
	{ "mnt_id", &type_x64, IF_ANY(HAS_MOUNT) },
	{ "mnt_parent_id", &type_x64, IF_ANY(HAS_MOUNT) },
	{ "mnt_id_old", &type_xint, IF_ANY(HAS_MOUNT) },
	{ "mnt_parent_id_old", &type_xint, IF_ANY(HAS_MOUNT) },
	{ "mnt_attr", FLAGS_OF(8, mount_attributes), IF_ANY(HAS_MOUNT) },
	{ "mnt_propagation", FLAGS_OF(8, propagation_types), IF_ANY(HAS_MOUNT) },
	{ "mnt_peer_group", &type_x64, IF_ANY(HAS_MOUNT) },
	{ "mnt_master", &type_x64, IF_ANY(HAS_MOUNT) },
	{ "propagate_from", &type_x64, IF_ANY(HAS_PROPAGATION_SOURCE) });

static void show_swap_flags(const struct decoder *d, const struct value *v)
{
	begin_group(d, v->name, GROUP_OR);
	if (v->number & ~SWAP_PRIORITY)
		put_flags(d, NULL, &swap_flags, v->number & ~SWAP_PRIORITY);
	put_unsigned(d, NULL, v->number & SWAP_PRIORITY);
	end_group(d);
}

const struct type type_swap_flags = { show_swap_flags, .size = BYTES(4) };

static void show_quota_command(const struct decoder *d, const struct value *v)
{
	begin_function(d, v->name, "QCMD");
	put_enum(d, NULL, &quota_commands, v->number >> QUOTA_SHIFT);
	put_enum(d, NULL, &quota_types, v->number & ((1 << QUOTA_SHIFT) - 1));
	end_group(d);
}

const struct type type_quota_command = { show_quota_command, .size = BYTES(4) };

const struct type type_quota =
	STRUCT({ "dqb_bhardlimit", &type_u64 }, { "dqb_bsoftlimit", &type_u64 },
	       { "dqb_curspace", &type_u64 }, { "dqb_ihardlimit", &type_u64 },
	       { "dqb_isoftlimit", &type_u64 }, { "dqb_curinodes", &type_u64 },
	       { "dqb_btime", &type_u64, FIELD_VERBOSE }, { "dqb_itime", &type_u64, FIELD_VERBOSE },
	       { "dqb_valid", &type_xint, FIELD_VERBOSE });
