/* Mapped files. Each is parsed once for all processes, and only if a stack leads there. */
#pragma once

#include "record/frames.h"
#include "base/idmap.h"
#include "rule.h"

/* All that is needed for a frame at one address. */
struct site {
	struct rule rule;
	u64 address; /* As linked. */
	size_t len;
	char frame[]; /* As frame_store() made it, after those of inlined functions. */
};

struct binary {
	struct binaries *owner;
	u64 key;
	unsigned int users;
	char *path;
	struct code_file *file; /* Or NULL. */
	struct image image;
	struct idmap sites;
};

#define BINARIES_KEPT 64

struct binaries {
	bool source_lines;
	struct idmap by_key;
	/* The ones that were read last stay, for the next process: a build runs few programs. */
	struct binary *kept[BINARIES_KEPT];
	size_t nr_read;
};

/* The file of @mapping, with one more user. The record is no longer a user of it. */
struct binary *binaries_get(struct binaries *binaries, const struct record_mapping *mapping,
			    struct span path);
void binaries_release(struct binaries *binaries);

void binary_hold(struct binary *binary); /* Both take NULL. */
void binary_put(struct binary *binary);

/* Parses the file, which process @pid has mapped, unless that has been done. */
void binary_read(struct binary *binary, u32 pid);

/* The site of @cursor's frame, whose pc is at @file_offset. Process @pid has mapped the file. */
const struct site *binary_site(struct binary *binary, u64 file_offset, const struct cursor *cursor,
			       u32 pid);
