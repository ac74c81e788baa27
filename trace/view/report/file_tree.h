/*
 * What was done to each file. A file is kept under the name that it has now, and each of several
 * hard links has sums of its own. Files that were deleted under one name share theirs.
 */
#pragma once

#include "actors.h"
#include "name_tree.h"

enum file_state {
	FILE_IS_THERE,
	FILE_WAS_DELETED,
	FILE_WAS_REPLACED, /* Another file has taken its name. */
};

struct file {
	TAILQ_ENTRY(file) of_tree;
	struct name_node *node; /* With FILE_IS_THERE. */
	char *last_path; /* Otherwise. */
	char *seen_as; /* The name that the program knows it by, if that differs. */
	struct file *next_link; /* A ring of the names of one file. */
	struct fd_info identity;
	u64 id;
	u64 named_at; /* When its name last changed. */

	u32 did, unsure;
	u64 calls, errors, time, bytes_read, bytes_written;
	struct actors changers;
	struct actors users;
	u8 state;
	bool is_resolved; /* Its name is known to have no symbolic link in it. */
	bool was_foreign; /* Without @node. */
	bool is_shared; /* It stands for all that were deleted under its name. */
};

/* All zeroes but for @owner is an empty tree. */
struct file_tree {
	struct collector *owner;
	TAILQ_HEAD(, file) files;
	struct name_tree names;
	struct tally gone; /* Pointers to files, by their last paths. */
	struct idmap by_identity;
	u64 latest_id;
	size_t bytes;
	struct buffer path;
};

/*
 * Moves sums as the fact's names move, and returns the file that the fact counts towards. That is
 * NULL for a mere look, or a hidden call, at a file that has no sums. May change *@did.
 */
struct file *file_tree_follow(struct file_tree *tree, const struct fact *fact, u32 *did);

/* After that, for FILE_EXCHANGED: the file that has the former name now. */
struct file *file_tree_other_side(struct file_tree *tree, const struct fact *fact);

void file_path(const struct file *file, struct buffer *out); /* Replaces @out. */
bool file_is_foreign(const struct file *file);

size_t file_tree_size(const struct file_tree *tree);
void file_tree_release(struct file_tree *tree);
