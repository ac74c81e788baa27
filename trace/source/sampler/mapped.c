#include <stdlib.h>
#include <sys/resource.h>
#include <sys/sysmacros.h>
#include <unistd.h>

#include "mapped.h"
#include "proc.h"

static bool starts_with(const char *text, const char *start)
{
	return strncmp(text, start, strlen(start)) == 0;
}

static bool is_elf(int fd)
{
	char magic[4];

	return pread(fd, magic, sizeof(magic), 0) == sizeof(magic) &&
	       memcmp(magic, "\177ELF", sizeof(magic)) == 0;
}

/* Memory in which a JIT may put code. Some write through a second mapping of a memfd. */
static bool is_anonymous(const char *path, int fd)
{
	static const char *const names[] = { "//anon", "[anon", "[heap]", "[stack]", "/dev/zero" };

	for (size_t i = 0; i < ARRAY_SIZE(names); i++)
		if (starts_with(path, names[i]))
			return true;
	return !*path || (starts_with(path, "/memfd:") && !is_elf(fd));
}

/* Fds pile up while the unwinder lags behind. Symbols matter less than the rest of the trace. */
static bool fds_are_scarce(int fd)
{
	struct rlimit limit;

	return getrlimit(RLIMIT_NOFILE, &limit) == 0 && (rlim_t)fd > limit.rlim_cur / 4 * 3;
}

void mapped_add(struct buffer *batch, const struct mapped *mapped, u64 time)
{
	size_t at = batch->len;
	struct record_mapping *rec = record_add(batch, RECORD_MAPPING, 0, time);
	bool anonymous;

	rec->start = mapped->start;
	rec->end = mapped->end;
	rec->offset = mapped->offset;
	rec->pid = mapped->pid;
	rec->fd = -1;
	if (strcmp(mapped->path, "[vdso]") == 0)
		rec->fd = vdso_open(mapped, &rec->modified);
	else if (mapped->inode && mapped->path[0] == '/')
		rec->fd = mapped_open(mapped, &rec->modified);

	anonymous = is_anonymous(mapped->path, rec->fd);
	if (rec->fd >= 0 && (anonymous || fds_are_scarce(rec->fd))) {
		close(rec->fd);
		rec->fd = -1;
	}
	if (!anonymous)
		item_add(batch, at, ITEM_PROGRAM, 0, mapped->path,
			 strnlen(mapped->path, FD_NAME_MAX));
}

void mapped_mark(struct buffer *batch, pid_t pid, u8 flags, u64 time)
{
	struct record_mapping *rec = record_add(batch, RECORD_MAPPING, 0, time);

	rec->head.flags = flags;
	rec->pid = pid;
	rec->fd = -1;
}

/* "START-END r-xp OFFSET MAJOR:MINOR INODE PATH". False unless it is code. */
static bool parse_line(struct mapped *mapped, char *line)
{
	unsigned int major;

	mapped->start = strtoull(line, &line, 16);
	if (*line != '-')
		return false;
	mapped->end = strtoull(line + 1, &line, 16);
	if (strlen(line) < strlen(" r-xp ") || line[3] != 'x')
		return false;
	mapped->offset = strtoull(line + strlen(" r-xp "), &line, 16);
	major = strtoul(line, &line, 16);
	if (*line != ':')
		return false;
	mapped->device = makedev(major, strtoul(line + 1, &line, 16));
	mapped->inode = strtoull(line, &line, 10);
	mapped->path = line + strspn(line, " ");
	return true;
}

bool mappings_describe(struct buffer *batch, pid_t tid, pid_t pid, u64 time)
{
	struct mapped mapped = { .pid = pid, .tid = tid };
	struct buffer maps = { 0 };
	char *rest = proc_read(&maps, tid, "maps");
	bool found = rest && *rest;

	if (found) {
		mapped.mapped_by = clock_now();
		mapped_mark(batch, pid, MAPPING_RESET, time);
		while (rest)
			if (parse_line(&mapped, strsep(&rest, "\n")))
				mapped_add(batch, &mapped, time);
	}
	buffer_release(&maps);
	return found;
}
