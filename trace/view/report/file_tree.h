/* What was done to each file, kept under the name that the file has now. */
#pragma once

#include "actors.h"
#include "base/tally.h"

enum {
	DID_READ = 0x01,
	DID_WRITE = 0x02,
	DID_MAP = 0x04,
	DID_CREATE = 0x08,
	DID_DELETE = 0x10,
	DID_RUN = 0x20,
	DID_RENAME = 0x40,
	DID_MODIFY = 0x80,
	DID_LIST = 0x100,
	DID_CHANGE = DID_WRITE | DID_CREATE | DID_DELETE | DID_RENAME | DID_MODIFY,
};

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

/* Sets a file's @former_name or @link. */
void file_tree_set_name(struct file_tree *tree, struct buffer *name, struct span path);

void file_tree_exchange(struct file_tree *tree, struct span a, struct span b);
void file_tree_release(struct file_tree *tree);
