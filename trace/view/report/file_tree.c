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

void file_tree_set_name(struct file_tree *tree, struct buffer *name, struct span path)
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
	file_tree_set_name(tree, &to->former_name, tally_key(from));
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

void file_tree_release(struct file_tree *tree)
{
	tally_release(&tree->files, release_file);
	tally_release(&tree->directories, NULL);
	tree->other_names_bytes = 0;
}
