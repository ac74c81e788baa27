#include <sys/socket.h>

#include "protocol.h"

static const char *const verb_names[] = {
	[CONTROL_STATUS] = "status", [CONTROL_PAUSE] = "pause", [CONTROL_RESUME] = "resume",
	[CONTROL_DUMP] = "dump",     [CONTROL_STOP] = "stop",
};

const char *control_verb_name(enum control_verb verb)
{
	return verb_names[verb];
}

int control_address(struct sockaddr_un *address, const char *path, struct error *err)
{
	size_t len = strlen(path);

	if (!len || len >= sizeof(address->sun_path)) {
		refuse(err, "the path of a control socket takes 1 to %zu bytes, not %zu",
		       sizeof(address->sun_path) - 1, len);
		err->cure = "choose another, which may be relative";
		return -EINVAL;
	}
	*address = (struct sockaddr_un){ .sun_family = AF_UNIX };
	memcpy(address->sun_path, path, len);
	return 0;
}

static int refuse_verb(const char *verb, struct error *err)
{
	struct buffer shown = { 0 };

	buffer_escaped(&shown, verb, strnlen(verb, 64));
	refuse(err, "unknown command '%s'", buffer_string(&shown));
	err->cure = "send status, pause, resume, dump [FILE] or stop";
	buffer_release(&shown);
	return -EINVAL;
}

int control_parse(char *line, struct control_request *request, struct error *err)
{
	char *verb = line + strspn(line, BLANKS);
	char *verb_end = verb + strcspn(verb, BLANKS);
	char *rest = verb_end + strspn(verb_end, BLANKS);

	for (size_t len = strlen(rest); len && strchr(BLANKS, rest[len - 1]); len--)
		rest[len - 1] = '\0';
	*verb_end = '\0';
	for (size_t i = 0; i < ARRAY_SIZE(verb_names); i++) {
		if (strcmp(verb, verb_names[i]) != 0)
			continue;
		if (*rest && i != CONTROL_DUMP)
			return refuse(err, "the command %s takes no argument", verb);
		*request = (struct control_request){ i, *rest ? rest : NULL };
		return 0;
	}
	return refuse_verb(verb, err);
}
