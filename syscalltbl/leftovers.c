/* Zeroing the bytes of a call's memory that mean nothing to the kernel. */
#include <linux/netlink.h>
#include <netinet/in.h>
#include <sys/uio.h>

#include "message_layout.h"
#include "syscalltbl/messages.h"

static void blank(u8 *bytes, size_t len, size_t from, size_t to)
{
	if (from < MIN(to, len))
		memset(bytes + from, 0, MIN(to, len) - from);
}

static size_t address_size(const u8 *raw, size_t len)
{
	switch (len > sizeof(u16) ? load_unsigned(raw, sizeof(u16)) : AF_UNSPEC) {
	case AF_INET:
		return offsetof(struct sockaddr_in, sin_zero);
	case AF_INET6:
		return sizeof(struct sockaddr_in6);
	case AF_NETLINK:
		return sizeof(struct sockaddr_nl);
	case AF_UNIX:
		return raw[2] ? 2 + strnlen((const char *)raw + 2, len - 2) : len;
	default:
		return 0;
	}
}

/* Of a family whose layout is not known here, the piece keeps nothing but that. */
static void blank_address(struct item *piece)
{
	u8 *raw = (u8 *)(piece + 1);

	blank(raw, piece->len, MAX(address_size(raw, piece->len), sizeof(u16)), SIZE_MAX);
}

static void blank_struct(const struct type *type, enum abi_id abi, u8 *raw, size_t len)
{
	enum { LARGEST = 256 };
	struct place place = { 0 };
	u8 kept[LARGEST] = { 0 };

	for (const struct field *field = type->fields; field->type; field++) {
		place = field_place(field, abi, place.offset + place.size);
		if ((field->name || field->flags) && place.offset < MIN(len, sizeof(kept)))
			memcpy(kept + place.offset, raw + place.offset,
			       MIN(place.size, MIN(len, sizeof(kept)) - place.offset));
	}
	memset(raw, 0, len);
	memcpy(raw, kept, MIN(len, sizeof(kept)));
}

static void blank_headers(struct item *piece, size_t word, bool is_exit)
{
	u8 *raw = (u8 *)(piece + 1);

	for (size_t at = 0; at < piece->len; at += MMSGHDR_LONGS * word) {
		blank(raw, piece->len, at + MSG_NAME_LEN * word + sizeof(u32), at + MSG_IOV * word);
		blank(raw, piece->len, at + MSG_FLAGS * word + sizeof(u32), at + MSG_LEN * word);
		blank(raw, piece->len, at + MSG_LEN * word + (is_exit ? sizeof(u32) : 0),
		      at + MMSGHDR_LONGS * word);
	}
}

/* The kernel fills in whole structs, so only those that it is given have leftovers. */
static void blank_argument(const struct call *call, const struct argument *arg, struct item *piece,
			   bool is_exit)
{
	const struct type *type = arg->type;

	if (type->role == ROLE_MSGHDR || type->role == ROLE_MMSGHDR)
		blank_headers(piece, call->abi->long_size, is_exit);
	else if (arg->when != AT_EXIT && type->element && type->element->fields &&
		 (type->copy == COPY_POINTEE || type->copy == COPY_SIZED))
		blank_struct(type->element, call->abi->id, (u8 *)(piece + 1), piece->len);
}

static bool holds_address(const struct call *call, u64 at)
{
	u32 count = syscall_has_role(call->row, ROLE_MMSGHDR) ? MIN(call->args[2], UIO_MAXIOV) : 1;
	struct socket_address address;
	u64 found;

	for (u32 i = 0; i < count; i++) {
		call_address_at(call, i, &address, &found);
		if (found == at)
			return true;
	}
	return false;
}

void call_blank_leftovers(const struct call *call, struct record *rec)
{
	record_for_each_item(rec, item) {
		struct item *piece = (struct item *)item;

		if (item->kind != ITEM_MEMORY || !call->row)
			continue;
		if (holds_address(call, item->key))
			blank_address(piece);
		for (size_t i = 0; i < NR_ARGS && call->row->args[i].name; i++)
			if (call->args[i] == item->key)
				blank_argument(call, &call->row->args[i], piece,
					       !record_begins_call(rec) &&
						       !(item->flags & ITEM_LATE));
	}
}
