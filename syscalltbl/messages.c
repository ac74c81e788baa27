/* Finds the addresses and the sizes of a call's messages among its pieces of memory. */
#include <sys/socket.h>
#include <sys/uio.h>

#include "message_layout.h"
#include "syscalltbl/messages.h"

/* Reads a member of the header of message @index. Without the entry's copy, the exit's will do. */
static bool read_member(const struct call *call, enum when when, u32 index, u32 member, u32 size,
			u64 *value)
{
	u64 at, offset = ((u64)index * MMSGHDR_LONGS + member) * call->abi->long_size;
	const u8 *raw = NULL;

	if (call_value(call, ROLE_MMSGHDR, &at) || call_value(call, ROLE_MSGHDR, &at))
		raw = call_memory(call, when, at + offset, size) ?:
			      call_memory(call, AT_EXIT, at + offset, size);
	*value = raw ? load_unsigned(raw, size) : 0;
	return raw;
}

bool call_address_at(const struct call *call, u32 index, struct socket_address *address,
		     u64 *found_at)
{
	enum when when = call_action(call) == ACT_READ ? AT_EXIT : AT_ENTRY;
	u64 at, len = SIZE_MAX;
	struct span raw = { 0 };

	if (!call_value(call, ROLE_SOCKADDR, &at)) {
		read_member(call, when, index, MSG_NAME, call->abi->long_size, &at);
		read_member(call, when, index, MSG_NAME_LEN, sizeof(u32), &len);
	}
	if (at)
		raw = call_memory_from(call, when, at);
	if (at && !raw.len)
		raw = call_memory_from(call, AT_EXIT, at);
	raw.len = MIN(raw.len, len);
	*found_at = at;
	return address_parse(address, raw);
}

u32 call_count_messages(const struct call *call)
{
	if (!call_succeeded(call) || call->result <= 0)
		return 0;
	return syscall_has_role(call->row, ROLE_MMSGHDR) ? MIN(call->result, UIO_MAXIOV) : 1;
}

/* A multishot recvmsg puts a header, an address and control data before each message. */
static bool leave_out_header(const struct call *call, u64 *bytes)
{
	enum { RECV_MULTISHOT = 0x02, HEADER_SIZE = 16 };
	u64 name, control;
	bool is_known;

	if (call_action(call) != ACT_READ || !syscall_has_role(call->row, ROLE_MSGHDR) ||
	    !(call_submit(call)->options & RECV_MULTISHOT))
		return true;
	is_known = read_member(call, AT_ENTRY, 0, MSG_NAME_LEN, sizeof(u32), &name) &&
		   read_member(call, AT_ENTRY, 0, MSG_CONTROL_LEN, call->abi->long_size, &control);
	*bytes -= is_known ? MIN(*bytes, HEADER_SIZE + name + control) : *bytes;
	return is_known;
}

bool call_message_size(const struct call *call, u32 index, u64 *bytes)
{
	*bytes = 0;
	if (call_action(call) == ACT_READ && call_has_flag(call, MSG_PEEK))
		return true;
	if (syscall_has_role(call->row, ROLE_MMSGHDR))
		return read_member(call, AT_EXIT, index, MSG_LEN, sizeof(u32), bytes);
	*bytes = call->result;
	return !call_is_operation(call) || leave_out_header(call, bytes);
}
