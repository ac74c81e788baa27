/*
 * flood ROUNDS [again]: overflows a small ring, with a number of calls that is the same each time.
 *
 * It writes its pid to "pid", and waits for a byte from the fifo "gate". Each round is 5 calls.
 * With "again" it then creates "flooded", waits for another byte, uses its fd, and waits once more.
 *
 * The offset of each lseek says which file its fd is: 1 is "one", 2 is "two" and 3 is "last".
 * "present" is opened read-only, and "missing" write-only, so that any engine tells them apart.
 */
#include <sys/prctl.h>

#include "expect.h"

static void await_byte(int gate)
{
	char byte;

	must(read(gate, &byte, 1));
}

int main(int argc, char **argv)
{
	int files[] = { create("one"), create("two") }, fd = must(dup(files[0]));
	int gate = must(open("gate", O_RDONLY));
	const char *pid = text("%d\n", getpid());
	long rounds = argc > 1 ? strtol(argv[1], NULL, 10) : 0;

	close(create("present"));
	must(write(create("pid"), pid, strlen(pid)));
	lseek(fd, 1, SEEK_SET);
	await_byte(gate);

	for (long round = 0; round < rounds; round++) {
		must(dup2(files[round % 2], fd));
		lseek(fd, 1 + round % 2, SEEK_SET);
		close(must(open("present", O_RDONLY)));
		if (open("missing", O_WRONLY) != -1)
			errx(1, "\"missing\" exists");
	}
	if (argc < 3)
		return 0;

	must(dup2(create("last"), fd));
	must(prctl(PR_SET_NAME, "renamed"));
	create("flooded");
	await_byte(gate);
	lseek(fd, 3, SEEK_SET);
	await_byte(gate);
	return 0;
}
