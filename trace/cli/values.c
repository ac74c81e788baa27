/* Turns the value of an option into its member of struct options. */
#include <stdio.h>
#include <stdlib.h>
#include <strings.h>

#include "option.h"
#include "base/quantity.h"
#include "base/suggest.h"

enum { COLUMN_MAX = 4096, SAMPLE_HZ_MAX = 100000 };

static void *field_of(const struct option_use *use)
{
	return (char *)use->options + use->row->field;
}

static void offer(struct suggestion *nearest, struct buffer *names, const char *name)
{
	suggestion_consider(nearest, name);
	buffer_printf(names, "%s%s", names->len ? ", " : "", name);
}

static int refuse_choice(const struct option_use *use, struct span word)
{
	char typed[128];
	struct suggestion nearest = { .typed = typed };
	struct buffer names = { 0 };

	snprintf(typed, sizeof(typed), "%.*s", (int)word.len, word.bytes);
	for (const struct choice *choice = use->row->choices; choice && choice->name; choice++)
		if (!choice->unlisted)
			offer(&nearest, &names, choice->name);
	for (const struct view_ops *const *view = use->row->views; view && *view; view++)
		offer(&nearest, &names, (*view)->name);

	if (nearest.best)
		refuse(use->err, "%s has no '%s'; did you mean '%s'? The choices are %s",
		       use->spelling, typed, nearest.best, buffer_string(&names));
	else
		refuse(use->err, "%s has no '%s'; the choices are %s", use->spelling, typed,
		       buffer_string(&names));
	buffer_release(&names);
	return -EINVAL;
}

int option_choose(const struct option_use *use, struct span word, unsigned int *value)
{
	const struct choice *choice = choice_find(use->row->choices, word);

	if (!choice)
		return refuse_choice(use, word);
	*value = choice->value;
	return 0;
}

/* Takes the next word off a list that commas and spaces divide. */
static bool next_word(const char **list, struct span *word)
{
	word->bytes = *list + strspn(*list, SEPARATORS);
	word->len = strcspn(word->bytes, SEPARATORS);
	*list = word->bytes + word->len;
	return word->len;
}

static bool strip_prefix(struct span *word, const char *prefix)
{
	size_t len = strlen(prefix);

	if (word->len < len || strncasecmp(word->bytes, prefix, len) != 0)
		return false;
	word->bytes += len;
	word->len -= len;
	return true;
}

/* The bits of a list such as "path,dev" or "!socket". */
static int choose_bits(const struct option_use *use, unsigned int *bits)
{
	bool inverted = *use->value == '!';
	const char *list = use->value + inverted;
	struct span word;

	*bits = 0;
	while (next_word(&list, &word)) {
		unsigned int value = 0;
		int ret = option_choose(use, word, &value);

		if (ret)
			return ret;
		*bits |= value;
	}
	if (inverted)
		*bits ^= choice_find(use->row->choices, span_of_text("all"))->value;
	return 0;
}

static int refuse_quantity(const struct option_use *use, int why, const char *wanted)
{
	if (why == -ERANGE)
		return refuse(use->err, "%s %s is too large", use->spelling, use->value);
	return refuse(use->err, "%s needs %s, not '%s'", use->spelling, wanted, use->value);
}

static int read_count(const struct option_use *use, u64 least, u64 most, u64 *count)
{
	int ret = parse_count(use->value, count);

	if (!ret && *count > most)
		return refuse(use->err, "%s can be %llu at most", use->spelling,
			      (unsigned long long)most);
	if (ret || *count < least)
		return refuse_quantity(use, ret,
				       least ? "a whole number above 0" : "a whole number");
	return 0;
}

static int read_precision(const struct option_use *use, bool *shown, u8 *precision)
{
	unsigned int decimals = 0;
	int ret = option_choose(use, span_of_text(use->value), &decimals);

	*shown = true;
	*precision = decimals;
	return ret;
}

int set_nothing(const struct option_use *use)
{
	return 0;
}

int set_flag(const struct option_use *use)
{
	*(bool *)field_of(use) = true;
	return 0;
}

int set_text(const struct option_use *use)
{
	*(const char **)field_of(use) = use->value;
	return 0;
}

int set_word(const struct option_use *use)
{
	struct words *words = field_of(use);

	words->items = xresize(words->items, words->count + 1, sizeof(*words->items));
	words->items[words->count++] = use->value;
	return 0;
}

int set_size(const struct option_use *use)
{
	u64 *bytes = field_of(use);
	int ret = parse_size(use->value, bytes);

	if (ret || !*bytes)
		return refuse_quantity(use, ret, "a size above 0, such as 4096, 64K or 1.5G");
	return 0;
}

int set_seconds(const struct option_use *use)
{
	u64 *ns = field_of(use);
	int ret = parse_duration(use->value, NS_PER_SEC, ns);

	if (ret || !*ns)
		return refuse_quantity(use, ret,
				       "seconds above 0, such as 10, 0.5, 250ms or 1h30m");
	return 0;
}

int set_milliseconds(const struct option_use *use)
{
	int ret = parse_duration(use->value, NS_PER_MS, field_of(use));

	return ret ? refuse_quantity(use, ret, "milliseconds, such as 10, 0.5, 200us or 2s") : 0;
}

int set_microseconds(const struct option_use *use)
{
	int ret = parse_duration(use->value, NS_PER_US, field_of(use));

	return ret ? refuse_quantity(use, ret, "microseconds, such as 2, 0.5 or 300ns") : 0;
}

int set_choice(const struct option_use *use)
{
	return option_choose(use, span_of_text(use->value), field_of(use));
}

int set_choices(const struct option_use *use)
{
	return choose_bits(use, field_of(use));
}

int set_syscalls(const struct option_use *use)
{
	return syscall_set_parse(field_of(use), use->value, use->err);
}

int set_numbers(const struct option_use *use)
{
	return number_set_parse(field_of(use), use->value, use->spelling, use->err);
}

static int choose_view(const struct option_use *use, struct span name,
		       const struct view_ops **chosen)
{
	for (const struct view_ops *const *view = use->row->views; *view; view++) {
		if (strlen((*view)->name) == name.len &&
		    !strncasecmp((*view)->name, name.bytes, name.len)) {
			*chosen = *view;
			return 0;
		}
	}
	return refuse_choice(use, name);
}

int set_view(const struct option_use *use)
{
	return choose_view(use, span_of_text(use->value), field_of(use));
}

int set_reports(const struct option_use *use)
{
	struct report_options *report = &use->options->view.report;
	const char *list = use->value;
	struct span word;

	while (next_word(&list, &word)) {
		int ret = choose_view(use, word, &report->views[report->count]);
		size_t first = 0;

		if (ret)
			return ret;
		while (report->views[first] != report->views[report->count])
			first++;
		report->count += first == report->count;
	}
	return report->count ? 0 : refuse_choice(use, span_of_text(use->value));
}

int set_count(const struct option_use *use)
{
	if (strcasecmp(use->value, "all") != 0)
		return read_count(use, 1, UINT64_MAX, field_of(use));
	*(u64 *)field_of(use) = UINT64_MAX;
	return 0;
}

int set_column(const struct option_use *use)
{
	u64 column = 0;
	int ret = read_count(use, 0, COLUMN_MAX, &column);

	use->options->view.display.column = column;
	return ret;
}

/* People type -s 999999 for "all of it". They get the most that there is, with the cut marked. */
int set_string_limit(const struct option_use *use)
{
	u64 bytes = 0;
	int ret = parse_size(use->value, &bytes);

	if (ret)
		return refuse_quantity(use, ret, "a size, such as 200 or 4K");
	use->options->view.display.decode.string_limit = MIN(bytes, STRING_LIMIT_MAX);
	use->options->view.display.string_limit_given = true;
	return 0;
}

int set_call_limit(const struct option_use *use)
{
	return read_count(use, 1, UINT64_MAX, &use->options->limits.calls);
}

int set_sample_rate(const struct option_use *use)
{
	u64 hz = SAMPLE_HZ_DEFAULT;
	int ret = use->value ? read_count(use, 1, SAMPLE_HZ_MAX, &hz) : 0;

	use->options->view.profile.sample_hz = hz;
	return ret;
}

int set_engine(const struct option_use *use)
{
	const struct choice *engine = choice_find(use->row->choices, span_of_text(use->value));

	if (!engine)
		return refuse_choice(use, span_of_text(use->value));
	use->options->engine = strcmp(engine->name, "auto") != 0 ? engine->name : NULL;
	return 0;
}

int set_follow(const struct option_use *use)
{
	use->options->target.no_follow = false;
	if (use->value && !strcmp(use->value, "separately"))
		use->options->output.per_thread = true;
	return 0;
}

/* "unix,us", or in full "format:unix,precision:us". */
int set_timestamps(const struct option_use *use)
{
	struct display_options *display = &use->options->view.display;
	const char *list = use->value;
	struct span word;

	display->time = display->time ?: TIME_OF_DAY;
	while (next_word(&list, &word)) {
		unsigned int value = 0;
		int ret;

		if (!strip_prefix(&word, "format:"))
			strip_prefix(&word, "precision:");
		ret = option_choose(use, word, &value);
		if (ret)
			return ret;
		if (value & TIMESTAMP_FORMAT)
			display->time = value & ~TIMESTAMP_FORMAT;
		else
			display->time_precision = value;
	}
	return 0;
}

int set_relative(const struct option_use *use)
{
	struct display_options *display = &use->options->view.display;

	return read_precision(use, &display->relative, &display->relative_precision);
}

int set_durations(const struct option_use *use)
{
	struct display_options *display = &use->options->view.display;

	return read_precision(use, &display->durations, &display->duration_precision);
}

/* The letter and --pidns-translation each add their own detail, and a list replaces them all. */
int set_decode_pids(const struct option_use *use)
{
	unsigned int *details = &use->options->view.display.decode_pids;

	if (use->value != use->row->bare)
		return choose_bits(use, details);
	*details |= use->row->letter ? DECODE_COMM : DECODE_PIDNS;
	return 0;
}

int set_injection(const struct option_use *use)
{
	return faults_add(&use->options->faults, use->value, false, use->err);
}

int set_fault(const struct option_use *use)
{
	return faults_add(&use->options->faults, use->value, true, use->err);
}

int set_like_strace(const struct option_use *use)
{
	use->options->strace_name = use->options->strace_name ?: "strace";
	return 0;
}
