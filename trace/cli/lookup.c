/* Finds an option by any of its names, or says which one may have been meant. */
#include <stdio.h>
#include <strings.h>

#include "option.h"
#include "base/suggest.h"

static bool is_among(struct span name, const char *const *names, size_t count)
{
	for (size_t i = 0; i < count; i++)
		if (span_is(name, names[i]))
			return true;
	return false;
}

static bool is_abbreviated_by(const struct option_row *row, struct span prefix)
{
	for (size_t i = 0; i < ARRAY_SIZE(row->aliases); i++)
		if (begins_with(row->aliases[i], prefix))
			return true;
	return begins_with(row->name, prefix);
}

const struct option_row *option_by_letter(char letter)
{
	for_each_option(group, row)
		if (row->letter == letter)
			return row;
	return NULL;
}

const struct option_row *option_by_name(struct span name)
{
	const struct option_row *abbreviated = NULL;
	size_t nr_abbreviated = 0;

	for_each_option(group, row) {
		if (span_is(name, row->name) ||
		    is_among(name, row->aliases, ARRAY_SIZE(row->aliases)))
			return row;
		if (is_abbreviated_by(row, name)) {
			abbreviated = row;
			nr_abbreviated++;
		}
	}
	return nr_abbreviated == 1 ? abbreviated : NULL;
}

const struct option_row *option_by_qualifier(struct span name)
{
	for_each_option(group, row)
		if (is_among(name, row->qualifiers, ARRAY_SIZE(row->qualifiers)))
			return row;
	return NULL;
}

/* "--json" for --format=json, or "--files" for --report=files. */
static const struct option_row *option_with_view(struct span name)
{
	for_each_option(group, row)
		for (const struct view_ops *const *view = row->views; view && *view; view++)
			if (span_is(name, (*view)->name))
				return row;
	return NULL;
}

int option_refuse_unknown(struct span name, struct error *err)
{
	char typed[128];
	struct suggestion nearest = { .typed = typed };
	struct buffer longer = { 0 };
	int ret;

	snprintf(typed, sizeof(typed), "%.*s", (int)name.len, name.bytes);
	for_each_option(group, row) {
		if (is_abbreviated_by(row, name))
			buffer_printf(&longer, "%s--%s", longer.len ? ", " : "", row->name);
		if (group->title)
			suggestion_consider(&nearest, row->name);
	}

	if (option_with_view(name)) {
		ret = refuse(err, "unknown option --%s; did you mean --%s=%s?", typed,
			     option_with_view(name)->name, typed);
	} else if (longer.len) {
		ret = refuse(err, "--%s is ambiguous: it could be %s", typed,
			     buffer_string(&longer));
	} else if (nearest.best) {
		ret = refuse(err, "unknown option --%s; did you mean --%s?", typed, nearest.best);
	} else {
		ret = refuse(err, "unknown option --%s", typed);
		err->cure = "see ftrace-live --help";
	}
	buffer_release(&longer);
	return ret;
}

int option_refuse_qualifier(struct span name, struct error *err)
{
	const struct option_row *meant = option_by_name(name);
	char typed[128];
	struct suggestion nearest = { .typed = typed };

	snprintf(typed, sizeof(typed), "%.*s", (int)name.len, name.bytes);
	if (meant && !meant->qualifiers[0])
		return refuse(err, "unknown qualifier -e %s=; did you mean --%s?", typed,
			      meant->name);
	for_each_option(group, row)
		if (row->qualifiers[0])
			suggestion_consider(&nearest, row->name);
	return refuse(err, "unknown qualifier -e %s=; did you mean -e %s=?", typed,
		      nearest.best ?: "trace");
}

const struct choice *choice_find(const struct choice *choices, struct span name)
{
	for (; choices->name; choices++)
		if (strlen(choices->name) == name.len &&
		    !strncasecmp(choices->name, name.bytes, name.len))
			return choices;
	return NULL;
}
