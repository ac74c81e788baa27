/* The sub-rows of io_uring_enter and io_uring_register. */
#include "../rings/rings.h"
#include "../rows.h"

/* clang-format off */
#define WAIT_ARGUMENTS \
	{ { "arg", SIZED(&type_io_uring_wait), .count = FROM_ARG(5) }, { "argsz", &type_ulong } }
#define WAIT_OFFSET { { "arg", &type_ulong }, { "argsz", &type_ulong } }
#define SIGNAL_MASK \
	{ { "sigset", &type_sigset, .count = FROM_ARG(5) }, { "sigsetsize", &type_ulong } }

/* A ring that is registered is given by its index, which is no fd. A variant has five arguments. */
#define BY_INDEX(name, pointer, ...)								\
	.selector = &(const struct selector){ 3, 0, 0, &(const struct variant){ 0, {		\
		{ "fd", &type_uint }, { "to_submit", &type_uint }, { "min_complete", &type_uint },\
		{ "flags", FLAGS(io_uring_enter_flags) }, { name, pointer, __VA_ARGS__ } } }, 1 }
/* clang-format on */

#define EXTENDED K_IORING_ENTER_EXT_ARG
#define IN_REGION K_IORING_ENTER_EXT_ARG_REG
#define REGISTERED K_IORING_ENTER_REGISTERED_RING

/* No kernel has these flags, so it refuses the call before it looks at any other argument. */
#define REFUSED 0xffff0000

static const struct variant enter_variants[] = {
	{ EXTENDED, WAIT_ARGUMENTS },
	{ IN_REGION, WAIT_OFFSET },
	{ REGISTERED, SIGNAL_MASK, BY_INDEX("sigset", &type_sigset, .count = FROM_ARG(5)) },
	{ REGISTERED | EXTENDED, WAIT_ARGUMENTS,
	  BY_INDEX("arg", SIZED(&type_io_uring_wait), .count = FROM_ARG(5)) },
	{ REGISTERED | IN_REGION, WAIT_OFFSET, BY_INDEX("arg", &type_ulong) },
	{ REGISTERED | EXTENDED | IN_REGION, SIGNAL_MASK, BY_INDEX("sigset", &type_address) },
};

const struct selector io_uring_enter_selector =
	SELECTOR(3, 4, EXTENDED | IN_REGION | REGISTERED | REFUSED, enter_variants);

/* Most opcodes that take one struct demand that nr_args is 1, and one demands 0. */
static void show_if_one(const struct decoder *d, const struct value *v)
{
	(v->count == 1 ? show_pointee : show_address)(d, v);
}

static void finish_if_one(const struct decoder *d, const struct value *v)
{
	if (v->count == 1)
		finish_exchange(d, v);
}

static void show_questions_if_one(const struct decoder *d, const struct value *v)
{
	(v->count == 1 ? show_questions : show_address)(d, v);
}

static void finish_answers_if_one(const struct decoder *d, const struct value *v)
{
	if (v->count == 1)
		finish_answers(d, v);
}

static void show_if_none(const struct decoder *d, const struct value *v)
{
	(v->count == 0 ? show_pointee : show_address)(d, v);
}

#define ONE(type) TYPE(show_if_one, finish_if_one, &(type), .copy = COPY_POINTEE)
#define ONE_COMPLETED(type) \
	TYPE(show_questions_if_one, finish_answers_if_one, &(type), .copy = COPY_POINTEE)
#define UNCOUNTED(type) TYPE(show_if_none, .element = &(type), .copy = COPY_POINTEE)

/* clang-format off */
#define ARG_AT(moment, pointer) \
	{ { "arg", pointer, moment, .count = FROM_ARG(3) }, { "nr_args", &type_uint } }
/* clang-format on */

#define ARG(pointer) ARG_AT(AT_ENTRY, pointer)

static const struct variant register_variants[] = {
	{ K_IORING_REGISTER_BUFFERS, ARG(ARRAY(&type_range)) },
	{ K_IORING_REGISTER_FILES, ARG(ARRAY(&type_fd)) },
	{ K_IORING_REGISTER_EVENTFD, ARG(ARRAY(&type_fd)) },
	{ K_IORING_REGISTER_FILES_UPDATE, ARG(&ring_files_update) },
	{ K_IORING_REGISTER_EVENTFD_ASYNC, ARG(ARRAY(&type_fd)) },
	{ K_IORING_REGISTER_PROBE, ARG_AT(AT_BOTH, &ring_probe) },
	{ K_IORING_REGISTER_RESTRICTIONS, ARG(ARRAY(&ring_restriction)) },
	{ K_IORING_REGISTER_FILES2, ARG(SIZED(&ring_files)) },
	{ K_IORING_REGISTER_FILES_UPDATE2, ARG(SIZED(&ring_files_change)) },
	{ K_IORING_REGISTER_BUFFERS2, ARG(SIZED(&ring_buffers)) },
	{ K_IORING_REGISTER_BUFFERS_UPDATE, ARG(SIZED(&ring_buffers_change)) },
	{ K_IORING_REGISTER_IOWQ_AFF, ARG(&ring_cpus) },
	{ K_IORING_REGISTER_IOWQ_MAX_WORKERS, ARG_AT(AT_BOTH, &ring_worker_limits) },
	{ K_IORING_REGISTER_RING_FDS, ARG(ARRAY(&ring_new_slot)) },
	{ K_IORING_UNREGISTER_RING_FDS, ARG(ARRAY(&ring_old_slot)) },
	{ K_IORING_REGISTER_PBUF_RING, ARG(ONE(ring_buffer_ring)) },
	{ K_IORING_UNREGISTER_PBUF_RING, ARG(ONE(ring_buffer_ring)) },
	{ K_IORING_REGISTER_SYNC_CANCEL, ARG(ONE(ring_cancellation)) },
	{ K_IORING_REGISTER_FILE_ALLOC_RANGE, ARG(ONE(ring_file_range)) },
	{ K_IORING_REGISTER_PBUF_STATUS, ARG_AT(AT_EXIT, ONE(ring_buffer_status)) },
	{ K_IORING_REGISTER_NAPI, ARG_AT(AT_BOTH, ONE(ring_napi)) },
	{ K_IORING_UNREGISTER_NAPI, ARG_AT(AT_EXIT, ONE(ring_napi)) },
	{ K_IORING_REGISTER_CLOCK, ARG(UNCOUNTED(ring_clock)) },
	{ K_IORING_REGISTER_CLONE_BUFFERS, ARG(ONE(ring_buffer_clone)) },
	{ K_IORING_REGISTER_SEND_MSG_RING, ARG(&ring_entry) },
	{ K_IORING_REGISTER_ZCRX_IFQ, ARG(ONE(ring_receive_queue)) },
	{ K_IORING_REGISTER_RESIZE_RINGS, ARG(ONE(ring_resizing)) },
	{ K_IORING_REGISTER_MEM_REGION, ARG(ONE(ring_region)) },
	{ K_IORING_REGISTER_QUERY, ARG_AT(AT_EXIT, &ring_query) },
	{ K_IORING_REGISTER_ZCRX_CTRL, ARG_AT(AT_BOTH, ONE_COMPLETED(ring_receive_control)) },
};

static const struct selector opcode_selector =
	SELECTOR(1, 2, ~K_IORING_REGISTER_USE_REGISTERED_RING, register_variants);

#define RING_IS(type)                           \
	{ { "fd", &(type) },                    \
	  { "opcode", &type_ring_register_op }, \
	  { "arg", &type_address },             \
	  { "nr_args", &type_uint } },          \
		.selector = &opcode_selector

static const struct variant ring_variants[] = {
	{ 0, RING_IS(type_fd) },
	{ K_IORING_REGISTER_USE_REGISTERED_RING, RING_IS(type_uint) },
};

const struct selector io_uring_register_selector =
	SELECTOR(1, 0, K_IORING_REGISTER_USE_REGISTERED_RING, ring_variants);
