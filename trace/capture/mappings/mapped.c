#include <stdlib.h>
#include <sys/sysmacros.h>

#include "mapped.h"
#include "capture/glimpse.h"

static bool starts_with(const char *text, const char *start)
{
	return strncmp(text, start, strlen(start)) == 0;
}

/* Memory in which a JIT may put code. */
static bool is_anonymous(const char *path)
{
	static const char *const names[] = { "//anon", "[anon", "[heap]", "[stack]", "/dev/zero" };

	for (size_t i = 0; i < ARRAY_SIZE(names); i++)
		if (starts_with(path, names[i]))
			return true;
	return !*path;
}

void mapped_add(struct buffer *batch, const struct mapped *mapped, u64 time)
{
	size_t at = batch->len;
	struct record_mapping *rec = record_add(batch, RECORD_MAPPING, 0, time);

	rec->start = mapped->start;
	rec->end = mapped->end;
	rec->offset = mapped->offset;
	rec->pid = mapped->pid;
	if (is_anonymous(mapped->path))
		return;
	if (strcmp(mapped->path, "[vdso]") == 0)
		rec->file = vdso_read(mapped);
	else if (mapped->inode && mapped->path[0] == '/')
		rec->file = mapped_read(mapped);

	/* Some JITs write their code through a second mapping of a memfd. */
	if (rec->file || !starts_with(mapped->path, "/memfd:"))
		item_add(batch, at, ITEM_PROGRAM, 0, mapped->path,
			 strnlen(mapped->path, FD_NAME_MAX));
}

void mappings_release(struct buffer *batch)
{
	const struct record *rec;

	batch_for_each(batch, rec)
		code_file_put(((const struct record_mapping *)rec)->file);
	buffer_release(batch);
}

void mappings_mark(struct buffer *batch, pid_t pid, u8 flags, u64 time)
{
	struct record_mapping *rec = record_add(batch, RECORD_MAPPING, 0, time);

	rec->head.flags = flags;
	rec->pid = pid;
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
		mappings_mark(batch, pid, MAPPING_RESET, time);
		while (rest)
			if (parse_line(&mapped, strsep(&rest, "\n")))
				mapped_add(batch, &mapped, time);
	}
	buffer_release(&maps);
	return found;
}

bool glimpse_mappings(struct buffer *batch, pid_t tid, pid_t pid)
{
	return mappings_describe(batch, tid, pid, clock_now());
}
