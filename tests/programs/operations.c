/* operations SCENE [COUNT]: does I/O through io_uring or Linux AIO. The ring is fd 3. */
#include <linux/aio_abi.h>
#include <netinet/in.h>
#include <poll.h>
#include <sys/uio.h>

#include "ring.h"

/* Newer than the oldest headers that we build with. */
enum {
	SKIP_SUCCESS = 1 << 6,
	ACCEPT_MULTISHOT = 1 << 0,
	RECV_MULTISHOT = 1 << 1,
	REGISTER_BUFFER_RING = 22,
	FILE_INDEX_AT = 44,
};

enum { BUFFERS = 8, BUFFER_SIZE = 64, GROUP = 70 };

static struct ring ring;
static char buffer[4096] __attribute__((aligned(4096))); /* Off the page that the file backs. */
static long count;

static void queue_with_slot(unsigned int index, struct io_uring_sqe request)
{
	memcpy((char *)&request + FILE_INDEX_AT, &index, sizeof(index));
	ring_queue(&ring, &request);
}

static int file_with(const char *name, const char *content)
{
	int fd = create(name);

	must(write(fd, content, strlen(content)));
	return fd;
}

static void work_on_files(unsigned char flags)
{
	struct iovec parts[] = { { buffer, 2 }, { buffer + 2, 100 } };
	char name[] = "data";
	int fd;

	QUEUE(&ring, IORING_OP_OPENAT, flags, .fd = AT_FDCWD, .addr = AT(name), .len = 0600,
	      .open_flags = O_RDWR | O_CREAT);
	fd = ring_wait(&ring).res;
	RUN(&ring, IORING_OP_WRITE, flags, .fd = fd, .addr = AT("hello\n"), .len = 6);
	RUN(&ring, IORING_OP_READ, flags, .fd = fd, .addr = AT(buffer), .len = sizeof(buffer));
	RUN(&ring, IORING_OP_READV, flags, .fd = fd, .addr = AT(parts), .len = 2, .off = 1);
	RUN(&ring, IORING_OP_FSYNC, flags, .fd = fd, .fsync_flags = IORING_FSYNC_DATASYNC);
	RUN(&ring, IORING_OP_CLOSE, flags, .fd = fd);
	RUN(&ring, IORING_OP_RENAMEAT, flags, .fd = AT_FDCWD, .addr = AT(name), .len = AT_FDCWD,
	    .addr2 = AT("moved"));
	RUN(&ring, IORING_OP_UNLINKAT, flags, .fd = AT_FDCWD, .addr = AT("absent"));
}

static void files(void)
{
	work_on_files(0);
}

static void worker(void)
{
	work_on_files(IOSQE_ASYNC);
}

static void polled(void)
{
	close(ring.fd);
	ring_open(&ring, 8, IORING_SETUP_SQPOLL);
	work_on_files(0);
}

/* At their submission, the slot has another file and the buffer has other bytes. */
static void linked(void)
{
	const unsigned char flags = IOSQE_IO_LINK | IOSQE_FIXED_FILE;
	int slots[] = { file_with("former", "wrong"), create("copy") };

	close(file_with("original", "right"));
	strcpy(buffer, "stale");
	ring_register(&ring, IORING_REGISTER_FILES, slots, 2);
	ring_register(&ring, IORING_REGISTER_BUFFERS, &(struct iovec){ buffer, sizeof(buffer) }, 1);
	queue_with_slot(1, (struct io_uring_sqe){ IORING_OP_OPENAT, IOSQE_IO_LINK, .fd = AT_FDCWD,
						  .addr = AT("original") });
	QUEUE(&ring, IORING_OP_READ_FIXED, flags, .fd = 0, .addr = AT(buffer), .len = 5);
	QUEUE(&ring, IORING_OP_WRITE, IOSQE_FIXED_FILE, .fd = 1, .addr = AT(buffer), .len = 5);
	ring_skip(&ring, 3);
	queue_with_slot(2, (struct io_uring_sqe){ IORING_OP_CLOSE });
	ring_wait(&ring);
}

/* All that a request points to, but its data, is the program's again after the submission. */
static void reused(void)
{
	struct iovec part = { buffer, 10 };
	int ends[2];

	must(pipe(ends));
	QUEUE(&ring, IORING_OP_READV, .fd = ends[0], .addr = AT(&part), .len = 1);
	ring_submit(&ring, 0);
	part = (struct iovec){ "other", 5 };
	must(dup2(create("other"), ends[0]));
	must(write(ends[1], "piped", 5));
	ring_wait(&ring);
}

static void waiting(void)
{
	struct __kernel_timespec soon = { 0, 1000 };
	int ends[2];

	must(pipe(ends));
	RUN(&ring, IORING_OP_TIMEOUT, .addr = AT(&soon), .len = 1);
	RUN(&ring, IORING_OP_POLL_ADD, .fd = ends[1], .poll32_events = POLLOUT);
	QUEUE(&ring, IORING_OP_POLL_ADD, .fd = ends[0], .poll32_events = POLLIN, .user_data = 0x77);
	QUEUE(&ring, IORING_OP_ASYNC_CANCEL, .addr = 0x77);
	ring_skip(&ring, 2);
	RUN(&ring, 200, .fd = 9);
}

static void unseen(void)
{
	int fd = create("data");

	QUEUE(&ring, IORING_OP_WRITE, SKIP_SUCCESS, .fd = fd, .addr = AT("quiet"), .len = 5);
	QUEUE(&ring, IORING_OP_WRITE, SKIP_SUCCESS, .fd = 99, .addr = AT("fails"), .len = 5);
	ring_wait(&ring);
	while (lseek(fd, 0, SEEK_END) != 5)
		usleep(1000);
}

/* Takes no result until the queue has overflowed. Each read has its number for its offset. */
static void overflow(void)
{
	int fd = must(open("/dev/zero", O_RDONLY));

	for (int i = 0; i < 64; i++) {
		QUEUE(&ring, IORING_OP_READ, .fd = fd, .addr = AT(buffer), .len = i + 1,
		      .off = i + 1);
		if (i % 4 == 3)
			ring_submit(&ring, 0);
	}
	ring_skip(&ring, 64);
}

/* The length of each read follows from its offset. */
static void flood(void)
{
	int fd = must(open("/dev/zero", O_RDONLY));

	for (long i = 0; i < count; i++) {
		QUEUE(&ring, IORING_OP_READ, .fd = fd, .addr = AT(buffer), .len = i % 1000,
		      .off = i);
		if (i % 8 == 7)
			ring_skip(&ring, 8);
	}
}

static void provide_buffers(void)
{
	struct entry {
		uint64_t address;
		uint32_t len;
		uint16_t id, tail;
	} *entries = mmap(NULL, 4096, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
	uint64_t registration[5] = { AT(entries), BUFFERS | (uint64_t)GROUP << 32 };

	ring_register(&ring, REGISTER_BUFFER_RING, registration, 1);
	for (size_t i = 0; i < BUFFERS; i++)
		entries[i] = (struct entry){ AT(buffer + i * BUFFER_SIZE), BUFFER_SIZE, i };
	entries->tail = BUFFERS;
}

static void echo_once(int client, int served, const char *message)
{
	struct ring_result got;

	must(write(client, message, strlen(message)));
	got = ring_wait(&ring);
	RUN(&ring, IORING_OP_SEND, .fd = served, .len = must(got.res),
	    .addr = AT(buffer + (size_t)(got.flags >> IORING_CQE_BUFFER_SHIFT) * BUFFER_SIZE));
}

/* Prints the port. Two clients send 11 bytes each, and get them back. A third message follows. */
static void server(void)
{
	struct sockaddr_in address = { AF_INET, 0, { htonl(INADDR_LOOPBACK) } };
	int listener = must(socket(AF_INET, SOCK_STREAM, 0)), client = -1, served = -1;
	socklen_t size = sizeof(address);

	must(bind(listener, (struct sockaddr *)&address, size));
	must(listen(listener, 2));
	must(getsockname(listener, (struct sockaddr *)&address, &size));
	dprintf(STDOUT_FILENO, "%d\n", ntohs(address.sin_port));
	provide_buffers();
	QUEUE(&ring, IORING_OP_ACCEPT, .ioprio = ACCEPT_MULTISHOT, .fd = listener, .user_data = 1);
	for (int i = 0; i < 2; i++) {
		client = must(socket(AF_INET, SOCK_STREAM, 0));
		must(connect(client, (struct sockaddr *)&address, size));
		served = must(ring_wait(&ring).res);
		QUEUE(&ring, IORING_OP_RECV, IOSQE_BUFFER_SELECT, RECV_MULTISHOT, served,
		      .user_data = served, .buf_group = GROUP);
		echo_once(client, served, "first");
		echo_once(client, served, "second");
	}
	RUN(&ring, IORING_OP_RECV, IOSQE_BUFFER_SELECT, .fd = client, .len = 5, .buf_group = GROUP);
}

/* The last request is refused. Each of the others has its number in its data. */
static void aio(void)
{
	struct iocb *requests = calloc(count + 1, sizeof(*requests));
	struct iocb **pointers = calloc(count + 1, sizeof(struct iocb *));
	struct io_event *events = calloc(count, sizeof(*events));
	aio_context_t context = 0;
	int fd = create("data");

	if (syscall(SYS_io_setup, count, &context))
		err(UNSUPPORTED, "io_setup");
	for (long i = 0; i <= count; i++) {
		requests[i] = (struct iocb){ .aio_lio_opcode = IOCB_CMD_PWRITE,
					     .aio_fildes = i < count ? fd : 99,
					     .aio_buf = AT(strdup(text("%04ld", i))),
					     .aio_nbytes = 4,
					     .aio_offset = 4 * i };
		pointers[i] = &requests[i];
	}
	must(syscall(SYS_io_submit, context, count + 1, pointers));
	must(syscall(SYS_io_getevents, context, count, count, events, NULL));
	syscall(SYS_io_submit, context, 1L, pointers + count);
	requests->aio_lio_opcode = IOCB_CMD_PREAD;
	requests->aio_buf = AT(buffer);
	requests->aio_nbytes = 8;
	must(syscall(SYS_io_submit, context, 1L, pointers));
	must(syscall(SYS_io_getevents, context, 1L, 1L, events, NULL));
	free(events);
	free(pointers);
	free(requests);
}

#define BY_NAME(scene)        \
	{                     \
#scene, scene \
	}

static const struct {
	const char *name;
	void (*play)(void);
} scenes[] = {
	BY_NAME(files),	 BY_NAME(worker),  BY_NAME(polled), BY_NAME(linked),
	BY_NAME(reused), BY_NAME(waiting), BY_NAME(unseen), BY_NAME(overflow),
	BY_NAME(flood),	 BY_NAME(server),  BY_NAME(aio),
};

int main(int argc, char **argv)
{
	count = argc > 2 ? strtol(argv[2], NULL, 10) : 0;
	closefrom(STDERR_FILENO + 1);
	for (size_t i = 0; argc > 1 && i < ARRAY_SIZE(scenes); i++) {
		if (!strcmp(argv[1], scenes[i].name)) {
			ring_open(&ring, 8, 0);
			scenes[i].play();
			return 0;
		}
	}
	errx(2, "usage: operations SCENE [COUNT]");
}
