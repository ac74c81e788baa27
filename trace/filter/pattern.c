#include <fnmatch.h>
#include <pwd.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "host/mounts.h"
#include "pattern.h"

#define WILDCARDS "*?["

enum anchor {
	ANCHOR_NONE, /* Only the text as typed. */
	ANCHOR_ROOT,
	ANCHOR_ANY_DIRECTORY,
	ANCHOR_LAST_COMPONENT,
};

struct pattern {
	char *text;
	size_t len;
	size_t literal; /* The length of the leading directories without a special character. */
	enum anchor anchor;
	bool is_glob;
};

static void add_pattern(struct patterns *patterns, const char *text, size_t literal,
			enum anchor anchor)
{
	patterns->items = xresize(patterns->items, patterns->count + 1, sizeof(*patterns->items));
	patterns->items[patterns->count++] = (struct pattern){
		.text = xstrdup(text),
		.len = strlen(text),
		.literal = literal,
		.anchor = anchor,
		.is_glob = strpbrk(text + literal, WILDCARDS),
	};
}

/* Adds @rest below @directory, whose name may hold what looks like wildcards. */
static void add_absolute(struct patterns *patterns, const char *directory, const char *rest)
{
	struct buffer path = { 0 };
	size_t literal = 0;

	buffer_printf(&path, "%s/%s", directory, rest);
	path_normalize(&path, 0, SIZE_MAX);
	while (literal < path.len && directory[literal] == path.data[literal])
		literal++;
	add_pattern(patterns, buffer_string(&path), literal, ANCHOR_ROOT);
	buffer_release(&path);
}

/* Our own /proc/PID can only have come from /proc/self, which means the traced process. */
static void add_real(struct patterns *patterns, const char *real, const char *rest)
{
	struct buffer self = { 0 };
	struct span below;
	char own[32];

	snprintf(own, sizeof(own), "/proc/%d", getpid());
	if (path_is_below(span_of_text(real), span_of_text(own), &below)) {
		path_assign(&self, span_of_text("/proc/self"), below);
		real = buffer_string(&self);
	}
	add_absolute(patterns, real, rest);
	buffer_release(&self);
}

/* An fd's name has no symlinks. Resolves as much of @text as exists, which ends at any wildcard. */
static void add_resolved(struct patterns *patterns, const char *text)
{
	struct buffer homes = { 0 };
	char *head = xstrdup(text), *real, *slash;
	size_t len = strlen(text);

	while (!(real = realpath(head, NULL)) && (slash = strrchr(head, '/')) && slash != head) {
		*slash = '\0';
		len = slash - head;
	}
	if (real) {
		add_real(patterns, real, text + len);
		mounts_list_homes(span_of_text(real), !text[len], &homes);
	}
	for (struct span list = span_of(&homes), home; list_next(&list, &home);)
		add_absolute(patterns, home.bytes, text + len);
	buffer_release(&homes);
	free(real);
	free(head);
}

/* A recording has its own working directories, so a relative name is looked for below any. */
static void add_floating(struct patterns *patterns, const char *text)
{
	struct buffer path = { 0 };

	buffer_printf(&path, "/%s", text);
	path_normalize(&path, 0, SIZE_MAX);
	add_pattern(patterns, buffer_string(&path) + 1, 0, ANCHOR_ANY_DIRECTORY);
	buffer_release(&path);
}

static bool starts_with_dots(const char *text)
{
	size_t dots = strspn(text, ".");

	return dots && dots <= 2 && (!text[dots] || text[dots] == '/');
}

const char *path_expand_home(const char *text, struct buffer *spare)
{
	size_t len = strcspn(text, "/");
	const struct passwd *user;
	const char *home = len == 1 ? getenv("HOME") : NULL;

	if (*text != '~')
		return text;
	buffer_assign(spare, (struct span){ text + 1, len - 1 });
	if (!home && (user = len == 1 ? getpwuid(getuid()) : getpwnam(buffer_string(spare))))
		home = user->pw_dir;
	if (!home)
		return text;
	spare->len = 0;
	buffer_printf(spare, "%s%s", home, text + len);
	return buffer_string(spare);
}

/* After a symbolic link, ".." leads elsewhere than the text suggests. */
static bool resolves_dots(const char *text)
{
	const char *dots = strstr(text, "/../");
	struct buffer head = { 0 };
	bool exists;

	if (!dots)
		return false;
	buffer_add(&head, text, dots - text + strlen("/.."));
	exists = !access(buffer_string(&head), F_OK);
	buffer_release(&head);
	return exists;
}

int patterns_add(struct patterns *patterns, const char *text, bool live, struct error *err)
{
	bool is_bare_glob = strpbrk(text, WILDCARDS) && !strchr(text, '/');

	if (!*text)
		return refuse(err, "-P needs a path, a directory or a glob");
	add_pattern(patterns, text, 0, is_bare_glob ? ANCHOR_LAST_COMPONENT : ANCHOR_NONE);
	if (is_bare_glob)
		return 0;
	if (live && resolves_dots(text)) {
		add_resolved(patterns, text);
		return 0;
	}
	if (*text == '/') {
		add_absolute(patterns, "", text);
	} else if (!strncmp(text, "**/", 3) || (!live && !starts_with_dots(text))) {
		add_floating(patterns, text);
	} else {
		char *cwd = getcwd(NULL, 0);

		if (!cwd)
			return fail(err, errno, "cannot tell where -P %s is", text);
		add_absolute(patterns, cwd, text);
		free(cwd);
	}
	/* Our own working directory and fds are not the traced process's. */
	if (live && !span_starts_with(span_of_text(text), "/proc/self/"))
		add_resolved(patterns, text);
	return 0;
}

void patterns_add_file(struct patterns *patterns, const char *text, bool live)
{
	char *real = live ? realpath(text, NULL) : NULL;

	add_pattern(patterns, text, 0, ANCHOR_NONE);
	if (real)
		add_pattern(patterns, real, 0, ANCHOR_NONE);
	free(real);
}

void patterns_release(struct patterns *patterns)
{
	for (size_t i = 0; i < patterns->count; i++)
		free(patterns->items[i].text);
	free(patterns->items);
	*patterns = (struct patterns){ 0 };
}

/* Whether @name is what @pattern names, or lies below it. */
static bool covers(const struct pattern *pattern, const char *name)
{
	const char *glob = pattern->text + pattern->literal;

	if (!strncmp(name, pattern->text, pattern->len) &&
	    (!name[pattern->len] || name[pattern->len] == '/' || !strcmp(pattern->text, "/")))
		return true;
	return pattern->is_glob && !strncmp(name, pattern->text, pattern->literal) &&
	       !fnmatch(glob, name + pattern->literal,
			FNM_LEADING_DIR | (strstr(glob, "**") ? 0 : FNM_PATHNAME));
}

static bool matches(const struct pattern *pattern, const char *name)
{
	const char *slash;

	if (pattern->anchor == ANCHOR_ROOT)
		return covers(pattern, name);
	if (pattern->anchor == ANCHOR_LAST_COMPONENT) {
		slash = strrchr(name, '/');
		return covers(pattern, slash ? slash + 1 : name);
	}
	if (pattern->anchor == ANCHOR_NONE)
		return !strcmp(name, pattern->text);
	for (slash = strchr(name, '/'); slash; slash = strchr(slash + 1, '/'))
		if (covers(pattern, slash + 1))
			return true;
	return false;
}

bool patterns_match(const struct patterns *patterns, const char *name)
{
	for (size_t i = 0; i < patterns->count; i++)
		if (matches(&patterns->items[i], name))
			return true;
	return false;
}

bool patterns_spell(const struct patterns *patterns, struct span argument)
{
	for (size_t i = 0; i < patterns->count; i++) {
		const struct pattern *pattern = &patterns->items[i];

		if (pattern->len == argument.len &&
		    !memcmp(pattern->text, argument.bytes, argument.len))
			return true;
	}
	return false;
}

/* The last component before any wildcard. It is empty if there is none that a prefilter can use. */
static struct span sure_component(const struct pattern *pattern)
{
	struct span path = { pattern->text, pattern->len };

	if (pattern->anchor != ANCHOR_ROOT || span_starts_with(path, "/proc/") ||
	    strchr(pattern->text, '\\'))
		return (struct span){ 0 };
	if (pattern->is_glob)
		path = path_directory((struct span){ path.bytes, strcspn(path.bytes, WILDCARDS) });
	return path_base(path);
}

static bool add_name(struct prefilter *prefilter, struct span component)
{
	struct prefilter_name name = { .len = component.len };

	if (!component.len)
		return false;
	memcpy(&name.start, component.bytes, MIN(component.len, sizeof(name.start)));
	memset(&name.mask, 0xff, MIN(component.len, sizeof(name.mask)));
	for (u32 i = 0; i < prefilter->nr_names; i++)
		if (!memcmp(&prefilter->names[i], &name, sizeof(name)))
			return true;
	if (prefilter->nr_names == PREFILTER_CHOICES)
		return false;
	prefilter->names[prefilter->nr_names++] = name;
	return true;
}

static bool has_name(const struct prefilter *prefilter, const struct pattern *pattern)
{
	for (u32 i = 0; i < prefilter->nr_names; i++)
		if (memmem(pattern->text, pattern->len, &prefilter->names[i].start,
			   MIN(prefilter->names[i].len, sizeof(u64))))
			return true;
	return false;
}

void patterns_prefilter(const struct patterns *patterns, struct prefilter *prefilter)
{
	for (size_t i = 0; i < patterns->count; i++) {
		struct pattern pattern = patterns->items[i];

		/* As typed, a relative path is no fd's name, unless it is like "pipe:[7]". */
		if (pattern.anchor == ANCHOR_NONE && *pattern.text != '/' &&
		    !strchr(pattern.text, ':'))
			continue;
		if (pattern.anchor == ANCHOR_NONE && *pattern.text == '/') {
			/* Nor is one that ends in a slash. */
			if (pattern.len > 1 && pattern.text[pattern.len - 1] == '/')
				continue;
			pattern.anchor = ANCHOR_ROOT;
		}
		if (!add_name(prefilter, sure_component(&pattern))) {
			prefilter->nr_names = 0;
			return;
		}
	}
	prefilter->judges_opens = prefilter->nr_names;
	for (size_t i = 0; i < patterns->count; i++)
		prefilter->judges_opens &= has_name(prefilter, &patterns->items[i]);
}
