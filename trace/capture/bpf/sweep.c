/* Runs the BPF program that visits every task. */
#include <unistd.h>

#include "program.h"

/* A sweep can miss a thread that starts meanwhile, if its creator has not been marked yet. */
#define MAX_SWEEPS 8

int sweep_once(struct program *program, struct buffer *census)
{
	int fd = bpf_iter_create(bpf_link__fd(program->links[HOOK_SWEEP]));
	ssize_t got;
	int ret;

	if (fd < 0)
		return fd;
	program->controls->marked = 0;
	census->len = 0;
	do {
		got = read(fd, buffer_reserve(census, 4 * KIB), 4 * KIB);
		census->len += MAX(got, 0);
	} while (got > 0 || (got < 0 && (errno == EAGAIN || errno == EINTR)));
	ret = got ? -errno : 0;
	close(fd);
	return ret;
}

static int sweep_until_settled(struct program *program)
{
	struct buffer census = { 0 };
	int total = 0, ret = 0;

	for (int round = 0; round < MAX_SWEEPS; round++) {
		ret = sweep_once(program, &census);
		if (ret || !program->controls->marked)
			break;
		total += (int)program->controls->marked;
	}
	buffer_release(&census);
	return ret ?: total;
}

int sweep_mark(struct program *program, const pid_t *pids, size_t count, enum mark mark,
	       struct error *err)
{
	int fd = program->maps[MAP_MARKS], total = 0;
	u32 value = mark;
	size_t done = 0;

	do {
		size_t end = MIN(count, done + MAX_MARKS);
		int ret = 0;

		for (size_t i = done; i < end && !ret; i++)
			ret = bpf_map_update_elem(fd, &pids[i], &value, BPF_ANY);
		if (!ret)
			ret = sweep_until_settled(program);
		for (; done < end; done++)
			bpf_map_delete_elem(fd, &pids[done]);
		if (ret < 0)
			return requirements_explain(err, -ret, "list tasks with BPF");
		total += ret;
	} while (done < count);
	return total;
}
