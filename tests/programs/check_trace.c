/*
 * check_trace ENGINE EXPECTED LOG
 *
 * Checks a trace against the lines that its program printed through expect.h. Each must match a
 * line of its thread, after the last one that matched and before the writev() that printed it.
 */
#include <ctype.h>
#include <err.h>
#include <search.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "pattern.h"

#define MOST_COMPLAINTS 5

struct thread {
	long tid;
	char **lines;
	size_t count;
	char *unfinished;
	size_t next; /* The first line that may still match. */
	size_t printed; /* The line after the last expectation's writev(). */
};

static bool is_lazy;

static bool starts_with(const char *text, const char *start)
{
	return !strncmp(text, start, strlen(start));
}

static int compare_threads(const void *a, const void *b)
{
	return (int)(((const struct thread *)a)->tid - ((const struct thread *)b)->tid);
}

static struct thread *thread_for(long tid)
{
	static void *threads;
	struct thread key = { .tid = tid }, **found = tfind(&key, &threads, compare_threads),
		      *thread;

	if (found)
		return *found;
	thread = malloc(sizeof(key));
	if (!thread)
		err(2, "malloc");
	*thread = key;
	tsearch(thread, &threads, compare_threads);
	return thread;
}

static void add_line(struct thread *thread, const char *first, const char *rest)
{
	char *line, *padding;

	thread->lines = reallocarray(thread->lines, thread->count + 1, sizeof(char *));
	if (!thread->lines || asprintf(&line, "%s%s", first, rest) < 0)
		err(2, "malloc");
	padding = strstr(line, ")  ");
	if (padding) {
		char *result = padding + 1 + strspn(padding + 1, " ");

		memmove(padding + 2, result, strlen(result) + 1);
	}
	thread->lines[thread->count++] = line;
}

/* Joins the halves of a call. An exec from a thread is resumed under the leader's id. */
static void read_line(char *line)
{
	static const char superseded[] = "+++ superseded by execve in pid ";
	struct thread *thread = thread_for(strtol(line, &line, 10));
	const char *cut = strstr(line, " <unfinished ...>\n");

	if (!cut)
		cut = strstr(line, " <pid changed to ");
	line += strspn(line, " ");
	line[strcspn(line, "\n")] = '\0';
	if (cut)
		thread->unfinished = strndup(line, cut - line);
	else if (starts_with(line, superseded))
		thread->unfinished =
			thread_for(strtol(line + strlen(superseded), NULL, 10))->unfinished;
	else if (starts_with(line, "<... ") && thread->unfinished)
		add_line(thread, thread->unfinished, strchr(line, '>') + 1);
	else
		add_line(thread, line, "");
}

static const char *after_address(const char *text)
{
	if (!starts_with(text, "0x"))
		return NULL;
	for (text += 2; isxdigit((unsigned char)*text);)
		text++;
	return text;
}

/* Some kernels give the perf engine the start of a path. */
static const char *after_cut_string(const char *pattern, const char *text)
{
	const char *cut = *text == '"' ? strstr(text, "\"...") : NULL;

	return cut && !strncmp(pattern, text, cut - text) ? cut + strlen("\"...") : NULL;
}

static bool matches(const char *pattern, const char *text)
{
	bool is_in_memory = false;

	for (; *pattern; pattern++) {
		if (*pattern == *ANY)
			return matches(pattern + 1, text) || (*text && matches(pattern, text + 1));
		if (*pattern == *MEMORY_MARK && is_lazy && !is_in_memory) {
			const char *rest = after_address(text) ?:
								 after_cut_string(pattern + 1, text);

			if (rest && matches(strchr(pattern + 1, *MEMORY_MARK) + 1, rest))
				return true;
			is_in_memory = true;
		} else if (*pattern == *MEMORY_MARK) {
			is_in_memory = false;
		} else if (*pattern == *LAZY_MARK && is_lazy) {
			const char *end = strchr(pattern + 1, *LAZY_MARK);

			/* Without its addresses, a socket has the name that /proc gives it. */
			if (end && strstr(pattern, "->") && starts_with(text, "<socket:["))
				text = strchr(text, '>') + 1;
			if (end && *text != '<' && matches(end + 1, text))
				return true;
		} else if (*pattern != *LAZY_MARK && *pattern != *text++) {
			return false;
		}
	}
	return !*text;
}

static void complain(const char *place, const char *pattern, const struct thread *thread)
{
	size_t name_len = strcspn(pattern, "( ");

	printf("%s: thread %ld lacks\n  want: ", place, thread->tid);
	for (; *pattern; pattern++)
		if (*pattern != *MEMORY_MARK && *pattern != *LAZY_MARK)
			putchar(*pattern == *ANY ? '*' : *pattern);
	putchar('\n');
	pattern = place + strlen(place) + 1;
	for (size_t i = thread->printed, shown = 0; i-- > thread->next && shown < 3;) {
		if (!strncmp(thread->lines[i], pattern, name_len)) {
			printf("  got:  %s\n", thread->lines[i]);
			shown++;
		}
	}
}

/* @line is "TID PLACE PATTERN". */
static bool check(char *line)
{
	struct thread *thread = thread_for(strtol(line, &line, 10));
	char *pattern = line + 1, *place = strsep(&pattern, " ");

	if (!pattern)
		errx(2, "not an expected line: %s", place);
	pattern[strcspn(pattern, "\n")] = '\0';
	while (thread->printed < thread->count &&
	       !starts_with(thread->lines[thread->printed++], "writev(1"))
		;
	for (size_t i = thread->next; i < thread->printed; i++) {
		if (matches(pattern, thread->lines[i])) {
			thread->next = i + 1;
			return true;
		}
	}
	complain(place, pattern, thread);
	thread->next = thread->printed;
	return false;
}

int main(int argc, char **argv)
{
	FILE *expected = argc == 4 ? fopen(argv[2], "r") : NULL;
	FILE *log = expected ? fopen(argv[3], "r") : NULL;
	size_t size = 0, checked = 0, failed = 0;
	char *line = NULL;

	if (!log)
		errx(2, "usage: check_trace ENGINE EXPECTED LOG");
	is_lazy = !strcmp(argv[1], "perf");
	while (getline(&line, &size, log) > 0)
		read_line(line);
	for (; failed < MOST_COMPLAINTS && getline(&line, &size, expected) > 0; checked++)
		failed += !check(line);
	free(line);
	printf("%zu lines checked, %zu wrong\n", checked, failed);
	return failed || !checked;
}
