/* The lines of /proc/PID/mountinfo. */
#include <stdlib.h>
#include <sys/sysmacros.h>

#include "host/mounts.h"

/* Blanks and backslashes are in octal. */
static char *unescape(char *path)
{
	char *to = path;

	for (const char *from = path; *from; to++) {
		if (from[0] == '\\' && strspn(from + 1, "01234567") >= 3) {
			*to = (from[1] - '0') << 6 | (from[2] - '0') << 3 | (from[3] - '0');
			from += 4;
		} else {
			*to = *from++;
		}
	}
	*to = '\0';
	return path;
}

/* ID PARENT MAJOR:MINOR ROOT POINT OPTIONS [TAG...] - TYPE SOURCE OPTIONS */
bool mount_next(char **lines, struct mount *mount)
{
	char *rest = strsep(lines, "\n");
	char *fields[5], *minor;
	unsigned int major;

	for (size_t i = 0; i < ARRAY_SIZE(fields); i++)
		fields[i] = strsep(&rest, " ");
	rest = rest ? strstr(rest, " - ") : NULL;
	if (!rest)
		return false;
	rest += strlen(" - ");
	major = strtoul(fields[2], &minor, 10);
	mount->id = strtoul(fields[0], NULL, 10);
	mount->device = makedev(major, strtoul(minor + (*minor == ':'), NULL, 10));
	mount->root = unescape(fields[3]);
	mount->point = unescape(fields[4]);
	mount->type = strsep(&rest, " ");
	strsep(&rest, " ");
	mount->options = rest;
	return rest;
}
