/* --report files: what was done to each file, and by whom. */
#include <fcntl.h>
#include <stdio.h>
#include <sys/mman.h>

#include "meaning.h"
#include "file_tree.h"

enum { DID, CALLS, READ, WRITTEN, ERRORS, TIME, CHANGERS, USERS, PATH, FORMER_NAME, RANK };

static const struct flag_name deeds[] = {
	{ 'r', "read" },    { 'w', "written" },
	{ 'm', "mapped" },  { 'c', "created" },
	{ 'd', "deleted" }, { 'x', "run" },
	{ 'n', "renamed" }, { 'a', "attributes" },
	{ 'l', "listed" },  { 0 },
};

static const struct column columns[] = {
	[DID] = { "did", "DID", CELL_FLAGS, IN_ALL, .flag_names = deeds },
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

enum { ABSENT_SLOTS = 256, ALIASES_MAX = 4096 };

struct files {
	struct collector collector;
	struct file_tree tree;
	/* What new files are really called, by the path through which a rename or link may come. */
	struct tally aliases;
	u64 absent[ABSENT_SLOTS]; /* Hashes of paths that were lately seen not to exist. */
	struct buffer path, other_path;
	u64 unnamed_calls;
	bool io_uring;
};

static u64 *absent_slot(struct files *files, u64 hash)
{
	return &files->absent[hash % ABSENT_SLOTS];
}

static void count_call(struct files *files, struct file *file, const struct call *call,
		       unsigned int did)
{
	file->calls++;
	/* readlink() and getxattr() answer "no" with an error. */
	file->errors += call_failed(call) &&
			(call_action(call) != ACT_LOOKUP || call->error == EACCES);
	file->time += call_duration(call);
	collector_credit(&files->collector, tally_id(file), call);
	if (!call_succeeded(call))
		did = 0;
	file->did |= did;
	if (did || (!file->changers.count && call_action(call) != ACT_OPEN) || call_failed(call))
		actors_add(did & DID_CHANGE ? &file->changers : &file->users,
			   actor_of(&files->collector, call->thread));
	if (did & DID_CREATE)
		file->is_gone = false;
}

static struct file *count_on_fd(struct files *files, const struct call *call,
				const struct fd_view *fd, unsigned int did)
{
	struct file *file;

	if (!fd_has_path(fd)) {
		files->unnamed_calls += did && fd->number >= 0 && !fd->info &&
					call_succeeded(call) && !(call->row->classes & CLASS_NET);
		return NULL;
	}
	file = file_tree_get(&files->tree, fd->name);
	count_call(files, file, call, did);
	return file;
}

/* A look at a file, or for one that is not there, makes no row: --report misses has those. */
static struct file *count_on_path(struct files *files, const struct call *call, unsigned int did)
{
	struct span path = span_of(&files->path);
	bool absent = call->error == ENOENT || call->error == ENOTDIR;
	struct file *file = tally_find(&files->tree.files, path);

	if (absent || (did & DID_DELETE && call_succeeded(call)))
		*absent_slot(files, hash_bytes(path)) = hash_bytes(path);
	if (absent || (!file && (call_action(call) == ACT_LOOKUP || call->error == EEXIST)))
		return NULL;
	file = file ?: file_tree_get(&files->tree, path);
	count_call(files, file, call, did);
	return file;
}

static void release_alias(void *value)
{
	buffer_release(value);
}

static void add_alias(struct files *files, struct span name)
{
	if (files->aliases.count == ALIASES_MAX)
		tally_release(&files->aliases, release_alias);
	buffer_assign(tally_get(&files->aliases, span_of(&files->path), sizeof(struct buffer)),
		      name);
}

/* An fd's name has no symbolic links in it, and the argument of a rename may. */
static void resolve_alias(struct files *files)
{
	struct buffer *real = tally_find(&files->aliases, span_of(&files->path));
	struct span from = span_of(&files->path), to = span_of(&files->other_path);
	struct buffer moved = { 0 };

	if (!real)
		return;
	if (span_equal(path_directory(from), path_directory(to))) {
		buffer_span(&moved, path_directory(span_of(real)));
		buffer_char(&moved, '/');
		buffer_span(&moved, path_base(to));
		buffer_assign(&files->other_path, span_of(&moved));
		buffer_release(&moved);
	}
	buffer_assign(&files->path, span_of(real));
	buffer_release(real);
	tally_remove(&files->aliases, real);
}

static void count_open(struct files *files, const struct call *call)
{
	u64 flags = call_open_flags(call), hash;
	struct fd_view fd = call_result_fd(call);
	bool has_path = call_nth_path(call, 0, &files->path);
	bool unnamed = (flags & __O_TMPFILE & ~O_DIRECTORY) != 0;
	bool created = unnamed || (flags & O_CREAT && flags & (O_EXCL | O_TRUNC));
	struct file *file;

	if (!fd_has_path(&fd)) {
		if (has_path && !fd.info && !unnamed)
			count_on_path(files, call, created ? DID_CREATE : 0);
		return;
	}
	hash = hash_bytes(has_path ? span_of(&files->path) : fd.name);
	if (*absent_slot(files, hash) == hash) {
		created |= (flags & O_CREAT) != 0;
		*absent_slot(files, hash) = 0;
	}
	if (!fd_is(&fd, FD_FILE))
		file = count_on_fd(files, call, &fd, 0);
	else
		file = count_on_fd(files, call, &fd,
				   created	   ? DID_CREATE :
				   flags & O_TRUNC ? DID_WRITE :
						     0);
	if (!created && (flags & O_ACCMODE) == O_RDONLY)
		actors_add(&file->users, actor_of(&files->collector, call->thread));
	if (unnamed) {
		file->is_gone = true;
		files->path.len = 0;
		buffer_printf(&files->path, "/proc/self/fd/%d", fd.number);
		add_alias(files, fd.name);
	} else if (has_path && flags & O_CREAT && !span_equal(span_of(&files->path), fd.name) &&
		   span_equal(path_base(span_of(&files->path)), path_base(fd.name))) {
		add_alias(files, fd.name);
	}
}

static void count_rename(struct files *files, const struct call *call)
{
	struct file *file;

	if (!call_nth_path(call, 0, &files->path))
		return;
	if (!call_succeeded(call) || !call_nth_path(call, 1, &files->other_path)) {
		count_on_path(files, call, DID_RENAME);
		return;
	}
	resolve_alias(files);
	if (call_value(call, "flags") & RENAME_EXCHANGE) {
		file_tree_exchange(&files->tree, span_of(&files->path),
				   span_of(&files->other_path));
		count_on_path(files, call, DID_RENAME);
	} else {
		file_tree_move(&files->tree, span_of(&files->path), span_of(&files->other_path));
	}
	file = file_tree_get(&files->tree, span_of(&files->other_path));
	file_tree_set_name(&files->tree, &file->former_name, span_of(&files->path));
	file->is_gone = false;
	count_call(files, file, call, DID_RENAME);
}

/* A link and then an unlink is a rename that cannot overwrite: git stores its objects so. */
static void note_link(struct files *files, const struct call *call)
{
	struct file *file;

	if (!call_nth_path(call, 0, &files->path))
		return;
	resolve_alias(files);
	file = tally_find(&files->tree.files, span_of(&files->path));
	if (file && file->is_gone)
		file_tree_move(&files->tree, span_of(&files->path), span_of(&files->other_path));
	else if (file)
		file_tree_set_name(&files->tree, &file->link, span_of(&files->other_path));
}

static void count_create(struct files *files, const struct call *call)
{
	int last = call_arg_with_role(call, ROLE_PATH, 1) >= 0;

	if (!call_nth_path(call, last, &files->other_path))
		return;
	if (call_succeeded(call) && (call_is(call, "link") || call_is(call, "linkat")))
		note_link(files, call);
	buffer_assign(&files->path, span_of(&files->other_path));
	count_on_path(files, call, DID_CREATE);
}

static void count_delete(struct files *files, const struct call *call)
{
	struct file *file;

	if (!call_nth_path(call, 0, &files->path))
		return;
	file = tally_find(&files->tree.files, span_of(&files->path));
	if (file && file->link.len && file->did & DID_CREATE && call_succeeded(call)) {
		buffer_assign(&files->other_path, span_of(&file->link));
		file = file_tree_move(&files->tree, span_of(&files->path),
				      span_of(&files->other_path));
		count_call(files, file, call, DID_RENAME);
		return;
	}
	file = count_on_path(files, call, DID_DELETE);
	if (file && call_succeeded(call))
		file->is_gone = true;
}

static void count_movement(struct files *files, const struct call *call)
{
	struct movement moved;
	struct file *file;

	if (!call_movement(call, &moved))
		return;
	file = count_on_fd(files, call, &moved.from, DID_READ);
	if (file)
		file->bytes_read += moved.bytes;
	file = count_on_fd(files, call, &moved.to, DID_WRITE);
	if (file)
		file->bytes_written += moved.bytes;
}

static void count_map(struct files *files, const struct call *call)
{
	struct fd_view fd = call_first_fd(call);
	u64 flags = call_value(call, "flags");
	bool writes = flags & MAP_SHARED && call_value(call, "prot") & PROT_WRITE;

	if (!(flags & MAP_ANONYMOUS))
		count_on_fd(files, call, &fd, writes ? DID_MAP | DID_WRITE : DID_MAP);
}

/* Any other call that names a file, by a path or by an fd. */
static void count_other(struct files *files, const struct call *call)
{
	static const unsigned int deeds_by_action[NR_ACTIONS] = {
		[ACT_EXEC] = DID_RUN,
		[ACT_MODIFY] = DID_MODIFY,
		[ACT_LIST] = DID_LIST,
	};
	unsigned int did = deeds_by_action[call_action(call)];
	struct fd_view fd = call_first_fd(call);

	if (did == DID_MODIFY &&
	    (call_arg_named(call, "length") >= 0 || call_is(call, "fallocate")))
		did = DID_WRITE;
	if (call_nth_path(call, 0, &files->path))
		count_on_path(files, call, did);
	else if (call_action(call) != ACT_LOOKUP ||
		 (fd.name.len && tally_find(&files->tree.files, fd.name)))
		count_on_fd(files, call, &fd, did);
}

static void note_io_uring(struct files *files, const struct call *call)
{
	files->io_uring |= call_succeeded(call);
}

static void (*const counters[NR_ACTIONS])(struct files *files, const struct call *call) = {
	[ACT_OPEN] = count_open,	[ACT_READ] = count_movement,
	[ACT_WRITE] = count_movement,	[ACT_TRANSFER] = count_movement,
	[ACT_MAP] = count_map,		[ACT_CREATE] = count_create,
	[ACT_DELETE] = count_delete,	[ACT_RENAME] = count_rename,
	[ACT_LIST] = count_other,	[ACT_LOOKUP] = count_other,
	[ACT_MODIFY] = count_other,	[ACT_SYNC] = count_other,
	[ACT_LOCK] = count_other,	[ACT_EXEC] = count_other,
	[ACT_IO_URING] = note_io_uring,
};

static void files_call(void *state, const struct call *call)
{
	if (counters[call_action(call)])
		counters[call_action(call)](state, call);
}

/* A file keeps its sums through a rename that the filter hides. */
static void files_unshown(void *state, const struct call *call)
{
	struct files *files = state;

	if (call_action(call) != ACT_RENAME || !call_succeeded(call) ||
	    call_value(call, "flags") & RENAME_EXCHANGE || !call_nth_path(call, 0, &files->path) ||
	    !call_nth_path(call, 1, &files->other_path))
		return;
	resolve_alias(files);
	file_tree_move(&files->tree, span_of(&files->path), span_of(&files->other_path));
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
	for (const struct flag_name *deed = deeds; deed->word; deed++)
		buffer_printf(&table->title, "%c%c=%s", deed == deeds ? '\n' : ' ', deed->letter,
			      deed->word);
	tally_for_each(&files->tree.files, file)
		if (file->calls)
			add_row(table, file);
	table_sort(table, PATH, false);
	table_sort(table, RANK, false);
	if (files->unnamed_calls)
		sheet_note(sheet, "Calls on fds that the engine could not name are left out: %llu.",
			   files->unnamed_calls);
	if (files->io_uring)
		sheet_note(
			sheet,
			"The program uses io_uring. What it opens, reads and writes that way is not counted.");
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

static void files_release(void *state)
{
	struct files *files = state;

	tally_release(&files->aliases, release_alias);
	buffer_release(&files->path);
	buffer_release(&files->other_path);
}

const struct collector_ops files_collector = {
	.name = "files",
	.without_memory =
		"path arguments are unknown: renames, deletions and programs run are missing",
	.state_size = sizeof(struct files),
	.call = files_call,
	.unshown = files_unshown,
	.describe = files_describe,
	.restart = files_restart,
	.size = files_size,
	.release = files_release,
};

static int files_open(void *state, const struct view_context *context, struct error *err)
{
	return report_open(state, &files_collector, context, err);
}

const struct view_ops files_view = {
	.name = "files",
	.summary = "which files were read, written, created, deleted or run, and by whom",
	.actions = ACTION_BIT(ACT_OPEN) | ACTION_BIT(ACT_READ) | ACTION_BIT(ACT_WRITE) |
		   ACTION_BIT(ACT_TRANSFER) | ACTION_BIT(ACT_MAP) | ACTION_BIT(ACT_CREATE) |
		   ACTION_BIT(ACT_DELETE) | ACTION_BIT(ACT_RENAME) | ACTION_BIT(ACT_LIST) |
		   ACTION_BIT(ACT_LOOKUP) | ACTION_BIT(ACT_MODIFY) | ACTION_BIT(ACT_SYNC) |
		   ACTION_BIT(ACT_LOCK) | ACTION_BIT(ACT_EXEC) | ACTION_BIT(ACT_IO_URING),
	.tracked_actions = ACTION_BIT(ACT_RENAME),
	.open = files_open,
	REPORT_HOOKS,
};
