/* Parses the command line into struct options. */
#include <stdlib.h>

#include "option.h"

/* libiberty's header also declares allocators with the names of ours. */
char **buildargv(const char *text);
void freeargv(char **words);

static size_t count_uses(const struct option_uses *uses, const struct option_use *like,
			 bool same_spelling)
{
	size_t count = 0;

	for (size_t i = 0; i < uses->count; i++)
		count += uses->items[i].row == like->row &&
			 (!same_spelling || !strcmp(uses->items[i].spelling, like->spelling));
	return count;
}

/* The value of an option that was given none. A letter may mean more each time: -t, -tt, -ttt. */
static const char *implied_value(const struct option_uses *earlier, const struct option_use *use)
{
	const struct option_row *row = use->row;
	size_t level;

	if (!row->repeats[0] || use->spelling[1] == '-')
		return row->bare;
	level = MIN(count_uses(earlier, use, true), ARRAY_SIZE(row->repeats) - 1);
	while (!row->repeats[level])
		level--;
	return row->repeats[level];
}

/* "-o --top" is a forgotten value far more often than a file of that name. */
static bool lacks_value(const struct option_use *use, const char *last_word)
{
	if (!use->value)
		return use->row->takes == TAKES_VALUE;
	/* As for strace, the value is then refused by whoever reads it. */
	if (use->options->strace_name || use->row->takes_options)
		return false;
	if (use->value != last_word || strncmp(last_word, "--", 2) != 0)
		return !*use->value;
	return !last_word[2] ||
	       option_by_name((struct span){ last_word + 2, strcspn(last_word + 2, "=") });
}

static int apply(struct option_use *use, const char *last_word, struct option_uses *uses)
{
	const struct option_row *row = use->row;

	if (row->instead) {
		int ret = refuse(use->err, "strace's %s is not supported", use->spelling);

		use->err->cure = row->instead;
		return ret;
	}
	if (lacks_value(use, last_word))
		return refuse(use->err, "%s needs a value: %s", use->spelling, row->placeholder);
	if (row->once && count_uses(uses, use, false))
		return refuse(use->err, "%s can be given only once", use->spelling);
	if (!use->value)
		use->value = implied_value(uses, use);

	uses->items = xresize(uses->items, uses->count + 1, sizeof(*uses->items));
	uses->items[uses->count++] = *use;
	return row->set(use);
}

/* This comes first, so that --engine overrides it. Modes that use no engine ignore it. */
static int apply_engine_variable(struct options *options, struct error *err)
{
	struct option_use use = { option_by_name(span_of_text("engine")), "FTRACE_LIVE_ENGINE",
				  .options = options, .err = err };

	use.value = getenv(use.spelling);
	return use.value && *use.value ? set_engine(&use) : 0;
}

/* The second file of --diff stands where a command would, and options may follow it. */
static int next_option(struct scanner *scanner, struct option_use *use,
		       const struct option_uses *uses)
{
	int ret = scanner_next(scanner, use);

	if (ret || !*scanner->words || use->options->compared || !option_was_given(uses, "diff"))
		return ret;
	use->options->compared = *scanner->words++;
	return scanner_next(scanner, use);
}

static int parse(struct options *options, char **words, struct option_uses *uses, struct error *err)
{
	struct scanner scanner = { .words = words };
	struct option_use use = { .options = options, .err = err };
	int ret;

	while ((ret = next_option(&scanner, &use, uses)) > 0) {
		ret = apply(&use, scanner.words[-1], uses);
		if (ret || options->mode == MODE_PRINT)
			return ret;
	}
	if (ret)
		return ret;
	if (*scanner.words)
		options->target.command = scanner.words;
	return options_combine(options, uses, err);
}

static bool is_filter(const struct option_row *row)
{
	for (const struct option_row *filter = filter_rows; filter->name; filter++)
		if (row == filter)
			return true;
	return false;
}

static int parse_filters(struct options *options, char **words, struct error *err)
{
	struct scanner scanner = { .words = words };
	struct option_use use = { .options = options, .err = err };
	struct option_uses uses = { 0 };
	int ret;

	while ((ret = scanner_next(&scanner, &use)) > 0) {
		ret = is_filter(use.row) ?
			      apply(&use, scanner.words[-1], &uses) :
			      refuse(err, "--dump-on takes filters, and %s is none", use.spelling);
		if (ret)
			break;
	}
	if (!ret && (*scanner.words || !uses.count)) {
		ret = refuse(err, "--dump-on takes filters, not '%s'", *scanner.words ?: "");
		err->cure = "quote them as one word, as in --dump-on '--errno EIO'";
	}
	free(uses.items);
	return ret;
}

int set_trigger(const struct option_use *use)
{
	struct trigger_options *triggers = &use->options->triggers;
	struct options *own = xalloc(sizeof(*own));
	char **words = buildargv(use->value);
	int ret = parse_filters(own, words, use->err);

	triggers->filters = xresize(triggers->filters, triggers->count + 1,
				    sizeof(*triggers->filters));
	triggers->filters[triggers->count++] = (struct trigger_filter){ use->value, words,
									own->filter };
	free(own);
	return ret;
}

void options_init(struct options *options)
{
	*options = (struct options){
		.view.format = format_views[0],
		.view.display = { .decode.string_limit = 32,
				  .decode_fds = DECODE_PATH,
				  .relative_precision = 6,
				  .duration_precision = 6,
				  .column = 40 },
	};
	syscall_set_fill(&options->view.display.decode.abbreviated);
	syscall_set_fill(&options->view.display.decode.verbose);
}

/* Each stage sees only its own options, so it gets a copy of the few others that concern it. */
static void share_between_stages(struct options *options)
{
	options->target.like_strace = options->strace_name;
	options->filter.like_strace = options->strace_name;
	options->view.like_strace = options->strace_name;
	options->view.is_replay = options->replay;
	options->view.is_per_thread = options->output.per_thread;
	options->view.no_follow = options->target.no_follow;
	options->view.names_calls = options->filter.trace;
	options->recording.max_size = options->limits.max_size;
	options->recording.replay = options->replay;
}

int options_parse(struct options *options, int argc, char **argv, struct error *err)
{
	struct option_uses uses = { 0 };
	int ret;

	options_init(options);
	if (argc > 2 && !strcmp(argv[1], "--complete")) {
		options->mode = MODE_PRINT;
		options_complete(&options->text, argv + 2, argc - 2);
		return 0;
	}

	if (argc > 0 && !strcmp(basename(argv[0]), "strace"))
		options->strace_name = argv[0];
	options->view.format = NULL;
	ret = apply_engine_variable(options, err) ?: parse(options, argv + (argc > 0), &uses, err);
	free(uses.items);
	if (ret)
		err->status = STATUS_USAGE;
	share_between_stages(options);
	return ret;
}

static void release_trigger(const struct trigger_filter *trigger)
{
	for (const struct option_row *row = filter_rows; row->name; row++)
		if (row->set == set_word)
			free(((const struct words *)((const char *)&trigger->options + row->field -
						     offsetof(struct options, filter)))
				     ->items);
	freeargv(trigger->words);
}

void options_release(struct options *options)
{
	for (size_t i = 0; i < options->triggers.count; i++)
		release_trigger(&options->triggers.filters[i]);
	free(options->triggers.filters);
	for_each_option(group, row)
		if (row->set == set_word)
			free(((struct words *)((char *)options + row->field))->items);
	number_set_release(&options->view.display.dump_reads);
	number_set_release(&options->view.display.dump_writes);
	faults_release(&options->faults);
	buffer_release(&options->text);
}
