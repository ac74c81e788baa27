/* --report leaks: fds that were opened and never closed, in groups of like ones. */
#include <ctype.h>

#include "open_fds.h"

enum { COUNT, UNTIL, FIRST, LAST, BY, SYSCALL, KIND, INHERITED, WHAT, NUMBERS, NAMES, STACK };

static const struct column columns[] = {
	[COUNT] = { "count", "FDS", CELL_COUNT, IN_REPORTS },
	[UNTIL] = { "open_at", "OPEN AT", CELL_TEXT, IN_REPORTS },
	[FIRST] = { "first_ns", "FIRST", CELL_MOMENT, IN_REPORTS },
	[LAST] = { "last_ns", "LAST", CELL_MOMENT, IN_REPORTS },
	[BY] = { "by", "OPENED BY", CELL_ACTORS, IN_REPORTS },
	[SYSCALL] = { "syscall", "WITH", CELL_TEXT, IN_REPORTS },
	[KIND] = { "kind", "", CELL_TEXT, IN_JSON },
	[INHERITED] = { "in_child", "IN A CHILD", CELL_YES, IN_REPORTS, COLUMN_OPTIONAL },
	[WHAT] = { "what", "WHAT", CELL_TEXT, IN_REPORTS },
	[NUMBERS] = { NULL, "as", CELL_TEXT, IN_TEXT, COLUMN_BELOW },
	[NAMES] = { "oldest", "", CELL_LIST, IN_JSON },
	[STACK] = { "stack", ">", CELL_STACK, IN_REPORTS, COLUMN_BELOW },
};

enum { EXAMPLES = 8, EXAMPLES_IN_TEXT = 3, PREFIX_LEN = 3, HEX_NAME_LEN = 8 };

struct example {
	u64 time;
	int number;
	struct buffer name;
};

struct leak {
	u64 count;
	u64 last;
	enum fd_kind kind;
	const char *syscall;
	struct actors by;
	struct buffer what; /* For paths, the first one met. */
	size_t same_start, same_end; /* How much of @what all the paths share. */
	bool varies;
	bool is_in_child;
	struct buffer stack;
	struct example oldest[EXAMPLES];
};

struct leaks {
	struct collector collector;
	struct open_fds fds;
	struct tally at_exit;
	struct tally at_end; /* Filled only while the report is made. */
	struct buffer key, what;
	size_t name_bytes; /* In @at_exit. */
	bool saw_close;
};

static void add_without_numbers(struct buffer *out, struct span text)
{
	for (size_t i = 0; i < text.len; i++)
		if (!isdigit((u8)text.bytes[i]))
			buffer_char(out, text.bytes[i]);
}

/* Paths are alike if they agree in directory, first letters and extension, numbers aside. */
static void add_path_pattern(struct buffer *key, struct span path)
{
	struct span name = path_base(path);
	const char *dot = name.len ? memrchr(name.bytes, '.', name.len) : NULL;
	size_t hex = 0, letters = 0;

	add_without_numbers(key, path_directory(path));
	buffer_char(key, '/');
	while (hex < name.len && isxdigit((u8)name.bytes[hex]))
		hex++;
	while (hex < HEX_NAME_LEN && letters < MIN(name.len, (size_t)PREFIX_LEN) &&
	       !isdigit((u8)name.bytes[letters]))
		letters++;
	buffer_add(key, name.bytes, letters);
	/* Six letters after a dot are more likely from mkstemp() than an extension. */
	if (dot && name.bytes + name.len - dot <= 6)
		add_without_numbers(key, (struct span){ dot, name.bytes + name.len - dot });
}

static void describe_object(struct buffer *out, const struct open_fd *fd)
{
	out->len = 0;
	if (fd->endpoint && fd->endpoint->address.len) {
		buffer_text(out, fd->listens				  ? "listening on " :
				 fd->was_accepted			  ? "accepted on " :
				 fd->endpoint->direction == DIRECTION_OUT ? "connection to " :
									    "bound to ");
		buffer_span(out, fd->endpoint->name);
	} else if (span_starts_with(span_of(&fd->name), "/") || fd->kind == FD_ANONYMOUS) {
		buffer_span(out, span_of(&fd->name));
	} else {
		buffer_text(out, fd_kind_name(fd->kind));
	}
}

static void widen_pattern(struct leak *leak, struct span other)
{
	struct span first = span_of(&leak->what);
	size_t limit = MIN(first.len, other.len), start = 0, end = 0;

	if (span_equal(first, other))
		return;
	while (start < MIN(limit, leak->same_start) && first.bytes[start] == other.bytes[start])
		start++;
	while (end < MIN(limit - start, leak->same_end) &&
	       first.bytes[first.len - 1 - end] == other.bytes[other.len - 1 - end])
		end++;
	leak->same_start = start;
	leak->same_end = end;
	leak->varies = true;
}

static void add_example(struct leak *leak, const struct open_fd *fd)
{
	size_t kept = MIN(leak->count, (u64)EXAMPLES), at = kept;
	struct example spare;

	while (at &&
	       (leak->oldest[at - 1].time > fd->time || (leak->oldest[at - 1].time == fd->time &&
							 leak->oldest[at - 1].number > fd->number)))
		at--;
	if (at == EXAMPLES)
		return;
	kept = MIN(kept, (size_t)EXAMPLES - 1);
	spare = leak->oldest[kept];
	memmove(&leak->oldest[at + 1], &leak->oldest[at], (kept - at) * sizeof(spare));
	leak->oldest[at] = (struct example){ fd->time, fd->number, spare.name };
	buffer_assign(&leak->oldest[at].name, span_of(&fd->name));
}

/* Returns how many its group now has. */
static u64 count_leak(struct leaks *leaks, struct tally *tally, const struct open_fd *fd)
{
	struct buffer *key = &leaks->key;
	struct span what;
	struct leak *leak;

	describe_object(&leaks->what, fd);
	what = span_of(&leaks->what);
	key->len = 0;
	list_add(key, span_of_text(fd->opener.comm));
	list_add(key, span_of_text(fd->syscall));
	buffer_char(key, fd->is_in_child);
	if (span_starts_with(what, "/"))
		add_path_pattern(key, what);
	else
		buffer_span(key, what);
	buffer_span(key, span_of(&fd->stack));
	leak = tally_get(tally, span_of(key), sizeof(*leak));
	if (!leak->count) {
		leak->kind = fd->kind;
		leak->is_in_child = fd->is_in_child;
		leak->syscall = fd->syscall;
		leak->same_start = leak->same_end = what.len;
		buffer_assign(&leak->what, what);
		buffer_assign(&leak->stack, span_of(&fd->stack));
	}
	widen_pattern(leak, what);
	add_example(leak, fd);
	actors_add(&leaks->collector, &leak->by, fd->opener);
	leak->last = MAX(leak->last, fd->time);
	return ++leak->count;
}

static void leaks_fact(void *state, const struct fact *fact)
{
	struct leaks *leaks = state;
	const struct open_fd *fd = NULL;

	if (fact->fd.change == FD_ABANDONED)
		fd = open_fds_find(&leaks->fds, fact);
	if (fd && count_leak(leaks, &leaks->at_exit, fd) <= EXAMPLES)
		leaks->name_bytes += 2 * (fd->name.capacity + fd->stack.capacity);
	leaks->saw_close |= fact->fd.change == FD_CLOSED;
	open_fds_follow(&leaks->fds, &leaks->collector, fact);
}

/* "/tmp/log-*.txt": the star takes in whole numbers. */
static void print_pattern(struct buffer *out, const struct leak *leak)
{
	struct span what = span_of(&leak->what);
	size_t start = leak->same_start, end = leak->same_end;

	if (!leak->varies) {
		buffer_span(out, what);
		return;
	}
	while (start && isdigit((u8)what.bytes[start - 1]))
		start--;
	while (end && isdigit((u8)what.bytes[what.len - end]))
		end--;
	buffer_add(out, what.bytes, start);
	buffer_char(out, '*');
	buffer_add(out, what.bytes + what.len - end, end);
}

static void set_examples(struct table *table, const struct leak *leak)
{
	struct buffer names = { 0 }, line = { 0 };

	for (size_t i = 0; i < MIN(leak->count, (u64)EXAMPLES); i++) {
		const struct example *example = &leak->oldest[i];
		size_t start = names.len;

		buffer_printf(&names, "%d<", example->number);
		buffer_span(&names, span_of(&example->name));
		buffer_char(&names, '>');
		if (i < EXAMPLES_IN_TEXT &&
		    (!i || leak->varies || example->number != example[-1].number)) {
			buffer_text(&line, i ? ", " : "fd ");
			if (leak->varies)
				buffer_add(&line, names.data + start, names.len - start);
			else
				buffer_signed(&line, example->number);
		}
		buffer_char(&names, '\0');
	}
	buffer_text(&line, leak->count > EXAMPLES_IN_TEXT ? ", ..." : "");
	table_set_data(table, NAMES, names.data, names.len);
	table_set_data(table, NUMBERS, line.data, line.len);
	buffer_release(&names);
	buffer_release(&line);
}

static void add_rows(struct leaks *leaks, struct table *table, const struct tally *tally,
		     const char *until)
{
	u64 origin = leaks->collector.context->info->start_time;
	struct leak *leak;

	tally_for_each(tally, leak) {
		table_add_row(table, tally_id(leak));
		table_set_number(table, COUNT, leak->count);
		table_set_text(table, UNTIL, until);
		table_set_number(table, FIRST, time_between(origin, leak->oldest[0].time));
		table_set_number(table, LAST, time_between(origin, leak->last));
		table_set_actors(table, BY, &leak->by);
		table_set_text(table, SYSCALL, leak->syscall);
		table_set_text(table, KIND, fd_kind_name(leak->kind));
		if (leak->is_in_child)
			table_set_number(table, INHERITED, true);
		leaks->what.len = 0;
		print_pattern(&leaks->what, leak);
		table_set_data(table, WHAT, leaks->what.data, leaks->what.len);
		table_set_data(table, STACK, leak->stack.data, leak->stack.len);
		set_examples(table, leak);
	}
}

static void release_leak(void *value)
{
	struct leak *leak = value;

	actors_release(&leak->by);
	buffer_release(&leak->what);
	buffer_release(&leak->stack);
	for (size_t i = 0; i < EXAMPLES; i++)
		buffer_release(&leak->oldest[i].name);
}

static void leaks_describe(void *state, struct sheet *sheet)
{
	struct table *table = sheet_add_table(sheet, "leaks", columns, ARRAY_SIZE(columns));
	struct leaks *leaks = state;
	u32 captured = leaks->collector.context->info->captured;
	const struct open_fd *fd;

	table->if_empty = "Every fd that was opened was closed again.";
	buffer_text(
		&table->title,
		"Fds that were still open at the end of the trace, or at the exit of their process:");
	tally_for_each(&leaks->fds.all, fd)
		count_leak(leaks, &leaks->at_end, fd);
	add_rows(leaks, table, &leaks->at_end, "end");
	add_rows(leaks, table, &leaks->at_exit, "exit");
	tally_release(&leaks->at_end, release_leak);
	table_sort(table, FIRST, true);
	table_sort(table, COUNT, false);
	if (table->nr_rows && !leaks->saw_close &&
	    (captured & (CAPTURED_SOME_CALLS | CAPTURED_HIDDEN_CALLS)) == CAPTURED_SOME_CALLS)
		sheet_note(
			sheet,
			"No close was seen. If a recording's filter left them out, these are no leaks.");
	if (leaks->fds.untracked)
		sheet_note_gap(sheet, "Too many fds were open at once to keep track of them all.");
}

static size_t leaks_size(const void *state)
{
	const struct leaks *leaks = state;

	return leaks->at_exit.bytes + leaks->name_bytes;
}

static void leaks_restart(void *state)
{
	struct leaks *leaks = state;

	tally_release(&leaks->at_exit, release_leak);
	leaks->name_bytes = 0;
}

static void leaks_release(void *state)
{
	struct leaks *leaks = state;

	open_fds_release(&leaks->fds);
	buffer_release(&leaks->key);
	buffer_release(&leaks->what);
}

static const struct collector_ops leaks_collector = {
	.name = "leaks",
	.without_memory = "pipes, socket pairs and fds that came in messages are missing",
	.without_rings = "Fds that it opens or closes that way are not seen",
	.facts = FACT_FD,
	.state_size = sizeof(struct leaks),
	.fact = leaks_fact,
	.describe = leaks_describe,
	.restart = leaks_restart,
	.size = leaks_size,
	.release = leaks_release,
};

static int leaks_open(void *state, const struct view_context *context, struct error *err)
{
	return report_open(state, &leaks_collector, context, err);
}

const struct view_ops leaks_view = {
	.name = "leaks",
	.summary = "fds that were opened and never closed",
	.facts = FACT_FD | FACT_RING,
	.memory = MEMORY_WITHOUT_DATA,
	.open = leaks_open,
	REPORT_HOOKS,
};
