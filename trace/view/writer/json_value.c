/* Fds as JSON objects. */
#include <sys/socket.h>

#include "json.h"
#include "private.h"

static void add_number(struct buffer *out, const char *key, u64 value)
{
	buffer_text(out, ",\"");
	buffer_text(out, key);
	buffer_text(out, "\":");
	json_unsigned(out, value);
}

static void add_endpoint(struct buffer *out, const char *key, u16 family, const u8 *address,
			 u32 port)
{
	if (!port)
		return;
	buffer_text(out, ",\"");
	buffer_text(out, key);
	buffer_text(out, "\":\"");
	address_print_ip(out, family, address, port);
	buffer_char(out, '"');
}

static void add_unix_address(struct buffer *out, struct span address)
{
	if (!address.len)
		return;
	buffer_char(out, ',');
	if (address.bytes[0])
		json_text_member(out, "local", address.bytes, strnlen(address.bytes, address.len));
	else
		json_text_member(out, "abstract", address.bytes + 1, address.len - 1);
}

static void add_socket(struct buffer *out, const struct fd_view *fd)
{
	const struct socket_info *socket = fd->socket;
	const char *protocol = socket_protocol_name(socket);

	buffer_text(out, ",\"socket\":{\"inode\":");
	json_unsigned(out, socket->inode);
	if (protocol) {
		buffer_char(out, ',');
		json_text_member(out, "protocol", protocol, strlen(protocol));
	}
	if (family_is_inet(socket->family)) {
		add_endpoint(out, "local", socket->family, socket->address, socket->port);
		add_endpoint(out, "peer", socket->family, socket->peer_address, socket->peer_port);
	} else if (socket->family == AF_UNIX) {
		add_unix_address(out, fd->unix_address);
		if (socket->peer_inode)
			add_number(out, "peer_inode", socket->peer_inode);
	}
	buffer_char(out, '}');
}

static void add_details(struct buffer *out, const struct fd_info *info)
{
	if (info->kind == FD_CHAR || info->kind == FD_BLOCK) {
		add_number(out, "major", info->id >> MINOR_BITS);
		add_number(out, "minor", info->id & MINOR_MASK);
	} else if (info->kind == FD_EVENTFD) {
		add_number(out, "count", info->detail);
	} else if (info->kind == FD_PIDFD) {
		add_number(out, "pid", (u32)info->detail);
	}
}

void json_fd(struct buffer *out, const struct fd_view *fd)
{
	buffer_text(out, "{\"fd\":");
	buffer_signed(out, fd->number);
	if (fd->is_fixed)
		buffer_text(out, ",\"fixed\":true");
	if (fd->info) {
		if (fd->name.len) {
			buffer_char(out, ',');
			json_text_member(out, "path", fd->name.bytes, fd->name.len);
		}
		buffer_text(out, ",\"kind\":\"");
		buffer_text(out, fd_kind_name(fd->info->kind));
		buffer_char(out, '"');
		if (fd->info->flags & FD_DELETED)
			buffer_text(out, ",\"deleted\":true");
		if (fd_has_details(fd->info))
			add_details(out, fd->info);
	}
	if (fd->socket)
		add_socket(out, fd);
	buffer_char(out, '}');
}
