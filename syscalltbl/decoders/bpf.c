/* The attributes of bpf(), by command. Each has grown over time, and is shown as far as it goes. */
#include <linux/limits.h>
#include <stdio.h>

#include "decoder.h"

#define OBJECT_NAME CHARS(16)
#define STRING64(most) TYPE(show_string, .size = BYTES(8), .limit = (most), .copy = COPY_STRING)

static void show_kernel_version(const struct decoder *d, const struct value *v)
{
	char text[48];

	snprintf(text, sizeof(text), "KERNEL_VERSION(%llu, %llu, %llu)", v->number >> 16,
		 v->number >> 8 & 0xff, v->number & 0xff);
	put_word(d, v->name, text, v->number, BASE_HEX);
}

const struct type type_bpf_new_map =
	STRUCT({ "map_type", ENUM(bpf_map_types) }, { "key_size", &type_uint },
	       { "value_size", &type_uint }, { "max_entries", &type_uint },
	       { "map_flags", FLAGS(bpf_map_flags), FIELD_KEY }, { "inner_map_fd", &type_fd },
	       { "numa_node", &type_uint, IF_ANY(4) }, { "map_name", OBJECT_NAME },
	       { "map_ifindex", &type_interface }, { "btf_fd", &type_fd },
	       { "btf_key_type_id", &type_uint }, { "btf_value_type_id", &type_uint },
	       { "btf_vmlinux_value_type_id", &type_uint }, { "map_extra", &type_u64 });

#define MAP_AND_KEY                         \
	{ "map_fd", &type_fd }, PADDING(4), \
	{                                   \
		"key", &type_address64      \
	}

const struct type type_bpf_key = STRUCT(MAP_AND_KEY);
const struct type type_bpf_next_key = STRUCT(MAP_AND_KEY, { "next_key", &type_address64 });
const struct type type_bpf_element = STRUCT(MAP_AND_KEY, { "value", &type_address64 },
					    { "flags", ENUM_OF(8, bpf_update_modes) });
const struct type type_bpf_map = STRUCT({ "map_fd", &type_fd });

const struct type type_bpf_new_program = STRUCT(
	{ "prog_type", ENUM(bpf_program_types) }, { "insn_cnt", &type_uint },
	{ "insns", &type_address64 }, { "license", STRING64(0) }, { "log_level", &type_uint },
	{ "log_size", &type_uint }, { "log_buf", &type_address64 },
	{ "kern_version", TYPE(show_kernel_version, .size = BYTES(4)) },
	{ "prog_flags", &type_xint }, { "prog_name", OBJECT_NAME },
	{ "prog_ifindex", &type_interface }, { "expected_attach_type", ENUM(bpf_attach_types) },
	{ "prog_btf_fd", &type_fd }, { "func_info_rec_size", &type_uint },
	{ "func_info", &type_address64 }, { "func_info_cnt", &type_uint },
	{ "line_info_rec_size", &type_uint }, { "line_info", &type_address64 },
	{ "line_info_cnt", &type_uint }, { "attach_btf_id", &type_uint },
	{ "attach_prog_fd", &type_fd }, { "core_relo_cnt", &type_uint },
	{ "fd_array", &type_address64 }, { "core_relos", &type_address64 },
	{ "core_relo_rec_size", &type_uint }, { "log_true_size", &type_uint });

const struct type type_bpf_object = STRUCT({ "pathname", STRING64(PATH_MAX - 1) },
					   { "bpf_fd", &type_fd },
					   { "file_flags", FLAGS(bpf_map_flags) });

const struct type type_bpf_attachment =
	STRUCT({ "target_fd", &type_fd }, { "attach_bpf_fd", &type_fd },
	       { "attach_type", ENUM(bpf_attach_types) }, { "attach_flags", &type_xint });

const struct type type_bpf_new_link = STRUCT({ "prog_fd", &type_fd }, { "target_fd", &type_fd },
					     { "attach_type", ENUM(bpf_attach_types) },
					     { "flags", &type_xint });
