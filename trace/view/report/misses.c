/* --report misses: what was looked for and not found, with each search as one entry. */
#include <stdlib.h>

#include "actors.h"
#include "base/tally.h"
#include "miss_names.h"
#include "record/causes.h"
#include "../writer/text.h"

enum { OUTCOME, TRIES, ERROR, BY, NAME, FOUND, TRIED, WHAT, WHERE, REASON, BECAUSE, RANK };

static const struct column columns[] = {
	[OUTCOME] = { "outcome", "OUTCOME", CELL_TEXT, IN_REPORTS },
	[TRIES] = { "failures", "FAILED", CELL_COUNT, IN_REPORTS },
	[ERROR] = { "errno", "ERROR", CELL_TEXT, IN_REPORTS },
	[BY] = { "by", "BY", CELL_ACTORS, IN_REPORTS },
	[NAME] = { "name", "", CELL_TEXT, IN_JSON },
	[FOUND] = { "found", "", CELL_TEXT, IN_JSON },
	[TRIED] = { "tried", "", CELL_LIST, IN_JSON },
	[WHAT] = { NULL, "LOOKED FOR", CELL_TEXT, IN_TEXT },
	[WHERE] = { NULL, "tried", CELL_LIST, IN_TEXT, COLUMN_BELOW },
	[REASON] = { "reason", "", CELL_TEXT, IN_JSON },
	[BECAUSE] = { NULL, "because", CELL_TEXT, IN_TEXT, COLUMN_BELOW },
	[RANK] = { NULL, "", CELL_COUNT },
};

enum { LISTED_TIMES, LISTED_BY, LISTED_PATH };

static const struct column listing_columns[] = {
	[LISTED_TIMES] = { "times", "TIMES", CELL_COUNT, IN_REPORTS },
	[LISTED_BY] = { "by", "BY", CELL_ACTORS, IN_REPORTS },
	[LISTED_PATH] = { "path", "DIRECTORY", CELL_TEXT, IN_REPORTS },
};

/* In the order in which they are shown. */
enum outcome { DENIED, MISSING, APPEARED, FOUND_ELSEWHERE };

static const char *const outcome_names[] = { "denied", "missing", "appeared", "found" };

enum { SEARCH_BYTES_MAX = 16 * 1024, LINE_COLUMNS = 80 };

static const struct span nowhere;

/* Of the reasons for a run of failures, the one that tells most. */
struct best_reason {
	enum { TELLS_NOTHING, TELLS_THE_PATH, TELLS_A_DIRECTORY, TELLS_MORE } worth;
	struct buffer text;
};

/* A thread's run of failed lookups for one name. */
struct search {
	struct buffer tried; /* A list of distinct paths. */
	struct buffer latest;
	struct buffer dead_end; /* Where realpath() failed, if its result may yet be tried. */
	struct actor actor;
	u64 failures;
	int error;
	struct best_reason reason;
};

/* Searches that went the same way. The key is a list: where they ended or "", then the tries. */
struct miss {
	u64 failures;
	int error;
	struct best_reason reason;
	struct actors by;
};

struct listing {
	u64 times;
	struct actors by;
};

struct misses {
	struct collector collector;
	struct idmap searches; /* By tid. */
	struct tally misses;
	struct tally missed_paths; /* To a bool: whether the path was there later. */
	struct tally listings;
	u64 routine;
	u64 unnamed;
	struct buffer key;
};

static bool is_denial(int error)
{
	return error == EACCES || error == EPERM || error == EROFS;
}

static bool is_miss(int error)
{
	return error == ENOENT || error == ENOTDIR || is_denial(error);
}

static void offer_reason(struct best_reason *best, int worth, struct span text)
{
	if (worth <= (int)best->worth)
		return;
	best->worth = worth;
	buffer_assign(&best->text, text);
}

static void note_reason(struct search *search, const struct call *call, struct span path)
{
	struct failure_reason reason;

	if (reason_of(&call->exit->head, &reason))
		offer_reason(&search->reason,
			     reason.kind != REASON_MISSING ? TELLS_MORE :
			     span_equal(path_base(reason.path), path_base(path)) ?
							     TELLS_THE_PATH :
							     TELLS_A_DIRECTORY,
			     reason.text);
}

static void end_search(struct misses *misses, struct search *search, struct span found)
{
	struct span tried = span_of(&search->tried), path;

	struct miss *miss;

	if (search->failures && !is_denial(search->error) &&
	    is_routine(span_of(&search->latest), found.len)) {
		misses->routine += search->failures;
	} else if (search->failures) {
		misses->key.len = 0;
		list_add(&misses->key, found);
		buffer_span(&misses->key, tried);
		miss = tally_get(&misses->misses, span_of(&misses->key), sizeof(*miss));
		miss->failures += search->failures;
		miss->error = is_denial(miss->error) ? miss->error : search->error;
		offer_reason(&miss->reason, search->reason.worth, span_of(&search->reason.text));
		actors_add(&misses->collector, &miss->by, search->actor);
		while (list_next(&tried, &path))
			tally_get(&misses->missed_paths, path, sizeof(bool));
	}
	search->failures = search->tried.len = search->error = 0;
	search->reason.worth = TELLS_NOTHING;
}

static bool was_tried(const struct search *search, struct span path)
{
	struct span tried = span_of(&search->tried), earlier;

	while (list_next(&tried, &earlier))
		if (span_equal(earlier, path))
			return true;
	return false;
}

static void note_failure(struct misses *misses, struct search *search, int error, struct span path)
{
	if (!was_tried(search, path))
		list_add(&search->tried, path);
	buffer_assign(&search->latest, path);
	search->error = is_denial(search->error) ? search->error : error;
	search->failures++;
	if (search->tried.len > SEARCH_BYTES_MAX)
		end_search(misses, search, nowhere);
}

/* Ends the search, and makes an entry of a failed readlink that turned out to be no part of one. */
static void give_up(struct misses *misses, struct search *search)
{
	end_search(misses, search, nowhere);
	if (!search->dead_end.len)
		return;
	note_failure(misses, search, ENOENT, span_of(&search->dead_end));
	search->dead_end.len = 0;
	end_search(misses, search, nowhere);
}

static struct search *search_of(struct misses *misses, u32 tid)
{
	struct search *search = idmap_get(&misses->searches, tid);

	if (!search) {
		search = xalloc(sizeof(*search));
		idmap_put(&misses->searches, tid, search);
	}
	return search;
}

/* realpath() reads each directory on the way as a link, and compilers run it before each try. */
static bool is_resolving(struct misses *misses, struct search *search, const struct call *call,
			 struct span path)
{
	if (call->error == ENOENT) {
		if (search->dead_end.len)
			give_up(misses, search);
		buffer_assign(&search->dead_end, path);
	}
	return call->error == ENOENT || !is_miss(call->error);
}

static void note_lookup(struct misses *misses, const struct call *call,
			const struct lookup_fact *lookup)
{
	struct search *search = search_of(misses, call->thread->tid);
	bool continues, *appeared;
	struct span path = lookup->path, latest;

	if (!search->failures)
		search->actor = actor_of(&misses->collector, call->thread);
	if (lookup->purpose == LOOKUP_TO_READ_LINK && is_resolving(misses, search, call, path))
		return;
	if (search->dead_end.len && !span_starts_with(path, buffer_string(&search->dead_end)))
		give_up(misses, search);
	search->dead_end.len = 0;
	latest = span_of(&search->latest);
	continues = search->failures && lookup->purpose != LOOKUP_TO_CHANGE &&
		    names_match(latest, path);
	if (search->failures && !continues && is_aside(latest, path))
		return;
	if (is_miss(call->error)) {
		if (!continues && !span_equal(latest, path))
			end_search(misses, search, nowhere);
		search->actor = actor_of(&misses->collector, call->thread);
		note_reason(search, call, path);
		note_failure(misses, search, call->error, path);
		return;
	}
	end_search(misses, search, continues && !was_tried(search, path) ? path : nowhere);
	appeared = tally_find(&misses->missed_paths, path);
	if (appeared && call_succeeded(call))
		*appeared = true;
}

static void note_listing(struct misses *misses, const struct fact *fact)
{
	struct listing *listing = tally_get(&misses->listings, fact->lookup.path, sizeof(*listing));

	listing->times += fact->lookup.ends_listing;
	actors_add(&misses->collector, &listing->by,
		   actor_of(&misses->collector, fact->call->thread));
}

static void misses_fact(void *state, const struct fact *fact)
{
	struct misses *misses = state;

	if (fact->certainty == FACT_UNKNOWN)
		misses->unnamed += is_miss(fact->call->error);
	else if (fact->lookup.purpose == LOOKUP_TO_LIST)
		note_listing(misses, fact);
	else
		note_lookup(misses, fact->call, &fact->lookup);
}

static void free_search(void *value)
{
	struct search *search = value;

	buffer_release(&search->tried);
	buffer_release(&search->latest);
	buffer_release(&search->dead_end);
	buffer_release(&search->reason.text);
	free(search);
}

static void misses_thread(void *state, const struct thread_event *event)
{
	struct misses *misses = state;
	struct search *search;

	if (event->change != THREAD_DIED)
		return;
	search = idmap_remove(&misses->searches, event->thread->tid);
	if (search) {
		give_up(misses, search);
		free_search(search);
	}
}

static enum outcome outcome_of(const struct misses *misses, const struct miss *miss,
			       struct span found, struct span tried)
{
	struct span path;

	if (found.len)
		return FOUND_ELSEWHERE;
	if (is_denial(miss->error))
		return DENIED;
	while (list_next(&tried, &path)) {
		const bool *appeared = tally_find(&misses->missed_paths, path);

		if (appeared && *appeared)
			return APPEARED;
	}
	return MISSING;
}

static struct span shortest_name(struct span tried)
{
	struct span name = { 0 }, path;

	while (list_next(&tried, &path))
		if (!name.len || path_base(path).len < name.len)
			name = path_base(path);
	return name;
}

/* A short search shows its paths, and a long one their directories, several to a line. */
static void set_places(struct table *table, struct span tried, size_t paths_max)
{
	struct span rest = tried, path, previous = { 0 };
	struct buffer lines = { 0 };
	size_t count = 0, line_start = 0;

	while (list_next(&rest, &path))
		count++;
	if (count <= paths_max) {
		table_set_data(table, WHERE, tried.bytes, tried.len);
		return;
	}
	for (; list_next(&tried, &path); previous = path) {
		path.len -= path_base(path).len;
		if (span_equal(path, previous))
			continue;
		if (lines.len && lines.len - line_start + path.len > LINE_COLUMNS) {
			buffer_char(&lines, '\0');
			line_start = lines.len;
		}
		buffer_text(&lines, lines.len > line_start ? " " : "");
		buffer_span(&lines, path);
	}
	table_set_data(table, WHERE, lines.data, lines.len);
	buffer_release(&lines);
}

static void add_row(const struct misses *misses, struct table *table, const struct miss *miss)
{
	struct span tried = tally_key(miss), found = { 0 }, first = { 0 }, rest, name;
	struct buffer text = { 0 };
	enum outcome outcome;

	list_next(&tried, &found);
	rest = tried;
	list_next(&rest, &first);
	name = found.len ? path_base(found) : shortest_name(tried);
	outcome = outcome_of(misses, miss, found, tried);
	table_add_row(table, tally_id(miss));
	table_set_text(table, OUTCOME, outcome_names[outcome]);
	table_set_number(table, RANK, outcome);
	table_set_number(table, TRIES, miss->failures);
	describe_errno(&text, miss->error);
	table_set_data(table, ERROR, text.data, text.len);
	table_set_actors(table, BY, &miss->by);
	table_set_data(table, NAME, name.bytes, name.len);
	table_set_data(table, FOUND, found.bytes, found.len);
	table_set_data(table, TRIED, tried.bytes, tried.len);
	/* A search tries directories that are not there all the time. */
	if (miss->reason.worth == TELLS_MORE || (miss->reason.worth && !rest.len && !found.len)) {
		table_set_data(table, REASON, miss->reason.text.data, miss->reason.text.len);
		if (miss->reason.worth != TELLS_THE_PATH)
			table_set_data(table, BECAUSE, miss->reason.text.data,
				       miss->reason.text.len);
	}

	buffer_assign(&text, rest.len || found.len ? name : first);
	if (found.len) {
		buffer_text(&text, ", at ");
		buffer_span(&text, found);
	}
	table_set_data(table, WHAT, text.data, text.len);
	if (rest.len || found.len)
		set_places(table, tried, found.len ? 2 : 4);
	buffer_release(&text);
}

static void describe_listings(const struct misses *misses, struct sheet *sheet)
{
	struct table *table = sheet_add_table(sheet, "listed", listing_columns,
					      ARRAY_SIZE(listing_columns));
	struct listing *listing;

	buffer_text(&table->title,
		    "Directories that were listed, which finds a name or not with no failed call:");
	table->text_rows = 40;
	tally_for_each(&misses->listings, listing) {
		table_add_row(table, tally_id(listing));
		table_set_number(table, LISTED_TIMES, MAX(listing->times, 1));
		table_set_actors(table, LISTED_BY, &listing->by);
		table_set_data(table, LISTED_PATH, tally_key(listing).bytes,
			       tally_key(listing).len);
	}
}

static void misses_describe(void *state, struct sheet *sheet)
{
	struct table *table = sheet_add_table(sheet, "misses", columns, ARRAY_SIZE(columns));
	struct misses *misses = state;
	struct search *search;
	struct miss *miss;

	idmap_for_each(&misses->searches, search)
		give_up(misses, search);
	table->if_empty = "Nothing was missed.";
	tally_for_each(&misses->misses, miss)
		add_row(misses, table, miss);
	table_sort(table, RANK, true);
	describe_listings(misses, sheet);
	if (misses->routine)
		sheet_note(
			sheet,
			"Routine misses of the loader and of locales are left out: %llu. -Z shows them.",
			misses->routine);
	if (misses->unnamed)
		sheet_note_gap(sheet, "Failed lookups whose path is unknown: %llu.",
			       misses->unnamed);
}

static void release_miss(void *value)
{
	struct miss *miss = value;

	actors_release(&miss->by);
	buffer_release(&miss->reason.text);
}

static void release_listing(void *value)
{
	actors_release(&((struct listing *)value)->by);
}

static size_t misses_size(const void *state)
{
	const struct misses *misses = state;

	return 2 * misses->misses.bytes + misses->missed_paths.bytes + misses->listings.bytes;
}

static void misses_restart(void *state)
{
	struct misses *misses = state;

	tally_release(&misses->misses, release_miss);
	tally_release(&misses->missed_paths, NULL);
	tally_release(&misses->listings, release_listing);
	misses->routine = misses->unnamed = 0;
}

static void misses_release(void *state)
{
	struct misses *misses = state;

	idmap_release(&misses->searches, free_search);
	buffer_release(&misses->key);
}

static const struct collector_ops misses_collector = {
	.name = "misses",
	.without_memory = "some or all of the paths that were looked for are unknown",
	.without_rings = "What it looks for that way is not counted",
	.facts = FACT_LOOKUP,
	.state_size = sizeof(struct misses),
	.fact = misses_fact,
	.thread = misses_thread,
	.describe = misses_describe,
	.restart = misses_restart,
	.size = misses_size,
	.release = misses_release,
};

static int misses_open(void *state, const struct view_context *context, struct error *err)
{
	return report_open(state, &misses_collector, context, err);
}

const struct view_ops misses_view = {
	.name = "misses",
	.summary = "what was looked for and not found or not allowed",
	.facts = FACT_LOOKUP | FACT_RING,
	.uses_reasons = true,
	.memory = MEMORY_WITHOUT_DATA,
	.open = misses_open,
	REPORT_HOOKS,
};
