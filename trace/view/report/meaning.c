#include <fcntl.h>
#include <sys/socket.h>

#include "meaning.h"

static const struct fd_view no_fd = { .number = -1 };

bool call_failed(const struct call *call)
{
	int error = call->error;

	return error && error != EAGAIN && error != EINTR && !is_restart_code(error);
}

bool call_is(const struct call *call, const char *name)
{
	return call->row && !strcmp(call->row->name, name);
}

u64 call_value(const struct call *call, const char *name)
{
	int index = call_arg_named(call, name);

	return index < 0 ? 0 : call->args[index];
}

static struct fd_view fd_at(const struct call *call, int index)
{
	if (index < 0 || (int)call->args[index] < 0)
		return no_fd;
	return call_fd(call, AT_ENTRY, (int)call->args[index]);
}

struct fd_view call_first_fd(const struct call *call)
{
	return fd_at(call, call_arg_with_role(call, ROLE_FD, 0));
}

struct fd_view call_result_fd(const struct call *call)
{
	if (!call_succeeded(call) || !call->row || !syscall_returns_fd(call->row))
		return no_fd;
	return call_fd(call, AT_EXIT, (int)call->result);
}

bool call_nth_path(const struct call *call, int nth, struct buffer *out)
{
	int index = call_arg_with_role(call, ROLE_PATH, nth);

	out->len = 0;
	return index >= 0 && call_path(call, index, out);
}

bool call_path_is_empty(const struct call *call)
{
	int index = call_arg_with_role(call, ROLE_PATH, 0);
	const u8 *first;

	if (index < 0 || !call->args[index])
		return true;
	first = call_memory(call, AT_ENTRY, call->args[index], 1);
	return first && !*first;
}

u64 call_open_flags(const struct call *call)
{
	const u8 *how;

	if (call_is(call, "creat"))
		return O_WRONLY | O_CREAT | O_TRUNC;
	if (call_arg_named(call, "how") < 0)
		return call_value(call, "flags");
	how = call_memory(call, AT_ENTRY, call_value(call, "how"), sizeof(u64));
	return how ? load_unsigned(how, sizeof(u64)) : 0;
}

/* A struct mmsghdr is eight longs, of which the last starts with msg_len. */
static u64 bytes_in_messages(const struct call *call, u64 vector)
{
	size_t word = call->abi->long_size;
	u64 bytes = 0;

	for (s64 i = 0; i < call->result; i++) {
		const u8 *len = call_memory(call, AT_EXIT, vector + (8 * i + 7) * word,
					    sizeof(u32));

		if (!len)
			break;
		bytes += load_unsigned(len, sizeof(u32));
	}
	return bytes;
}

static u64 bytes_moved(const struct call *call)
{
	int vector;

	if (!call_succeeded(call) || call->result <= 0)
		return 0;
	if (!(call->row->classes & CLASS_NET) || call_action(call) == ACT_TRANSFER)
		return call->result;
	if (call_action(call) == ACT_READ && call_value(call, "flags") & MSG_PEEK)
		return 0;
	vector = call_arg_with_role(call, ROLE_MMSGHDR, 0);
	return vector < 0 ? (u64)call->result : bytes_in_messages(call, call->args[vector]);
}

static struct fd_view fd_named(const struct call *call, const char *name, const char *other_name)
{
	return fd_at(call, MAX(call_arg_named(call, name), call_arg_named(call, other_name)));
}

bool call_movement(const struct call *call, struct movement *movement)
{
	switch (call_action(call)) {
	case ACT_READ:
		*movement = (struct movement){ call_first_fd(call), no_fd };
		break;
	case ACT_WRITE:
		*movement = (struct movement){ no_fd, call_first_fd(call) };
		break;
	case ACT_TRANSFER:
		*movement = (struct movement){ fd_named(call, "fd_in", "in_fd"),
					       fd_named(call, "fd_out", "out_fd") };
		break;
	default:
		return false;
	}
	movement->bytes = bytes_moved(call);
	return true;
}
