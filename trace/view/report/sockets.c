#include <netinet/in.h>
#include <stdlib.h>
#include <sys/un.h>

#include "meaning.h"
#include "sockets.h"
#include "../writer/text.h"

enum {
	GENERATION_SIZE = 32 * 1024,
	ENDPOINTS_MAX = 512 * 1024, /* Further ones lose their address. */
	FIRST_EPHEMERAL_PORT = 32768,
	SOCKET_TYPE_MASK = 0xf,
};

#define SOCKET_PREFIX "socket:["

struct address {
	u16 family;
	u32 port;
	const u8 *ip;
	struct span path; /* Unix. */
};

static u64 inode_of(const struct fd_view *fd)
{
	u64 inode = 0;

	for (size_t i = strlen(SOCKET_PREFIX); i + 1 < fd->name.len; i++)
		inode = 10 * inode + (u8)(fd->name.bytes[i] - '0');
	return inode;
}

struct socket_state *sockets_find(struct sockets *sockets, const struct fd_view *fd)
{
	struct socket_state *socket;
	u64 inode;

	if (!span_starts_with(fd->name, SOCKET_PREFIX))
		return NULL;
	inode = inode_of(fd);
	socket = idmap_get(&sockets->recent, inode);
	if (!socket) {
		socket = idmap_remove(&sockets->older, inode) ?: xalloc(sizeof(*socket));
		if (sockets->recent.count == GENERATION_SIZE) {
			idmap_release(&sockets->older, free);
			sockets->older = sockets->recent;
			sockets->recent = (struct idmap){ 0 };
		}
		idmap_put(&sockets->recent, inode, socket);
	}
	if (fd->socket && !socket->family)
		socket->family = fd->socket->family;
	if (fd->socket && !socket->type)
		socket->type = fd->socket->type				   ?:
				       fd->socket->protocol == IPPROTO_TCP ? SOCK_STREAM :
			       fd->socket->protocol == IPPROTO_UDP	   ? SOCK_DGRAM :
									     0;
	return socket;
}

static bool is_inet(u16 family)
{
	return family == AF_INET || family == AF_INET6;
}

static const char *protocol_name(u16 family, u16 type)
{
	if (is_inet(family))
		return type == SOCK_STREAM ? "tcp" : type == SOCK_DGRAM ? "udp" : "ip";
	return family == AF_UNIX ? "unix" : family == AF_NETLINK ? "netlink" : "socket";
}

static void print_address(struct buffer *out, const struct address *address)
{
	struct span path = address->path;

	if (is_inet(address->family) && address->ip) {
		describe_endpoint(out, address->family, address->ip, address->port);
	} else if (path.len && path.bytes[0]) {
		buffer_add(out, path.bytes, strnlen(path.bytes, path.len));
	} else {
		/* An abstract name, with "@" for each NUL as in ss(8). */
		for (size_t i = 0; i < path.len; i++)
			buffer_char(out, path.bytes[i] ?: '@');
	}
}

static const struct endpoint *intern(struct sockets *sockets, const struct socket_state *socket,
				     enum direction direction, const struct address *address)
{
	const char *protocol = protocol_name(address->family ?: socket->family, socket->type);
	struct buffer *key = &sockets->key;
	struct endpoint *endpoint;
	const char *name;
	size_t start;

	key->len = 0;
	buffer_char(key, (char)direction);
	buffer_text(key, protocol);
	buffer_char(key, ' ');
	start = key->len;
	print_address(key, address);
	if (sockets->endpoints.count >= ENDPOINTS_MAX &&
	    !tally_find(&sockets->endpoints, span_of(key)))
		key->len = start;
	endpoint = tally_get(&sockets->endpoints, span_of(key), sizeof(*endpoint));
	name = tally_key(endpoint).bytes + 1;
	*endpoint = (struct endpoint){
		.direction = direction,
		.protocol = span_of_text(protocol),
		.address = { name + start - 1, key->len - start },
		.name = { name, key->len > start ? key->len - 1 : strlen(protocol) },
	};
	return endpoint;
}

static bool parse_address(struct span raw, struct address *address)
{
	const u8 *bytes = (const u8 *)raw.bytes;
	size_t ip_offset, ip_size;

	if (raw.len <= sizeof(sa_family_t))
		return false;
	*address = (struct address){ .family = load_unsigned(bytes, sizeof(sa_family_t)) };
	if (address->family == AF_UNIX) {
		raw.len = MIN(raw.len, sizeof(struct sockaddr_un));
		address->path = (struct span){ raw.bytes + 2, raw.len - 2 };
		return true;
	}
	ip_offset = address->family == AF_INET ? offsetof(struct sockaddr_in, sin_addr) :
						 offsetof(struct sockaddr_in6, sin6_addr);
	ip_size = address->family == AF_INET ? sizeof(struct in_addr) : sizeof(struct in6_addr);
	if (!is_inet(address->family) || raw.len < ip_offset + ip_size)
		return false;
	address->port = bytes[2] << 8 | bytes[3];
	address->ip = bytes + ip_offset;
	return true;
}

/* The address that a call names, as an argument or in its first message. */
static bool address_in_call(const struct call *call, struct address *address)
{
	enum when when = call_action(call) == ACT_READ ? AT_EXIT : AT_ENTRY;
	size_t word = call->abi->long_size;
	int index = call_arg_with_role(call, ROLE_SOCKADDR, 0);
	u64 at = index < 0 ? 0 : call->args[index], len = SIZE_MAX;
	struct span raw;

	if (index < 0) {
		const u8 *header = NULL;

		index = MAX(call_arg_with_role(call, ROLE_MSGHDR, 0),
			    call_arg_with_role(call, ROLE_MMSGHDR, 0));
		if (index >= 0)
			header = call_memory(call, when, call->args[index], word + sizeof(u32)) ?:
					 call_memory(call, AT_EXIT, call->args[index],
						     word + sizeof(u32));
		if (!header)
			return false;
		at = load_unsigned(header, word);
		len = load_unsigned(header + word, sizeof(u32));
	}
	if (!at)
		return false;
	raw = call_memory_from(call, when, at);
	if (!raw.len)
		raw = call_memory_from(call, AT_EXIT, at);
	raw.len = MIN(raw.len, len);
	return parse_address(raw, address);
}

/* For a socket that was set up out of our sight: what the kernel says of it. */
static const struct endpoint *endpoint_from_details(struct sockets *sockets,
						    const struct socket_state *socket,
						    const struct fd_view *fd)
{
	const struct socket_info *info = fd->socket;
	struct address own, peer;
	const struct endpoint *listener;

	if (!info || !info->state)
		return NULL;
	own = (struct address){ info->family,
				info->port,
				info->address,
				{ fd->unix_address.bytes,
				  MIN(fd->unix_address.len, sizeof(struct sockaddr_un)) } };
	peer = (struct address){ info->family, info->peer_port, info->peer_address };
	if (info->family == AF_UNIX)
		return own.path.len ? intern(sockets, socket, DIRECTION_IN, &own) : NULL;
	if (!is_inet(info->family) || !own.port)
		return NULL;
	if (!peer.port)
		return intern(sockets, socket, DIRECTION_IN, &own);
	listener = idmap_get(&sockets->listeners, own.port);
	if (listener && socket->type == SOCK_STREAM)
		return listener;
	if (own.port < FIRST_EPHEMERAL_PORT && peer.port >= FIRST_EPHEMERAL_PORT)
		return intern(sockets, socket, DIRECTION_IN, &own);
	return intern(sockets, socket, DIRECTION_UNKNOWN, &peer);
}

const struct endpoint *sockets_endpoint(struct sockets *sockets, const struct call *call,
					const struct fd_view *fd)
{
	struct socket_state *socket = sockets_find(sockets, fd);
	enum action action = call_action(call);
	struct address address;

	if (!socket)
		return NULL;
	if (action == ACT_CONNECT && address_in_call(call, &address))
		return intern(sockets, socket, DIRECTION_OUT, &address);
	if (action == ACT_BIND && address_in_call(call, &address))
		return intern(sockets, socket, DIRECTION_IN, &address);
	if (socket->endpoint)
		return socket->endpoint;
	/* A datagram socket that speaks first is a client, of each address in turn. */
	if ((action == ACT_WRITE || (action == ACT_READ && socket->has_sent)) &&
	    address_in_call(call, &address)) {
		socket->has_sent = true;
		return intern(sockets, socket, DIRECTION_OUT, &address);
	}
	if (!socket->has_sent)
		socket->endpoint = endpoint_from_details(sockets, socket, fd);
	return socket->endpoint ?:
				  intern(sockets, socket, DIRECTION_UNKNOWN, &(struct address){ 0 });
}

static void observe_creation(struct sockets *sockets, const struct call *call)
{
	if (!call->exit)
		return;
	record_for_each_item(&call->exit->head, item) {
		struct socket_state *socket;
		struct fd_view fd;

		if (item->kind != ITEM_FD)
			continue;
		fd = fd_from_item(&call->exit->head, item);
		socket = sockets_find(sockets, &fd);
		if (socket)
			*socket = (struct socket_state){ .family = call->args[0],
							 .type = call->args[1] & SOCKET_TYPE_MASK };
	}
}

static void observe_listener(struct sockets *sockets, const struct call *call,
			     const struct fd_view *fd)
{
	const struct endpoint *endpoint = sockets_endpoint(sockets, call, fd);
	struct socket_state *listener = sockets_find(sockets, fd), *socket, model;
	struct fd_view accepted = call_result_fd(call);

	listener->listens = true;
	if (fd->socket && fd->socket->port && is_inet(listener->family) && listener->endpoint)
		idmap_put(&sockets->listeners, fd->socket->port, (void *)endpoint);
	model = (struct socket_state){ listener->endpoint, listener->family, listener->type };
	socket = sockets_find(sockets, &accepted);
	if (socket)
		*socket = model;
}

void sockets_observe(struct sockets *sockets, const struct call *call)
{
	enum action action = call_action(call);
	struct socket_state *socket;
	struct address address;
	struct fd_view fd;

	if (!(ACTION_BIT(action) & SOCKET_ACTIONS)) {
		if (call->row && call->row->classes & CLASS_NET &&
		    (action == ACT_PAIR || (action == ACT_NONE && call_is(call, "socket"))))
			observe_creation(sockets, call);
		return;
	}
	fd = call_first_fd(call);
	socket = sockets_find(sockets, &fd);
	if (!socket)
		return;
	if (action == ACT_CONNECT) {
		socket->endpoint = NULL;
		if (address_in_call(call, &address))
			socket->endpoint = intern(sockets, socket, DIRECTION_OUT, &address);
	} else if (action == ACT_BIND) {
		/* With port 0 the kernel chooses, and only the socket's details tell what. */
		if (call_succeeded(call) && address_in_call(call, &address) &&
		    (address.port || address.path.len))
			socket->endpoint = intern(sockets, socket, DIRECTION_IN, &address);
	} else if (!call_failed(call)) {
		observe_listener(sockets, call, &fd);
	}
}

void sockets_release(struct sockets *sockets)
{
	idmap_release(&sockets->recent, free);
	idmap_release(&sockets->older, free);
	idmap_release(&sockets->listeners, NULL);
	tally_release(&sockets->endpoints, NULL);
	buffer_release(&sockets->key);
}
