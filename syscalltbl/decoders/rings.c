/* io_uring, asynchronous I/O and perf events. */
#include <linux/aio_abi.h>
#include <linux/io_uring.h>
#include <linux/perf_event.h>

#include "decoder.h"

#define AT(offset) FIELD_PLACED, BYTES(offset)

#define RING_TAIL                               \
	{ "resv1", &type_xint, FIELD_NONZERO }, \
	{                                       \
		"user_addr", &type_x64          \
	}

static const struct type submission_offsets =
	STRUCT({ "head", &type_uint }, { "tail", &type_uint }, { "ring_mask", &type_uint },
	       { "ring_entries", &type_uint }, { "flags", &type_uint }, { "dropped", &type_uint },
	       { "array", &type_uint }, RING_TAIL);

static const struct type completion_offsets =
	STRUCT({ "head", &type_uint }, { "tail", &type_uint }, { "ring_mask", &type_uint },
	       { "ring_entries", &type_uint }, { "overflow", &type_uint }, { "cqes", &type_uint },
	       { "flags", &type_uint }, RING_TAIL);

static const struct field *const ring_request =
	FIELDS({ "flags", FLAGS(io_uring_setup_flags), FIELD_PLACED | FIELD_KEY, BYTES(8) },
	       { "sq_thread_cpu", &type_xint }, { "sq_thread_idle", &type_uint }, PADDING(4),
	       { "wq_fd", &type_int, IF_ANY(IORING_SETUP_ATTACH_WQ) },
	       { "resv", ELEMENTS(&type_xint, 3), FIELD_NONZERO });

static const struct type ring_answer =
	STRUCT({ "sq_entries", &type_uint }, { "cq_entries", &type_uint },
	       { "features", FLAGS(io_uring_features), FIELD_PLACED, BYTES(20) },
	       { "sq_off", &submission_offsets, FIELD_PLACED, BYTES(40) },
	       { "cq_off", &completion_offsets });

static void finish_ring_params(const struct decoder *d, const struct value *v)
{
	struct decoder entry = decoder_at(d, AT_ENTRY);
	size_t size = size_of(d, &ring_answer);
	const u8 *before = fetch_or_address(&entry, v, size), *after = fetch(d, v->number, size);

	if (!before)
		return;
	begin_group(d, v->name, GROUP_STRUCT);
	show_fields(d, ring_request, before, size);
	if (after)
		show_fields(d, ring_answer.fields, after, size);
	end_group(d);
}

const struct type type_io_uring_params = { show_nothing, finish_ring_params, &ring_answer,
					   .copy = COPY_POINTEE };

const struct type type_io_uring_wait =
	STRUCT({ "sigmask", &type_sigset64 }, { "sigmask_sz", &type_uint, FIELD_COUNT },
	       { "min_wait_usec", &type_uint },
	       { "ts", TYPE(show_pointee, .element = &type_timespec64, .size = BYTES(8),
			    .copy = COPY_POINTEE) });

const struct type type_ring_slot = STRUCT(
	{ "offset", &type_uint }, { "resv", &type_xint, FIELD_NONZERO }, { "data", &type_u64 });

#define IOCB_HEAD                                                            \
	{ "aio_data", &type_x64 }, { "aio_key", &type_uint, FIELD_NONZERO }, \
		{ "aio_rw_flags", FLAGS(rw_flags), FIELD_NONZERO },          \
		{ "aio_lio_opcode", ENUM_OF(2, aio_commands), FIELD_KEY },   \
		{ "aio_reqprio", &type_s16, FIELD_NONZERO },                 \
	{                                                                    \
		"aio_fildes", &type_fd                                       \
	}

const struct type type_iocb_head = STRUCT(IOCB_HEAD);

#define BUFFER_OF(command) AT(offsetof(struct iocb, aio_buf)), IF_IS(0xffff, command)

static const struct type iocb_data = { show_bytes, .size = BYTES(8), .copy = COPY_BYTES };

static const struct type iocb =
	STRUCT(IOCB_HEAD, { "aio_buf", &iocb_data, BUFFER_OF(IOCB_CMD_PWRITE) },
	       { "aio_buf", &type_iovec64, BUFFER_OF(IOCB_CMD_PWRITEV) },
	       { "aio_buf", &type_iovec_ranges64, BUFFER_OF(IOCB_CMD_PREADV) },
	       { "aio_buf", &type_address64, FIELD_OTHERWISE | AT(offsetof(struct iocb, aio_buf)) },
	       { "aio_nbytes", &type_u64, FIELD_COUNT }, { "aio_offset", &type_s64 });

static const struct type iocb_pointer = { show_pointee, .element = &iocb, .copy = COPY_POINTEE };

const struct type type_iocbs = { show_array, .element = &iocb_pointer, .copy = COPY_ARRAY,
				 .flags = TYPE_OF_AIO };

/* Never shown. It has the engine copy what a request has read, for the line of that operation. */
static const struct type finished_iocb =
	STRUCT({ NULL, &type_u16, FIELD_KEY | AT(offsetof(struct iocb, aio_lio_opcode)) },
	       { "aio_buf", &iocb_data, BUFFER_OF(IOCB_CMD_PREAD) },
	       { "aio_buf", &type_iovec64, BUFFER_OF(IOCB_CMD_PREADV) },
	       { NULL, &type_u64, FIELD_COUNT }, PADDING(8));

const struct type type_io_event =
	STRUCT({ "data", &type_x64 },
	       { "obj", TYPE(show_number, .element = &finished_iocb, .size = BYTES(8),
			     .base = BASE_HEX, .copy = COPY_POINTEE, .flags = TYPE_OF_AIO) },
	       { "res", &type_s64 }, { "res2", &type_s64 });

const struct type type_io_events = { show_array, .element = &type_io_event, .copy = COPY_ARRAY,
				     .flags = TYPE_OF_AIO };

#define PRECISE_IP (3ULL << 15)

/* Abbreviated, only the bits that are set are shown. */
static void show_perf_bits(const struct decoder *d, const struct value *v)
{
	static const char *const skids[] = { "arbitrary skid", "constant skid",
					     "requested to have 0 skid", "must have 0 skid" };

	for (const struct constant *m = perf_bits.list; m < perf_bits.list + perf_bits.count; m++) {
		u64 value = (v->number & m->value) >> __builtin_ctzll(m->value);

		if (value || !d->abbreviated || m->value == PRECISE_IP)
			put_unsigned(d, m->name, value);
		if (m->value == PRECISE_IP)
			put_comment(d, skids[value]);
	}
}

#define USES_FREQUENCY (1 << 10)
#define USES_WATERMARK (1 << 14)

const struct type type_perf_event_attr = {
	show_struct,
	.size = BYTES(PERF_ATTR_SIZE_VER0),
	.fields = FIELDS(
		{ "type", ENUM(perf_types), FIELD_KEY }, { "size", ENUM(perf_attr_sizes) },
		{ "config", ENUM_OF(8, perf_hardware_events), IF_IS(~0U, PERF_TYPE_HARDWARE) },
		{ "config", ENUM_OF(8, perf_software_events), AT(8),
		  IF_IS(~0U, PERF_TYPE_SOFTWARE) },
		{ "config", &type_u64, AT(8), IF_IS(~0U, PERF_TYPE_TRACEPOINT) },
		{ "config", &type_x64, AT(8), IF_IS(~0U, PERF_TYPE_HW_CACHE) },
		{ "config", &type_x64, AT(8), IF_ANY(~3U) },
		{ NULL, &type_u64, FIELD_KEY | AT(40) },
		{ "sample_freq", &type_u64, AT(16), IF_ANY(USES_FREQUENCY) },
		{ "sample_period", &type_u64, AT(16), UNLESS(USES_FREQUENCY, USES_FREQUENCY) },
		{ "sample_type", FLAGS_OF(8, perf_sample_parts) },
		{ "read_format", FLAGS_OF(8, perf_read_formats) },
		{ "bits", TYPE(show_perf_bits, .size = BYTES(8)) },
		{ "wakeup_watermark", &type_uint, FIELD_VERBOSE, IF_ANY(USES_WATERMARK) },
		{ "wakeup_events", &type_uint, FIELD_VERBOSE | AT(48),
		  UNLESS(USES_WATERMARK, USES_WATERMARK) },
		{ "config1", &type_x64, FIELD_VERBOSE | AT(56) }),
};
