/*
 * The operations of io_uring and of Linux AIO, by their numbers. Each says which fields of its
 * request are the arguments of the syscall that it stands for.
 */
#include <fcntl.h>
#include <sys/socket.h>

#include "rows.h"

/* The fields of an SQE, and then those of an iocb. */
enum {
	SQE_FLAGS = REQUEST_FIELD(1, 0),
	OPTIONS = REQUEST_FIELD(2, 1),
	FD = REQUEST_FIELD(4, 2),
	OFF = REQUEST_FIELD(8, 3),
	COMMAND = REQUEST_FIELD(8, 2),
	ADDR = REQUEST_FIELD(16, 3),
	LEN = REQUEST_FIELD(24, 2),
	OP_FLAGS = REQUEST_FIELD(28, 2),
	GROUP = REQUEST_FIELD(40, 1),
	INDEX = REQUEST_FIELD(44, 2),
	ADDR_LEN = REQUEST_FIELD(44, 1),
	ADDR3 = REQUEST_FIELD(48, 3),

	AIO_FLAGS = REQUEST_FIELD(12, 2),
	AIO_FD = REQUEST_FIELD(20, 2),
	AIO_BUF = REQUEST_FIELD(24, 3),
	AIO_LEN = REQUEST_FIELD(32, 3),
	AIO_OFF = REQUEST_FIELD(40, 3),
};

enum {
	ACCEPT_MULTISHOT = 0x01,
	RECV_MULTISHOT = 0x02,
	BUNDLE = 0x10,
	SEND_VECTORIZED = 0x20,
	POLL_MULTISHOT = 0x01,
	TIMEOUT_MULTISHOT = 0x40,
	COMMAND_MULTISHOT = 0x02,
	CANCEL_FD = 0x02,
	CANCEL_FD_FIXED = 0x08,
	INSTALL_NO_CLOEXEC = 0x01,
	UNUSED_COMMAND = 4, /* Of AIO. */
};

#define ON_FILE .file = FROM_ARG(0)
#define REPEATS_IF(field, mask) .repeats_field = (field), .repeats_mask = (mask)
#define UNLESS_ZERO(index) ONLY_IF(index, ~0U)

/* clang-format off */
#define TRANSFER(...) \
	{ { FD, ADDR, LEN, OFF, OP_FLAGS }, ON_FILE, __VA_ARGS__ }, RW_FLAGS
#define AIO_TRANSFER { { AIO_FD, AIO_BUF, AIO_LEN, AIO_OFF, AIO_FLAGS } }, RW_FLAGS
#define RW_FLAGS { .args[4] = { "rw_flags", FLAGS(rw_flags), UNLESS_ZERO(4) } }
#define SEND { { FD, ADDR, LEN, OP_FLAGS, OFF, ADDR_LEN }, ON_FILE, \
	       REPEATS_IF(OPTIONS, BUNDLE), .scatters_mask = BUNDLE | SEND_VECTORIZED }
#define DRIVER_COMMAND \
	{ { FD, COMMAND }, ON_FILE, REPEATS_IF(OP_FLAGS, COMMAND_MULTISHOT) }, \
	{ .classes = CLASS_DESC, .args = { { "fd", &type_fd }, { "cmd_op", &type_xint } } }

static const struct variant truncating_receives[] = {
	{ MSG_TRUNC, { { "buf", &type_socket_data, AT_EXIT, .count = FROM_RESULT, .room = FROM_ARG(2) },
		       { "len", &type_ulong }, { "flags", FLAGS(message_flags), AS(FLAGS) } } },
};

static const struct variant cancels[] = {
	{ CANCEL_FD, { { "fd", &type_fd } } },
	{ CANCEL_FD | CANCEL_FD_FIXED, { { "slot", &type_int } } },
};

static const struct variant installs[] = {
	{ INSTALL_NO_CLOEXEC, .result = RET_FD },
};

static const struct variant pipes[] = {
	{ 0, { { "pipefd", OUT(&type_fd_pair) }, { "flags", FLAGS(file_flags), CLOEXEC_IF(O_CLOEXEC) } },
	  .action = ACT_PAIR },
};

static const struct selector recv_selector = SELECTOR(3, 1, MSG_TRUNC, truncating_receives);
static const struct selector cancel_selector = SELECTOR(1, 2, CANCEL_FD | CANCEL_FD_FIXED, cancels);
static const struct selector install_selector = SELECTOR(1, 2, INSTALL_NO_CLOEXEC, installs);
static const struct selector pipe_selector = SELECTOR(2, 0, ~0U, pipes);

static const struct operation ring_operations[] = {
	[0] = { "nop" },
	[1] = { "readv", "preadv", TRANSFER() },
	[2] = { "writev", "pwritev", TRANSFER() },
	[3] = { "fsync", "fsync", { { FD, OP_FLAGS }, ON_FILE },
		{ .args[1] = { "flags", FLAGS(ring_fsync_flags), UNLESS_ZERO(1) } } },
	[4] = { "read_fixed", "pread64", TRANSFER() },
	[5] = { "write_fixed", "pwrite64", TRANSFER() },
	[6] = { "poll_add", NULL, { { FD, OP_FLAGS, LEN }, ON_FILE, REPEATS_IF(LEN, POLL_MULTISHOT) },
		{ NULL, FLAGS_RESULT(poll_events), CLASS_DESC,
		  { { "fd", &type_fd }, { "events", FLAGS(poll_events) },
		    { "flags", FLAGS(ring_poll_flags), UNLESS_ZERO(2) } } } },
	[7] = { "poll_remove", NULL, { { ADDR, LEN } },
		{ .args = { { "user_data", &type_x64 }, { "flags", FLAGS(ring_poll_flags) } } } },
	[8] = { "sync_file_range", "sync_file_range", { { FD, OFF, LEN, OP_FLAGS }, ON_FILE } },
	[9] = { "sendmsg", "sendmsg", { { FD, ADDR, OP_FLAGS }, ON_FILE } },
	[10] = { "recvmsg", "recvmsg",
		 { { FD, ADDR, OP_FLAGS }, ON_FILE, REPEATS_IF(OPTIONS, RECV_MULTISHOT) } },
	[11] = { "timeout", NULL, { { ADDR, OFF, OP_FLAGS }, REPEATS_IF(OP_FLAGS, TIMEOUT_MULTISHOT) },
		 { .args = { { "timeout", IN(&type_timespec64) }, { "count", &type_uint },
			     { "flags", FLAGS(ring_timeout_flags) } } } },
	[12] = { "timeout_remove", NULL, { { ADDR, OP_FLAGS, OFF } },
		 { .args = { { "user_data", &type_x64 }, { "flags", FLAGS(ring_timeout_flags) },
			     { "timeout", IN(&type_timespec64), UNLESS_ZERO(2) } } } },
	[13] = { "accept", "accept4",
		 { { FD, ADDR, OFF, OP_FLAGS, [5] = INDEX }, ON_FILE, REQUEST_OPENS,
		   REPEATS_IF(OPTIONS, ACCEPT_MULTISHOT) } },
	[14] = { "async_cancel", NULL, { { ADDR, OP_FLAGS, FD } },
		 { .args = { { "user_data", &type_x64 }, { "flags", FLAGS(ring_cancel_flags) },
			     { "fd", &type_int, .hidden = true } },
		   .selector = &cancel_selector } },
	[15] = { "link_timeout", NULL, { { ADDR, OP_FLAGS } },
		 { .args = { { "timeout", IN(&type_timespec64) },
			     { "flags", FLAGS(ring_timeout_flags) } } } },
	[16] = { "connect", "connect", { { FD, ADDR, OFF }, ON_FILE } },
	[17] = { "fallocate", "fallocate", { { FD, LEN, OFF, ADDR }, ON_FILE } },
	[18] = { "openat", "openat",
		 { { FD, ADDR, OP_FLAGS, LEN, [5] = INDEX }, .traits = REQUEST_OPENS } },
	[19] = { "close", "close", { { FD, [5] = INDEX }, .traits = REQUEST_CLOSES } },
	[20] = { "files_update", NULL, { { ADDR, LEN, OFF } },
		 { .classes = CLASS_DESC,
		   .args = { { "fds", ARRAY(&type_fd), .count = FROM_ARG(1) }, { "nr", &type_uint },
			     { "offset", &type_int } } } },
	[21] = { "statx", "statx", { { FD, ADDR, OP_FLAGS, LEN, OFF } } },
	[22] = { "read", "pread64", TRANSFER(REQUEST_READS) },
	[23] = { "write", "pwrite64", TRANSFER() },
	[24] = { "fadvise", "fadvise64", { { FD, OFF, LEN, OP_FLAGS, ADDR }, ON_FILE },
		 { .args[4] = { "len64", &type_u64, UNLESS_ZERO(4) } } },
	[25] = { "madvise", "madvise", { { ADDR, LEN, OP_FLAGS, OFF } },
		 { .args[3] = { "len64", &type_u64, UNLESS_ZERO(3) } } },
	[26] = { "send", "sendto", SEND },
	[27] = { "recv", "recvfrom",
		 { { FD, ADDR, LEN, OP_FLAGS }, ON_FILE, REQUEST_RECEIVES,
		   REPEATS_IF(OPTIONS, RECV_MULTISHOT), .scatters_mask = BUNDLE },
		 { .args[1] = { "buf", &type_socket_data, AT_EXIT, .count = FROM_RESULT },
		   .selector = &recv_selector } },
	[28] = { "openat2", "openat2",
		 { { FD, ADDR, OFF, LEN, [5] = INDEX }, .traits = REQUEST_OPENS } },
	[29] = { "epoll_ctl", "epoll_ctl", { { FD, LEN, OFF, ADDR } } },
	[30] = { "splice", "splice",
		 { { INDEX, ADDR, FD, OFF, LEN, OP_FLAGS }, FROM_ARG(2), REQUEST_SPLICES },
		 { .args[1] = { "off_in", &type_s64 }, .args[3] = { "off_out", &type_s64 } } },
	[31] = { "provide_buffers", NULL, { { ADDR, LEN, FD, GROUP, OFF } },
		 { .args = { { "addr", &type_address }, { "len", &type_uint }, { "nr", &type_uint },
			     { "group", &type_uint }, { "first_id", &type_uint } } } },
	[32] = { "remove_buffers", NULL, { { FD, GROUP } },
		 { .args = { { "nr", &type_uint }, { "group", &type_uint } } } },
	[33] = { "tee", "tee",
		 { { INDEX, FD, LEN, OP_FLAGS, [5] = OP_FLAGS }, FROM_ARG(1), REQUEST_SPLICES } },
	[34] = { "shutdown", "shutdown", { { FD, LEN }, ON_FILE } },
	[35] = { "renameat", "renameat2", { { FD, ADDR, LEN, OFF, OP_FLAGS } } },
	[36] = { "unlinkat", "unlinkat", { { FD, ADDR, OP_FLAGS } } },
	[37] = { "mkdirat", "mkdirat", { { FD, ADDR, LEN } } },
	[38] = { "symlinkat", "symlinkat", { { ADDR, FD, OFF } } },
	[39] = { "linkat", "linkat", { { FD, ADDR, LEN, OFF, OP_FLAGS } } },
	[40] = { "msg_ring", NULL, { { FD, ADDR, LEN, OFF }, ON_FILE },
		 { .classes = CLASS_DESC,
		   .args = { { "fd", &type_fd }, { "command", ENUM(ring_messages) },
			     { "res", &type_int }, { "user_data", &type_x64 } } } },
	[41] = { "fsetxattr", "fsetxattr", { { FD, ADDR, OFF, LEN, OP_FLAGS }, ON_FILE } },
	[42] = { "setxattr", "setxattr", { { ADDR3, ADDR, OFF, LEN, OP_FLAGS } } },
	[43] = { "fgetxattr", "fgetxattr", { { FD, ADDR, OFF, LEN }, ON_FILE } },
	[44] = { "getxattr", "getxattr", { { ADDR3, ADDR, OFF, LEN } } },
	[45] = { "socket", "socket", { { FD, OFF, LEN, [5] = INDEX }, .traits = REQUEST_OPENS } },
	[46] = { "uring_cmd", NULL, DRIVER_COMMAND },
	[47] = { "send_zc", "sendto", SEND },
	[48] = { "sendmsg_zc", "sendmsg", { { FD, ADDR, OP_FLAGS }, ON_FILE } },
	[49] = { "read_multishot", "pread64",
		 TRANSFER(REQUEST_READS, REPEATS_IF(SQE_FLAGS, SUBMIT_CHOOSES_BUFFER)) },
	[50] = { "waitid", "waitid", { { LEN, FD, OFF, INDEX } } },
	[51] = { "futex_wait", "futex_wait", { { ADDR, OFF, ADDR3, FD } } },
	[52] = { "futex_wake", "futex_wake", { { ADDR, ADDR3, OFF, FD } } },
	[53] = { "futex_waitv", "futex_waitv", { { ADDR, LEN } } },
	[54] = { "fixed_fd_install", NULL, { { FD, OP_FLAGS }, ON_FILE },
		 { NULL, RET_CLOEXEC_FD, CLASS_DESC, { { "fd", &type_fd }, { "flags", &type_xint } },
		   .selector = &install_selector } },
	[55] = { "ftruncate", "ftruncate", { { FD, OFF }, ON_FILE },
		 { .args[1] = { "length", &type_s64 } } },
	[56] = { "bind", "bind", { { FD, ADDR, OFF }, ON_FILE } },
	[57] = { "listen", "listen", { { FD, LEN }, ON_FILE } },
	[58] = { "recv_zc", NULL, { { FD, LEN }, ON_FILE },
		 { .classes = CLASS_NET, .args = { { "sockfd", &type_fd }, { "len", &type_uint } } } },
	[59] = { "epoll_wait", "epoll_wait", { { FD, ADDR, LEN }, ON_FILE } },
	[60] = { "readv_fixed", "preadv", TRANSFER() },
	[61] = { "writev_fixed", "pwritev", TRANSFER() },
	[62] = { "pipe", NULL, { { ADDR, OP_FLAGS, INDEX } },
		 { .classes = CLASS_DESC,
		   .args = { { "slots", OUT(ELEMENTS(&type_int, 2)) }, { "flags", FLAGS(file_flags) },
			     { "file_index", &type_int } },
		   .selector = &pipe_selector } },
	[63] = { "nop128" },
	[64] = { "uring_cmd128", NULL, DRIVER_COMMAND },
};

static const struct operation aio_operations[] = {
	[0] = { "pread", "pread64", AIO_TRANSFER },
	[1] = { "pwrite", "pwrite64", AIO_TRANSFER },
	[2] = { "fsync", "fsync", { { AIO_FD } } },
	[3] = { "fdatasync", "fdatasync", { { AIO_FD } } },
	[UNUSED_COMMAND] = { NULL, NULL, { { AIO_FD, AIO_BUF, AIO_LEN, AIO_OFF, AIO_FLAGS } } },
	[5] = { "poll", NULL, { { AIO_FD, AIO_BUF } },
		{ NULL, FLAGS_RESULT(poll_events), CLASS_DESC,
		  { { "fd", &type_fd }, { "events", FLAGS(poll_events) } } } },
	[6] = { "noop" },
	[7] = { "preadv", "preadv", AIO_TRANSFER },
	[8] = { "pwritev", "pwritev", AIO_TRANSFER },
};

/* clang-format on */

/* Of an operation that we do not know, the fields that most others use are shown. */
const struct operation *operation_in_slot(u32 slot)
{
	static const struct operation unknown = { .layout = { { FD, OFF, ADDR, LEN, OP_FLAGS,
								ADDR3 } } };
	u32 opcode = slot - FIRST_RING_SLOT, command = slot - FIRST_AIO_SLOT;

	if (slot < FIRST_AIO_SLOT)
		return opcode < ARRAY_SIZE(ring_operations) ? &ring_operations[opcode] : &unknown;
	return &aio_operations[command < ARRAY_SIZE(aio_operations) ? command : UNUSED_COMMAND];
}

void operation_arguments(s32 nr, const u64 *request, u64 args[NR_ARGS])
{
	const struct operation *operation = operation_in_slot(slot_of_operation(nr));

	for (int i = 0; i < NR_ARGS; i++)
		args[i] = request_field(request, operation->layout.args[i]);
}
