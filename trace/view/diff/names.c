/*
 * A name that both runs know stands for itself. In any other, we see through the directory that the
 * run began in, its home, the names that it made up, and its pids and ports.
 */
#include <ctype.h>
#include <stdio.h>

#include "record/variables.h"
#include "run.h"

#define COINAGE_MIN 6
#define DELIMITERS " \t\n=:,;'\"<>()"

static void add_root(struct run *run, struct span path, const char *label)
{
	struct root *root = &run->roots[run->nr_roots];

	if (path.len < 2 || run->nr_roots == ROOTS_MAX)
		return;
	root->path = path;
	snprintf(root->label, sizeof(root->label), "%s", label);
	run->nr_roots++;
}

static bool has_hash(struct span value, struct span hash)
{
	char digits[HASH_DIGITS + 1];

	variable_hash(value, digits);
	return span_equal(span_of_text(digits), hash);
}

/* A recording has only the hash of a variable, but the run has named what lies below it. */
static struct span directory_with_hash(const struct run *run, struct span hash)
{
	struct span found = { 0 };
	struct tally tried = { 0 };
	const u8 *known;

	for (known = tally_next(&run->paths, NULL); known && !found.len;
	     known = tally_next(&run->paths, known)) {
		for (struct span path = path_directory(tally_key(known));
		     path.len && !found.len && !tally_find(&tried, path);
		     path = path_directory(path)) {
			tally_get(&tried, path, 1);
			if (has_hash(path, hash))
				found = path;
		}
	}
	tally_release(&tried, NULL);
	return found;
}

static void find_roots(struct run *run, const struct run *other)
{
	struct span ours = start_of(run), theirs = start_of(other), list = { 0 };
	char label[sizeof("../../../..")] = "../../../..";
	struct variable variable;

	add_root(run, ours, ".");
	if (run->top.first_child)
		list = run->top.first_child->surroundings.variables;
	while (variable_next(&list, &variable)) {
		if (variable.exact.len && span_equal(variable.name, span_of_text("HOME")))
			add_root(run, directory_with_hash(run, variable.exact), "~");
		if (variable.exact.len && span_equal(variable.name, span_of_text("TMPDIR")))
			add_root(run, directory_with_hash(run, variable.exact), "$TMPDIR");
	}
	/* From a/build and b/build, the checkouts are a and b. */
	for (int len = 2; len < (int)sizeof(label) && ours.len && !span_equal(ours, theirs) &&
			  span_equal(path_base(ours), path_base(theirs));
	     len += 3) {
		ours = path_directory(ours);
		theirs = path_directory(theirs);
		add_root(run, ours, label + sizeof(label) - 1 - len);
	}
}

/* Appends the label of the deepest root above @path. Returns the length that this stands for. */
static size_t take_root(struct buffer *out, const struct run *run, struct span path)
{
	const struct root *best = NULL;
	struct span rest;

	for (const struct root *root = run->roots; root < run->roots + run->nr_roots; root++)
		if (path_is_below(path, root->path, &rest) &&
		    (!best || root->path.len > best->path.len))
			best = root;
	buffer_text(out, best ? best->label : "");
	return best ? best->path.len : 0;
}

void names_short_path(struct buffer *out, const struct run *run, struct span path)
{
	size_t taken = take_root(out, run, path);

	buffer_span(out, (struct span){ path.bytes + taken, path.len - taken });
}

enum making names_making(const struct run *run, struct span path)
{
	enum making most = NOT_MADE;

	for (; path.len; path = path_directory(path)) {
		const u8 *making = tally_find(&run->paths, path);

		most = making && *making > most ? *making : most;
	}
	return most;
}

/* With no @run, every number goes. */
static void mask_numbers(struct buffer *out, const struct run *run, struct span text)
{
	for (size_t at = 0, end; at < text.len; at = MAX(end, at + 1)) {
		u64 number = 0;

		for (end = at; end < text.len && isdigit((u8)text.bytes[end]); end++)
			number = number * 10 + (text.bytes[end] - '0');
		if (end > at && (!run || idmap_get(&run->numbers, number)))
			buffer_char(out, '#');
		else
			buffer_add(out, text.bytes + at, MAX(end - at, 1U));
	}
}

static bool is_made_up(const struct run *run, const struct run *other, struct span path)
{
	const u8 *making = tally_find(&run->paths, path);

	return making && *making && !tally_find(&other->names, path_base(path));
}

static struct span stem_of(struct span name)
{
	const char *dot = memchr(name.bytes, '.', name.len);

	return (struct span){ name.bytes, dot ? (size_t)(dot - name.bytes) : name.len };
}

/* A program that makes up a name may use it again, for other files and in arguments. */
static void find_coinages(struct run *run, const struct run *other)
{
	struct tally known = { 0 };
	const u8 *entry;

	tally_for_each(&other->names, entry)
		tally_get(&known, stem_of(tally_key(entry)), 1);
	tally_for_each(&run->paths, entry) {
		struct span stem = stem_of(path_base(tally_key(entry)));

		if (*entry == MADE_EXCLUSIVELY && stem.len >= COINAGE_MIN &&
		    !tally_find(&known, stem))
			tally_get(&run->coinages, stem, 1);
	}
	tally_release(&known, NULL);
}

void names_prepare(struct run *run, const struct run *other)
{
	find_roots(run, other);
	find_coinages(run, other);
}

/* For a relative path, or any other text that may have such names in it. */
static void mask_coinages(struct buffer *out, const struct run *run, struct span text)
{
	for (size_t at = 0, end; at < text.len; at = end + 1) {
		for (end = at; end < text.len && text.bytes[end] != '/' && text.bytes[end] != '.';
		     end++)
			;
		if (tally_find(&run->coinages, (struct span){ text.bytes + at, end - at }))
			buffer_char(out, '*');
		else
			mask_numbers(out, run, (struct span){ text.bytes + at, end - at });
		buffer_add(out, text.bytes + end, end < text.len);
	}
}

void names_common_path(struct buffer *out, const struct run *run, const struct run *other,
		       struct span path)
{
	if (span_starts_with(path, "/proc/") || span_starts_with(path, "/dev/pts/") ||
	    span_starts_with(path, "/dev/fd/")) {
		mask_numbers(out, NULL, path);
		return;
	}
	if (tally_find(&other->paths, path)) {
		buffer_span(out, path);
		return;
	}
	for (size_t at = take_root(out, run, path), end; at < path.len; at = end) {
		const char *slash = memchr(path.bytes + at + 1, '/', path.len - at - 1);
		struct span name;

		end = slash ? (size_t)(slash - path.bytes) : path.len;
		name = (struct span){ path.bytes + at + 1, end - at - 1 };
		buffer_char(out, path.bytes[at]);
		if (is_made_up(run, other, (struct span){ path.bytes, end }))
			buffer_char(out, '*');
		else if (tally_find(&other->names, name))
			buffer_span(out, name);
		else
			mask_coinages(out, run, name);
	}
}

/* A path may follow an option at once, as in -I/usr/include. */
static void add_token(struct buffer *out, const struct run *run, const struct run *other,
		      const struct program *program, struct span token)
{
	const char *slash = memchr(token.bytes, '/', token.len);
	size_t option = slash && token.bytes[0] == '-' ? slash - token.bytes : 0;
	struct buffer path = { 0 };

	buffer_add(out, token.bytes, option);
	token = (struct span){ token.bytes + option, token.len - option };
	buffer_span(&path, program->surroundings.directory);
	path_append(&path, token);
	if (span_starts_with(token, "/") && !span_starts_with(token, "//"))
		names_common_path(out, run, other, token);
	else if (is_made_up(run, other, span_of(&path)))
		names_common_path(out, run, other, span_of(&path));
	else
		mask_coinages(out, run, token);
	buffer_release(&path);
}

void names_common_word(struct buffer *out, const struct run *run, const struct run *other,
		       const struct program *program, struct span word)
{
	for (size_t at = 0, end; at < word.len; at = end + 1) {
		for (end = at; end < word.len && !strchr(DELIMITERS, word.bytes[end]); end++)
			;
		add_token(out, run, other, program, (struct span){ word.bytes + at, end - at });
		buffer_add(out, word.bytes + end, end < word.len);
	}
}

void names_common_endpoint(struct buffer *out, const struct run *other, struct span name)
{
	const char *port = memrchr(name.bytes, ':', name.len);

	if (tally_find(&other->endpoints, name))
		buffer_span(out, name);
	else if (port)
		buffer_add(out, name.bytes, port - name.bytes);
	else
		mask_numbers(out, NULL, name);
}

bool names_is_own_number(const struct run *run, struct span hash)
{
	char text[16];
	void *number;

	idmap_for_each(&run->numbers, number) {
		snprintf(text, sizeof(text), "%u", (u32)(uintptr_t)number);
		if (has_hash(span_of_text(text), hash))
			return true;
	}
	return false;
}
