/* Capabilities, filters, Landlock and security modules. */
#include <linux/capability.h>
#include <linux/filter.h>
#include <linux/seccomp.h>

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

static void put_opcode(const struct decoder *d, u16 code)
{
	static const struct names *const parts[] = {
		[BPF_LD] = &filter_loads,	[BPF_LDX] = &filter_loads,
		[BPF_ALU] = &filter_arithmetic, [BPF_JMP] = &filter_jumps,
		[BPF_RET] = &filter_returns,	[BPF_MISC] = &filter_moves,
	};
	struct symbol symbol;

	symbol_start(&symbol, code, BASE_HEX);
	symbol_add(&symbol, name_of(d, &filter_classes, BPF_CLASS(code)), BPF_CLASS(~0));
	if (parts[BPF_CLASS(code)])
		symbol_add_flags(d, &symbol, parts[BPF_CLASS(code)]);
	put_symbol(d, NULL, &symbol);
}

static void put_seccomp_action(const struct decoder *d, u32 action)
{
	const char *name = name_of(d, &seccomp_actions, action & SECCOMP_RET_ACTION_FULL);
	struct symbol symbol;

	symbol_start(&symbol, action, BASE_HEX);
	if (name)
		symbol_add(&symbol, name, SECCOMP_RET_ACTION_FULL);
	put_symbol(d, NULL, &symbol);
}

/* With names, those of seccomp's actions, for what it returns. */
static void show_instruction(const struct decoder *d, const struct value *v)
{
	u16 code = load_unsigned(v->bytes, 2);
	u32 operand = load_unsigned(v->bytes + 4, 4);
	bool jumps = v->bytes[2] || v->bytes[3];

	begin_function(d, v->name, jumps ? "BPF_JUMP" : "BPF_STMT");
	put_opcode(d, code);
	if (v->type->names && BPF_CLASS(code) == BPF_RET)
		put_seccomp_action(d, operand);
	else
		put_hex(d, NULL, operand);
	if (jumps) {
		put_hex(d, NULL, v->bytes[2]);
		put_hex(d, NULL, v->bytes[3]);
	}
	end_group(d);
}

static void show_instructions(const struct decoder *d, const struct value *v)
{
	if (d->abbreviated)
		show_address(d, v);
	else
		show_array(d, v);
}

#define PROGRAM(actions)                                     \
	STRUCT({ "len", &type_u16, FIELD_COUNT },            \
	       { "filter",                                   \
		 TYPE(show_instructions, .copy = COPY_ARRAY, \
		      .element = TYPE(show_instruction, .names = (actions), .size = BYTES(8))) })

const struct type type_socket_filter = PROGRAM(NULL);
const struct type type_seccomp_filter = PROGRAM(&seccomp_actions);

const struct type type_seccomp_sizes = STRUCT({ "seccomp_notif", &type_u16 },
					      { "seccomp_notif_resp", &type_u16 },
					      { "seccomp_data", &type_u16 });

const struct type type_landlock_ruleset =
	STRUCT({ "handled_access_fs", FLAGS_OF(8, landlock_file_access) },
	       { "handled_access_net", FLAGS_OF(8, landlock_net_access) },
	       { "scoped", FLAGS_OF(8, landlock_scopes) });

const struct type type_landlock_path = { show_struct, .size = BYTES(12),
					 .fields = FIELDS({ "allowed_access",
							    FLAGS_OF(8, landlock_file_access) },
							  { "parent_fd", &type_fd }) };
const struct type type_landlock_port =
	STRUCT({ "allowed_access", FLAGS_OF(8, landlock_net_access) }, { "port", &type_u64 });

static const struct field *const lsm_header = FIELDS({ "id", ENUM_OF(8, lsm_ids) },
						     { "flags", &type_x64 }, { "len", &type_u64 },
						     { "ctx_len", &type_u64 });

static void put_lsm_context(const struct decoder *d, const char *name, const u8 *raw,
			    size_t available)
{
	size_t len = MIN(load_unsigned(raw + 24, 8), available - LSM_HEADER);

	begin_group(d, name, GROUP_STRUCT);
	show_fields(d, lsm_header, raw, LSM_HEADER);
	if (len)
		put_limited(d, "ctx", raw + LSM_HEADER, len, STRING_HEX);
	end_group(d);
}

static void show_lsm_context(const struct decoder *d, const struct value *v)
{
	const u8 *raw = v->count >= LSM_HEADER && v->count <= LSM_MAX ?
				fetch(d, v->number, v->count) :
				NULL;

	if (raw)
		put_lsm_context(d, v->name, raw, v->count);
	else
		show_address(d, v);
}

static void show_lsm_contexts(const struct decoder *d, const struct value *v)
{
	u64 copied, at = 0;
	const u8 *raw = fetch_elements(d, v, 1, &copied);

	if (!raw)
		return;
	begin_group(d, v->name, GROUP_ARRAY);
	while (copied - at >= LSM_HEADER) {
		u64 len = MIN(MAX(load_unsigned(raw + at + 16, 8), LSM_HEADER), copied - at);

		put_lsm_context(d, NULL, raw + at, len);
		at += len;
	}
	if (at < v->count)
		put_more(d);
	end_group(d);
}

const struct type type_lsm_context = { show_lsm_context, .limit = LSM_MAX, .copy = COPY_BYTES };
const struct type type_lsm_contexts = { show_lsm_contexts, .limit = LSM_MAX, .copy = COPY_BYTES };
