/*
 * Usage: rivals hold COMMAND... | rivals want | rivals seccomp
 *
 * "hold" takes a port and two locks while its command runs, and "want" then asks for them.
 */
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <netinet/in.h>
#include <sys/file.h>
#include <sys/prctl.h>

#include "expect.h"

static int open_lock(const char *name)
{
	return must(open(name, O_RDWR | O_CREAT | O_CLOEXEC, 0600));
}

static int hold_all(char **command)
{
	int listener = must(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0));
	struct sockaddr_in address = { 0 };
	pid_t child;

	must(bind(listener, &(struct sockaddr_in){ AF_INET }, sizeof(address)));
	must(listen(listener, 1));
	must(getsockname(listener, &address, &(socklen_t){ sizeof(address) }));
	must(flock(open_lock("flocked"), LOCK_EX));
	must(fcntl(open_lock("ranged"), F_SETLK, &(struct flock){ F_RDLCK, SEEK_SET, 10, 5 }));
	dprintf(STDOUT_FILENO, "%d\n", ntohs(address.sin_port));
	must(setenv("PORT", text("%d", ntohs(address.sin_port)), true));
	child = must(fork());
	if (!child)
		must(execvp(command[0], command));
	await(child);
	return 0;
}

static int want_all(void)
{
	struct sockaddr_in address = { AF_INET,
				       htons(atoi(getenv("PORT") ?: "")),
				       { htonl(INADDR_LOOPBACK) } };

	return !bind(socket(AF_INET, SOCK_STREAM, 0), &address, sizeof(address)) ||
	       !flock(open_lock("flocked"), LOCK_SH | LOCK_NB) ||
	       !fcntl(open_lock("ranged"), F_SETLK, &(struct flock){ F_WRLCK, SEEK_SET, 12, 1 });
}

static int be_turned_away(void)
{
	struct sock_filter program[] = {
		BPF_STMT(BPF_LD | BPF_W | BPF_ABS, 0),
		BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_getsid, 0, 1),
		BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | EPERM),
		BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW),
	};

	must(prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0));
	must(prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER,
		   &(struct sock_fprog){ ARRAY_SIZE(program), program }));
	return getsid(0) != -1;
}

int main(int argc, char **argv)
{
	if (argc > 2)
		return hold_all(argv + 2);
	return argc == 2 && !strcmp(argv[1], "want") ? want_all() : be_turned_away();
}
