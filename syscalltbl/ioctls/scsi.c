/* The ioctls of SCSI devices. SG_IO has two forms, and the first int of its struct tells which. */
#include "ioctls.h"

#define V3 'S'
#define V4 'Q'

static void show_reset(const struct decoder *d, const struct value *v)
{
	if (!(v->number & K_SG_SCSI_RESET_NO_ESCALATE)) {
		show_enum(d, v);
		return;
	}
	begin_group(d, v->name, GROUP_OR);
	put_flags(d, NULL, &sg_reset_flags, K_SG_SCSI_RESET_NO_ESCALATE);
	put_enum(d, NULL, v->type->names, v->number & ~K_SG_SCSI_RESET_NO_ESCALATE);
	end_group(d);
}

static const struct type reset = { show_reset, .names = &sg_resets, .size = BYTES(4) };

static const struct type identity =
	STRUCT({ "host_no", &type_int }, { "channel", &type_int }, { "scsi_id", &type_xint },
	       { "lun", &type_int }, { "scsi_type", &type_xint }, { "h_cmd_per_lun", &type_s16 },
	       { "d_queue_depth", &type_s16 }, PADDING(8));

static const struct type first_request =
	STRUCT({ "req_state", &type_s8 }, { "orphan", &type_s8 }, { "sg_io_owned", &type_s8 },
	       { "problem", &type_s8 }, { "pack_id", &type_int }, { "usr_ptr", &type_address },
	       { "duration", &type_uint }, PADDING(4));

/* The data is one buffer, or a list of iovecs if they have a count. */
static void put_data(const struct decoder *d, const char *name, u64 addr, u32 iovecs, u32 len)
{
	if (iovecs)
		put_iovecs(d, name, &type_bytes, addr, iovecs, len);
	else
		show_counted(d, name, &type_hex_bytes, addr, len);
}

/* What the device did not fill in is the residue. */
static u32 less_residue(u32 len, s32 residue)
{
	return residue > 0 && (u32)residue <= len ? len - residue : len;
}

#define WORDS(offset, words) FIELD_PLACED, BY_WORD((offset) + 8 * (words), (offset) + 4 * (words))

static const struct type header_v3 = STRUCT(
	PADDING(4), { "dxfer_direction", ENUM(sg_directions), FIELD_QUESTION },
	{ "cmd_len", &type_u8, FIELD_QUESTION },
	{ "cmdp", &type_hex_bytes, FIELD_QUESTION | WORDS(16, 1), .counted_by = "cmd_len" },
	{ "mx_sb_len", &type_u8, FIELD_QUESTION | AT(9) },
	{ "iovec_count", &type_u16, FIELD_QUESTION }, { "dxfer_len", &type_uint, FIELD_QUESTION },
	{ "timeout", &type_uint, FIELD_QUESTION | WORDS(16, 3) },
	{ "flags", FLAGS(sg_flags), FIELD_QUESTION }, { NULL, &type_int }, { NULL, &type_address },
	{ "status", &type_x8, FIELD_ANSWER }, { "masked_status", &type_x8, FIELD_ANSWER },
	{ "msg_status", &type_x8, FIELD_ANSWER }, { "sb_len_wr", &type_u8, FIELD_ANSWER },
	{ "sbp", &type_hex_bytes, FIELD_ANSWER | WORDS(16, 2), .counted_by = "sb_len_wr" },
	{ "host_status", &type_x16, FIELD_ANSWER | WORDS(28, 5) },
	{ "driver_status", &type_x16, FIELD_ANSWER }, { "resid", &type_int, FIELD_ANSWER },
	{ "duration", &type_uint, FIELD_ANSWER }, { "info", FLAGS(sg_outcomes), FIELD_ANSWER });

static void put_v3(const struct decoder *d, const u8 *raw)
{
	u32 direction = load_unsigned(raw + 4, 4), iovecs = load_unsigned(raw + 10, 2);
	u32 len = load_unsigned(raw + 12, 4), size = size_of(d, &header_v3);
	u32 received = less_residue(len, load_signed(raw + 32 + 5UL * d->abi->long_size, 4));
	u64 data = load_long(d, raw + 16, 0);

	if (d->when == AT_EXIT && direction == K_SG_DXFER_FROM_DEV)
		put_data(d, "dxferp", data, iovecs, received);
	if (d->when == AT_EXIT && direction == K_SG_DXFER_TO_FROM_DEV && received) {
		put_changed(d);
		put_data(d, "dxferp", data, iovecs, received);
	}
	show_fields(d, header_v3.fields, raw, size);
	if (d->when == AT_ENTRY &&
	    (direction == K_SG_DXFER_TO_DEV || direction == K_SG_DXFER_TO_FROM_DEV))
		put_data(d, "dxferp", data, iovecs, len);
}

/* Offsets in a struct sg_io_v4. */
enum {
	OUT_IOVECS = 56,
	OUT_LEN = 60,
	IN_IOVECS = 64,
	IN_LEN = 68,
	OUT_DATA = 72,
	IN_DATA = 80,
	IN_RESIDUE = 136,
	V4_SIZE = 160,
};

/* These two lie at a known place in the whole struct, and so can find their lengths. */
static void show_sent(const struct decoder *d, const struct value *v)
{
	const u8 *raw = v->bytes - OUT_DATA;

	put_data(d, v->name, v->number, load_unsigned(raw + OUT_IOVECS, 4),
		 load_unsigned(raw + OUT_LEN, 4));
}

static void show_received(const struct decoder *d, const struct value *v)
{
	const u8 *raw = v->bytes - IN_DATA;

	put_data(d, v->name, v->number, load_unsigned(raw + IN_IOVECS, 4),
		 less_residue(load_unsigned(raw + IN_LEN, 4), load_signed(raw + IN_RESIDUE, 4)));
}

static void show_bytes64(const struct decoder *d, const struct value *v)
{
	type_hex_bytes.show(d, v);
}

static const struct type bytes64 = { show_bytes64, .size = BYTES(8), .copy = COPY_BYTES };

static const struct type header_v4 = STRUCT(
	PADDING(4), { "protocol", ENUM(bsg_protocols), FIELD_QUESTION },
	{ "subprotocol", ENUM(bsg_subprotocols), FIELD_QUESTION },
	{ "request_len", &type_uint, FIELD_QUESTION },
	{ "request", &bytes64, FIELD_QUESTION, .counted_by = "request_len" },
	{ "request_tag", &type_x64, FIELD_QUESTION },
	{ "request_attr", &type_uint, FIELD_QUESTION },
	{ "request_priority", &type_uint, FIELD_QUESTION },
	{ "request_extra", &type_uint, FIELD_QUESTION },
	{ "max_response_len", &type_uint, FIELD_QUESTION },
	{ "dout_iovec_count", &type_uint, FIELD_QUESTION | AT(OUT_IOVECS) },
	{ "dout_xfer_len", &type_uint, FIELD_QUESTION },
	{ "din_iovec_count", &type_uint, FIELD_QUESTION },
	{ "din_xfer_len", &type_uint, FIELD_QUESTION },
	{ "dout_xferp", TYPE(show_sent, .size = BYTES(8)), FIELD_QUESTION },
	{ "timeout", &type_uint, FIELD_QUESTION | AT(88) },
	{ "flags", FLAGS(bsg_flags), FIELD_QUESTION }, { "usr_ptr", &type_x64, FIELD_QUESTION },
	{ "response_len", &type_uint, FIELD_ANSWER | AT(132) },
	{ "response", &bytes64, FIELD_ANSWER | AT(48), .counted_by = "response_len" },
	{ "din_xferp", TYPE(show_received, .size = BYTES(8)), FIELD_ANSWER | AT(IN_DATA) },
	{ "driver_status", &type_xint, FIELD_ANSWER | AT(108) },
	{ "transport_status", &type_xint, FIELD_ANSWER },
	{ "device_status", &type_xint, FIELD_ANSWER }, { "retry_delay", &type_uint, FIELD_ANSWER },
	{ "info", FLAGS(sg_outcomes), FIELD_ANSWER }, { "duration", &type_uint, FIELD_ANSWER },
	{ "response_len", &type_uint, FIELD_ANSWER }, { "din_resid", &type_int, FIELD_ANSWER },
	{ "dout_resid", &type_int, FIELD_ANSWER }, { "generated_tag", &type_x64, FIELD_ANSWER },
	PADDING(8));

static u32 form_of(const struct decoder *d, u64 addr)
{
	struct decoder entry = decoder_at(d, AT_ENTRY);
	const u8 *raw = fetch(&entry, addr, 4);

	return raw ? load_unsigned(raw, 4) : 0;
}

static const u8 *fetch_header(const struct decoder *d, u64 addr, u32 form)
{
	return fetch(d, addr, form == V3 ? size_of(d, &header_v3) : V4_SIZE);
}

static void put_header(const struct decoder *d, const u8 *raw, u32 form)
{
	if (form == V3)
		put_v3(d, raw);
	else
		show_fields(d, header_v4.fields, raw, V4_SIZE);
}

/* The struct stays open for the exit. */
static void show_command(const struct decoder *d, const struct value *v)
{
	u32 form = form_of(d, v->number);
	const u8 *raw = fetch_header(d, v->number, form);

	if (form != V3 && form != V4) {
		show_as(d, v->name, POINTER(&type_uint), v->number);
		return;
	}
	begin_group(d, v->name, GROUP_STRUCT);
	show_character(d, &(struct value){ form == V3 ? "interface_id" : "guard", .number = form });
	if (raw)
		put_header(d, raw, form);
	else
		put_address(d, NULL, v->number + 4);
}

static void finish_command(const struct decoder *d, const struct value *v)
{
	struct decoder entry = decoder_at(d, AT_ENTRY);
	u32 form = form_of(d, v->number);
	const u8 *raw = fetch_header(d, v->number, form);

	if (form != V3 && form != V4)
		return;
	if (raw && fetch_header(&entry, v->number, form))
		put_header(d, raw, form);
	end_group(d);
}

/* What is copied for either form. A plan cannot tell iovecs from a buffer, so it takes both. */
#define COPY(name, type, flags, form, count)                               \
	{                                                                  \
		name, type, flags, IF_IS(~0U, form), .counted_by = (count) \
	}

static const struct type iovec = STRUCT({ "iov_base", &type_bytes },
					{ "iov_len", &type_ulong, FIELD_COUNT });

static const struct type either_header = {
	.size = BYTES(V4_SIZE),
	.fields = FIELDS(
		{ NULL, &type_uint, FIELD_KEY }, { "cmd_len", &type_u8, AT(8) },
		{ "iovec_count", &type_u16, AT(10) }, { "dxfer_len", &type_uint },
		{ "sb_len_wr", &type_u8, WORDS(27, 5) },
		COPY("dxferp", &type_bytes, AT(16), V3, "dxfer_len"),
		COPY("dxferp", ARRAY(&iovec), AT(16), V3, "iovec_count"),
		COPY("cmdp", &type_bytes, FIELD_QUESTION | WORDS(16, 1), V3, "cmd_len"),
		COPY("sbp", &type_bytes, FIELD_ANSWER | WORDS(16, 2), V3, "sb_len_wr"),
		{ "request_len", &type_uint, AT(12) },
		{ "dout_iovec_count", &type_uint, AT(OUT_IOVECS) }, { "dout_xfer_len", &type_uint },
		{ "din_iovec_count", &type_uint }, { "din_xfer_len", &type_uint },
		{ "response_len", &type_uint, AT(132) },
		COPY("request", &bytes64, FIELD_QUESTION | AT(16), V4, "request_len"),
		COPY("dout_xferp", &bytes64, FIELD_QUESTION | AT(OUT_DATA), V4, "dout_xfer_len"),
		COPY("dout_xferp", ARRAY64(&iovec), FIELD_QUESTION | AT(OUT_DATA), V4,
		     "dout_iovec_count"),
		COPY("response", &bytes64, FIELD_ANSWER | AT(48), V4, "response_len"),
		COPY("din_xferp", &bytes64, FIELD_ANSWER | AT(IN_DATA), V4, "din_xfer_len"),
		COPY("din_xferp", ARRAY64(&iovec), FIELD_ANSWER | AT(IN_DATA), V4,
		     "din_iovec_count"))
};

static const struct type command = { show_command, finish_command, &either_header,
				     .copy = COPY_POINTEE, .flags = TYPE_ON_FAILURE };

static const struct variant requests[] = {
	IOCTL(SG_IO, &command, AT_BOTH),
	IOCTL(SG_SCSI_RESET, IN(&reset)),
	IOCTL(SG_GET_SCSI_ID, OUT(&identity)),
	IOCTL(SG_GET_REQUEST_TABLE, OUT(&first_request)),
	PLAIN(SG_GET_TIMEOUT),
	IOCTL(SG_SET_TIMEOUT, IN(&type_int)),
	IOCTL(SG_EMULATED_HOST, OUT(&type_int)),
	IOCTL(SG_GET_TRANSFORM, OUT(&type_int)),
	IOCTL(SG_GET_COMMAND_Q, OUT(&type_int)),
	IOCTL(SG_SET_COMMAND_Q, IN(&type_int)),
	IOCTL(SG_GET_RESERVED_SIZE, OUT(&type_int)),
	IOCTL(SG_SET_RESERVED_SIZE, IN(&type_int)),
	IOCTL(SG_GET_LOW_DMA, OUT(&type_int)),
	IOCTL(SG_SET_FORCE_LOW_DMA, IN(&type_int)),
	IOCTL(SG_GET_PACK_ID, OUT(&type_int)),
	IOCTL(SG_SET_FORCE_PACK_ID, IN(&type_int)),
	IOCTL(SG_GET_KEEP_ORPHAN, OUT(&type_int)),
	IOCTL(SG_SET_KEEP_ORPHAN, IN(&type_int)),
	IOCTL(SG_GET_NUM_WAITING, OUT(&type_int)),
	IOCTL(SG_GET_SG_TABLESIZE, OUT(&type_int)),
	IOCTL(SG_GET_VERSION_NUM, OUT(&type_int)),
	IOCTL(SG_GET_ACCESS_COUNT, OUT(&type_int)),
	IOCTL(SG_SET_DEBUG, IN(&type_int)),
	IOCTL(SG_NEXT_CMD_LEN, IN(&type_int)),
};

FAMILY(scsi_ioctls, requests);
