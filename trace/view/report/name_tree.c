#include <stdlib.h>

#include "name_tree.h"

static struct span name_of(const struct name_node *node)
{
	struct span key = tally_key(node->entry);

	return (struct span){ key.bytes + sizeof(u64), key.len - sizeof(u64) };
}

/*
 * A root is below the complement of its number, and a node that was replaced below that of its id.
 */
static struct span key_of(struct name_tree *tree, u64 below, struct span name)
{
	buffer_assign(&tree->key, (struct span){ (const char *)&below, sizeof(below) });
	buffer_span(&tree->key, name);
	return span_of(&tree->key);
}

static void enter(struct name_tree *tree, struct name_node *node, struct name_node **entry)
{
	node->entry = entry;
	node->placed = ++tree->clock;
	*entry = node;
}

static struct name_node *child_of(struct name_tree *tree, struct name_node *parent, u64 below,
				  struct span name, bool adds)
{
	struct span key = key_of(tree, below, name);
	struct name_node **entry = adds ? tally_get(&tree->index, key, sizeof(struct name_node *)) :
					  tally_find(&tree->index, key);

	if (entry && !*entry) {
		enter(tree, xalloc(sizeof(**entry)), entry);
		(*entry)->parent = parent;
		(*entry)->id = tree->clock;
		tree->bytes += sizeof(**entry) + ALLOCATION_OVERHEAD;
		if (parent)
			parent->has_had_children = true;
	}
	return entry ? *entry : NULL;
}

struct name_node *name_tree_find(struct name_tree *tree, u32 root, struct span path, bool adds)
{
	u64 hash = hash_bytes(path) + root;
	struct recent_path *recent = &tree->recent[hash % RECENT_PATHS];
	struct name_node *node;

	if (recent->node && recent->hash == hash && recent->clock >= tree->moved)
		return recent->node;
	node = child_of(tree, NULL, ~(u64)root, (struct span){ 0 }, adds);
	for (size_t at = 0, len; node && at < path.len; at += len + 1) {
		const char *slash = memchr(path.bytes + at, '/', path.len - at);
		struct span name = { path.bytes + at,
				     slash ? slash - path.bytes - at : path.len - at };

		len = name.len;
		if (len && !span_equal(name, span_of_text(".")))
			node = child_of(tree, node, node->id, name, adds);
	}
	*recent = (struct recent_path){ hash, tree->clock, node };
	return node;
}

/* Puts the names from below @top down to @node at the end of @out. */
static void add_names(const struct name_node *node, const struct name_node *top, struct buffer *out)
{
	size_t len = 0;
	char *end;

	for (const struct name_node *at = node; at != top && at->parent; at = at->parent)
		len += 1 + name_of(at).len;
	if (!len)
		return;
	end = buffer_reserve(out, len) + len;
	out->len += len;
	for (const struct name_node *at = node; at != top && at->parent; at = at->parent) {
		end -= name_of(at).len;
		memcpy(end, name_of(at).bytes, name_of(at).len);
		*--end = '/';
	}
}

void name_node_path(const struct name_node *node, struct buffer *out)
{
	out->len = 0;
	add_names(node, NULL, out);
	if (!out->len)
		buffer_char(out, '/');
}

void name_node_former_path(const struct name_node *node, struct buffer *out)
{
	const struct name_node *moved = NULL;
	u64 latest = 0;

	for (const struct name_node *at = node; at; at = at->parent) {
		if (at->placed > latest)
			moved = at->former ? at : moved;
		latest = MAX(latest, at->placed);
	}
	buffer_assign(out, span_of_text(moved ? moved->former : ""));
	if (moved)
		add_names(node, moved, out);
}

void name_node_set_former(struct name_tree *tree, struct name_node *node, struct span path)
{
	if (node->former)
		tree->bytes -= strlen(node->former) + ALLOCATION_OVERHEAD;
	free(node->former);
	node->former = path.len ? memcpy(xalloc(path.len + 1), path.bytes, path.len) : NULL;
	if (node->former)
		tree->bytes += strlen(node->former) + ALLOCATION_OVERHEAD;
}

u32 name_node_root(const struct name_node *node)
{
	u64 below;

	while (node->parent)
		node = node->parent;
	memcpy(&below, tally_key(node->entry).bytes, sizeof(below));
	return (u32)~below;
}

bool name_node_is_below(const struct name_node *node, const struct name_node *top)
{
	while (node && node != top)
		node = node->parent;
	return node;
}

static void free_node(void *entry)
{
	struct name_node *node = *(struct name_node **)entry;

	free(node->former);
	free(node);
}

void name_tree_exchange(struct name_tree *tree, struct name_node *a, struct name_node *b)
{
	struct name_node was_a = *a;
	struct buffer path = { 0 };

	name_node_path(a, &path);
	name_node_set_former(tree, a, span_of(&path));
	name_node_path(b, &path);
	name_node_set_former(tree, b, span_of(&path));
	buffer_release(&path);
	a->parent = b->parent;
	enter(tree, a, b->entry);
	b->parent = was_a.parent;
	enter(tree, b, was_a.entry);
	tree->moved = tree->clock;
}

/* What is still below a node that is replaced keeps its path, but can no longer be found by it. */
void name_tree_move(struct name_tree *tree, struct name_node *from, struct name_node *to)
{
	struct name_node **vacated = from->entry;

	name_tree_exchange(tree, from, to);
	name_node_set_former(tree, to, (struct span){ 0 });
	if (to->has_had_children) {
		to->parent = from->parent;
		to->entry = tally_get(&tree->index, key_of(tree, ~(to->id << 32), name_of(from)),
				      sizeof(struct name_node *));
		*to->entry = to;
	} else {
		tree->bytes -= sizeof(*to) + ALLOCATION_OVERHEAD;
		free_node(vacated);
	}
	tally_remove(&tree->index, vacated);
}

void name_tree_release(struct name_tree *tree)
{
	tally_release(&tree->index, free_node);
	buffer_release(&tree->key);
	*tree = (struct name_tree){ 0 };
}
