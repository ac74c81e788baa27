/* Socket addresses, and the messages that a call sends or receives. */
#pragma once

#include <sys/socket.h>

#include "syscalltbl/call.h"

/* The rest of a socket's type argument holds flags. */
#define SOCKET_TYPE_MASK 0xf

/* By default, the kernel gives a client a port from here on. */
#define FIRST_EPHEMERAL_PORT 32768

static inline bool family_is_inet(u16 family)
{
	return family == AF_INET || family == AF_INET6;
}

/* What it points to is borrowed. All zeroes is "no address". */
struct socket_address {
	u16 family;
	u32 port; /* In host order. */
	const u8 *ip; /* 4 or 16 bytes, or NULL. */
	struct span path; /* Of a Unix socket. An abstract one starts with a NUL. */
};

/* Reads a struct sockaddr. Returns false unless it is a whole Unix, IPv4 or IPv6 address. */
bool address_parse(struct socket_address *address, struct span raw);

/* The two ends of a socket that has details. A Unix peer has a path only if this end has none. */
struct socket_address address_of_socket(const struct fd_view *fd);
struct socket_address address_of_peer(const struct fd_view *fd);

/* Appends "127.0.0.1:80" or "[::1]:80". @family is AF_INET or AF_INET6. */
void address_print_ip(struct buffer *out, u16 family, const u8 *ip, u32 port);

/* The address of message @index, or of the call itself. False if it has none that was copied. */
bool call_address_at(const struct call *call, u32 index, struct socket_address *address,
		     u64 *found_at);

static inline bool call_address(const struct call *call, u32 index, struct socket_address *address)
{
	u64 at;

	return call_address_at(call, index, address, &at);
}

/*
 * A harmless struct still has gaps, and an address has room to spare. They hold whatever the
 * program last kept there. This zeroes them in @rec, a copy of the entry or the exit of @call.
 */
void call_blank_leftovers(const struct call *call, struct record *rec);

/* For ACT_READ, ACT_WRITE and ACT_TRANSFER: how many messages moved. Most calls move one. */
u32 call_count_messages(const struct call *call);

/* The bytes that message @index moved. Returns false if its length was not copied. */
bool call_message_size(const struct call *call, u32 index, u64 *bytes);
