/* The one reader of socket addresses. */
#include <arpa/inet.h>
#include <sys/un.h>

#include "syscalltbl/messages.h"

static struct span unix_path(struct span path)
{
	path.len = MIN(path.len, sizeof(((struct sockaddr_un *)0)->sun_path));
	if (path.len && path.bytes[0])
		path.len = strnlen(path.bytes, path.len);
	return path;
}

bool address_parse(struct socket_address *address, struct span raw)
{
	const u8 *bytes = (const u8 *)raw.bytes;
	size_t start = sizeof(sa_family_t), size = 0;

	*address = (struct socket_address){ raw.len > start ? load_unsigned(bytes, start) : 0 };
	if (address->family == AF_UNIX) {
		address->path = unix_path((struct span){ raw.bytes + start, raw.len - start });
		return true;
	}
	if (address->family == AF_INET) {
		start = offsetof(struct sockaddr_in, sin_addr);
		size = sizeof(struct in_addr);
	} else if (address->family == AF_INET6) {
		start = offsetof(struct sockaddr_in6, sin6_addr);
		size = sizeof(struct in6_addr);
	}
	if (!size || raw.len < start + size)
		return false;
	address->port = bytes[2] << 8 | bytes[3];
	address->ip = bytes + start;
	return true;
}

static struct socket_address ip_address(u16 family, const u8 *ip, u32 port)
{
	if (!family_is_inet(family))
		return (struct socket_address){ family };
	return (struct socket_address){ family, port, ip };
}

struct socket_address address_of_socket(const struct fd_view *fd)
{
	if (fd->socket->family == AF_UNIX)
		return (struct socket_address){ AF_UNIX, .path = unix_path(fd->unix_address) };
	return ip_address(fd->socket->family, fd->socket->address, fd->socket->port);
}

struct socket_address address_of_peer(const struct fd_view *fd)
{
	if (fd->socket->family == AF_UNIX && fd->home)
		return (struct socket_address){ AF_UNIX, .path = unix_path(fd_home(fd)) };
	return ip_address(fd->socket->family, fd->socket->peer_address, fd->socket->peer_port);
}

void address_print_ip(struct buffer *out, u16 family, const u8 *ip, u32 port)
{
	char text[INET6_ADDRSTRLEN];

	if (family == AF_INET6) {
		buffer_char(out, '[');
		buffer_text(out, inet_ntop(AF_INET6, ip, text, sizeof(text)));
		buffer_text(out, "]:");
	} else {
		for (int i = 0; i < 4; i++) {
			buffer_unsigned(out, ip[i]);
			buffer_char(out, i < 3 ? '.' : ':');
		}
	}
	buffer_unsigned(out, port);
}
