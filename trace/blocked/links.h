/* Finding who is on the other side of a blocked call. */
#pragma once

#include "graph.h"
#include "model/wait.h"
#include "syscalltbl/messages.h"

struct inquiry {
	struct holders *holders;
	struct stalled_thread *thread;

	/* For the links that are added. */
	bool optional;
	struct buffer object;
};

/* Adds a link to the thread, unless it has that one. */
void link_add(struct inquiry *inquiry, enum relation relation, pid_t pid, pid_t tid);

/* Gives the links that follow the name of @fd as their object. */
void link_name_object(struct inquiry *inquiry, int fd);

/* Each adds links. */
void link_call(struct inquiry *inquiry, const struct call *call, const struct wait_fact *wait);
void link_lock_holders(struct inquiry *inquiry, int fd);
void link_possible_lock_holders(struct inquiry *inquiry);
void link_other_end(struct inquiry *inquiry, int fd); /* Of a pipe or a socket. */
void link_listener(struct inquiry *inquiry, struct span unix_address);
