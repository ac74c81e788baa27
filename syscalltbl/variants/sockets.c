/* The sub-rows of socket, and of socket options: first by level, and then by option. */
#include <linux/netlink.h>
#include <netinet/in.h>
#include <sys/socket.h>

#include "../rows.h"

#define PEER_PIDFD 77

static const struct variant socket_variants[] = {
	{ AF_INET, { { "protocol", ENUM(ip_protocols) } } },
	{ AF_INET6, { { "protocol", ENUM(ip_protocols) } } },
	{ AF_NETLINK, { { "protocol", ENUM(netlink_protocols) } } },
	{ AF_PACKET, { { "protocol", &type_ethernet_protocol } } },
};

const struct selector socket_selector = SELECTOR(0, 2, ~0U, socket_variants);

#define GIVEN(type)                               \
	{ "optval", type, .count = FROM_ARG(4) }, \
	{                                         \
		"optlen", &type_int               \
	}
#define TAKEN(type)                                                          \
	{ "optval", type, AT_EXIT, .count = FROM_ARG(4), AS(OPTION_VALUE) }, \
	{                                                                    \
		"optlen", &type_socklen, AT_BOTH                             \
	}
#define OPTIONS(variants) .selector = &(const struct selector)SELECTOR(2, 3, ~0U, variants)

static const struct variant socket_settings[] = {
	{ SO_LINGER, { GIVEN(SIZED(&type_linger)) } },
	{ SO_ATTACH_FILTER, { GIVEN(SIZED(&type_socket_filter)) } },
	{ SO_ATTACH_REUSEPORT_CBPF, { GIVEN(SIZED(&type_socket_filter)) } },
};

static const struct variant ip_settings[] = {
	{ IP_ADD_MEMBERSHIP, { GIVEN(SIZED(&type_ipv4_membership)) } },
	{ IP_DROP_MEMBERSHIP, { GIVEN(SIZED(&type_ipv4_membership)) } },
};

static const struct variant ipv6_settings[] = {
	{ IPV6_ADD_MEMBERSHIP, { GIVEN(SIZED(&type_ipv6_membership)) } },
	{ IPV6_DROP_MEMBERSHIP, { GIVEN(SIZED(&type_ipv6_membership)) } },
	{ IPV6_JOIN_ANYCAST, { GIVEN(SIZED(&type_ipv6_membership)) } },
	{ IPV6_LEAVE_ANYCAST, { GIVEN(SIZED(&type_ipv6_membership)) } },
};

#define SET(names)                                                    \
	{                                                             \
		{ "optname", ENUM(names) }, GIVEN(&type_option_bytes) \
	}

static const struct variant setsockopt_levels[] = {
	{ SOL_SOCKET, SET(socket_options), OPTIONS(socket_settings) },
	{ SOL_IP, SET(ip_options), OPTIONS(ip_settings) },
	{ SOL_IPV6, SET(ipv6_options), OPTIONS(ipv6_settings) },
	{ IPPROTO_TCP, SET(tcp_options) },
	{ IPPROTO_UDP, SET(udp_options) },
	{ SOL_PACKET, SET(packet_options) },
	{ SOL_NETLINK, SET(netlink_options) },
};

const struct selector setsockopt_selector = SELECTOR(1, 2, ~0U, setsockopt_levels);

static const struct variant socket_queries[] = {
	{ SO_ERROR, { TAKEN(SIZED(&type_errno)) }, .action = ACT_SOCKET_ERROR },
	{ SO_LINGER, { TAKEN(SIZED(&type_linger)) } },
	{ SO_PEERCRED, { TAKEN(SIZED(&type_credentials)) } },
	{ PEER_PIDFD, { TAKEN(SIZED(&type_fd)) } },
};

static const struct variant netlink_queries[] = {
	{ NETLINK_LIST_MEMBERSHIPS, { TAKEN(&type_option_list) } },
};

#define GET(names)                                                    \
	{                                                             \
		{ "optname", ENUM(names) }, TAKEN(&type_option_bytes) \
	}

static const struct variant getsockopt_levels[] = {
	{ SOL_SOCKET, GET(socket_read_options), OPTIONS(socket_queries) },
	{ SOL_IP, GET(ip_read_options) },
	{ SOL_IPV6, GET(ipv6_read_options) },
	{ IPPROTO_TCP, GET(tcp_options) },
	{ IPPROTO_UDP, GET(udp_options) },
	{ SOL_PACKET, GET(packet_options) },
	{ SOL_NETLINK, GET(netlink_options), OPTIONS(netlink_queries) },
};

const struct selector getsockopt_selector = SELECTOR(1, 2, ~0U, getsockopt_levels);
