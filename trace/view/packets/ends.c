#include <ctype.h>
#include <endian.h>
#include <netinet/in.h>
#include <stdlib.h>

#include "ends.h"
#include "syscalltbl/messages.h"

#define DEFAULT_PORT 80

static struct packet_end ip_end(const struct socket_address *address)
{
	struct packet_end end = { { [10] = 0xff, 0xff }, address->port };

	if (address->family == AF_INET)
		memcpy(end.ip + 12, address->ip, 4);
	else
		memcpy(end.ip, address->ip, sizeof(end.ip));
	return end;
}

static bool is_mapped(const struct packet_end *end)
{
	return !memcmp(end->ip, (const u8[12]){ [10] = 0xff, 0xff }, 12);
}

static bool is_wildcard(const struct packet_end *end)
{
	return is_mapped(end) ? !memcmp(end->ip + 12, &in6addr_any, 4) :
				!memcmp(end->ip, &in6addr_any, sizeof(end->ip));
}

static bool is_loopback(const struct packet_end *end)
{
	return is_mapped(end) ? end->ip[12] == IN_LOOPBACKNET :
				!memcmp(end->ip, &in6addr_loopback, sizeof(end->ip));
}

static bool find_ip_ends(struct socket_ends *ends, const struct fact *fact)
{
	const struct socket_fact *socket = &fact->socket;
	struct socket_address own = address_of_socket(socket->fd),
			      peer = address_of_peer(socket->fd);
	struct socket_address given;

	if ((!socket->is_stream || !peer.port) && call_address(fact->call, socket->index, &given) &&
	    given.ip)
		peer = given;
	if (!peer.port || (socket->is_stream && !own.port))
		return false;
	ends->own = ip_end(&own);
	ends->peer = ip_end(&peer);
	if (is_wildcard(&ends->own) && is_loopback(&ends->peer))
		memcpy(ends->own.ip, ends->peer.ip, sizeof(ends->own.ip));
	else if (is_wildcard(&ends->own) && is_mapped(&ends->peer))
		ends->own.ip[10] = ends->own.ip[11] = 0xff;
	ends->is_client = socket->endpoint->direction ?
				  socket->endpoint->direction == DIRECTION_OUT :
				  own.port > peer.port;
	return true;
}

/* Wireshark chooses a protocol by the port. PostgreSQL's socket has that in its name. */
static u16 port_for(struct span path)
{
	struct span name = path_base(path);
	const char *dot = name.len ? memrchr(name.bytes, '.', name.len) : NULL;
	u32 port = 0;

	for (const char *at = dot ? dot + 1 : ""; dot && at < name.bytes + name.len; at++)
		port = isdigit((u8)*at) && port <= UINT16_MAX ? port * 10 + (*at - '0') :
								UINT16_MAX + 1;
	if (port && port <= UINT16_MAX)
		return port;
	if (span_contains(path, "redis") || span_contains(path, "valkey"))
		return 6379;
	return span_contains(path, "mysql") ? 3306 : DEFAULT_PORT;
}

/*
 * A Unix socket has no such address, so it gets one from 100::/64, which is reserved for traffic
 * that goes nowhere. The client's has its inode, which both ends know, and the server's is 100::1.
 */
static void find_unix_ends(struct socket_ends *ends, const struct socket_fact *socket)
{
	const struct socket_info *info = socket->fd->socket;
	enum direction direction = socket->endpoint->direction;
	struct packet_end server = { { 1, [15] = 1 }, port_for(socket->endpoint->address) };
	struct packet_end client = { { 1 } };
	u64 inode;

	ends->is_unix = true;
	ends->is_client = direction ? direction == DIRECTION_OUT : info->inode < info->peer_inode;
	inode = ends->is_client ? info->inode : info->peer_inode ?: info->inode;
	client.port = FIRST_EPHEMERAL_PORT + inode % FIRST_EPHEMERAL_PORT;
	inode = htobe64(inode);
	memcpy(client.ip + 8, &inode, sizeof(inode));
	ends->own = ends->is_client ? client : server;
	ends->peer = ends->is_client ? server : client;
}

bool socket_ends_find(struct socket_ends *ends, const struct fact *fact)
{
	const struct socket_info *info = fact->socket.fd->socket;

	*ends = (struct socket_ends){ 0 };
	if (info && info->family == AF_UNIX)
		find_unix_ends(ends, &fact->socket);
	return ends->is_unix || (info && family_is_inet(info->family) && info->type != SOCK_RAW &&
				 info->protocol != IPPROTO_ICMP &&
				 info->protocol != IPPROTO_ICMPV6 && find_ip_ends(ends, fact));
}
