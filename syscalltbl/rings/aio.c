/* The requests and results of Linux AIO. */
#include <linux/aio_abi.h>

#include "../decoders/decoder.h"

/*
 * The end of an iocb is copied apart, because the model knows an iocb by the size of the rest.
 * Engines do not look up aio_resfd, which nearly every request leaves at 0.
 */
static const struct type tail =
	STRUCT(PADDING(8), { "aio_flags", FLAGS(aio_flags), FIELD_KEY | FIELD_NONZERO },
	       { "aio_resfd", TYPE(show_fd, .size = BYTES(4)), IF_ANY(IOCB_FLAG_RESFD) },
	       { "aio_resfd", &type_xint, FIELD_NONZERO | FIELD_OTHERWISE | AT(12) });

static void show_tail(const struct decoder *d, const struct value *v)
{
	const u8 *raw = fetch(d, v->number, size_of(d, &tail));

	if (raw)
		show_fields(d, tail.fields, raw, size_of(d, &tail));
}

static void show_priority(const struct decoder *d, const struct value *v)
{
	const u8 *flags = fetch(d, d->struct_address + offsetof(struct iocb, aio_flags), 4);

	if (flags && load_unsigned(flags, 4) & IOCB_FLAG_IOPRIO)
		show_as(d, v->name, &type_ioprio, v->number);
	else if (v->number)
		show_as(d, v->name, &type_s16, v->number);
}

/* clang-format off */
#define IOCB_HEAD							\
	{ "aio_data", &type_x64 },					\
	{ "aio_key", &type_uint, FIELD_NONZERO },			\
	{ "aio_rw_flags", FLAGS(rw_flags), FIELD_NONZERO },		\
	{ "aio_lio_opcode", ENUM_OF(2, aio_commands), FIELD_KEY },	\
	{ "aio_reqprio", TYPE(show_priority, .size = BYTES(2)) },	\
	{ "aio_fildes", &type_fd }
/* clang-format on */

const struct type type_iocb_head = STRUCT(IOCB_HEAD, PADDING(40));

#define FOR(command) IF_IS(0xffff, command)
#define FOR_PLAIN_TRANSFERS IF_IS(0xfffe, IOCB_CMD_PREAD)
#define BUFFER_OF(command) AT(offsetof(struct iocb, aio_buf)), FOR(command)

/* Of any other request, strace shows only what all have in common. */
static bool has_details(u16 command)
{
	return command <= IOCB_CMD_PWRITE || command == IOCB_CMD_POLL ||
	       command == IOCB_CMD_PREADV || command == IOCB_CMD_PWRITEV;
}

static void show_iocb(const struct decoder *d, const struct value *v)
{
	begin_group(d, v->name, GROUP_STRUCT);
	show_fields(
		d, v->type->fields, v->bytes,
		has_details(load_unsigned(v->bytes + offsetof(struct iocb, aio_lio_opcode), 2)) ?
			v->count :
			offsetof(struct iocb, aio_buf));
	end_group(d);
}

static const struct type iocb_data = { show_bytes, .size = BYTES(8), .copy = COPY_BYTES };

static const struct type iocb = {
	show_iocb,
	.fields = FIELDS(IOCB_HEAD, { "aio_buf", &type_x64, BUFFER_OF(IOCB_CMD_PREAD) },
			 { "aio_buf", &iocb_data, BUFFER_OF(IOCB_CMD_PWRITE) },
			 { "aio_buf", &type_iovec64, BUFFER_OF(IOCB_CMD_PWRITEV) },
			 { "aio_buf", &type_iovec_ranges64, BUFFER_OF(IOCB_CMD_PREADV) },
			 { "aio_buf", FLAGS_OF(8, poll_events), BUFFER_OF(IOCB_CMD_POLL) },
			 { "aio_nbytes", &type_u64, FIELD_COUNT, FOR_PLAIN_TRANSFERS },
			 { "aio_offset", &type_s64, UNLESS(0xffff, IOCB_CMD_POLL) },
			 { "tail", TYPE(show_tail, .element = &tail, .copy = COPY_POINTEE,
					.flags = TYPE_IN_PLACE) }),
};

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
