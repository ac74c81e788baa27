/* --report files: what was done to each file, and by whom. */
#include "file_tree.h"

enum {
	DID,
	UNSURE,
	CALLS,
	READ,
	WRITTEN,
	ERRORS,
	TIME,
	CHANGERS,
	USERS,
	PATH,
	GONE,
	UNRESOLVED,
	FOREIGN,
	DEVICE,
	INODE,
	FORMER_NAME,
	SEEN_AS,
	SAME_AS,
	RANK
};

static const struct flag_name actions[] = {
	{ 'r', "read" },    { 'w', "written" },
	{ 'm', "mapped" },  { 'c', "created" },
	{ 'd', "deleted" }, { 'x', "run" },
	{ 'n', "renamed" }, { 'a', "attributes" },
	{ 'l', "listed" },  { 0 },
};

static const struct column columns[] = {
	[DID] = { "did", "DID", CELL_FLAGS, IN_ALL, .flag_names = actions },
	[UNSURE] = { "unsure", "UNSURE", CELL_SOME_FLAGS, IN_REPORTS, COLUMN_OPTIONAL,
		     .flag_names = actions },
	[CALLS] = { "calls", "CALLS", CELL_COUNT, IN_ALL, COLUMN_RATE },
	[READ] = { "read_bytes", "READ", CELL_BYTES, IN_ALL,
		   COLUMN_WITH_NEXT | COLUMN_RATE | COLUMN_BLANK_ZERO | COLUMN_VITAL },
	[WRITTEN] = { "written_bytes", "WRITTEN", CELL_BYTES, IN_ALL,
		      COLUMN_RATE | COLUMN_BLANK_ZERO | COLUMN_VITAL },
	[ERRORS] = { "errors", "ERRORS", CELL_COUNT, IN_ALL, COLUMN_BLANK_ZERO | COLUMN_OPTIONAL },
	[TIME] = { "time_ns", "TIME", CELL_DURATION, IN_ALL },
	[CHANGERS] = { "changed_by", "CHANGED BY", CELL_ACTORS, IN_ALL, COLUMN_OPTIONAL },
	[USERS] = { "used_by", "USED BY", CELL_ACTORS, IN_ALL, COLUMN_OPTIONAL },
	[PATH] = { "path", "PATH", CELL_TEXT, IN_ALL, COLUMN_VITAL },
	[GONE] = { "gone", "", CELL_TEXT, IN_JSON },
	[UNRESOLVED] = { "unresolved", "", CELL_YES, IN_JSON },
	[FOREIGN] = { "foreign", "", CELL_YES, IN_JSON },
	[DEVICE] = { "device", "", CELL_TEXT, IN_JSON },
	[INODE] = { "inode", "", CELL_COUNT, IN_JSON },
	[FORMER_NAME] = { "renamed_from", "was", CELL_TEXT, IN_REPORTS, COLUMN_BELOW },
	[SEEN_AS] = { "seen_as", "seen as", CELL_TEXT, IN_REPORTS, COLUMN_BELOW },
	[SAME_AS] = { "same_as", "the same file as", CELL_TEXT, IN_REPORTS, COLUMN_BELOW },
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

	file->unsure = (file->unsure & ~(did & ~fact->file.unsure)) |
		       (fact->file.unsure & ~file->did);
	file->did |= did;
	file->calls++;
	file->errors += fact->file.is_error;
	file->time += call_duration(call);
	file->bytes_read += fact->file.bytes_read;
	file->bytes_written += fact->file.bytes_written;
	collector_credit(&files->collector, file->id, call);
	if (did || fact->file.unsure || (!file->changers.count && !opens) || call_failed(call))
		actors_add(&files->collector, did & DID_CHANGE ? &file->changers : &file->users,
			   actor);
	if (fact->file.event == FILE_OPENED_TO_READ)
		actors_add(&files->collector, &file->users, actor);
}

static void files_fact(void *state, const struct fact *fact)
{
	struct files *files = state;
	u32 did = fact->file.did;
	struct file *file;

	if (fact->certainty == FACT_UNKNOWN) {
		files->unnamed_calls += !fact->is_hidden;
		return;
	}
	/* A file keeps its sums through a rename that the filter hides. */
	file = file_tree_follow(&files->tree, fact, &did);
	if (!file || fact->is_hidden)
		return;
	add_to_file(files, file, fact, did);
	if (fact->file.event == FILE_EXCHANGED)
		add_to_file(files, file_tree_other_side(&files->tree, fact), fact, did);
}

/* JSON has members for what text says after the path. */
static void set_path(const struct files *files, struct table *table, const struct file *file,
		     struct buffer *path)
{
	static const char *const states[] = {
		[FILE_WAS_DELETED] = "deleted", [FILE_WAS_REPLACED] = "replaced"
	};

	if (files->collector.medium == IN_JSON) {
		table_set_text(table, GONE, states[file->state]);
		if (!file->is_resolved)
			table_set_number(table, UNRESOLVED, true);
		if (file_is_foreign(file))
			table_set_number(table, FOREIGN, true);
	} else {
		if (file->state != FILE_IS_THERE)
			buffer_printf(path, " (%s)", states[file->state]);
		buffer_text(path, file->is_resolved ? "" : " (unresolved)");
		buffer_text(path, file_is_foreign(file) ? " (in another mount namespace)" : "");
	}
	table_set_data(table, PATH, path->data, path->len);
}

static void set_other_names(struct table *table, const struct file *file, struct buffer *text)
{
	table_set_text(table, SEEN_AS, file->seen_as);
	if (!file->node)
		return;
	name_node_former_path(file->node, text);
	table_set_data(table, FORMER_NAME, text->data, text->len);
	if (file->next_link != file) {
		file_path(file->next_link, text);
		table_set_data(table, SAME_AS, text->data, text->len);
	}
	if (file->identity.flags & FD_IDENTIFIED) {
		text->len = 0;
		buffer_printf(text, "%u:%u", file->identity.id >> MINOR_BITS,
			      file->identity.id & MINOR_MASK);
		table_set_data(table, DEVICE, text->data, text->len);
		table_set_number(table, INODE, file->identity.detail);
	}
}

static void add_row(const struct files *files, struct table *table, const struct file *file,
		    struct buffer *text)
{
	u64 bytes = MIN(file->bytes_read + file->bytes_written, (u64)INT64_MAX);
	bool is_device;

	file_path(file, text);
	is_device = span_starts_with(span_of(text), "/dev/") &&
		    !span_starts_with(span_of(text), "/dev/shm/");
	table_add_row(table, file->id);
	table_set_number(table, DID, file->did);
	if (file->unsure)
		table_set_number(table, UNSURE, file->unsure);
	table_set_number(table, CALLS, file->calls);
	table_set_number(table, READ, file->bytes_read);
	table_set_number(table, WRITTEN, file->bytes_written);
	table_set_number(table, ERRORS, file->errors);
	table_set_number(table, TIME, file->time);
	table_set_actors(table, CHANGERS, &file->changers);
	table_set_actors(table, USERS, &file->users);
	table_set_number(table, RANK,
			 (u64)((file->did | file->unsure) & DID_CHANGE && !is_device) << 63 |
				 bytes);
	set_path(files, table, file, text);
	set_other_names(table, file, text);
}

static void files_describe(void *state, struct sheet *sheet)
{
	struct table *table = sheet_add_table(sheet, "files", columns, ARRAY_SIZE(columns));
	struct files *files = state;
	struct buffer text = { 0 };
	bool has_unresolved = false;
	struct file *file;

	table->if_empty = "No files were used.";
	buffer_text(&table->title, "Files, those that changed first.");
	for (const struct flag_name *action = actions; action->word; action++)
		buffer_printf(&table->title, "%c%c=%s", action == actions ? '\n' : ' ',
			      action->letter, action->word);
	TAILQ_FOREACH(file, &files->tree.files, of_tree)
	{
		if (file->calls)
			add_row(files, table, file, &text);
		has_unresolved |= file->calls && !file->is_resolved;
	}
	buffer_release(&text);
	table_sort(table, PATH, false);
	table_sort(table, RANK, false);
	if (files->unnamed_calls)
		sheet_note_gap(sheet,
			       "Calls on files that the engine could not name are left out: %llu.",
			       files->unnamed_calls);
	if (has_unresolved)
		sheet_note(
			sheet,
			"An unresolved path is as the program gave it. A symbolic link in it may lead elsewhere.");
}

static size_t files_size(const void *state)
{
	const struct files *files = state;

	return file_tree_size(&files->tree);
}

static void files_restart(void *state)
{
	struct files *files = state;

	file_tree_release(&files->tree);
	files->unnamed_calls = 0;
}

static int files_start(void *state, struct error *err)
{
	struct files *files = state;

	files->tree.owner = &files->collector;
	return 0;
}

const struct collector_ops files_collector = {
	.name = "files",
	.without_memory = "renames, deletions, new files and programs run may be missing or unsure",
	.without_rings = "What it opens, reads and writes that way is not counted",
	.without_aio = "What it reads and writes that way is not counted",
	.facts = FACT_FILE,
	.state_size = sizeof(struct files),
	.open = files_start,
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
	.memory = MEMORY_WITHOUT_DATA,
	.open = files_open,
	REPORT_HOOKS,
};
