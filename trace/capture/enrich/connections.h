/*
 * When a connection ends, the kernel forgets the peer of a Unix socket and the port of a TCP one.
 * The socket's last calls are still about that connection, so they get its ends from earlier ones.
 */
#pragma once

#include "record/stream.h"

/* A socket has one place, by its inode. One that loses its place shows what the kernel has left. */
#define NR_CONNECTIONS 4096

struct connections {
	struct socket_info known[NR_CONNECTIONS];
};

void connections_complete(struct connections *connections, struct buffer *batch);
