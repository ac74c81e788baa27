/* The bytes that a call read or wrote. */
#include "syscalltbl/format.h"
#include "vectors.h"

struct walk {
	struct decoder decoder; /* Without a writer. */
	const struct data_visitor *visitor;
	bool is_all; /* The result does not bound the data. */
};

static void visit_buffer(const struct walk *walk, int index, u64 addr, u64 len)
{
	struct span bytes = call_memory_from(walk->decoder.call, walk->decoder.when, addr);

	bytes.len = MIN(bytes.len, len);
	if (len && (bytes.len || !walk->is_all))
		walk->visitor->buffer(walk->visitor->context, index, bytes, len);
}

static void visit_iovecs(const struct walk *walk, u64 addr, u64 count, u64 moved)
{
	const struct decoder *d = &walk->decoder;
	struct span found = call_memory_from(d->call, d->when, addr);

	/* The kernel reads the whole array before any of the data. */
	if (walk->is_all && count > found.len / (2 * d->abi->long_size))
		return;
	count = MIN(count, found.len / (2 * d->abi->long_size));
	for (u64 i = 0; i < count && moved; i++) {
		u64 len = MIN(load_long(d, (const u8 *)found.bytes, 2 * i + 1), moved);

		visit_buffer(walk, (int)i, load_long(d, (const u8 *)found.bytes, 2 * i), len);
		moved -= len;
	}
}

static void visit_message(const struct walk *walk, u64 addr, u64 moved)
{
	const struct decoder *d = &walk->decoder;
	const u8 *raw = fetch(d, addr, MSGHDR_LONGS * d->abi->long_size);

	if (raw)
		visit_iovecs(walk, load_long(d, raw, MSG_IOV), load_long(d, raw, MSG_IOV_LEN),
			     moved);
}

static void visit_messages(const struct walk *walk, u64 addr, u64 count)
{
	struct decoder end = decoder_at(&walk->decoder, AT_EXIT);
	size_t size = MMSGHDR_LONGS * end.abi->long_size;
	const u8 *raw;

	for (u64 i = 0;
	     i < count && (raw = fetch(walk->is_all ? &walk->decoder : &end, addr, size));
	     i++, addr += size) {
		if (walk->visitor->message)
			walk->visitor->message(walk->visitor->context, i,
					       load_long(&end, raw, MSG_IOV_LEN));
		visit_message(walk, addr, walk->is_all ? UINT64_MAX : load_int(&end, raw, MSG_LEN));
	}
}

/* An operation that lets the kernel choose its buffer need not give a size. */
static u64 room_of(const struct call *call)
{
	return !call->args[2] && call_is_operation(call) ? UINT64_MAX : call->args[2];
}

void format_visit_data(const struct call *call, const struct data_visitor *visitor)
{
	enum action action = call_action(call);
	struct walk walk = {
		{ NULL, call, call->abi, action == ACT_READ ? AT_EXIT : AT_ENTRY, .verbose = true },
		visitor,
		visitor->as_offered && action == ACT_WRITE,
	};
	u64 moved = walk.is_all ? UINT64_MAX : (u64)call->result;
	enum role role;

	if ((action != ACT_READ && action != ACT_WRITE) || (!call_succeeded(call) && !walk.is_all))
		return;

	/* All such calls have the data after the fd, and its size or count after that. */
	role = argument_role(&call->row->args[1]);
	if (role == ROLE_DATA)
		visit_buffer(&walk, -1, call->args[1], MIN(moved, room_of(call)));
	else if (role == ROLE_IOVEC)
		visit_iovecs(&walk, call->args[1], call->args[2], moved);
	else if (role == ROLE_MSGHDR)
		visit_message(&walk, call->args[1], moved);
	else if (role == ROLE_MMSGHDR)
		visit_messages(&walk, call->args[1], walk.is_all ? (u32)call->args[2] : moved);
}
