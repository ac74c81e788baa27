/*
 * Which endpoint each socket belongs to: the address that it connected to, or that of the listener
 * that accepted it. The ports of clients play no part, so a server has one endpoint, not millions.
 */
#pragma once

#include "syscalltbl/call.h"
#include "base/tally.h"

enum direction { DIRECTION_UNKNOWN, DIRECTION_OUT, DIRECTION_IN };

/* Lives as long as its struct sockets. */
struct endpoint {
	enum direction direction;
	struct span protocol; /* "tcp" */
	struct span address; /* "127.0.0.1:80". Empty if it is not known. */
	struct span name; /* Both: "tcp 127.0.0.1:80" */
};

struct socket_state {
	const struct endpoint *endpoint; /* NULL while it is not known. */
	u16 family;
	u16 type;
	bool listens;
	bool has_sent;
	bool connecting; /* For the owner of the struct sockets to use. */
};

/* All zeroes is a valid start. */
struct sockets {
	/*
	 * By inode. Any process may hold a copy of a socket, so none is known to be gone: those
	 * that have long been out of use are forgotten.
	 */
	struct idmap recent;
	struct idmap older;
	struct idmap listeners; /* Endpoints, by port. */
	struct tally endpoints;
	struct buffer key;
};

/* Learns from a call that has ended. */
void sockets_observe(struct sockets *sockets, const struct call *call);

/* NULL if @fd is no socket. Valid until the next call of any function here. */
struct socket_state *sockets_find(struct sockets *sockets, const struct fd_view *fd);

/* The endpoint that @call deals with through @fd. NULL if that is no socket. */
const struct endpoint *sockets_endpoint(struct sockets *sockets, const struct call *call,
					const struct fd_view *fd);

void sockets_release(struct sockets *sockets);

/* The actions that sockets_observe() learns from, beside those of CLASS_NET. */
#define SOCKET_ACTIONS                                                             \
	(ACTION_BIT(ACT_BIND) | ACTION_BIT(ACT_LISTEN) | ACTION_BIT(ACT_CONNECT) | \
	 ACTION_BIT(ACT_ACCEPT))
