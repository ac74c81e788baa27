/* Asks /proc about this very process. */
#include <arpa/inet.h>
#include <fcntl.h>
#include <limits.h>
#include <linux/netlink.h>
#include <netinet/tcp.h>
#include <sched.h>
#include <setjmp.h>
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/eventfd.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/signalfd.h>
#include <sys/syscall.h>
#include <sys/un.h>
#include <sys/wait.h>
#include <unistd.h>

#include "host/proc.h"

#include <cmocka.h>

struct answer {
	bool found;
	struct fd_info info;
	char name[FD_NAME_MAX + 1];
	struct socket_info socket;
	char address[sizeof(struct sockaddr_un)];
};

static char scratch[PATH_MAX];

static struct answer ask_about(pid_t pid, int fd)
{
	struct buffer items = { 0 };
	struct answer answer = { .found = proc_describe_fd(&items, pid, fd, DESCRIBE_DETAILS) };

	for (size_t at = 0; at < items.len;) {
		const struct item *item = (const struct item *)(items.data + at);
		bool is_fd = item->kind == ITEM_FD;
		size_t fixed = is_fd ? sizeof(answer.info) : sizeof(answer.socket);

		at += item_size(item);
		if (item->kind == ITEM_HOME)
			continue;
		assert_int_equal(item->key, (s64)fd);
		memcpy(is_fd ? (void *)&answer.info : &answer.socket, item_payload(item), fixed);
		memcpy(is_fd ? answer.name : answer.address,
		       (const char *)item_payload(item) + fixed, item->len - fixed);
	}
	buffer_release(&items);
	return answer;
}

static struct answer ask(int fd)
{
	return ask_about(getpid(), fd);
}

static void assert_file(int fd, const char *name, int flags)
{
	struct answer answer = ask(fd);
	struct stat status;

	assert_string_equal(answer.name + strlen(scratch), name);
	assert_int_equal(answer.info.kind, FD_FILE);
	assert_int_equal(answer.info.flags & ~FD_LINKED, flags | FD_IDENTIFIED);
	assert_int_equal(fstat(fd, &status), 0);
	assert_int_equal(answer.info.detail, status.st_ino);
}

static void a_deleted_file_is_told_from_one_that_is_called_so(void **state)
{
	int plain = creat("a", 0600), odd = creat("a (deleted)", 0600);

	assert_file(plain, "/a", 0);
	assert_file(odd, "/a (deleted)", 0);
	assert_return_code(link("a", "b"), errno);
	unlink("a");
	assert_file(plain, "/a", FD_DELETED);
	unlink("b");
	assert_file(plain, "/a", FD_DELETED);
	unlink("a (deleted)");
	assert_file(odd, "/a (deleted)", FD_DELETED);
}

static void a_name_is_whole_or_absent(void **state)
{
	size_t len = strlen(scratch), depth = 0;
	char part[NAME_MAX] = "";

	memset(part, 'd', 100);
	for (; len <= FD_NAME_MAX; len += 1 + strlen(part), depth++) {
		assert_int_equal(strlen(ask(FD_CWD).name), len);
		assert_return_code(mkdir(part, 0700) || chdir(part) ? -1 : 0, errno);
	}
	assert_false(ask(FD_CWD).found);
	while (depth--)
		assert_return_code(chdir("..") || rmdir(part) ? -1 : 0, errno);
	assert_false(ask(-1).found);
	assert_false(ask(INT_MAX).found);
}

static void special_files_have_details(void **state)
{
	int master = posix_openpt(O_RDWR | O_NOCTTY), number;
	struct answer answer = ask(eventfd(26, 0));
	sigset_t mask;

	assert_int_equal(answer.info.kind, FD_EVENTFD);
	assert_int_equal(answer.info.detail, 26);
	sigemptyset(&mask);
	sigaddset(&mask, SIGUSR1);
	assert_int_equal(ask(signalfd(-1, &mask, 0)).info.detail, 1 << (SIGUSR1 - 1));
	assert_int_equal(ask(syscall(SYS_pidfd_open, getpid(), 0)).info.detail, getpid());
	answer = ask(open("/dev/null", O_RDONLY));
	assert_int_equal(answer.info.id, 1 << 20 | 3);
	assert_int_equal(answer.info.flags, FD_DETAILED);
	assert_return_code(ioctl(master, TIOCGPTN, &number), errno);
	assert_int_equal(ask(master).info.flags, FD_DETAILED);
	assert_int_equal(ask(master).info.detail, number);
}

static struct sockaddr_in bind_to_loopback(int fd)
{
	struct sockaddr_in address = { AF_INET, .sin_addr = { htonl(INADDR_LOOPBACK) } };

	assert_return_code(bind(fd, (void *)&address, sizeof(address)), errno);
	assert_return_code(getsockname(fd, (void *)&address, &(socklen_t){ sizeof(address) }),
			   errno);
	return address;
}

static void an_inet_socket_is_followed_through_its_life(void **state)
{
	for (int type = SOCK_STREAM; type <= SOCK_DGRAM; type++) {
		int server = socket(AF_INET, type, 0), client = socket(AF_INET, type, 0);
		struct sockaddr_in address = bind_to_loopback(server), own;

		assert_int_equal(ask(client).socket.family, AF_INET);
		assert_int_equal(ask(client).socket.port, 0);
		if (type == SOCK_STREAM) {
			listen(server, 1);
			assert_int_equal(ask(server).socket.state, TCP_LISTEN);
		}
		own = bind_to_loopback(client);
		assert_int_equal(ask(client).socket.peer_port, 0);
		assert_return_code(connect(client, (void *)&address, sizeof(address)), errno);
		for (int again = 0; again < 2; again++) {
			struct socket_info info = ask(client).socket;

			assert_int_equal(info.port, ntohs(own.sin_port));
			assert_int_equal(info.peer_port, ntohs(address.sin_port));
			assert_memory_equal(info.peer_address, &address.sin_addr, 4);
		}
	}
}

static void unix_and_netlink_sockets_have_addresses(void **state)
{
	struct sockaddr_un name = { AF_UNIX, "socket" };
	struct sockaddr_nl port = { AF_NETLINK };
	int ends[2], netlink = socket(AF_NETLINK, SOCK_RAW, NETLINK_GENERIC);

	socketpair(AF_UNIX, SOCK_SEQPACKET, 0, ends);
	assert_return_code(bind(ends[0], (void *)&name, sizeof(name)), errno);
	unlink(name.sun_path);
	assert_string_equal(ask(ends[0]).address, name.sun_path);
	assert_int_equal(ask(ends[0]).socket.type, SOCK_SEQPACKET);
	assert_int_equal(ask(ends[0]).socket.peer_inode, ask(ends[1]).socket.inode);

	assert_return_code(bind(netlink, (void *)&port, sizeof(port)), errno);
	assert_int_equal(ask(netlink).socket.protocol, NETLINK_GENERIC);
	assert_int_equal(ask(netlink).socket.port, getpid());
}

static void a_socket_is_found_in_another_network_namespace(void **state)
{
	enum { LISTENER = 100 };
	struct socket_info info;
	int status;
	pid_t pid = fork();

	if (!pid) {
		if (!unshare(CLONE_NEWNET) &&
		    !listen(dup2(socket(AF_INET, SOCK_STREAM, 0), LISTENER), 1))
			raise(SIGSTOP);
		_exit(0);
	}
	waitpid(pid, &status, WUNTRACED);
	if (!WIFSTOPPED(status)) {
		print_message("a network namespace needs root\n");
		skip();
	}
	info = ask_about(pid, LISTENER).socket;
	kill(pid, SIGKILL);
	waitpid(pid, NULL, 0);
	assert_int_equal(info.state, TCP_LISTEN);
	assert_int_not_equal(info.port, 0);
}

static void a_blocked_call_is_seen_unless_its_thread_is_stopped(void **state)
{
	struct registers regs;
	int ends[2];
	char byte;
	pid_t pid;

	assert_return_code(pipe(ends), errno);
	pid = fork();
	if (!pid) {
		close(ends[1]);
		_exit(read(ends[0], &byte, 1));
	}
	while (!proc_blocked_call(pid, &regs) || regs.nr != SYS_read)
		usleep(1000);
	assert_int_equal(regs.abi, abi_native()->id);
	assert_int_equal(regs.args[0], ends[0]);
	assert_int_equal(regs.args[1], (u64)&byte);
	kill(pid, SIGSTOP);
	waitpid(pid, NULL, WUNTRACED);
	assert_false(proc_blocked_call(pid, &regs));
	kill(pid, SIGKILL);
	waitpid(pid, NULL, 0);
	assert_int_equal(proc_process_of(pid), -ESRCH);
}

static void memory_is_read_as_far_as_it_goes(void **state)
{
	size_t page = getpagesize();
	char *pages = mmap(NULL, 2 * page, PROT_READ, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
	char copy[64];

	munmap(pages + page, page);
	assert_int_equal(proc_read_memory(getpid(), (u64)pages + page - 5, copy, sizeof(copy)), 5);
	assert_int_equal(proc_read_memory(getpid(), (u64)pages + page, copy, sizeof(copy)), 0);
}

static void any_name_of_a_thread_comes_back(void **state)
{
	static const char name[] = " a\\n\nUid:\t7";
	struct proc_status status;

	prctl(PR_SET_NAME, name);
	assert_true(proc_read_status(getpid(), &status));
	assert_string_equal(status.comm, name);
	assert_int_equal(status.uid, getuid());
	assert_int_equal(status.parent, getppid());
	assert_false(status.kernel_thread);
}

static int enter_scratch(void **state)
{
	char template[] = "/tmp/proc_test.XXXXXX";

	return !mkdtemp(template) || chdir(template) || !getcwd(scratch, sizeof(scratch));
}

static int remove_scratch(void **state)
{
	return rmdir(scratch);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(a_deleted_file_is_told_from_one_that_is_called_so),
		cmocka_unit_test(a_name_is_whole_or_absent),
		cmocka_unit_test(special_files_have_details),
		cmocka_unit_test(an_inet_socket_is_followed_through_its_life),
		cmocka_unit_test(unix_and_netlink_sockets_have_addresses),
		cmocka_unit_test(a_socket_is_found_in_another_network_namespace),
		cmocka_unit_test(a_blocked_call_is_seen_unless_its_thread_is_stopped),
		cmocka_unit_test(memory_is_read_as_far_as_it_goes),
		cmocka_unit_test(any_name_of_a_thread_comes_back),
	};

	return cmocka_run_group_tests(tests, enter_scratch, remove_scratch);
}
