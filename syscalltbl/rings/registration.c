/* The structs of io_uring_register. */
#include <stdio.h>

#include "rings.h"

static void show_opcode(const struct decoder *d, const struct value *v)
{
	u64 flags = v->number & K_IORING_REGISTER_USE_REGISTERED_RING;

	if (!flags) {
		put_enum(d, v->name, &io_uring_register_ops, v->number);
		return;
	}
	begin_group(d, v->name, GROUP_OR);
	put_enum(d, NULL, &io_uring_register_ops, v->number & ~flags);
	put_flags(d, NULL, &ring_register_flags, flags);
	end_group(d);
}

const struct type type_ring_register_op = { show_opcode, .size = BYTES(4) };

static void show_new_file(const struct decoder *d, const struct value *v)
{
	if (name_of(d, &ring_file_markers, v->number))
		put_enum(d, v->name, &ring_file_markers, v->number);
	else
		show_fd(d, v);
}

static const struct type new_file = { show_new_file, .size = BYTES(4), .copy = COPY_FD };

#define RESOURCES(of)                                                                             \
	GROWING(0, 0, { "nr", &type_uint, FIELD_COUNT }, { "flags", FLAGS(ring_resource_flags) }, \
		RESERVED("resv2", type_x64), { "data", ARRAY64(of) },                             \
		{ "tags", ARRAY64(&type_x64) })

const struct type ring_files = RESOURCES(&type_fd);
const struct type ring_buffers = RESOURCES(&type_range);

#define CHANGE(of)                                                           \
	GROWING(0, 0, { "offset", &type_uint }, RESERVED("resv", type_xint), \
		{ "data", ARRAY64(of) }, { "tags", ARRAY64(&type_x64) },     \
		{ "nr", &type_uint, FIELD_COUNT }, RESERVED("resv2", type_xint))

const struct type ring_files_change = CHANGE(&new_file);
const struct type ring_buffers_change = CHANGE(&type_range);

static void show_updated_files(const struct decoder *d, const struct value *v)
{
	show_counted(d, v->name, ARRAY64(&new_file), v->number, nr_args_of(d));
}

/*
 * A plan cannot count what a field points to by an argument. So it copies a fixed number of fds,
 * and finds the paths of as many as it has operations for.
 */
static const struct type first_files = STRUCT({ "fds", ELEMENTS(&type_fd, 8) }, PADDING(992));

static const struct type files_update =
	STRUCT({ "offset", &type_uint }, RESERVED("resv", type_xint),
	       { "fds", TYPE(show_updated_files, .element = &first_files, .size = BYTES(8),
			     .copy = COPY_POINTEE) });

const struct type ring_files_update = { show_pointee, .element = &files_update,
					.copy = COPY_POINTEE };

#define CPU_MASK_MAX 1024

/* The kernel refuses a mask that it cannot read to its end. */
static void show_cpus(const struct decoder *d, const struct value *v)
{
	if (fetch_or_address(d, v, MIN(v->count, CPU_MASK_MAX)))
		type_cpu_set.show(d, v);
}

const struct type ring_cpus = { show_cpus, .limit = CPU_MASK_MAX, .copy = COPY_BYTES };

/* The operand of an unknown opcode has no name, and is shown as a comment on it. */
static void show_unknown_operand(const struct decoder *d, const struct value *v)
{
	char text[16];

	snprintf(text, sizeof(text), "op: %#llx", v->number);
	put_comment(d, text);
}

#define RESTRICTS(what) AT(2), IF_IS(0xffff, K_IORING_RESTRICTION_##what)

const struct type ring_restriction =
	STRUCT({ "opcode", ENUM_OF(2, ring_restrictions), FIELD_KEY },
	       { "register_op", ENUM_OF(1, io_uring_register_ops), RESTRICTS(REGISTER_OP) },
	       { "sqe_op", ENUM_OF(1, ring_opcodes), RESTRICTS(SQE_OP) },
	       { "sqe_flags", FLAGS_OF(1, sqe_flags), RESTRICTS(SQE_FLAGS_ALLOWED) },
	       { "sqe_flags", FLAGS_OF(1, sqe_flags), RESTRICTS(SQE_FLAGS_REQUIRED) },
	       { "op", TYPE(show_unknown_operand, .size = BYTES(1)), FIELD_OTHERWISE | AT(2) },
	       RESERVED("resv", type_x8), RESERVED_ARRAY("resv2", type_xint, 3));

/* All ones lets the kernel choose the slot. */
static void show_wanted_slot(const struct decoder *d, const struct value *v)
{
	put_signed(d, v->name, v->number == UINT32_MAX ? -1 : (s64)v->number);
}

const struct type ring_new_slot = STRUCT({ "offset", TYPE(show_wanted_slot, .size = BYTES(4)) },
					 RESERVED("resv", type_xint), { "data", &type_fd },
					 PADDING(4));

const struct type ring_old_slot = STRUCT({ "offset", &type_uint }, RESERVED("resv", type_xint),
					 RESERVED("data", type_x64));

const struct type ring_buffer_ring = STRUCT(
	{ "ring_addr", &type_address64 }, { "ring_entries", &type_uint }, { "bgid", &type_u16 },
	{ "flags", &type_x16 }, { "min_left", &type_uint }, RESERVED_ARRAY("resv", type_xint, 5));

const struct type ring_buffer_status = STRUCT({ "buf_group", &type_xint }, { "head", &type_xint },
					      RESERVED_ARRAY("resv", type_xint, 8));

/* A timeout of -1 in both its parts is none. */
static const struct type timeout = STRUCT({ "tv_sec", &type_s64 }, { "tv_nsec", &type_s64 });

const struct type ring_cancellation = STRUCT(
	{ "addr", &type_address64 }, { "fd", &type_fd }, { "flags", FLAGS(ring_cancel_flags) },
	{ "timeout", &timeout }, { "opcode", ENUM_OF(1, ring_opcodes) },
	RESERVED_ARRAY("pad", type_x8, 7), RESERVED_ARRAY("pad2", type_x64, 3));

const struct type ring_file_range = STRUCT({ "off", &type_uint }, { "len", &type_uint },
					   RESERVED("resv", type_x64));

const struct type ring_napi =
	STRUCT({ "busy_poll_to", &type_xint }, { "prefer_busy_poll", &type_x8 },
	       { "opcode", ENUM_OF(1, ring_napi_operations), FIELD_KEY },
	       RESERVED_ARRAY("pad", type_x8, 2),
	       { "op_param", ENUM(ring_napi_strategies), IF_IS(0xff, K_IO_URING_NAPI_REGISTER_OP) },
	       { "op_param", &type_xint, FIELD_OTHERWISE | AT(8) }, RESERVED("resv", type_xint));

const struct type ring_clock = STRUCT({ "clockid", ENUM(clocks) },
				      RESERVED_ARRAY("__resv", type_xint, 3));

/* A ring that is registered is given by its index, which is no fd. */
const struct type ring_buffer_clone = STRUCT(
	{ NULL, &type_uint, FIELD_KEY | AT(4) },
	{ "src_fd", &type_int, AT(0), IF_ANY(K_IORING_REGISTER_SRC_REGISTERED) },
	{ "src_fd", &type_fd, FIELD_OTHERWISE | AT(0) }, { "flags", FLAGS(ring_clone_flags) },
	{ "src_off", &type_uint }, { "dst_off", &type_uint }, { "nr", &type_uint },
	RESERVED_ARRAY("pad", type_xint, 3));

static const struct type ring_memory = STRUCT({ "user_addr", &type_x64 });

const struct type ring_resizing =
	STRUCT({ "sq_entries", &type_uint }, { "cq_entries", &type_uint },
	       { "flags", FLAGS(io_uring_setup_flags) },
	       { "sq_off", &ring_memory, FIELD_NONZERO | AT(72) },
	       { "cq_off", &ring_memory, FIELD_NONZERO | AT(112) },
	       { "resv", ELEMENTS(&type_xint, 3), FIELD_NONZERO | AT(28) });

const struct type ring_region = STRUCT({ "region_uptr", &type_address64 },
				       { "flags", FLAGS_OF(8, ring_region_flags) },
				       RESERVED_ARRAY("__resv", type_x64, 2));

static const struct type refill_offsets =
	STRUCT({ "head", &type_uint }, { "tail", &type_uint }, { "rqes", &type_uint },
	       RESERVED("__resv2", type_xint), RESERVED_ARRAY("__resv", type_x64, 2));

const struct type ring_receive_queue =
	STRUCT({ "if_idx", &type_uint }, { "if_rxq", &type_uint }, { "rq_entries", &type_uint },
	       { "flags", FLAGS(zcrx_register_flags) }, { "area_ptr", &type_address64 },
	       { "region_ptr", &type_address64 }, { "offsets", &refill_offsets },
	       { "zcrx_id", &type_uint }, { "rx_buf_len", &type_uint },
	       { "event_desc", &type_address64 }, RESERVED_ARRAY("__resv", type_x64, 2));

static const struct type flush = STRUCT(RESERVED_ARRAY("__resv", type_x64, 6));
static const struct type exported = STRUCT({ "zcrx_fd", &type_fd },
					   RESERVED_ARRAY("__resv1", type_xint, 11));
static const struct type armed = STRUCT({ "event_type", ENUM(zcrx_events) },
					RESERVED_ARRAY("__resv", type_xint, 11));

#define CONTROLS(what) AT(24), IF_IS(~0U, K_ZCRX_CTRL_##what)

const struct type ring_receive_control =
	STRUCT({ "zcrx_id", &type_uint }, { "op", ENUM(zcrx_controls), FIELD_KEY },
	       RESERVED_ARRAY("__resv", type_x64, 2), { "zc_flush", &flush, CONTROLS(FLUSH_RQ) },
	       { "zc_export", &exported, FIELD_ANSWER | CONTROLS(EXPORT) },
	       { "zc_arm_event", &armed, CONTROLS(ARM_EVENT) });
