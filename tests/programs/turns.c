/*
 * Two threads on two CPUs take turns at making calls, and hand over through memory alone. A turn
 * is long enough for the tracer to take its thread for the only busy one, or is a single call.
 *
 * The offsets of the lseeks count up from 0. A SIGUSR1 comes before each that divides by 1000. At
 * the end one thread sleeps for a millisecond, and the program prints how many lseeks there were.
 */
#include <sched.h>
#include <signal.h>
#include <stdatomic.h>
#include <time.h>

#include "expect.h"

enum { TURNS = 24, LONG_TURN_MS = 8, CALLS_PER_SIGNAL = 1000 };

static atomic_int turn;
static cpu_set_t cpus[2];
static long count;
static int fd;

static long now_ms(void)
{
	struct timespec now;

	clock_gettime(CLOCK_MONOTONIC, &now);
	return now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

static void make_calls(long ms)
{
	long end = now_ms() + ms;

	do {
		if (count % CALLS_PER_SIGNAL == 0)
			must(raise(SIGUSR1));
		must(lseek(fd, count++, SEEK_SET));
		for (volatile int pause = 0; pause < 2000;)
			pause++;
	} while (now_ms() < end);
}

static void *play(void *cpu)
{
	int me = cpu != &cpus[0];

	must(sched_setaffinity(0, sizeof(*cpus), cpu));
	for (int mine = me; mine < TURNS; mine += 2) {
		while (turn != mine)
			continue;
		make_calls(mine % 3 ? LONG_TURN_MS : 0);
		turn++;
	}
	return NULL;
}

static void ignore(int signo)
{
}

int main(void)
{
	cpu_set_t allowed;
	pthread_t other;
	int found = 0;

	must(sched_getaffinity(0, sizeof(allowed), &allowed));
	for (int cpu = 0; cpu < CPU_SETSIZE && found < 2; cpu++)
		if (CPU_ISSET(cpu, &allowed))
			CPU_SET(cpu, &cpus[found++]);
	if (found < 2)
		errx(UNSUPPORTED, "needs two CPUs");
	fd = must(open("/dev/null", O_RDONLY));
	signal(SIGUSR1, ignore);
	pthread_create(&other, NULL, play, &cpus[1]);
	play(&cpus[0]);
	pthread_join(other, NULL);

	make_calls(LONG_TURN_MS);
	must(syscall(SYS_nanosleep, &(struct timespec){ .tv_nsec = 1000000 }, NULL));
	printf("%ld\n", count);
	return 0;
}
