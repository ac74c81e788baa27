/* The attributes of bpf(), by command. */
#include <linux/limits.h>
#include <stdio.h>

#include "attributes.h"

/* clang-format off */
#define PART(list) TYPE(show_struct, .fields = (list))

/* A command whose attributes are all shown at the entry. */
#define COMMAND(member, fields, ...)							\
	{ { show_bpf_command, .element = PART(fields), .limit = GROWN_SIZE_MAX,		\
	    .copy = COPY_SIZED, __VA_ARGS__ }, member, fields }

/* One whose later attributes are shown at the exit. Those with FIELD_ANSWER are copied only then. */
#define QUERY(member, questions, answers, traits)					\
	{ { show_bpf_command, finish_bpf_command,					\
	    PART(FIELDS({ "questions", PART(questions), FIELD_QUESTION },		\
			{ "answers", PART(answers), AT(0) })),				\
	    .limit = GROWN_SIZE_MAX, .copy = COPY_SIZED, .flags = (traits) },		\
	  member, questions, answers }
/* clang-format on */

#define BYTES64 TYPE(show_bytes, .size = BYTES(8), .copy = COPY_BYTES)

/* An exit has no fds if the call failed. */
static void show_given_fd(const struct decoder *d, const struct value *v)
{
	struct decoder entry = decoder_at(d, AT_ENTRY);

	show_fd(&entry, v);
}

static const struct type given_fd = { show_given_fd, .size = BYTES(4), .copy = COPY_FD };

/* A string in a buffer, which it may fill without a NUL. */
static void show_buffered_text(const struct decoder *d, const struct value *v)
{
	struct span text = { 0 };
	u64 limit = MIN(v->count, string_limit(d));
	bool whole = true;

	if (v->number && !v->count)
		text.bytes = "";
	else if (v->number)
		text = call_string(d->call, d->when, v->number, &whole);
	if (!text.bytes)
		show_address(d, v);
	else
		put_string(d, v->name, text.bytes, MIN(text.len, limit),
			   whole && text.len <= limit ? 0 : STRING_CUT);
}

static const struct type buffered_text = { show_buffered_text, .size = BYTES(8),
					   .copy = COPY_STRING };

static void show_numa_node(const struct decoder *d, const struct value *v)
{
	const char *word = name_of(d, &bpf_numa_nodes, v->number);

	put_unsigned(d, v->name, v->number);
	if (word && !d->w->hides_names)
		put_comment(d, word);
}

const struct bpf_command bpf_new_map = COMMAND(
	NULL,
	FIELDS({ "map_type", ENUM(bpf_map_types) }, { "key_size", &type_uint },
	       { "value_size", &type_uint }, { "max_entries", &type_uint }, LATER,
	       { "map_flags", FLAGS(bpf_map_flags), FIELD_KEY }, LATER,
	       { "inner_map_fd", &type_fd }, LATER,
	       { "numa_node", TYPE(show_numa_node, .size = BYTES(4)), IF_ANY(K_BPF_F_NUMA_NODE) },
	       LATER, { "map_name", &bpf_object_name }, LATER, { "map_ifindex", &type_interface },
	       LATER, { "btf_fd", &type_fd }, { "btf_key_type_id", &type_uint },
	       { "btf_value_type_id", &type_uint }, LATER,
	       { "btf_vmlinux_value_type_id", &type_uint }, LATER, { "map_extra", &type_u64 },
	       LATER, { "value_type_btf_obj_fd", &type_fd }, LATER, { "map_token_fd", &type_fd },
	       LATER, { "excl_prog_hash", &type_address64 },
	       { "excl_prog_hash_size", &type_uint }));

/* clang-format off */
#define MAP_AND_KEY { "map_fd", &type_fd }, { "key", &type_address64, AT(8) }
/* clang-format on */

const struct bpf_command bpf_lookup =
	COMMAND(NULL, FIELDS(MAP_AND_KEY, { "value", &type_address64 }, LATER,
			     { "flags", FLAGS_OF(8, bpf_lookup_flags) }));
const struct bpf_command bpf_update = COMMAND(NULL,
					      FIELDS(MAP_AND_KEY, { "value", &type_address64 },
						     { "flags", FLAGS_OF(8, bpf_update_modes) }));
const struct bpf_command bpf_key = COMMAND(NULL, FIELDS(MAP_AND_KEY));
const struct bpf_command bpf_next_key =
	COMMAND(NULL, FIELDS(MAP_AND_KEY, { "next_key", &type_address64 }));
const struct bpf_command bpf_map = COMMAND(NULL, FIELDS({ "map_fd", &type_fd }));

#define BATCH_COUNT_AT 32

/* The kernel says how many elements it has dealt with, even if it fails. */
static void finish_batch(const struct decoder *d, const struct value *v)
{
	struct attribute_view view;

	if (!attribute_view_open(&view, d, v->number, v->count) ||
	    !memcmp(view.before + BATCH_COUNT_AT, view.now + BATCH_COUNT_AT, sizeof(u32)))
		return;
	put_changed(d);
	begin_group(d, v->name, GROUP_STRUCT);
	begin_group(d, "batch", GROUP_STRUCT);
	show_at(d, "count", &type_uint, view.now + BATCH_COUNT_AT);
	end_group(d);
	end_group(d);
}

#define BATCH(element_flags, ...)                                                             \
	COMMAND("batch",                                                                      \
		FIELDS(__VA_ARGS__, { "count", &type_uint, AT(BATCH_COUNT_AT) },              \
		       { "map_fd", &type_fd, FIELD_QUESTION },                                \
		       { "elem_flags", FLAGS_OF(8, element_flags) }, { "flags", &type_x64 }), \
		.finish = finish_batch, .flags = TYPE_ON_FAILURE)

const struct bpf_command bpf_lookup_batch =
	BATCH(bpf_lookup_flags, { "in_batch", &type_address64 }, { "out_batch", &type_address64 },
	      { "keys", &type_address64 }, { "values", &type_address64 });
const struct bpf_command bpf_update_batch =
	BATCH(bpf_update_modes, { "keys", &type_address64, AT(16) }, { "values", &type_address64 });
const struct bpf_command bpf_delete_batch = BATCH(bpf_lookup_flags,
						  { "keys", &type_address64, AT(16) });

static void show_kernel_version(const struct decoder *d, const struct value *v)
{
	char text[48];

	snprintf(text, sizeof(text), "KERNEL_VERSION(%llu, %llu, %llu)", v->number >> 16,
		 v->number >> 8 & 0xff, v->number & 0xff);
	put_word(d, v->name, text, v->number, BASE_HEX);
}

#define RELOCATIONS_AT 128

/* It lies before fd_array, in what was padding until the relocations came. */
static void show_relocation_count(const struct decoder *d, const struct value *v)
{
	if (attribute_view_of(d)->size > RELOCATIONS_AT)
		put_unsigned(d, v->name, v->number);
}

static void show_signature(const struct decoder *d, const struct value *v)
{
	struct decoder entry = decoder_at(d, AT_ENTRY);

	type_hex_bytes.show(&entry, v);
}

const struct bpf_command bpf_new_program = QUERY(
	NULL,
	FIELDS({ "prog_type", ENUM(bpf_program_types) }, { "insn_cnt", &type_uint, FIELD_COUNT },
	       { "insns", TYPE(show_bpf_program, .element = &bpf_instruction, .size = BYTES(8),
			       .copy = COPY_ARRAY) },
	       { "license", STRING64(0) }, LATER, { "log_level", &type_uint },
	       { "log_size", &type_uint }, { "log_buf", &buffered_text, .counted_by = "log_size" },
	       LATER, { "kern_version", TYPE(show_kernel_version, .size = BYTES(4)) }, LATER,
	       { "prog_flags", FLAGS(bpf_program_flags) }, LATER, { "prog_name", &bpf_object_name },
	       LATER, { "prog_ifindex", &type_interface }, LATER,
	       { "expected_attach_type", ENUM(bpf_attach_types) }, LATER,
	       { "prog_btf_fd", &type_fd }, { "func_info_rec_size", &type_uint },
	       { "func_info", &type_address64 }, { "func_info_cnt", &type_uint },
	       { "line_info_rec_size", &type_uint }, { "line_info", &type_address64 },
	       { "line_info_cnt", &type_uint }, LATER, { "attach_btf_id", &type_uint },
	       { "attach_prog_fd", &type_fd },
	       { "core_relo_cnt", TYPE(show_relocation_count, .size = BYTES(4)) }, LATER,
	       { "fd_array", &type_address64 }, LATER, { "core_relos", &type_address64 },
	       { "core_relo_rec_size", &type_uint }),
	FIELDS(LATER_AT(140), { "log_true_size", &type_uint }, LATER,
	       { "prog_token_fd", &given_fd }, LATER, { "fd_array_cnt", &type_uint }, LATER,
	       { "signature", TYPE(show_signature, .size = BYTES(8), .copy = COPY_BYTES) },
	       { "signature_size", &type_uint, FIELD_COUNT }, { "keyring_id", &type_int }),
	TYPE_ON_FAILURE);

const struct bpf_command bpf_object = COMMAND(
	NULL, FIELDS({ "pathname", STRING64(PATH_MAX - 1) }, { "bpf_fd", &type_fd }, LATER,
		     { "file_flags", FLAGS(bpf_file_flags) }, LATER, { "path_fd", &type_dirfd }));

const struct bpf_command bpf_attachment =
	COMMAND(NULL, FIELDS({ "target_fd", &bpf_target }, { "attach_bpf_fd", &type_fd },
			     { "attach_type", ENUM(bpf_attach_types) },
			     { "attach_flags", FLAGS(bpf_attach_flags), FIELD_KEY }, LATER,
			     { "replace_bpf_fd", &type_fd }, LATER,
			     { "relative_id", &type_uint, IF_ANY(K_BPF_F_ID) },
			     { "relative_fd", &type_fd, FIELD_OTHERWISE | AT(20) },
			     { "expected_revision", &type_u64 }));

const struct bpf_command bpf_test_run =
	COMMAND("test", FIELDS({ "prog_fd", &type_fd }, { "retval", &type_uint },
			       { "data_size_in", &type_uint }, { "data_size_out", &type_uint },
			       { "data_in", &type_address64 }, { "data_out", &type_address64 },
			       { "repeat", &type_uint }, { "duration", &type_uint }, LATER,
			       { "ctx_size_in", &type_uint }, { "ctx_size_out", &type_uint },
			       { "ctx_in", &type_address64 }, { "ctx_out", &type_address64 }, LATER,
			       { "flags", FLAGS(bpf_test_flags) }, { "cpu", &type_uint }, LATER,
			       { "batch_size", &type_uint }));

const struct bpf_command bpf_next_id = QUERY(NULL, FIELDS({ "start_id", &type_uint }),
					     FIELDS({ "next_id", &type_uint, AT(4) }), 0);

const struct bpf_command bpf_program_id = COMMAND(NULL, FIELDS({ "prog_id", &type_uint }));
const struct bpf_command bpf_link_id = COMMAND(NULL, FIELDS({ "link_id", &type_uint }));
const struct bpf_command bpf_map_id = COMMAND(
	NULL,
	FIELDS({ "map_id", &type_uint }, LATER_AT(8), { "open_flags", FLAGS(bpf_open_flags) }));
const struct bpf_command bpf_btf_id = COMMAND(NULL, FIELDS({ "btf_id", &type_uint }, LATER_AT(8),
							   { "open_flags", FLAGS(bpf_open_flags) },
							   { "fd_by_id_token_fd", &type_fd }));

const struct bpf_command bpf_info_request =
	QUERY("info", FIELDS({ "bpf_fd", &type_fd }),
	      FIELDS({ "info_len", &bpf_changing_count, FIELD_COUNT | AT(4) },
		     { "info", &bpf_object_info }),
	      0);

const struct bpf_command bpf_program_query =
	QUERY("query",
	      FIELDS({ "target_fd", &bpf_query_target }, { "attach_type", ENUM(bpf_attach_types) },
		     { "query_flags", FLAGS(bpf_query_flags) },
		     { "attach_flags", FLAGS(bpf_attach_flags) }),
	      FIELDS({ "prog_ids", FILLED(&type_uint), FIELD_ANSWER | AT(16) },
		     { "prog_cnt", &bpf_changing_count, FIELD_COUNT }, LATER_AT(32),
		     { "prog_attach_flags", FILLED(FLAGS(bpf_attach_flags)), FIELD_ANSWER }, LATER,
		     { "link_ids", FILLED(&type_uint), FIELD_ANSWER },
		     { "link_attach_flags", FILLED(FLAGS(bpf_attach_flags)), FIELD_ANSWER },
		     { "revision", &type_x64 }),
	      0);

const struct bpf_command bpf_raw_tracepoint =
	COMMAND("raw_tracepoint", FIELDS({ "name", STRING64(0) }, { "prog_fd", &type_fd },
					 LATER_AT(16), { "cookie", &type_x64 }));

const struct bpf_command bpf_new_btf =
	QUERY(NULL,
	      FIELDS({ "btf", BYTES64 }, { "btf_log_buf", &type_address64 },
		     { "btf_size", &type_uint, FIELD_COUNT }, { "btf_log_size", &type_uint },
		     { "btf_log_level", &type_uint }),
	      FIELDS(LATER_AT(28), { "btf_log_true_size", &type_uint }, LATER,
		     { "btf_flags", FLAGS(bpf_file_flags) }, { "btf_token_fd", &given_fd }),
	      TYPE_ON_FAILURE);

/* The fd belongs to the process that is asked about, so it has no path of the caller's. */
const struct bpf_command bpf_task_query = QUERY(
	"task_fd_query", FIELDS({ "pid", &type_pid }, { "fd", &type_int }, { "flags", &type_uint }),
	FIELDS({ "buf_len", &bpf_changing_count, FIELD_COUNT | AT(12) },
	       { "buf", &buffered_text, FIELD_ANSWER }, { "prog_id", &type_uint },
	       { "fd_type", ENUM(bpf_probe_types) }, { "probe_offset", &type_x64 },
	       { "probe_addr", &type_x64 }),
	TYPE_ON_FAILURE);

const struct bpf_command bpf_link_change =
	COMMAND("link_update", FIELDS({ "link_fd", &type_fd }, { "new_prog_fd", &type_fd },
				      { "flags", FLAGS(bpf_attach_flags), FIELD_KEY },
				      { "old_prog_fd", &type_fd, IF_ANY(K_BPF_F_REPLACE) }));

const struct bpf_command bpf_link_detachment = COMMAND("link_detach",
						       FIELDS({ "link_fd", &type_fd }));

const struct bpf_command bpf_statistics_request = COMMAND("enable_stats",
							  FIELDS({ "type", ENUM(bpf_statistics) }));

const struct bpf_command bpf_new_iterator =
	COMMAND("iter_create", FIELDS({ "link_fd", &type_fd }, { "flags", &type_xint }));

const struct bpf_command bpf_map_binding =
	COMMAND("prog_bind_map",
		FIELDS({ "prog_fd", &type_fd }, { "map_fd", &type_fd }, { "flags", &type_xint }));

const struct bpf_command bpf_new_token =
	COMMAND("token_create", FIELDS({ "flags", &type_xint }, { "bpffs_fd", &type_fd }));

const struct bpf_command bpf_stream_request =
	QUERY("prog_stream_read", FIELDS(PADDING(1)),
	      FIELDS({ "stream_buf", BYTES64, FIELD_ANSWER },
		     { "stream_buf_len", &type_uint, FIELD_COUNT }, { "stream_id", &type_uint },
		     { "prog_fd", &given_fd }),
	      TYPE_ON_FAILURE);

const struct bpf_command bpf_association =
	COMMAND("prog_assoc_struct_ops",
		FIELDS({ "map_fd", &type_fd }, { "prog_fd", &type_fd }, { "flags", &type_xint }));

const struct type type_bpf_command = { show_enum, .names = &bpf_commands, .size = BYTES(4) };
