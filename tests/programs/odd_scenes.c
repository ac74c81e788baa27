/*
 * Calls with arguments that are odd, bad or only partly readable. Each prints the line it expects.
 */
#include <netinet/in.h>
#include <sched.h>
#include <signal.h>
#include <stdint.h>
#include <sys/ipc.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/un.h>

#include "expect.h"

#define FAILS " = -1 " ANY
#define HIGH_BIT (1UL << 40)

/* Calls that are newer than the C library, and have one number on every machine. */
enum { NR_FUTEX_WAKE = 454, NR_FUTEX_WAIT = 455 };

/* Returns the last @len bytes before a page that is not mapped. */
static void *at_the_edge(const void *bytes, size_t len)
{
	size_t page = getpagesize();
	char *map = (char *)must(
		mmap(NULL, 2 * page, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0));

	must(munmap(map + page, page));
	return memcpy(map + page - len, bytes, len);
}

static void wide_values(void)
{
	uint64_t clone_args[8] = { [4] = HIGH_BIT | SIGCHLD };
	uint32_t word = 0;

	syscall(SYS_clone3, clone_args, sizeof(clone_args));
	expect("clone3({flags=0, exit_signal=1099511627793, stack=NULL, stack_size=0}, 64)" FAILS);
	syscall(SYS_pkey_alloc, HIGH_BIT, HIGH_BIT | 1);
	expect("pkey_alloc(0x10000000000, PKEY_DISABLE_ACCESS|0x10000000000)" FAILS);
	syscall(NR_FUTEX_WAKE, &word, HIGH_BIT | UINT32_MAX, 1, 2);
	expect("futex_wake(%p, 0x100ffffffff, 1, FUTEX2_SIZE_U32)" FAILS, &word);
	syscall(NR_FUTEX_WAIT, &word, 1L, HIGH_BIT | UINT32_MAX, 2, NULL, CLOCK_MONOTONIC);
	expect("futex_wait(%p, 1, 0x100ffffffff, FUTEX2_SIZE_U32, NULL, CLOCK_MONOTONIC)" FAILS,
	       &word);
	syscall(SYS_prctl, PR_SET_PDEATHSIG, HIGH_BIT | SIGKILL);
	expect("prctl(PR_SET_PDEATHSIG, 1099511627785)" FAILS);
	syscall(SYS_prctl, PR_SET_DUMPABLE, HIGH_BIT | 1);
	expect("prctl(PR_SET_DUMPABLE, 0x10000000001 /* SUID_DUMP_??? */)" FAILS);
}

static void names_and_fields(void)
{
	uint64_t how[3] = { O_RDONLY, 0644 };
	uint32_t attr[14] = { 48, SCHED_BATCH, [12] = 7, [13] = 9 };

	syscall(SYS_openat2, -1, "file", how, sizeof(how));
	expect("openat2(-1, \"file\", {flags=O_RDONLY, mode=0644, resolve=0}, 24)" FAILS);
	syscall(SYS_sched_setattr, -1, attr, 0);
	expect("sched_setattr(-1, {size=48, sched_policy=SCHED_BATCH, sched_flags=0, sched_nice=0, "
	       "sched_priority=0, sched_runtime=0, sched_deadline=0, sched_period=0}, 0)" FAILS);
	syscall(SYS_fanotify_mark, -1, 0x111, 0L, -1, NULL);
	expect("fanotify_mark(-1, FAN_MARK_ADD|FAN_MARK_MNTNS, 0, FAN_NOFD, NULL)" FAILS);
	syscall(SYS_shmget, 0x7e57, 0L, 04000 | 21 << 26 | 0600);
	expect("shmget(0x7e57, 0, SHM_HUGETLB|21<<SHM_HUGE_SHIFT|0600)" FAILS);
}

static void struct_that_grew(void)
{
	uint64_t how[4] = { O_RDONLY };

	syscall(SYS_openat2, -1, "file", how, sizeof(how));
	expect("openat2(-1, \"file\", {flags=O_RDONLY, resolve=0}, 32)" FAILS);
	memset(&how[3], 'A', 1);
	syscall(SYS_openat2, -1, "file", how, sizeof(how));
	expect("openat2(-1, \"file\", {flags=O_RDONLY, resolve=0, /* bytes 24..31 */ "
	       "\"\\x41\\x00\\x00\\x00\\x00\\x00\\x00\\x00\"}, 32)" FAILS);
}

static void array_at_the_edge(void)
{
	struct iovec *vector = at_the_edge(&(struct iovec){ "one", 3 }, sizeof(*vector));

	syscall(SYS_writev, -1, vector, 2);
	expect("writev(-1, [{iov_base=\"one\", iov_len=3}, ... /* %p */], 2)" FAILS, vector + 1);
}

static void buffers_at_the_edge(void)
{
	struct sockaddr_un address = { AF_UNIX, "s" };
	void *buffer = at_the_edge("....", 4), *name = at_the_edge("..", 2);
	unsigned char *residency = at_the_edge(".", 1);
	int pair[2], server = must(socket(AF_UNIX, SOCK_STREAM, 0));
	socklen_t len = sizeof(address);

	must(socketpair(AF_UNIX, SOCK_DGRAM, 0, pair));
	must(send(pair[0], "too long", 8, 0));
	must(recvfrom(pair[1], buffer, 4, MSG_TRUNC, NULL, NULL));
	expect("recvfrom(%d" ANY ", \"too \", 4, MSG_TRUNC, NULL, NULL) = 8", pair[1]);

	must(bind(server, (struct sockaddr *)&address, sizeof(address)));
	must(listen(server, 1));
	must(connect(socket(AF_UNIX, SOCK_STREAM, 0), (struct sockaddr *)&address, len));
	must(accept(server, name, &len));
	expect("accept(%d" ANY ", {sa_family=AF_UNIX}, [110 => 2]) = " ANY, server);

	must(mincore((void *)((uintptr_t)buffer & -(uintptr_t)getpagesize()), 1, residency));
	expect("mincore(" ANY ", 1, [1]) = 0");
}

static void data_on_an_untouched_page(void)
{
	int file = create("data"), pair[2];
	struct iovec vector = { .iov_len = 5 };
	struct mmsghdr message = { { .msg_iov = &vector, .msg_iovlen = 1 } };

	must(write(file, "fresh", 5));
	vector.iov_base = (void *)must(mmap(NULL, 5, PROT_READ, MAP_PRIVATE, file, 0));
	must(socketpair(AF_UNIX, SOCK_DGRAM, 0, pair));
	must(sendmmsg(pair[0], &message, 1, 0));
	expect("sendmmsg(" ANY "[{iov_base=\"fresh\", iov_len=5}]" ANY " = 1");
}

static const struct scene scenes[] = {
	SCENE("values", wide_values),	     SCENE("values", names_and_fields),
	SCENE("values", struct_that_grew),   SCENE("edges", array_at_the_edge),
	SCENE("edges", buffers_at_the_edge), SCENE("edges", data_on_an_untouched_page),
};

int main(int argc, char **argv)
{
	return argc == 2 ? play_scenes(scenes, ARRAY_SIZE(scenes), argv[1]) : 2;
}
