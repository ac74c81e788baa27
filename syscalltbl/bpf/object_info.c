/* What BPF_OBJ_GET_INFO_BY_FD says about a map or a program. */
#include "attributes.h"

static void show_device(const struct decoder *d, const struct value *v)
{
	type_device.show(d, v);
}

static const struct type device = { show_device, .size = BYTES(8) };

static const struct type map_info = STRUCT(
	{ "type", ENUM(bpf_map_types) }, { "id", &type_uint }, { "key_size", &type_uint },
	{ "value_size", &type_uint }, { "max_entries", &type_uint },
	{ "map_flags", FLAGS(bpf_map_flags) }, LATER, { "name", &bpf_object_name }, LATER,
	{ "ifindex", &type_interface }, { "btf_vmlinux_value_type_id", &type_uint },
	{ "netns_dev", &device }, { "netns_ino", &type_u64 }, LATER, { "btf_id", &type_uint },
	{ "btf_key_type_id", &type_uint }, { "btf_value_type_id", &type_uint }, LATER,
	{ "btf_vmlinux_id", &type_uint }, LATER, { "map_extra", &type_u64 }, LATER,
	{ "hash", &type_x64 }, { "hash_size", &type_uint });

static void show_tag(const struct decoder *d, const struct value *v)
{
	put_string(d, v->name, v->bytes, v->count, STRING_HEX);
}

/* Its length is in bytes. */
static void show_translation(const struct decoder *d, const struct value *v)
{
	struct value program = *v;

	program.count = filled_count(d, v) / size_of(d, &bpf_instruction);
	show_array(d, &program);
}

static void show_lowest_bit(const struct decoder *d, const struct value *v)
{
	put_unsigned(d, v->name, v->number & 1);
}

static const struct type program_info = STRUCT(
	{ "type", ENUM(bpf_program_types) }, { "id", &type_uint },
	{ "tag", TYPE(show_tag, .element = &type_u8, .length = 8) },
	{ "jited_prog_len", &bpf_changing_count }, { "jited_prog_insns", &type_address64, AT(24) },
	{ "xlated_prog_len", &bpf_changing_count, AT(20) },
	{ "xlated_prog_insns",
	  TYPE(show_translation, .element = &bpf_instruction, .size = BYTES(8), .copy = COPY_ARRAY),
	  FIELD_ANSWER | AT(32), .counted_by = "xlated_prog_len" },
	LATER, { "load_time", &type_u64 }, { "created_by_uid", &type_uid },
	{ "nr_map_ids", &bpf_changing_count, FIELD_COUNT },
	{ "map_ids", FILLED(&type_uint), FIELD_ANSWER }, { "name", &bpf_object_name }, LATER,
	{ "ifindex", &type_interface },
	{ "gpl_compatible", TYPE(show_lowest_bit, .size = BYTES(4)) }, { "netns_dev", &device },
	{ "netns_ino", &type_u64 }, LATER, { "nr_jited_ksyms", &bpf_changing_count },
	{ "nr_jited_func_lens", &bpf_changing_count }, { "jited_ksyms", &type_address64 },
	{ "jited_func_lens", &type_address64 }, LATER, { "btf_id", &type_uint },
	{ "func_info_rec_size", &bpf_changing_count }, { "func_info", &type_address64 },
	{ "nr_func_info", &bpf_changing_count }, { "nr_line_info", &bpf_changing_count },
	{ "line_info", &type_address64 }, { "jited_line_info", &type_address64 },
	{ "nr_jited_line_info", &bpf_changing_count },
	{ "line_info_rec_size", &bpf_changing_count },
	{ "jited_line_info_rec_size", &bpf_changing_count },
	{ "nr_prog_tags", &bpf_changing_count }, { "prog_tags", &type_address64 }, LATER,
	{ "run_time_ns", &type_u64 }, { "run_cnt", &type_u64 }, LATER,
	{ "recursion_misses", &type_u64 }, LATER, { "verified_insns", &type_uint }, LATER,
	{ "attach_btf_obj_id", &type_uint }, { "attach_btf_id", &type_uint });

static bool is_named(struct span name, const char *text)
{
	return name.len == strlen(text) && span_starts_with(name, text);
}

/* Only the name of the fd tells what kind of object was asked about. */
static const struct type *info_type(const struct decoder *d)
{
	int number = load_signed(attribute_view_of(d)->before, sizeof(int));
	struct span name = call_fd(d->call, AT_ENTRY, number).name;

	if (is_named(name, "anon_inode:bpf-map"))
		return &map_info;
	return is_named(name, "anon_inode:bpf-prog") ? &program_info : NULL;
}

static void show_object_info(const struct decoder *d, const struct value *v)
{
	const struct type *type = d->abbreviated ? NULL : info_type(d);
	u64 size = MIN(filled_count(d, v), size_of(d, &program_info));
	struct attribute_view view;

	if (!type || !attribute_view_open(&view, d, v->number, size)) {
		show_address(d, v);
		return;
	}
	begin_group(d, v->name, GROUP_STRUCT);
	attribute_view_show(&view, type->fields);
	end_group(d);
}

/* A plan cannot tell the kinds apart, so it is made for the larger, which alone has pointers. */
const struct type bpf_object_info = { show_object_info, .element = &program_info, .size = BYTES(8),
				      .copy = COPY_SIZED };
