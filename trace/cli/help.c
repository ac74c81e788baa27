/* --help and --version. */
#include "option.h"

#define STRACE_VERSION "7.2" /* The one whose output we follow. */

enum { WIDTH = 80, HELP_COLUMN = 28 };

static const char examples[] =
	"Examples:\n"
	"  ftrace-live git status                   every call, with the path of each fd\n"
	"  ftrace-live -p 1234 -e trace=%file -Z    a running process's failed file calls\n"
	"  ftrace-live --report files make          which files does it read and write?\n"
	"  ftrace-live --blocked -p 1234            why does it hang?\n"
	"  ftrace-live --all -P /etc/resolv.conf    who touches this file?\n"
	"  ftrace-live --record run.ftl make        save it, for --replay run.ftl\n"
	"\n"
	"Usage: ftrace-live [OPTION]... [--] [COMMAND [ARGUMENT]...]\n";

static size_t column_of(const struct buffer *text)
{
	const char *newline = memrchr(text->data, '\n', text->len);

	return text->data + text->len - (newline + 1);
}

/* Adds a word after a space, or on a new line at @indent if it does not fit. */
static void add_wrapped(struct buffer *text, const char *prefix, const char *word, size_t indent)
{
	if (column_of(text) + 1 + strlen(prefix) + strlen(word) >= WIDTH) {
		buffer_char(text, '\n');
		buffer_fill(text, ' ', indent - 1);
	}
	buffer_printf(text, " %s%s", prefix, word);
}

static void add_synopsis(struct buffer *text, const struct option_row *row, bool all)
{
	if (row->letter)
		buffer_printf(text, "  -%c, --%s", row->letter, row->name);
	else
		buffer_printf(text, "      --%s", row->name);
	if (row->takes == TAKES_VALUE)
		buffer_printf(text, " %s", row->placeholder);
	else if (row->takes != TAKES_NOTHING && all)
		buffer_printf(text, "[=%s]", row->placeholder);
}

static void add_choices(struct buffer *text, const struct option_row *row)
{
	buffer_char(text, ':');
	for (const struct view_ops *const *view = row->views; view && *view; view++)
		add_wrapped(text, "", (*view)->name, HELP_COLUMN);
	for (const struct choice *choice = row->choices; choice && choice->name; choice++)
		if (!choice->unlisted)
			add_wrapped(text, "", choice->name, HELP_COLUMN);
}

static void add_explained(struct buffer *text, const struct option_row *row, bool all)
{
	add_synopsis(text, row, all);
	if (column_of(text) + 2 > HELP_COLUMN)
		buffer_char(text, '\n');
	buffer_fill(text, ' ', HELP_COLUMN - column_of(text));
	buffer_text(text, row->help);
	if (all && row->choices) {
		buffer_char(text, '\n');
		buffer_printf(text, "%*s%s", HELP_COLUMN, "", row->placeholder);
	}
	if (row->views || (all && row->choices))
		add_choices(text, row);
	buffer_char(text, '\n');
}

/* Names the options that the short help does not explain, each in its shortest form. */
static void add_others(struct buffer *text, const struct option_group *group)
{
	static const char lead[] = "      also:";

	buffer_text(text, lead);
	for (const struct option_row *row = group->rows; row->name; row++) {
		const char letter[] = { row->letter, '\0' };

		if (!row->common)
			add_wrapped(text, row->letter ? "-" : "--",
				    row->letter ? letter : row->name, sizeof(lead));
	}
	buffer_char(text, '\n');
}

int set_help(const struct option_use *use)
{
	struct buffer *text = &use->options->text;
	unsigned int all = false;
	int ret = option_choose(use, span_of_text(use->value), &all);

	if (ret)
		return ret;
	use->options->mode = MODE_PRINT;
	buffer_text(text, examples);
	for (const struct option_group *group = option_groups; group->title; group++) {
		buffer_printf(text, "\n%s:\n", group->title);
		for (const struct option_row *row = group->rows; row->name; row++)
			if (all || row->common)
				add_explained(text, row, all);
		if (!all)
			add_others(text, group);
	}
	buffer_text(text,
		    all ? "\nThe manual has the details: man ftrace-live\n" :
			  "\nEvery option: ftrace-live --help=all. The manual: man ftrace-live\n");
	return 0;
}

int set_version(const struct option_use *use)
{
	use->options->mode = MODE_PRINT;
	/* Scripts read the first line for the version, and the last for what -k can do. */
	if (use->options->strace_name)
		buffer_text(
			&use->options->text,
			"strace -- version " STRACE_VERSION "\n"
			"This is ftrace-live " VERSION ", which stands in for it.\n\n"
			"Optional features enabled: stack-trace=libdw stack-demangle m32-mpers\n");
	else
		buffer_text(&use->options->text, "ftrace-live " VERSION "\n");
	return 0;
}
