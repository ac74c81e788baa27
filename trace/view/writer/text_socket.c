/* What strace's -yy says about a socket. */
#include <arpa/inet.h>
#include <linux/netlink.h>

#include "private.h"

static const struct protocol {
	u16 type;
	u16 number; /* 0 for any. */
	bool has_endpoints;
	const char *ipv4, *ipv6;
} protocols[] = {
	{ SOCK_RAW, 0, false, "RAW", "RAWv6" },
	{ SOCK_STREAM, IPPROTO_TCP, true, "TCP", "TCPv6" },
	{ SOCK_STREAM, IPPROTO_MPTCP, true, "MPTCP", "MPTCPv6" },
	{ SOCK_STREAM, IPPROTO_SCTP, true, "SCTP", "SCTPv6" },
	{ SOCK_SEQPACKET, IPPROTO_SCTP, true, "SCTP", "SCTPv6" },
	{ SOCK_DGRAM, IPPROTO_UDP, true, "UDP", "UDPv6" },
	{ SOCK_DGRAM, IPPROTO_UDPLITE, true, "UDPLITE", "UDPLITEv6" },
	{ SOCK_DGRAM, IPPROTO_ICMP, false, "PING", "PINGv6" },
	{ SOCK_DGRAM, IPPROTO_ICMPV6, false, "PING", "PINGv6" },
	{ SOCK_DCCP, IPPROTO_DCCP, true, "DCCP", "DCCPv6" },
};

#define NETLINK(name) [NETLINK_##name] = #name

static const char *const netlink_protocols[] = {
	NETLINK(ROUTE),	    NETLINK(UNUSED),   NETLINK(USERSOCK),      NETLINK(FIREWALL),
	NETLINK(SOCK_DIAG), NETLINK(NFLOG),    NETLINK(XFRM),	       NETLINK(SELINUX),
	NETLINK(ISCSI),	    NETLINK(AUDIT),    NETLINK(FIB_LOOKUP),    NETLINK(CONNECTOR),
	NETLINK(NETFILTER), NETLINK(IP6_FW),   NETLINK(DNRTMSG),       NETLINK(KOBJECT_UEVENT),
	NETLINK(GENERIC),   NETLINK(ECRYPTFS), NETLINK(SCSITRANSPORT), NETLINK(RDMA),
	NETLINK(CRYPTO),    NETLINK(SMC),
};

static const struct protocol *internet_protocol(const struct socket_info *socket)
{
	if (!family_is_inet(socket->family))
		return NULL;
	for (size_t i = 0; i < ARRAY_SIZE(protocols); i++) {
		const struct protocol *protocol = &protocols[i];

		/* A socket's protocol 0 is the default of its type, which comes first here. */
		if (protocol->type == socket->type && (!protocol->number || !socket->protocol ||
						       protocol->number == socket->protocol))
			return protocol;
	}
	return NULL;
}

const char *socket_protocol_name(const struct socket_info *socket)
{
	const struct protocol *protocol = internet_protocol(socket);

	if (protocol)
		return socket->family == AF_INET ? protocol->ipv4 : protocol->ipv6;
	if (socket->family == AF_UNIX)
		return socket->type == SOCK_STREAM ? "UNIX-STREAM" : "UNIX";
	return socket->family == AF_NETLINK ? "NETLINK" : NULL;
}

static void add_internet(struct buffer *out, const struct socket_info *socket)
{
	address_print_ip(out, socket->family, socket->address, socket->port);
	if (socket->peer_port) {
		buffer_text(out, "->");
		address_print_ip(out, socket->family, socket->peer_address, socket->peer_port);
	}
}

static void add_unix(struct buffer *out, const struct fd_view *fd, enum hex_mode hex)
{
	struct span address = fd->unix_address;

	buffer_unsigned(out, fd->socket->inode);
	if (fd->socket->peer_inode) {
		buffer_text(out, "->");
		buffer_unsigned(out, fd->socket->peer_inode);
	}
	if (!address.len)
		return;
	buffer_char(out, ',');
	if (address.bytes[0]) {
		address.len = strnlen(address.bytes, address.len);
	} else {
		buffer_char(out, '@');
		address = (struct span){ address.bytes + 1, address.len - 1 };
	}
	quote(out, address, QUOTE_STRING, hex);
}

static void add_netlink(struct buffer *out, const struct socket_info *socket)
{
	if (socket->protocol < ARRAY_SIZE(netlink_protocols) && netlink_protocols[socket->protocol])
		buffer_text(out, netlink_protocols[socket->protocol]);
	else
		buffer_unsigned(out, socket->protocol);
	buffer_char(out, ':');
	buffer_unsigned(out, socket->port);
}

bool describe_socket(struct buffer *out, const struct fd_view *fd, enum hex_mode hex)
{
	const struct socket_info *socket = fd->socket;
	const struct protocol *internet = internet_protocol(socket);
	const char *name = socket_protocol_name(socket);

	if (!name)
		return false;
	buffer_text(out, name);
	buffer_text(out, ":[");
	if (socket->family == AF_UNIX)
		add_unix(out, fd, hex);
	else if (socket->port && socket->family == AF_NETLINK)
		add_netlink(out, socket);
	else if (socket->port && internet && internet->has_endpoints)
		add_internet(out, socket);
	else
		buffer_unsigned(out, socket->inode);
	buffer_char(out, ']');
	return true;
}
