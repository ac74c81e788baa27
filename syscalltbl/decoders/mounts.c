/* Mounts and swap areas. */
#include <linux/mount.h>

#include "decoder.h"

#define MOUNT_FLAGS_ARG 3
#define CHANGES_PROPAGATION (MS_SHARED | MS_PRIVATE | MS_SLAVE | MS_UNBINDABLE)
#define SWAP_PRIORITY 0x7fff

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
	GROWING(32, 0, { "attr_set", FLAGS_OF(8, mount_attributes), FIELD_KEY },
		{ "attr_clr", FLAGS_OF(8, mount_attributes) },
		{ "propagation", ENUM_OF(8, propagation_types) },
		{ "userns_fd", &type_u64, UNLESS(MOUNT_ATTR_IDMAP, MOUNT_ATTR_IDMAP) },
		{ "userns_fd", &type_fd, FIELD_PLACED, BYTES(24), IF_ANY(MOUNT_ATTR_IDMAP) });

#define REQUEST(parameter)                                                            \
	GROWING(24, 0, { "size", &type_uint, FIELD_SIZE }, { "mnt_ns_fd", &type_fd }, \
		{ "mnt_id", ENUM_OF(8, mount_ids) }, { "param", parameter },          \
		{ "mnt_ns_id", &type_x64 })

const struct type type_mount_request = REQUEST(&type_x64);
const struct type type_statmount_request = REQUEST(FLAGS_OF(8, statmount_masks));

#define STRINGS_START 512 /* In struct statmount. Its other members hold offsets from there. */
#define STATMOUNT_MAX 16384

/* What the kernel wrote of the strings, from @offset on. */
static struct span strings_from(const struct decoder *d, u64 offset)
{
	struct span all = call_memory_from(d->call, d->when, d->struct_address);
	size_t size = MIN(all.len, load_unsigned((const u8 *)all.bytes, 4));

	if (STRINGS_START + offset >= size)
		return (struct span){ 0 };
	return (struct span){ all.bytes + STRINGS_START + offset, size - STRINGS_START - offset };
}

static void put_next_string(const struct decoder *d, const char *name, struct span *strings)
{
	struct span text = { "" };

	list_next(strings, &text);
	put_string(d, name, text.bytes, text.len,
		   text.bytes + text.len == strings->bytes ? STRING_CUT : 0);
}

static void show_mount_string(const struct decoder *d, const struct value *v)
{
	struct span strings = strings_from(d, v->number);

	if (strings.len)
		put_next_string(d, v->name, &strings);
	else
		put_hex(d, v->name, v->number);
}

/* How many there are, and then the offset of the first. */
static void show_mount_strings(const struct decoder *d, const struct value *v)
{
	u64 count = (u32)v->number, shown = 0;
	struct span strings = strings_from(d, v->number >> 32);

	if (!strings.len) {
		put_hex(d, v->name, v->number >> 32);
		return;
	}
	begin_group(d, v->name, GROUP_ARRAY);
	for (; shown < MIN(count, element_limit(d)) && strings.len; shown++)
		put_next_string(d, NULL, &strings);
	if (shown < count)
		put_more(d);
	end_group(d);
}

static const struct type mount_string = { show_mount_string, .size = BYTES(4) };
static const struct type mount_strings = { show_mount_strings, .size = BYTES(8) };

/* clang-format off */
#define WITH(part) IF_ANY(K_STATMOUNT_##part)
#define STRINGS(count, name, offset, part) \
	{ count, &type_uint, AT(offset), WITH(part) }, { name, &mount_strings, AT(offset), WITH(part) }
/* clang-format on */

static const struct type statmount = STRUCT(
	{ "size", &type_uint }, { NULL, &type_u64, FIELD_KEY | AT(8) },
	{ "mnt_opts", &mount_string, AT(4), WITH(MNT_OPTS) },
	{ "mask", FLAGS_OF(8, statmount_masks) }, { "sb_dev_major", &type_uint, WITH(SB_BASIC) },
	{ "sb_dev_minor", &type_uint, WITH(SB_BASIC) },
	{ "sb_magic", ENUM_OF(8, filesystem_magics), WITH(SB_BASIC) },
	{ "sb_flags", FLAGS(superblock_flags), WITH(SB_BASIC) },
	{ "fs_type", &mount_string, WITH(FS_TYPE) }, { "mnt_id", &type_x64, WITH(MNT_BASIC) },
	{ "mnt_parent_id", &type_x64, WITH(MNT_BASIC) },
	{ "mnt_id_old", &type_xint, WITH(MNT_BASIC) },
	{ "mnt_parent_id_old", &type_xint, WITH(MNT_BASIC) },
	{ "mnt_attr", FLAGS_OF(8, mount_attributes), WITH(MNT_BASIC) },
	{ "mnt_propagation", FLAGS_OF(8, propagation_types), WITH(MNT_BASIC) },
	{ "mnt_peer_group", &type_x64, WITH(MNT_BASIC) },
	{ "mnt_master", &type_x64, WITH(MNT_BASIC) },
	{ "propagate_from", &type_x64, WITH(PROPAGATE_FROM) },
	{ "mnt_root", &mount_string, WITH(MNT_ROOT) },
	{ "mnt_point", &mount_string, WITH(MNT_POINT) },
	{ "mnt_ns_id", &type_x64, WITH(MNT_NS_ID) },
	{ "fs_subtype", &mount_string, WITH(FS_SUBTYPE) },
	{ "sb_source", &mount_string, WITH(SB_SOURCE) },
	STRINGS("opt_num", "opt_array", 128, OPT_ARRAY),
	STRINGS("opt_sec_num", "opt_sec_array", 136, OPT_SEC_ARRAY),
	{ "supported_mask", FLAGS_OF(8, statmount_masks), WITH(SUPPORTED_MASK) },
	STRINGS("mnt_uidmap_num", "mnt_uidmap", 152, MNT_UIDMAP),
	STRINGS("mnt_gidmap_num", "mnt_gidmap", 160, MNT_GIDMAP));

static void show_statmount(const struct decoder *d, const struct value *v)
{
	struct decoder inner = *d;
	size_t len = MIN(v->count, size_of(d, &statmount));
	const u8 *raw = len >= sizeof(u32) ? fetch(d, v->number, len) : NULL;

	inner.struct_address = v->number;
	if (raw)
		show_struct(&inner, &(struct value){ v->name, &statmount, 0, raw, len });
	else
		show_address(d, v);
}

const struct type type_statmount = { show_statmount, .limit = STATMOUNT_MAX, .copy = COPY_BYTES };

static void show_swap_flags(const struct decoder *d, const struct value *v)
{
	begin_group(d, v->name, GROUP_OR);
	if (v->number & ~SWAP_PRIORITY)
		put_flags(d, NULL, &swap_flags, v->number & ~SWAP_PRIORITY);
	put_unsigned(d, NULL, v->number & SWAP_PRIORITY);
	end_group(d);
}

const struct type type_swap_flags = { show_swap_flags, .size = BYTES(4) };

/* The answer of listmount and listns. Without room, the kernel does not look at the address. */
static void show_ids(const struct decoder *d, const struct value *v)
{
	struct value ids = *v;

	ids.count = d->call->args[2] ? v->count : 0;
	show_array(d, &ids);
}

const struct type type_ids = { show_ids, .element = &type_x64, .copy = COPY_ARRAY };
