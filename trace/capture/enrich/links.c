#include <fcntl.h>

#include "host/lookup.h"
#include "host/program_file.h"
#include "links.h"
#include "model/meaning.h"

#define WAYS_BYTES_MAX (4 * MIB)
#define WAYS_AGE_MAX (10 * NS_PER_SEC)

struct way {
	struct buffer paths;
	u8 flags;
};

static void release_way(void *way)
{
	buffer_release(&((struct way *)way)->paths);
}

/* Returns the lookup, for the caller to free, if it reached a file. */
static struct lookup *retrace(struct way *way, const char *path, bool follows)
{
	struct lookup *lookup = *path == '/' ? lookup_retrace(path, follows) : NULL;
	char text[PATH_MAX];

	if (lookup && lookup->newest_link == UINT64_MAX) {
		/* A link in /proc leads us elsewhere than it led the program, and needs no file. */
		buffer_span(&way->paths, span_of(&lookup->way));
	} else if (!lookup || lookup->flags) {
		way->flags = ITEM_UNRESOLVED;
	} else {
		buffer_span(&way->paths, span_of(&lookup->way));
		list_add(&way->paths, path_of_own_fd(lookup->reached, text));
		buffer_char(&way->paths, '\0');
		return lookup;
	}
	if (lookup)
		lookup_free(lookup);
	return NULL;
}

static bool way_has(const struct way *way, struct span path)
{
	struct span list = span_of(&way->paths), item;

	while (list_next(&list, &item))
		if (span_equal(item, path))
			return true;
	return false;
}

static void find_way(struct way *way, const char *typed, bool follows, bool runs,
		     const struct fd_view *end)
{
	struct lookup *lookup = retrace(way, typed, follows);
	bool has_arrived = lookup, is_script;
	char needed[PATH_MAX];

	for (int depth = 0; lookup; depth++) {
		bool goes_on = runs && depth <= INTERPRETERS_MAX &&
			       program_file_needs(lookup->reached, needed, &is_script);

		lookup_free(lookup);
		lookup = goes_on ? retrace(way, needed, true) : NULL;
	}
	if (has_arrived && !(end->flags & ITEM_UNRESOLVED) && !way_has(way, end->name))
		*way = (struct way){ { way->paths.data, 0, way->paths.capacity }, ITEM_UNRESOLVED };
}

/* For the path in @finder->typed, which ended at @end. */
static void add_way(struct link_finder *finder, struct item head, bool follows, bool runs,
		    const struct fd_view *end, struct buffer *items)
{
	static const struct way in_other_root = { .flags = ITEM_UNRESOLVED };
	const struct way *way = &in_other_root;

	if (!end->home && !(end->info && end->info->flags & FD_FOREIGN)) {
		buffer_assign(&finder->key, end->name);
		buffer_char(&finder->key, (char)(follows | runs << 1));
		buffer_span(&finder->key, span_of(&finder->typed));
		way = tally_find(&finder->ways, span_of(&finder->key));
	}
	if (!way) {
		struct way *found = tally_get(&finder->ways, span_of(&finder->key), sizeof(*found));

		find_way(found, buffer_string(&finder->typed), follows, runs, end);
		way = found;
	}
	head.kind = ITEM_LINKS;
	head.flags = way->paths.len > PIECE_MAX ? ITEM_UNRESOLVED : way->flags;
	items_append(items, head, head.flags ? (struct span){ 0 } : span_of(&way->paths),
		     (struct span){ 0 });
}

static void forget_if_due(struct link_finder *finder, u64 time)
{
	if (finder->ways.bytes < WAYS_BYTES_MAX && time < finder->forgotten_at + WAYS_AGE_MAX)
		return;
	tally_release(&finder->ways, release_way);
	finder->forgotten_at = time;
}

static void add_argument(struct link_finder *finder, const struct call *call, int index,
			 struct buffer *items)
{
	struct fd_view end = call_action(call) == ACT_OPEN && call_succeeded(call) ?
				     call_result_fd(call) :
				     call_place(call, call->args[index]);
	bool whole, climbs;

	finder->typed.len = 0;
	if (!fd_has_path(&end) || !call_path(call, index, &finder->typed) ||
	    span_starts_with(span_of(&finder->typed), "/proc/"))
		return;
	climbs = span_contains(call_string(call, AT_ENTRY, call->args[index], &whole), "/..");
	if (!climbs && !(end.flags & ITEM_UNRESOLVED) &&
	    span_equal(end.name, span_of(&finder->typed)))
		return;
	forget_if_due(finder, call->end);
	/* If the call changes the file, it may have come or gone since, so we stop short of it. */
	if (call_action(call) != ACT_LOOKUP && call_action(call) != ACT_READ_LINK &&
	    span_equal(path_base(end.name), path_base(span_of(&finder->typed))) &&
	    (call_action(call) != ACT_OPEN || call_has_flag(call, O_CREAT)) &&
	    call_action(call) != ACT_CHDIR) {
		finder->typed.len = MAX(path_directory(span_of(&finder->typed)).len, 1U);
		end.name.len = MAX(path_directory(end.name).len, 1U);
		add_way(finder, (struct item){ .key = call->args[index] }, true, false, &end,
			items);
		return;
	}
	add_way(finder, (struct item){ .key = call->args[index] }, call_follows_link(call, index),
		false, &end, items);
}

void links_of_call(struct link_finder *finder, const struct call *call, struct buffer *items)
{
	int index;

	/* The other errors of a call that found its file, such as readlink()'s, are answers. */
	if (call->error && call->error != EINVAL && call->error != EEXIST && call->error != ENODATA)
		return;
	for (int nth = 0; (index = call_arg_with_role(call, ROLE_PATH, nth)) >= 0; nth++)
		if (call_action(call) != ACT_EXEC && call_action(call) != ACT_MOUNT)
			add_argument(finder, call, index, items);
}

/* An exec's path is that of its record, since the call's own may have been unreadable. */
void links_of_exec(struct link_finder *finder, const struct record *exec, struct buffer *items)
{
	struct fd_view end = exec_executable(exec);
	struct span given = item_span(item_find(exec, ITEM_PROGRAM));

	if (!fd_has_path(&end))
		return;
	finder->typed.len = 0;
	if (!given.len || span_starts_with(given, "/proc/") || span_starts_with(given, "/dev/fd/"))
		given = end.name;
	if (given.bytes[0] != '/') {
		buffer_span(&finder->typed, exec_directory(exec).name);
		buffer_char(&finder->typed, '/');
	}
	buffer_span(&finder->typed, given);
	forget_if_due(finder, exec->time);
	add_way(finder, (struct item){ .key = PLACE_OF_EXECUTABLE }, true, true, &end, items);
}

void links_release(struct link_finder *finder)
{
	tally_release(&finder->ways, release_way);
	buffer_release(&finder->typed);
	buffer_release(&finder->key);
}
