/* Makes i386 syscalls from a 64-bit program, through int $0x80. Exits with 77 where it cannot. */
#include <fcntl.h>
#include <signal.h>
#include <stdint.h>
#include <string.h>
#include <sys/ipc.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

#define SKIPPED 77

#ifdef __x86_64__
enum {
	OPEN = 5,
	GETPID = 20,
	LCHOWN = 16,
	OLD_SELECT = 82,
	OLD_MMAP = 90,
	SOCKETCALL = 102,
	STAT = 106,
	IPC = 117,
	LLSEEK = 140,
	WRITEV = 146,
	NANOSLEEP = 162,
	PREAD64 = 180,
	UGETRLIMIT = 191,
	FTRUNCATE64 = 194,
	FSTAT64 = 197,
	FCNTL64 = 221,
	STATFS64 = 268,
	CLOCK_GETRES64 = 406,
};

enum { SOCKETPAIR = 8, SEND = 9, RECV = 10, GETSOCKOPT = 15, SEMOP = 1, SET_LOCK64 = 13 };

static char *low;

/* A copy of @len bytes where a 32-bit pointer reaches. */
static uint32_t put(const void *bytes, size_t len)
{
	char *copy = memcpy(low, bytes, len);

	low += (len + 7) / 8 * 8;
	return (uintptr_t)copy;
}

#define TEXT(text) put(text, sizeof(text))
#define WORDS(...) put((uint32_t[]){ __VA_ARGS__ }, sizeof((uint32_t[]){ __VA_ARGS__ }))
#define CALL(nr, ...) call(nr, (uint32_t[5]){ __VA_ARGS__ })

static int call(int nr, const uint32_t *a)
{
	__asm__ volatile("int $0x80"
			 : "+a"(nr)
			 : "b"(a[0]), "c"(a[1]), "d"(a[2]), "S"(a[3]), "D"(a[4])
			 : "memory", "r8", "r9", "r10", "r11");
	return nr;
}

static void give_up(int signo)
{
	_exit(SKIPPED);
}

int main(void)
{
	uint32_t room, fd;
	const int *pair;

	low = mmap(NULL, 8192, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_32BIT, -1,
		   0);
	signal(SIGSEGV, give_up);
	if (low == MAP_FAILED || CALL(GETPID, 0) != getpid())
		return SKIPPED;
	room = (uintptr_t)low + 4096;
	pair = (const int *)(low + 4096);

	umask(022);
	close_range(3, ~0U, 0);
	fd = CALL(OPEN, TEXT("file"), O_RDWR | O_CREAT | O_TRUNC | 0100000, 0644);
	CALL(WRITEV, fd, WORDS(TEXT("one"), 3, TEXT("two"), 3), 2);
	CALL(STAT, TEXT("/dev/null"), room);
	CALL(PREAD64, fd, room, 4, 2, 0);
	CALL(FTRUNCATE64, fd, 1, 1);
	CALL(FSTAT64, fd, room);
	CALL(LLSEEK, fd, 1, 2, room, SEEK_SET);
	CALL(FCNTL64, fd, SET_LOCK64, WORDS(F_WRLCK, 5, 1, 7, 0, 0));
	CALL(STATFS64, TEXT("/proc"), 84, room);
	CALL(LCHOWN, TEXT("file"), 0xffff, 0xffff);
	CALL(OLD_MMAP, WORDS(0, 4096, PROT_READ, MAP_SHARED, fd, 0));
	CALL(OLD_SELECT, WORDS(fd + 1, WORDS(1U << fd), 0, 0, 0));
	CALL(NANOSLEEP, WORDS(0, 1000));
	CALL(UGETRLIMIT, 4, room);
	CALL(CLOCK_GETRES64, 1, room);
	CALL(IPC, SEMOP, -1, 1, 0, WORDS(2 | 3 << 16, IPC_NOWAIT));
	CALL(SOCKETCALL, SOCKETPAIR, WORDS(AF_UNIX, SOCK_DGRAM, 0, room));
	CALL(SOCKETCALL, SEND, WORDS(pair[0], TEXT("hello"), 5, MSG_DONTWAIT));
	CALL(SOCKETCALL, RECV, WORDS(pair[1], room + 8, 64, 0));
	CALL(SOCKETCALL, GETSOCKOPT, WORDS(pair[0], SOL_SOCKET, SO_ERROR, room + 8, WORDS(4)));
	return 0;
}
#else
int main(void)
{
	return SKIPPED;
}
#endif
