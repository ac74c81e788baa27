/* i386's syscalls that stand for others, or that take their arguments in memory. */
#include "rows.h"

static const struct subcall socket_subcalls[MAX_SUBCALLS] = {
	{ 1, "socket" },    { 2, "bind" },	  { 3, "connect" },	{ 4, "listen" },
	{ 5, "accept" },    { 6, "getsockname" }, { 7, "getpeername" }, { 8, "socketpair" },
	{ 9, "send" },	    { 10, "recv" },	  { 11, "sendto" },	{ 12, "recvfrom" },
	{ 13, "shutdown" }, { 14, "setsockopt" }, { 15, "getsockopt" }, { 16, "sendmsg" },
	{ 17, "recvmsg" },  { 18, "accept4" },	  { 19, "recvmmsg" },	{ 20, "sendmmsg" },
};

/*
 * ipc(call, first, second, third, ptr, fifth). Not listed, and so shown as ipc: semctl and msgrcv,
 * which keep some arguments in memory, and shmat, which puts its result there.
 */
static const struct subcall ipc_subcalls[] = {
	{ 1, "semop", { 1, 4, 2 } },
	{ 2, "semget", { 1, 2, 3 } },
	{ 4, "semtimedop", { 1, 4, 2, 5 } },
	{ 11, "msgsnd", { 1, 4, 2, 3 } },
	{ 13, "msgget", { 1, 2 } },
	{ 14, "msgctl", { 1, 2, 4 } },
	{ 22, "shmdt", { 4 } },
	{ 23, "shmget", { 1, 2, 3 } },
	{ 24, "shmctl", { 1, 2, 4 } },
};

const struct multiplexer i386_multiplexers[NR_MULTIPLEXERS] = {
	{ "socketcall", ~0U, true, 1, socket_subcalls, ARRAY_SIZE(socket_subcalls) },
	{ "ipc", 0xffff, false, 0, ipc_subcalls, ARRAY_SIZE(ipc_subcalls) },
	{ "mmap", 0, true, 0, &(const struct subcall){ 0, "mmap" }, 1 },
	{ "select", 0, true, 0, &(const struct subcall){ 0, "select" }, 1 },
};
