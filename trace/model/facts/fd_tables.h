/* The fds that are followed, by thread. Each that ends gives a fact. */
#pragma once

#include "private.h"
#include "syscalltbl/fd_effects.h"

/* One number in one table. */
struct open_fd {
	struct opening *opening;
	u64 time;
	u32 number;
	bool closes_on_exec;
	bool is_inherited;
};

/* What the copies that forks make of an fd have in common. */
struct opening {
	u64 id;
	u32 copies;
	bool has_ended;
};

struct fd_table {
	struct fd_memory *owner;
	struct idmap fds; /* By number. */
	u32 pid;
	u32 users;
};

struct fd_table *fd_table_of(struct facts *facts, const struct thread *thread);

/* Gives @thread a copy of its table, unless it is the only user. Returns its table. */
struct fd_table *fd_table_unshare(struct facts *facts, const struct thread *thread);

/* For a number that is free. Returns NULL if too many fds are followed. */
struct open_fd *fd_table_add(struct facts *facts, struct fd_table *table, u32 number);

void fd_table_end(struct facts *facts, struct fd_table *table, u32 number, enum fd_change change);
void fd_table_end_range(struct facts *facts, struct fd_table *table, struct fd_range range,
			bool by_exec);
void fd_table_mark(struct fd_table *table, struct fd_range range, bool closes_on_exec);
