#include <stdlib.h>
#include <string.h>

#include "layout.h"

#define HEX "0123456789abcdef"

enum { CONTAINER_ID_LEN = 64, POD_UID_LEN = 36, STATIC_POD_UID_LEN = 32 };

const char *path_below(const char *path, const char *top)
{
	size_t len = strcmp(top, "/") != 0 ? strlen(top) : 0;

	return !strncmp(path, top, len) && (!path[len] || path[len] == '/') ? path + len : NULL;
}

bool membership_next(char **lines, struct membership *line)
{
	char *rest = strsep(lines, "\n");
	const char *number = strsep(&rest, ":");

	line->controllers = strsep(&rest, ":");
	line->path = rest;
	line->hierarchy = rest ? strtoul(number, NULL, 10) : 0;
	return rest;
}

static bool ends_with(const char *text, size_t len, const char *suffix)
{
	return len >= strlen(suffix) &&
	       !memcmp(text + len - strlen(suffix), suffix, strlen(suffix));
}

/* ID, RUNTIME-ID, RUNTIME-ID.scope or SLICE:RUNTIME:ID. A conmon only watches a container. */
bool container_id_of(const char *name, char id[ID_SIZE])
{
	size_t len = strlen(name), start;

	if (ends_with(name, len, ".scope"))
		len -= strlen(".scope");
	if (len < CONTAINER_ID_LEN)
		return false;
	start = len - CONTAINER_ID_LEN;
	if (strspn(name + start, HEX) != CONTAINER_ID_LEN ||
	    (start && !strchr("-:", name[start - 1])) || ends_with(name, start, "conmon-"))
		return false;
	*(char *)mempcpy(id, name + start, CONTAINER_ID_LEN) = '\0';
	return true;
}

/* podUID, or ...-podUID.slice with '_' for '-', which ":RUNTIME:ID" may follow. */
bool pod_uid_of(const char *name, char uid[ID_SIZE])
{
	for (const char *at = name; (at = strstr(at, "pod")); at++) {
		const char *start = at + strlen("pod");
		size_t len = strspn(start, HEX "-_");

		if ((at != name && at[-1] != '-') || (start[len] && start[len] != '.') ||
		    (len != POD_UID_LEN && len != STATIC_POD_UID_LEN))
			continue;
		for (size_t i = 0; i < len; i++)
			uid[i] = start[i] == '_' ? '-' : start[i];
		uid[len] = '\0';
		return true;
	}
	return false;
}

/* .../UID/containers/NAME/..., from wherever the filesystem with the kubelet's files starts. */
struct span container_name_of(const char *root, const char *uid)
{
	static const char middle[] = "/containers/";

	for (const char *at = root; (at = strstr(at, uid)); at++) {
		const char *rest = at + strlen(uid);

		if (at != root && at[-1] == '/' && !strncmp(rest, middle, strlen(middle))) {
			rest += strlen(middle);
			return (struct span){ rest, strcspn(rest, "/") };
		}
	}
	return (struct span){ 0 };
}
