#pragma once

#include "host/proc.h"

#define SOCKET_ADDRESS_MAX 108

struct socket_description {
	struct socket_info info;
	char address[SOCKET_ADDRESS_MAX];
	size_t address_len;

	/* For a Unix socket with no address of its own: its ITEM_HOME. */
	char peer_address[SOCKET_ADDRESS_MAX];
	size_t peer_address_len;
};

/* For the socket with @inode, which is @fd of @tid. False if its sort is unknown. */
bool socket_describe(struct socket_description *socket, pid_t tid, int fd, u64 inode);

/* 0 if @fd is no socket, or one of a sort that we do not know. */
int socket_family(pid_t tid, int fd);
