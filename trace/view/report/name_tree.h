/* Absolute paths as a tree, in which a directory is moved with all below it in one step. */
#pragma once

#include "base/tally.h"

struct name_node {
	struct name_node *parent; /* NULL for a root. */
	struct name_node **entry; /* In the tree's index. Its key has the name. */
	void *value; /* The user's. */
	char *former; /* The path that it was last moved from, or NULL. */
	u64 id;
	u64 placed; /* Counts when it got its parent and name. */
	bool has_had_children;
};

#define RECENT_PATHS 256

/* All zeroes is an empty tree. */
struct name_tree {
	struct tally index; /* By parent and name. */
	u64 clock;
	size_t bytes;
	struct buffer key;

	/* Paths that were looked up since the last move. */
	u64 moved;
	struct recent_path {
		u64 hash;
		u64 clock;
		struct name_node *node;
	} recent[RECENT_PATHS];
};

/* Each @root is a tree of its own. Without @adds, returns NULL if there is no such node. */
struct name_node *name_tree_find(struct name_tree *tree, u32 root, struct span path, bool adds);

/* Puts @from in the place of @to, which must have no value, and is not to be used again. */
void name_tree_move(struct name_tree *tree, struct name_node *from, struct name_node *to);
void name_tree_exchange(struct name_tree *tree, struct name_node *a, struct name_node *b);

u32 name_node_root(const struct name_node *node);

/* Whether @node is @top or lies under it. */
bool name_node_is_below(const struct name_node *node, const struct name_node *top);

/*
 * Each replaces @out. The second leaves it empty if neither @node nor a directory above has moved.
 */
void name_node_path(const struct name_node *node, struct buffer *out);
void name_node_former_path(const struct name_node *node, struct buffer *out);

void name_node_set_former(struct name_tree *tree, struct name_node *node, struct span path);

void name_tree_release(struct name_tree *tree);
