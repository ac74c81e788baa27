/*
 * Makes calls of io_uring and AIO that do nothing, and prints each as it should be shown, without
 * its result. Standard input must be /dev/null. With an argument, io_uring_register and
 * io_uring_setup must be made to succeed, so that what lies in their buffers is shown as answers.
 */
#include <linux/aio_abi.h>
#include <linux/io_uring.h>
#include <poll.h>
#include <stdint.h>
#include <stdio.h>
#include <sys/syscall.h>
#include <sys/uio.h>
#include <time.h>
#include <unistd.h>

/* These are newer than the headers. */
enum {
	IORING_REGISTER_PBUF_STATUS = 26,
	IORING_REGISTER_NAPI,
	IORING_REGISTER_CLOCK = 29,
	IORING_REGISTER_CLONE_BUFFERS,
	IORING_REGISTER_SEND_MSG_RING,
	IORING_REGISTER_QUERY = 35,
	IORING_REGISTER_ZCRX_CTRL,
};

#define USE_REGISTERED_RING (1U << 31)
#define WORDS(...) ((uint32_t[32]){ __VA_ARGS__ })

#define REGISTER(opcode, arg, count, ...)                                  \
	do {                                                               \
		syscall(SYS_io_uring_register, -1, opcode, arg, count);    \
		printf("io_uring_register(-1, " #opcode ", " __VA_ARGS__); \
		printf(", %d)\n", (int)(count));                           \
	} while (0)

static void registrations(void)
{
	int fds[] = { 0, IORING_REGISTER_FILES_SKIP };
	uint64_t tags[] = { 7, 8 };
	struct io_uring_files_update update = { 3, 0, (uintptr_t)fds };
	struct io_uring_rsrc_register files = { 1, 0, 0, (uintptr_t)fds, (uintptr_t)tags };
	struct io_uring_restriction restriction = { IORING_RESTRICTION_SQE_OP, { IORING_OP_READ } };
	struct io_uring_rsrc_update slot = { -1 };
	struct io_uring_buf_reg buffers = { 0x1000, 8, 2 };
	struct io_uring_sqe entry = { IORING_OP_MSG_RING, .len = 5, .user_data = 6 };

	REGISTER(IORING_REGISTER_FILES_UPDATE, &update, 2,
		 "{offset=3, fds=[0</dev/null>, IORING_REGISTER_FILES_SKIP]}");
	REGISTER(IORING_REGISTER_FILES2, &files, sizeof(files),
		 "{nr=1, flags=0, data=[0</dev/null>], tags=[0x7]}");
	REGISTER(IORING_REGISTER_FILES2, &files, sizeof(files) - 1, "%p", &files);
	REGISTER(IORING_REGISTER_RESTRICTIONS, &restriction, 1,
		 "[{opcode=IORING_RESTRICTION_SQE_OP, sqe_op=IORING_OP_READ}]");
	REGISTER(IORING_REGISTER_IOWQ_AFF, WORDS(5), 4, "[0 2]");
	REGISTER(IORING_REGISTER_RING_FDS, &slot, 1, "[{offset=-1, data=0</dev/null>}]");
	REGISTER(IORING_REGISTER_PBUF_RING, &buffers, 1,
		 "{ring_addr=0x1000, ring_entries=8, bgid=2, flags=0, min_left=0}");
	REGISTER(IORING_REGISTER_PBUF_RING, &buffers, 2, "%p", &buffers);
	REGISTER(IORING_REGISTER_CLOCK, WORDS(CLOCK_BOOTTIME), 0, "{clockid=CLOCK_BOOTTIME}");
	REGISTER(IORING_REGISTER_CLONE_BUFFERS, WORDS(0, 1), 1,
		 "{src_fd=0, flags=IORING_REGISTER_SRC_REGISTERED, src_off=0, dst_off=0, nr=0}");
	REGISTER(IORING_REGISTER_SEND_MSG_RING, &entry, 1,
		 "{opcode=IORING_OP_MSG_RING, flags=0, ioprio=0, fd=0</dev/null>, off=0, addr=0, "
		 "len=5, msg_ring_flags=0, user_data=0x6, buf_index=0, personality=0, "
		 "file_index=0, optval=0}");
}

/* The first argument is an index here, and must not get the path of fd 0. */
static void registered_rings(void)
{
	struct io_uring_getevents_arg wait = { 0 };

	syscall(SYS_io_uring_register, 0, IORING_UNREGISTER_FILES | USE_REGISTERED_RING, NULL, 0);
	puts("io_uring_register(0, IORING_UNREGISTER_FILES|IORING_REGISTER_USE_REGISTERED_RING, "
	     "NULL, 0)");
	syscall(SYS_io_uring_enter, 0, 1, 2, IORING_ENTER_REGISTERED_RING, NULL, 8L);
	puts("io_uring_enter(0, 1, 2, IORING_ENTER_REGISTERED_RING, NULL, 8)");
	syscall(SYS_io_uring_enter, 0, 1, 2, IORING_ENTER_EXT_ARG | IORING_ENTER_REGISTERED_RING,
		&wait, sizeof(wait));
	puts("io_uring_enter(0, 1, 2, IORING_ENTER_EXT_ARG|IORING_ENTER_REGISTERED_RING, "
	     "{sigmask=NULL, sigmask_sz=0, min_wait_usec=0, ts=NULL}, 24)");
	syscall(SYS_io_uring_enter, 0, 1, 2, 0, NULL, 8L);
	puts("io_uring_enter(0</dev/null>, 1, 2, 0, NULL, 8)");
}

static void submit(struct iocb *iocb, const char *text)
{
	syscall(SYS_io_submit, 0L, 1L, &iocb);
	printf("io_submit(NULL, 1, [{aio_data=0, aio_lio_opcode=IOCB_CMD_%s}])\n", text);
}

static void submissions(void)
{
	struct iovec iov = { "abc", 3 };

	submit(&(struct iocb){ .aio_lio_opcode = IOCB_CMD_FSYNC, .aio_nbytes = 1 },
	       "FSYNC, aio_fildes=0</dev/null>");
	submit(&(struct iocb){ .aio_lio_opcode = IOCB_CMD_POLL, .aio_buf = POLLIN },
	       "POLL, aio_fildes=0</dev/null>, aio_buf=POLLIN");
	submit(&(struct iocb){ .aio_lio_opcode = IOCB_CMD_PWRITEV,
			       2 << 13 | 3,
			       -1,
			       (uintptr_t)&iov,
			       1,
			       4,
			       0,
			       IOCB_FLAG_RESFD | IOCB_FLAG_IOPRIO,
			       99 },
	       "PWRITEV, aio_reqprio=IOPRIO_PRIO_VALUE(IOPRIO_CLASS_BE, 3), aio_fildes=-1, "
	       "aio_buf=[{iov_base=\"abc\", iov_len=3}], aio_offset=4, "
	       "aio_flags=IOCB_FLAG_RESFD|IOCB_FLAG_IOPRIO, aio_resfd=99");
}

#define NAPI                                                                        \
	"{busy_poll_to=0x9, prefer_busy_poll=0, opcode=IO_URING_NAPI_REGISTER_OP, " \
	"op_param=IO_URING_NAPI_TRACKING_DYNAMIC}"
#define LIMITS "[[IO_WQ_BOUND]=1, [IO_WQ_UNBOUND]=2]"
#define QUERY                                                              \
	"{query_data=%p, query_op=IO_URING_QUERY_SCQ, size=16, result=0, " \
	"query_data={hdr_size=64, hdr_alignment=8}, next_entry="

static void answers(void)
{
	uint64_t answer[] = { 64, 8 };
	uint64_t second[5] = { 0, (uintptr_t)answer, 16ULL << 32 | 2 };
	uint64_t first[5] = { (uintptr_t)second, second[1], second[2] };
	struct io_uring_params params = { 1, 2, IORING_SETUP_ATTACH_WQ };

	REGISTER(IORING_REGISTER_PROBE, WORDS(0), 2, "{last_op=IORING_OP_NOP, ops_len=0, ops=[]}");
	REGISTER(IORING_REGISTER_IOWQ_MAX_WORKERS, WORDS(1, 2), 2, LIMITS " => " LIMITS);
	REGISTER(IORING_REGISTER_PBUF_STATUS, WORDS(0, 0), 1, "{buf_group=0, head=0}");
	REGISTER(IORING_REGISTER_NAPI, WORDS(9), 1, NAPI " => " NAPI);
	REGISTER(IORING_REGISTER_QUERY, first, 0, QUERY QUERY "NULL}}", answer, answer);
	REGISTER(IORING_REGISTER_ZCRX_CTRL, WORDS(4, 1), 1,
		 "{zcrx_id=4, op=ZCRX_CTRL_EXPORT, zc_export={zcrx_fd=0</dev/null>}}");

	syscall(SYS_io_uring_setup, 0, &params);
	puts("io_uring_setup(0, {flags=IORING_SETUP_ATTACH_WQ, sq_thread_cpu=0, sq_thread_idle=0, "
	     "wq_fd=0</dev/null>, sq_entries=1, cq_entries=2, features=0, sq_off={head=0, tail=0, "
	     "ring_mask=0, ring_entries=0, flags=0, dropped=0, array=0, user_addr=0}, "
	     "cq_off={head=0, tail=0, ring_mask=0, ring_entries=0, overflow=0, cqes=0, flags=0, "
	     "user_addr=0}})");
}

int main(int argc, char **argv)
{
	if (argc > 1) {
		answers();
		return 0;
	}
	registrations();
	registered_rings();
	submissions();
	return 0;
}
