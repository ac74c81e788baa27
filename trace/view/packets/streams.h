/*
 * Turns the data of stream sockets into TCP connections. If both ends are traced, each byte passes
 * twice, and it is written once, by the end that has a copy of it first.
 */
#pragma once

#include "base/tally.h"
#include "ends.h"

/* All zeroes, and then the first two members are set. */
struct streams {
	void (*write)(void *context, struct packet *packet);
	void *context;

	struct tally connections; /* By their two ends. */
	struct idmap by_inode;
	struct idmap fresh, older_fresh; /* The inodes of sockets that have moved no data yet. */
};

/* A connect or an accept was seen, so all of this socket's data will be. */
void streams_note_start(struct streams *streams, u64 inode);

/* @data is what was copied of the bytes that @socket moved. */
void streams_move(struct streams *streams, const struct socket_ends *ends,
		  const struct socket_fact *socket, struct span data);

void streams_close(struct streams *streams, u64 inode);

/* Writes, as cut, what was sent and never copied. */
void streams_finish(struct streams *streams);
void streams_release(struct streams *streams);
