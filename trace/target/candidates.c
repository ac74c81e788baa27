#include <stdio.h>
#include <stdlib.h>

#include "candidates.h"
#include "base/suggest.h"

void candidates_add(struct candidates *list, const char *name)
{
	size_t at = 0;

	while (at < list->count && strcmp(list->names[at], name) < 0)
		at++;
	if (at < list->count && !strcmp(list->names[at], name))
		return;
	list->names = xresize(list->names, list->count + 1, sizeof(char *));
	memmove(list->names + at + 1, list->names + at, (list->count++ - at) * sizeof(char *));
	list->names[at] = xstrdup(name);
}

void candidates_release(struct candidates *list)
{
	for (size_t i = 0; i < list->count; i++)
		free(list->names[i]);
	free(list->names);
	*list = (struct candidates){ 0 };
}

void candidates_append(const struct candidates *list, const char *label, struct error *err)
{
	size_t len = strlen(err->message), shown = MIN(list->count, CANDIDATES_SHOWN);
	struct buffer text = { 0 };

	if (!shown)
		return;
	for (size_t i = 0; i < shown; i++) {
		buffer_text(&text, i ? ", " : "");
		buffer_escaped(&text, list->names[i], strlen(list->names[i]));
	}
	if (shown < list->count)
		buffer_printf(&text, " and %zu more", list->count - shown);
	snprintf(err->message + len, sizeof(err->message) - len, " (%s: %s)", label,
		 buffer_string(&text));
	buffer_release(&text);
}

void candidates_suggest(const struct candidates *list, const char *typed, struct error *err)
{
	struct suggestion nearest = { .typed = typed };
	struct candidates similar = { 0 };

	for (size_t i = 0; i < list->count; i++) {
		suggestion_consider(&nearest, list->names[i]);
		if (strcasestr(list->names[i], typed))
			candidates_add(&similar, list->names[i]);
	}
	if (nearest.best)
		candidates_add(&similar, nearest.best);
	candidates_append(&similar, "similar", err);
	candidates_release(&similar);
}
