/* The sub-rows of socket, and of socket options: first by level, and then by option. */
#include "../rows.h"
#include "../sockets/sockets.h"

#define PROTOCOLS(family, type)                 \
	{                                       \
		K_##family,                     \
		{                               \
			{ "protocol", (type) }, \
		}                               \
	}

/* strace keeps the number of an AX.25 protocol, whatever -X says. */
static const struct type ax25_protocol = { show_noted, .names = &ax25_protocols, .size = BYTES(4),
					   .base = BASE_HEX };

static const struct variant socket_variants[] = {
	PROTOCOLS(AF_INET, ENUM(ip_protocols)),
	PROTOCOLS(AF_INET6, ENUM(ip_protocols)),
	PROTOCOLS(AF_NETLINK, ENUM(netlink_protocols)),
	PROTOCOLS(AF_PACKET, &type_ethernet_protocol),
	PROTOCOLS(AF_AX25, &ax25_protocol),
	PROTOCOLS(AF_BLUETOOTH, ENUM(bluetooth_protocols)),
	PROTOCOLS(AF_CAIF, ENUM(caif_protocols)),
	PROTOCOLS(AF_CAN, ENUM(can_protocols)),
	PROTOCOLS(AF_ISDN, ENUM(isdn_protocols)),
	PROTOCOLS(AF_KCM, ENUM(kcm_protocols)),
	PROTOCOLS(AF_NFC, ENUM(nfc_protocols)),
	PROTOCOLS(AF_PHONET, ENUM(phonet_protocols)),
	PROTOCOLS(AF_RXRPC, ENUM(address_families)),
	PROTOCOLS(AF_SMC, ENUM(smc_socket_protocols)),
};

const struct selector socket_selector = SELECTOR(0, 2, ~0U, socket_variants);

/* clang-format off */
#define GIVEN(type) { "optval", &(type), .count = FROM_ARG(4) }, { "optlen", &type_int }
#define TAKEN(type)								\
	{ "optval", &(type), AT_EXIT, .count = FROM_ARG(4), AS(OPTION_VALUE) },	\
	{ "optlen", &type_socklen, AT_BOTH }

#define SET(option, type) { K_##option, { GIVEN(type) } }
#define GET(option, type) { K_##option, { TAKEN(type) } }

/* A level's options have @names, and values of @type unless VALUES() lists them. */
#define SET_AT(level, names, type, ...) \
	{ K_##level, { { "optname", ENUM(names) }, GIVEN(type) }, __VA_ARGS__ }
#define GET_AT(level, names, type, ...) \
	{ K_##level, { { "optname", ENUM(names) }, TAKEN(type) }, __VA_ARGS__ }
#define VALUES(variants) .selector = &(const struct selector)SELECTOR(2, 3, ~0U, variants)

/* The options at SOL_SOCKET that are an int, however long the program says that they are. */
#define INT_OPTIONS(AS_INT)									\
	AS_INT(SO_DEBUG), AS_INT(SO_REUSEADDR), AS_INT(SO_DONTROUTE), AS_INT(SO_BROADCAST),	\
	AS_INT(SO_SNDBUF), AS_INT(SO_RCVBUF), AS_INT(SO_KEEPALIVE), AS_INT(SO_OOBINLINE),	\
	AS_INT(SO_NO_CHECK), AS_INT(SO_PRIORITY), AS_INT(SO_BSDCOMPAT), AS_INT(SO_REUSEPORT),	\
	AS_INT(SO_PASSCRED), AS_INT(SO_RCVLOWAT), AS_INT(SO_SNDLOWAT), AS_INT(SO_DETACH_FILTER),\
	AS_INT(SO_TIMESTAMP_OLD), AS_INT(SO_ACCEPTCONN), AS_INT(SO_SNDBUFFORCE),		\
	AS_INT(SO_RCVBUFFORCE), AS_INT(SO_PASSSEC), AS_INT(SO_TIMESTAMPNS_OLD), AS_INT(SO_MARK),\
	AS_INT(SO_TIMESTAMPING_OLD), AS_INT(SO_RXQ_OVFL), AS_INT(SO_WIFI_STATUS),		\
	AS_INT(SO_PEEK_OFF), AS_INT(SO_NOFCS), AS_INT(SO_LOCK_FILTER),				\
	AS_INT(SO_SELECT_ERR_QUEUE), AS_INT(SO_BUSY_POLL), AS_INT(SO_INCOMING_CPU),		\
	AS_INT(SO_CNX_ADVICE), AS_INT(SO_INCOMING_NAPI_ID), AS_INT(SO_ZEROCOPY),		\
	AS_INT(SO_TIMESTAMP_NEW), AS_INT(SO_TIMESTAMPNS_NEW), AS_INT(SO_TIMESTAMPING_NEW),	\
	AS_INT(SO_DETACH_REUSEPORT_BPF), AS_INT(SO_PREFER_BUSY_POLL),				\
	AS_INT(SO_BUSY_POLL_BUDGET), AS_INT(SO_RESERVE_MEM), AS_INT(SO_RCVMARK),		\
	AS_INT(SO_PASSPIDFD), AS_INT(SO_RCVPRIORITY), AS_INT(SO_PASSRIGHTS), AS_INT(SO_INQ)
#define SET_INT(option) { K_##option, { GIVEN(option_int) } }
#define GET_INT(option) { K_##option, { TAKEN(option_int_answer) } }

/* The levels whose options have names, and values that are not decoded. */
#define PLAIN_LEVELS(AT_LEVEL)						\
	AT_LEVEL(SOL_UDP, udp_options, type_option_bytes),		\
	AT_LEVEL(AF_VSOCK, vsock_options, type_option_bytes),		\
	AT_LEVEL(SOL_CAN_RAW, can_raw_options, type_option_bytes),	\
	AT_LEVEL(SOL_SCTP, sctp_options, type_option_bytes),		\
	AT_LEVEL(SOL_IPX, ipx_options, type_option_bytes),		\
	AT_LEVEL(SOL_AX25, ax25_options, type_option_bytes),		\
	AT_LEVEL(SOL_IRDA, irda_options, type_option_bytes),		\
	AT_LEVEL(SOL_LLC, llc_options, type_option_bytes),		\
	AT_LEVEL(SOL_DCCP, dccp_options, type_option_bytes),		\
	AT_LEVEL(SOL_RXRPC, rxrpc_options, type_option_bytes),		\
	AT_LEVEL(SOL_PPPOL2TP, pppol2tp_options, type_option_bytes),	\
	AT_LEVEL(SOL_BLUETOOTH, bluetooth_options, type_option_bytes),	\
	AT_LEVEL(SOL_PNPIPE, phonet_options, type_option_bytes),	\
	AT_LEVEL(SOL_RDS, rds_options, type_option_bytes),		\
	AT_LEVEL(SOL_IUCV, iucv_options, type_option_bytes),		\
	AT_LEVEL(SOL_CAIF, caif_options, type_option_bytes),		\
	AT_LEVEL(SOL_ALG, algorithm_options, type_option_bytes),	\
	AT_LEVEL(SOL_NFC, nfc_options, type_option_bytes),		\
	AT_LEVEL(SOL_KCM, kcm_options, type_option_bytes),		\
	AT_LEVEL(SOL_TLS, tls_options, type_option_bytes),		\
	AT_LEVEL(SOL_XDP, xdp_options, type_option_bytes)
/* clang-format on */

static const struct variant socket_settings[] = {
	INT_OPTIONS(SET_INT),
	SET(SO_LINGER, option_linger),
	SET(SO_ATTACH_FILTER, option_filter),
	SET(SO_ATTACH_REUSEPORT_CBPF, option_filter),
	SET(SO_TXREHASH, option_rehash),
};

static const struct variant ip_settings[] = {
	SET(IP_ADD_MEMBERSHIP, option_ipv4_membership),
	SET(IP_DROP_MEMBERSHIP, option_ipv4_membership),
	SET(MCAST_JOIN_GROUP, option_group),
	SET(MCAST_LEAVE_GROUP, option_group),
	SET(IP_LOCAL_PORT_RANGE, option_port_range),
};

static const struct variant ipv6_settings[] = {
	SET(IPV6_ADD_MEMBERSHIP, option_ipv6_membership),
	SET(IPV6_DROP_MEMBERSHIP, option_ipv6_membership),
	SET(IPV6_JOIN_ANYCAST, option_ipv6_membership),
	SET(IPV6_LEAVE_ANYCAST, option_ipv6_membership),
	SET(MCAST_JOIN_GROUP, option_group),
	SET(MCAST_LEAVE_GROUP, option_group),
};

static const struct variant tcp_settings[] = { SET(TCP_AO_ADD_KEY, option_tcp_key) };
static const struct variant raw_settings[] = { SET(ICMP_FILTER, option_icmp_filter) };

static const struct variant packet_settings[] = {
	SET(PACKET_ADD_MEMBERSHIP, option_packet_membership),
	SET(PACKET_DROP_MEMBERSHIP, option_packet_membership),
	SET(PACKET_RX_RING, option_packet_ring),
	SET(PACKET_TX_RING, option_packet_ring),
};

static const struct variant tipc_settings[] = {
	SET(TIPC_IMPORTANCE, option_tipc_importance),
	SET(TIPC_GROUP_JOIN, option_tipc_group),
};

static const struct variant setsockopt_levels[] = {
	SET_AT(SOL_SOCKET, socket_options, type_option_bytes, VALUES(socket_settings)),
	SET_AT(SOL_IP, ip_write_options, type_option_bytes, VALUES(ip_settings)),
	SET_AT(SOL_IPV6, ipv6_options, type_option_bytes, VALUES(ipv6_settings)),
	SET_AT(SOL_TCP, tcp_options, type_option_bytes, VALUES(tcp_settings)),
	SET_AT(SOL_RAW, raw_options, type_option_bytes, VALUES(raw_settings)),
	SET_AT(SOL_PACKET, packet_options, type_option_bytes, VALUES(packet_settings)),
	SET_AT(SOL_NETLINK, netlink_options, option_int),
	SET_AT(SOL_TIPC, tipc_options, option_int, VALUES(tipc_settings)),
	PLAIN_LEVELS(SET_AT),
};

const struct selector setsockopt_selector = SELECTOR(1, 2, ~0U, setsockopt_levels);

static const struct variant socket_queries[] = {
	INT_OPTIONS(GET_INT),
	{ K_SO_ERROR, { TAKEN(option_error) }, .action = ACT_SOCKET_ERROR },
	GET(SO_LINGER, option_linger_answer),
	GET(SO_PEERCRED, option_credentials),
	GET(SO_GET_FILTER, option_filter_answer),
	GET(SO_TXREHASH, option_rehash_answer),
	GET(SO_PEERPIDFD, option_pidfd),
};

static const struct variant ip_queries[] = {
	GET(IP_LOCAL_PORT_RANGE, option_port_range),
	GET(IP_PROTOCOL, option_protocol),
};

static const struct variant raw_queries[] = { GET(ICMP_FILTER, option_icmp_filter) };
static const struct variant packet_queries[] = { GET(PACKET_STATISTICS, option_packet_statistics) };
static const struct variant netlink_queries[] = { GET(NETLINK_LIST_MEMBERSHIPS, option_list) };

static const struct variant tipc_queries[] = {
	GET(TIPC_IMPORTANCE, option_tipc_importance),
	GET(TIPC_GROUP_JOIN, option_tipc_group),
};

static const struct variant getsockopt_levels[] = {
	GET_AT(SOL_SOCKET, socket_read_options, type_option_bytes, VALUES(socket_queries)),
	GET_AT(SOL_IP, ip_read_options, type_option_bytes, VALUES(ip_queries)),
	GET_AT(SOL_IPV6, ipv6_read_options, type_option_bytes),
	GET_AT(SOL_TCP, tcp_options, type_option_bytes),
	GET_AT(SOL_RAW, raw_options, type_option_bytes, VALUES(raw_queries)),
	GET_AT(SOL_PACKET, packet_options, type_option_bytes, VALUES(packet_queries)),
	GET_AT(SOL_NETLINK, netlink_options, option_int, VALUES(netlink_queries)),
	GET_AT(SOL_TIPC, tipc_options, option_int, VALUES(tipc_queries)),
	PLAIN_LEVELS(GET_AT),
};

const struct selector getsockopt_selector = SELECTOR(1, 2, ~0U, getsockopt_levels);
