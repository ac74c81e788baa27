#include "model/meaning.h"
#include "syscalltbl/format.h"
#include "syscalltbl/messages.h"

static const struct fd_view no_fd = { .number = -1 };

static struct fd_view fd_with_role(const struct call *call, enum role role)
{
	u64 number;

	if (!call_value(call, role, &number) || (int)number < 0)
		return no_fd;
	return call_fd(call, AT_ENTRY, (int)number);
}

struct fd_view call_first_fd(const struct call *call)
{
	return fd_with_role(call, ROLE_FD);
}

struct fd_view call_result_fd(const struct call *call)
{
	if (!call_succeeded(call) || !call->row || !syscall_returns_fd(call->row))
		return no_fd;
	return call_fd(call, AT_EXIT, (int)call->result);
}

struct gathering {
	struct buffer *out;
	u64 wanted, index;
	bool has_hole;
};

static void gather_buffer(void *context, int index, struct span bytes, u64 len)
{
	struct gathering *gathering = context;

	if (gathering->index != gathering->wanted || gathering->has_hole)
		return;
	buffer_span(gathering->out, bytes);
	gathering->has_hole = bytes.len < len;
}

static void gather_message(void *context, u64 index, u64 nr_buffers)
{
	((struct gathering *)context)->index = index;
}

void call_message_data(const struct call *call, u32 index, struct buffer *out)
{
	struct gathering gathering = { out, index };

	out->len = 0;
	format_visit_data(call,
			  &(struct data_visitor){ gather_buffer, gather_message, &gathering });
}

bool call_movement(const struct call *call, struct movement *movement)
{
	enum action action = call_action(call);
	u64 bytes;

	if (action == ACT_READ)
		*movement = (struct movement){ call_first_fd(call), no_fd };
	else if (action == ACT_WRITE)
		*movement = (struct movement){ no_fd, call_first_fd(call) };
	else if (action == ACT_TRANSFER)
		*movement = (struct movement){ fd_with_role(call, ROLE_SOURCE),
					       fd_with_role(call, ROLE_DESTINATION) };
	else
		return false;
	if (!call_succeeded(call) || call->result <= 0)
		return true;
	if (!(call->row->classes & CLASS_NET)) {
		movement->bytes = call->result;
		return true;
	}
	for (u32 i = 0; i < call_count_messages(call) && call_message_size(call, i, &bytes); i++)
		movement->bytes += bytes;
	return true;
}
