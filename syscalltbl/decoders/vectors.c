/* iovecs, and the messages that are made of them. */
#include "vectors.h"

void put_iovecs(const struct decoder *d, const char *name, const struct type *buffer, u64 addr,
		u64 count, u64 data)
{
	size_t size = 2 * d->abi->long_size;
	u64 copied;
	const u8 *raw = fetch_elements(d, &(struct value){ name, NULL, addr, NULL, count }, size,
				       &copied);

	if (!raw)
		return;
	begin_group(d, name, GROUP_ARRAY);
	for (u64 i = 0; i < MIN(copied, element_limit(d)); i++, raw += size) {
		u64 len = load_long(d, raw, 1), filled = MIN(MIN(len, data), COUNT_MAX);

		begin_group(d, NULL, GROUP_STRUCT);
		show_counted(d, "iov_base", buffer, load_long(d, raw, 0), filled);
		put_unsigned(d, "iov_len", len);
		end_group(d);
		if (data != COUNT_UNKNOWN)
			data -= filled;
	}
	put_rest(d, addr, size, copied, count);
	end_group(d);
}

static void show_iovec(const struct decoder *d, const struct value *v)
{
	struct decoder before = decoder_at(d, AT_ENTRY);

	if (d->when == AT_ENTRY)
		put_iovecs(d, v->name, &type_bytes, v->number, v->count, COUNT_UNKNOWN);
	else if (call_succeeded(d->call))
		put_iovecs(d, v->name, &type_bytes, v->number, v->count, d->call->result);
	else
		put_iovecs(&before, v->name, &type_address, v->number, v->count, 0);
}

static void show_ranges(const struct decoder *d, const struct value *v)
{
	put_iovecs(d, v->name, &type_address, v->number, v->count, 0);
}

const struct type type_iovec = { show_iovec, .role = ROLE_IOVEC, .copy = COPY_IOVEC };
const struct type type_iovec_ranges = { show_ranges, .copy = COPY_IOVEC, .flags = TYPE_HEADERS };
const struct type type_iovec64 = { show_iovec, .size = BYTES(8), .copy = COPY_IOVEC };
const struct type type_iovec_ranges64 = { show_ranges, .size = BYTES(8), .copy = COPY_IOVEC,
					  .flags = TYPE_HEADERS };
const struct type type_range = STRUCT({ "iov_base", &type_address }, { "iov_len", &type_ulong });

/* @before is the header at the entry, if @raw is from the exit. */
static void put_msghdr(const struct decoder *d, const char *name, const u8 *raw, const u8 *before,
		       u64 data)
{
	u32 name_len = load_int(d, raw, MSG_NAME_LEN);
	u32 room = before ? load_int(d, before, MSG_NAME_LEN) : name_len;
	u64 control_len = load_long(d, raw, MSG_CONTROL_LEN);

	/* Without the room that there was, nothing says how much of a name the kernel wrote. */
	begin_group(d, name, GROUP_STRUCT);
	show_counted(d, "msg_name", &type_sockaddr, load_long(d, raw, MSG_NAME),
		     before || d->when == AT_ENTRY ? MIN(name_len, room) : COUNT_UNKNOWN);
	put_signed(d, "msg_namelen", (s32)room);
	if (room != name_len) {
		put_changed(d);
		put_signed(d, "msg_namelen", (s32)name_len);
	}
	put_iovecs(d, "msg_iov", &type_socket_data, load_long(d, raw, MSG_IOV),
		   load_long(d, raw, MSG_IOV_LEN), data);
	put_unsigned(d, "msg_iovlen", load_long(d, raw, MSG_IOV_LEN));
	if (control_len)
		put_control_messages(d, "msg_control", load_long(d, raw, MSG_CONTROL), control_len);
	put_unsigned(d, "msg_controllen", control_len);
	put_flags(d, "msg_flags", &message_flags, load_int(d, raw, MSG_FLAGS));
	end_group(d);
}

static void show_msghdr(const struct decoder *d, const struct value *v)
{
	struct decoder entry = decoder_at(d, AT_ENTRY);
	size_t size = MSGHDR_LONGS * d->abi->long_size;
	const u8 *before = fetch(&entry, v->number, size), *raw = fetch(d, v->number, size);

	if (raw) {
		put_msghdr(d, v->name, raw, before,
			   d->when == AT_EXIT ? (u64)d->call->result : COUNT_UNKNOWN);
	} else if (before) {
		begin_group(d, v->name, GROUP_STRUCT);
		put_signed(d, "msg_namelen", (s32)load_int(d, before, MSG_NAME_LEN));
		end_group(d);
	} else {
		show_address(d, v);
	}
}

const struct type type_msghdr = { show_msghdr, .role = ROLE_MSGHDR, .copy = COPY_MESSAGE };

/* @d is for the moment that has the data. Only the exit has the lengths. */
static void put_mmsghdrs(const struct decoder *d, const struct value *v)
{
	struct decoder entry = decoder_at(d, AT_ENTRY), end = decoder_at(d, AT_EXIT);
	size_t size = MMSGHDR_LONGS * d->abi->long_size;
	u64 copied, moved = call_succeeded(d->call) ? d->call->result : 0;
	const u8 *raw = fetch_elements(d, v, size, &copied);

	if (!raw)
		return;
	begin_group(d, v->name, GROUP_ARRAY);
	for (u64 i = 0; i < MIN(copied, element_limit(d)); i++) {
		const u8 *after = i < moved ? fetch(&end, v->number + i * size, size) : NULL;
		u64 len = after ? load_int(d, after, MSG_LEN) : COUNT_UNKNOWN;

		begin_group(d, NULL, GROUP_STRUCT);
		put_msghdr(d, "msg_hdr", raw + i * size, fetch(&entry, v->number + i * size, size),
			   d->when == AT_EXIT ? len : COUNT_UNKNOWN);
		if (after)
			put_unsigned(d, "msg_len", len);
		end_group(d);
	}
	put_rest(d, v->number, size, copied, v->count);
	end_group(d);
}

static void finish_sent_mmsghdrs(const struct decoder *d, const struct value *v)
{
	struct decoder entry = decoder_at(d, AT_ENTRY);

	put_mmsghdrs(&entry, v);
}

const struct type type_mmsghdrs = { put_mmsghdrs, .role = ROLE_MMSGHDR, .copy = COPY_MESSAGES };
const struct type type_sent_mmsghdrs = { show_nothing, finish_sent_mmsghdrs, .role = ROLE_MMSGHDR,
					 .copy = COPY_MESSAGES };
