/* The state of each socket, and the endpoint that it belongs to. */
#include <netinet/in.h>
#include <stdlib.h>

#include "private.h"

enum {
	GENERATION_SIZE = 32 * 1024,
	ENDPOINTS_MAX = 128 * 1024, /* Further ones lose their address. */
};

static u16 type_of(const struct socket_info *info)
{
	if (info->type)
		return info->type;
	return info->protocol == IPPROTO_TCP ? SOCK_STREAM :
	       info->protocol == IPPROTO_UDP ? SOCK_DGRAM :
					       0;
}

struct socket_state *socket_find(struct socket_memory *sockets, const struct fd_view *fd)
{
	u64 inode = socket_inode(fd->name);
	struct socket_state *socket;

	if (!inode)
		return NULL;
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
	if (fd->socket) {
		socket->family = socket->family ?: fd->socket->family;
		socket->type = socket->type ?: type_of(fd->socket);
	}
	return socket;
}

static const char *protocol_name(u16 family, u16 type)
{
	if (family_is_inet(family))
		return type == SOCK_STREAM ? "tcp" : type == SOCK_DGRAM ? "udp" : "ip";
	return family == AF_UNIX ? "unix" : family == AF_NETLINK ? "netlink" : "socket";
}

/* An abstract name gets "@" for each NUL, as in ss(8). */
static void print_address(struct buffer *out, const struct socket_address *address)
{
	if (address->ip)
		address_print_ip(out, address->family, address->ip, address->port);
	for (size_t i = 0; i < address->path.len; i++)
		buffer_char(out, address->path.bytes[i] ?: '@');
}

static const struct endpoint *intern(struct socket_memory *sockets,
				     const struct socket_state *socket, enum direction direction,
				     const struct socket_address *address)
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
		.key = tally_key(endpoint),
	};
	return endpoint;
}

/* For a socket that was set up out of our sight: what the kernel says of it. */
static const struct endpoint *endpoint_from_details(struct socket_memory *sockets,
						    struct socket_state *socket,
						    const struct fd_view *fd)
{
	struct socket_address own, peer;
	const struct endpoint *listener;

	if (!fd->socket || !fd->socket->state)
		return NULL;
	own = address_of_socket(fd);
	peer = address_of_peer(fd);
	if (peer.path.len)
		return intern(sockets, socket, DIRECTION_OUT, &peer);
	if (!own.port && !own.path.len)
		return NULL;
	if (!peer.port)
		return intern(sockets, socket, DIRECTION_IN, &own);
	listener = idmap_get(&sockets->listeners, own.port);
	if (listener && socket->type == SOCK_STREAM)
		return listener;
	socket->is_guessed = true;
	if (own.port < FIRST_EPHEMERAL_PORT && peer.port >= FIRST_EPHEMERAL_PORT)
		return intern(sockets, socket, DIRECTION_IN, &own);
	return intern(sockets, socket, DIRECTION_UNKNOWN, &peer);
}

/*
 * A datagram goes to the address that its call gives. Only a socket that has waited to be spoken to
 * is a server, whose answers all count towards its own address.
 */
static bool is_client_by_address(const struct socket_state *socket, const struct call *call)
{
	if (socket->type == SOCK_STREAM || socket->type == SOCK_SEQPACKET)
		return false;
	if (socket->endpoint && socket->endpoint->direction == DIRECTION_OUT)
		return call_action(call) == ACT_WRITE;
	return socket->has_sent || (call_action(call) == ACT_WRITE && !socket->has_received);
}

const struct endpoint *endpoint_of(struct socket_memory *sockets, struct socket_state *socket,
				   const struct call *call, u32 index, const struct fd_view *fd)
{
	enum action action = call_action(call);
	struct socket_address address;

	if (call_connects(call) && call_address(call, 0, &address))
		return intern(sockets, socket, DIRECTION_OUT, &address);
	if (action == ACT_BIND && call_address(call, 0, &address))
		return intern(sockets, socket, DIRECTION_IN, &address);
	if (call->row->classes & CLASS_NET && (action == ACT_READ || action == ACT_WRITE) &&
	    is_client_by_address(socket, call) && call_address(call, index, &address)) {
		socket->has_sent = true;
		return intern(sockets, socket, DIRECTION_OUT, &address);
	}
	socket->has_received |= action == ACT_READ;
	if (!socket->endpoint && (!socket->has_sent || (fd->socket && fd->socket->peer_port)))
		socket->endpoint = endpoint_from_details(sockets, socket, fd);
	return socket->endpoint ?:
		       intern(sockets, socket, DIRECTION_UNKNOWN, &(struct socket_address){ 0 });
}

/* A client may bind its own socket for datagrams, and nearly any program asks nscd or syslog. */
void endpoints_note_role(struct socket_memory *sockets, const struct call *call,
			 const struct endpoint *endpoint)
{
	u64 roles = (u64)idmap_get(&sockets->roles, call->thread->pid), role = 0;

	if (endpoint->direction == DIRECTION_IN && !span_starts_with(endpoint->protocol, "udp"))
		role = PROCESS_SERVES;
	else if (endpoint->direction == DIRECTION_OUT &&
		 !span_starts_with(endpoint->protocol, "unix"))
		role = PROCESS_CONNECTS;
	if (role & ~roles)
		idmap_put(&sockets->roles, call->thread->pid, (void *)(roles | role));
}

static void learn_creation(struct socket_memory *sockets, const struct call *call, u64 family)
{
	struct fd_view fd;
	u64 type;

	call_read_flags(call, &type);
	record_for_each_fd(&call->exit->head, fd) {
		struct socket_state *socket = socket_find(sockets, &fd);

		if (socket)
			*socket = (struct socket_state){ NULL, family, type & SOCKET_TYPE_MASK };
	}
}

static void learn_listener(struct socket_memory *sockets, struct socket_state *listener,
			   const struct call *call, const struct fd_view *fd)
{
	const struct endpoint *endpoint = endpoint_of(sockets, listener, call, 0, fd);
	struct socket_state *socket, inherited;
	struct fd_view accepted = call_result_fd(call);

	listener->listens = true;
	endpoints_note_role(sockets, call, endpoint);
	if (fd->socket && fd->socket->port && family_is_inet(listener->family) &&
	    listener->endpoint)
		idmap_put(&sockets->listeners, fd->socket->port, (void *)endpoint);
	inherited = (struct socket_state){ listener->endpoint, listener->family, listener->type };
	socket = socket_find(sockets, &accepted);
	if (socket)
		*socket = inherited;
}

void endpoints_learn(struct socket_memory *sockets, const struct call *call)
{
	enum action action = call_action(call);
	struct socket_address address;
	struct socket_state *socket;
	struct fd_view fd;
	u64 family;

	if (call->exit && call_value(call, ROLE_FAMILY, &family))
		learn_creation(sockets, call, family);
	if (!(ACTION_BIT(action) & SOCKET_SETUP_ACTIONS) && !call_connects(call))
		return;
	fd = call_first_fd(call);
	socket = socket_find(sockets, &fd);
	if (!socket)
		return;
	if (call_connects(call)) {
		if (call->error == EISCONN)
			return;
		socket->endpoint = NULL;
		socket->is_guessed = false;
		if (call_address(call, 0, &address))
			socket->endpoint = intern(sockets, socket, DIRECTION_OUT, &address);
		if (socket->endpoint)
			endpoints_note_role(sockets, call, socket->endpoint);
	} else if (action == ACT_BIND) {
		/* With port 0 the kernel chooses, and only the socket's details tell what. */
		if (call_succeeded(call) && call_address(call, 0, &address) &&
		    (address.port || address.path.len))
			socket->endpoint = intern(sockets, socket, DIRECTION_IN, &address);
	} else if (!call_failed(call)) {
		learn_listener(sockets, socket, call, &fd);
	}
}

void endpoints_release(struct socket_memory *sockets)
{
	idmap_release(&sockets->recent, free);
	idmap_release(&sockets->older, free);
	idmap_release(&sockets->listeners, NULL);
	idmap_release(&sockets->roles, NULL);
	tally_release(&sockets->endpoints, NULL);
	buffer_release(&sockets->key);
}
