/*
 * Answers "ftrace-live --complete WORD... CURRENT" for the scripts in completions/.
 *
 * The first line is "KIND\tDETAIL". For "command", DETAIL counts the words before the traced
 * command. For "words", "file", "directory" and "user" it is the start of CURRENT that is settled,
 * such as "--trace=read,". After "words", each line is what may follow that, and after a tab what
 * it means.
 */
#include <unistd.h>

#include "option.h"
#include "host/proc.h"

enum { SIGNAL_LIMIT = 32, ERRNO_LIMIT = 1024 };

struct completion {
	struct buffer *out;
	const char *current;
	const char *rest; /* The end of @current, which candidates begin with. */
};

static void begin(const struct completion *c, const char *kind)
{
	buffer_printf(c->out, "%s\t%.*s\n", kind, (int)(c->rest - c->current), c->current);
}

static void offer_joined(const struct completion *c, const char *before, const char *word,
			 const char *after, const char *meaning)
{
	size_t start = c->out->len;

	buffer_text(c->out, before);
	buffer_escaped(c->out, word, strlen(word));
	buffer_text(c->out, after);
	if (strncmp(buffer_string(c->out) + start, c->rest, strlen(c->rest)) != 0) {
		c->out->len = start;
		return;
	}
	buffer_char(c->out, '\t');
	buffer_escaped(c->out, meaning ?: "", strlen(meaning ?: ""));
	buffer_char(c->out, '\n');
}

static void offer(const struct completion *c, const char *word, const char *meaning)
{
	if (word)
		offer_joined(c, "", word, "", meaning);
}

static void offer_pid(void *context, pid_t pid)
{
	struct proc_status status;
	struct buffer number = { 0 };

	if (pid == getpid() || !proc_read_status(pid, &status) || status.kernel_thread)
		return;
	buffer_signed(&number, pid);
	offer(context, buffer_string(&number), status.comm);
	buffer_release(&number);
}

static void offer_process_name(void *context, pid_t pid)
{
	struct proc_status status;

	if (pid != getpid() && proc_read_status(pid, &status) && !status.kernel_thread)
		offer(context, status.comm, NULL);
}

static void offer_pids(struct completion *c)
{
	proc_for_each_process(offer_pid, c);
}

static void offer_process_names(struct completion *c)
{
	proc_for_each_process(offer_process_name, c);
}

static void offer_syscalls(struct completion *c)
{
	offer(c, "all", NULL);
	offer(c, "none", NULL);
	for (const struct syscall_class *entry = syscall_classes; entry->name; entry++)
		if (entry->name[0] == '%')
			offer(c, entry->name, NULL);
	for (u32 slot = 0; slot < NR_SLOTS; slot++) {
		const struct syscall *row = syscall_in_slot(abi_native(), slot);

		if (row && (slot < NR_SYSCALLS || syscall_number(abi_native(), row->name) < 0))
			offer(c, row->name, NULL);
	}
}

static void offer_signals(struct completion *c)
{
	for (int signo = 1; signo < SIGNAL_LIMIT; signo++)
		offer(c, signal_name(signo), NULL);
}

static void offer_errnos(struct completion *c)
{
	for (int error = 1; error < ERRNO_LIMIT; error++)
		offer(c, errno_name(error), errno_text(error));
}

static const struct {
	const char *kind;
	void (*offer)(struct completion *c);
} domains[] = {
	[DOMAIN_NONE] = { "words" },
	[DOMAIN_FILE] = { "file" },
	[DOMAIN_DIRECTORY] = { "directory" },
	[DOMAIN_USER] = { "user" },
	[DOMAIN_PID] = { "words", offer_pids },
	[DOMAIN_PROCESS] = { "words", offer_process_names },
	[DOMAIN_SYSCALLS] = { "words", offer_syscalls },
	[DOMAIN_SIGNALS] = { "words", offer_signals },
	[DOMAIN_ERRNOS] = { "words", offer_errnos },
};

static void offer_qualifiers(const struct completion *c)
{
	for_each_option(group, row)
		if (row->qualifiers[0] && !row->instead)
			offer_joined(c, "", row->name, "=", row->help);
}

static void complete_value(struct completion *c, const struct option_use *use)
{
	const struct option_row *row = use->row;

	c->rest = use->value;
	if (row->list) {
		const char *comma = strrchr(c->rest, ',');

		c->rest = comma ? comma + 1 : c->rest;
		c->rest += strspn(c->rest, "!?");
	}

	begin(c, domains[row->domain].kind);
	if (domains[row->domain].offer)
		domains[row->domain].offer(c);
	for (const struct choice *choice = row->choices; choice && choice->name; choice++)
		if (!choice->unlisted)
			offer(c, choice->name, NULL);
	for (const struct view_ops *const *view = row->views; view && *view; view++)
		offer(c, (*view)->name, (*view)->summary);
	if (!strcmp(use->spelling, "-e") && c->rest == use->value)
		offer_qualifiers(c);
}

static void complete_option(const struct completion *c)
{
	begin(c, "words");
	for_each_option(group, row) {
		if (row->instead)
			continue;
		if (row->letter)
			offer_joined(c, "-", (char[]){ row->letter, '\0' }, "", row->help);
		offer_joined(c, "--", row->name, "", row->help);
	}
}

void options_complete(struct buffer *out, char **words, size_t count)
{
	struct completion c = { out, words[count - 1], words[count - 1] };
	struct scanner scanner = { .words = words };
	struct error ignored;
	struct option_use use = { .err = &ignored };
	bool runs_command = true;

	while (*scanner.words || (scanner.letters && *scanner.letters)) {
		int ret = scanner_next(&scanner, &use);
		bool in_current = !*scanner.words;

		if (ret < 0)
			scanner.letters = NULL;
		if (ret > 0 && in_current && use.value) {
			complete_value(&c, &use);
			return;
		}
		if (ret > 0 && use.row->modes && !(use.row->modes & MODE_BIT(MODE_TRACE)))
			runs_command = false;
		/* A lone "-" is the start of an option here, and no command. */
		if (!ret && !in_current && runs_command && strcmp(*scanner.words, "-") != 0) {
			buffer_printf(out, "command\t%td\n", scanner.words - words);
			return;
		}
		if (!ret)
			break;
	}
	complete_option(&c);
}
