/* --report needs: every file that the run depended on, and did not make. */
#include <fcntl.h>

#include "base/tally.h"
#include "report.h"

enum { HOW, PATH, GONE, OF_KERNEL, UNRESOLVED };

enum {
	NEED_RUN = 0x01,
	NEED_OPENED = 0x02,
	NEED_LOOKED_AT = 0x04,
	NEED_ON_THE_WAY = 0x08,
	NEED_PLACE = 0x10,
};

static const struct flag_name ways[] = {
	{ 'x', "run" },		{ 'o', "opened" },    { 's', "looked_at" },
	{ 'l', "led_through" }, { 'd', "worked_in" }, { 0 },
};

static const struct column columns[] = {
	[HOW] = { "how", "HOW", CELL_FLAGS, IN_REPORTS, .flag_names = ways },
	[PATH] = { "path", "PATH", CELL_TEXT, IN_REPORTS },
	[GONE] = { "gone", "", CELL_YES, IN_JSON },
	[OF_KERNEL] = { "of_kernel", "", CELL_YES, IN_JSON },
	[UNRESOLVED] = { "unresolved", "", CELL_YES, IN_JSON },
};

struct need {
	u32 how; /* 0 if the run has only made it. */
	bool is_made; /* What has this name now is the run's own, with all below it. */
	bool is_gone; /* The run removed, replaced or renamed what it had found here. */
	bool is_resolved;
};

struct needs {
	struct collector collector;
	struct tally files; /* By path. */
	struct buffer path;
	u64 unnamed; /* Calls on files that the engine could not name. */
	u64 untraced_ways; /* Paths whose links are not known. */
};

static bool is_own(const struct needs *needs, struct span path)
{
	for (; path.len; path = path_directory(path)) {
		const struct need *need = tally_find(&needs->files, path);

		if (need && need->is_made)
			return true;
	}
	return false;
}

static bool is_of_kernel(struct span path)
{
	static const char *const tops[] = { "/proc", "/sys", "/dev/pts" };
	struct span rest;

	for (size_t i = 0; i < ARRAY_SIZE(tops); i++)
		if (path_is_below(path, span_of_text(tops[i]), &rest))
			return true;
	return false;
}

static struct need *add_need(struct needs *needs, struct span path, u32 how, bool is_resolved)
{
	struct need *need;

	if (path.len < 2 || path.bytes[0] != '/' || is_own(needs, path))
		return NULL;
	need = tally_get(&needs->files, path, sizeof(*need));
	need->how |= how;
	need->is_resolved |= is_resolved;
	return need;
}

static void add_made(struct needs *needs, struct span path, bool is_resolved)
{
	struct need *need = add_need(needs, path, 0, is_resolved);

	if (!need)
		return;
	need->is_gone = need->is_made = true;
	add_need(needs, path_directory(path), NEED_PLACE, is_resolved);
}

static void add_removed(struct needs *needs, struct span path, bool is_resolved)
{
	struct need *need = add_need(needs, path, NEED_OPENED, is_resolved);

	if (need)
		need->is_gone = true;
}

/* An output that is there from an earlier run is not needed: the open would have made it. */
static bool makes_anew(const struct fact *fact)
{
	return (fact->file.did | fact->file.unsure) & DID_CREATE ||
	       (fact->file.did & DID_WRITE && call_has_flag(fact->call, O_CREAT));
}

/* A call on an fd uses what an open has brought in, or what the run was handed at its start. */
static bool names_path(const struct call *call)
{
	return call_action(call) == ACT_EXEC || call_action(call) == ACT_BIND ||
	       call_has_path(call);
}

static const struct item *links_of(const struct call *call)
{
	return call->exit ? item_find(&call->exit->head, ITEM_LINKS) : NULL;
}

static void needs_fact(void *state, const struct fact *fact)
{
	const struct file_fact *file = &fact->file;
	const struct item *links = links_of(fact->call);
	bool is_resolved = !(file->file.flags & ITEM_UNRESOLVED);
	struct span path = file->file.name;
	struct needs *needs = state;

	if (fact->is_hidden || file->is_error || fact->call->state != CALL_RETURNED ||
	    !names_path(fact->call))
		return;
	if (fact->certainty == FACT_UNKNOWN) {
		needs->unnamed++;
	} else if (file->event == FILE_MOVED || file->event == FILE_LINKED) {
		if (file->event == FILE_MOVED)
			add_removed(needs, file->former.name, is_resolved);
		else
			add_need(needs, file->former.name, NEED_OPENED, is_resolved);
		add_made(needs, path, is_resolved);
	} else if (makes_anew(fact)) {
		add_made(needs, path, is_resolved);
	} else if (file->did & DID_DELETE) {
		add_removed(needs, path, is_resolved);
	} else if (is_resolved || !links || links->flags & ITEM_UNRESOLVED) {
		if (!file->file.info || !(file->file.info->flags & FD_DELETED))
			add_need(needs, path,
				 file->did & DID_RUN	       ? NEED_RUN :
				 file->event == FILE_LOOKED_AT ? NEED_LOOKED_AT :
								 NEED_OPENED,
				 is_resolved);
	}
}

/* @typed is the path as the program gave it. Links of the run's own may be gone by the time we
 * look. */
static void add_way(struct needs *needs, const struct item *links, struct span typed)
{
	struct span list = item_span(links), path;

	if (links->flags & ITEM_UNRESOLVED && !is_own(needs, typed))
		needs->untraced_ways++;
	while (list_next(&list, &path)) {
		if (!list.len || *list.bytes)
			add_need(needs, path, NEED_ON_THE_WAY, true);
		else if (links->key == PLACE_OF_EXECUTABLE)
			add_need(needs, path, NEED_RUN, true);
		else if (!tally_find(&needs->files, path))
			add_need(needs, path, NEED_LOOKED_AT, true);
	}
}

static void needs_call(void *state, const struct call *call)
{
	struct needs *needs = state;
	struct fd_view place;

	if (call_action(call) == ACT_CHDIR && call_succeeded(call)) {
		place = call_nth_file(call, 0, &needs->path);
		add_need(needs, place.name, NEED_PLACE, !(place.flags & ITEM_UNRESOLVED));
	}
	if (!links_of(call))
		return;
	record_for_each_item(&call->exit->head, item) {
		if (item->kind != ITEM_LINKS)
			continue;
		needs->path.len = 0;
		for (int i = 0; call->row && i < NR_ARGS && call->row->args[i].name; i++)
			if (argument_role(&call->row->args[i]) == ROLE_PATH &&
			    call->args[i] == item->key && !needs->path.len)
				call_path(call, i, &needs->path);
		add_way(needs, item, span_of(&needs->path));
	}
}

static void needs_thread(void *state, const struct thread_event *event)
{
	struct needs *needs = state;
	const struct item *links;

	if (event->change != THREAD_EXECED || event->hidden)
		return;
	add_need(needs, exec_directory(event->rec).name, NEED_PLACE, true);
	links = item_find(event->rec, ITEM_LINKS);
	if (!event->thread->call || !call_nth_path(event->thread->call, 0, &needs->path))
		needs->path.len = 0;
	if (links)
		add_way(needs, links, span_of(&needs->path));
}

static void add_row(struct needs *needs, struct table *table, const struct need *need)
{
	struct span path = tally_key(need);
	bool in_text = needs->collector.medium == IN_TEXT &&
		       !needs->collector.context->options->report.document;

	table_add_row(table, tally_id(need));
	table_set_number(table, HOW, need->how);
	buffer_assign(&needs->path, path);
	if (need->is_gone)
		table_set_number(table, GONE, true);
	if (is_of_kernel(path))
		table_set_number(table, OF_KERNEL, true);
	if (!need->is_resolved)
		table_set_number(table, UNRESOLVED, true);
	buffer_text(&needs->path,
		    in_text && need->is_gone ? " (removed or replaced by the run)" : "");
	buffer_text(&needs->path, in_text && !need->is_resolved ? " (unresolved)" : "");
	table_set_data(table, PATH, needs->path.data, needs->path.len);
}

static void needs_describe(void *state, struct sheet *sheet)
{
	struct table *table = sheet_add_table(sheet, "files", columns, ARRAY_SIZE(columns));
	struct needs *needs = state;
	u32 captured = needs->collector.context->info->captured;
	const struct need *need;

	table->if_empty = "No files were needed.";
	buffer_text(&table->title, "Files that the run needed and did not make.\n"
				   "x=run o=opened s=looked at l=led through d=worked in");
	/* To look for an output before making it is not to need it. */
	tally_for_each(&needs->files, need)
		if (need->how & ~(need->is_made ? NEED_LOOKED_AT | NEED_ON_THE_WAY : 0))
			add_row(needs, table, need);
	table_sort(table, PATH, false);
	if (needs->unnamed)
		sheet_note_gap(sheet,
			       "Calls on files that the engine could not name are left out: %llu.",
			       needs->unnamed);
	if (needs->untraced_ways)
		sheet_note_gap(
			sheet,
			"Paths whose links had changed, or lie under another root, lack those links: %llu.",
			needs->untraced_ways);
	if (captured & CAPTURED_MEMORY && !(captured & CAPTURED_LINKS))
		sheet_note_gap(sheet, "This recording is too old to have symbolic links.");
}

/* tar reads C's escapes, and takes any other byte as it is. */
static void print_name(struct buffer *out, struct span path)
{
	for (size_t i = 0; i < path.len; i++) {
		u8 byte = path.bytes[i];

		if (byte == '\\')
			buffer_text(out, "\\\\");
		else if (byte < ' ' || byte == 0x7f || (byte == ' ' && i == path.len - 1))
			buffer_printf(out, "\\%03o", byte);
		else
			buffer_char(out, (char)byte);
	}
	buffer_char(out, '\n');
}

static struct span listed_path(const struct needs *needs, const struct table *table, size_t row)
{
	const struct cell *cell = table_cell(table, row, PATH);
	struct span path = { table->data.data + cell->offset, cell->number };
	const struct need *need = tally_find(&needs->files, path);

	return (need->is_gone && !need->is_made) || is_of_kernel(path) ? (struct span){ 0 } : path;
}

/* A directory is left out if a file in it implies it, so that tar does not take all the others. */
static void needs_document(void *state, const struct sheet *sheet, const struct view_ops *format,
			   struct buffer *out)
{
	struct tally implied = { 0 };

	for (size_t row = 0; row < sheet->main->nr_rows; row++)
		for (struct span path = path_directory(listed_path(state, sheet->main, row));
		     path.len && !tally_find(&implied, path); path = path_directory(path))
			tally_get(&implied, path, 1);
	for (size_t row = 0; row < sheet->main->nr_rows; row++) {
		struct span path = listed_path(state, sheet->main, row);

		if (path.len && !tally_find(&implied, path))
			print_name(out, path);
	}
	tally_release(&implied, NULL);
}

static size_t needs_size(const void *state)
{
	return ((const struct needs *)state)->files.bytes;
}

static void needs_restart(void *state)
{
	struct needs *needs = state;

	tally_release(&needs->files, NULL);
	buffer_release(&needs->path);
	needs->unnamed = needs->untraced_ways = 0;
}

static const struct collector_ops needs_collector = {
	.name = "needs",
	.without_memory = "links, interpreters and files that were only looked at are missing",
	.without_rings = "What it opens that way is missing",
	.covers_whole_run = true,
	.facts = FACT_FILE,
	.state_size = sizeof(struct needs),
	.fact = needs_fact,
	.call = needs_call,
	.thread = needs_thread,
	.describe = needs_describe,
	.document = needs_document,
	.restart = needs_restart,
	.size = needs_size,
};

static int needs_open(void *state, const struct view_context *context, struct error *err)
{
	return report_open(state, &needs_collector, context, err);
}

const struct view_ops needs_view = {
	.name = "needs",
	.summary = "every file that the run depended on and did not make",
	.facts = FACT_FILE | FACT_RING,
	.classes = CLASS_FILE,
	.uses_execs = true,
	.uses_links = true,
	.memory = MEMORY_WITHOUT_DATA,
	.open = needs_open,
	REPORT_HOOKS,
};

const struct view_ops list_view = {
	.name = "list",
	.summary = "paths for tar --no-recursion -T, with --report needs",
	.of_report = "needs",
};
