#include <netinet/tcp.h>

#include "connections.h"

static bool is_connected(const struct socket_info *socket)
{
	if (socket->family == AF_UNIX)
		return socket->peer_inode;
	return socket->port && socket->peer_port && socket->state != TCP_SYN_SENT;
}

/* sock_diag does not list a closed TCP socket, and then its state is unknown. */
static bool has_ended(const struct socket_info *socket, const struct socket_info *before)
{
	if (socket->family == AF_UNIX)
		return true;
	return !socket->port && (!socket->state || socket->peer_port == before->peer_port);
}

static void complete(struct connections *connections, struct socket_info *socket)
{
	struct socket_info *before = &connections->known[socket->inode % NR_CONNECTIONS];
	u8 state = socket->state;

	/* Any other kind can be connected anew. */
	if (socket->type != SOCK_STREAM && socket->type != SOCK_SEQPACKET)
		return;
	if (is_connected(socket)) {
		*before = *socket;
	} else if (before->inode == socket->inode && before->family == socket->family) {
		if (has_ended(socket, before))
			*socket = *before;
		else
			before->inode = 0;
		socket->state = state;
	}
}

void connections_complete(struct connections *connections, struct buffer *batch)
{
	struct record *rec;

	batch_for_each(batch, rec) {
		record_for_each_item(rec, item)
			if (item->kind == ITEM_SOCKET)
				complete(connections, (struct socket_info *)item_payload(item));
	}
}
