/* The addresses that packets get for the two ends of a socket. */
#pragma once

#include "model/facts.h"
#include "pcapng.h"

struct socket_ends {
	struct packet_end own, peer;
	bool is_unix;
	bool is_client;
};

/* Returns false for a socket that is neither Unix nor IP, or whose addresses are not known. */
bool socket_ends_find(struct socket_ends *ends, const struct fact *fact);
