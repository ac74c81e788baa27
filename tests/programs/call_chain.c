/* Calls getppid() through a known chain of functions, in the way that its first argument names. */
#include <alloca.h>
#include <dlfcn.h>
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <ucontext.h>
#include <unistd.h>

/* Keeps a function's frame: it is not inlined, and what it calls last is no jump. */
#define FRAME __attribute__((noinline, used)) static
#define KEEP(value) __asm__ volatile("" : : "r"(value) : "memory")

static char **words;

FRAME void inner(void)
{
	KEEP(getppid()); /* the innermost line */
}

/* These two frames have no fixed size. */
FRAME void middle(void)
{
	void *room = alloca(strlen(words[0]));

	KEEP(room);
	inner();
	KEEP(room);
}

FRAME void outer(void)
{
	char aligned[64] __attribute__((aligned(64)));

	KEEP(aligned);
	middle();
	KEEP(aligned);
}

FRAME void on_signal(int signo)
{
	outer();
	KEEP(signo);
}

FRAME void by_signal(void)
{
	sigaction(SIGUSR1, &(struct sigaction){ .sa_handler = on_signal }, NULL);
	KEEP(raise(SIGUSR1));
}

FRAME void by_alternate_stack(void)
{
	static char room[64 * 1024];

	sigaltstack(&(stack_t){ .ss_sp = room, .ss_size = sizeof(room) }, NULL);
	sigaction(SIGUSR1, &(struct sigaction){ .sa_handler = on_signal, .sa_flags = SA_ONSTACK },
		  NULL);
	KEEP(raise(SIGUSR1));
}

FRAME void in_coroutine(void)
{
	outer();
	KEEP(0);
}

FRAME void by_coroutine(void)
{
	static ucontext_t caller, coroutine;
	static char room[64 * 1024];

	getcontext(&coroutine);
	coroutine.uc_stack = (stack_t){ .ss_sp = room, .ss_size = sizeof(room) };
	coroutine.uc_link = &caller;
	makecontext(&coroutine, in_coroutine, 0);
	KEEP(swapcontext(&caller, &coroutine));
}

static inline __attribute__((always_inline)) void folded_twice(void)
{
	outer(); /* the line in folded_twice */
	KEEP(0);
}

static inline __attribute__((always_inline)) void folded(void)
{
	folded_twice();
}

FRAME void by_inlining(void)
{
	folded(); /* the line in by_inlining */
}

FRAME void *in_thread(void *unused)
{
	pthread_setname_np(pthread_self(), "worker");
	outer();
	return unused;
}

FRAME void by_thread(void)
{
	pthread_t thread;

	pthread_create(&thread, NULL, in_thread, NULL);
	KEEP(pthread_join(thread, NULL));
}

FRAME void by_fork(void)
{
	if (fork() == 0) {
		outer();
		_exit(0);
	}
	KEEP(wait(NULL));
}

FRAME void by_exec(void)
{
	KEEP(execv(words[2], words + 2));
}

FRAME void recurse(int depth)
{
	char room[1024];

	KEEP(room);
	if (depth)
		recurse(depth - 1);
	else
		outer();
	KEEP(room);
}

FRAME void by_recursion(void)
{
	recurse(100);
	KEEP(0);
}

FRAME void by_loop(void)
{
	for (long left = strtol(words[2], NULL, 10); left > 0; left--)
		outer();
}

/* Waits for a line on standard input before each call. */
FRAME void by_prompt(void)
{
	char line[8];

	puts("ready");
	fflush(stdout);
	while (fgets(line, sizeof(line), stdin))
		outer();
}

/* Each library is unloaded before the next is loaded, which then gets the same addresses. */
FRAME void by_plugins(void)
{
	for (char **path = words + 2; *path; path++) {
		void *library = dlopen(*path, RTLD_NOW);
		void (*call_back)(void (*)(void));

		if (!library)
			exit(2);
		call_back = (void (*)(void (*)(void)))dlsym(library, "plugin_call_back");
		call_back(outer);
		dlclose(library);
	}
}

/* The generated function makes a frame, and calls its argument. */
FRAME void by_jit(void)
{
#if defined(__aarch64__)
	static const unsigned int code[] = { 0xa9bf7bfd, 0x910003fd, 0xd63f0000, 0xa8c17bfd,
					     0xd65f03c0 };
#else
	static const unsigned char code[] = { 0x55, 0x48, 0x89, 0xe5, 0xff, 0xd7, 0x5d, 0xc3 };
#endif
	char *page = mmap(NULL, sizeof(code), PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
	char path[32];
	FILE *map;

	memcpy(page, code, sizeof(code));
	mprotect(page, sizeof(code), PROT_READ | PROT_EXEC);
	__builtin___clear_cache(page, page + sizeof(code));
	snprintf(path, sizeof(path), "/tmp/perf-%d.map", getpid());
	map = fopen(path, "w");
	if (!map)
		exit(2);
	fprintf(map, "%lx %zx replaced\n", (unsigned long)page, sizeof(code));
	fprintf(map, "%lx %zx JS:*handler app.js:7\n", (unsigned long)page, sizeof(code));
	fclose(map);
	KEEP(puts(path));
	((void (*)(void (*)(void)))page)(outer);
	KEEP(page);
}

int main(int argc, char **argv)
{
	static const struct {
		const char *name;
		void (*run)(void);
	} ways[] = {
		{ "plain", outer },
		{ "signal", by_signal },
		{ "thread", by_thread },
		{ "fork", by_fork },
		{ "exec", by_exec },
		{ "deep", by_recursion },
		{ "loop", by_loop },
		{ "prompt", by_prompt },
		{ "plugins", by_plugins },
		{ "jit", by_jit },
		{ "altstack", by_alternate_stack },
		{ "coroutine", by_coroutine },
		{ "inline", by_inlining },
	};

	words = argv;
	for (size_t i = 0; argc > 1 && i < sizeof(ways) / sizeof(ways[0]); i++) {
		if (strcmp(argv[1], ways[i].name) == 0) {
			ways[i].run();
			return 0;
		}
	}
	return 2;
}
