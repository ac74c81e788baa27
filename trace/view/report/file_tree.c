#include "file_tree.h"

static void release_file(void *value)
{
	struct file *file = value;

	actors_release(&file->changers);
	actors_release(&file->users);
	buffer_release(&file->former_name);
	buffer_release(&file->link);
}

struct file *file_tree_get(struct file_tree *tree, struct span path)
{
	size_t nr_files = tree->files.count;
	struct file *file = tally_get(&tree->files, path, sizeof(*file));

	if (tree->files.count == nr_files)
		return file;
	for (path = path_directory(path); path.len && !tally_find(&tree->directories, path);
	     path = path_directory(path))
		tally_get(&tree->directories, path, 0);
	return file;
}

static void set_name(struct file_tree *tree, struct buffer *name, struct span path)
{
	tree->other_names_bytes -= name->capacity;
	buffer_assign(name, path);
	tree->other_names_bytes += name->capacity;
}

static void move_file(struct file_tree *tree, struct file *from, struct span path)
{
	struct file *to = file_tree_get(tree, path);

	to->did |= from->did;
	to->calls += from->calls;
	to->errors += from->errors;
	to->time += from->time;
	to->bytes_read += from->bytes_read;
	to->bytes_written += from->bytes_written;
	to->is_gone = from->is_gone;
	actors_merge(&to->changers, &from->changers);
	actors_merge(&to->users, &from->users);
	set_name(tree, &to->former_name, tally_key(from));
	tree->other_names_bytes -= from->former_name.capacity + from->link.capacity;
	release_file(from);
	tally_remove(&tree->files, from);
}

static bool is_under(struct span path, struct span directory)
{
	return path.len > directory.len && path.bytes[directory.len] == '/' &&
	       !memcmp(path.bytes, directory.bytes, directory.len);
}

static void move_contents(struct file_tree *tree, struct span from, struct span to)
{
	struct buffer path = { 0 };

	for (struct file *file = tally_next(&tree->files, NULL), *next; file; file = next) {
		struct span old = tally_key(file);

		next = tally_next(&tree->files, file);
		if (!is_under(old, from) || file->is_gone)
			continue;
		buffer_assign(&path, to);
		buffer_add(&path, old.bytes + from.len, old.len - from.len);
		move_file(tree, file, span_of(&path));
	}
	buffer_release(&path);
}

struct file *file_tree_move(struct file_tree *tree, struct span from, struct span to)
{
	struct file *file = tally_find(&tree->files, from);

	/* The kernel refuses to move a directory into itself, but a symbolic link can look so. */
	if (!span_equal(from, to) && !is_under(to, from)) {
		if (file)
			move_file(tree, file, to);
		if (tally_find(&tree->directories, from))
			move_contents(tree, from, to);
	}
	return file_tree_get(tree, to);
}

void file_tree_exchange(struct file_tree *tree, struct span a, struct span b)
{
	/* Every real path starts with a slash. */
	const struct span aside = span_of_text("aside");
	struct file *file;

	file_tree_move(tree, a, aside);
	file_tree_move(tree, b, a);
	file_tree_move(tree, aside, b);
	tally_for_each(&tree->files, file) {
		struct span former = span_of(&file->former_name);

		if (span_starts_with(former, aside.bytes))
			file->former_name.len = 0;
	}
}

static void follow_link(struct file_tree *tree, struct span old, struct span new)
{
	struct file *file = tally_find(&tree->files, old);

	if (file && file->is_gone)
		file_tree_move(tree, old, new);
	else if (file)
		set_name(tree, &file->link, new);
}

/* A link and then an unlink is a rename that cannot overwrite. Git stores its objects so. */
static struct file *move_to_link(struct file_tree *tree, struct file *file, struct span path)
{
	struct buffer link = { 0 };

	buffer_assign(&link, span_of(&file->link));
	file = file_tree_move(tree, path, span_of(&link));
	buffer_release(&link);
	return file;
}

struct file *file_tree_follow(struct file_tree *tree, const struct file_fact *fact, u32 *did)
{
	struct file *file;

	if (fact->event == FILE_LOOKED_AT)
		return tally_find(&tree->files, fact->path);
	if (fact->event == FILE_LINKED)
		follow_link(tree, fact->former, fact->path);
	else if (fact->event == FILE_MOVED)
		file_tree_move(tree, fact->former, fact->path);
	else if (fact->event == FILE_EXCHANGED)
		file_tree_exchange(tree, fact->former, fact->path);

	file = file_tree_get(tree, fact->path);
	if (*did & DID_DELETE && file->link.len && file->did & DID_CREATE) {
		*did = DID_RENAME;
		return move_to_link(tree, file, fact->path);
	}
	if (*did & DID_RENAME && fact->former.len)
		set_name(tree, &file->former_name, fact->former);
	if (*did & (DID_CREATE | DID_RENAME | DID_DELETE) || fact->has_no_name)
		file->is_gone = *did & DID_DELETE || fact->has_no_name;
	return file;
}

void file_tree_release(struct file_tree *tree)
{
	tally_release(&tree->files, release_file);
	tally_release(&tree->directories, NULL);
	tree->other_names_bytes = 0;
}
