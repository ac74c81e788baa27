#include <fnmatch.h>

#include "name.h"
#include "host/proc.h"

/* An interpreter, an option for it, and the script. */
#define ARGUMENTS_WITH_NAME 3

/* The kernel cuts a name at 15 bytes. For a script, only an argument has the rest. */
static void add_uncut_name(pid_t pid, const char *comm, struct candidates *names)
{
	struct buffer text = { 0 };
	const char *arg = proc_read(&text, pid, "cmdline");

	for (int i = 0; arg && arg < text.data + text.len && i < ARGUMENTS_WITH_NAME; i++) {
		if (!strncmp(basename(arg), comm, COMM_SIZE - 1))
			candidates_add(names, basename(arg));
		arg += strlen(arg) + 1;
	}
	buffer_release(&text);
}

/* Returns the executable's path, which is kept in @text, or NULL. */
static const char *add_names(pid_t pid, struct candidates *names, struct buffer *text)
{
	char *comm = proc_read(text, pid, "comm");
	const char *program;

	if (!comm || !text->len)
		return NULL;
	comm[text->len - 1] = '\0';
	candidates_add(names, comm);
	if (strlen(comm) == COMM_SIZE - 1)
		add_uncut_name(pid, comm, names);
	program = proc_read_program(text, pid);
	if (program)
		candidates_add(names, basename(program));
	return program;
}

void name_list(pid_t pid, struct candidates *names)
{
	struct buffer text = { 0 };

	add_names(pid, names, &text);
	buffer_release(&text);
}

static bool matches(const char *pattern, const char *name)
{
	return !strcmp(pattern, name) || !fnmatch(pattern, name, 0);
}

bool name_matches(pid_t pid, const char *pattern)
{
	struct candidates names = { 0 };
	struct buffer text = { 0 };
	const char *program = add_names(pid, &names, &text);
	bool found = program && strchr(pattern, '/') && matches(pattern, program);

	for (size_t i = 0; i < names.count && !found; i++)
		found = matches(pattern, names.names[i]);
	candidates_release(&names);
	buffer_release(&text);
	return found;
}
