/* A library that is built twice, with functions that are named after each build. */
#include <time.h>

#ifndef NAME
#define NAME plugin
#endif
#define JOIN(a, b) a##b
#define NAMED(prefix, suffix) JOIN(prefix, suffix)

void plugin_call_back(void (*function)(void));
void plugin_burn(long milliseconds);

static __attribute__((noinline)) void NAMED(NAME, _calls)(void (*function)(void))
{
	function();
	__asm__ volatile("");
}

void plugin_call_back(void (*function)(void))
{
	NAMED(NAME, _calls)(function);
	__asm__ volatile("");
}

static __attribute__((noinline)) void NAMED(NAME, _spins)(void)
{
	for (int i = 0; i < 2000000; i++)
		__asm__ volatile("");
}

/* Goes by CPU time, which a busy machine does not change. */
void plugin_burn(long milliseconds)
{
	clock_t end = clock() + milliseconds * (CLOCKS_PER_SEC / 1000);

	while (clock() < end)
		NAMED(NAME, _spins)();
}
