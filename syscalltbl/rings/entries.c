/* An entry of a submission queue, as IORING_REGISTER_SEND_MSG_RING takes one. */
#include "rings.h"

#define ENTRY_SIZE 64
#define IOPRIO_AT 2
#define FD_AT 4
#define OFFSET_AT 8
#define OPERATION_FLAGS_AT 28
#define ATTRIBUTE_AT 48
#define ATTRIBUTE_MASK_AT 56

#define FOR(opcode) IF_IS(0xff, K_IORING_OP_##opcode)

/* clang-format off */
#define TRANSFER_FLAGS(opcode) \
	{ "ioprio", FLAGS_OF(2, ring_transfer_flags), AT(IOPRIO_AT), FOR(opcode) }
#define OPERATION_FLAGS(name, set, opcode) { name, FLAGS(set), AT(OPERATION_FLAGS_AT), FOR(opcode) }
/* clang-format on */

/* What a command means depends on the kind of file that it goes to. */
static void show_command(const struct decoder *d, const struct value *v)
{
	int number = load_signed(v->bytes - OFFSET_AT + FD_AT, sizeof(int));
	struct fd_view fd = call_fd(d->call, d->when, number);

	if (fd_is(&fd, FD_SOCKET) && v->number <= INT32_MAX)
		put_enum(d, v->name, &ring_socket_commands, v->number);
	else
		put_hex(d, v->name, v->number);
}

static const struct type command = { show_command, .size = BYTES(8) };

static const struct type protection = STRUCT({ "flags", &type_x16 }, { "app_tag", &type_x16 },
					     { "len", &type_uint }, { "addr", &type_x64 },
					     { "seed", &type_x64 }, { "rsvd", &type_x64 });

static void show_second_half(const struct decoder *d, const struct value *v)
{
	put_elements(d, v->name, &type_x8, v->bytes, MIN(v->count, element_limit(d)), v->count);
}

static const struct type entry = STRUCT(
	{ "opcode", ENUM_OF(1, ring_opcode_numbers), FIELD_KEY },
	{ "flags", FLAGS_OF(1, sqe_flags) },
	{ "ioprio", FLAGS_OF(2, ring_accept_flags), FOR(ACCEPT) }, TRANSFER_FLAGS(SEND),
	TRANSFER_FLAGS(SENDMSG), TRANSFER_FLAGS(SEND_ZC), TRANSFER_FLAGS(SENDMSG_ZC),
	TRANSFER_FLAGS(RECV), TRANSFER_FLAGS(RECVMSG), TRANSFER_FLAGS(RECV_ZC),
	{ "ioprio", &type_u16, FIELD_OTHERWISE | AT(IOPRIO_AT) }, { "fd", &type_fd },
	{ "off", &command, FOR(URING_CMD) }, { "off", &command, AT(OFFSET_AT), FOR(URING_CMD128) },
	{ "off", &type_x64, FIELD_OTHERWISE | AT(OFFSET_AT) }, { "addr", &type_x64 },
	{ "len", &type_uint }, OPERATION_FLAGS("msg_ring_flags", ring_message_flags, MSG_RING),
	OPERATION_FLAGS("nop_flags", ring_nop_flags, NOP),
	OPERATION_FLAGS("nop_flags", ring_nop_flags, NOP128),
	OPERATION_FLAGS("install_fd_flags", ring_install_flags, FIXED_FD_INSTALL),
	{ "rw_flags", &type_xint, FIELD_OTHERWISE | AT(OPERATION_FLAGS_AT) },
	{ "user_data", &type_x64 }, { "buf_index", &type_x16 }, { "personality", &type_u16 },
	{ "file_index", &type_xint },
	{ "attr_type_mask", FLAGS_OF(8, ring_attribute_flags),
	  FIELD_KEY | FIELD_NONZERO | AT(ATTRIBUTE_MASK_AT) },
	{ "attr_ptr", POINTER64(&protection), AT(ATTRIBUTE_AT), IF_ANY(K_IORING_RW_ATTR_FLAG_PI) },
	{ "attr_ptr", &type_x64, FIELD_OTHERWISE | AT(ATTRIBUTE_AT), IF_ANY(~0ULL) },
	{ "optval", &type_x64, FIELD_OTHERWISE | AT(ATTRIBUTE_AT) },
	{ "cmd", TYPE(show_second_half, .element = &type_u8, .length = ENTRY_SIZE),
	  AT(ENTRY_SIZE) });

static void show_entry(const struct decoder *d, const struct value *v)
{
	const u8 *raw = v->count == 1 ? fetch(d, v->number, ENTRY_SIZE) : NULL, *whole = NULL;
	u8 copy[2 * ENTRY_SIZE];
	size_t size;

	if (!raw) {
		show_address(d, v);
		return;
	}
	if (raw[0] == K_IORING_OP_NOP128 || raw[0] == K_IORING_OP_URING_CMD128)
		whole = fetch(d, v->number, sizeof(copy));
	size = whole ? sizeof(copy) : ENTRY_SIZE;
	memcpy(copy, whole ?: raw, size);

	/* Only transfers have attributes. For the others, their mask is padding. */
	if (!name_of(d, &ring_attribute_opcodes, raw[0]))
		memset(copy + ATTRIBUTE_MASK_AT, 0, sizeof(u64));
	show_struct(d, &(struct value){ v->name, &entry, 0, copy, size });
}

const struct type ring_entry = { show_entry, .element = &entry, .copy = COPY_POINTEE };
