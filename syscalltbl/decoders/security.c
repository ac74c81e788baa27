/* Capabilities, Landlock and security modules. */
#include <linux/capability.h>

#include "decoder.h"

#define CAP_SETS 3
#define LSM_HEADER 32
#define LSM_MAX 4096

const struct type type_cap_header = STRUCT({ "version", ENUM(capability_versions) },
					   { "pid", &type_pid });

/* The header, which is the argument before, says whether each set has one word or two. */
static void show_cap_data(const struct decoder *d, const struct value *v)
{
	static const char *const sets[CAP_SETS] = { "effective", "permitted", "inheritable" };
	const u8 *header = call_memory(d->call, AT_ENTRY, d->call->args[0], 4);
	u32 version = header ? load_unsigned(header, 4) : 0;
	size_t half = CAP_SETS * sizeof(u32),
	       len = version == _LINUX_CAPABILITY_VERSION_1 ? half : 2 * half;
	const u8 *raw = name_of(d, &capability_versions, version) ? fetch(d, v->number, len) : NULL;

	if (!raw) {
		show_address(d, v);
		return;
	}
	begin_group(d, v->name, GROUP_STRUCT);
	for (size_t i = 0; i < CAP_SETS; i++) {
		u64 high = len > half ? load_unsigned(raw + half + 4 * i, 4) : 0;

		put_flags(d, sets[i], &capability_bits, high << 32 | load_unsigned(raw + 4 * i, 4));
	}
	end_group(d);
}

const struct type type_cap_data = { show_cap_data, .element = ELEMENTS(&type_uint, 2 * CAP_SETS),
				    .copy = COPY_POINTEE };

const struct type type_seccomp_sizes = STRUCT({ "seccomp_notif", &type_u16 },
					      { "seccomp_notif_resp", &type_u16 },
					      { "seccomp_data", &type_u16 });

const struct type type_landlock_ruleset =
	GROWING(8, TYPE_HIDES_SURPLUS, { "handled_access_fs", FLAGS_OF(8, landlock_file_access) },
		{ "handled_access_net", FLAGS_OF(8, landlock_net_access) },
		{ "scoped", FLAGS_OF(8, landlock_scopes) },
		{ "quiet_access_fs", FLAGS_OF(8, landlock_file_access) },
		{ "quiet_access_net", FLAGS_OF(8, landlock_net_access) },
		{ "quiet_scoped", FLAGS_OF(8, landlock_scopes) });

const struct type type_landlock_path = { show_struct, .size = BYTES(12),
					 .fields = FIELDS({ "allowed_access",
							    FLAGS_OF(8, landlock_file_access) },
							  { "parent_fd", &type_fd }) };
const struct type type_landlock_port =
	STRUCT({ "allowed_access", FLAGS_OF(8, landlock_net_access) }, { "port", &type_u64 });

static const struct field *const lsm_header = FIELDS({ "id", ENUM_OF(8, lsm_ids) },
						     { "flags", &type_x64 }, { "len", &type_u64 },
						     { "ctx_len", &type_u64 });

/* @room is what the call's size leaves for it. Returns false if its header was not copied. */
static bool put_lsm_context(const struct decoder *d, const char *name, u64 addr, u64 room)
{
	const u8 *raw = room >= LSM_HEADER ? fetch(d, addr, LSM_HEADER) : NULL;
	u64 len = raw ? load_unsigned(raw + 24, 8) : 0;

	if (!raw)
		return false;
	begin_group(d, name, GROUP_STRUCT);
	show_fields(d, lsm_header, raw, LSM_HEADER);
	if (len && room > LSM_HEADER)
		show_counted(d, "ctx", &type_hex_bytes, addr + LSM_HEADER,
			     MIN(len, room - LSM_HEADER));
	end_group(d);
	return true;
}

static void show_lsm_context(const struct decoder *d, const struct value *v)
{
	if (!put_lsm_context(d, v->name, v->number, v->count))
		show_address(d, v);
}

/* With LSM_FLAG_SINGLE, the program says whose context it wants. */
static bool put_lsm_choice(const struct decoder *d, const struct value *v)
{
	struct decoder before = decoder_at(d, AT_ENTRY);
	const u8 *raw = d->call->args[3] & K_LSM_FLAG_SINGLE ?
				fetch(&before, v->number, sizeof(u64)) :
				NULL;

	if (!raw)
		return false;
	begin_group(d, v->name, GROUP_STRUCT);
	show_fields(d, lsm_header, raw, sizeof(u64));
	end_group(d);
	return true;
}

static void finish_lsm_contexts(const struct decoder *d, const struct value *v)
{
	u64 at = 0, left = call_succeeded(d->call) ? d->call->result : 0;
	const u8 *raw = left && v->count != COUNT_UNKNOWN && v->count >= LSM_HEADER ?
				fetch(d, v->number, LSM_HEADER) :
				NULL;

	if (put_lsm_choice(d, v))
		put_changed(d);
	if (!raw) {
		show_address(d, v);
		return;
	}
	begin_group(d, v->name, GROUP_ARRAY);
	for (; left && raw && v->count - at >= LSM_HEADER; left--) {
		u64 len = MIN(MAX(load_unsigned(raw + 16, 8), LSM_HEADER), v->count - at);

		put_lsm_context(d, NULL, v->number + at, len);
		at += len;
		raw = fetch(d, v->number + at, LSM_HEADER);
	}
	if (left && v->count - at >= LSM_HEADER)
		put_rest(d, v->number + at, 1, 0, 1);
	end_group(d);
}

const struct type type_lsm_context = { show_lsm_context, .limit = LSM_MAX, .copy = COPY_BYTES };
const struct type type_lsm_contexts = { show_nothing, finish_lsm_contexts, .limit = LSM_MAX,
					.copy = COPY_BYTES };

/*
 * The room that there was, and what was needed. A call that fails for lack of room says that too.
 */
static void finish_lsm_room(const struct decoder *d, const struct value *v)
{
	struct decoder entry = decoder_at(d, AT_ENTRY);
	const u8 *before = fetch_or_address(&entry, v, 4), *after = fetch(d, v->number, 4);

	if (!before)
		return;
	begin_group(d, v->name, GROUP_POINTEE);
	show_at(d, NULL, &type_uint, before);
	if (after && memcmp(before, after, 4) != 0) {
		put_changed(d);
		show_at(d, NULL, &type_uint, after);
	}
	end_group(d);
}

const struct type type_lsm_room = { show_nothing, finish_lsm_room, &type_uint, .copy = COPY_POINTEE,
				    .flags = TYPE_ON_FAILURE };

/* Each byte has flags of its own. */
static void show_key_capabilities(const struct decoder *d, const struct value *v)
{
	static const struct names *const sets[] = { &key_capabilities, &more_key_capabilities };
	u64 copied;
	const u8 *raw = fetch_elements(d, v, 1, &copied);

	if (!raw)
		return;
	begin_group(d, v->name, GROUP_ARRAY);
	for (u64 i = 0; i < MIN(copied, element_limit(d)); i++) {
		if (i < ARRAY_SIZE(sets))
			put_flags(d, NULL, sets[i], raw[i]);
		else
			put_hex(d, NULL, raw[i]);
	}
	put_rest(d, v->number, 1, copied, v->count);
	end_group(d);
}

const struct type type_key_capabilities = { show_key_capabilities, .element = &type_u8,
					    .copy = COPY_ARRAY };

const char *capability_name(u32 number)
{
	for (size_t i = 0; i < capabilities.count; i++)
		if (capabilities.list[i].value == number)
			return capabilities.list[i].name;
	return NULL;
}
