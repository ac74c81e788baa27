/*
 * The attributes of bpf() are a union with a member for each command. Members have grown over time,
 * and the kernel takes one of any size as if zeros followed it.
 */
#pragma once

#include "../decoders/decoder.h"

/* More than any member of the union, or any struct that describes an object, has. */
#define ATTRIBUTES_MAX 256

/* The fields after this one came later. They are shown only if the program's size reaches them. */
/* clang-format off */
#define LATER { NULL, &bpf_version_mark }
#define LATER_AT(offset) { NULL, &bpf_version_mark, AT(offset) }
/* clang-format on */

#define STRING64(most) TYPE(show_string, .size = BYTES(8), .limit = (most), .copy = COPY_STRING)

/* An array that the kernel fills. Its count is the room at the entry, and the total at the exit. */
#define FILLED(of) TYPE(show_filled, .element = (of), .size = BYTES(8), .copy = COPY_ARRAY)

/* The types in this header are only for fields that are shown through one of these. */
struct attribute_view {
	struct decoder d;
	const struct field *fields; /* Those that are being shown. */
	size_t size; /* As the program gave it. */
	u8 now[ATTRIBUTES_MAX]; /* After a call that left no answer, the same as @before. */
	u8 before[ATTRIBUTES_MAX];
};

static inline const struct attribute_view *attribute_view_of(const struct decoder *d)
{
	return container_of(d, const struct attribute_view, d);
}

/* Returns false unless the @size bytes at @addr were copied at the entry. */
bool attribute_view_open(struct attribute_view *view, const struct decoder *d, u64 addr, u64 size);

/* Shows as many of @fields as the size reaches. Returns where the last of them all ends. */
size_t attribute_view_show(struct attribute_view *view, const struct field *fields);

/* Shows what @v has from @known on, unless that is all 0. */
void put_unknown_attributes(const struct decoder *d, const struct value *v, size_t known);

/* How many of the elements that @v points to the kernel has stored. */
u64 filled_count(const struct decoder *d, const struct value *v);

struct bpf_command {
	struct type type;
	const char *member; /* The name that it has in the union, if any. */
	const struct field *questions;
	const struct field *answers; /* They follow the questions, and are shown at the exit. */
};

show_function show_bpf_command, finish_bpf_command, show_filled, show_bpf_program;

extern const struct type bpf_version_mark, bpf_changing_count, bpf_object_name, bpf_target,
	bpf_query_target, bpf_instruction;

/* Pointers to the attributes of a command, and to what describes an object. */
extern const struct type bpf_new_link, bpf_object_info;

extern const struct bpf_command bpf_new_map, bpf_lookup, bpf_update, bpf_key, bpf_next_key, bpf_map,
	bpf_lookup_batch, bpf_update_batch, bpf_delete_batch, bpf_new_program, bpf_object,
	bpf_attachment, bpf_test_run, bpf_next_id, bpf_program_id, bpf_map_id, bpf_btf_id,
	bpf_link_id, bpf_info_request, bpf_program_query, bpf_raw_tracepoint, bpf_new_btf,
	bpf_task_query, bpf_link_change, bpf_link_detachment, bpf_statistics_request,
	bpf_new_iterator, bpf_map_binding, bpf_new_token, bpf_stream_request, bpf_association;
