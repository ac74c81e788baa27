/* Flags and commands of System V IPC. */
#include <linux/ipc.h>
#include <linux/msg.h>
#include <linux/sem.h>
#include <linux/shm.h>

#include "define.h"

/* clang-format off */
const struct names ipc_get_flags = { LIST(N(IPC_CREAT), N(IPC_EXCL), N(IPC_NOWAIT)) };

const struct names ipc_keys = { LIST(N(IPC_PRIVATE)) };

const struct names shmget_flags = {
	LIST(N(IPC_CREAT), N(IPC_EXCL), N(SHM_HUGETLB), N(SHM_NORESERVE)),
};

const struct names shmat_flags = {
	LIST(N(SHM_RDONLY), N(SHM_RND), N(SHM_REMAP), N(SHM_EXEC)),
	.hint = "SHM_???",
};

const struct names message_queue_flags = {
	LIST(N(MSG_NOERROR), N(MSG_EXCEPT), N(MSG_COPY), N(IPC_NOWAIT)),
	.hint = "MSG_???",
};

const struct names semaphore_flags = { LIST(N(SEM_UNDO), N(IPC_NOWAIT)), .hint = "SEM_???" };

const struct names msgctl_commands = {
	LIST(N(IPC_RMID), N(IPC_SET), N(IPC_STAT), N(IPC_INFO), N(MSG_STAT), N(MSG_INFO),
	     N(MSG_STAT_ANY)),
	.hint = "MSG_???",
};

const struct names semctl_commands = {
	LIST(N(IPC_RMID), N(IPC_SET), N(IPC_STAT), N(IPC_INFO), N(GETPID), N(GETVAL), N(GETALL),
	     N(GETNCNT), N(GETZCNT), N(SETVAL), N(SETALL), N(SEM_STAT), N(SEM_INFO),
	     N(SEM_STAT_ANY)),
	.hint = "SEM_???",
};

const struct names shmctl_commands = {
	LIST(N(IPC_RMID), N(IPC_SET), N(IPC_STAT), N(IPC_INFO), N(SHM_LOCK), N(SHM_UNLOCK),
	     N(SHM_STAT), N(SHM_INFO), N(SHM_STAT_ANY)),
	.hint = "SHM_???",
};

const struct names ipc_calls = {
	LIST(N(SEMOP), N(SEMGET), N(SEMCTL), N(SEMTIMEDOP), N(MSGSND), N(MSGRCV), N(MSGGET),
	     N(MSGCTL), N(SHMAT), N(SHMDT), N(SHMGET), N(SHMCTL)),
};
