/* The sub-rows of bpf. */
#include "../bpf/attributes.h"
#include "../rows.h"

/* clang-format off */
#define ARGUMENTS(pointer, when) \
	{ { "attr", pointer, when, .count = FROM_ARG(2) }, { "size", &type_uint } }
/* clang-format on */

#define GIVEN(command) ARGUMENTS(&(command).type, AT_ENTRY)
#define ANSWERED(command) ARGUMENTS(&(command).type, AT_BOTH)

static const struct variant bpf_variants[] = {
	{ K_BPF_MAP_CREATE, GIVEN(bpf_new_map), RET_CLOEXEC_FD },
	{ K_BPF_MAP_LOOKUP_ELEM, GIVEN(bpf_lookup) },
	{ K_BPF_MAP_UPDATE_ELEM, GIVEN(bpf_update) },
	{ K_BPF_MAP_DELETE_ELEM, GIVEN(bpf_key) },
	{ K_BPF_MAP_GET_NEXT_KEY, GIVEN(bpf_next_key) },
	{ K_BPF_PROG_LOAD, ANSWERED(bpf_new_program), RET_CLOEXEC_FD },
	{ K_BPF_OBJ_PIN, GIVEN(bpf_object) },
	{ K_BPF_OBJ_GET, GIVEN(bpf_object), RET_CLOEXEC_FD },
	{ K_BPF_PROG_ATTACH, GIVEN(bpf_attachment) },
	{ K_BPF_PROG_DETACH, GIVEN(bpf_attachment) },
	{ K_BPF_PROG_TEST_RUN, GIVEN(bpf_test_run) },
	{ K_BPF_PROG_GET_NEXT_ID, ANSWERED(bpf_next_id) },
	{ K_BPF_MAP_GET_NEXT_ID, ANSWERED(bpf_next_id) },
	{ K_BPF_PROG_GET_FD_BY_ID, GIVEN(bpf_program_id), RET_CLOEXEC_FD },
	{ K_BPF_MAP_GET_FD_BY_ID, GIVEN(bpf_map_id), RET_CLOEXEC_FD },
	{ K_BPF_OBJ_GET_INFO_BY_FD, ANSWERED(bpf_info_request) },
	{ K_BPF_PROG_QUERY, ANSWERED(bpf_program_query) },
	{ K_BPF_RAW_TRACEPOINT_OPEN, GIVEN(bpf_raw_tracepoint), RET_CLOEXEC_FD },
	{ K_BPF_BTF_LOAD, ANSWERED(bpf_new_btf), RET_CLOEXEC_FD },
	{ K_BPF_BTF_GET_FD_BY_ID, GIVEN(bpf_btf_id), RET_CLOEXEC_FD },
	{ K_BPF_TASK_FD_QUERY, ANSWERED(bpf_task_query) },
	{ K_BPF_MAP_LOOKUP_AND_DELETE_ELEM, GIVEN(bpf_lookup) },
	{ K_BPF_MAP_FREEZE, GIVEN(bpf_map) },
	{ K_BPF_BTF_GET_NEXT_ID, ANSWERED(bpf_next_id) },
	{ K_BPF_MAP_LOOKUP_BATCH, ANSWERED(bpf_lookup_batch) },
	{ K_BPF_MAP_LOOKUP_AND_DELETE_BATCH, ANSWERED(bpf_lookup_batch) },
	{ K_BPF_MAP_UPDATE_BATCH, ANSWERED(bpf_update_batch) },
	{ K_BPF_MAP_DELETE_BATCH, ANSWERED(bpf_delete_batch) },
	{ K_BPF_LINK_CREATE, ARGUMENTS(&bpf_new_link, AT_ENTRY), RET_CLOEXEC_FD },
	{ K_BPF_LINK_UPDATE, GIVEN(bpf_link_change) },
	{ K_BPF_LINK_GET_FD_BY_ID, GIVEN(bpf_link_id), RET_CLOEXEC_FD },
	{ K_BPF_LINK_GET_NEXT_ID, ANSWERED(bpf_next_id) },
	{ K_BPF_ENABLE_STATS, GIVEN(bpf_statistics_request), RET_CLOEXEC_FD },
	{ K_BPF_ITER_CREATE, GIVEN(bpf_new_iterator), RET_CLOEXEC_FD },
	{ K_BPF_LINK_DETACH, GIVEN(bpf_link_detachment) },
	{ K_BPF_PROG_BIND_MAP, GIVEN(bpf_map_binding) },
	{ K_BPF_TOKEN_CREATE, GIVEN(bpf_new_token), RET_CLOEXEC_FD },
	{ K_BPF_PROG_STREAM_READ_BY_FD, ANSWERED(bpf_stream_request) },
	{ K_BPF_PROG_ASSOC_STRUCT_OPS, GIVEN(bpf_association) },
};

const struct selector bpf_selector = SELECTOR(0, 1, ~0U, bpf_variants);
