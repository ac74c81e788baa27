/* Who opened each fd that is still open, and what it is. */
#pragma once

#include "actors.h"
#include "base/tally.h"

struct open_fd {
	int number;
	enum fd_kind kind;
	u64 time;
	struct actor opener;
	const char *syscall;
	const struct endpoint *endpoint; /* Of a socket, or NULL. */
	bool listens;
	bool was_accepted;
	bool is_in_child; /* Its opener has closed it. */
	struct buffer name;
	struct buffer stack; /* A CELL_STACK. */
};

/* All zeroes is a valid start. */
struct open_fds {
	struct tally all; /* By the id in their facts, the oldest first. */
	size_t bytes;
	bool untracked; /* There was no room for some. */
};

/* The fd that @fact is about, or NULL. */
struct open_fd *open_fds_find(const struct open_fds *fds, const struct fact *fact);

void open_fds_follow(struct open_fds *fds, const struct collector *collector,
		     const struct fact *fact);
void open_fds_release(struct open_fds *fds);
