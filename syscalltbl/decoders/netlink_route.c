/* The messages of NETLINK_ROUTE about links, addresses, routes and neighbours. */
#include <linux/rtnetlink.h>

#include "netlink.h"

#define TEXT CHARS(1)
#define FAMILY(name)                               \
	{                                          \
		name, ENUM_OF(1, address_families) \
	}

static void show_ip_address(const struct decoder *d, const struct value *v)
{
	if (v->count == 4 || v->count == 16)
		show_at(d, v->name, v->count == 4 ? &type_ipv4 : &type_ipv6, v->bytes);
	else
		put_limited(d, v->name, v->bytes, v->count, STRING_HEX);
}

static const struct type ip_address = { show_ip_address, .element = &type_u8, .length = 16 };

static const struct type link =
	STRUCT(FAMILY("ifi_family"), { "ifi_type", ENUM_OF(2, hardware_types) },
	       { "ifi_index", &type_interface }, { "ifi_flags", FLAGS(link_flags) },
	       { "ifi_change", &type_xint });

#define COUNTERS(type)                                                                            \
	{ "rx_packets", type }, { "tx_packets", type }, { "rx_bytes", type },                     \
		{ "tx_bytes", type }, { "rx_errors", type }, { "tx_errors", type },               \
		{ "rx_dropped", type }, { "tx_dropped", type }, { "multicast", type },            \
		{ "collisions", type }, { "rx_length_errors", type }, { "rx_over_errors", type }, \
		{ "rx_crc_errors", type }, { "rx_frame_errors", type },                           \
		{ "rx_fifo_errors", type }, { "rx_missed_errors", type },                         \
		{ "tx_aborted_errors", type }, { "tx_carrier_errors", type },                     \
		{ "tx_fifo_errors", type }, { "tx_heartbeat_errors", type },                      \
		{ "tx_window_errors", type }, { "rx_compressed", type },                          \
		{ "tx_compressed", type },                                                        \
	{                                                                                         \
		"rx_nohandler", type                                                              \
	}

static const struct type link_counters = STRUCT(COUNTERS(&type_uint));
static const struct type link_counters64 = STRUCT(COUNTERS(&type_u64),
						  { "rx_otherhost_dropped", &type_u64 });

static const struct type link_map = STRUCT({ "mem_start", &type_x64 }, { "mem_end", &type_x64 },
					   { "base_addr", &type_x64 }, { "irq", &type_u16 },
					   { "dma", &type_u8 }, { "port", &type_u8 });

static const struct attribute link_attributes[] = {
	ATTRIBUTE(IFLA_ADDRESS, &type_link_address),
	ATTRIBUTE(IFLA_BROADCAST, &type_link_address),
	ATTRIBUTE(IFLA_IFNAME, TEXT),
	ATTRIBUTE(IFLA_MTU, &type_uint),
	ATTRIBUTE(IFLA_LINK, &type_uint),
	ATTRIBUTE(IFLA_QDISC, TEXT),
	ATTRIBUTE(IFLA_STATS, &link_counters),
	ATTRIBUTE(IFLA_MASTER, &type_uint),
	ATTRIBUTE(IFLA_WIRELESS, NULL),
	ATTRIBUTE(IFLA_PROTINFO, NULL),
	ATTRIBUTE(IFLA_TXQLEN, &type_uint),
	ATTRIBUTE(IFLA_MAP, &link_map),
	ATTRIBUTE(IFLA_WEIGHT, &type_uint),
	ATTRIBUTE(IFLA_OPERSTATE, &type_u8),
	ATTRIBUTE(IFLA_LINKMODE, &type_u8),
	ATTRIBUTE(IFLA_LINKINFO, NULL),
	ATTRIBUTE(IFLA_NET_NS_PID, &type_pid),
	ATTRIBUTE(IFLA_IFALIAS, TEXT),
	ATTRIBUTE(IFLA_NUM_VF, &type_uint),
	ATTRIBUTE(IFLA_VFINFO_LIST, NULL),
	ATTRIBUTE(IFLA_STATS64, &link_counters64),
	ATTRIBUTE(IFLA_AF_SPEC, NULL),
	ATTRIBUTE(IFLA_GROUP, &type_uint),
	ATTRIBUTE(IFLA_NET_NS_FD, &type_int),
	ATTRIBUTE(IFLA_EXT_MASK, FLAGS(link_filters)),
	ATTRIBUTE(IFLA_PROMISCUITY, &type_uint),
	ATTRIBUTE(IFLA_NUM_TX_QUEUES, &type_uint),
	ATTRIBUTE(IFLA_NUM_RX_QUEUES, &type_uint),
	ATTRIBUTE(IFLA_CARRIER, &type_u8),
	ATTRIBUTE(IFLA_PHYS_PORT_ID, NULL),
	ATTRIBUTE(IFLA_CARRIER_CHANGES, &type_uint),
	ATTRIBUTE(IFLA_PHYS_SWITCH_ID, NULL),
	ATTRIBUTE(IFLA_LINK_NETNSID, &type_int),
	ATTRIBUTE(IFLA_PHYS_PORT_NAME, TEXT),
	ATTRIBUTE(IFLA_PROTO_DOWN, &type_u8),
	ATTRIBUTE(IFLA_GSO_MAX_SEGS, &type_uint),
	ATTRIBUTE(IFLA_GSO_MAX_SIZE, &type_uint),
	ATTRIBUTE(IFLA_PAD, NULL),
	ATTRIBUTE(IFLA_XDP, NULL),
	ATTRIBUTE(IFLA_EVENT, &type_uint),
	ATTRIBUTE(IFLA_NEW_NETNSID, &type_int),
	ATTRIBUTE(IFLA_IF_NETNSID, &type_int),
	ATTRIBUTE(IFLA_CARRIER_UP_COUNT, &type_uint),
	ATTRIBUTE(IFLA_CARRIER_DOWN_COUNT, &type_uint),
	ATTRIBUTE(IFLA_NEW_IFINDEX, &type_interface),
	ATTRIBUTE(IFLA_MIN_MTU, &type_uint),
	ATTRIBUTE(IFLA_MAX_MTU, &type_uint),
	ATTRIBUTE(IFLA_PROP_LIST, NULL),
	ATTRIBUTE(IFLA_ALT_IFNAME, TEXT),
	ATTRIBUTE(IFLA_PERM_ADDRESS, &type_link_address),
	ATTRIBUTE(IFLA_PROTO_DOWN_REASON, NULL),
	ATTRIBUTE(IFLA_PARENT_DEV_NAME, TEXT),
	ATTRIBUTE(IFLA_PARENT_DEV_BUS_NAME, TEXT),
	ATTRIBUTE(IFLA_GRO_MAX_SIZE, &type_uint),
	ATTRIBUTE(IFLA_TSO_MAX_SIZE, &type_uint),
	ATTRIBUTE(IFLA_TSO_MAX_SEGS, &type_uint),
	ATTRIBUTE(IFLA_ALLMULTI, &type_uint),
	[62] = { "IFLA_DEVLINK_PORT", NULL },
	[63] = { "IFLA_GSO_IPV4_MAX_SIZE", &type_uint },
	[64] = { "IFLA_GRO_IPV4_MAX_SIZE", &type_uint },
	[65] = { "IFLA_DPLL_PIN", NULL },
	[66] = { "IFLA_MAX_PACING_OFFLOAD_HORIZON", NULL },
	[67] = { "IFLA_NETNS_IMMUTABLE", &type_u8 },
	[68] = { "IFLA_HEADROOM", &type_u16 },
	[69] = { "IFLA_TAILROOM", &type_u16 },
};

static const struct type address = STRUCT(FAMILY("ifa_family"), { "ifa_prefixlen", &type_u8 },
					  { "ifa_flags", FLAGS_OF(1, address_flags) },
					  { "ifa_scope", ENUM_OF(1, route_scopes) },
					  { "ifa_index", &type_interface });

static const struct type address_times = STRUCT({ "ifa_prefered", &type_uint },
						{ "ifa_valid", &type_uint },
						{ "cstamp", &type_uint }, { "tstamp", &type_uint });

static const struct attribute address_attributes[] = {
	ATTRIBUTE(IFA_ADDRESS, &ip_address),
	ATTRIBUTE(IFA_LOCAL, &ip_address),
	ATTRIBUTE(IFA_LABEL, TEXT),
	ATTRIBUTE(IFA_BROADCAST, &ip_address),
	ATTRIBUTE(IFA_ANYCAST, &ip_address),
	ATTRIBUTE(IFA_CACHEINFO, &address_times),
	ATTRIBUTE(IFA_MULTICAST, &ip_address),
	ATTRIBUTE(IFA_FLAGS, FLAGS(address_flags)),
	ATTRIBUTE(IFA_RT_PRIORITY, &type_uint),
	ATTRIBUTE(IFA_TARGET_NETNSID, &type_int),
	[11] = { "IFA_PROTO" },
};

static const struct type route = STRUCT(
	FAMILY("rtm_family"), { "rtm_dst_len", &type_u8 }, { "rtm_src_len", &type_u8 },
	{ "rtm_tos", &type_x8 }, { "rtm_table", ENUM_OF(1, route_tables) },
	{ "rtm_protocol", ENUM_OF(1, route_origins) }, { "rtm_scope", ENUM_OF(1, route_scopes) },
	{ "rtm_type", ENUM_OF(1, route_kinds) }, { "rtm_flags", FLAGS(route_flags) });

static const struct type route_usage = STRUCT(
	{ "rta_clntref", &type_uint }, { "rta_lastuse", &type_uint }, { "rta_expires", &type_uint },
	{ "rta_error", &type_uint }, { "rta_used", &type_uint }, { "rta_id", &type_xint },
	{ "rta_ts", &type_uint }, { "rta_tsage", &type_uint });

static const struct attribute route_attributes[] = {
	ATTRIBUTE(RTA_DST, &ip_address),
	ATTRIBUTE(RTA_SRC, &ip_address),
	ATTRIBUTE(RTA_IIF, &type_interface),
	ATTRIBUTE(RTA_OIF, &type_interface),
	ATTRIBUTE(RTA_GATEWAY, &ip_address),
	ATTRIBUTE(RTA_PRIORITY, &type_uint),
	ATTRIBUTE(RTA_PREFSRC, &ip_address),
	ATTRIBUTE(RTA_METRICS, NULL),
	ATTRIBUTE(RTA_MULTIPATH, NULL),
	ATTRIBUTE(RTA_FLOW, &type_uint),
	ATTRIBUTE(RTA_CACHEINFO, &route_usage),
	ATTRIBUTE(RTA_TABLE, ENUM(route_tables)),
	ATTRIBUTE(RTA_MARK, &type_uint),
	ATTRIBUTE(RTA_VIA, NULL),
	ATTRIBUTE(RTA_PREF, &type_u8),
	ATTRIBUTE(RTA_ENCAP_TYPE, &type_u16),
	ATTRIBUTE(RTA_ENCAP, NULL),
	ATTRIBUTE(RTA_EXPIRES, &type_uint),
	ATTRIBUTE(RTA_UID, &type_uid),
	ATTRIBUTE(RTA_NH_ID, &type_uint),
};

static const struct type neighbour =
	STRUCT(FAMILY("ndm_family"), { "ndm_ifindex", &type_interface },
	       { "ndm_state", FLAGS_OF(2, neighbour_states) }, { "ndm_flags", &type_x8 },
	       { "ndm_type", ENUM_OF(1, route_kinds) });

static const struct attribute neighbour_attributes[] = {
	ATTRIBUTE(NDA_DST, &ip_address),	ATTRIBUTE(NDA_LLADDR, &type_link_address),
	ATTRIBUTE(NDA_CACHEINFO, NULL),		ATTRIBUTE(NDA_PROBES, &type_uint),
	ATTRIBUTE(NDA_VLAN, &type_u16),		ATTRIBUTE(NDA_PORT, &type_port),
	ATTRIBUTE(NDA_VNI, &type_uint),		ATTRIBUTE(NDA_IFINDEX, &type_interface),
	ATTRIBUTE(NDA_MASTER, &type_interface),
};

static const struct netlink_body bodies[] = {
	{ RTM_NEWLINK, RTM_SETLINK, &link, COUNTED(link_attributes), "IFLA_???" },
	{ RTM_NEWADDR, RTM_GETADDR, &address, COUNTED(address_attributes), "IFA_???" },
	{ RTM_NEWROUTE, RTM_GETROUTE, &route, COUNTED(route_attributes), "RTA_???" },
	{ RTM_NEWNEIGH, RTM_GETNEIGH, &neighbour, COUNTED(neighbour_attributes), "NDA_???" },
};

const struct netlink_protocol route_protocol = { NETLINK_ROUTE, &route_types, COUNTED(bodies) };
