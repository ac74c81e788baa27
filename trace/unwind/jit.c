#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

#include "jit.h"
#include "host/proc.h"
#include "host/regular_file.h"

#define JIT_LIBRARY "[jit]"
#define CHUNK (64 * KIB)

/* The file is named for the pid that the process sees, and is in its own /tmp. */
static bool find_in_process(u32 pid, struct buffer *path, uid_t *owner)
{
	struct buffer status = { 0 };
	const char *pids = NULL, *uids = NULL;

	/* A zombie has no memory, and no root. */
	if (proc_read(&status, pid, "status") && proc_field(status.data, "VmSize")) {
		pids = proc_field(status.data, "NSpid");
		uids = proc_field(status.data, "Uid");
	}
	if (pids && uids) {
		const char *innermost = strchrnul(pids, '\n');

		while (innermost > pids && innermost[-1] != '\t')
			innermost--;
		buffer_printf(path, "%u/root/tmp/perf-%lu.map", pid, strtoul(innermost, NULL, 10));
		*owner = strtoul(uids, NULL, 10);
	}
	buffer_release(&status);
	return pids && uids;
}

/* Nothing removes these files, so one may be left from an earlier process with the same pid. */
static bool is_older_than(const struct stat *file, u64 born)
{
	return born && file_modified(file) + NS_PER_SEC < realtime_of(born);
}

static int open_map(u32 pid, u64 born, struct stat *file)
{
	struct buffer path = { 0 };
	uid_t owner = 0;
	bool alive = find_in_process(pid, &path, &owner);
	int fd;

	if (!alive)
		buffer_printf(&path, "/tmp/perf-%u.map", pid);
	fd = open_regular_file(buffer_string(&path), O_NOFOLLOW);
	buffer_release(&path);
	if (fd < 0)
		return -1;
	/* Anyone can write to /tmp. */
	if (fstat(fd, file) != 0 || is_older_than(file, born) ||
	    (alive && file->st_uid && file->st_uid != owner)) {
		close(fd);
		return -1;
	}
	return fd;
}

/* "START SIZE NAME". Code is moved and replaced, so a later line outranks an earlier one. */
static void add_line(struct jit_map *map, const char *line)
{
	struct code_symbol symbol = { .rank = ~map->nr_lines++ };
	char *rest;

	symbol.start = strtoull(line, &rest, 16);
	symbol.end = symbol.start + strtoull(rest, &rest, 16);
	rest += strspn(rest, " \t");
	symbols_add(&map->symbols, symbol, rest, strlen(rest));
}

/* Reads the whole lines that are new. */
static void read_lines(struct jit_map *map, int fd)
{
	char *chunk = xalloc(CHUNK);
	ssize_t len;

	while ((len = pread(fd, chunk, CHUNK, map->read_to)) > 0) {
		char *line = chunk;

		for (char *end; (end = memchr(line, '\n', chunk + len - line)); line = end + 1) {
			*end = '\0';
			add_line(map, line);
		}
		if (line == chunk && len < (ssize_t)CHUNK)
			break;
		map->read_to += line == chunk ? len : line - chunk;
	}
	free(chunk);
}

void jit_map_refresh(struct jit_map *map, u32 pid, u64 born, u64 time)
{
	struct stat file;
	u64 now;
	int fd;

	if (time <= map->fresh_at)
		return;
	now = clock_now();
	fd = open_map(pid, born, &file);
	if (fd >= 0) {
		if (file.st_ino != map->inode || (u64)file.st_size < map->read_to)
			jit_map_release(map);
		map->inode = file.st_ino;
		if ((u64)file.st_size > map->read_to)
			read_lines(map, fd);
		close(fd);
	}
	map->fresh_at = now;
}

struct frame jit_map_frame(struct jit_map *map, u64 pc, u64 place)
{
	const struct code_symbol *symbol = symbols_find(&map->symbols, place);
	struct frame frame = {
		.library = { JIT_LIBRARY, strlen(JIT_LIBRARY) },
		.address = pc,
		.file_offset = pc,
	};

	if (symbol) {
		const char *name = symbols_name(&map->symbols, symbol);

		frame.function = (struct span){ name, strlen(name) };
		frame.offset = pc - symbol->start;
	}
	return frame;
}

void jit_map_release(struct jit_map *map)
{
	symbols_release(&map->symbols);
	*map = (struct jit_map){ 0 };
}
