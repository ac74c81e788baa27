/* The sub-rows of msgctl, semctl and shmctl. */
#include <linux/msg.h>
#include <linux/sem.h>
#include <linux/shm.h>

#include "../rows.h"

#define ARG(...)                           \
	{                                  \
		{                          \
			"arg", __VA_ARGS__ \
		}                          \
	}
#define BUF(...)                           \
	{                                  \
		{                          \
			"buf", __VA_ARGS__ \
		}                          \
	}

static const struct variant msgctl_variants[] = {
	{ IPC_SET, BUF(IN(&type_new_message_queue)) },
	{ IPC_STAT, BUF(OUT(&type_message_queue)) },
	{ MSG_STAT, BUF(OUT(&type_message_queue)) },
	{ MSG_STAT_ANY, BUF(OUT(&type_message_queue)) },
	{ IPC_INFO, BUF(OUT(&type_message_limits)) },
	{ MSG_INFO, BUF(OUT(&type_message_limits)) },
};

static const struct variant semctl_variants[] = {
	{ IPC_SET, ARG(IN(&type_new_semaphore_set)) },
	{ IPC_STAT, ARG(OUT(&type_semaphore_set)) },
	{ SEM_STAT, ARG(OUT(&type_semaphore_set)) },
	{ SEM_STAT_ANY, ARG(OUT(&type_semaphore_set)) },
	{ IPC_INFO, ARG(OUT(&type_semaphore_limits)) },
	{ SEM_INFO, ARG(OUT(&type_semaphore_limits)) },
};

static const struct variant shmctl_variants[] = {
	{ IPC_SET, BUF(IN(&type_new_segment)) },      { IPC_STAT, BUF(OUT(&type_segment)) },
	{ SHM_STAT, BUF(OUT(&type_segment)) },	      { SHM_STAT_ANY, BUF(OUT(&type_segment)) },
	{ IPC_INFO, BUF(OUT(&type_segment_limits)) }, { SHM_INFO, BUF(OUT(&type_segment_usage)) },
};

const struct selector msgctl_selector = SELECTOR(1, 2, ~IPC_64, msgctl_variants);
const struct selector semctl_selector = SELECTOR(2, 3, ~IPC_64, semctl_variants);
const struct selector shmctl_selector = SELECTOR(1, 2, ~IPC_64, shmctl_variants);
