/*
 * Makes calls of both x86 ABIs as a CPU with FRED shows them: rcx is the program's own, and not the
 * return address. The parent puts it back at each entry, which comes before the tracepoint.
 *
 * Number 39 is getpid or i386's mkdir, 110 getppid or iopl, 20 writev or getpid, and 64 semget or
 * getppid. Each 64-bit call is made twice: with some registers that fit i386, and with all.
 */
#include <stddef.h>
#include <sys/ptrace.h>
#include <sys/user.h>

#include "expect.h"

#ifdef __x86_64__

static void call_64(long number, long rbp)
{
	__asm__ volatile("push %%rbp; mov %1, %%rbp; xor %%r8d, %%r8d; xor %%r9d, %%r9d;"
			 "xor %%r10d, %%r10d; syscall; pop %%rbp"
			 : "+a"(number)
			 : "r"(rbp), "b"(0), "d"(0), "S"(0), "D"(0)
			 : "rcx", "r8", "r9", "r10", "r11", "memory");
}

static void call_32(long number, long ebx)
{
	__asm__ volatile("int $0x80" : "+a"(number) : "b"(ebx), "c"(0), "S"(0), "D"(0) : "memory");
}

static void make_calls(void)
{
	must(ptrace(PTRACE_TRACEME, 0, 0, 0));
	__asm__ volatile("int3");
	call_64(39, 1);
	call_64(39, 0);
	call_64(110, 1);
	call_64(110, 0);
	call_32(20, 1);
	call_32(64, 0);
	/* Where the registers fit both, the tracer looks at the instruction, so that must stay. */
	sleep(2);
	_exit(0);
}

int main(void)
{
	pid_t child = must(fork());
	int status;

	if (!child)
		make_calls();
	while (must(waitpid(child, &status, 0)) && WIFSTOPPED(status)) {
		if (ptrace(PTRACE_PEEKUSER, child, offsetof(struct user, regs.orig_rax), 0) != -1)
			must(ptrace(PTRACE_POKEUSER, child, offsetof(struct user, regs.rcx), 0));
		must(ptrace(PTRACE_SYSCALL, child, 0, 0));
	}
	return status != 0;
}

#else

int main(void)
{
	return UNSUPPORTED;
}

#endif
