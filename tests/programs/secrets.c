/*
 * Plants a secret in every kind of memory that a tracer copies, and prints the name of each place.
 * Place N gets $SECRET with N after it, at an offset that $SEED chooses.
 */
#include <fcntl.h>
#include <linux/aio_abi.h>
#include <linux/io_uring.h>
#include <linux/keyctl.h>
#include <linux/netlink.h>
#include <netinet/in.h>
#include <signal.h>
#include <stddef.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/msg.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <sys/uio.h>
#include <sys/un.h>
#include <sys/xattr.h>

#include "expect.h"

#define SIZE 64

static char room[4096];

static char *plant(const char *place)
{
	static int count;

	dprintf(STDOUT_FILENO, "%s\n", place);
	return (char *)text("%.*s%s%02d%s", (int)(random() % 9), "________", getenv("SECRET"),
			    count++,
			    "................................................................");
}

static struct iovec *vector_of(char *bytes)
{
	static struct iovec vector;

	vector = (struct iovec){ bytes, SIZE };
	return &vector;
}

static void files(void)
{
	int fd = must(open("data", O_RDWR | O_CREAT | O_TRUNC, 0600)), ends[2];

	must(write(fd, plant("write"), SIZE));
	must(pwritev(fd, vector_of(plant("pwritev")), 1, SIZE));
	must(pread(fd, room, sizeof(room), 0));
	must(preadv(fd, vector_of(room), 1, 0));
	fsetxattr(fd, "user.a", plant("xattr"), SIZE, 0);
	fgetxattr(fd, "user.a", room, sizeof(room));
	must(pipe(ends));
	must(vmsplice(ends[1], vector_of(plant("vmsplice")), 1, 0));
	must(read(ends[0], room, SIZE));
	syscall(SYS_mount, "none", "/nowhere", "tmpfs", 0L, plant("mount data"));
	syscall(SYS_add_key, "none", "key", plant("key"), (long)SIZE,
		(long)KEY_SPEC_THREAD_KEYRING);
	syscall(SYS_init_module, NULL, 0L, plant("module parameters"));
	syscall(SYS_mq_timedsend, -1L, plant("queue"), (long)SIZE, 0L, NULL);
	msgsnd(-1, plant("message"), SIZE - sizeof(long), 0);
	process_vm_readv(getpid(), vector_of(room), 1, &(struct iovec){ plant("memory"), SIZE }, 1,
			 0);
	/* The kernel leaves the end of each entry as it was. */
	memcpy(room + 20, plant("directory"), SIZE);
	syscall(SYS_getdents64, (long)must(open(".", O_RDONLY)), room, sizeof(room));
}

static void sockets(void)
{
	union {
		char bytes[CMSG_SPACE(SIZE)];
		struct cmsghdr head;
	} control = { .head = { sizeof(control), SOL_ALG, 2 } };
	struct {
		struct nlmsghdr head;
		char data[SIZE];
	} request = { { sizeof(request), 999 } };
	struct sockaddr_un name = { AF_UNIX, "/nowhere" };
	struct sockaddr_storage address = { AF_INET };
	struct mmsghdr message = { { .msg_iovlen = 1 } };
	int ends[2];

	must(socketpair(AF_UNIX, SOCK_DGRAM, 0, ends));
	must(send(ends[0], plant("send"), SIZE, 0));
	must(recv(ends[1], room, SIZE, 0));
	message.msg_hdr.msg_iov = vector_of(plant("sendmmsg"));
	must(sendmmsg(ends[0], &message, 1, 0));
	must(sendmsg(ends[0], &message.msg_hdr, 0));
	message.msg_hdr.msg_iov = vector_of(room);
	must(recvmmsg(ends[1], &message, 1, 0, NULL));
	must(recvmsg(ends[1], &message.msg_hdr, 0));
	memcpy(CMSG_DATA(&control.head), plant("control"), SIZE);
	sendmsg(-1, &(struct msghdr){ .msg_control = &control, .msg_controllen = sizeof(control) },
		0);
	setsockopt(ends[0], SOL_ALG, 1, plant("option"), SIZE);
	memcpy(request.data, plant("netlink"), SIZE);
	send(socket(AF_NETLINK, SOCK_RAW, NETLINK_ROUTE), &request, sizeof(request), 0);
	memcpy(name.sun_path + sizeof("/nowhere"), plant("after a socket's path"), SIZE);
	(void)!connect(ends[0], &name, sizeof(name));
	memcpy((char *)&address + offsetof(struct sockaddr_in, sin_zero), plant("after an address"),
	       SIZE);
	(void)!connect(ends[0], (struct sockaddr *)&address, sizeof(address));
}

static void aio(int fd)
{
	struct iocb request = { .aio_lio_opcode = IOCB_CMD_PWRITE,
				.aio_fildes = fd,
				.aio_nbytes = SIZE };
	aio_context_t context = 0;
	struct io_event event;

	if (syscall(SYS_io_setup, 1L, &context))
		return;
	request.aio_buf = (long)plant("aio");
	for (int i = 0; i < 2; i++) {
		must(syscall(SYS_io_submit, context, 1L, (struct iocb *[]){ &request }));
		must(syscall(SYS_io_getevents, context, 1L, 1L, &event, NULL));
		request.aio_lio_opcode = IOCB_CMD_PREAD;
		request.aio_buf = (long)room;
	}
}

static void ring(int fd)
{
	struct io_uring_params params = { 0 };
	int ring_fd = (int)syscall(SYS_io_uring_setup, 2L, &params);
	struct io_uring_sqe *requests;
	char *queue;

	if (ring_fd < 0)
		return;
	queue = mmap(NULL, 4096, PROT_READ | PROT_WRITE, MAP_SHARED, ring_fd, IORING_OFF_SQ_RING);
	requests = mmap(NULL, 4096, PROT_READ | PROT_WRITE, MAP_SHARED, ring_fd, IORING_OFF_SQES);
	requests[0] = (struct io_uring_sqe){ IORING_OP_WRITE, IOSQE_IO_LINK, .fd = fd,
					     .addr = (long)plant("io_uring"), .len = SIZE };
	requests[1] = (struct io_uring_sqe){ IORING_OP_READ, .fd = fd, .addr = (long)room,
					     .len = SIZE };
	((unsigned int *)(queue + params.sq_off.array))[1] = 1;
	__atomic_store_n((unsigned int *)(queue + params.sq_off.tail), 2, __ATOMIC_RELEASE);
	must(syscall(SYS_io_uring_enter, (long)ring_fd, 2L, 2L, (long)IORING_ENTER_GETEVENTS, NULL,
		     0L));
}

static void ignore(int signo)
{
}

int main(void)
{
	char on_stack[SIZE];
	siginfo_t info = { .si_signo = SIGUSR1, .si_code = SI_QUEUE };

	srandom(atoi(getenv("SEED") ?: "0"));
	memcpy(on_stack, plant("stack"), SIZE);
	__asm__ volatile("" : : "r"(on_stack) : "memory");
	files();
	sockets();
	aio(must(open("data", O_RDWR)));
	ring(must(open("data", O_RDWR)));
	signal(SIGUSR1, ignore);
	memcpy(&info.si_pid, plant("signal"), SIZE);
	must(syscall(SYS_rt_sigqueueinfo, (long)getpid(), (long)SIGUSR1, &info));
	execve("/nowhere", (char *[]){ plant("argument of a failed exec"), NULL },
	       (char *[]){ (char *)text("A=%s", plant("its environment")), NULL });
	return execve("/bin/true", (char *[]){ plant("argv[0]"), plant("argument"), NULL },
		      (char *[]){ (char *)text("A=%s", plant("environment")),
				  plant("variable without a name"), NULL });
}
