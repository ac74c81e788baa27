#include <stdlib.h>

#include "file_tree.h"

#define FILE_SIZE (sizeof(struct file) + ALLOCATION_OVERHEAD + 3 * sizeof(struct idmap_slot))

static bool has_flag(const struct fd_view *view, u8 flag)
{
	return view->info && view->info->flags & flag;
}

static bool is_same_file(const struct fd_info *a, const struct fd_info *b)
{
	return a && b && a->flags & b->flags & FD_IDENTIFIED && a->detail == b->detail &&
	       a->id == b->id && a->generation == b->generation;
}

/* Where there are no generations, as in /proc, a file's inode number can change. */
static bool is_other_file(const struct fd_info *a, const struct fd_info *b)
{
	return b && a->generation && b->generation && !is_same_file(a, b);
}

static struct file *find_by_identity(const struct file_tree *tree, const struct fd_view *view)
{
	struct file *file = view->info ?
				    idmap_get(&tree->by_identity, fd_identity_key(view->info)) :
				    NULL;

	return file && is_same_file(&file->identity, view->info) ? file : NULL;
}

static void forget_identity(struct file_tree *tree, struct file *file)
{
	if (idmap_get(&tree->by_identity, fd_identity_key(&file->identity)) == file)
		idmap_remove(&tree->by_identity, fd_identity_key(&file->identity));
}

static void set_identity(struct file_tree *tree, struct file *file, const struct fd_info *info)
{
	if (!info || !(info->flags & FD_IDENTIFIED))
		return;
	forget_identity(tree, file);
	file->identity = *info;
	idmap_put(&tree->by_identity, fd_identity_key(info), file);
}

static void set_text(struct file_tree *tree, char **text, struct span value)
{
	if (*text)
		tree->bytes -= strlen(*text) + ALLOCATION_OVERHEAD;
	free(*text);
	*text = value.len ? memcpy(xalloc(value.len + 1), value.bytes, value.len) : NULL;
	if (*text)
		tree->bytes += strlen(*text) + ALLOCATION_OVERHEAD;
}

/* A path in a filesystem that we do not see is no path of ours, however it is spelled. */
static struct name_node *node_of(struct file_tree *tree, const struct fd_view *view, bool adds)
{
	return name_tree_find(&tree->names, has_flag(view, FD_FOREIGN) ? view->info->id : 0,
			      fd_home(view), adds);
}

static struct file *find_by_name(struct file_tree *tree, const struct fd_view *view)
{
	const struct name_node *node = node_of(tree, view, false);

	return node ? node->value : NULL;
}

void file_path(const struct file *file, struct buffer *out)
{
	if (file->node)
		name_node_path(file->node, out);
	else
		buffer_assign(out, span_of_text(file->last_path));
}

bool file_is_foreign(const struct file *file)
{
	return file->node ? name_node_root(file->node) : file->was_foreign;
}

static struct file *add_file(struct file_tree *tree)
{
	struct file *file = xalloc(sizeof(*file));

	if (!tree->latest_id)
		TAILQ_INIT(&tree->files);
	file->id = ++tree->latest_id;
	file->next_link = file;
	TAILQ_INSERT_TAIL(&tree->files, file, of_tree);
	tree->bytes += FILE_SIZE;
	return file;
}

static void free_file(struct file *file)
{
	actors_release(&file->changers);
	actors_release(&file->users);
	free(file->last_path);
	free(file->seen_as);
	free(file);
}

/* A ring has no way back, so a file with very many names keeps only some of them in it. */
#define LINKS_MAX 64

static void add_link(struct file *file, struct file *other)
{
	int count = 1;

	for (const struct file *at = other->next_link; at != other; at = at->next_link)
		count++;
	if (file == other || file->next_link != file || count >= LINKS_MAX)
		return;
	file->next_link = other->next_link;
	other->next_link = file;
}

static void attach(struct file_tree *tree, struct file *file, struct name_node *node)
{
	node->value = file;
	file->node = node;
	file->state = FILE_IS_THERE;
	set_text(tree, &file->last_path, (struct span){ 0 });
}

/* Takes its name from a file that has one. */
static void detach(struct file_tree *tree, struct file *file, enum file_state state, u64 time)
{
	struct file *before = file;

	while (before->next_link != file)
		before = before->next_link;
	before->next_link = file->next_link;
	file->next_link = file;
	file->was_foreign = file_is_foreign(file);
	file_path(file, &tree->path);
	set_text(tree, &file->last_path, span_of(&tree->path));
	name_node_set_former(&tree->names, file->node, (struct span){ 0 });
	file->node->value = NULL;
	file->node = NULL;
	file->state = state;
	file->named_at = time;
}

/* Adds the sums of a file that has no name to those of @to, and frees it. */
static void merge(struct file_tree *tree, struct file *to, struct file *from)
{
	to->did |= from->did;
	to->unsure |= from->unsure;
	to->calls += from->calls;
	to->errors += from->errors;
	to->time += from->time;
	to->bytes_read += from->bytes_read;
	to->bytes_written += from->bytes_written;
	actors_move(tree->owner, &to->changers, &from->changers);
	actors_move(tree->owner, &to->users, &from->users);
	forget_identity(tree, from);
	set_text(tree, &from->last_path, (struct span){ 0 });
	set_text(tree, &from->seen_as, (struct span){ 0 });
	TAILQ_REMOVE(&tree->files, from, of_tree);
	tree->bytes -= FILE_SIZE;
	free_file(from);
}

static struct file **gone_at(struct file_tree *tree, struct span path, bool is_foreign)
{
	buffer_assign(&tree->path, path);
	buffer_char(&tree->path, is_foreign);
	return tally_get(&tree->gone, span_of(&tree->path), sizeof(struct file *));
}

/* Returns the file that now has the sums of @file. */
static struct file *bury(struct file_tree *tree, struct file *file, enum file_state state, u64 time)
{
	struct fd_info identity = file->identity;
	struct file **gone;

	detach(tree, file, state, time);
	gone = gone_at(tree, span_of_text(file->last_path), file->was_foreign);
	if (*gone) {
		(*gone)->is_resolved &= file->is_resolved;
		merge(tree, *gone, file);
	} else {
		*gone = file;
	}
	(*gone)->is_shared = true;
	(*gone)->state = state;
	(*gone)->named_at = time;
	set_identity(tree, *gone, &identity);
	return *gone;
}

/* For an fd whose name has been unlinked, perhaps out of our sight. The file may have others. */
static struct file *use_deleted(struct file_tree *tree, const struct fd_view *view, u64 time)
{
	struct file *file = find_by_identity(tree, view), **gone;

	if (file && file == find_by_name(tree, view))
		return bury(tree, file, FILE_WAS_DELETED, time);
	if (file)
		return file;
	gone = gone_at(tree, fd_home(view), has_flag(view, FD_FOREIGN));
	if (!*gone) {
		*gone = add_file(tree);
		(*gone)->state = FILE_WAS_DELETED;
		(*gone)->is_shared = true;
		(*gone)->was_foreign = has_flag(view, FD_FOREIGN);
		set_text(tree, &(*gone)->last_path, fd_home(view));
	}
	set_identity(tree, *gone, view->info);
	return *gone;
}

/* For a file that is at @node, and that we do not have there. @known is the same one, or NULL. */
static struct file *place(struct file_tree *tree, const struct fd_view *view,
			  struct name_node *node, struct file *known, u64 time)
{
	bool has_moved = known && !known->is_shared && known->identity.generation &&
			 (!known->node || !has_flag(view, FD_LINKED));
	struct file *file = has_moved ? known : add_file(tree);

	if (node->value)
		detach(tree, node->value, FILE_WAS_REPLACED, time);
	if (has_moved && file->node)
		detach(tree, file, FILE_WAS_REPLACED, time);
	if (has_moved)
		name_node_set_former(&tree->names, node, span_of_text(file->last_path));
	attach(tree, file, node);
	if (known && known->node && has_flag(view, FD_LINKED))
		add_link(file, known);
	return file;
}

static struct file *use_named(struct file_tree *tree, const struct fd_view *view,
			      const struct call *call, bool is_new)
{
	struct name_node *node = node_of(tree, view, true);
	struct file *file = node->value, *known;

	if (likely(file && !is_new && is_same_file(&file->identity, view->info)))
		return file;
	known = is_new ? NULL : find_by_identity(tree, view);
	/* The name is from the call's entry, and another thread has changed it since. */
	if (known && call->start < known->named_at)
		return known;
	if (!file || is_other_file(&file->identity, view->info) ||
	    (is_new && file->did & ~DID_CREATE && !is_same_file(&file->identity, view->info)))
		file = place(tree, view, node, known, call->start);
	set_identity(tree, file, view->info);
	return file;
}

static struct file *use(struct file_tree *tree, const struct fd_view *view, const struct call *call,
			bool is_new)
{
	struct file *file = has_flag(view, FD_DELETED) ? use_deleted(tree, view, call->start) :
							 use_named(tree, view, call, is_new);

	file->is_resolved |= !(view->flags & ITEM_UNRESOLVED);
	if (view->home && !file->seen_as)
		set_text(tree, &file->seen_as, view->name);
	return file;
}

/*
 * Saving a file often means to read it, write another, and rename that over it. That is one file.
 */
static void make_way(struct file_tree *tree, struct file *replaced, struct file *heir, u64 time)
{
	if (heir && !(replaced->did & ~(DID_READ | DID_MAP)) && !replaced->unsure) {
		detach(tree, replaced, FILE_WAS_REPLACED, time);
		merge(tree, heir, replaced);
	} else {
		bury(tree, replaced, FILE_WAS_REPLACED, time);
	}
}

static void note_new_name(struct file_tree *tree, struct file *file, const struct fact *fact)
{
	if (!file)
		return;
	file->named_at = fact->time;
	file->is_resolved = !(fact->file.file.flags & ITEM_UNRESOLVED);
	set_text(tree, &file->seen_as, (struct span){ 0 });
}

/* A file that has no name of ours may have been seen under any of several. */
static struct name_node *node_before_rename(struct file_tree *tree, const struct fd_view *former,
					    bool adds)
{
	const struct file *known = find_by_identity(tree, former);

	if (known && known->node && has_flag(former, FD_FOREIGN) && !has_flag(former, FD_LINKED))
		return known->node;
	return node_of(tree, former, adds);
}

static void follow_rename(struct file_tree *tree, const struct fact *fact)
{
	const struct fd_view *former = &fact->file.former, *view = &fact->file.file;
	bool exchanges = fact->file.event == FILE_EXCHANGED;
	struct name_node *from = node_before_rename(tree, former, !fact->is_hidden || exchanges);
	struct name_node *to = node_of(tree, view, from);
	struct file *there = to ? to->value : NULL;

	/* Between two names of one file, a rename does nothing. */
	if (is_same_file(former->info, view->info) ||
	    (from && (name_node_is_below(to, from) || name_node_is_below(from, to))))
		return;
	if (exchanges && from && to) {
		name_tree_exchange(&tree->names, from, to);
		note_new_name(tree, to->value, fact);
	} else if (there && (!from || !from->value) &&
		   is_same_file(&there->identity, former->info)) {
		return; /* A call that ended sooner has shown it under its new name already. */
	} else {
		if (there)
			make_way(tree, there, from ? from->value : NULL, fact->time);
		if (from)
			name_tree_move(&tree->names, from, to);
	}
	note_new_name(tree, from ? from->value : NULL, fact);
}

static struct file *follow_link(struct file_tree *tree, const struct fact *fact)
{
	const struct fd_view *former = &fact->file.former;
	struct file *known = find_by_identity(tree, former) ?: find_by_name(tree, former), *file;

	file = use(tree, &fact->file.file, fact->call, true);
	if (known && known->node) {
		add_link(file, known);
	} else if (known && has_flag(former, FD_DELETED) && known->is_shared) {
		/* It was made with O_TMPFILE, and gets its first name. */
		struct file **gone = gone_at(tree, span_of_text(known->last_path),
					     known->was_foreign);

		tally_remove(&tree->gone, gone);
		merge(tree, file, known);
	}
	return file;
}

/* A link and then an unlink is a rename that cannot overwrite. Git stores its objects so. */
static struct file *follow_delete(struct file_tree *tree, struct file *file, u64 time, u32 *did)
{
	struct file *link = file->next_link;

	if (!file->node)
		return file;
	if (link == file || !(file->did & DID_CREATE) || link->id < file->id)
		return bury(tree, file, FILE_WAS_DELETED, time);
	*did = DID_RENAME;
	detach(tree, file, FILE_WAS_DELETED, time);
	name_node_set_former(&tree->names, link->node, span_of_text(file->last_path));
	merge(tree, link, file);
	set_identity(tree, link, &link->identity);
	return link;
}

/* The engine looked before a rename, when the file at @name was still at @former. */
static struct fd_view after_move(const struct fd_view *name, const struct fd_view *former,
				 struct fd_info *room)
{
	struct fd_view view = *name;

	view.info = former->info ? room : NULL;
	if (former->info) {
		*room = *former->info;
		room->flags &= ~FD_FOREIGN;
		room->flags |= has_flag(name, FD_FOREIGN) ? FD_FOREIGN : 0;
	}
	return view;
}

struct file *file_tree_follow(struct file_tree *tree, const struct fact *fact, u32 *did)
{
	const struct file_fact *change = &fact->file;
	struct fd_view view = change->file;
	struct fd_info info;
	struct file *file;

	if (change->event == FILE_MOVED || change->event == FILE_EXCHANGED) {
		follow_rename(tree, fact);
		view = after_move(&change->file, &change->former, &info);
	}
	if (change->event == FILE_LINKED)
		return follow_link(tree, fact);
	if (change->event == FILE_LOOKED_AT || fact->is_hidden)
		file = has_flag(&view, FD_DELETED) ? find_by_identity(tree, &view) :
						     find_by_name(tree, &view);
	else
		file = use(tree, &view, fact->call, *did & DID_CREATE);
	return file && *did & DID_DELETE ? follow_delete(tree, file, fact->time, did) : file;
}

struct file *file_tree_other_side(struct file_tree *tree, const struct fact *fact)
{
	struct fd_info info;
	struct fd_view view = after_move(&fact->file.former, &fact->file.file, &info);

	return use(tree, &view, fact->call, false);
}

size_t file_tree_size(const struct file_tree *tree)
{
	return tree->bytes + tree->names.bytes + tree->names.index.bytes + tree->gone.bytes;
}

void file_tree_release(struct file_tree *tree)
{
	for (struct file *file = TAILQ_FIRST(&tree->files), *next; file; file = next) {
		next = TAILQ_NEXT(file, of_tree);
		free_file(file);
	}
	name_tree_release(&tree->names);
	tally_release(&tree->gone, NULL);
	idmap_release(&tree->by_identity, NULL);
	buffer_release(&tree->path);
	*tree = (struct file_tree){ tree->owner };
}
