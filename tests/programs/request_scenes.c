/* request_scenes GROUP: calls that carry many requests, each with fds and data of its own. */
#include <linux/aio_abi.h>
#include <netinet/in.h>

#include "expect.h"

#define MESSAGE(data, room, rest, len)                                                            \
	"{msg_hdr={msg_name=NULL, msg_namelen=0, msg_iov=[{iov_base=\"" data "\", iov_len=" #room \
	"}], msg_iovlen=1, " rest "}, msg_len=" #len "}"
#define PLAIN "msg_controllen=0, msg_flags=0"
#define RIGHTS "msg_control=[{" ANY "cmsg_type=SCM_RIGHTS, cmsg_data=[%d%s]}], " ANY

static void messages(void)
{
	char control[CMSG_SPACE(sizeof(int))] __attribute__((aligned(8))) = { 0 };
	char data[3][8] = { "one", "two", "three" };
	struct cmsghdr *rights = (struct cmsghdr *)control;
	struct mmsghdr all[3] = { 0 };
	struct iovec parts[3];
	int ends[2], fd = create("passed");

	must(socketpair(AF_UNIX, SOCK_DGRAM, 0, ends));
	for (int i = 0; i < 3; i++) {
		parts[i] = (struct iovec){ data[i], strlen(data[i]) };
		all[i].msg_hdr = (struct msghdr){ .msg_iov = &parts[i], .msg_iovlen = 1 };
	}
	*rights = (struct cmsghdr){ CMSG_LEN(sizeof(int)), SOL_SOCKET, SCM_RIGHTS };
	memcpy(CMSG_DATA(rights), &fd, sizeof(fd));
	all[1].msg_hdr.msg_control = control;
	all[1].msg_hdr.msg_controllen = sizeof(control);
	must(sendmmsg(ends[0], all, 3, 0));
	expect("sendmmsg(%d" ANY ", " MEMORY("[" MESSAGE("one", 3, PLAIN, 3) ", " MESSAGE(
		       "two", 3, RIGHTS, 3) ", " MESSAGE("three", 5, PLAIN, 5) "]") ", 3, 0) = 3",
	       ends[0], fd, exact_name(fd));

	memset(data, '?', sizeof(data));
	for (int i = 0; i < 3; i++)
		parts[i].iov_len = sizeof(data[i]);
	must(recvmmsg(ends[1], all, 3, 0, NULL));
	memcpy(&fd, CMSG_DATA(rights), sizeof(fd));
	expect("recvmmsg(%d" ANY ", " MEMORY("[" MESSAGE("one", 8, PLAIN, 3) ", " MESSAGE(
		       "two", 8, RIGHTS, 3) ", " MESSAGE("three", 8, PLAIN,
							 5) "]") ", 3, 0, NULL) = 3",
	       ends[1], fd, exact_name(fd));
}

#define REQUEST(command, buffer, size)                                                             \
	"{aio_data=0, aio_lio_opcode=IOCB_CMD_" #command ", aio_fildes=%d%s, aio_buf=" buffer size \
	", aio_offset=0}"

static void requests(void)
{
	int a = create("a"), b = create("b"), c = create("c");
	char plain[] = "plain", first[] = "first", second[] = "second", room[4];
	struct iovec parts[] = { { first, 5 }, { second, 6 } };
	struct iocb each[] = {
		{ .aio_lio_opcode = IOCB_CMD_PWRITE,
		  .aio_fildes = a,
		  .aio_buf = (long)plain,
		  .aio_nbytes = 5 },
		{ .aio_lio_opcode = IOCB_CMD_PWRITEV,
		  .aio_fildes = b,
		  .aio_buf = (long)parts,
		  .aio_nbytes = 2 },
		{ .aio_lio_opcode = IOCB_CMD_PREAD,
		  .aio_fildes = c,
		  .aio_buf = (long)room,
		  .aio_nbytes = 4 },
	};
	aio_context_t context = 0;

	if (syscall(SYS_io_setup, 8L, &context))
		err(UNSUPPORTED, "io_setup");
	must(syscall(SYS_io_submit, context, 3L, (struct iocb *[]){ each, each + 1, each + 2 }));
	expect("io_submit(%#lx, 3, " MEMORY(
		       "[" REQUEST(PWRITE, "\"plain\"", ", aio_nbytes=5") ", " REQUEST(
			       PWRITEV,
			       "[{iov_base=\"first\", iov_len=5}, {iov_base=\"second\", iov_len=6}]",
			       "") ", " REQUEST(PREAD, "%p", ", aio_nbytes=4") "]") ") = 3",
	       context, a, exact_name(a), b, exact_name(b), c, exact_name(c), room);
}

/* Prints each address, and the bytes that go there. */
static void two_addresses(void)
{
	static char data[300];
	struct iovec parts[] = { { data, 10 }, { data, 300 } };
	struct mmsghdr all[2] = { 0 };
	struct sockaddr_in to[2];

	for (int i = 0; i < 2; i++) {
		int receiver = must(socket(AF_INET, SOCK_DGRAM, 0));
		socklen_t size = sizeof(to[i]);

		to[i] = (struct sockaddr_in){ AF_INET, 0, { htonl(INADDR_LOOPBACK) } };
		must(bind(receiver, (struct sockaddr *)&to[i], size));
		must(getsockname(receiver, (struct sockaddr *)&to[i], &size));
		all[i].msg_hdr = (struct msghdr){ &to[i], size, &parts[i], 1 };
		dprintf(STDOUT_FILENO, "127.0.0.1:%d %zu\n", ntohs(to[i].sin_port),
			parts[i].iov_len);
	}
	must(sendmmsg(must(socket(AF_INET, SOCK_DGRAM, 0)), all, 2, 0));
}

int main(int argc, char **argv)
{
	static const struct scene scenes[] = {
		SCENE("lines", messages),
		SCENE("lines", requests),
		SCENE("reports", two_addresses),
	};

	if (argc != 2)
		errx(2, "usage: request_scenes GROUP");
	return play_scenes(scenes, ARRAY_SIZE(scenes), argv[1]);
}
