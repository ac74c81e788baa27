/* --report files: what was done to each file, and by whom. */
#include "file_tree.h"

enum { DID, CALLS, READ, WRITTEN, ERRORS, TIME, CHANGERS, USERS, PATH, FORMER_NAME, RANK };

static const struct flag_name actions[] = {
	{ 'r', "read" },    { 'w', "written" },
	{ 'm', "mapped" },  { 'c', "created" },
	{ 'd', "deleted" }, { 'x', "run" },
	{ 'n', "renamed" }, { 'a', "attributes" },
	{ 'l', "listed" },  { 0 },
};

static const struct column columns[] = {
	[DID] = { "did", "DID", CELL_FLAGS, IN_ALL, .flag_names = actions },
	[CALLS] = { "calls", "CALLS", CELL_COUNT, IN_ALL, COLUMN_RATE },
	[READ] = { "read_bytes", "READ", CELL_BYTES, IN_ALL,
		   COLUMN_RATE | COLUMN_BLANK_ZERO | COLUMN_VITAL },
	[WRITTEN] = { "written_bytes", "WRITTEN", CELL_BYTES, IN_ALL,
		      COLUMN_RATE | COLUMN_BLANK_ZERO | COLUMN_VITAL },
	[ERRORS] = { "errors", "ERRORS", CELL_COUNT, IN_ALL, COLUMN_BLANK_ZERO | COLUMN_OPTIONAL },
	[TIME] = { "time_ns", "TIME", CELL_DURATION, IN_ALL },
	[CHANGERS] = { "changed_by", "CHANGED BY", CELL_ACTORS, IN_ALL, COLUMN_OPTIONAL },
	[USERS] = { "used_by", "USED BY", CELL_ACTORS, IN_ALL, COLUMN_OPTIONAL },
	[PATH] = { "path", "PATH", CELL_TEXT, IN_ALL, COLUMN_VITAL },
	[FORMER_NAME] = { "renamed_from", "was", CELL_TEXT, IN_REPORTS, COLUMN_BELOW },
	[RANK] = { NULL, "", CELL_COUNT },
};

struct files {
	struct collector collector;
	struct file_tree tree;
	u64 unnamed_calls;
};

static void add_to_file(struct files *files, struct file *file, const struct fact *fact, u32 did)
{
	bool opens = fact->file.event == FILE_OPENED || fact->file.event == FILE_OPENED_TO_READ;
	const struct call *call = fact->call;
	struct actor actor = actor_of(&files->collector, call->thread);

	file->did |= did;
	file->calls++;
	file->errors += fact->file.is_error;
	file->time += call_duration(call);
	file->bytes_read += fact->file.bytes_read;
	file->bytes_written += fact->file.bytes_written;
	collector_credit(&files->collector, tally_id(file), call);
	if (did || (!file->changers.count && !opens) || call_failed(call))
		actors_add(did & DID_CHANGE ? &file->changers : &file->users, actor);
	if (fact->file.event == FILE_OPENED_TO_READ)
		actors_add(&file->users, actor);
}

static void files_fact(void *state, const struct fact *fact)
{
	struct files *files = state;
	u32 did = fact->file.did;
	struct file *file;

	if (fact->certainty == FACT_UNKNOWN) {
		files->unnamed_calls++;
		return;
	}
	/* A file keeps its sums through a rename that the filter hides. */
	file = file_tree_follow(&files->tree, &fact->file, &did);
	if (!file || fact->is_hidden)
		return;
	if (fact->file.event == FILE_EXCHANGED)
		add_to_file(files, file_tree_get(&files->tree, fact->file.former), fact, did);
	add_to_file(files, file, fact, did);
}

static void add_row(struct table *table, const struct file *file)
{
	struct span path = tally_key(file);
	bool is_device = span_starts_with(path, "/dev/") && !span_starts_with(path, "/dev/shm/");
	u64 bytes = MIN(file->bytes_read + file->bytes_written, (u64)INT64_MAX);

	table_add_row(table, tally_id(file));
	table_set_number(table, DID, file->did);
	table_set_number(table, CALLS, file->calls);
	table_set_number(table, READ, file->bytes_read);
	table_set_number(table, WRITTEN, file->bytes_written);
	table_set_number(table, ERRORS, file->errors);
	table_set_number(table, TIME, file->time);
	table_set_actors(table, CHANGERS, &file->changers);
	table_set_actors(table, USERS, &file->users);
	table_set_data(table, PATH, path.bytes, path.len);
	table_set_data(table, FORMER_NAME, file->former_name.data, file->former_name.len);
	table_set_number(table, RANK, (u64)(file->did & DID_CHANGE && !is_device) << 63 | bytes);
}

static void files_describe(void *state, struct sheet *sheet)
{
	struct table *table = sheet_add_table(sheet, "files", columns, ARRAY_SIZE(columns));
	struct files *files = state;
	struct file *file;

	table->if_empty = "No files were used.";
	buffer_text(&table->title, "Files, those that changed first.");
	for (const struct flag_name *action = actions; action->word; action++)
		buffer_printf(&table->title, "%c%c=%s", action == actions ? '\n' : ' ',
			      action->letter, action->word);
	tally_for_each(&files->tree.files, file)
		if (file->calls)
			add_row(table, file);
	table_sort(table, PATH, false);
	table_sort(table, RANK, false);
	if (files->unnamed_calls)
		sheet_note(sheet, "Calls on fds that the engine could not name are left out: %llu.",
			   files->unnamed_calls);
}

static size_t files_size(const void *state)
{
	const struct files *files = state;

	return files->tree.files.bytes + files->tree.directories.bytes +
	       files->tree.other_names_bytes;
}

static void files_restart(void *state)
{
	struct files *files = state;

	file_tree_release(&files->tree);
	files->unnamed_calls = 0;
}

const struct collector_ops files_collector = {
	.name = "files",
	.without_memory =
		"path arguments are unknown: renames, deletions and programs run are missing",
	.without_rings = "What it opens, reads and writes that way is not counted",
	.facts = FACT_FILE,
	.state_size = sizeof(struct files),
	.fact = files_fact,
	.describe = files_describe,
	.restart = files_restart,
	.size = files_size,
};

static int files_open(void *state, const struct view_context *context, struct error *err)
{
	return report_open(state, &files_collector, context, err);
}

const struct view_ops files_view = {
	.name = "files",
	.summary = "which files were read, written, created, deleted or run, and by whom",
	.facts = FACT_FILE | FACT_RING,
	.open = files_open,
	REPORT_HOOKS,
};
