/*
 * relay: runs chains of threads, in which each starts the next and ends, until the file "go"
 * exists. Then the last thread of each chain calls lseek(-1, CHAIN, SEEK_SET), once.
 */
#include <semaphore.h>

#include "expect.h"

enum { CHAINS = 8 };

static sem_t finished;

static void *run_leg(void *chain)
{
	usleep(2000 * (long)chain);
	if (access("go", F_OK)) {
		pthread_detach(start_thread(run_leg, (long)chain));
		return NULL;
	}
	lseek(-1, (long)chain, SEEK_SET);
	sem_post(&finished);
	return NULL;
}

int main(void)
{
	sem_init(&finished, 0, 0);
	for (long chain = 1; chain <= CHAINS; chain++)
		pthread_detach(start_thread(run_leg, chain));
	close(create("running"));
	for (int done = 0; done < CHAINS;)
		done += !sem_wait(&finished);
	return 0;
}
