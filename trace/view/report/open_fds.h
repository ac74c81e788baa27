/* The fds that each process opened during the trace and has not closed. */
#pragma once

#include "actors.h"
#include "sockets.h"

struct open_fd {
	int number;
	bool closes_on_exec;
	enum fd_kind kind;
	u64 time;
	struct actor opener;
	const char *syscall;
	const struct endpoint *endpoint; /* Of a socket, or NULL. */
	bool listens;
	struct buffer name;
	struct buffer stack; /* A CELL_STACK. */
};

typedef void fd_visitor(void *context, const struct open_fd *fd);

/* All zeroes but the first member is a valid start. */
struct open_fds {
	const struct collector *collector;
	struct idmap tables; /* By tid. Threads that share their fds share a table. */
	struct sockets sockets;
	struct open_fd *spare;
	u64 nr_visits;
	size_t bytes; /* That the open fds take. */
	u64 untracked; /* Those that there was no room for. */
};

/* A call that is not @shown closes fds like any other, but those that it opens are left out. */
void open_fds_call(struct open_fds *fds, const struct call *call, bool shown);

/* Passes to @abandoned each fd that a process left open when it ended. */
void open_fds_thread(struct open_fds *fds, const struct thread_event *event, fd_visitor *abandoned,
		     void *context);

void open_fds_visit(struct open_fds *fds, fd_visitor *visit, void *context);
void open_fds_release(struct open_fds *fds);
