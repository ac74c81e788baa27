/*
 * Pairs what a connection receives with what it sends next, and the reverse for a client. We call
 * such a pair an exchange. No protocol is known, so the socket's direction says who asks.
 */
#pragma once

#include <sys/queue.h>

#include "base/tally.h"
#include "report.h"

#define FIRST_BYTES_MAX 256

/* It lasts from the first byte of the request to the first byte of the answer. */
struct exchange {
	u64 serial;
	const struct endpoint *endpoint;
	enum direction direction;
	struct actor actor;
	u64 start, end;
	u64 bytes; /* Of the request. */
	bool is_answered;
	bool is_overlapped; /* What seems to be another request came before the answer. */
	u16 len;
	char first[FIRST_BYTES_MAX];
};

struct open_exchange {
	struct exchange exchange;
	LIST_ENTRY(open_exchange) of_process;
};

/* All zeroes, and then the first two members are set. */
struct exchanges {
	struct collector *collector;
	void (*ended)(struct collector *collector, const struct exchange *exchange);

	struct tally open; /* By the socket's inode, and for a server of datagrams the client. */
	struct idmap processes; /* By pid: a list of its open exchanges. */
	u64 latest_serial;
	u64 undirected; /* Calls on sockets of which we cannot tell who asks. */
	struct buffer key, data;
};

void exchanges_fact(struct exchanges *exchanges, const struct fact *fact);

/* Each ends the exchanges concerned without an answer. */
void exchanges_close(struct exchanges *exchanges, const struct call *call);
void exchanges_end_process(struct exchanges *exchanges, u32 pid, u64 time);

/* The latest that @pid has begun, or NULL. LIST_NEXT() leads to the earlier ones. */
const struct open_exchange *exchanges_of(const struct exchanges *exchanges, u32 pid);

void exchanges_release(struct exchanges *exchanges);
