/* What was done to each file, kept under the name that the file has now. */
#pragma once

#include "actors.h"
#include "base/tally.h"

struct file {
	unsigned int did;
	u64 calls, errors, time, bytes_read, bytes_written;
	struct actors changers;
	struct actors users;
	struct buffer former_name; /* The latest. */
	struct buffer link; /* A second name that it got, and moves to if this one is deleted. */
	bool is_gone;
};

/* All zeroes is an empty tree. */
struct file_tree {
	struct tally files; /* By absolute path. */
	struct tally directories; /* Those that any of the files is under. */
	size_t other_names_bytes;
};

struct file *file_tree_get(struct file_tree *tree, struct span path);

/*
 * Adds the file at @from, and all under it, to those at @to, and returns the file that is there.
 * Neither path may point into the tree.
 */
struct file *file_tree_move(struct file_tree *tree, struct span from, struct span to);

void file_tree_exchange(struct file_tree *tree, struct span a, struct span b);

/*
 * Moves sums as the fact's names move, and returns the file that the fact counts towards. That is
 * NULL for a mere look at a file that has no sums. May change *@did.
 */
struct file *file_tree_follow(struct file_tree *tree, const struct file_fact *fact, u32 *did);

void file_tree_release(struct file_tree *tree);
