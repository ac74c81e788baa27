/* Finds the kernel's descriptions of its tracepoints, and has libtraceevent parse them. */
#include <stdlib.h>
#include <fcntl.h>
#include <linux/magic.h>
#include <mntent.h>
#include <stdio.h>
#include <sys/vfs.h>
#include <traceevent/event-parse.h>
#include <unistd.h>

#include "host/machine.h"
#include "host/perf_events.h"

static int open_if_tracefs(const char *path)
{
	int dir = open(path, O_PATH | O_DIRECTORY | O_CLOEXEC);
	struct statfs fs;

	if (dir < 0)
		return -1;
	if (!fstatfs(dir, &fs) && fs.f_type == TRACEFS_MAGIC &&
	    !faccessat(dir, "events/raw_syscalls", X_OK, AT_EACCESS))
		return dir;
	close(dir);
	return -1;
}

static int open_mounted(void)
{
	FILE *mounts = setmntent("/proc/self/mounts", "re");
	struct mntent *mount;
	int dir = -1;

	if (!mounts)
		return -1;
	while (dir < 0 && (mount = getmntent(mounts)))
		if (!strcmp(mount->mnt_type, "tracefs"))
			dir = open_if_tracefs(mount->mnt_dir);
	endmntent(mounts);
	return dir;
}

/* Mounting tracefs is no cure for one who may open no perf event, so that is said first. */
static int explain(struct error *err, int errnum)
{
	struct perf_event_attr nothing = { .type = PERF_TYPE_SOFTWARE,
					   .config = PERF_COUNT_SW_DUMMY };
	int ret = event_open(&nothing, 0, -1, err);

	if (ret < 0)
		return ret;
	close(ret);
	ret = fail(err, errnum, "cannot read tracefs");
	if (errnum == ENODEV)
		err->cure = "use a kernel with CONFIG_FTRACE";
	else
		err->cure = "run with CAP_SYS_ADMIN, or mount it readable at /sys/kernel/tracing";
	return ret;
}

int tracefs_open(struct tracefs *tracefs, struct error *err)
{
	int dir = open_mounted();

	if (dir < 0)
		dir = host_mount_detached("tracefs");
	if (dir < 0)
		return explain(err, -dir);

	/* The library warns of print formats that it does not know, and we use none. */
	tep_set_loglevel(TEP_LOG_NONE);
	*tracefs = (struct tracefs){ .dir = dir, .parser = tep_alloc() };
	if (!tracefs->parser) {
		close(dir);
		return fail(err, ENOMEM, "cannot read tracefs");
	}
	return 0;
}

void tracefs_close(struct tracefs *tracefs)
{
	tep_free(tracefs->parser);
	close(tracefs->dir);
}

#define PARSER_BYTES (64 * KIB)

static int load_event(struct tep_event **event, struct tracefs *tracefs, const char *name,
		      struct error *err)
{
	struct buffer format = { 0 };
	char path[128];
	int ret;

	snprintf(path, sizeof(path), "events/%s/format", name);
	ret = buffer_read_file(&format, tracefs->dir, path);
	/* libtraceevent crashes if memory runs out, so we find that out first. */
	free(xalloc(PARSER_BYTES));
	if (!ret)
		tep_parse_format(tracefs->parser, event, format.data, format.len, name);
	buffer_release(&format);
	if (ret)
		return fail(err, -ret, "cannot read the format of tracepoint %s", name);
	return *event ? 0 : refuse(err, "cannot parse the format of tracepoint %s", name);
}

int tracepoint_load(struct tracepoint *point, struct tracefs *tracefs, const char *name,
		    const char *const *fields, struct error *err)
{
	struct tep_event *event = NULL;
	int ret = load_event(&event, tracefs, name, err);

	if (ret || !event)
		return ret;
	*point = (struct tracepoint){ .id = event->id };
	for (size_t i = 0; i < TRACEPOINT_FIELDS && fields[i]; i++) {
		const struct tep_format_field *field = tep_find_any_field(event, fields[i]);

		if (!field)
			return refuse(err, "tracepoint %s has no field %s", name, fields[i]);
		point->fields[i] = (struct raw_field){ .offset = field->offset,
						       .size = field->size };
	}
	return 0;
}

int tracepoint_load_strings(struct tracepoint *point, struct tracefs *tracefs, const char *syscall)
{
	struct tep_event *event = NULL;
	struct error ignored;
	char name[96];
	int count = 0;

	snprintf(name, sizeof(name), "syscalls/sys_enter_%s", syscall);
	if (load_event(&event, tracefs, name, &ignored) || !event)
		return 0;
	*point = (struct tracepoint){ .id = event->id };
	for (const struct tep_format_field *pointer = event->format.fields;
	     pointer && count < TRACEPOINT_FIELDS; pointer = pointer->next) {
		const struct tep_format_field *copy;

		snprintf(name, sizeof(name), "__%s_val", pointer->name);
		copy = tep_find_field(event, name);
		if (copy) {
			point->fields[count++] = (struct raw_field){ pointer->offset,
								     pointer->size };
			point->fields[count++] = (struct raw_field){ copy->offset, copy->size };
		}
	}
	return count / 2;
}
